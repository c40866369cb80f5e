//! The one pass that a tick makes over every projectile.
//!
//! A block of rows goes through a few short loops while it is in the first cache. All but the look-ups have no branch,
//! so the compiler turns them into vector instructions. Those do the same arithmetic as the plain ones, so every width
//! gives the same bits.

use std::ops::Range;

use super::flight::{Flight, Outbox, What, is_leaving};
use super::homing::Quarry;
use super::sieve::{ANYWHERE, NOWHERE, Sieve, WALL};
use super::{Roster, steering};
use crate::hit::{Job, Kernel};
use crate::projectile::coordinate::{Coordinate, TO_FIXED};
use crate::projectile::rules::Rules;
use crate::projectile::store::{Page, Passed, Place};
use crate::projectile::vector::{along, dot, each, may_pass_within, relative, to_f32};
use crate::projectile::walls::{Caster, Window};
use crate::projectile::{End, Walls};
use crate::voxel::fixed;

const BLOCK: usize = 256;
/// So many rows are passed by at once if none needs a look.
const GROUP: usize = 32;

/// The bit of one that may expire, leave the bounds or cancel another.
const MORE: u32 = 1 << 8;

/// Which projectiles are cast against the walls, besides those that the sieve finds near one.
#[derive(Clone, Copy)]
pub(super) enum Look<'a> {
    Never,
    Always,
    Through(&'a Window),
    OnLeavingCell,
}

pub(super) struct Pass<'a, T: Coordinate<N>, const N: usize> {
    pub rules: &'a [Rules<T>],
    pub walls: &'a Walls<'a, N>,
    pub look: Look<'a>,
    pub sieve: &'a Sieve,
    pub roster: &'a Roster<T::Ball>,
    pub quarry: &'a Quarry<N>,
    pub passed: &'a Passed,
    pub origin: [T; N],
    pub bounds: [[T; N]; 2],
    /// The expiry of those whose last tick this is.
    pub expiring: u32,
    pub is_moving: bool,
}

/// The pass over some pages, from the `first` on.
pub(super) struct Share<'a, T: Coordinate<N>, const N: usize> {
    pass: &'a Pass<'a, T, N>,
    first: usize,
    pages: &'a mut [Page<T, N>],
    outbox: &'a mut Outbox<T, N>,
    notes: &'a mut Notes<T, N>,
}

/// What the loops over a block hand to each other. All are as wide as a place, so no loop has to pack them.
#[derive(Debug)]
pub(super) struct Notes<T, const N: usize> {
    /// Where each was before its move.
    start: [[T; BLOCK]; N],
    /// Its cell in the sieve.
    cells: [u32; BLOCK],
    /// Its entry in the window and then what that holds, and its mask there.
    entries: [u32; BLOCK],
    masks: [u32; BLOCK],
    /// What it may meet: the bits of its cell, and [`MORE`].
    bits: [u32; BLOCK],
}

impl<T: Copy + Default, const N: usize> Default for Notes<T, N> {
    fn default() -> Self {
        let zeros = [0; BLOCK];
        Notes { start: [[T::default(); BLOCK]; N], cells: zeros, entries: zeros, masks: zeros, bits: zeros }
    }
}

impl<T: Coordinate<N>, const N: usize> Job for Share<'_, T, N> {
    type Output = ();

    #[inline(always)]
    fn run(self, _: impl Kernel) {
        let Share { pass, first, pages, outbox, notes } = self;
        let caster = pass.walls.caster(pass.origin);
        for (nth, page) in (first..).zip(pages) {
            for first in (0..page.len()).step_by(BLOCK) {
                let rows = first..page.len().min(first + BLOCK);
                pass.advance(page, rows.clone(), notes);
                pass.note_walls(page, rows.clone(), notes);
                let picked = pass.pick(page, rows.clone(), notes);
                pass.fly_picked(&caster, page, Place::new(nth, first), (notes, picked), outbox);
                if page.traits.steers && pass.is_moving {
                    steering::steer(pass, page, rows);
                }
            }
        }
    }
}

