//! Edges that cross a whole tile, so that a search only visits the nodes on borders.
//!
//! A border node has a list that stands in for its edges. An edge into the interior of a tile is replaced by the
//! cheapest ways through that interior, each to the first border node that it meets, or to where it leaps out of the
//! tile. This is the overlay of Delling, Goldberg, Pajor and Werneck's Customizable Route Planning, with one level.
//!
//! From any node, some cheapest way to a goal begins with an entry of its list, unless the goal is in the interior of
//! a tile around it. That holds node by node, so a search may use the list at one node and plain edges at the next. It
//! uses plain edges around its goal, in interiors, and around tiles that are stale.

use std::collections::{HashMap, VecDeque};
use std::hash::BuildHasherDefault;

use super::area::Area;
use super::grow;
use super::piece::Piece;
use super::tiles::{Tile, is_border};
use crate::mix::Mixer;
use crate::nav::graph::Graph;
use crate::prefetch::prefetch;

/// The `tile` of an entry that is one of the node's own edges.
const PLAIN: u8 = 4;

/// A way of one or more edges.
#[derive(Clone, Copy, Debug)]
pub(in crate::nav) struct Shortcut {
    pub node: u32,
    pub cost: u16,
    /// The parity of the tile that it crosses, or [`PLAIN`].
    pub(super) tile: u8,
    pub(super) route: Route,
}

/// The nodes that a shortcut passes. Each is four bits, which say which edge of the node before leads to it. The first
/// is lowest, and a single set bit stands above the last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Route(u64);

impl Route {
    const BITS: u32 = 4;
    pub(super) const EMPTY: Route = Route(1);
    /// The most nodes that it can pass.
    pub(super) const LONGEST: usize = (u64::BITS / Route::BITS) as usize - 1;
    /// It can name this many of a node's edges.
    pub(super) const EDGES: usize = 1 << Route::BITS;

    /// The route that takes an edge first, and then this one.
    pub(super) fn after(self, edge: usize) -> Route {
        debug_assert!(edge < Route::EDGES && self.0.leading_zeros() >= Route::BITS);
        Route(self.0 << Route::BITS | edge as u64)
    }
}

#[derive(Clone, Debug, Default)]
struct List {
    /// Sorted by `tile`. It is empty for a node in an interior.
    entries: Box<[Shortcut]>,
    /// A bit for the parity of each tile in which its piece is too large or too costly to have shortcuts.
    lacks: u8,
}

/// The lists of all border nodes in an area.
#[derive(Clone, Debug)]
pub(in crate::nav) struct Shortcuts {
    area: Area,
    /// By id. Those of nodes outside the area mean nothing.
    lists: Vec<List>,
    /// The tiles that wait to be mended, each with the nodes in it whose edges have changed.
    stale: HashMap<Tile, Vec<u32>, BuildHasherDefault<Mixer>>,
    /// The same tiles, longest waiting first.
    queue: VecDeque<Tile>,
    piece: Piece,
    /// Scratch space for a list.
    entries: Vec<Shortcut>,
}

impl Shortcuts {
    /// Finds the shortcuts of the nodes `inside` an area, which are sorted by spot.
    pub(super) fn new(graph: &Graph, area: Area, inside: &[u32]) -> Shortcuts {
        let mut this = Shortcuts {
            area,
            lists: vec![List::default(); graph.nodes.len()],
            stale: HashMap::default(),
            queue: VecDeque::new(),
            piece: Piece::default(),
            entries: Vec::new(),
        };
        inside.iter().for_each(|&node| this.note_edges(graph, node));
        while !this.is_mended() {
            this.mend_one(graph);
        }
        this.stale.shrink_to_fit();
        this.queue.shrink_to_fit();
        this
    }

    /// What stands in for the edges of a node in `cell`, if anything does.
    #[inline]
    pub(in crate::nav) fn of(&self, node: u32, cell: [i32; 3]) -> Option<&[Shortcut]> {
        let list = self.lists.get(node as usize)?;
        let is_whole = !list.entries.is_empty() && list.lacks == 0 && self.area.holds(cell);
        (is_whole && (self.is_mended() || !self.is_stale(cell))).then_some(&list.entries)
    }

    #[inline(never)]
    fn is_stale(&self, cell: [i32; 3]) -> bool {
        Tile::all_around(cell).any(|tile| self.stale.contains_key(&tile))
    }

