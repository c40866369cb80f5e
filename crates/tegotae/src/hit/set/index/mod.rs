//! Finds the slots whose boxes are near something.
//!
//! The index is one R-tree for each tier of size, so that a giant swells no box around small shapes. All
//! leaves of a tree are at one depth, whatever the order of insertion. Every change shows at once, and
//! most moves stay within the margin of their leaf and write only their own lane.
//!
//! The trees depend on history, so whoever asks must put the answers in order.

mod join;
mod moves;
mod node;
mod pack;
mod walk;

use std::array;

pub(super) use join::JoinSpace;
use moves::Waiting;
pub(super) use node::Cover;
use node::{BALL, Entry, LANES, Node, Place};
pub(super) use walk::Path;

/// A node with fewer entries is dissolved, unless it is a root.
const MIN_FILL: usize = 4;
/// A tier is the top six bits of a float's exponent.
const TIERS: usize = 64;

#[derive(Clone, Default)]
pub(super) struct Index<const N: usize> {
    nodes: Vec<Node<N>>,
    free_nodes: Vec<u32>,
    /// One for each tier that has shapes.
    roots: Vec<u32>,
    /// The lane of each slot.
    places: Vec<Place>,
    /// The number of slots at which the trees are next packed.
    pack_at: usize,
    /// The layer bits and the mask bits that some shape has lacked.
    absent: [u32; 2],
    waiting: Waiting<N>,
    /// How many moves have left their leaf since the trees were packed.
    relocations: usize,
    /// Scratch space for packing.
    unpacked: Vec<Entry<N>>,
}

impl<const N: usize> Index<N> {
    /// Slots are first used in rising order.
    pub(super) fn insert(&mut self, slot: u32, cover: Cover<N>, ball: bool) {
        if slot as usize == self.places.len() {
            self.places.push(Place::NOWHERE);
            self.reserve();
        }
        self.add_shape(slot, cover, ball);
        if self.places.len() > self.pack_at.max(LANES) {
            self.pack_at = self.places.len() + self.places.len() / 2;
            self.pack();
        }
    }

    /// For any change.
    pub(super) fn replace(&mut self, slot: u32, cover: Cover<N>, ball: bool) {
        self.remove(slot);
        self.add_shape(slot, cover, ball);
    }

    pub(super) fn remove(&mut self, slot: u32) {
        if self.waiting.lane_of(slot).is_some() {
            self.settle();
        }
        self.take(self.places[slot as usize]);
    }

    /// Becomes a copy of `source`, in the buffers that it has.
    pub(super) fn copy_from(&mut self, source: &Self) {
        let Self { nodes, free_nodes, roots, places, pack_at, absent, waiting, relocations, unpacked: _ } =
            source;
        self.waiting.clone_from(waiting);
        self.nodes.clone_from(nodes);
        self.free_nodes.clone_from(free_nodes);
        self.roots.clone_from(roots);
        self.places.clone_from(places);
        (self.pack_at, self.absent, self.relocations) = (*pack_at, *absent, *relocations);
        self.reserve();
    }

    /// Makes room for as many nodes as the emptiest trees need, so that moves never allocate.
    fn reserve(&mut self) {
        let most = self.places.len() / (MIN_FILL - 1) + self.places.len().min(TIERS);
        self.nodes.reserve(most.saturating_sub(self.nodes.len()));
        self.free_nodes.reserve(most.saturating_sub(self.free_nodes.len()));
        self.unpacked.reserve(self.places.len());
        self.roots.reserve(TIERS - self.roots.len());
    }

