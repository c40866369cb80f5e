//! Flying projectiles at the actors of a [`Combat`], and dealing their blows.

use std::sync::Arc;

use super::coordinate::Coordinate;
use super::tick::{Hurtbox, Scene};
use super::vector::{each, minus, to_f64};
use super::{Event, EventKind, Projectiles, Walls};
use crate::combat::anchor::Anchor;
use crate::combat::ruling::Judge;
use crate::combat::state::{Ruling, Strike, Verdict};
use crate::combat::vector::{level, narrow, widen};
use crate::combat::{Blow, Cause, Combat, Fighter, Hit, Outcome};
use crate::time::ActorId;

impl<T: Coordinate<N>, const N: usize> Projectiles<T, N> {
    /// [`tick`](Self::tick) on the world's clock of a fight, with its actors as the targets. Call it once in each tick,
    /// after you have placed the actors and before you [resolve](Combat::resolve), which lands the projectiles' blows.
    ///
    /// They pass through actors that are defeated or invulnerable. One that is [dodged](crate::combat::Defense::dodge)
    /// passes that actor as if it had pierced it.
    pub fn tick_in(&mut self, combat: &mut Combat<T::Shape, N>, walls: Walls<'_, N>) {
        self.fly_in(combat, walls, None);
    }

    /// [`tick_in`](Self::tick_in) with the judge that you give to [`Combat::resolve_judged`]. It sees each hit here and
    /// not there, so that a projectile that it lets miss can fly on.
    pub fn tick_in_judged(
        &mut self,
        combat: &mut Combat<T::Shape, N>,
        walls: Walls<'_, N>,
        mut judge: impl FnMut(&Hit<N>) -> Outcome,
    ) {
        self.fly_in(combat, walls, Some(&mut judge));
    }

    fn fly_in(
        &mut self,
        combat: &mut Combat<T::Shape, N>,
        walls: Walls<'_, N>,
        mut judge: Option<&mut Judge<N>>,
    ) {
        let ticks = combat.clocks().world().ticks();
        let mut moves = std::mem::take(&mut self.scratch.moves);
        moves.clear();
        if ticks > 1 {
            moves.extend(combat.fighters().iter().map(|it| [it.before.exact(), it.place.exact()]));
        }
        self.tick_by_steps(combat, |pool, combat, done| {
            let after = |[from, to]: [[f64; 3]; 2], done: u32| {
                each(|i| to[i] - (to[i] - from[i]) * f64::from(ticks - done) / f64::from(ticks))
            };
            combat.set_moves(moves.iter().map(|&ends| [after(ends, done), after(ends, done + 1)]));
            pool.step_in(combat, walls, done, judge.as_deref_mut());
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

    pub(crate) fn step_in(
        &mut self,
        combat: &mut Combat<T::Shape, N>,
        walls: Walls<'_, N>,
        done: u32,
        mut judge: Option<&mut Judge<N>>,
    ) {
        let ticks = combat.clocks().world().ticks();
        self.scratch.roster.clear();
        for (actor, _) in combat.clocks().actors() {
            let fighter = &combat.fighters()[actor.index()];
            let can_be_hit = if ticks > 1 {
                self.scratch.tally.can_be_hit(combat, actor, done)
            } else {
                fighter.can_be_hit()
            };
            if can_be_hit {
                let body = combat.body_ahead(actor.index());
                let ball = body.ball();
                let ball = T::ball(narrow(ball.center), ball.radius + body.graze());
                self.scratch.roster.push(actor.index(), fighter.team, ball);
            }
        }
        let hurtbox = &|index: usize, anchor: [i32; N]| {
            let body =
                combat.body_ahead(index).seen_from(Anchor(each(|i| anchor.get(i).copied().unwrap_or(0))));
            Hurtbox {
                id: combat.clocks().at(index).map_or(0, |(actor, _)| actor.to_bits()),
                shape: body.whole(T::union),
                motion: narrow(body.motion),
                graze: body.graze(),
            }
        };
        let middle = |index: usize| {
            let anchor = combat.anchor_of(&combat.fighters()[index]);
            let middle = anchor.exact(combat.body_ahead(index).seen_from(anchor).ball().center);
            each(|i| middle[i])
        };
        let (exact_middle, origin) = (combat.is_anchored.then_some(&middle as _), self.origin);
        let (rules, mut strikes) = (Arc::clone(&self.rules), std::mem::take(&mut self.scratch.strikes));
        T::step(self, &Scene { hurtbox, exact_middle, walls, is_moving: ticks > 0 }, &mut |event| {
            let blow = rules[event.projectile.row.kind as usize].kind.blow;
            let Some((strike, victim)) = strike_of(event, origin, blow, combat) else { return true };
            let Some(ruled) = combat.rule(strike, None, &victim, judge.as_deref_mut()) else { return false };
            let is_dodged = ruled.ruling.verdict == Verdict::Dodged;
            // A judge that is yet to come should see the blow as it was. Haste has to know now what is left of it.
            strikes.push(if ruled.ruling.is_judged || is_dodged || ticks > 1 { ruled } else { strike });
            !is_dodged
        });
        strikes.drain(..).for_each(|strike| combat.add_strike(strike));
        self.scratch.strikes = strikes;
        if ticks > 1 {
            self.scratch.tally.count_strikes(combat, done + 1);
        }
    }

    /// How many strides the last tick traced, and how many pairs it swept.
    pub(crate) fn work(&self) -> [u32; 2] {
        self.scratch.work
    }
}

/// The strike of a hit, and its victim as that will be once this tick's attacks have been played.
fn strike_of<T: Coordinate<N>, const N: usize>(
    event: &Event<T, N>,
    origin: [T; N],
    blow: Blow,
    combat: &Combat<T::Shape, N>,
) -> Option<(Strike, Fighter)> {
    let EventKind::Hit { target } = event.kind else { return None };
    let (victim, row) = (ActorId::from_bits(target), &event.projectile.row);
    let fighter = combat.fighter_ahead(victim, combat.clocks().of(victim)?.ticks());
    let (anchor, place) = (combat.anchor_of(&fighter), to_f64(minus(event.point, origin)));
    let point =
        if combat.is_anchored { anchor.sees(each(|i| place[i % N])) } else { widen(event.relative_point) };
    let body = combat.body_of(&fighter).seen_from(anchor);
    let nth = body.part_at(narrow(point));
    let strike = Strike {
        attacker: row.details.owner,
        cause: Cause::Projectile(row.details.number),
        victim,
        blow: blow.on_part(body.damage_factor(nth)),
        point,
        anchor,
        direction: level::<N>(widen(row.stride.map(T::to_f32))),
        ruling: Ruling { part: body.part(nth).0, ..Ruling::default() },
    };
    Some((strike, fighter))
}
