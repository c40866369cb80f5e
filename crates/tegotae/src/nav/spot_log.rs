//! The nodes that a search which is spread over ticks has met, by place.
//!
//! Between its slices, edits may change edges, and the graph may give a spot another id or its id to another spot. The
//! log finds the entries near those edits without going through all the others.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use super::Planner;
use super::graph::Graph;
use super::terrain::{Spot, Terrain};
use crate::mix::Mixer;

/// Entries are kept in cubic bins, whose side is 2 to this power.
const BIN_SHIFT: u32 = 4;

/// A node as it was when it was noted.
#[derive(Clone, Debug)]
pub(super) struct Entry<T> {
    pub spot: Spot,
    pub node: u32,
    pub note: T,
    /// The entry before it in its bin.
    previous: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct SpotLog<T> {
    entries: Vec<Entry<T>>,
    /// The last entry of each bin.
    bins: HashMap<[i32; 3], u32, BuildHasherDefault<Mixer>>,
}

impl<T> SpotLog<T> {
    pub(super) fn clear(&mut self) {
        self.entries.clear();
        self.bins.clear();
    }

    pub(super) fn add(&mut self, graph: &Graph, node: u32, note: T) {
        let bin = graph.nodes[node as usize].cell.map(|c| c >> BIN_SHIFT);
        let previous = self.bins.insert(bin, self.entries.len() as u32);
        self.entries.push(Entry { spot: graph.spot(node), node, note, previous });
    }

    /// Visits, in no order, the entries whose moves may have changed since the planner had taken in `edit_count` edits.
    pub(super) fn visit_touched(
        &mut self,
        planner: &mut Planner,
        terrain: &Terrain,
        edit_count: u64,
        mut visit: impl FnMut(&mut Graph, &mut Entry<T>),
    ) {
        for (bin, &last) in &self.bins {
            let min = bin.map(|c| c << BIN_SHIFT);
            let max = min.map(|c| c + (1 << BIN_SHIFT) - 1);
            let mut next = planner.touched_since(edit_count, &[min, max]).then_some(last);
            while let Some(entry) = next.map(|index| &mut self.entries[index as usize]) {
                next = entry.previous;
                if planner.touched_since(edit_count, &[terrain.cell_of(&entry.spot); 2]) {
                    visit(&mut planner.graph, entry);
                }
            }
        }
    }
}

impl<T> Entry<T> {
    /// The node that its spot has now, unless that is no longer a spot.
    pub(super) fn node_now(&self, graph: &mut Graph, terrain: &Terrain) -> Option<u32> {
        graph.find(&self.spot).or_else(|| {
            let mut remains = false;
            terrain.spots_in(terrain.cell_of(&self.spot), |spot| remains |= spot == self.spot);
            remains.then(|| graph.node(&self.spot))
        })
    }
}
