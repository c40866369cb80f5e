//! Applying the tick's blows, so that their order does not matter.

use super::event::tag;
use super::fighter::KNOCK_BACK_UNIT;
use super::state::{State, Strike};
use super::vector::{length, narrow};
use super::{Blow, Cause, Combat, Event, EventKey, EventKind, Fighter, Reel};
use crate::time::{ActorId, HitStop, Scope};

/// A stop that starts at the end of this tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct DueStop {
    key: EventKey,
    scope: Scope,
    stop: HitStop,
}

fn defeat<const N: usize>(tick: u64, actor: ActorId) -> Event<N> {
    let key = EventKey { tick, kind: tag::DEFEATED, actors: [None, Some(actor)], cause: None };
    Event { key, kind: EventKind::Defeated { actor } }
}

impl<S, const N: usize> Combat<S, N> {
    pub(super) fn apply(&mut self) {
        self.report_defeats();
        let mut strikes = std::mem::take(&mut self.state.strikes);
        let State { clocks, fighters, .. } = &mut self.state;
        strikes.retain(|strike| {
            // A projectile has asked already, at its own moment in the tick.
            let is_shot = matches!(strike.cause, Cause::Projectile(_));
            clocks.of(strike.victim).is_some() && (is_shot || fighters[strike.victim.index()].can_be_hit())
        });
        strikes.sort_unstable_by_key(|strike| {
            (strike.attacker, strike.cause, strike.victim, strike.blow.damage)
        });
        for (actor, pace) in clocks.actors() {
            let fighter = &mut fighters[actor.index()];
            fighter.before = fighter.place;
            fighter.invulnerable = fighter.invulnerable.saturating_sub(pace.ticks());
            // A tick that creeps through a stop ages the attack. So it must count for the stun too.
            fighter.stun = fighter.stun.saturating_sub(pace.ticks());
        }

        self.take_asked_stops();

        for same_blow in strikes.chunk_by(|a, b| (a.attacker, a.cause) == (b.attacker, b.cause)) {
            same_blow.iter().for_each(|strike| self.take(strike));
            // The game may give each victim another blow. Which stop counts must not depend on their handles.
            let greatest = |stop_of: fn(&Blow) -> HitStop| {
                let rank = |strike: &&Strike| {
                    let stop = stop_of(&strike.blow);
                    (!stop.is_empty(), stop.rank(), strike.direction.map(f32::to_bits))
                };
                same_blow.iter().max_by_key(rank).unwrap_or(&same_blow[0])
            };
            let &Strike { attacker, cause, blow, direction, .. } = greatest(Blow::attacker_stop);
            let world_stop = greatest(Blow::world_stop).blow.world_stop;
            self.stop(tag::WORLD_STOP, [attacker, None], cause, Scope::WORLD, world_stop);
            if let Some(actor) = attacker.filter(|&actor| self.state.clocks.of(actor).is_some()) {
                self.stop(
                    tag::ATTACKER_STOP,
                    [attacker, None],
                    cause,
                    Scope::actor(actor),
                    blow.attacker_stop,
                );
                let length = blow.attacker_stop.length().max(world_stop.length());
                self.state.fighters[actor.index()].start_reel(Reel {
                    elapsed: 0,
                    length,
                    is_victim: false,
                    direction,
                });
            }
        }
        strikes.clear();
        self.state.strikes = strikes;
        self.start_stops();
    }

    /// Those that no blow has brought about.
    fn report_defeats(&mut self) {
        let State { ticks, clocks, defeats, .. } = &mut self.state;
        let live = defeats.drain(..).filter(|&actor| clocks.of(actor).is_some());
        self.events.extend(live.map(|actor| defeat(*ticks, actor)));
    }

