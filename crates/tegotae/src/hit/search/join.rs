//! Brings each shape to the runs that it could hit.
//!
//! Pairs come probe by probe, and a probe only reads the grid. So any split of the probes into
//! ranges gives the same pairs in the same order.

use std::ops::Range;

use super::Ball;
use super::columns::Columns;
use super::grid::{Grid, STRIDE, Sorted, row_count};
use super::heaps::{HEAP, Heaps};
use super::kernel::Kernel;
use super::scan::{Batch, Probe, Scanner, Sink};
use super::sieve::{Sieve, Sift};
use super::simd::{Job, Simd};
use super::tiers::Group;
use super::workers::{Pieces, Workers};

/// Up to this many probes, each scans the whole other group, which is faster than sorting it.
const FEW: usize = 16;

/// Finds the pairs of groups. With `may_store`, pairs may wait in memory, which threads need.
#[derive(Clone, Default)]
pub(super) struct Joiner {
    pub(super) simd: Simd,
    pub(super) workers: Workers,
    pub(super) grid: Grid,
    sieve: Sieve,
    heaps: Heaps,
    pieces: Pieces,
}

impl Joiner {
    /// The pairs within one group, which has a shape with a radius above 0.
    pub(super) fn within<B: Ball>(&mut self, group: Group<'_, B>, may_store: bool, sink: &mut Sink<'_>) {
        let (simd, workers) = (self.simd, self.workers);
        let sorted = self.grid.sort((simd, workers), group, 2.0 * f64::from(group.max_radius));
        workers.in_order(group.len(), may_store.then_some(&mut self.pieces), sink, &|range, sink| {
            simd.run(Within { group, sorted, range, sink });
        });
    }

    /// The pairs of a shape from each of two groups, in that order. Some radius is above 0.
    pub(super) fn across<B: Ball>(
        &mut self,
        [a, b]: [Group<'_, B>; 2],
        may_store: bool,
        sink: &mut Sink<'_>,
    ) {
        let (simd, workers) = (self.simd, self.workers);
        // Sorting a shape costs less than probing with it, so the shorter group probes.
        let swapped = a.len() > b.len();
        let (probes, targets) = if swapped { (b, a) } else { (a, b) };
        if probes.is_empty() {
            return;
        }
        let targets = simd.run_widest(Sift { sieve: &mut self.sieve, few: probes, many: targets });
        if targets.is_empty() {
            return;
        }
        let sink = &mut |probes: &[u32], targets: &[u32]| {
            if swapped { sink(targets, probes) } else { sink(probes, targets) }
        };
        let reach = a.max_radius + b.max_radius;
        if probes.len() <= FEW {
            return simd.run(AcrossList { probes, columns: self.grid.list(targets), reach, sink });
        }
        let sorted =
            self.grid.sort((simd, workers), targets, f64::from(a.max_radius) + f64::from(b.max_radius));
        self.heaps.find(&sorted);
        let heaps = &self.heaps;
        workers.in_order(probes.len(), may_store.then_some(&mut self.pieces), sink, &|range, sink| {
            simd.run(AcrossGrid { probes, range, sorted, heaps, reach, sink });
        });
    }
}

struct Within<'a, 's, B> {
    group: Group<'a, B>,
    sorted: Sorted<'a, B>,
    /// The slots that probe.
    range: Range<usize>,
    sink: &'a mut Sink<'s>,
}

impl<B: Ball> Job for Within<'_, '_, B> {
    type Output = ();

    #[inline(always)]
    fn run(self, kernel: impl Kernel) {
        let Self { group, sorted, range, sink } = self;
        let sorted = sorted.trimmed();
        let columns = sorted.columns;
        let rows = sorted.folding.rows_ahead();
        let mut batch = Batch::new(group.balls, columns, sink);
        let mut scanner = Scanner::new(kernel, 2.0 * group.max_radius, &mut batch);
        let mut buckets = [0; STRIDE];
        for first in range.clone().step_by(STRIDE) {
            let buckets = &mut buckets[..STRIDE.min(range.end - first)];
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

struct AcrossList<'a, 's, B> {
    probes: Group<'a, B>,
    columns: Columns<'a, B>,
    reach: f32,
    sink: &'a mut Sink<'s>,
}

impl<B: Ball> Job for AcrossList<'_, '_, B> {
    type Output = ();

    #[inline(always)]
    fn run(self, kernel: impl Kernel) {
        let Self { probes, columns, reach, sink } = self;
        let mut batch = Batch::new(probes.balls, columns.trimmed(), sink);
        let mut scanner = Scanner::new(kernel, reach, &mut batch);
        for nth in 0..probes.len() {
            scanner.scan(Probe::nth(probes, nth), 0..columns.len());
        }
        scanner.flush();
    }
}

struct AcrossGrid<'a, 's, B> {
    probes: Group<'a, B>,
    range: Range<usize>,
    sorted: Sorted<'a, B>,
    heaps: &'a Heaps,
    reach: f32,
    sink: &'a mut Sink<'s>,
}

impl<B: Ball> Job for AcrossGrid<'_, '_, B> {
    type Output = ();

    #[inline(always)]
    fn run(self, kernel: impl Kernel) {
        let Self { probes, range, sorted, heaps, reach, sink } = self;
        let sorted = sorted.trimmed();
        let rows = sorted.folding.rows_around();
        let mut batch = Batch::new(probes.balls, sorted.columns, sink);
        let mut scanner = Scanner::new(kernel, reach, &mut batch);
        let mut buckets = [0; STRIDE];
        // Looked up ahead of the scans, the runs' misses in the cache overlap.
        let mut runs = [[(0, 0); 9]; STRIDE];
        for first in range.clone().step_by(STRIDE) {
            let buckets = &mut buckets[..STRIDE.min(range.end - first)];
            sorted.folding.buckets_of(probes, first, buckets);
            for (runs, &bucket) in runs.iter_mut().zip(&*buckets) {
                for (run, &row) in runs.iter_mut().zip(&rows[..row_count::<B>()]) {
                    let slots = sorted.run(bucket.wrapping_add(row), 3);
                    *run = (slots.start as u32, slots.end as u32);
                }
            }
            for ((nth, &bucket), runs) in (first..).zip(&*buckets).zip(&runs) {
                let probe = Probe::nth(probes, nth);
                for (&(start, end), &row) in runs.iter().zip(&rows[..row_count::<B>()]) {
                    if (end - start) as usize <= HEAP {
                        scanner.scan(probe, start as usize..end as usize);
                        continue;
                    }
                    for x in 0..3 {
                        let bucket = sorted.folding.wrap(bucket.wrapping_add(row).wrapping_add(x));
                        let mut slots = sorted.run(bucket, 1);
                        while !slots.is_empty() {
                            scanner.scan(probe, heaps.take_near(probe.ball, &mut slots));
                        }
                    }
                }
            }
        }
        scanner.flush();
    }
}