    fn new_node(&mut self, tier: u8, height: u8) -> usize {
        let node = Node::new(tier, height);
        if let Some(id) = self.free_nodes.pop() {
            self.nodes[id as usize] = node;
            return id as usize;
        }
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// Where the root of a tier stands in `roots`, if it has one.
    fn root_of(&self, tier: u8) -> Option<usize> {
        self.roots.iter().position(|&root| self.nodes[root as usize].tier == tier)
    }

    fn add_shape(&mut self, slot: u32, cover: Cover<N>, ball: bool) {
        self.absent = [self.absent[0] | !cover.filter.layers, self.absent[1] | !cover.filter.mask];
        self.add(Entry { cover, id: slot | (BALL * u32::from(ball)) }, cover.tier(), 0);
    }

    /// Puts an entry into the best node of this height.
    fn add(&mut self, entry: Entry<N>, tier: u8, height: u8) {
        let root = match self.root_of(tier) {
            Some(nth) => self.roots[nth] as usize,
            None => {
                let root = self.new_node(tier, height);
                self.roots.push(root as u32);
                root
            }
        };
        self.add_below(root, entry, height);
    }

    fn add_below(&mut self, mut node: usize, entry: Entry<N>, height: u8) {
        while self.nodes[node].height > height {
            node = self.nodes[node].ids[self.nodes[node].best_lane(&entry.cover)] as usize;
        }
        self.add_to(node, entry);
    }

    fn add_to(&mut self, node: usize, entry: Entry<N>) {
        if usize::from(self.nodes[node].len) == LANES {
            return self.split(node, entry);
        }
        self.push(node, entry);
        if !self.nodes[node].cover.holds(&entry.cover) {
            self.refit(node);
        }
    }

    /// Shares a full node's entries and one more with a new sibling.
    fn split(&mut self, node: usize, extra: Entry<N>) {
        let Node { tier, height, parent, .. } = self.nodes[node];
        let mut entries: [_; LANES + 1] =
            array::from_fn(|lane| if lane < LANES { self.nodes[node].entry(lane) } else { extra });
        let cut = pack::best_cut(&mut entries);
        self.nodes[node] = Node { parent, ..Node::new(tier, height) };
        entries[..cut].iter().for_each(|&entry| self.push(node, entry));
        self.refit(node);

        let sibling = self.filled_node(tier, height, &entries[cut..]);
        if parent != Place::NOWHERE {
            return self.add_to(parent.node(), sibling);
        }
        let old_root = Entry { cover: self.nodes[node].cover, id: node as u32 };
        let root = self.filled_node(tier, height + 1, &[old_root, sibling]).id;
        self.roots.retain(|&other| other != old_root.id);
        self.roots.push(root);
    }

    /// A new node that has no parent yet.
    fn filled_node(&mut self, tier: u8, height: u8, entries: &[Entry<N>]) -> Entry<N> {
        let node = self.new_node(tier, height);
        entries.iter().for_each(|&entry| self.push(node, entry));
        self.refit(node);
        Entry { cover: self.nodes[node].cover, id: node as u32 }
    }

    fn push(&mut self, node: usize, entry: Entry<N>) {
        let lane = self.nodes[node].len;
        self.nodes[node].len += 1;
        self.put(Place::new(node, lane.into()), entry);
    }

    /// Fills a lane, and tells the slot or child where it now is.
    fn put(&mut self, place: Place, entry: Entry<N>) {
        let node = &mut self.nodes[place.node()];
        node.set_cover(place.lane(), &entry.cover);
        node.ids[place.lane()] = entry.id;
        match node.height {
            0 => self.places[(entry.id & !BALL) as usize] = place,
            _ => self.nodes[entry.id as usize].parent = place,
        }
    }

    /// Empties a lane, and mends the tree.
    fn take(&mut self, place: Place) {
        let id = place.node();
        self.nodes[id].len -= 1;
        let Node { tier, height, parent, len, .. } = self.nodes[id];
        let len = usize::from(len);
        if place.lane() != len {
            self.put(place, self.nodes[id].entry(len));
        }
        self.nodes[id].set_cover(len, &Cover::EMPTY);

        if parent != Place::NOWHERE && len < MIN_FILL {
            let orphans: [_; MIN_FILL] = array::from_fn(|lane| self.nodes[id].entry(lane));
            self.free_nodes.push(id as u32);
            self.take(parent);
            orphans[..len].iter().for_each(|&orphan| self.add(orphan, tier, height));
        } else if parent == Place::NOWHERE && len == usize::from(height > 0) {
            // A root goes when it has no shape left, or only one child to take its place.
            self.free_nodes.push(id as u32);
            self.roots.retain(|&root| root as usize != id);
            if height > 0 {
                let heir = self.nodes[id].ids[0];
                self.nodes[heir as usize].parent = Place::NOWHERE;
                self.roots.push(heir);
            }
        } else {
            self.refit(id);
        }
    }

    /// Works out the covers anew, from a node up to the first that stays as it is.
    fn refit(&mut self, mut id: usize) {
        loop {
            let node = &mut self.nodes[id];
            let cover = if node.restless { node.tight_cover().loosened() } else { node.tight_cover() };
            let parent = node.parent;
            if std::mem::replace(&mut node.cover, cover) == cover || parent == Place::NOWHERE {
                return;
            }
            id = parent.node();
            self.nodes[id].set_cover(parent.lane(), &cover);
        }
    }
}
