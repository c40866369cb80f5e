//! Flying projectiles at the actors of a [`Combat`], and dealing their blows.

use super::coordinate::Coordinate;
use super::tick::{Hurtbox, Scene};
use super::vector::each;
use super::{EventKind, Projectiles, Walls};
use crate::combat::state::Strike;
use crate::combat::vector::{narrow, widen};
use crate::combat::{Cause, Combat};
use crate::time::ActorId;

impl<T: Coordinate<N>, const N: usize> Projectiles<T, N> {
    /// [`tick`](Self::tick) on the world's clock of a fight, with its actors as the targets. Call it once in each tick,
    /// after you have placed the actors and before you [resolve](Combat::resolve), which lands the projectiles' blows.
    ///
    /// They pass through actors that are defeated or invulnerable.
    pub fn tick_in(&mut self, combat: &mut Combat<T::Shape, N>, walls: Walls<'_, N>) {
        let ticks = combat.clocks().world().ticks();
        let mut moves = std::mem::take(&mut self.scratch.moves);
        moves.clear();
        if ticks > 1 {
            moves.extend(combat.fighters().iter().map(|it| [it.before.position, it.place.position]));
        }
        self.tick_by_steps(combat, |pool, combat, done| {
            let after = |[from, to]: [[f32; 3]; 2], done: u32| {
                each(|i| to[i] - (to[i] - from[i]) * (ticks - done) as f32 / ticks as f32)
            };
            combat.set_moves(moves.iter().map(|&ends| [after(ends, done), after(ends, done + 1)]));
            pool.step_in(combat, walls, done);
        });
        combat.set_moves(moves.iter().copied());
        self.scratch.moves = moves;
    }

    /// Calls `step` for each of the world's ticks, with how many of them are done, or once if the world is frozen and an
    /// actor is not. The actors have made all their moves already. So in haste, `step` takes them back to their part of
    /// those before it calls [`step_in`](Self::step_in).
    pub(crate) fn tick_by_steps(
        &mut self,
        combat: &mut Combat<T::Shape, N>,
        mut step: impl FnMut(&mut Self, &mut Combat<T::Shape, N>, u32),
    ) {
        self.begin_tick();
        let ticks = combat.clocks().world().ticks();
        let is_all_frozen = || combat.clocks().actors().all(|(_, pace)| pace.ticks() == 0);
        if !self.is_empty() && (ticks > 0 || !is_all_frozen()) {
            if ticks > 1 {
                self.scratch.tally.begin(combat);
            }
            (0..ticks.max(1)).for_each(|done| step(self, combat, done));
        }
        self.end_tick();
    }

    pub(crate) fn step_in(&mut self, combat: &mut Combat<T::Shape, N>, walls: Walls<'_, N>, done: u32) {
        let (ticks, first_event) = (combat.clocks().world().ticks(), self.events.len());
        self.scratch.roster.clear();
        for (actor, _) in combat.clocks().actors() {
            let fighter = &combat.fighters()[actor.index()];
            if if ticks > 1 {
                self.scratch.tally.can_be_hit(combat, actor, done)
            } else {
                fighter.can_be_hit()
            } {
                let ball = combat.hurt_ball(fighter);
                let ball = T::ball(narrow(ball.center), ball.radius + combat.graze_of(fighter));
                self.scratch.roster.push(actor.index(), fighter.team, ball);
            }
        }
        let hurtbox = &|index: usize| {
            let fighter = &combat.fighters()[index];
            Hurtbox {
                id: combat.clocks().at(index).map_or(0, |(actor, _)| actor.to_bits()),
                shape: combat.hurtbox_of(fighter),
                motion: narrow(fighter.motion()),
                graze: combat.graze_of(fighter),
            }
        };
        T::step(self, &Scene { hurtbox, walls, is_moving: ticks > 0 });

        for event in &self.events[first_event..] {
            let EventKind::Hit { target } = event.kind else { continue };
            let row = &event.projectile.row;
            let mut direction = widen(row.stride.map(T::to_f32));
            // In 3D, "away" is along its level course.
            if N == 3 {
                direction[1] = 0.0;
            }
            combat.add_strike(Strike {
                attacker: row.details.owner,
                cause: Cause::Projectile(row.details.number),
                victim: ActorId::from_bits(target),
                blow: self.rules[row.kind as usize].kind.blow,
                point: widen(event.relative_point),
                direction,
            });
        }
        if ticks > 1 {
            self.scratch.tally.count_strikes(combat, done + 1);
        }
    }

    /// How many strides the last tick traced, and how many pairs it swept.
    pub(crate) fn work(&self) -> [u32; 2] {
        self.scratch.work
    }
}
