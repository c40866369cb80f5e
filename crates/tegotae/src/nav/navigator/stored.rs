//! The navigator to and from its stored layout.

use super::{Mover, Order, Search, Sighting, State};
use crate::nav::{Goal, Progress, follow};
use crate::stored::layout::nav as layout;
use crate::stored::{Reader, StoredError, Writer};
use crate::time::ActorId;
use crate::voxel::fixed;

impl State {
    pub(crate) fn write(&self, out: &mut Writer) {
        let all = out.keeps_leftovers();
        let movers = self.movers.iter().enumerate().filter(|(_, mover)| all || mover.id.is_some());
        let sightings = self.sightings.iter().filter(|sighting| all || self.has(sighting.key.0));
        let sighting =
            |&Sighting { key, feet }| layout::Sighting { target: key.0.to_record(), kind: key.1, feet };
        let search = |Search { mover, from, nodes, ticks }| layout::Search {
            mover: mover.to_record(),
            from,
            nodes,
            ticks,
        };
        out.by_actor(layout::ORDERS, movers.clone().map(|(index, mover)| (index, mover.orders())));
        follow::stored::write(out, movers.map(|(index, mover)| (index, &mover.follower)));
        out.rows(layout::SIGHTINGS, sightings.map(sighting));
        out.value(layout::SEARCH, self.search.map(search));
        out.value(layout::NEXT_SEEKER, self.next_seeker);
    }

    /// `slots` gives the handle and the kind of each slot's mover.
    pub(crate) fn read(
        sections: &mut Reader,
        slots: impl ExactSizeIterator<Item = (Option<ActorId>, u32)>,
        kinds: u64,
    ) -> Result<State, StoredError> {
        let orders = sections.by_actor(layout::ORDERS, slots.len())?;
        let followers = follow::stored::read(sections, slots.len())?;
        let mut state = State::default();
        for (((id, kind), orders), follower) in slots.zip(orders).zip(followers) {
            let order = Order::from_record(orders.order);
            state.movers.push(Mover {
                id,
                kind,
                order,
                follower,
                progress: Progress::from_record(orders.progress),
            });
        }
        for layout::Sighting { target, kind, feet } in sections.rows(layout::SIGHTINGS)? {
            layout::SIGHTINGS.check(u64::from(kind) < kinds && fixed::in_range(feet))?;
            state.sightings.push(Sighting { key: (ActorId::from_record(target), kind), feet });
        }
        if let Some(layout::Search { mover, from, nodes, ticks }) = sections.value(layout::SEARCH)? {
            let mover = ActorId::from_record(mover);
            layout::SEARCH.check(state.has(mover) && fixed::in_range(from) && nodes < 1 << 21)?;
            state.search = Some(Search { mover, from, nodes, ticks });
        }
        state.next_seeker = sections.value(layout::NEXT_SEEKER)?;
        Ok(state)
    }
}

impl Mover {
    fn orders(&self) -> layout::Orders {
        let order = match &self.order {
            Order::None => layout::Order::None,
            Order::Seek(goal) => layout::Order::Seek(goal.to_record()),
            Order::Travel(goal) => layout::Order::Travel(goal.to_record()),
            Order::Chase(target) => layout::Order::Chase(target.to_record()),
        };
        layout::Orders { order, progress: self.progress.to_record() }
    }
}

impl Order {
    fn from_record(record: layout::Order) -> Order {
        match record {
            layout::Order::None => Order::None,
            layout::Order::Seek(goal) => Order::Seek(Goal::from_record(goal)),
            layout::Order::Travel(goal) => Order::Travel(Goal::from_record(goal)),
            layout::Order::Chase(target) => Order::Chase(ActorId::from_record(target)),
        }
    }
}
