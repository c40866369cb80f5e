//! The spots and moves that have been looked at so far, under dense ids.
//!
//! It is only a cache of what [`Terrain`] says. Ids depend on what was asked before, so no answer may depend on
//! them: each list of edges is in an order that the blocks alone decide.
//!
//! A node begins as the far end of an edge, and is expanded when its own edges are asked for. A search needs no more.
//! Only when a node is linked do its edges enter the incoming lists of their far ends.

mod build;
mod damage;
mod incoming;
mod index;
mod lists;
mod patch;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use incoming::Incoming;
use index::Index;
pub(super) use index::tile_of;
pub(super) use lists::{Edge, EdgeGroup, GROUP_SIZE};
use lists::{List, Lists};

use super::terrain::airspace::Airspace;
use super::terrain::{Effort, Memory, Move, MoveKind, Reach, Spot, Terrain};
use crate::mix::Mixer;
use crate::prefetch::prefetch_at;
use crate::voxel::Walker;
use crate::voxel::edits::{Cells, NO_CELLS};
use crate::voxel::fixed::{Fixed, each};

/// What a search reads of a spot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub cell: [i32; 3],
    outgoing: List,
    /// The flags below, and above them the [`Effort`] of expanding it.
    flags: u16,
}

const STANDING: u16 = 1;
/// Its outgoing edges are known.
const EXPANDED: u16 = 2;
const REMOVED: u16 = 4;
/// Its outgoing edges are in the incoming lists too.
const LINKED: u16 = 8;
const EFFORT_SHIFT: u32 = 4;

impl Node {
    #[inline]
    pub(super) fn is_standing(&self) -> bool {
        self.flags & STANDING != 0
    }

    #[inline]
    pub(super) fn is_expanded(&self) -> bool {
        self.flags & EXPANDED != 0
    }

    pub(super) fn is_removed(&self) -> bool {
        self.flags & REMOVED != 0
    }

    #[inline]
    fn is_linked(&self) -> bool {
        self.flags & LINKED != 0
    }

    /// What it took to find its edges, if it is expanded.
    #[inline]
    pub(super) fn effort(&self) -> Effort {
        Effort(self.flags >> EFFORT_SHIFT)
    }
}

/// A node for each spot, and an edge for the cheapest move from one spot to another.
#[derive(Clone, Debug)]
pub(super) struct Graph {
    walker: Walker,
    pub reach: Reach,
    pub nodes: Vec<Node>,
    /// The cells of the last [`build_area`](Self::build_area).
    pub last_area: Cells,
    /// By node. It grows only when a node is linked, so it may be shorter than `nodes`.
    incoming: Vec<Incoming>,
    /// Each offset that occurs from the middle of a cell's floor to a spot, with no offset at all first. A node's tag
    /// in the index is twice the place of its offset here, plus one if it stands.
    offsets: Vec<[Fixed; 3]>,
    offset_ids: HashMap<[Fixed; 3], u32, BuildHasherDefault<Mixer>>,
    /// The lists of outgoing edges at [`OUT`], and of incoming edges at [`IN`].
    lists: [Lists; 2],
    /// The kind of each outgoing edge, at the same place as the edge.
    kinds: Vec<MoveKind>,
    index: Index,
    memory: Memory,
    /// The ids of removed nodes, which new nodes take over.
    free: Vec<u32>,
    /// Scratch space for the edges of the node that is being expanded.
    found: Option<Box<Found>>,
    scratch: patch::Scratch,
}

/// The moves from one node, and the edges that they make: one for each spot that they lead to.
#[derive(Clone, Debug, Default)]
struct Found {
    moves: Vec<Move>,
    edges: Vec<Edge>,
    kinds: Vec<MoveKind>,
}

/// The array of kinds grows by this many at a time.
const KINDS_AHEAD: usize = 256;
const OUT: usize = 0;
const IN: usize = 1;

impl Graph {
    pub(super) fn new(walker: Walker, reach: Reach) -> Graph {
        Graph {
            walker,
            reach,
            nodes: Vec::new(),
            incoming: Vec::new(),
            last_area: NO_CELLS,
            offsets: vec![[0; 3]],
            offset_ids: HashMap::default(),
            lists: Default::default(),
            kinds: Vec::new(),
            index: Index::default(),
            memory: Memory::default(),
            free: Vec::new(),
            found: None,
            scratch: patch::Scratch::default(),
        }
    }

