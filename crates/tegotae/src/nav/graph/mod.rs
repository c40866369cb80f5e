//! The spots and moves that have been looked at so far, under dense ids.
//!
//! It is only a cache of what [`Terrain`] says. Ids depend on what was asked before, so no answer may depend on
//! them: each list of edges is in an order that the blocks alone decide.

mod incoming;
mod index;
mod lists;
mod patch;

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use incoming::Incoming;
use index::Index;
pub(super) use lists::{Edge, EdgeGroup, GROUP_SIZE};
use lists::{List, Lists};

use super::terrain::{MoveKind, Reach, Spot, Terrain};
use crate::mix::Mixer;
use crate::prefetch::prefetch_at;
use crate::voxel::Walker;
use crate::voxel::edits::Cells;
use crate::voxel::fixed::Fixed;
use crate::voxel::world::cells_between;

/// What a search reads of a spot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub cell: [i32; 3],
    outgoing: List,
    flags: u16,
}

const STANDING: u16 = 1;
/// Its outgoing edges are known.
const EXPANDED: u16 = 2;
const REMOVED: u16 = 4;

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
}

/// A node for each spot, and an edge for the cheapest move from one spot to another.
#[derive(Clone, Debug)]
pub(super) struct Graph {
    walker: Walker,
    pub reach: Reach,
    pub nodes: Vec<Node>,
    incoming: Vec<Incoming>,
    /// For each node, an index into `offsets`. Nearly all nodes share the same few offsets.
    offset_of_node: Vec<u32>,
    /// Each offset that occurs from the middle of a cell's floor to a spot.
    offsets: Vec<[Fixed; 3]>,
    offset_ids: HashMap<[Fixed; 3], u32, BuildHasherDefault<Mixer>>,
    /// The lists of outgoing edges at [`OUT`], and of incoming edges at [`IN`].
    lists: [Lists; 2],
    index: Index,
    /// The ids of removed nodes, which new nodes take over.
    free: Vec<u32>,
    /// Scratch space for the edges of the node that is being expanded.
    found: Vec<Edge>,
    scratch: patch::Scratch,
}

const OUT: usize = 0;
const IN: usize = 1;

impl Graph {
    pub(super) fn new(walker: Walker, reach: Reach) -> Graph {
        Graph {
            walker,
            reach,
            nodes: Vec::new(),
            incoming: Vec::new(),
            offset_of_node: Vec::new(),
            offsets: Vec::new(),
            offset_ids: HashMap::default(),
            lists: Default::default(),
            index: Index::default(),
            free: Vec::new(),
            found: Vec::new(),
            scratch: patch::Scratch::default(),
        }
    }

    #[inline]
    pub(super) fn outgoing(&self, node: &Node) -> &[Edge] {
        self.lists[OUT].get(node.outgoing)
    }

    /// The edges into a node from expanded nodes. That is all of them after
    /// [`complete_incoming`](Self::complete_incoming).
    #[inline]
    pub(super) fn incoming(&self, node: u32) -> impl Iterator<Item = &Edge> {
        self.incoming[node as usize].edges(&self.lists[IN])
    }

