//! What attacks do to bodies, and what combat needs to know of them.

use super::Actors;
use crate::combat::{Combat3, Event, EventKind};
use crate::voxel::BlockStorage;
use crate::voxel::fixed::{self, each};

/// The farthest that a body is moved at once, along each axis.
const FARTHEST: f64 = 65_536.0;

impl Actors {
    /// After their own moves, carries the actors by their attacks' root motion, and takes those who are held in throws to
    /// their places. Blocks stop both.
    pub(in crate::sim) fn follow_attacks(&mut self, world: &impl BlockStorage, events: &[Event<3>]) {
        for event in events {
            let (EventKind::RootMotion { actor, offset } | EventKind::Carried { actor, offset }) = event.kind
            else {
                continue;
            };
            let (body, moved) = (&mut self.state.actors[actor.index()].body, &self.moves[actor.index()]);
            // What is held, and what a move lifts or lowers, has made no move of its own in this tick.
            let is_held = matches!(event.kind, EventKind::Carried { .. });
            let is_taken_over = [is_held, is_held || offset[1] != 0.0, is_held];
            let own_move =
                each(
                    |i| if is_taken_over[i] { fixed::to_blocks(body.feet[i] - moved.start[i]) } else { 0.0 },
                );
            body.throw(each(|i| if is_taken_over[i] { 0.0 } else { body.velocity()[i] }));
            let way = each(|i| (f64::from(offset[i]) - own_move[i]).clamp(-FARTHEST, FARTHEST));
            _ = body.move_by(world, way);
        }
    }

    /// Only juggles need that.
    pub(in crate::sim) fn note_who_is_airborne(&self, combat: &mut Combat3) {
        if combat.combos.juggle_limit.is_none() {
            return;
        }
        for (index, actor) in self.state.actors.iter().enumerate() {
            if let Some((id, _)) = combat.clocks().at(index) {
                _ = combat.set_airborne(id, !actor.body.on_ground());
            }
        }
    }
}
