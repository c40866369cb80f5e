//! What is worked out ahead of time for an area, so that searches there are fast.
//!
//! [`Landmarks`] steer a search toward its goal, and [`Shortcuts`] take it across a tile in one step. Both lie beside
//! the graph and are indexed by its ids. An edit only notes what is out of date. Searches leave that out until
//! [`PreparedGraph::maintain`] has mended it, so their costs are always the cheapest.
//!
//! What has been mended decides between equal paths. So all work is done, and counted, in an order that follows from
//! spots and edits alone, and never from ids or from what searches have added to the graph outside the area.

mod area;
mod landmarks;
mod lanes;
mod piece;
mod placement;
mod renewal;
mod shortcuts;
mod tiles;

use std::hash::{Hash, Hasher};

use area::Area;
pub(super) use landmarks::Landmarks;
pub(super) use lanes::GoalLanes;
use renewal::Renewal;
pub(super) use shortcuts::Shortcuts;
pub(super) use tiles::whole_tiles;

use super::graph::Graph;
use super::links::Links;
use crate::mix::Mixer;
use crate::voxel::edits::{Cells, meet};

/// An edit may mend the landmarks at this many nodes for each node that it changes. That settles most small edits,
/// and is little beside the work of finding the changed edges.
const MENDED_AT_ONCE: u64 = 8;
/// Shortcuts and landmarks are mended in turns, and a turn of the landmarks has this budget.
const TURN: u64 = 256;

/// The landmarks and shortcuts of an area, and the work that is left to mend them.
#[derive(Clone, Debug)]
pub(super) struct PreparedGraph {
    area: Area,
    pub landmarks: Landmarks,
    pub shortcuts: Shortcuts,
    renewal: Renewal,
    /// A hash of the edges out of each node. A patch looks at many more nodes than it changes, and this tells which.
    digests: Vec<u64>,
    /// Scratch space for the nodes that a patch has changed.
    changed: Vec<u32>,
    /// Goes up whenever the landmarks or the shortcuts may have changed.
    version: u64,
}

impl PreparedGraph {
    /// Prepares the area of `cells`. The graph must be built there, and wherever an edge into it may start.
    pub(super) fn new(graph: &Graph, cells: Cells, version: u64) -> PreparedGraph {
        let area = Area(cells);
        let ids = 0..graph.nodes.len() as u32;
        let mut inside: Vec<u32> = ids.clone().filter(|&node| area.covers(graph, node)).collect();
        inside.sort_by_cached_key(|&node| graph.spot(node));
        PreparedGraph {
            area,
            landmarks: placement::build(graph, area, &inside),
            shortcuts: Shortcuts::new(graph, area, &inside),
            renewal: Renewal::new(graph, &inside),
            digests: ids.map(|node| digest(graph, node)).collect(),
            changed: Vec::new(),
            version,
        }
    }

    pub(super) fn area(&self) -> Cells {
        self.area.0
    }

    pub(super) fn version(&self) -> u64 {
        self.version
    }

    /// Takes in the graph's last patch.
    pub(super) fn note_patch(&mut self, graph: &Graph, links: &Links) {
        let [redone, added] = graph.patched();
        grow(&mut self.digests, graph, 0);
        self.landmarks.add_nodes(graph, added);
        self.shortcuts.add_nodes(graph, added);
        self.renewal.add_nodes(graph, self.area, added);
        // A new node may have the id, and by chance the edges, of one that is gone.
        for &node in added {
            self.digests[node as usize] = !digest(graph, node);
        }
        let built = graph.reach.targets.reversed().around(self.area.0);
        self.changed.clear();
        for &node in redone.iter().filter(|&&node| meet(&built, &[graph.nodes[node as usize].cell; 2])) {
            let digest = digest(graph, node);
            if self.digests[node as usize] != digest {
                self.digests[node as usize] = digest;
                self.changed.push(node);
            }
        }
        // A link may lead in from anywhere. Its start has no digest to go by, as it may have been rebuilt unnoticed.
        self.changed.extend(redone.iter().filter(|&&node| {
            let cell = [graph.nodes[node as usize].cell; 2];
            !meet(&built, &cell) && links.starting_in(cell).any(|(_, link)| self.area.holds(link.end()))
        }));
        if self.changed.is_empty() {
            return;
        }
        self.changed.sort_unstable_by_key(|&node| graph.spot(node));
        for &node in &self.changed {
            self.landmarks.note_edges(graph, node);
            self.shortcuts.note_edges(graph, node);
        }
        self.landmarks.mend(graph, MENDED_AT_ONCE * self.changed.len() as u64);
        self.renewal.wear(self.changed.len());
        self.version += 1;
    }

    /// Mends, and then renews, for about `budget` nodes. Returns whether there is nothing left to do.
    pub(super) fn maintain(&mut self, graph: &Graph, mut budget: u64) -> bool {
        while budget > 0 && !self.is_done() {
            budget = budget.saturating_sub(self.shortcuts.mend_one(graph));
            budget -= self.landmarks.mend(graph, budget.min(TURN));
            if budget > 0 && self.landmarks.is_mended() && self.shortcuts.is_mended() {
                budget = budget.saturating_sub(self.renewal.step(graph, self.area, &mut self.landmarks));
            }
            self.version += 1;
        }
        self.is_done()
    }

    fn is_done(&self) -> bool {
        self.shortcuts.is_mended() && self.landmarks.is_mended() && !self.renewal.is_due()
    }
}

/// A hash of the edges out of a node. No patch both frees an id and uses it again, so in the edges before and after
/// one patch equal ids are equal spots.
fn digest(graph: &Graph, node: u32) -> u64 {
    let mut hasher = Mixer::default();
    for edge in graph.outgoing(&graph.nodes[node as usize]) {
        (u64::from(edge.node) << 16 | u64::from(edge.cost)).hash(&mut hasher);
    }
    hasher.finish()
}

/// Gives a table an item for each node of a graph that may have grown.
fn grow<T: Clone>(table: &mut Vec<T>, graph: &Graph, blank: T) {
    let nodes = graph.nodes.len();
    if table.capacity() < nodes {
        // Doubling would waste too much of these large arrays.
        table.reserve_exact(nodes - table.len() + table.len() / 8);
    }
    table.resize(nodes.max(table.len()), blank);
}
