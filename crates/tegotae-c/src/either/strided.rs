//! Balls in an array of the caller's own structs.

#![allow(unsafe_code, reason = "a check of each index would double the time")]

use std::ops::Range;

use super::prelude::*;
use crate::hit::searching::TgLayout;

/// So many are tested before any branch, and give a bit each.
const GROUP: usize = 32;

/// The array, with a layout that is known to lie within its items.
pub(super) struct Balls<'a> {
    items: Strided<'a>,
    center_at: usize,
    /// Where the first radius is, and how far apart they are. If all have the same, that is 0.
    radii: (*const f32, usize),
}

impl<'a> Balls<'a> {
    pub(super) fn new(items: Strided<'a>, layout: &'a TgLayout) -> Outcome<Self> {
        let fits = |offset: usize, floats: usize| offset.saturating_add(4 * floats) <= items.stride;
        let (center_at, radius_at) =
            (layout.center_offset as usize, usize::try_from(layout.radius_offset).ok());
        if !fits(center_at, N) || !radius_at.map_or(layout.radius_offset == -1, |offset| fits(offset, 1)) {
            return Err(bad_value(format!("the layout reaches outside an item of {} bytes", items.stride)));
        }
        let radii = match radius_at {
            Some(offset) => (items.bytes.as_ptr().wrapping_add(offset).cast(), items.stride),
            None => (&raw const layout.radius, 0),
        };
        Ok(Balls { items, center_at, radii })
    }

    fn len(&self) -> usize {
        self.items.bytes.len() / self.items.stride
    }

    #[inline(always)]
    fn center(&self, index: usize) -> *const u8 {
        self.items.bytes.as_ptr().wrapping_add(index * self.items.stride + self.center_at)
    }

    /// The centre and the radius of the item at an index below `len`.
    #[inline(always)]
    unsafe fn at(&self, index: usize) -> ([f32; N], f32) {
        // SAFETY: the item is in the array, `new` has checked the layout, and a shared radius lives as long as `self`.
        unsafe {
            let center = self.center(index);
            (
                center.cast::<[f32; N]>().read_unaligned(),
                self.radii.0.byte_add(index * self.radii.1).read_unaligned(),
            )
        }
    }

    pub(super) fn copy_all(&self, balls: &mut Vec<Ball>) {
        balls.clear();
        // SAFETY: each index is below `len`.
        balls.extend(
            (0..self.len())
                .map(|index| unsafe { self.at(index) })
                .map(|(center, radius)| Ball::new(center, radius)),
        );
    }

    /// A bit for each item whose box reaches a box. Rounding keeps order, so that misses none.
    ///
    /// # Safety
    /// The indices are below `len`, and at most [`GROUP`].
    unsafe fn near_one_by_one(&self, indices: Range<usize>, [min, max]: [[f32; N]; 2]) -> u32 {
        indices.rev().fold(0, |bits, index| {
            // SAFETY: the caller vouches for the index.
            let (center, radius) = unsafe { self.at(index) };
            let reaches =
                |axis: usize| (min[axis] - center[axis] <= radius) & (center[axis] - max[axis] <= radius);
            bits << 1 | u32::from((0..N).fold(true, |all, axis| all & reaches(axis)))
        })
    }

    /// The same for a whole group, four at a time. It is twice as fast, mostly because one load takes both X and Y.
    #[cfg(target_arch = "x86_64")]
    #[inline]
    unsafe fn near_in_group(&self, first: usize, [min, max]: [[f32; N]; 2]) -> u32 {
        use std::arch::x86_64::*;
        // SAFETY: every x86-64 has these instructions, and the caller vouches for the indices.
        (0..GROUP).step_by(4).fold(0, |bits, lane| unsafe {
            let at = |nth: usize| self.at(first + lane + nth);
            let xy = |nth: usize| self.center(first + lane + nth).cast::<f64>().read_unaligned();
            let (low, high) =
                (_mm_castpd_ps(_mm_setr_pd(xy(0), xy(1))), _mm_castpd_ps(_mm_setr_pd(xy(2), xy(3))));
            let gap = |centers, axis: usize| {
                _mm_max_ps(
                    _mm_sub_ps(_mm_set1_ps(min[axis]), centers),
                    _mm_sub_ps(centers, _mm_set1_ps(max[axis])),
                )
            };
            let mut widest = _mm_max_ps(
                gap(_mm_shuffle_ps::<0x88>(low, high), 0),
                gap(_mm_shuffle_ps::<0xDD>(low, high), 1),
            );
            if N == 3 {
                let z = |nth| at(nth).0[N - 1];
                widest = _mm_max_ps(widest, gap(_mm_setr_ps(z(0), z(1), z(2), z(3)), N - 1));
            }
            let radii = _mm_setr_ps(at(0).1, at(1).1, at(2).1, at(3).1);
            bits | (_mm_movemask_ps(_mm_cmple_ps(widest, radii)) as u32) << lane
        })
    }

    #[cfg(not(target_arch = "x86_64"))]
    unsafe fn near_in_group(&self, first: usize, corners: [[f32; N]; 2]) -> u32 {
        // SAFETY: the caller vouches for the indices.
        unsafe { self.near_one_by_one(first..first + GROUP, corners) }
    }

    /// Copies those whose boxes reach a box, with their indices.
    pub(super) fn copy_near(
        &self,
        corners: Option<[[f32; N]; 2]>,
        balls: &mut Vec<Ball>,
        indices: &mut Vec<u32>,
    ) {
        balls.clear();
        indices.clear();
        let (Some(corners), len) = (corners, self.len()) else { return };
        for first in (0..len).step_by(GROUP) {
            // SAFETY: both ranges end at `len` or before, and a bit is set only for an index in them.
            unsafe {
                let is_whole = first + GROUP <= len;
                let mut bits = if is_whole {
                    self.near_in_group(first, corners)
                } else {
                    self.near_one_by_one(first..len, corners)
                };
                while bits != 0 {
                    let index = first + bits.trailing_zeros() as usize;
                    let (center, radius) = self.at(index);
                    balls.push(Ball::new(center, radius));
                    indices.push(index as u32);
                    bits &= bits - 1;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_at_a_time_finds_what_one_by_one_does() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut found = 0;
        for round in 0..200 {
            // Whole numbers make exact contact common.
            let bytes: Vec<u8> =
                (0..GROUP * 5).flat_map(|_| f32::from(random.i8(-4..9)).to_ne_bytes()).collect();
            let layout = TgLayout { center_offset: 8, radius_offset: [0, -1][round % 2], radius: 2.0 };
            let balls = Balls::new(Strided { bytes: &bytes, stride: 20 }, &layout).unwrap();
            let corners = [[1.0; N], [3.0; N]];
            // SAFETY: there is just one group.
            let (fast, plain) =
                unsafe { (balls.near_in_group(0, corners), balls.near_one_by_one(0..GROUP, corners)) };
            assert_eq!(fast, plain);
            found += plain.count_ones();
        }
        assert!((500..5000).contains(&found), "{found}");
    }
}
