//! The stops that start at the end of a tick.

use super::event::tag;
use super::{Cause, Combat, Event, EventKey, EventKind, Fighter, Reel};
use crate::time::{ActorId, HitStop, Scope};

#[derive(Clone, Copy, Debug)]
pub(super) struct DueStop {
    key: EventKey,
    scope: Scope,
    stop: HitStop,
}

impl<S, const N: usize> Combat<S, N> {
    pub(super) fn stop(&mut self, key: EventKey, scope: Scope, stop: HitStop) {
        if !stop.is_empty() {
            self.scratch.stops.push(DueStop { key, scope, stop });
        }
    }

    /// For one who takes no blow, and is the second actor of the key.
    pub(super) fn stop_actor(&mut self, key: EventKey, actor: ActorId, stop: HitStop, direction: [f32; 3]) {
        self.stop(key, Scope::actor(actor), stop);
        let reel = Reel { elapsed: 0, length: stop.length(), is_victim: false, direction };
        self.state.fighters[actor.index()].start_reel(reel);
    }

    /// The key of each holds how many its asker has asked for before it in this tick.
    pub(super) fn take_asked_stops(&mut self) {
        let mut asked = std::mem::take(&mut self.state.asked_stops);
        let mut turns = std::mem::take(&mut self.scratch.turns);
        turns.clear();
        turns.extend(asked.iter().enumerate().map(|(turn, &(by, ..))| (by, turn)));
        turns.sort_unstable();
        for (turn, (by, scope, stop)) in asked.drain(..).enumerate() {
            let before = |turn| turns.partition_point(|&other| other < (by, turn));
            let cause = Cause::Other((before(turn) - before(0)) as u64);
            self.stop(EventKey::new(self.state.ticks, tag::ASKED_STOP, [by, None], Some(cause)), scope, stop);
        }
        (self.state.asked_stops, self.scratch.turns) = (asked, turns);
    }

    /// Stops that replace or extend depend on their order, so that comes from the stops and not from the handles.
    pub(super) fn start_stops(&mut self) {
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
    pub(super) fn start_reel(&mut self, reel: Reel) {
        let rank = |reel: &Reel| {
            (reel.length.saturating_sub(reel.elapsed), reel.is_victim, reel.direction.map(f32::to_bits))
        };
        if reel.length > 0 && self.reel.is_none_or(|running| rank(&running) < rank(&reel)) {
            self.reel = Some(reel);
        }
    }
}
