//! The few projectiles of a block that the [pass](super::pass) has picked out, one by one.

use super::flight::{Flight, Outbox, What, is_leaving};
use super::pass::{BLOCK, EXPIRES, MORE, Notes, Pass};
use super::sieve::WALL;
use crate::projectile::End;
use crate::projectile::coordinate::Coordinate;
use crate::projectile::store::{Page, Place};
use crate::projectile::vector::{each, may_pass_within, relative, to_f32};
use crate::projectile::walls::Caster;

impl<T: Coordinate<N>, const N: usize> Pass<'_, T, N> {
    /// Takes the picked rows through the walls, and lists what may happen to them. The block begins at `first`.
    #[inline(never)]
    pub(super) fn fly_picked(
        &self,
        caster: &Caster<'_, T, N>,
        page: &mut Page<T, N>,
        first: Place,
        (notes, picked): (&Notes<T, N>, [u64; BLOCK / 64]),
        outbox: &mut Outbox<T, N>,
    ) {
        // They are listed first, so that their waits for memory overlap.
        let (mut list, mut count) = ([0_u8; BLOCK], 0);
        for (word, mut picked) in picked.into_iter().enumerate() {
            while picked != 0 {
                let nth = (word * 64 + picked.trailing_zeros() as usize) % BLOCK;
                picked &= picked - 1;
                self.sieve.prefetch_only_target(notes.cells[nth]);
                list[count % BLOCK] = nth as u8;
                count += 1;
            }
        }
        for nth in list[..count].iter().map(|&nth| usize::from(nth)) {
            let (row, bits) = (first.row() + nth, notes.bits[nth]);
            let flight = Flight {
                place: Place::new(first.page(), row),
                position: each(|axis| notes.start[axis][nth]),
                stride: page.stride(row),
                radius: page.radius[row],
                team: page.team[row],
                is_moving: self.is_moving,
            };
            let is_near =
                self.sieve.has_foes(bits as u8, flight.team) && self.may_reach(&flight, notes.cells[nth]);
            if is_near | (bits & (MORE | EXPIRES | u32::from(WALL)) != 0) {
                self.fly(caster, page, flight, (is_near, bits), outbox);
            }
        }
    }

    /// Most that share a cell with a target still miss it by far.
    #[inline(always)]
    fn may_reach(&self, flight: &Flight<T, N>, cell: u32) -> bool {
        self.sieve.only_target(cell).is_none_or(|target| {
            let (middle, radius) = T::parts_of(self.roster.balls[target]);
            let motion = if self.is_moving { to_f32(flight.stride) } else { [0.0; N] };
            may_pass_within(relative(flight.position, self.origin), motion, middle, flight.radius + radius)
        })
    }

    /// The column of kinds is in no cache, so it is read only where the page has a kind for which that matters.
    #[inline(always)]
    fn fly(
        &self,
        caster: &Caster<'_, T, N>,
        page: &mut Page<T, N>,
        mut flight: Flight<T, N>,
        (is_near_target, bits): (bool, u32),
        outbox: &mut Outbox<T, N>,
    ) {
        let row = flight.place.row();
        let rules = || &self.rules[page.kind[row] as usize];
        let wants_legs = is_near_target || (page.traits.cancels && rules().traits.cancels);
        if bits as u8 & WALL != 0 {
            let bouncer = page.traits.bounces.then(rules).filter(|rules| rules.traits.bounces);
            let bouncing = bouncer.map(|rules| (rules, &mut page.details[row].bounces));
            let outcome = flight.go_among(caster, bouncing, wants_legs, outbox);
            if N == 3 {
                page.in_open_cell[row] = outcome.is_in_open_cell;
            }
            if let Some(end) = outcome.end {
                return outbox.happenings.push(end);
            }
            page.set_position(row, flight.position);
            page.set_stride(row, flight.stride);
        } else {
            flight.go_straight(wants_legs, outbox);
        }
        if self.is_moving && is_leaving(flight.position, flight.stride, &self.bounds) {
            outbox.happenings.push(flight.out_of(&self.bounds));
        } else if bits & EXPIRES != 0 {
            outbox.happenings.push(flight.at_end(What::Ends(End::Expired)));
        }
    }
}
