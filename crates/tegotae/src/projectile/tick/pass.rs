//! The one pass that a tick makes over every projectile.
//!
//! A block of rows goes through a few short loops while it is in the first cache. All but the look-ups have no branch,
//! so the compiler turns them into vector instructions. Those do the same arithmetic as the plain ones, so every width
//! gives the same bits.

use std::ops::Range;

use super::flight::Outbox;
use super::quarry::Quarry;
use super::sieve::{ANYWHERE, NOWHERE, Sieve, WALL};
use super::steering::{self, Settings};
use super::{Roster, homing, open_air};
use crate::hit::{Job, Kernel};
use crate::projectile::Walls;
use crate::projectile::coordinate::{Coordinate, TO_FIXED};
use crate::projectile::rules::Rules;
use crate::projectile::store::{Page, Passed, Place};
use crate::projectile::vector::{along, dot, each, relative, to_f32};
use crate::projectile::walls::{Edited, Window};
use crate::voxel::view::View;
use crate::voxel::{World, fixed};

pub(super) const BLOCK: usize = 256;
/// So many rows are passed by at once if none needs a look.
const GROUP: usize = 32;

/// The bit of one that may leave the bounds or cancel another, and that of one whose last tick this is.
pub(super) const MORE: u32 = 1 << 8;
pub(super) const EXPIRES: u32 = 1 << 9;

/// Which projectiles are cast against the walls, besides those that the sieve finds near one.
#[derive(Clone, Copy)]
pub(super) enum Look<'a> {
    Never,
    Always,
    Through(&'a Window),
    /// Those that leave a cell that was open, or may be where blocks have been edited since.
    OnLeavingCell(&'a World, Option<&'a Edited>),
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
    pub start: [[T; BLOCK]; N],
    /// Its cell in the sieve.
    pub cells: [u32; BLOCK],
    /// What that cell holds.
    marks: [u32; BLOCK],
    /// Its entry in the window and then what that holds, and its mask there.
    entries: [u32; BLOCK],
    masks: [u32; BLOCK],
    /// What it may meet: the bits of its cell, [`MORE`] and [`EXPIRES`].
    pub bits: [u32; BLOCK],
    settings: Settings<T>,
}

impl<T: Copy + Default, const N: usize> Default for Notes<T, N> {
    fn default() -> Self {
        let zeros = [0; BLOCK];
        Notes {
            start: [[T::default(); BLOCK]; N],
            cells: zeros,
            marks: zeros,
            entries: zeros,
            masks: zeros,
            bits: zeros,
            settings: Settings::default(),
        }
    }
}