    /// Says that the list of a node will be looked up soon.
    #[inline]
    pub(in crate::nav) fn prefetch(&self, node: u32) {
        if let Some(list) = self.lists.get(node as usize) {
            prefetch(&list.lacks);
        }
    }

    /// Adds the nodes that lie between two, last first, if a shortcut of this cost joins them.
    pub(in crate::nav) fn unpack(&self, graph: &Graph, [from, to]: [u32; 2], cost: u32, out: &mut Vec<u32>) {
        let list = self.of(from, graph.nodes[from as usize].cell).unwrap_or_default();
        let Some(shortcut) = list.iter().find(|way| way.node == to && u32::from(way.cost) == cost) else {
            return;
        };
        let first = out.len();
        let mut node = from;
        let mut route = shortcut.route;
        while route != Route::EMPTY {
            node = graph.outgoing(&graph.nodes[node as usize])[route.0 as usize % Route::EDGES].node;
            out.push(node);
            route.0 >>= Route::BITS;
        }
        out[first..].reverse();
    }

    /// Gives new nodes blank lists.
    pub(super) fn add_nodes(&mut self, graph: &Graph, added: &[u32]) {
        grow(&mut self.lists, graph, List::default());
        added.iter().for_each(|&node| self.lists[node as usize] = List::default());
    }

    /// Marks the tiles around a node whose edges have changed as stale.
    pub(super) fn note_edges(&mut self, graph: &Graph, node: u32) {
        if !self.area.covers(graph, node) {
            return;
        }
        for tile in Tile::all_around(graph.nodes[node as usize].cell) {
            let changed = self.stale.entry(tile).or_insert_with(|| {
                self.queue.push_back(tile);
                Vec::new()
            });
            if changed.len() == changed.capacity() {
                // A node that changes again and again must not make the list grow without end.
                changed.sort_unstable();
                changed.dedup();
                changed.reserve(changed.len());
            }
            changed.push(node);
        }
    }

    #[inline]
    pub(super) fn is_mended(&self) -> bool {
        self.queue.is_empty()
    }

    /// Mends the changed pieces of the tile that has waited longest, and returns how many nodes they have.
    pub(super) fn mend_one(&mut self, graph: &Graph) -> u64 {
        let Some(tile) = self.queue.pop_front() else { return 0 };
        let mut changed = self.stale.remove(&tile).unwrap_or_default();
        // Since it was noted, an id may have been freed, or have gone to a node somewhere else.
        changed.retain(|&node| self.area.covers(graph, node) && tile.holds(graph.nodes[node as usize].cell));
        let mut spent = 1;
        while let Some(&seed) = changed.first() {
            self.piece.gather(graph, self.area, tile, seed);
            changed.retain(|&node| !self.piece.has(node));
            spent += self.piece.len() as u64;
            let is_solved = self.piece.solve();
            for index in 0..self.piece.len() {
                self.renew_list(graph, tile, index, is_solved);
            }
        }
        spent
    }

    /// Renews the entries for one tile, and the plain ones, in the list of a node of the piece.
    fn renew_list(&mut self, graph: &Graph, tile: Tile, index: usize, is_solved: bool) {
        let Some((id, shortcuts)) = self.piece.border_node(index) else { return };
        let node = &graph.nodes[id as usize];
        let list = &mut self.lists[id as usize];
        let parity = tile.parity();
        list.lacks = list.lacks & !(1 << parity) | u8::from(!is_solved) << parity;

        let entries = &mut self.entries;
        entries.clear();
        entries.extend(list.entries.iter().filter(|old| old.tile < parity));
        entries.extend_from_slice(shortcuts);
        entries.extend(list.entries.iter().filter(|old| old.tile > parity && old.tile != PLAIN));
        for edge in graph.outgoing(node) {
            let cell = graph.nodes[edge.node as usize].cell;
            let is_replaced = !is_border(cell) && self.area.holds(cell) && Tile::of(cell).holds(node.cell);
            if !is_replaced {
                entries.push(Shortcut { node: edge.node, cost: edge.cost, tile: PLAIN, route: Route::EMPTY });
            }
        }
        if list.entries.len() == entries.len() {
            list.entries.copy_from_slice(entries);
        } else {
            list.entries = entries.as_slice().into();
        }
    }
}
