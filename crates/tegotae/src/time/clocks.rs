//! World ticks in, and each actor's own ticks out.

use serde::{Deserialize, Serialize};

use super::cap::Strain;
use super::remainder::Remainder;
use super::span::Units;
use super::{ActorId, Cap, HitStop, HitStopId, Pace, Scale, Scope, Stacking};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Entry {
    pub id: HitStopId,
    pub scope: Scope,
    pub scale: Scale,
    pub remaining: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Slot {
    /// Odd while it is in use.
    pub generation: u32,
    pub groups: u32,
    pub pace: Pace,
    /// The slowest stop that singles it out, while a tick is worked out.
    #[serde(skip)]
    pub own: Option<Scale>,
}

impl Slot {
    fn slow_by(&mut self, entry: &Entry, id: ActorId) {
        if entry.scope.holds(id, self.groups) {
            self.own = self.own.into_iter().chain([entry.scale]).min();
        }
    }
}

/// The clocks of a fixed-tick game: one for the world and one for each actor.
///
/// A scale changes how many ticks a clock gets, never their length. So slow motion doesn't change a jump. A stop of
/// N ticks that is started after the [`advance`](Clocks::advance) of tick t slows ticks t + 1 to t + N.
///
/// ```
/// use tegotae::time::{Clocks, HitStop, Scope};
///
/// let mut clocks = Clocks::new();
/// let (hero, goblin) = (clocks.add(0), clocks.add(0));
/// clocks.start(Scope::WORLD.except(hero), HitStop::freeze(8));
/// clocks.advance();
/// assert_eq!([hero, goblin].map(|actor| clocks.of(actor).unwrap().ticks()), [1, 0]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clocks {
    pub(super) world: Pace,
    pub(super) slots: Vec<Slot>,
    pub(super) free: Vec<u32>,
    /// For the world and for groups, and for single actors.
    pub(super) shared: Vec<Entry>,
    pub(super) single: Vec<Entry>,
    pub(super) started: u64,
    pub(super) cap: Option<Cap>,
}

impl Clocks {
    /// No actors, no stops and no cap.
    pub const fn new() -> Clocks {
        Clocks {
            world: Pace::NEW,
            slots: Vec::new(),
            free: Vec::new(),
            shared: Vec::new(),
            single: Vec::new(),
            started: 0,
            cap: None,
        }
    }

    /// Sets or lifts the cap, which each clock keeps for itself.
    pub fn set_cap(&mut self, cap: Option<Cap>) {
        self.cap = cap;
        self.slots
            .iter_mut()
            .map(|slot| &mut slot.pace)
            .chain([&mut self.world])
            .for_each(|pace| pace.strain = Strain::NONE);
    }

    /// The cap, if there is one.
    pub fn cap(&self) -> Option<Cap> {
        self.cap
    }

    /// Adds an actor that is in `groups`. The same calls give the same handles.
    pub fn add(&mut self, groups: u32) -> ActorId {
        let index = self.free.pop().unwrap_or_else(|| {
            self.slots.push(Slot { generation: 0, groups, pace: Pace::NEW, own: None });
            self.slots.len() as u32 - 1
        });
        let slot = &mut self.slots[index as usize];
        *slot = Slot { generation: slot.generation.wrapping_add(1), groups, pace: Pace::NEW, own: None };
        ActorId { index, generation: slot.generation }
    }

    /// Removes an actor. Returns `false` if the handle is stale.
    pub fn remove(&mut self, actor: ActorId) -> bool {
        let live = self.of(actor).is_some();
        if live {
            self.slots[actor.index()].generation = actor.generation.wrapping_add(1);
            self.free.push(actor.index);
        }
        live
    }

    /// Every actor, by index.
    pub fn actors(&self) -> impl Iterator<Item = (ActorId, &Pace)> + Clone {
        let live = (0..).zip(&self.slots).filter(|(_, slot)| slot.generation % 2 == 1);
        live.map(|(index, slot)| (ActorId { index, generation: slot.generation }, &slot.pace))
    }

    /// An actor's clock, unless the handle is stale.
    #[inline]
    pub fn of(&self, actor: ActorId) -> Option<&Pace> {
        let slot = self.slots.get(actor.index())?;
        (slot.generation == actor.generation && actor.generation % 2 == 1).then_some(&slot.pace)
    }

    /// The world's clock.
    pub fn world(&self) -> &Pace {
        &self.world
    }

    /// Starts a stop.
    pub fn start(&mut self, scope: Scope, stop: HitStop) -> HitStopId {
        self.start_and_measure(scope, stop).0
    }

