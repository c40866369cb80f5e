//! One shape against many balls, in a single pass over the caller's slice.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::distance::{Distance, Points};
use super::kernel::LANES;
use super::query::{Exact, Groups, Query, STRETCH, Test};
use super::transpose::transpose;
use super::{Ball, Search, check_count, simd};
use crate::hit::{Shape, overlaps};

/// How many groups the first pass takes at a time, with a bit for each.
const WORD: usize = 64;

impl Search {
    /// Replaces the contents of `out` with the indices of the `balls` that `shape` overlaps, rising.
    ///
    /// ```
    /// use tegotae::hit::{Capsule2, Circle, Search};
    ///
    /// let laser = Capsule2::new([0.0, 0.0], [100.0, 0.0], 1.0);
    /// let bullets = [Circle::new([50.0, 9.0], 2.0), Circle::new([70.0, 2.0], 2.0)];
    /// let mut burnt = Vec::new();
    /// Search::new().against(&laser, &bullets, &mut burnt);
    /// assert_eq!(burnt, [1]);
    /// ```
    ///
    /// # Panics
    ///
    /// If there are more than [`Search::MAX_SHAPES`] balls.
    pub fn against<const N: usize, B: Ball + Shape<N>>(
        &mut self,
        shape: &impl Shape<N>,
        balls: &[B],
        out: &mut Vec<u32>,
    ) {
        check_count(balls.len());
        out.clear();
        let Some(figure) = shape.lower() else { return };
        find_in_slice(
            self.simd(),
            &Query::new(&figure),
            balls,
            &|id| overlaps(shape, &balls[id as usize]),
            out,
        );
    }
}

/// Adds to `out` the indices of the `balls` that a shape overlaps, rising.
pub(super) fn find_in_slice<B: Ball>(
    simd: simd::Simd,
    query: &Query,
    balls: &[B],
    exact: &Exact<'_>,
    out: &mut Vec<u32>,
) {
    let (groups, rest) = balls.as_chunks();
    if !groups.is_empty() {
        query.find(simd, Slice(groups), exact, out);
    }
    let rest = ((groups.len() * LANES) as u32..).zip(rest);
    out.extend(rest.filter(|&(id, &ball)| query.overlaps(ball, id, exact)).map(|(id, _)| id));
}

#[derive(Clone, Copy)]
struct Slice<'a, B>(&'a [[B; LANES]]);

impl<B: Ball> Groups for Slice<'_, B> {
    type Ball = B;

    #[inline(always)]
    fn load<S: Simd>(self, simd: S, group: usize) -> (Points<S>, f32x8<S>) {
        transpose(simd, &self.0[group])
    }

    /// Most groups are sure misses, and half of the kernel shows that. So a first pass notes the others, and only they
    /// take the whole kernel. After a stretch with more hits than groups, that pass is left out.
    #[inline(always)]
    fn scan<S: Simd, D: Distance>(self, test: &mut Test<'_, S, D>) {
        let (mut near, mut len, mut dense) = ([0; STRETCH], 0, false);
        for (first, groups) in (0..).step_by(WORD).zip(self.0.chunks(WORD)) {
            if dense {
                (first..).zip(&mut near[len..len + groups.len()]).for_each(|(id, entry)| *entry = id);
                len += groups.len();
            } else {
                // The last group ends up in the lowest bit.
                let mut bits = 0_u64;
                for group in groups {
                    bits = 2 * bits + u64::from(test.misses::<B>(transpose(test.simd, group)).any_false());
                }
                let last = first + groups.len() as u32 - 1;
                len += bits.count_ones() as usize;
                for entry in near[..len].iter_mut().rev().take(bits.count_ones() as usize) {
                    *entry = last - bits.trailing_zeros();
                    bits &= bits - 1;
                }
            }
            if len > STRETCH - WORD {
                let span = first as usize + groups.len() - near[0] as usize;
                dense = test.list_hits(self, &near[..len]) > span;
                len = 0;
            }
        }
        if len > 0 {
            test.list_hits(self, &near[..len]);
        }
    }

    fn for_each_ball(self, mut visit: impl FnMut(u32, B)) {
        (0..).zip(self.0.as_flattened()).for_each(|(id, &ball)| visit(id, ball));
    }
}
