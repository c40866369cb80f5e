//! Building an area of the graph ahead of time, and forgetting one.

use super::Planner;
use super::graph::tile_of;
use super::terrain::Terrain;
use crate::voxel::edits::{self, Cells};
use crate::voxel::{BlockStorage, LIMIT, VoxelError};

/// The planner keeps its place in this many areas. In an older one it starts again, and skips what is built.
const AREAS_KEPT: usize = 32;

/// How far the warming of one area has got.
#[derive(Clone, Copy, Debug)]
pub(super) struct Warming {
    area: Cells,
    /// The number of the next tile, counting up each stack of tiles, then along X, and then along Z.
    next: u64,
    /// Some of what it has passed may have been discarded since, so it needs another pass after this one.
    has_holes: bool,
}

impl Warming {
    /// Takes note that the graph in `cells` has been discarded.
    pub(super) fn note_discarded(&mut self, cells: &Cells) {
        // A column is built or not as a whole, so even a loss above or below the area may undo one of its own.
        let [min, max] = self.area;
        let columns = [[min[0], min[1] & !15, min[2]], [max[0], max[1] | 15, max[2]]];
        self.has_holes |= edits::meet(&columns, cells);
    }

    /// The tile that is next, unless the pass is over.
    fn tile(&self) -> Option<[i32; 3]> {
        let [min, max] = self.area.map(tile_of);
        let [wide, high, deep] = [0, 1, 2].map(|i| (max[i] - min[i] + 1) as u64);
        let steps = [self.next / high % wide, self.next % high, self.next / high / wide];
        (steps[2] < deep).then(|| [0, 1, 2].map(|i| min[i] + steps[i] as i32))
    }
}

impl Planner {
    /// Builds the graph between two corners ahead of time, so that searches and fields there find it ready. Returns
    /// whether all of it is built. If not, a later call with the same corners goes on from there.
    ///
    /// A unit of `budget` is about a tenth of a microsecond, and a call may overrun by one column of 16 cells. Warming
    /// changes no result.
    ///
    /// ```
    /// use tegotae::nav::{Planner, Profile};
    /// use tegotae::voxel::{Block, World};
    ///
    /// let mut world = World::new();
    /// world.fill([0, -1, 0], [63, -1, 63], Block::SOLID)?;
    /// let mut planner = Planner::new(Profile::default());
    /// // About a millisecond in each tick.
    /// while !planner.warm(&world, [0, 0, 0], [63, 8, 63], 10_000)? {}
    /// # Ok::<(), tegotae::voxel::VoxelError>(())
    /// ```
    ///
    /// # Errors
    /// The box holds more than 2³¹ cells near the levels that can hold blocks.
    pub fn warm(
        &mut self,
        blocks: &impl BlockStorage,
        corner: [i32; 3],
        opposite: [i32; 3],
        budget: u64,
    ) -> Result<bool, VoxelError> {
        let agent = self.agent.clone();
        let terrain = Terrain::new(blocks, &agent);
        let area = self.area(&terrain, corner, opposite)?;
        self.sync(&terrain);
        // The searches of a flier keep no graph.
        Ok(area[0][1] > area[1][1] || terrain.is_aloft() || self.warm_area(&terrain, area, budget))
    }

    fn warm_area(&mut self, terrain: &Terrain, area: Cells, mut budget: u64) -> bool {
        let known = self.warming.iter().position(|warming| warming.area == area);
        let mut warming =
            known.map_or(Warming { area, next: 0, has_holes: false }, |at| self.warming.remove(at));
        let is_done = loop {
            match warming.tile() {
                None if warming.has_holes => warming = Warming { area, next: 0, has_holes: false },
                None => break true,
                Some(tile) if budget > 0 && self.graph.build_within(terrain, tile, &area, &mut budget) => {
                    warming.next += 1;
                    budget = budget.saturating_sub(1);
                }
                Some(_) => break false,
            }
        };
        if self.warming.len() == AREAS_KEPT {
            self.warming.remove(0);
        }
        self.warming.push(warming);
        is_done
    }

    /// Forgets the graph between two corners. Its memory serves for new ground, so a game that forgets what its
    /// players leave behind stays level on an endless walk.
    ///
    /// Flow fields that cover any of it become stale. If it reaches the area of the landmarks, or the few cells around
    /// that, they are forgotten too. Otherwise it changes no answer.
    pub fn forget(&mut self, corner: [i32; 3], opposite: [i32; 3]) {
        let area = edits::including([corner; 2], opposite).map(|cell| cell.map(|c| c.clamp(-LIMIT, LIMIT)));
        let sources = self.graph.reach.targets.reversed().around(area);
        // The graph may still hold the edges of links that have been removed since the last sync.
        let links = self.agent.links.ending_in(area).map(|(_, link)| link.start());
        let removed = self.changed_links.iter().filter(|[_, end]| edits::meet(&area, &[*end; 2]));
        let link_starts: Vec<_> = links.chain(removed.map(|[start, _]| *start)).collect();
        // Landmarks rest on the edges out of their area, and on the links into it.
        let losing_edges = || link_starts.iter().map(|&cell| [cell; 2]).chain([sources]);
        let is_prepared = |cells: Cells| edits::meet(&self.graph.last_area, &cells);
        let leads_into_prepared = |[min, max]: Cells| {
            let columns = [[min[0], min[1] & !15, min[2]], [max[0], max[1] | 15, max[2]]];
            self.agent.links.starting_in(columns).any(|(_, link)| is_prepared([link.end(); 2]))
        };
        if losing_edges().any(|cells| is_prepared(cells) || leads_into_prepared(cells)) {
            self.landmarks = None;
        }
        self.graph.forget(area, &link_starts);
        for cells in losing_edges() {
            self.warming.iter_mut().for_each(|warming| warming.note_discarded(&cells));
            // Searches and fields hold the ids of nodes, so to them this is an edit.
            self.log_edit(cells);
        }
    }
}