    #[inline]
    pub(super) fn airspace(&mut self) -> &mut Airspace {
        &mut self.memory.airspace
    }

    #[inline]
    pub(super) fn outgoing(&self, node: &Node) -> &[Edge] {
        self.lists[OUT].get(node.outgoing)
    }

    /// The edges into a node from linked nodes. That is all of them after
    /// [`complete_incoming`](Self::complete_incoming).
    #[inline]
    pub(super) fn incoming(&self, node: u32) -> impl Iterator<Item = &Edge> {
        self.incoming_of(node).edges(&self.lists[IN])
    }

    #[inline]
    fn incoming_of(&self, node: u32) -> &Incoming {
        self.incoming.get(node as usize).unwrap_or(&Incoming::NONE)
    }

    /// Visits the incoming or the outgoing edges of a node.
    #[inline(always)]
    pub(super) fn for_each_group<const INWARD: bool>(&self, node: u32, visit: impl FnMut(EdgeGroup)) {
        if INWARD {
            self.incoming_of(node).for_each_group(&self.lists[IN], visit);
        } else {
            self.lists[OUT].groups(self.nodes[node as usize].outgoing).for_each(visit);
        }
    }

    /// Says that the incoming or the outgoing edges of a node will be read soon.
    #[inline]
    pub(super) fn prefetch<const INWARD: bool>(&self, node: u32) {
        if INWARD {
            prefetch_at(&self.incoming, node as usize);
        } else {
            self.lists[OUT].prefetch(self.nodes[node as usize].outgoing);
        }
    }

    #[inline]
    pub(super) fn spot(&self, node: u32) -> Spot {
        let offset = self.offsets[self.index.tag(node) as usize / 2];
        let node = &self.nodes[node as usize];
        let middle = self.walker.feet_in(node.cell);
        Spot {
            feet: [middle[0] + offset[0], middle[1] + offset[1], middle[2] + offset[2]],
            standing: node.is_standing(),
        }
    }

    /// The kinds of a node's outgoing edges, in their order.
    #[inline]
    pub(super) fn outgoing_kinds(&self, node: &Node) -> &[MoveKind] {
        self.kinds.get(node.outgoing.range()).unwrap_or_default()
    }

    /// Says that the spot of a node and the kinds of its edges will be read soon.
    #[inline]
    pub(super) fn prefetch_step(&self, node: u32) {
        self.index.prefetch_tag(node);
        prefetch_at(&self.kinds, self.nodes[node as usize].outgoing.range().start);
    }

    /// The kind of the edge from an expanded node to another.
    #[inline]
    pub(super) fn kind_of(&self, from: u32, to: u32) -> MoveKind {
        let from = &self.nodes[from as usize];
        // Which edge it is can't be predicted, so it looks at all of them and does not branch.
        let mut at = usize::MAX;
        for (index, edge) in self.outgoing(from).iter().enumerate() {
            at = std::hint::select_unpredictable({ edge.node } == to, index, at);
        }
        self.outgoing_kinds(from).get(at).copied().unwrap_or(MoveKind::UNKNOWN)
    }

    /// The nodes that a cell has so far, in no order.
    #[inline]
    pub(super) fn nodes_in(&self, cell: [i32; 3]) -> impl Iterator<Item = u32> {
        self.index.nodes_in(cell)
    }

    /// The cell of a spot, and its offset from the middle of that cell's floor.
    #[inline(always)]
    fn split(&self, spot: &Spot) -> ([i32; 3], [Fixed; 3]) {
        let cell = self.walker.cell_at(spot.feet);
        let middle = self.walker.feet_in(cell);
        (cell, each(|i| spot.feet[i] - middle[i]))
    }

    #[inline]
    pub(super) fn find(&self, spot: &Spot) -> Option<u32> {
        let (cell, offset) = self.split(spot);
        let offset = if offset == [0; 3] { 0 } else { *self.offset_ids.get(&offset)? };
        self.index.find(cell, 2 * offset + u32::from(spot.standing))
    }

    /// The node of a spot, which is added if it is new.
    #[inline]
    pub(super) fn node(&mut self, spot: &Spot) -> u32 {
        let (cell, offset) = self.split(spot);
        let offset = if offset == [0; 3] { 0 } else { self.offset_id(offset) };
        let new = self.free.last().copied().unwrap_or(self.nodes.len() as u32);
        let id = self.index.find_or_insert(cell, 2 * offset + u32::from(spot.standing), new);
        if id == new {
            let node = Node { cell, outgoing: List::EMPTY, flags: if spot.standing { STANDING } else { 0 } };
            match self.free.pop() {
                Some(_) => self.nodes[id as usize] = node,
                None => self.nodes.push(node),
            }
        }
        id
    }

