//! Brings each shape to the runs that it could hit.
//!
//! Pairs come probe by probe, and a probe only reads the grid. So any split of the probes into
//! ranges gives the same pairs in the same order.

use super::Ball;
use super::grid::{Grid, row_count};
use super::kernel::Kernel;
use super::scan::{Batch, Probe, Scanner, Sink};
use super::simd::Job;
use super::tiers::Group;

/// Up to this many probes, each scans the whole other group, which is faster than sorting it.
const FEW: usize = 16;

/// How many probes have their buckets worked out together, in a loop that vectorises.
const STRIDE: usize = 256;

/// The pairs within one group, which has a shape with a radius above 0.
pub(super) struct Within<'a, 's, B> {
    pub(super) group: Group<'a, B>,
    pub(super) grid: &'a mut Grid,
    pub(super) sink: &'a mut Sink<'s>,
}

impl<B: Ball> Job for Within<'_, '_, B> {
    type Output = ();

    #[inline(always)]
    fn run(self, kernel: impl Kernel) {
        let Self { group, grid, sink } = self;
        let sorted = grid.sort(group, 2.0 * f64::from(group.max_radius));
        let columns = sorted.columns;
        let rows = sorted.folding.rows_ahead();
        let mut batch = Batch::new(group.balls, columns, sink);
        let mut scanner = Scanner::new(kernel, 2.0 * group.max_radius, &mut batch);
        let mut buckets = [0; STRIDE];
        for first in (0..columns.len()).step_by(STRIDE) {
            let buckets = &mut buckets[..STRIDE.min(columns.len() - first)];
            for (nth, bucket) in buckets.iter_mut().enumerate() {
                *bucket = sorted.folding.bucket(columns.ball(first + nth));
            }
            for (slot, &bucket) in (first..).zip(&*buckets) {
                let probe = Probe { ball: columns.ball(slot), id: columns.ids[slot] };
                // In its own row, a shape meets those after it in its cell, and the next cell.
                scanner.scan(probe, slot + 1..sorted.run(bucket, 2).end);
                for &row in &rows[..row_count::<B>() / 2] {
                    scanner.scan(probe, sorted.run(bucket.wrapping_add(row), 3));
                }
            }
        }
        scanner.flush();
    }
}

/// The pairs of a shape from each of two groups, in that order. Some radius is above 0.
pub(super) struct Across<'a, 's, B> {
    pub(super) groups: [Group<'a, B>; 2],
    pub(super) grid: &'a mut Grid,
    pub(super) sink: &'a mut Sink<'s>,
}

impl<B: Ball> Job for Across<'_, '_, B> {
    type Output = ();

    #[inline(always)]
    fn run(self, kernel: impl Kernel) {
        let Self { groups: [a, b], grid, sink } = self;
        // Sorting a shape costs less than probing with it, so the shorter group probes.
        let swapped = a.len() > b.len();
        let (probes, targets) = if swapped { (b, a) } else { (a, b) };
        if probes.is_empty() {
            return;
        }
        let mut unswap = |probes: &[u32], targets: &[u32]| {
            if swapped { sink(targets, probes) } else { sink(probes, targets) }
        };
        let reach = a.max_radius + b.max_radius;

        if probes.len() <= FEW {
            let columns = grid.list(targets);
            let mut batch = Batch::new(probes.balls, columns, &mut unswap);
            let mut scanner = Scanner::new(kernel, reach, &mut batch);
            for nth in 0..probes.len() {
                scanner.scan(Probe::nth(probes, nth), 0..columns.len());
            }
            scanner.flush();
        } else {
            let sorted = grid.sort(targets, f64::from(a.max_radius) + f64::from(b.max_radius));
            let rows = sorted.folding.rows_around();
            let mut batch = Batch::new(probes.balls, sorted.columns, &mut unswap);
            let mut scanner = Scanner::new(kernel, reach, &mut batch);
            let mut buckets = [0; STRIDE];
            for first in (0..probes.len()).step_by(STRIDE) {
                let buckets = &mut buckets[..STRIDE.min(probes.len() - first)];
                sorted.folding.buckets_of(probes, first, buckets);
                for (nth, &bucket) in (first..).zip(&*buckets) {
                    let probe = Probe::nth(probes, nth);
                    for &row in &rows[..row_count::<B>()] {
                        scanner.scan(probe, sorted.run(bucket.wrapping_add(row), 3));
                    }
                }
            }
            scanner.flush();
        }
    }
}
