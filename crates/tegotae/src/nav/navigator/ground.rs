//! Getting ground ready ahead of time, and letting go of it. None of this changes a result.

use super::Navigator;
use crate::nav::Planner;
use crate::voxel::{BlockStorage, VoxelError};

impl Navigator {
    /// Builds the graphs between two corners for every profile that it has, as [`Planner::warm`] does for one. They
    /// share the budget. Returns whether all is built.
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
        let share = budget.div_ceil(self.planners.len().max(1) as u64);
        let mut planners = self.planners.iter_mut();
        planners
            .try_fold(true, |is_done, planner| Ok(planner.warm(blocks, corner, opposite, share)? && is_done))
    }

    /// Forgets the graphs between two corners, so that their memory serves for new ground.
    pub fn forget(&mut self, corner: [i32; 3], opposite: [i32; 3]) {
        self.planners.iter_mut().for_each(|planner| planner.forget(corner, opposite));
    }

    /// Uses a planner for the movers of its profile, such as one that was warmed on another thread. Returns the one that
    /// it had, so that the game can drop or warm that one there too.
    ///
    /// The planner may have read a clone of the [`World`](crate::voxel::World) from before some edits. With a storage of
    /// your own, tell it of those with [`Planner::changed`] first. Its landmarks are not used, and the navigator's links
    /// replace its own.
    pub fn adopt_planner(&mut self, mut planner: Planner) -> Planner {
        self.share_links(&mut planner);
        let index = self.planner_index(*planner.profile());
        std::mem::replace(&mut self.planners[index], planner)
    }
}
