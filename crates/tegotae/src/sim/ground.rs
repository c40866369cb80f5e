//! Getting ground ready for paths, and letting go of it. None of this changes a result, so peers need not do it alike.

use super::{SimError, Simulation};
use crate::nav::Planner;

impl Simulation {
    /// Gets the ground between two corners ready for every kind of actor, so that ticks there take less time. Returns
    /// whether all of it is. See [`Planner::warm`] for the budget.
    ///
    /// # Errors
    /// The box holds more than 2³¹ cells near the levels that can hold blocks.
    pub fn warm_ground(
        &mut self,
        corner: [i32; 3],
        opposite: [i32; 3],
        budget: u64,
    ) -> Result<bool, SimError> {
        Ok(self.navigator.warm(self.blocks.world(), corner, opposite, budget)?)
    }

    /// Forgets what it knows of the ground between two corners, so that the memory serves for new ground.
    pub fn forget_ground(&mut self, corner: [i32; 3], opposite: [i32; 3]) {
        self.navigator.forget(corner, opposite);
    }

    /// Takes a planner that was warmed on a clone of its [`world`](Self::world), say on another thread, for the kinds
    /// of that profile. Returns the one that it had.
    pub fn adopt_planner(&mut self, planner: Planner) -> Planner {
        self.navigator.adopt_planner(planner)
    }
}