    /// Visits the incoming or the outgoing edges of a node.
    #[inline(always)]
    pub(super) fn for_each_group<const INWARD: bool>(&self, node: u32, visit: impl FnMut(EdgeGroup)) {
        if INWARD {
            self.incoming[node as usize].for_each_group(&self.lists[IN], visit);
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
        let offset = self.offsets[self.offset_of_node[node as usize] as usize];
        let node = &self.nodes[node as usize];
        let middle = self.walker.feet_in(node.cell);
        Spot {
            feet: [middle[0] + offset[0], middle[1] + offset[1], middle[2] + offset[2]],
            standing: node.is_standing(),
        }
    }

    /// The kind of the edge from an expanded node to another.
    pub(super) fn kind_of(&self, from: u32, to: u32) -> MoveKind {
        _ = (from, to);
        MoveKind::UNKNOWN
    }

    /// The nodes that a cell has so far, in no order.
    pub(super) fn nodes_in(&self, cell: [i32; 3]) -> impl Iterator<Item = u32> {
        self.index.nodes_in(cell)
    }

    pub(super) fn find(&self, spot: &Spot) -> Option<u32> {
        self.nodes_in(self.walker.cell_at(spot.feet)).find(|&node| self.spot(node) == *spot)
    }

    /// The node of a spot, which is added if it is new.
    pub(super) fn node(&mut self, spot: &Spot) -> u32 {
        self.find(spot).unwrap_or_else(|| self.add(spot))
    }

    fn add(&mut self, spot: &Spot) -> u32 {
        let cell = self.walker.cell_at(spot.feet);
        let offset = [0, 1, 2].map(|i| spot.feet[i] - self.walker.feet_in(cell)[i]);
        let offset_id = *self.offset_ids.entry(offset).or_insert_with(|| {
            self.offsets.push(offset);
            self.offsets.len() as u32 - 1
        });
        let node = Node { cell, outgoing: List::default(), flags: if spot.standing { STANDING } else { 0 } };
        let id = self.free.pop().unwrap_or_else(|| {
            self.nodes.push(node);
            self.incoming.push(Incoming::default());
            self.offset_of_node.push(0);
            self.nodes.len() as u32 - 1
        });
        self.nodes[id as usize] = node;
        self.offset_of_node[id as usize] = offset_id;
        self.incoming[id as usize].is_complete = false;
        self.index.insert(cell, id);
        id
    }

    /// Finds the edges out of a node, anew if it has some.
    pub(super) fn expand(&mut self, terrain: &Terrain, node: u32) {
        let mut found = std::mem::take(&mut self.found);
        found.clear();
        terrain.moves_from(&self.spot(node), |step| {
            let to = self.node(&step.to);
            match found.iter_mut().find(|edge| { edge.node } == to) {
                Some(edge) => edge.cost = step.cost.min(edge.cost),
                None => found.push(Edge { node: to, cost: step.cost }),
            }
        });
        self.set_edges(node, &found);
        self.nodes[node as usize].flags |= EXPANDED;
        self.found = found;
    }

    /// Replaces the edges out of a node, and their twins in the lists of incoming edges.
    fn set_edges(&mut self, node: u32, edges: &[Edge]) {
        let [outgoing, incoming] = &mut self.lists;
        let old = outgoing.get(self.nodes[node as usize].outgoing);
        if old == edges {
            return;
        }
        old.iter().for_each(|edge| self.incoming[edge.node as usize].remove(incoming, node));
        outgoing.set(&mut self.nodes[node as usize].outgoing, edges);
        let spot = self.spot(node);
        for edge in edges {
            // Incoming edges are sorted by the spot that they come from, so their order does not depend on ids.
            let at = self.incoming(edge.node).take_while(|other| self.spot(other.node) < spot).count();
            self.incoming[edge.node as usize].insert(&mut self.lists[IN], at, Edge { node, cost: edge.cost });
        }
    }

    /// Makes sure that all the edges into a node are known, by expanding every node that might have one.
    #[inline]
    pub(super) fn complete_incoming(&mut self, terrain: &Terrain, node: u32) {
        if !self.incoming[node as usize].is_complete {
            self.build_around(terrain, node);
        }
    }

    #[cold]
    fn build_around(&mut self, terrain: &Terrain, node: u32) {
        self.build_area(terrain, self.reach.targets.reversed().around([self.nodes[node as usize].cell; 2]));
        self.incoming[node as usize].is_complete = true;
    }

    /// Gives every spot in `cells` a node with its edges.
    #[inline(never)]
    pub(super) fn build_area(&mut self, terrain: &Terrain, cells: Cells) {
        let [min, max] = cells.map(index::tile_of);
        for tile in cells_between(min, max) {
            if !self.index.is_built(tile) {
                let [min, max] = index::cells_of(tile);
                terrain.spots_between(min, max, |spot| {
                    let node = self.node(&spot);
                    if !self.nodes[node as usize].is_expanded() {
                        self.expand(terrain, node);
                    }
                });
                self.index.set_built(tile);
            }
        }
    }

    /// Gives back the memory that was taken for growth.
    pub(super) fn shrink(&mut self) {
        self.nodes.shrink_to_fit();
        self.incoming.shrink_to_fit();
        self.offset_of_node.shrink_to_fit();
        self.lists.iter_mut().for_each(Lists::shrink);
        self.index.shrink();
    }
}