    /// Also returns for how many ticks it holds its scale, which is more than its length if it extends another.
    pub(crate) fn start_and_measure(&mut self, scope: Scope, stop: HitStop) -> (HitStopId, u32) {
        let id = HitStopId(self.started);
        self.started = self.started.wrapping_add(1);
        let entries = if scope.as_actor().is_some() { &mut self.single } else { &mut self.shared };
        if stop.stacking == Stacking::Replace {
            entries.retain(|entry| entry.scope != scope);
        }
        let running = entries.iter().filter(|entry| entry.scope == scope);
        let hold = stop.hold(running.map(|entry| (entry.scale, entry.remaining.into())));
        let entry = |(scale, length)| Entry { id, scope, scale, remaining: u32::from_units(length) };
        entries.extend(stop.entries(hold).map(entry));
        (id, u32::from_units(hold))
    }

    /// Ends a stop at once. Returns whether it was running.
    pub fn cancel(&mut self, stop: HitStopId) -> bool {
        let was_running = self.remaining(stop).is_some();
        [&mut self.shared, &mut self.single]
            .into_iter()
            .for_each(|entries| entries.retain(|entry| entry.id != stop));
        was_running
    }

    /// How many ticks of a stop are to come, with its easing; `None` once it is over.
    pub fn remaining(&self, stop: HitStopId) -> Option<u32> {
        self.shared
            .iter()
            .chain(&self.single)
            .filter(|entry| entry.id == stop)
            .map(|entry| entry.remaining)
            .max()
    }

    /// Begins a world tick: works out each clock's [`Pace`], and runs the stops down.
    pub fn advance(&mut self) {
        self.advance_with(false);
    }

    /// [`advance`](Self::advance) for a fight, in which the part of a tick that a stop leaves over must not count.
    ///
    /// An actor that runs as fast as the world gets its ticks when the world does, so that it and the projectiles
    /// move together. One that leaves the world's pace starts from a whole tick. So two that are stopped alike get
    /// the same ticks, whatever stops each has been through.
    pub(crate) fn advance_in_step(&mut self) {
        self.advance_with(true);
    }

    /// Leaves some actors no ticks in this tick of the world.
    #[cfg(feature = "full")]
    pub(crate) fn take_ticks_from(&mut self, sleeps: impl Fn(ActorId) -> bool) {
        for (index, slot) in (0..).zip(&mut self.slots).filter(|(_, slot)| slot.generation % 2 == 1) {
            if sleeps(ActorId { index, generation: slot.generation }) {
                slot.pace.ticks = 0;
            }
        }
    }

    #[inline]
    fn advance_with(&mut self, in_step: bool) {
        let world_was = self.world.scale;
        for entry in &self.single {
            if let Some(id) = entry.scope.as_actor()
                && let Some(slot) = self.slots.get_mut(id.index())
                && slot.generation == id.generation
            {
                slot.slow_by(entry, id);
            }
        }
        let slowest = |counts: fn(&Scope) -> bool| {
            self.shared.iter().filter(|entry| counts(&entry.scope)).map(|entry| entry.scale).min()
        };
        self.world.advance(slowest(Scope::is_world), self.cap.as_ref());
        // A large fight starts many stops of the whole world, which need no look at each actor.
        let on_all = slowest(|scope| *scope == Scope::WORLD);
        for entry in self.shared.iter().filter(|entry| on_all.is_none_or(|scale| entry.scale < scale)) {
            for (index, slot) in (0..).zip(&mut self.slots) {
                slot.slow_by(entry, ActorId { index, generation: slot.generation });
            }
        }
        for slot in &mut self.slots {
            let pace = &mut slot.pace;
            if in_step && pace.scale == world_was {
                pace.remainder = Remainder::ZERO;
            }
            pace.advance(slot.own.take().into_iter().chain(on_all).min(), self.cap.as_ref());
            if in_step && pace.scale == self.world.scale {
                (pace.ticks, pace.remainder) = (self.world.ticks, self.world.remainder);
            }
        }
        for entries in [&mut self.shared, &mut self.single] {
            entries.retain_mut(|entry| {
                entry.remaining = entry.remaining.saturating_sub(1);
                entry.remaining > 0
            });
        }
    }

    /// The actor at an index and its clock, if there is one.
    #[inline]
    pub(crate) fn at(&self, index: usize) -> Option<(ActorId, &Pace)> {
        let id = ActorId { index: index as u32, generation: self.slots.get(index)?.generation };
        Some((id, self.of(id)?))
    }

    /// How many indices have been in use.
    pub(crate) fn slot_count(&self) -> usize {
        self.slots.len()
    }
}

impl Default for Clocks {
    fn default() -> Clocks {
        Clocks::new()
    }
}