    /// The key of each holds how many its asker has asked for before it in this tick.
    fn take_asked_stops(&mut self) {
        let mut asked = std::mem::take(&mut self.state.asked_stops);
        let mut turns = std::mem::take(&mut self.scratch.turns);
        turns.clear();
        turns.extend(asked.iter().enumerate().map(|(turn, &(by, ..))| (by, turn)));
        turns.sort_unstable();
        for (turn, (by, scope, stop)) in asked.drain(..).enumerate() {
            let before = |turn| turns.partition_point(|&other| other < (by, turn));
            let nth = (before(turn) - before(0)) as u64;
            self.stop(tag::ASKED_STOP, [by, None], Cause::Other(nth), scope, stop);
        }
        (self.state.asked_stops, self.scratch.turns) = (asked, turns);
    }

    fn take(&mut self, &Strike { attacker, cause, victim, blow, point, direction }: &Strike) {
        let (tick, actors) = (self.state.ticks, [attacker, Some(victim)]);
        let kind = EventKind::Hit { attacker, cause, victim, damage: blow.damage, point: narrow(point) };
        self.events.push(Event { key: EventKey { tick, kind: tag::HIT, actors, cause: Some(cause) }, kind });
        self.stop(tag::VICTIM_STOP, actors, cause, Scope::actor(victim), blow.victim_stop);

        let fighter = &mut self.state.fighters[victim.index()];
        if (1..=blow.damage).contains(&fighter.health) {
            self.events.push(defeat(tick, victim));
        }
        fighter.health = fighter.health.saturating_sub(blow.damage);
        (fighter.stun, fighter.invulnerable) =
            (fighter.stun.max(blow.stun), fighter.invulnerable.max(blow.invulnerable));
        if blow.stun > 0 || fighter.health == 0 {
            fighter.swing = None;
        }
        let ([away, up], reach) = (blow.knock_back, length(direction));
        let up = if self.is_y_down { -up } else { up };
        for (i, sum) in fighter.knock_back.iter_mut().enumerate() {
            let push =
                if reach > 0.0 { direction[i] / reach * away } else { 0.0 } + if i == 1 { up } else { 0.0 };
            *sum = sum.saturating_add((push * KNOCK_BACK_UNIT) as i64);
        }
        let length = blow.victim_stop.length().max(blow.world_stop.length());
        fighter.start_reel(Reel { elapsed: 0, length, is_victim: true, direction });
    }

    fn stop(&mut self, kind: u8, actors: [Option<ActorId>; 2], cause: Cause, scope: Scope, stop: HitStop) {
        if !stop.is_empty() {
            let key = EventKey { tick: self.state.ticks, kind, actors, cause: Some(cause) };
            self.scratch.stops.push(DueStop { key, scope, stop });
        }
    }

    /// Stops that replace or extend depend on their order, so that comes from the stops and not from the handles.
    fn start_stops(&mut self) {
        self.scratch.stops.sort_unstable_by_key(|due| (due.stop.rank(), due.key));
        for DueStop { key, scope, stop } in self.scratch.stops.drain(..) {
            let (stop, hold) = self.state.clocks.start_and_measure(scope, stop);
            self.events.push(Event { key, kind: EventKind::Stop { by: key.actors[0], scope, stop } });
            let actor = key.actors[1].or(key.actors[0]).filter(|_| key.kind != tag::ASKED_STOP);
            if let Some(actor) = actor.filter(|&actor| scope == Scope::actor(actor))
                && let Some(reel) = &mut self.state.fighters[actor.index()].reel
            {
                reel.length = reel.length.max(reel.elapsed.saturating_add(hold));
            }
        }
    }
}

impl Fighter {
    /// Of two stops, the one that ends later counts.
    fn start_reel(&mut self, reel: Reel) {
        let rank = |reel: &Reel| {
            (reel.length.saturating_sub(reel.elapsed), reel.is_victim, reel.direction.map(f32::to_bits))
        };
        if reel.length > 0 && self.reel.is_none_or(|running| rank(&running) < rank(&reel)) {
            self.reel = Some(reel);
        }
    }
}
