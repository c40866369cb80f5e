//! One shape against a run of slots: the vector kernel and its scalar twin.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, mask32x8, u32x8};

use super::Ball;
use super::batch::Batch;
use super::columns::Columns;

pub(super) const LANES: usize = 8;

/// The squared distance and the squared sum of radii are each off by at most 5 roundings of 2⁻²⁴.
/// A difference above this share of their sum, 16 roundings, has the right sign.
const DOUBT: f32 = 8.0 * f32::EPSILON;
/// Added to that sum to cover squares that underflow.
const UNDERFLOW: f32 = 1e-30;

/// A shape that is tested against many, and its index.
#[derive(Clone, Copy)]
pub(super) struct Probe<B> {
    pub(super) ball: B,
    pub(super) id: u32,
}

pub(super) trait Kernel: Copy {
    /// Pushes a pair for each shape in `run` that `probe` overlaps, in the order of the slots. A run
    /// that passes the last slot goes on at slot 0.
    fn scan<B: Ball>(self, probe: Probe<B>, columns: &Columns<'_, B>, run: Range<usize>, out: &mut Batch);
}

#[derive(Clone, Copy)]
pub(super) struct Scalar;

impl Kernel for Scalar {
    #[inline(always)]
    fn scan<B: Ball>(self, probe: Probe<B>, columns: &Columns<'_, B>, run: Range<usize>, out: &mut Batch) {
        for slot in run {
            let slot = if slot < columns.len() { slot } else { slot - columns.len() };
            let hit = probe.ball.overlaps_exactly(columns.ball(slot));
            out.push(probe.id, [columns.ids[slot]], usize::from(hit));
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Vector<S>(pub(super) S);

impl<S: Simd> Kernel for Vector<S> {
    #[inline(always)]
    fn scan<B: Ball>(self, probe: Probe<B>, columns: &Columns<'_, B>, run: Range<usize>, out: &mut Batch) {
        let Range { mut start, mut end } = run;
        // Most runs fit in one vector. An empty one is tested too: that costs less than a branch
        // that can't be predicted.
        if end - start <= LANES && end <= columns.len() {
            return self.scan_lanes(probe, columns, start, end - start, out);
        }
        while start < end {
            if start >= columns.len() {
                (start, end) = (start - columns.len(), end - columns.len());
            }
            let count = LANES.min(end.min(columns.len()) - start);
            self.scan_lanes(probe, columns, start, count, out);
            start += count;
        }
    }
}

impl<S: Simd> Vector<S> {
    /// Tests `count` slots from `start` on, at most [`LANES`].
    #[inline(always)]
    fn scan_lanes<B: Ball>(
        self,
        probe: Probe<B>,
        columns: &Columns<'_, B>,
        start: usize,
        count: usize,
        out: &mut Batch,
    ) {
        let simd = self.0;
        let slots = start..start + LANES;
        let (center, radius) = probe.ball.to_parts();
        let ids = u32x8::from_slice(simd, &columns.ids[slots.clone()]);

        let reach = f32x8::from_slice(simd, &columns.radius[slots.clone()]) + radius;
        let reach_squared = reach * reach;
        let apart = f32x8::from_slice(simd, &columns.center[0][slots.clone()]) - center[0];
        let mut distance_squared = apart * apart;
        for (column, &x) in columns.center[1..B::AXES].iter().zip(&center[1..]) {
            let apart = f32x8::from_slice(simd, &column[slots.clone()]) - x;
            distance_squared += apart * apart;
        }

        // An overflow makes `doubt` infinite, and then the lane is neither a hit nor a miss.
        let doubt = (reach_squared + UNDERFLOW + distance_squared) * DOUBT;
        let depth = reach_squared - distance_squared;
        let live = i32x8::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7]).simd_lt(count as i32);
        let mut hits = depth.simd_gt(doubt) & live;
        if (!depth.abs().simd_gt(doubt) & live).to_bitmask() != 0 {
            hits = mask32x8::from_bitmask(simd, exact_hits(probe.ball, *columns, start, count));
        }
        out.push(probe.id, ids.compress(hits).to_array(), hits.to_bitmask().count_ones() as usize);
    }
}

/// A bit for each of `count` slots from `start` on that `ball` overlaps.
#[cold]
#[inline(never)]
fn exact_hits<B: Ball>(ball: B, columns: Columns<'_, B>, start: usize, count: usize) -> u64 {
    (0..count).map(|lane| u64::from(ball.overlaps_exactly(columns.ball(start + lane))) << lane).sum()
}
