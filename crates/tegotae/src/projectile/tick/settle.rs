//! Turning all that would happen into events, until each projectile is spent.

use super::Referee;
use super::flight::{Happening, MOST_LEGS, What};
use crate::projectile::coordinate::Coordinate;
use crate::projectile::kind::Form;
use crate::projectile::store::{ENDLESS, Pass};
use crate::projectile::{End, Event, EventKind, Projectiles};
use crate::time::ActorId;

impl<T: Coordinate<N>, const N: usize> Projectiles<T, N> {
    pub(super) fn settle(&mut self, referee: &mut Referee<T, N>) {
        let first = self.events.len();
        let mut contacts = std::mem::take(&mut self.scratch.meetings.contacts);
        let mut clashes = std::mem::take(&mut self.scratch.meetings.clashes);
        let others = std::mem::take(&mut self.scratch.outbox.happenings);
        if clashes.is_empty() {
            self.settle_one_by_one(&contacts, &others, referee);
        } else {
            contacts.extend_from_slice(&others);
            self.settle_by_time(&contacts, &mut clashes, referee);
            self.sort_events(first);
        }
        (self.scratch.meetings.contacts, self.scratch.meetings.clashes) = (contacts, clashes);
        self.scratch.outbox.happenings = others;

        self.state.passed.add(&mut self.scratch.passes);
        let ends = self.events[first..].iter().filter(|event| matches!(event.kind, EventKind::Ended { .. }));
        ends.for_each(|event| self.state.forget(event.projectile.number()));
    }

    /// With no clash, what happens to one projectile has no effect on another. So the two lists are merged.
    fn settle_one_by_one<'a>(
        &mut self,
        mut contacts: &'a [Happening<T, N>],
        mut others: &'a [Happening<T, N>],
        referee: &mut Referee<T, N>,
    ) {
        /// The rows of so many of a list are fetched at a time.
        const BATCH: usize = 32;
        loop {
            let list = match (contacts.first(), others.first()) {
                (None, None) => return,
                (Some(contact), Some(other)) if (other.place, other.time) < (contact.place, contact.time) => {
                    &mut others
                }
                (None, Some(_)) => &mut others,
                (Some(_), _) => &mut contacts,
            };
            if list.len().is_multiple_of(BATCH) {
                self.state.pages.fetch(list[..BATCH].iter().map(|happening| happening.place));
            }
            self.let_happen(&list[0], referee);
            *list = &list[1..];
        }
    }

    /// A shot that is cancelled hits nothing later, and one that has hit cancels nothing later. Clashes at one moment
    /// all count, so that neither team gains by the order.
    fn settle_by_time(
        &mut self,
        others: &[Happening<T, N>],
        clashes: &mut [Happening<T, N>],
        referee: &mut Referee<T, N>,
    ) {
        let mut order = std::mem::take(&mut self.scratch.order);
        order.clear();
        order.extend(others.iter().zip(0..).map(|(other, nth)| (other.time.to_bits(), nth)));
        order.sort_unstable();
        let mut others = order.iter().map(|&(_, nth)| &others[nth as usize]).peekable();

        let rival =
            |clash: &Happening<T, N>| if let What::Clashes(rival) = clash.what { rival } else { clash.place };
        clashes.sort_unstable_by_key(|clash| (clash.time.to_bits(), clash.place, rival(clash)));
        for at_once in clashes.chunk_by_mut(|a, b| a.time == b.time) {
            while let Some(other) = others.next_if(|other| other.time <= at_once[0].time) {
                self.let_happen(other, referee);
            }
            for clash in at_once.iter_mut().filter(|clash| self.state.pages.is_live(rival(clash))) {
                clash.what = What::Ends(End::Cancelled { by: self.state.pages.number(rival(clash)) });
            }
            at_once.iter().for_each(|clash| self.let_happen(clash, referee));
        }
        others.for_each(|other| self.let_happen(other, referee));
        self.scratch.order = order;
    }

    /// Puts the events from the `first` on in the order of numbers, and keeps each projectile's in theirs.
    fn sort_events(&mut self, first: usize) {
        let (order, end) = (&mut self.scratch.order, self.events.len());
        order.clear();
        order.extend((first..end).map(|nth| (0, nth as u32)));
        order.sort_unstable_by_key(|&(_, nth)| (self.events[nth as usize].projectile.number(), nth));
        order.iter().for_each(|&(_, nth)| self.events.push(self.events[nth as usize]));
        self.events.drain(first..end);
    }

    #[inline]
    fn let_happen(&mut self, happening: &Happening<T, N>, referee: &mut Referee<T, N>) {
        let &Happening { place, what, position, stride, point, normal, .. } = happening;
        if !self.state.pages.is_live(place) {
            return;
        }
        let mut row = self.state.pages.get(place);
        (row.position, row.stride) = (position, stride);
        let mut event = Event {
            kind: EventKind::Bounced { cell: None },
            projectile: self.view(row),
            point,
            normal,
            relative_point: [0.0; N],
            tick: self.state.ticks,
            turn: self.scratch.steps * u32::from(MOST_LEGS),
        };
        let cause = match what {
            // Its rival had ended.
            What::Clashes(_) => return,
            What::Ends(cause) => cause,
            What::Bounces { cell, nth } => {
                let turn = event.turn + u32::from(nth);
                return self.events.push(Event { kind: EventKind::Bounced { cell }, turn, ..event });
            }
            What::IsBlocked { cell } => {
                return self.events.push(Event { kind: EventKind::Blocked { cell }, ..event });
            }
            What::Touches { target, point, is_hit, .. } => {
                event.kind = if is_hit { EventKind::Hit { target } } else { EventKind::Grazed { target } };
                event.relative_point = point;
                let is_let_through = is_hit && !referee(&event);
                self.events.extend((!is_let_through).then_some(event));
                let kind = &self.rules[row.kind as usize].kind;
                let counts = is_hit
                    && !is_let_through
                    && row.details.pierce != ENDLESS
                    && !matches!(kind.form, Form::Beam(_));
                if !counts || row.details.pierce > 0 {
                    self.state.pages.all[place.page()].details[place.row()].pierce -= u16::from(counts);
                    let (number, target) = (row.details.number, ActorId::from_bits(target));
                    return self.scratch.passes.push(Pass { number, target, is_hit, wait: kind.rehit });
                }
                End::Hit { target }
            }
        };
        self.events.push(Event { kind: EventKind::Ended { cause }, ..event });
        self.state.pages.remove(place);
    }
}