    /// The node of a place, if the blocks make it a spot.
    #[inline]
    pub(super) fn node_if_spot(&mut self, terrain: &Terrain, spot: &Spot) -> Option<u32> {
        self.find(spot).or_else(|| self.memory.has_spot(terrain, spot).then(|| self.node(spot)))
    }

    #[inline(never)]
    fn offset_id(&mut self, offset: [Fixed; 3]) -> u32 {
        *self.offset_ids.entry(offset).or_insert_with(|| {
            self.offsets.push(offset);
            self.offsets.len() as u32 - 1
        })
    }

    /// Finds the edges out of a node, anew if it has some.
    pub(super) fn expand(&mut self, terrain: &Terrain, node: u32) {
        let from = self.spot(node);
        let mut found = self.found.take().unwrap_or_default();
        let effort = terrain.moves_from(&mut self.memory, &from, &mut found.moves);
        if !terrain.links.is_empty() {
            terrain.add_links_from(&from, &mut found.moves);
        }
        found.edges.clear();
        found.kinds.clear();
        for step in &found.moves {
            let to = self.node(&step.to);
            match found.edges.iter_mut().find(|edge| { edge.node } == to) {
                Some(edge) => edge.cost = step.cost.min(edge.cost),
                None => {
                    found.edges.push(Edge { node: to, cost: step.cost });
                    found.kinds.push(step.kind);
                }
            }
        }
        self.set_edges(node, &found.edges, &found.kinds);
        self.found = Some(found);
        let flags = &mut self.nodes[node as usize].flags;
        *flags = *flags & (STANDING | LINKED) | EXPANDED | effort.0 << EFFORT_SHIFT;
    }

    /// Makes sure that the edges out of a node are known, and are in the incoming lists.
    #[inline]
    pub(super) fn expand_and_link(&mut self, terrain: &Terrain, node: u32) {
        if !self.nodes[node as usize].is_linked() {
            if !self.nodes[node as usize].is_expanded() {
                self.expand(terrain, node);
            }
            self.link(node);
        }
    }

    /// Replaces the edges out of a node, and if it is linked, their twins in the lists of incoming edges.
    #[inline]
    fn set_edges(&mut self, id: u32, edges: &[Edge], kinds: &[MoveKind]) {
        let [outgoing, incoming] = &mut self.lists;
        let node = &mut self.nodes[id as usize];
        let relinks = node.is_linked() && outgoing.get(node.outgoing) != edges;
        if relinks {
            for edge in outgoing.get(node.outgoing) {
                self.incoming[edge.node as usize].remove(incoming, id);
            }
        }
        outgoing.set(&mut node.outgoing, edges);
        let range = node.outgoing.range();
        if self.kinds.len() < range.end {
            self.kinds.resize(range.end + KINDS_AHEAD, MoveKind::UNKNOWN);
        }
        self.kinds[range].copy_from_slice(kinds);
        if relinks {
            self.link(id);
        }
    }

    /// Enters the edges out of a node in the lists of incoming edges.
    fn link(&mut self, node: u32) {
        self.cover_incoming();
        self.nodes[node as usize].flags |= LINKED;
        let spot = self.spot(node);
        for at in 0..self.outgoing(&self.nodes[node as usize]).len() {
            let Edge { node: to, cost } = self.outgoing(&self.nodes[node as usize])[at];
            // Incoming edges are sorted by the spot that they come from, so their order does not depend on ids.
            let place = self.incoming(to).take_while(|other| self.spot(other.node) < spot).count();
            self.incoming[to as usize].insert(&mut self.lists[IN], place, Edge { node, cost });
        }
    }

    fn cover_incoming(&mut self) {
        self.incoming.resize(self.nodes.len(), Incoming::NONE);
    }

    /// Gives back the memory that was taken for growth.
    pub(super) fn shrink(&mut self) {
        self.nodes.shrink_to_fit();
        self.incoming.shrink_to_fit();
        self.kinds.shrink_to_fit();
        self.lists.iter_mut().for_each(Lists::shrink);
        self.index.shrink();
    }
}
