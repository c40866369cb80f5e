//! The navigator to and from its stored layout.

use super::orders::FARTHEST_FLIGHT;
use super::packs::Pack;
use super::{Mover, MoverId, Order, Sighting, Stance, State};
use crate::nav::links::Links;
use crate::nav::sliced::{Edited, Field};
use crate::nav::{Progress, follow};
use crate::stored::layout::nav as layout;
use crate::stored::layout::time::Handle;
use crate::stored::{Reader, StoredError, Writer};
use crate::voxel::VoxelError;

impl State {
    pub(crate) fn write(&self, out: &mut Writer) {
        let for_hash = out.is_for_hash();
        let movers = self.movers.iter().enumerate().filter(|(_, mover)| mover.is_live());
        // The next plan breaks up a pack whose target has gone.
        let packs = self.packs.iter().filter(|pack| self.get(pack.target).is_some());
        out.by_actor(layout::ORDERS, movers.clone().map(|(index, mover)| (index, mover.orders())));
        out.by_actor(
            layout::SIGHTINGS,
            movers.clone().map(|(index, mover)| (index, mover.sighting.to_record())),
        );
        out.by_actor(layout::CUT_OFF, movers.clone().map(|(index, mover)| (index, mover.is_cut_off)));
        follow::stored::write(out, movers.map(|(index, mover)| (index, &mover.follower)));
        out.rows(layout::PACKS, packs.map(|pack| pack.to_record(for_hash)));
        out.value(layout::EDITS, self.edits.to_record());
        out.value(layout::TURN, self.turn);
        self.links.write(out);
    }

    /// `slots` gives the handle of each slot's mover, if it has one, and its kind.
    pub(crate) fn read(
        sections: &mut Reader,
        slots: impl ExactSizeIterator<Item = (Option<MoverId>, u32)>,
        kinds: u64,
    ) -> Result<State, StoredError> {
        let orders = sections.by_actor(layout::ORDERS, slots.len())?;
        let sightings = sections.by_actor(layout::SIGHTINGS, slots.len())?;
        let cut_off = sections.by_actor(layout::CUT_OFF, slots.len())?;
        let followers = follow::stored::read(sections, slots.len())?;
        let mut state = State::default();
        for ((((id, kind), orders), sighting), follower) in slots.zip(orders).zip(sightings).zip(followers) {
            let order = match orders.order {
                layout::Order::None => Order::None,
                layout::Order::GoTo => Order::GoTo,
                layout::Order::Chase(target) => Order::Chase(MoverId::from_record(target)),
                layout::Order::Flee(threat, blocks) => Order::Flee(MoverId::from_record(threat), blocks),
            };
            let has_goal = follower.goal().is_some();
            layout::ORDERS.check(match order {
                Order::None => !has_goal,
                Order::GoTo => id.is_some() && has_goal,
                Order::Chase(_) => id.is_some(),
                Order::Flee(_, blocks) => id.is_some() && (1..=FARTHEST_FLIGHT).contains(&blocks),
            })?;
            state.movers.push(Mover {
                id: id.unwrap_or(MoverId { index: state.movers.len() as u32, generation: 0 }),
                kind,
                order,
                progress: Progress::from_record(orders.progress),
                pack: None,
                is_cut_off: cut_off[state.movers.len()],
                sighting: Sighting::from_record(&sighting).ok_or(layout::SIGHTINGS.damaged())?,
                slot: None,
                may_be_on_detour: true,
                has_detour_turn: false,
                follower,
            });
        }
        for pack in sections.rows(layout::PACKS)? {
            let pack = Pack::from_record(pack).filter(|pack| u64::from(pack.kind) < kinds);
            state.packs.push(pack.ok_or(layout::PACKS.damaged())?);
        }
        layout::PACKS.check(state.packs.is_sorted_by(|a, b| a.key() < b.key()))?;
        state.edits = Edited::from_record(sections.value(layout::EDITS)?).ok_or(layout::EDITS.damaged())?;
        state.turn = sections.value(layout::TURN)?;
        state.links = Links::read(sections)?;
        Ok(state)
    }
}

impl MoverId {
    fn to_record(self) -> Handle {
        [self.index, self.generation]
    }

    fn from_record([index, generation]: Handle) -> MoverId {
        MoverId { index, generation }
    }
}

impl Mover {
    fn orders(&self) -> layout::Orders {
        let order = match self.order {
            Order::None => layout::Order::None,
            Order::GoTo => layout::Order::GoTo,
            Order::Chase(target) => layout::Order::Chase(target.to_record()),
            Order::Flee(threat, blocks) => layout::Order::Flee(threat.to_record(), blocks),
        };
        layout::Orders { order, progress: self.progress.to_record() }
    }
}

impl Sighting {
    fn to_record(self) -> layout::Sighting {
        let Sighting { cell, age, have_blocks_changed, stance } = self;
        let stance = match stance {
            Stance::Far => layout::Stance::Far,
            Stance::Close => layout::Stance::Close,
            Stance::Retreating => layout::Stance::Retreating,
        };
        layout::Sighting { cell, age, have_blocks_changed, stance }
    }

    fn from_record(record: &layout::Sighting) -> Option<Sighting> {
        let layout::Sighting { cell, age, have_blocks_changed, .. } = *record;
        let stance = match record.stance {
            layout::Stance::Far => Stance::Far,
            layout::Stance::Close => Stance::Close,
            layout::Stance::Retreating => Stance::Retreating,
        };
        VoxelError::check_cell(cell.map(i64::from)).ok()?;
        Some(Sighting { cell, age, have_blocks_changed, stance })
    }
}

impl Pack {
    fn to_record(&self, for_hash: bool) -> layout::Pack {
        layout::Pack {
            target: self.target.to_record(),
            kind: self.kind,
            sighting: self.sighting.to_record(),
            fields: self.fields.each_ref().map(|field| field.as_ref().map(|field| field.to_record(for_hash))),
            is_growing: self.is_growing,
        }
    }

    fn from_record(record: layout::Pack) -> Option<Pack> {
        let mut fields = [None, None, None];
        for (field, record) in fields.iter_mut().zip(record.fields) {
            if let Some(record) = record {
                *field = Some(Field::from_record(record)?);
            }
        }
        Some(Pack {
            target: MoverId::from_record(record.target),
            kind: record.kind,
            sighting: Sighting::from_record(&record.sighting)?,
            fields,
            is_growing: record.is_growing,
            members: 0..0,
        })
    }
}
