//! Clocks to and from their stored layout.

use super::cap::Strain;
use super::clocks::{Entry, Slot};
use super::remainder::Remainder;
use super::{ActorId, Cap, Clocks, HitStop, HitStopId, Pace, Scale, Scope, Stacking};
use crate::stored::file::FileType;
use crate::stored::layout::time as layout;
use crate::stored::{Reader, StoredError, Writer};

impl Clocks {
    /// The actors, stops and cap, in a versioned format with a checksum that every later release reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut sections = Writer::new();
        self.write(&mut sections);
        FileType::CLOCKS.seal(sections.bytes())
    }

    /// Reads what [`to_bytes`](Self::to_bytes) gave. The handles of actors and stops are the same as before.
    ///
    /// # Errors
    /// The bytes are of something else, are cut or damaged, or are from a later release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Clocks, StoredError> {
        let mut sections = Reader::new(FileType::CLOCKS.open(bytes)?.1)?;
        let clocks = Clocks::read(&mut sections)?;
        sections.finish().map(|()| clocks)
    }

    /// The indices of the actors whose state goes into `sections`.
    pub(crate) fn stored_slots(&self, sections: &Writer) -> impl Iterator<Item = usize> + Clone + use<'_> {
        let all = sections.keeps_leftovers();
        (0..self.slots.len()).filter(move |&index| all || self.at(index).is_some())
    }

    pub(crate) fn write(&self, out: &mut Writer) {
        let slots = self.stored_slots(out).map(|index| (index, &self.slots[index]));
        let stop = |entry: &Entry| layout::RunningStop {
            id: entry.id.0,
            scope: entry.scope.to_record(),
            scale: entry.scale.into(),
            remaining: entry.remaining,
        };
        out.rows(layout::GENERATIONS, self.slots.iter().map(|slot| slot.generation));
        out.rows(layout::FREE_SLOTS, self.free.iter().copied());
        out.by_actor(layout::GROUPS, slots.clone().map(|(index, slot)| (index, slot.groups)));
        out.value(layout::WORLD_PACE, self.world.to_record());
        out.by_actor(layout::PACES, slots.map(|(index, slot)| (index, slot.pace.to_record())));
        out.value(layout::STOPS_STARTED, self.started);
        out.rows(layout::STOPS, self.shared.iter().chain(&self.single).map(stop));
        out.value(layout::CAP, self.cap.map(|cap| [cap.longest(), cap.rest()]));
    }

    pub(crate) fn read(sections: &mut Reader) -> Result<Clocks, StoredError> {
        let mut clocks = Clocks::new();
        let generations = sections.rows(layout::GENERATIONS)?;
        let groups = sections.by_actor(layout::GROUPS, generations.len())?;
        let paces = sections.by_actor(layout::PACES, generations.len())?;
        for ((generation, groups), pace) in generations.into_iter().zip(groups).zip(paces) {
            let pace = Pace::from_record(pace).ok_or(layout::PACES.damaged())?;
            clocks.slots.push(Slot { generation, groups, pace, own: None });
        }

        clocks.free = sections.rows(layout::FREE_SLOTS)?;
        let mut listed = clocks.free.clone();
        listed.sort_unstable();
        let vacant = (0..clocks.slots.len() as u32).filter(|&index| clocks.at(index as usize).is_none());
        layout::FREE_SLOTS.check(vacant.eq(listed))?;

        let world = sections.value(layout::WORLD_PACE)?;
        clocks.world = Pace::from_record(world).ok_or(layout::WORLD_PACE.damaged())?;
        clocks.started = sections.value(layout::STOPS_STARTED)?;
        for stop in sections.rows(layout::STOPS)? {
            let scope = Scope::from_record(&stop.scope);
            let scale = Scale::try_from(stop.scale).map_err(|_| layout::STOPS.damaged())?;
            let entries = if scope.as_actor().is_some() { &mut clocks.single } else { &mut clocks.shared };
            entries.push(Entry { id: HitStopId(stop.id), scope, scale, remaining: stop.remaining });
        }
        clocks.cap = sections.value(layout::CAP)?.map(|[longest, rest]| Cap::new(longest, rest));
        Ok(clocks)
    }
}

impl ActorId {
    pub(crate) fn to_record(self) -> layout::Handle {
        [self.index, self.generation]
    }

    pub(crate) fn from_record([index, generation]: layout::Handle) -> ActorId {
        ActorId { index, generation }
    }
}

impl Pace {
    fn to_record(self) -> layout::Pace {
        layout::Pace {
            ticks: self.ticks,
            scale: self.scale.into(),
            stopped: self.stopped,
            remainder: [self.remainder.parts, self.remainder.whole],
            strain: [self.strain.held, self.strain.rested],
        }
    }

    fn from_record(record: layout::Pace) -> Option<Pace> {
        let [held, rested] = record.strain;
        // A cap is at most `u32::MAX` ticks, and the count toward it stops there.
        let is_sound = held.max(rested) <= u32::MAX.into() && record.ticks <= Scale::MOST_HASTE.numerator();
        is_sound.then_some(Pace {
            ticks: record.ticks,
            scale: Scale::try_from(record.scale).ok()?,
            stopped: record.stopped,
            remainder: Remainder::try_from(<(u64, u64)>::from(record.remainder)).ok()?,
            strain: Strain { held, rested },
        })
    }
}

impl Scope {
    pub(crate) fn to_record(self) -> layout::Scope {
        let who = match (self.as_actor(), self.as_groups()) {
            (Some(actor), _) => layout::Who::Actor(actor.to_record()),
            (_, Some(groups)) => layout::Who::Groups(groups),
            _ => layout::Who::World,
        };
        let spared = self.excepted().map(ActorId::to_record);
        layout::Scope { who, spared, spared_groups: self.excepted_groups() }
    }

    pub(crate) fn from_record(record: &layout::Scope) -> Scope {
        let scope = match record.who {
            layout::Who::World => Scope::WORLD,
            layout::Who::Groups(groups) => Scope::groups(groups),
            layout::Who::Actor(actor) => Scope::actor(ActorId::from_record(actor)),
        };
        let scope = scope.except_groups(record.spared_groups);
        record.spared.map_or(scope, |spared| scope.except(ActorId::from_record(spared)))
    }
}

impl HitStop {
    pub(crate) fn to_record(self) -> layout::HitStop {
        let stacking = match self.stacking() {
            Stacking::Slowest => layout::Stacking::Slowest,
            Stacking::Replace => layout::Stacking::Replace,
            Stacking::Extend => layout::Stacking::Extend,
        };
        layout::HitStop {
            length: self.length(),
            ease_out: self.ease_out(),
            scale: self.scale().into(),
            stacking,
        }
    }

    pub(crate) fn from_record(record: &layout::HitStop) -> Option<HitStop> {
        let stacking = match record.stacking {
            layout::Stacking::Slowest => Stacking::Slowest,
            layout::Stacking::Replace => Stacking::Replace,
            layout::Stacking::Extend => Stacking::Extend,
        };
        let stop = HitStop::new(record.length).with_ease_out(record.ease_out).with_stacking(stacking);
        Some(stop.with_scale(Scale::try_from(record.scale).ok()?))
    }
}
