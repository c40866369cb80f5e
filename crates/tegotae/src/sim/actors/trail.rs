//! Where the actors were part of the way through a tick, for the projectiles of a hastened world.

use super::moving::Move;
use super::{Actors, relative};
use crate::combat::Combat3;
use crate::voxel::fixed::{Fixed, each};

impl Actors {
    /// Lets the hurtboxes make only a part of their moves: the world's ticks `from..to`, of those that it has now.
    pub(in crate::sim) fn place_fighters_during(&self, combat: &mut Combat3, from: u32, to: u32) {
        let (origin, all) = (self.state.origin, combat.clocks().world().ticks());
        let ends = self.moves.iter().zip(&self.state.actors).map(|(moved, actor)| {
            [from, to].map(|done| relative(feet_after(moved, actor.body.feet, done, all), origin))
        });
        combat.set_moves(ends);
    }
}

/// Where a move that ends at `end` has got to after `done` of the world's `all` ticks. The actor's own ticks are
/// spread evenly over those.
fn feet_after(moved: &Move, end: [Fixed; 3], done: u32, all: u32) -> [Fixed; 3] {
    let after = |own_ticks: i64| match own_ticks {
        0 => moved.start,
        _ => moved.trail.get(own_ticks as usize - 1).copied().unwrap_or(end),
    };
    let (all, progress) = (i64::from(all), (moved.trail.len() as i64 + 1) * i64::from(done));
    let (before, next) = (after(progress / all), after(progress / all + 1));
    each(|i| before[i] + (next[i] - before[i]) * (progress % all) / all)
}
