//! Throws: taking hold of a victim, carrying it, and letting go.
//!
//! A hold counts down in its attacker's ticks, and ends early with its attacker's swing. So none lasts for ever.

use super::event::tag;
use super::state::Strike;
use super::vector::{minus, narrow, widen};
use super::{Cause, Combat, CombatError, Event, EventKey, EventKind};
use crate::hit::Shape;
use crate::time::ActorId;

/// A hold gives its victim this stun anew in every tick.
const HELD_STUN: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Hold {
    pub attacker: ActorId,
    /// The count of the attacker's swing.
    pub swing: u32,
    pub ticks_left: u32,
    /// Where the victim is held, as a hitbox is given.
    pub place: [f32; 3],
    /// What lands at its end.
    pub strike: Strike,
}

/// The hold that an actor is in.
#[inline]
pub(super) fn hold_on(holds: &[Hold], victim: ActorId) -> Option<&Hold> {
    holds.binary_search_by_key(&victim, |hold| hold.strike.victim).ok().map(|place| &holds[place])
}

impl<S: Shape<N> + Clone, const N: usize> Combat<S, N> {
    /// Who holds an actor in a throw, and for how many more of its own ticks.
    pub fn held_by(&self, victim: ActorId) -> Option<(ActorId, u32)> {
        let hold = hold_on(&self.state.holds, victim).filter(|hold| self.is_intact(hold))?;
        Some((hold.attacker, hold.ticks_left))
    }

    /// Lets an actor break the throw that it is held in, and ends its attacker's attack, so that both can act in the
    /// same tick. The next [`resolve`](Self::resolve) reports `Escaped`. Returns whether it was held.
    ///
    /// # Errors
    /// The handle is stale.
    pub fn break_throw(&mut self, victim: ActorId) -> Result<bool, CombatError> {
        self.fighter_mut(victim)?;
        let Some((attacker, _)) = self.held_by(victim) else { return Ok(false) };
        self.abort_attack(attacker).map(|()| true)
    }

    /// Takes the stun of its holds off all whom an actor holds, for an attack that is about to be ended.
    pub(super) fn unstun_the_held(&mut self, attacker: ActorId) {
        for nth in 0..self.state.holds.len() {
            let hold = &self.state.holds[nth];
            if hold.attacker == attacker && self.is_intact(hold) {
                let victim = hold.strike.victim;
                let stun = &mut self.state.fighters[victim.index()].stun;
                *stun = if *stun > HELD_STUN { *stun } else { 0 };
                self.recover(victim);
            }
        }
    }

    #[inline]
    pub(super) fn holds_anyone(&self, actor: ActorId) -> bool {
        self.state.holds.iter().any(|hold| hold.attacker == actor && self.is_intact(hold))
    }

    /// Whether its swing goes on, and its victim lives.
    fn is_intact(&self, hold: &Hold) -> bool {
        self.fighter(hold.attacker).is_some_and(|it| it.swing.is_some() && it.swings == hold.swing)
            && self.fighter(hold.strike.victim).is_some_and(|victim| victim.health > 0)
    }

    pub(super) fn carry_the_held(&mut self) {
        for nth in 0..self.state.holds.len() {
            let hold = &self.state.holds[nth];
            if self.is_intact(hold) {
                let actor = hold.strike.victim;
                let [holder, held] =
                    [hold.attacker, actor].map(|actor| &self.state.fighters[actor.index()].place);
                let offset = narrow(minus(holder.point::<N>(hold.place), held.position));
                let key =
                    EventKey::new(self.state.ticks, tag::CARRIED, [Some(hold.attacker), Some(actor)], None);
                self.events.push(Event { key, kind: EventKind::Carried { actor, offset } });
            }
        }
    }

