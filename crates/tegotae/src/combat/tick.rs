//! The two halves of a tick.

use super::event::tag;
use super::fighter::KNOCK_BACK_UNIT;
use super::state::State;
use super::vector::narrow;
use super::{Combat, Event, EventKey, EventKind};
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
    /// `is_clear` says whether no wall stands between the middle of an attacker and the point of a hit.
    pub fn resolve(&mut self, is_clear: impl FnMut([f32; N], [f32; N]) -> bool) {
        self.play_attacks();
        self.gather(is_clear);
        self.apply();
        self.state.ticks = self.state.ticks.wrapping_add(1);
    }
}
