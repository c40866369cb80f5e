//! Keeping a half-built field in step with a graph that is edited between its slices.
//!
//! The search goes on over the graph as it then is, so it ends however often blocks change. But it notes its costs by
//! id, and an edit can free an id or give it to another spot. So costs are moved to the ids that their spots have now.

use super::flood::{Flood, UNREACHED};
use crate::nav::spot_log::SpotLog;
use crate::nav::terrain::Terrain;
use crate::nav::{Location, Planner};

/// A field that is built a slice at a time.
#[derive(Clone, Debug, Default)]
pub(super) struct SlicedFlood {
    pub flood: Flood,
    /// The nodes that it has reached, each with whether its spot has gone since.
    reached: SpotLog<bool>,
    /// Scratch space for the nodes whose ids have changed.
    moved: Vec<Moved>,
}

#[derive(Clone, Copy, Debug)]
struct Moved {
    from: u32,
    /// It is `None` if the spot is gone.
    to: Option<u32>,
    cost: u32,
}

impl SlicedFlood {
    pub(super) fn begin(
        &mut self,
        planner: &mut Planner,
        terrain: &Terrain,
        goals: &mut dyn Iterator<Item = Location>,
        range: u32,
    ) {
        self.flood.begin::<true>(planner, terrain, goals, range);
        self.reached.clear();
        self.flood.run::<true>(&mut planner.graph, terrain, 0, |_, _| {});
        // With no budget, that has covered just the goals.
        self.flood.covered.iter().for_each(|&node| self.reached.add(&planner.graph, node, false));
    }

    /// Goes on for at most `budget` nodes, and returns whether the field is complete.
    pub(super) fn resume(&mut self, planner: &mut Planner, terrain: &Terrain, budget: u64) -> bool {
        planner.sync(terrain);
        if self.flood.edit_count != planner.edit_count() {
            self.flood.was_disturbed |= self.flood.is_touched(planner, terrain);
            self.follow_ids(planner, terrain);
            self.flood.edit_count = planner.edit_count();
        }
        self.flood.run::<true>(&mut planner.graph, terrain, budget, |graph, node| {
            self.reached.add(graph, node, false);
        })
    }

    fn follow_ids(&mut self, planner: &mut Planner, terrain: &Terrain) {
        let SlicedFlood { flood, reached, moved } = self;
        moved.clear();
        reached.visit_touched(planner, terrain, flood.edit_count, |graph, entry| {
            let is_gone = entry.note;
            if is_gone {
                return;
            }
            let to = entry.node_now(graph, terrain);
            if to != Some(entry.node) {
                moved.push(Moved { from: entry.node, to, cost: flood.costs[entry.node as usize] });
                entry.node = to.unwrap_or(entry.node);
                entry.note = to.is_none();
            }
        });
        if moved.is_empty() {
            return;
        }
        flood.make_room(&planner.graph);
        // One node's old id may be another's new one, so all the old go first.
        moved.iter().for_each(|node| flood.costs[node.from as usize] = UNREACHED);
        for node in moved.iter() {
            match node.to {
                Some(to) => flood.costs[to as usize] = node.cost,
                None => flood.was_disturbed = true,
            }
        }
        moved.sort_unstable_by_key(|node| node.from);
        flood.rename(|id| {
            moved.binary_search_by_key(&id, |node| node.from).map_or(Some(id), |at| moved[at].to)
        });
    }
}