    /// Takes the strikes of throws out of this tick's, and puts in those of the holds that have run their time.
    pub(super) fn sort_out_throws(&mut self, strikes: &mut Vec<Strike>) {
        let mut grabs = std::mem::take(&mut self.scratch.grabs);
        grabs.extend(strikes.extract_if(.., |strike| self.throw_of(strike).is_some()));
        self.scratch.grabs = grabs;

        let mut holds = std::mem::take(&mut self.state.holds);
        holds.retain_mut(|hold| {
            let Some(pace) = self.state.clocks.of(hold.attacker).filter(|_| self.is_intact(hold)) else {
                return true;
            };
            hold.ticks_left = hold.ticks_left.saturating_sub(pace.ticks());
            if hold.ticks_left == 0 {
                let [holder, held] =
                    [hold.attacker, hold.strike.victim].map(|actor| &self.state.fighters[actor.index()]);
                let strike = Strike {
                    point: self.middle_of(held),
                    direction: holder.place.facing::<N>(),
                    ..hold.strike
                };
                strikes.push(Strike { direction: self.away(&strike, held), ..strike });
            }
            hold.ticks_left > 0
        });
        self.state.holds = holds;
    }

    /// The ticks and the place of the hold that a strike begins, if it is a throw.
    fn throw_of(&self, strike: &Strike) -> Option<(u32, [f32; N])> {
        let Cause::Attack(attack) = strike.cause else { return None };
        let hitbox = self.attack_of(attack)?.hitboxes.get(usize::from(strike.ruling.hitbox))?;
        hitbox.throw.filter(|_| strike.lands_in_full())
    }

    /// After this tick's blows. A grab fails if its attacker has been hit out of its swing or is grabbed too, or if its
    /// victim is held or grabbed by another. All are tried on the same state, so no one gains by the order.
    pub(super) fn take_hold(&mut self) {
        let mut grabs = std::mem::take(&mut self.scratch.grabs);
        grabs.sort_unstable_by_key(|grab| (grab.victim, grab.attacker, grab.ruling.hitbox));
        grabs.dedup_by_key(|grab| (grab.victim, grab.attacker));
        let old = self.state.holds.len();
        for on_one in grabs.chunk_by(|a, b| a.victim == b.victim) {
            for grab in on_one {
                let (Some(attacker), Some((ticks_left, place))) = (grab.attacker, self.throw_of(grab)) else {
                    continue;
                };
                let (victim, swing) = (grab.victim, self.state.fighters[attacker.index()].swings);
                let hold = Hold { attacker, swing, ticks_left, place: widen(place), strike: *grab };
                let is_grabbed_too = grabs.binary_search_by_key(&attacker, |grab| grab.victim).is_ok();
                let is_taken = on_one.len() > 1 || hold_on(&self.state.holds[..old], victim).is_some();
                let holds = self.is_intact(&hold) && !is_grabbed_too && !is_taken;
                self.state.holds.extend(holds.then_some(hold));
                self.report_throw(&hold, holds);
            }
        }
        grabs.clear();
        self.scratch.grabs = grabs;

        let mut holds = std::mem::take(&mut self.state.holds);
        holds[old..].iter().for_each(|hold| self.state.fighters[hold.strike.victim.index()].swing = None);
        holds.retain(|hold| {
            let is_intact = self.is_intact(hold);
            if is_intact {
                let victim = &mut self.state.fighters[hold.strike.victim.index()];
                victim.stun = victim.stun.max(HELD_STUN);
                self.state
                    .extras
                    .if_any(hold.strike.victim)
                    .into_iter()
                    .for_each(|it| it.is_guard_stunned = false);
            } else if self.fighter(hold.strike.victim).is_some() {
                self.report_throw(hold, false);
            }
            is_intact
        });
        holds.sort_unstable_by_key(|hold| hold.strike.victim);
        self.state.holds = holds;
    }

    fn report_throw(
        &mut self,
        &Hold { attacker, strike: Strike { victim, .. }, swing, .. }: &Hold,
        holds: bool,
    ) {
        let (kind, event) = match holds {
            true => (tag::GRABBED, EventKind::Grabbed { attacker, victim }),
            false => (tag::ESCAPED, EventKind::Escaped { attacker, victim }),
        };
        // A new grab may fail in the tick in which an old hold of the same two ends.
        let cause = Some(Cause::Other(swing.into()));
        self.events.push(Event {
            key: EventKey::new(self.state.ticks, kind, [Some(attacker), Some(victim)], cause),
            kind: event,
        });
    }
}
