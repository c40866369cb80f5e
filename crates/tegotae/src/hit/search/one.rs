//! One shape against many balls, in a single pass over the caller's slice.

use super::kernel::Kernel;
use super::simd::Job;
use super::{Ball, Search, check_count};
use crate::float;
use crate::hit::{Shape, bounding_box, overlaps};

/// How many balls are held against the box at a time, in a loop that vectorises.
const BLOCK: usize = 32;

/// How many balls are passed by at once if none is near, as is usual.
const STRETCH: usize = 8 * BLOCK;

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
        let Some([low, high]) = bounding_box(shape) else { return };
        let visit = &mut |id: usize| {
            if overlaps(shape, &balls[id]) {
                out.push(id as u32);
            }
        };
        self.simd().run_widest(NearBox { low, high, balls, visit });
    }
}

/// Visits each ball whose own box touches this one. Rounding keeps order, so none is missed.
struct NearBox<'a, const N: usize, B> {
    low: [f32; N],
    high: [f32; N],
    balls: &'a [B],
    visit: &'a mut dyn FnMut(usize),
}

impl<const N: usize, B: Ball> NearBox<'_, N, B> {
    #[inline(always)]
    fn is_near(&self, ball: B) -> bool {
        let (center, radius) = ball.to_parts();
        let gap = |axis: usize| float::max(self.low[axis] - center[axis], center[axis] - self.high[axis]);
        (1..N).map(gap).fold(gap(0), float::max) <= radius
    }

    #[inline(always)]
    fn blocks(&mut self, first: usize, balls: &[B]) {
        for (nth, balls) in balls.chunks(BLOCK).enumerate() {
            self.block(first + nth * BLOCK, balls);
        }
    }

    #[inline(always)]
    fn block(&mut self, first: usize, balls: &[B]) {
        let mut found = 0_u32;
        for (nth, &ball) in balls.iter().enumerate() {
            found |= u32::from(self.is_near(ball)) << nth;
        }
        while found != 0 {
            (self.visit)(first + found.trailing_zeros() as usize);
            found &= found - 1;
        }
    }
}

impl<const N: usize, B: Ball> Job for NearBox<'_, N, B> {
    type Output = ();

    #[inline(always)]
    fn run(mut self, _: impl Kernel) {
        let (blocks, rest) = self.balls.as_chunks::<STRETCH>();
        for (nth, balls) in blocks.iter().enumerate() {
            if balls.iter().fold(0, |count, &ball| count + u32::from(self.is_near(ball))) > 0 {
                self.blocks(nth * STRETCH, balls);
            }
        }
        self.blocks(blocks.len() * STRETCH, rest);
    }
}