impl<'a, T: Coordinate<N>, const N: usize> Pass<'a, T, N> {
    pub(super) fn over(
        &'a self,
        first: usize,
        pages: &'a mut [Page<T, N>],
        (outbox, notes): &'a mut (Outbox<T, N>, Box<Notes<T, N>>),
    ) -> Share<'a, T, N> {
        Share { pass: self, first, pages, outbox, notes }
    }

    /// Finds each one's cell in the sieve, and moves it as if nothing were in its way. A frozen one lies within the
    /// same reach of the middle of its stride, so the same cell serves.
    #[inline(always)]
    fn advance(&self, page: &mut Page<T, N>, rows: Range<usize>, notes: &mut Notes<T, N>) {
        let count = rows.len().min(BLOCK);
        let (radius, expiry) = (&page.radius[rows.start..][..count], &page.expiry[rows.start..][..count]);
        let position: [_; N] = each(|axis| &page.position[axis][rows.start..][..count]);
        let stride: [_; N] = each(|axis| &page.stride[axis][rows.start..][..count]);
        let (folding, [low, high], expiring, is_moving) =
            (self.sieve.folding(), self.bounds, self.expiring, self.is_moving);
        let origin = if N == 2 { [T::default(); N] } else { self.origin };
        for (i, (cell, bits)) in notes.cells[..count].iter_mut().zip(&mut notes.bits[..count]).enumerate() {
            let (start, motion) = (each(|axis| position[axis][i]), each(|axis| stride[axis][i]));
            let mut may_end = expiry[i] == expiring;
            for axis in 0..N {
                let end = start[axis] + motion[axis];
                may_end |= (end < low[axis]) | (end > high[axis]);
            }
            let (half, room) = (to_f32(motion).map(|part| part * 0.5), folding.margin - radius[i]);
            let is_usual = dot(half, half) <= room * room.abs();
            let middle = along(relative(start, origin), half, 1.0);
            let place = if is_usual { folding.cell(middle) } else { ANYWHERE };
            let is_ball = radius[i] >= 0.0;
            *cell = if is_ball { place } else { NOWHERE };
            *bits = if is_ball & may_end { MORE } else { 0 };
        }
        if page.traits.cancels {
            for (i, &kind) in page.kind[rows.start..][..count].iter().enumerate() {
                notes.bits[i] |=
                    u32::from((radius[i] >= 0.0) & self.rules[kind as usize].traits.cancels) * MORE;
            }
        }
        for axis in 0..N {
            let position = &mut page.position[axis][rows.start..][..count];
            for i in 0..count {
                let start = position[i];
                let end = start + stride[axis][i];
                notes.start[axis][i] = start;
                position[i] = if is_moving & (radius[i] >= 0.0) { end } else { start };
            }
        }
    }

    #[inline(always)]
    fn note_walls(&self, page: &Page<T, N>, rows: Range<usize>, notes: &mut Notes<T, N>) {
        let count = rows.len().min(BLOCK);
        let radius = &page.radius[rows.start..][..count];
        let end: [_; N] = each(|axis| &page.position[axis][rows.start..][..count]);
        let wall_if = |may_meet: bool| if may_meet { u32::from(WALL) } else { 0 };
        match self.look {
            Look::Never => {}
            Look::Through(window) if N == 2 => {
                let (frame, share) = (window.frame(), f32::from(page.traits.bounces));
                for i in 0..count {
                    let start = each(|axis| notes.start[axis][i].to_f32());
                    let [entry, mask] =
                        frame.locate(start, each(|axis| end[axis][i].to_f32()), radius[i] * share);
                    (notes.entries[i], notes.masks[i]) = (entry, if radius[i] >= 0.0 { mask } else { 0 });
                }
                let table = window.table();
                notes.entries[..count].iter_mut().for_each(|entry| *entry = table[*entry as usize].into());
                (0..count).for_each(|i| notes.bits[i] |= wall_if(notes.entries[i] & notes.masks[i] != 0));
            }
            Look::OnLeavingCell if N == 3 => {
                let in_open_cell = &page.in_open_cell[rows.start..][..count];
                let bits = |place: T| (place.into() + TO_FIXED).to_bits();
                for i in 0..count {
                    // Two places are in one cell if they differ only in their fractions. One on a low face of its cell
                    // would meet what lies beyond.
                    let mut differences = 0;
                    for axis in 0..N {
                        let to = bits(end[axis][i]);
                        differences |= (to ^ bits(notes.start[axis][i])) | (to ^ to.wrapping_sub(1));
                    }
                    let stays = in_open_cell[i] & (differences < fixed::ONE as u64);
                    notes.bits[i] |= wall_if(!stays & (radius[i] >= 0.0));
                }
            }
            _ => (0..count).for_each(|i| notes.bits[i] |= wall_if(radius[i] >= 0.0)),
        }
    }

    /// Looks the rows up in the sieve, and returns a bit for each that may meet something. Meanwhile, the next block
    /// is fetched.
    #[inline(always)]
    fn pick(&self, page: &Page<T, N>, rows: Range<usize>, notes: &mut Notes<T, N>) -> [u32; BLOCK / GROUP] {
        notes.cells[rows.len()..].fill(NOWHERE);
        notes.bits[rows.len()..].fill(0);
        let (mut picked, table) = ([0; BLOCK / GROUP], self.sieve.cells());
        let groups = notes.cells.as_chunks::<GROUP>().0.iter().zip(notes.bits.as_chunks_mut::<GROUP>().0);
        for (nth, (cells, bits)) in groups.enumerate().take(rows.len().div_ceil(GROUP)) {
            page.prefetch::<GROUP>(rows.end + nth * GROUP);
            if cells.iter().fold(0, |all, cell| all | cell) != NOWHERE {
                let found: [u32; GROUP] = each(|i| table[cells[i] as usize].into());
                (0..GROUP).for_each(|i| bits[i] |= found[i]);
            }
            for (i, &bits) in bits.iter().enumerate() {
                picked[nth] |= u32::from(bits != 0) << i;
            }
        }
        picked
    }

    /// Takes the picked rows through the walls, and lists what may happen to them. The block begins at `first`.
    #[inline(never)]
    fn fly_picked(
        &self,
        caster: &Caster<'_, T, N>,
        page: &mut Page<T, N>,
        first: Place,
        (notes, picked): (&Notes<T, N>, [u32; BLOCK / GROUP]),
        outbox: &mut Outbox<T, N>,
    ) {
        let halves =
            picked.as_chunks().0.iter().map(|&[low, high]| u64::from(high) << GROUP | u64::from(low));
        for (half, mut picked) in halves.enumerate() {
            while picked != 0 {
                let nth = (half * 2 * GROUP + picked.trailing_zeros() as usize) % BLOCK;
                picked &= picked - 1;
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
                if is_near | (bits & (MORE | u32::from(WALL)) != 0) {
                    self.fly(caster, page, flight, (is_near, bits as u8 & WALL != 0), outbox);
                }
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

    #[inline(always)]
    fn fly(
        &self,
        caster: &Caster<'_, T, N>,
        page: &mut Page<T, N>,
        mut flight: Flight<T, N>,
        (is_near_target, is_near_wall): (bool, bool),
        outbox: &mut Outbox<T, N>,
    ) {
        let row = flight.place.row();
        let rules = || &self.rules[page.kind[row] as usize];
        let wants_legs = is_near_target || (page.traits.cancels && rules().traits.cancels);
        if is_near_wall {
            let outcome =
                flight.go_among(caster, rules(), &mut page.details[row].bounces, wants_legs, outbox);
            page.in_open_cell[row] = outcome.is_in_open_cell;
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
        } else if self.is_moving && page.expiry[row] == self.expiring {
            outbox.happenings.push(flight.at_end(What::Ends(End::Expired)));
        }
    }
}