impl<T: Coordinate<N>, const N: usize> Job for Share<'_, T, N> {
    type Output = ();

    #[inline(always)]
    fn run(self, _: impl Kernel) {
        let Share { pass, first, pages, outbox, notes } = self;
        let caster = pass.walls.caster(pass.origin).with_glances(!matches!(pass.look, Look::Through(_)));
        for (nth, page) in (first..).zip(pages) {
            let bends = pass.is_moving && (page.traits.steers || page.traits.bounces);
            if bends {
                page.fill_bends();
            } else if pass.is_moving {
                page.bends.clear();
            }
            for first in (0..page.len()).step_by(BLOCK) {
                let rows = first..page.len().min(first + BLOCK);
                // Told that a block is whole, the compiler leaves out the scalar ends of its loops.
                if rows.len() == BLOCK {
                    pass.advance(page, first, BLOCK, notes);
                    pass.note_walls(page, first, BLOCK, notes);
                } else {
                    pass.advance(page, first, rows.len(), notes);
                    pass.note_walls(page, first, rows.len(), notes);
                }
                if let Look::OnLeavingCell(world, _) = pass.look
                    && N == 3
                    && !page.traits.bounces
                {
                    open_air::let_through(&View::new(world), page, first, rows.len(), notes);
                }
                let picked = pass.pick(page, rows.clone(), notes);
                pass.fly_picked(&caster, page, Place::new(nth, first), (notes, picked), outbox);
                if bends {
                    if page.traits.homes {
                        homing::turn_toward_targets(pass, page, rows.clone());
                    }
                    if page.traits.steers {
                        steering::steer(pass.rules, page, rows.clone(), &mut notes.settings);
                    }
                    Pass::note_bends(page, rows, notes);
                }
            }
            if pass.is_moving {
                page.count_tick(pass.expiring);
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
    fn advance(&self, page: &mut Page<T, N>, first: usize, count: usize, notes: &mut Notes<T, N>) {
        let count = count.min(BLOCK);
        let radius = &page.radius[first..][..count];
        let position: [_; N] = each(|axis| &page.position[axis][first..][..count]);
        let stride: [_; N] = each(|axis| &page.stride[axis][first..][..count]);
        let (folding, [low, high], is_moving) = (self.sieve.folding(), self.bounds, self.is_moving);
        let origin = if N == 2 { [T::default(); N] } else { self.origin };
        for (i, (cell, bits)) in notes.cells[..count].iter_mut().zip(&mut notes.bits[..count]).enumerate() {
            let (start, motion) = (each(|axis| position[axis][i]), each(|axis| stride[axis][i]));
            let mut may_end = false;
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
        if page.calm_ticks == 0 && is_moving {
            for (i, &expiry) in page.expiry[first..][..count].iter().enumerate() {
                notes.bits[i] |= u32::from((radius[i] >= 0.0) & (expiry == self.expiring)) * EXPIRES;
            }
        }
        if page.traits.cancels {
            for (i, &kind) in page.kind[first..][..count].iter().enumerate() {
                notes.bits[i] |=
                    u32::from((radius[i] >= 0.0) & self.rules[kind as usize].traits.cancels) * MORE;
            }
        }
        for (axis, stride) in stride.into_iter().enumerate() {
            let position = &mut page.position[axis][first..][..count];
            for i in 0..count {
                let start = position[i];
                let end = start + stride[i];
                notes.start[axis][i] = start;
                position[i] = if is_moving & (radius[i] >= 0.0) { end } else { start };
            }
        }
    }

    #[inline(always)]
    fn note_walls(&self, page: &Page<T, N>, first: usize, count: usize, notes: &mut Notes<T, N>) {
        let count = count.min(BLOCK);
        let radius = &page.radius[first..][..count];
        let end: [_; N] = each(|axis| &page.position[axis][first..][..count]);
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
                notes.entries[count..].fill(0);
                let table = window.table();
                for entries in &mut notes.entries.as_chunks_mut::<8>().0[..count.div_ceil(8)] {
                    entries.iter_mut().for_each(|entry| *entry = table[*entry as usize].into());
                }
                (0..count).for_each(|i| notes.bits[i] |= wall_if(notes.entries[i] & notes.masks[i] != 0));
            }
            Look::OnLeavingCell(_, edited) if N == 3 => {
                let in_open_cell = &page.in_open_cell[first..][..count];
                let bits = |place: T| (place.into() + TO_FIXED).to_bits();
                for i in 0..count {
                    // Two places are in one cell if they differ only in their fractions. One on a low face of its cell
                    // would meet what lies beyond.
                    let mut differences = 0;
                    for (start, end) in notes.start.iter().zip(end) {
                        let to = bits(end[i]);
                        differences |= (to ^ bits(start[i])) | (to ^ to.wrapping_sub(1));
                    }
                    let stays = in_open_cell[i] & (differences < fixed::ONE as u64);
                    notes.bits[i] |= wall_if(!stays & (radius[i] >= 0.0));
                }
                if let Some(edited) = edited {
                    // Only the low bits of a cell count, and those are right for a negative one too.
                    let cell = |place: T| (bits(place) / fixed::ONE as u64) as i32;
                    for i in 0..count {
                        let is_edited = edited.may_have(cell(end[0][i]), cell(end[N - 1][i]));
                        notes.bits[i] |= wall_if(is_edited & (radius[i] >= 0.0));
                    }
                }
            }
            _ => (0..count).for_each(|i| notes.bits[i] |= wall_if(radius[i] >= 0.0)),
        }
    }

    /// Looks the rows up in the sieve, and returns a bit for each that may meet something. Meanwhile, the next block
    /// is fetched.
    #[inline(always)]
    fn pick(&self, page: &Page<T, N>, rows: Range<usize>, notes: &mut Notes<T, N>) -> [u64; BLOCK / 64] {
        /// Times this, the lowest bits of a word's eight bytes lie side by side in its highest byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let count = rows.len().next_multiple_of(GROUP).min(BLOCK);
        notes.cells[rows.len()..count].fill(NOWHERE);
        notes.bits[rows.len()..count].fill(0);
        let table = self.sieve.cells();
        let groups =
            notes.cells[..count].as_chunks::<GROUP>().0.iter().zip(notes.marks.as_chunks_mut::<GROUP>().0);
        for (nth, (cells, marks)) in groups.enumerate() {
            page.prefetch::<GROUP>(rows.end + nth * GROUP);
            if cells.iter().fold(0, |all, cell| all | cell) == NOWHERE {
                *marks = [0; GROUP];
            } else {
                for (mark, &cell) in marks.iter_mut().zip(cells) {
                    *mark = table[cell as usize].into();
                }
            }
        }
        let mut is_picked = [0_u8; BLOCK];
        for ((is_picked, bits), marks) in is_picked.iter_mut().zip(&mut notes.bits[..count]).zip(&notes.marks)
        {
            *bits |= marks;
            *is_picked = u8::from(*bits != 0);
        }
        let eights = is_picked.as_chunks::<8>().0;
        let byte = |nth: usize| u64::from_le_bytes(eights[nth]).wrapping_mul(GATHER) >> 56;
        each(|word| (0..8).fold(0, |all, nth| all | byte(8 * word + nth) << (8 * nth)))
    }

    /// Notes, for drawing, how the way that each has just gone differs from its next stride.
    #[inline(always)]
    fn note_bends(page: &mut Page<T, N>, rows: Range<usize>, notes: &Notes<T, N>) {
        let count = rows.len().min(BLOCK);
        let position: [_; N] = each(|axis| &page.position[axis][rows.start..][..count]);
        let stride: [_; N] = each(|axis| &page.stride[axis][rows.start..][..count]);
        for (i, bend) in page.bends[rows.start..][..count].iter_mut().enumerate() {
            *bend = each(|axis| (position[axis][i] - notes.start[axis][i] - stride[axis][i]).to_f32());
        }
    }
}
