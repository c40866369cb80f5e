//! Activation ranges: actors that are far from every player lie dormant.

use super::{SimError, Simulation};
use crate::stored::layout::sim as layout;
use crate::stored::{Reader, StoredError, Writer};
use crate::time::{ActorId, Clocks};
use crate::voxel::fixed::{Fixed, ONE};

/// The actors that keep others awake, in order, each with its range in blocks.
#[derive(Clone, Debug, Default)]
pub(super) struct Wakers(Vec<(ActorId, u32)>);

impl Wakers {
    fn live<'a>(&'a self, clocks: &'a Clocks) -> impl Iterator<Item = &'a (ActorId, u32)> {
        self.0.iter().filter(|(actor, _)| clocks.of(*actor).is_some())
    }

    pub(super) fn copy(&mut self, from: &Wakers) {
        self.0.clone_from(&from.0);
    }

    pub(super) fn write(&self, out: &mut Writer, clocks: &Clocks) {
        out.rows(layout::WAKERS, self.live(clocks).map(|&(actor, range)| (actor.index() as u32, range)));
    }

    pub(super) fn read(sections: &mut Reader, clocks: &Clocks) -> Result<Wakers, StoredError> {
        let rows = sections.rows(layout::WAKERS)?;
        layout::WAKERS.check(rows.is_sorted_by(|a, b| a.0 < b.0))?;
        let wakers = rows.into_iter().map(|(index, range)| Some((clocks.at(index as usize)?.0, range)));
        wakers.collect::<Option<_>>().map(Wakers).ok_or(layout::WAKERS.damaged())
    }
}

impl Simulation {
    /// Makes an actor, such as a player, keep the actors active that are within so many blocks along X and Z. `None`
    /// ends that. While any actor has a range, those outside all ranges are dormant: their clocks get no ticks, so they
    /// don't move, fall, attack or recover. They can still be hit, and keep their orders.
    pub fn set_activation_range(&mut self, actor: ActorId, blocks: Option<u32>) -> Result<(), SimError> {
        self.check_actor(actor)?;
        let wakers = &mut self.wakers.0;
        wakers.retain(|&(other, _)| other != actor && self.combat.clocks().of(other).is_some());
        let place = wakers.partition_point(|(other, _)| other.index() < actor.index());
        blocks.into_iter().for_each(|range| wakers.insert(place, (actor, range)));
        Ok(())
    }

    /// Whether an actor is out of every [activation range](Self::set_activation_range), and so will miss the next tick.
    pub fn is_dormant(&self, actor: ActorId) -> bool {
        let mut ranges = self.activation_ranges().peekable();
        let feet = self.actor(actor).map(|actor| actor.body().feet).filter(|_| ranges.peek().is_some());
        feet.is_some_and(|feet| !ranges.any(|range| range.holds(feet)))
    }

    fn activation_ranges(&self) -> impl Iterator<Item = Range> {
        let range = |&(actor, blocks)| Range {
            middle: self.actors.get(actor).body().feet,
            reach: Fixed::from(blocks) * ONE,
        };
        self.wakers.live(self.combat.clocks()).map(range)
    }

    /// Begins combat's tick, with no ticks for the dormant.
    pub(super) fn begin_tick(&mut self) {
        let mut ranges = std::mem::take(&mut self.ranges);
        ranges.clear();
        ranges.extend(self.activation_ranges());
        let Simulation { combat, actors, .. } = self;
        combat.begin_tick_with(|clocks| {
            if !ranges.is_empty() {
                clocks.take_ticks_from(|actor| {
                    !ranges.iter().any(|range| range.holds(actors.get(actor).body().feet))
                });
            }
        });
        self.ranges = ranges;
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Range {
    middle: [Fixed; 3],
    reach: Fixed,
}

impl Range {
    #[inline]
    fn holds(&self, feet: [Fixed; 3]) -> bool {
        ((feet[0] - self.middle[0]).abs() <= self.reach) & ((feet[2] - self.middle[2]).abs() <= self.reach)
    }
}
