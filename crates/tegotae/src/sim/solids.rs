//! The moving solids of a simulation.

use super::Simulation;
use crate::voxel::Solids;

impl Simulation {
    /// The moving solids. They stop actors, projectiles and blows as blocks do, but paths take no account of them.
    pub fn solids(&self) -> &Solids {
        &self.solids
    }

    /// The solids, to add, send on their way and remove. [`tick`](Self::tick) moves them on the world's clock, and has
    /// them carry the actors, so don't do that yourself.
    pub fn solids_mut(&mut self) -> &mut Solids {
        &mut self.solids
    }

    /// Moves the solids for the world's ticks. If there are several of those, it returns the solids as they were
    /// before, for the projectiles to fly among.
    pub(super) fn move_solids(&mut self) -> Option<Solids> {
        if self.solids.is_unused() {
            return None;
        }
        let ticks = self.combat.clocks().world().ticks();
        let before = (ticks > 1).then(|| self.solids.clone());
        for _ in 0..ticks {
            self.solids.tick(self.tick_length);
            self.actors.carry(self.blocks.world(), &self.solids, self.combat.clocks());
        }
        before
    }
}
