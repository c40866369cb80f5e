//! The two halves of a tick.

use super::event::tag;
use super::fighter::KNOCK_BACK_UNIT;
use super::state::State;
use super::vector::narrow;
use super::{Blow, Combat, Event, EventKey, EventKind, PendingHit};
use crate::hit::Shape;

impl<S: Shape<N> + Clone, const N: usize> Combat<S, N> {
    /// Begins a tick: gives each clock its ticks, and releases the knock-back of the stops that have ended.
    pub fn begin_tick(&mut self) {
        self.events.clear();
        let State { clocks, fighters, ticks, .. } = &mut self.state;
        clocks.advance();
        for (actor, pace) in clocks.actors() {
            let fighter = &mut fighters[actor.index()];
            // A stop that a cap or a cancel has cut short is over too.
            fighter.reel.take_if(|reel| reel.elapsed >= reel.length || !pace.in_hit_stop());
            if let Some(reel) = &mut fighter.reel {
                reel.elapsed += 1;
            } else if fighter.knock_back != [0; 3] && pace.ticks() > 0 {
                let velocity =
                    narrow(std::mem::take(&mut fighter.knock_back).map(|c| c as f32 / KNOCK_BACK_UNIT));
                let key = EventKey {
                    tick: *ticks,
                    kind: tag::KNOCKED_BACK,
                    actors: [Some(actor), None],
                    cause: None,
                };
                self.events.push(Event { key, kind: EventKind::KnockedBack { actor, velocity } });
            }
        }
    }

    /// Ends a tick: plays the attacks on, gathers all contacts, and only then applies them. So no actor gains by
    /// its place in the order.
    ///
    /// `judge` gives the blow for each contact of an attack: its own, `Some(hit.blow)`, or another for a guard, armour
    /// or a critical hit. That spends the swing on that victim, and lands unless a higher priority beats it. `None`
    /// is for a wall between `hit.from` and `hit.point`: nothing has happened, and the swing may hit in a later tick.
    ///
    /// ```
    /// use tegotae::combat::{Attack, Blow, Combat2};
    /// use tegotae::hit::{Circle, Pose};
    ///
    /// let mut combat = Combat2::new();
    /// let body = combat.add_hurtbox(Circle::new([0.0, 0.0], 1.0))?;
    /// let jab = combat.add_attack(Attack::new(Circle::new([2.0, 0.0], 1.0), Blow::new(10)))?;
    /// let hero = combat.spawn(body, 0, 100, Pose::at([0.0, 0.0]))?;
    /// let knight = combat.spawn(body, 1, 100, Pose::at([3.0, 0.0]))?;
    ///
    /// combat.attack(hero, jab)?;
    /// combat.begin_tick();
    /// combat.resolve(|hit| Some(if hit.victim == knight { hit.blow.with_damage(2) } else { hit.blow }));
    /// assert_eq!(combat.fighter(knight).unwrap().health(), 98);
    /// # Ok::<(), tegotae::combat::CombatError>(())
    /// ```
    pub fn resolve(&mut self, judge: impl FnMut(&PendingHit<N>) -> Option<Blow>) {
        self.play_attacks();
        self.gather(judge);
        self.apply();
        self.state.ticks = self.state.ticks.wrapping_add(1);
    }
}
