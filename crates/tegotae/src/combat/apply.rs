//! Applying the tick's blows, so that their order does not matter.

use super::event::tag;
use super::fighter::KNOCK_BACK_UNIT;
use super::state::{State, Strike, Verdict};
use super::vector::{length, narrow};
use super::{Blow, Cause, Combat, Event, EventKey, EventKind, Reel};
use crate::hit::Shape;
use crate::time::{ActorId, HitStop, Scope};

fn defeat<const N: usize>(tick: u64, actor: ActorId) -> Event<N> {
    Event {
        key: EventKey::new(tick, tag::DEFEATED, [None, Some(actor)], None),
        kind: EventKind::Defeated { actor },
    }
}

impl Strike {
    /// Whether its victim takes its blow.
    pub(crate) fn connects(&self) -> bool {
        matches!(self.ruling.verdict, Verdict::Lands | Verdict::Guarded)
    }

    /// Whether it lands, and no armour takes it.
    pub(super) fn lands_in_full(&self) -> bool {
        self.ruling.verdict == Verdict::Lands && !self.ruling.is_armored
    }
}

impl<S: Shape<N> + Clone, const N: usize> Combat<S, N> {
    pub(super) fn apply(&mut self) {
        self.report_defeats();
        let mut strikes = std::mem::take(&mut self.state.strikes);
        self.sort_out_throws(&mut strikes);
        strikes.sort_unstable_by_key(|strike| {
            (strike.attacker, strike.cause, strike.victim, strike.ruling.group, strike.blow.damage)
        });
        self.count(&strikes);
        self.count_down(&strikes);
        self.take_asked_stops();

        for same_blow in strikes.chunk_by(|a, b| (a.attacker, a.cause) == (b.attacker, b.cause)) {
            same_blow.iter().for_each(|strike| self.take(strike));
            self.stop_attacker_and_world(same_blow);
        }
        self.apply_clashes();
        self.note_stuns(&strikes);
        self.take_hold();
        for index in 0..self.scratch.recovering.len() {
            self.recover(self.scratch.recovering[index]);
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

    /// Counts the strikes toward their victims' juggles, combos and armour.
    fn count(&mut self, strikes: &[Strike]) {
        let State { fighters, extras, .. } = &mut self.state;
        // First, since a hit that begins a combo costs no juggle points.
        for strike in strikes.iter().filter(|it| it.lands_in_full() && fighters[it.victim.index()].combo > 0)
        {
            if let Some(extras) = extras.if_any(strike.victim).filter(|extras| extras.is_airborne) {
                extras.juggle = extras.juggle.saturating_add(strike.blow.juggle);
            }
        }
        for strike in strikes.iter().filter(|strike| strike.ruling.verdict == Verdict::Lands) {
            let count = if strike.ruling.is_armored {
                &mut extras.of_mut(strike.victim).absorbed
            } else {
                &mut fighters[strike.victim.index()].combo
            };
            *count = count.saturating_add(1);
        }
    }

    /// Also lists those who may be free of stun at the end of this tick.
    fn count_down(&mut self, strikes: &[Strike]) {
        let (State { clocks, fighters, .. }, recovering) = (&mut self.state, &mut self.scratch.recovering);
        recovering.clear();
        recovering.extend(strikes.iter().map(|strike| strike.victim));
        for (actor, pace) in clocks.actors() {
            let fighter = &mut fighters[actor.index()];
            fighter.before = fighter.place;
            fighter.invulnerable = fighter.invulnerable.saturating_sub(pace.ticks());
            if fighter.stun > 0 {
                // A tick that creeps through a stop ages the attack. So it must count for the stun too.
                fighter.stun = fighter.stun.saturating_sub(pace.ticks());
                recovering.extend((fighter.stun == 0).then_some(actor));
            }
        }
    }

    /// Ends the combo on an actor that is not stunned by a hit.
    pub(super) fn recover(&mut self, actor: ActorId) {
        let fighter = &mut self.state.fighters[actor.index()];
        if fighter.stun == 0 || self.state.extras.of(actor).is_guard_stunned {
            fighter.combo = 0;
        }
        if let Some(extras) = self.state.extras.if_any(actor).filter(|_| fighter.stun == 0) {
            (extras.is_guard_stunned, extras.juggle, extras.pushed_by) = (false, 0, None);
        }
    }

    fn take(&mut self, strike: &Strike) {
        let &Strike { attacker, cause, victim, blow, direction, ruling, .. } = strike;
        let (point, tag, damage) = (narrow(strike.point), blow.tag, blow.damage);
        let (tick, actors) = (self.state.ticks, [attacker, Some(victim)]);
        let key = |kind| EventKey { tick, kind, actors, cause: Some(cause), group: ruling.group };
        let (kind, event) = match ruling.verdict {
            Verdict::Open | Verdict::Lands => {
                let combo =
                    if strike.lands_in_full() { self.state.fighters[victim.index()].combo } else { 0 };
                let (part, is_counter, is_armored) = (ruling.part, ruling.is_counter, ruling.is_armored);
                (
                    tag::HIT,
                    EventKind::Hit {
                        attacker,
                        cause,
                        victim,
                        damage,
                        point,
                        part,
                        tag,
                        combo,
                        is_counter,
                        is_armored,
                    },
                )
            }
            Verdict::Guarded => {
                (tag::GUARDED, EventKind::Guarded { attacker, cause, victim, damage, point, tag })
            }
            Verdict::Parried => (tag::PARRIED, EventKind::Parried { attacker, cause, victim, point, tag }),
            Verdict::Dodged => (tag::DODGED, EventKind::Dodged { attacker, cause, victim, point, tag }),
        };
        self.events.push(Event { key: key(kind), kind: event });
        if strike.connects() {
            self.suffer(key(tag::VICTIM_STOP), victim, &blow, direction);
        } else if ruling.verdict == Verdict::Parried {
            let back = direction.map(|part| 0.0 - part);
            self.stop_actor(key(tag::VICTIM_STOP), victim, blow.attacker_stop, back);
            if let (Some(attacker), Cause::Attack(_)) = (attacker, cause) {
                let key = EventKey { actors: [Some(victim), Some(attacker)], ..key(tag::PARRIED_STOP) };
                self.suffer(key, attacker, &blow, back);
                self.stop(EventKey { kind: tag::PARRY_WORLD_STOP, ..key }, Scope::WORLD, blow.world_stop);
            }
        }
    }

    /// All that a blow does to one who takes it. `key` is that of its stop.
    pub(super) fn suffer(&mut self, key: EventKey, victim: ActorId, blow: &Blow, direction: [f32; 3]) {
        self.stop(key, Scope::actor(victim), blow.victim_stop);
        let fighter = &mut self.state.fighters[victim.index()];
        if (1..=blow.damage).contains(&fighter.health) {
            self.events.push(defeat(key.tick, victim));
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

    /// Once for all the victims of one blow.
    fn stop_attacker_and_world(&mut self, same_blow: &[Strike]) {
        // The game may give each victim another blow. Which stop counts must not depend on their handles.
        let greatest = |stop_of: fn(&Blow) -> HitStop| {
            let rank = |strike: &&Strike| {
                let stop = stop_of(&strike.blow);
                (!stop.is_empty(), stop.rank(), strike.direction.map(f32::to_bits))
            };
            same_blow.iter().filter(|strike| strike.connects()).max_by_key(rank)
        };
        let Some(&Strike { attacker, cause, blow, direction, .. }) = greatest(Blow::attacker_stop) else {
            return;
        };
        let world_stop = greatest(Blow::world_stop).map_or(blow.world_stop, |strike| strike.blow.world_stop);
        let key = EventKey::new(self.state.ticks, tag::WORLD_STOP, [attacker, None], Some(cause));
        self.stop(key, Scope::WORLD, world_stop);
        if let Some(actor) = attacker.filter(|&actor| self.state.clocks.of(actor).is_some()) {
            self.stop(EventKey { kind: tag::ATTACKER_STOP, ..key }, Scope::actor(actor), blow.attacker_stop);
            let length = blow.attacker_stop.length().max(world_stop.length());
            self.state.fighters[actor.index()].start_reel(Reel {
                elapsed: 0,
                length,
                is_victim: false,
                direction,
            });
        }
    }

    /// Notes whose stun is from a guard, and whom a corner pushes back. A hit outweighs a guard of the same tick, and of
    /// two attackers neither is pushed.
    fn note_stuns(&mut self, strikes: &[Strike]) {
        let extras = &mut self.state.extras;
        let stunning = || strikes.iter().filter(|strike| strike.connects() && strike.blow.stun > 0);
        for strike in stunning().filter(|strike| strike.ruling.verdict == Verdict::Guarded) {
            extras.of_mut(strike.victim).is_guard_stunned = true;
        }
        for strike in stunning() {
            let Some(extras) = extras.if_any(strike.victim) else { continue };
            extras.is_guard_stunned &= strike.ruling.verdict == Verdict::Guarded;
            extras.pushed_by = strike
                .attacker
                .filter(|_| extras.pushbox.is_some() && matches!(strike.cause, Cause::Attack(_)));
        }
        for strike in stunning() {
            extras
                .if_any(strike.victim)
                .and_then(|extras| extras.pushed_by.take_if(|by| Some(*by) != strike.attacker));
        }
    }
}
