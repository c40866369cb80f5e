//! One shape against a few slots: the vector kernel and its scalar twin.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::Ball;
use super::columns::Columns;

pub(super) const LANES: usize = 8;

pub(crate) trait Kernel: Copy {
    /// Readies the kernel for pairs whose radii add up to at most `reach`.
    fn with_reach(self, reach: f32) -> Self;

    /// A bit for each of `count` slots from `start` on, at most [`LANES`], that `ball` may overlap.
    /// No overlap is ever missed.
    fn hits<B: Ball>(&mut self, ball: B, columns: &Columns<'_, B>, start: usize, count: usize) -> u8;

    /// Whether any hit since the last call may have been false.
    fn take_doubt(&mut self) -> bool;

    /// Runs `work` with the kernel's instructions, but outside the loop that calls this.
    fn out_of_line(self, work: impl FnOnce());
}

#[derive(Clone, Copy)]
pub(super) struct Scalar;

impl Kernel for Scalar {
    fn with_reach(self, _: f32) -> Self {
        self
    }

    #[inline(always)]
    fn hits<B: Ball>(&mut self, ball: B, columns: &Columns<'_, B>, start: usize, count: usize) -> u8 {
        (0..count).map(|lane| u8::from(ball.overlaps_exactly(columns.ball(start + lane))) << lane).sum()
    }

    fn take_doubt(&mut self) -> bool {
        false
    }

    #[inline(never)]
    fn out_of_line(self, work: impl FnOnce()) {
        work();
    }
}

/// Works out `gap` = distance² − (sum of radii)² − `slack` in `f32`.
///
/// Where distance² is at most twice reach², rounding moves the gap by under 24 × 2⁻²⁴ reach², and
/// farther out it can't change the sign. `slack` is 32 × 2⁻²⁴ reach². So a gap above 0 is a sure
/// miss, and one below −2 × `slack` a sure hit. That holds with or without fused multiplication,
/// which may therefore differ between processors.
#[derive(Clone, Copy)]
pub(super) struct Vector<S: Simd> {
    simd: S,
    slack: f32,
    /// The least size of any gap seen. Keeping it costs less than a branch on each.
    closest: f32x8<S>,
}

impl<S: Simd> Vector<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        Self { simd, slack: f32::INFINITY, closest: f32x8::splat(simd, f32::INFINITY) }
    }
}

impl<S: Simd> Kernel for Vector<S> {
    /// The slack covers squares that underflow. It is infinite before a sum of radii can overflow,
    /// and then every lane is a doubtful hit.
    #[inline(always)]
    fn with_reach(self, reach: f32) -> Self {
        Self { slack: (4.0 * reach * reach + 1e-30) * (4.0 * f32::EPSILON), ..self }
    }

    #[inline(always)]
    fn hits<B: Ball>(&mut self, ball: B, columns: &Columns<'_, B>, start: usize, count: usize) -> u8 {
        let simd = self.simd;
        let slots = start..start + LANES;
        let (center, radius) = ball.to_parts();

        let radii = f32x8::from_slice(simd, &columns.radius[slots.clone()]) + radius;
        let mut gap = (-radii).mul_add(radii, -self.slack);
        for (column, x) in columns.center[..B::AXES].iter().zip(center) {
            let apart = f32x8::splat(simd, x) - f32x8::from_slice(simd, &column[slots.clone()]);
            gap = apart.mul_add(apart, gap);
        }
        self.closest = self.closest.min(gap.abs());
        (!gap.simd_gt(0.0).to_bitmask() as u32 & ((1 << count) - 1)) as u8
    }

    #[inline(always)]
    fn take_doubt(&mut self) -> bool {
        let closest = std::mem::replace(&mut self.closest, f32x8::splat(self.simd, f32::INFINITY));
        closest.simd_gt(2.0 * self.slack).any_false()
    }

    #[inline(always)]
    fn out_of_line(self, work: impl FnOnce()) {
        #[cold]
        #[inline(never)]
        fn call(simd: impl Simd, work: impl FnOnce()) {
            simd.vectorize(work);
        }
        call(self.simd, work);
    }
}
