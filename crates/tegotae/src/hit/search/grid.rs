//! An endless grid, folded into a table of buckets.
//!
//! Cell `[x, y, z]` goes in bucket `x + y * stride_y + z * stride_z`, modulo the size of the table.
//! Cells along x stay side by side, so three neighbours are one run of slots, and each neighbouring
//! row is a fixed distance away. The strides scatter the rows evenly. So the grid needs no bounds,
//! and empty space between clusters or out to a stray shape costs nothing.

use std::ops::Range;

use super::Ball;
use super::bands::Bands;
use super::columns::{ColumnSpace, Columns};
use super::kernel::Kernel;
use super::simd::{Job, Simd};
use super::tiers::Group;
use super::workers::Workers;

/// How many shapes have their buckets worked out together, in a loop that vectorises.
pub(super) const STRIDE: usize = 256;

/// From so many shapes on, sorting in bands is faster even on one thread.
const MIN_BANDED: usize = 1 << 18;

/// The `[y, z]` steps to the rows around a cell. In 2D the first 3 count.
const ROWS: [[i32; 2]; 9] = [[0, 0], [1, 0], [-1, 0], [0, 1], [1, 1], [-1, 1], [0, -1], [1, -1], [-1, -1]];
/// One of each two opposite rows, so that two shapes of one group meet once. In 2D the first counts.
const ROWS_AHEAD: [[i32; 2]; 4] = [[1, 0], [0, 1], [1, 1], [-1, 1]];

/// In a smaller table, the rows around a cell could share a bucket and a pair be found twice.
const MIN_BUCKETS: usize = 256;

/// How much wider a cell is than it must be. This covers rounding, and keeps shapes placed at round
/// distances from being a power of two cells apart, which would crowd them into few buckets.
const CELL_MARGIN: f64 = 1.013_7;

/// The map from places to buckets.
#[derive(Clone, Copy)]
pub(super) struct Folding {
    cells_per_unit: f64,
    strides: [u32; 2],
    last_bucket: u32,
}

impl Folding {
    /// For `count` shapes, such that centres less than `reach` apart are in neighbouring cells.
    pub(super) fn new<B: Ball>(count: usize, reach: f64) -> Self {
        let buckets = count.next_power_of_two().max(MIN_BUCKETS);
        // Multiples of these spread most evenly: powers of the golden ratio and the plastic number.
        let shares = if B::AXES == 2 { [0.618_033_989, 0.0] } else { [0.754_877_666, 0.569_840_291] };
        let [y, z] = shares.map(|share: f64| (share * buckets as f64) as u32);
        Self {
            cells_per_unit: 1.0 / (reach * CELL_MARGIN),
            // With these low bits, a line along an axis or a diagonal reaches at least a quarter
            // of the buckets.
            strides: [y & !7 | 2, z & !7 | 4],
            last_bucket: buckets as u32 - 1,
        }
    }

    /// The low bits of the cell's number on one axis.
    ///
    /// Adding 1.5 × 2⁵² rounds to a whole number and leaves that in the low bits. Beyond 2⁵¹ cells
    /// they are only a hash of `x`, but there no two different `f32`s are within reach.
    #[inline(always)]
    fn cell(&self, x: impl Into<f64>) -> u32 {
        (x.into() * self.cells_per_unit + (3u64 << 51) as f64).to_bits() as u32
    }

    #[inline(always)]
    fn row_offset(&self, [y, z]: [u32; 2]) -> u32 {
        y.wrapping_mul(self.strides[0]).wrapping_add(z.wrapping_mul(self.strides[1]))
    }

    #[inline(always)]
    pub(super) fn bucket<B: Ball>(&self, ball: B) -> u32 {
        let ([x, y, z], _) = ball.to_parts();
        let z = if B::AXES == 3 { self.cell(z) } else { 0 };
        self.cell(x).wrapping_add(self.row_offset([self.cell(y), z])) & self.last_bucket
    }

    pub(super) fn table_len(&self) -> usize {
        self.last_bucket as usize + 1
    }

    #[inline(always)]
    pub(super) fn wrap(&self, bucket: u32) -> u32 {
        bucket & self.last_bucket
    }

    /// Visits the bucket of each place within `margin` of `ball`. That must be under 3 cells from its centre.
    #[inline(always)]
    pub(super) fn each_bucket_near<B: Ball>(&self, ball: B, margin: f32, mut visit: impl FnMut(u32)) {
        let (center, radius) = ball.to_parts();
        let reach = (f64::from(radius) + f64::from(margin)) * CELL_MARGIN;
        // Counted from the ball's own cell, the cells are right even where they are only a hash.
        let [xs, ys, zs] = std::array::from_fn(|axis| {
            let x = f64::from(center[axis]);
            let [low, own, high] = [x - reach, x, x + reach].map(|x| self.cell(x));
            let [down, up] = [own.wrapping_sub(low), high.wrapping_sub(own)]
                .map(|cells| if axis < B::AXES { cells.min(3) } else { 0 });
            (0..down + up + 1).map(move |step| own.wrapping_sub(down).wrapping_add(step))
        });
        for z in zs {
            for y in ys.clone() {
                let row = self.row_offset([y, z]);
                xs.clone().for_each(|x| visit(self.wrap(row.wrapping_add(x))));
            }
        }
    }

    /// Fills `buckets` for the members of `group` from the `first` on.
    #[inline(always)]
    pub(super) fn buckets_of<B: Ball>(&self, group: Group<'_, B>, first: usize, buckets: &mut [u32]) {
        if let Some(ids) = group.ids {
            for (bucket, &id) in buckets.iter_mut().zip(&ids[first..]) {
                *bucket = self.bucket(group.balls[id as usize]);
            }
        } else {
            for (bucket, &ball) in buckets.iter_mut().zip(&group.balls[first..]) {
                *bucket = self.bucket(ball);
            }
        }
    }

    /// From a bucket to the first of the three neighbouring buckets in each of `rows`.
    #[inline(always)]
    fn offsets<const N: usize>(&self, rows: [[i32; 2]; N]) -> [u32; N] {
        rows.map(|row| self.row_offset(row.map(i32::cast_unsigned)).wrapping_sub(1))
    }

    #[inline(always)]
    pub(super) fn rows_around(&self) -> [u32; 9] {
        self.offsets(ROWS)
    }

    #[inline(always)]
    pub(super) fn rows_ahead(&self) -> [u32; 4] {
        self.offsets(ROWS_AHEAD)
    }
}

/// How many of the rows around a cell count for this kind of shape. Half of them lie ahead.
pub(super) const fn row_count<B: Ball>() -> usize {
    if B::AXES == 2 { 3 } else { 9 }
}

/// The storage, kept between searches.
#[derive(Clone, Default)]
pub(super) struct Grid {
    columns: ColumnSpace,
    starts: Vec<u32>,
    buckets: Vec<u32>,
    bands: Bands,
}

/// A group sorted by bucket, and within a bucket in the group's order.
#[derive(Clone, Copy)]
pub(super) struct Sorted<'a, B> {
    pub(super) columns: Columns<'a, B>,
    pub(super) folding: Folding,
    /// The first slot of each bucket. Three more entries count on into a second lap of the table.
    starts: &'a [u32],
}

impl<B: Ball> Sorted<'_, B> {
    /// See [`Columns::trimmed`].
    #[inline(always)]
    pub(super) fn trimmed(self) -> Self {
        let starts = &self.starts[..self.folding.table_len() + 3];
        Self { columns: self.columns.trimmed(), starts, ..self }
    }

    /// How many shapes each bucket has.
    #[inline(always)]
    pub(super) fn sizes(&self) -> impl Iterator<Item = u32> {
        self.starts[1..=self.folding.table_len()].iter().zip(self.starts).map(|(end, start)| end - start)
    }

    /// The slots of `count` buckets, at most 3, from `first` on. A run that passes the last slot
    /// goes on at slot 0.
    #[inline(always)]
    pub(super) fn run(&self, first: u32, count: usize) -> Range<usize> {
        let first = (first & self.folding.last_bucket) as usize;
        let end = self.starts[first + count];
        self.starts[first] as usize..end as usize
    }
}

impl Grid {
    /// The indices of the group last sorted. Shapes that are close in this order are mostly close in space.
    pub(super) fn order(&self) -> &[u32] {
        self.columns.order()
    }

    /// The group as one run, in its own order.
    #[inline(always)]
    pub(super) fn list<B: Ball>(&mut self, group: Group<'_, B>) -> Columns<'_, B> {
        for (nth, id) in self.columns.slots(group.len()).iter_mut().enumerate() {
            *id = group.id(nth);
        }
        self.columns.gather(group.balls);
        self.columns.finish()
    }

    /// A counting sort, into cells at least `reach` wide.
    pub(super) fn sort<B: Ball>(
        &mut self,
        (simd, workers): (Simd, Workers),
        group: Group<'_, B>,
        reach: f64,
    ) -> Sorted<'_, B> {
        let count = group.len();
        let folding = Folding::new::<B>(count, reach);
        let table = folding.table_len();
        self.starts.resize(table + 3, 0);
        if count >= MIN_BANDED || workers.count(count) > 1 {
            self.bands.sort((simd, workers), group, folding, &mut self.columns, &mut self.starts[1..=table]);
        } else {
            simd.run(Sort { grid: self, group, folding });
        }
        for lapped in 1..3 {
            self.starts[table + lapped] = count as u32 + self.starts[lapped];
        }
        Sorted { columns: self.columns.finish(), folding, starts: &self.starts }
    }
}

/// Replaces each size with `total` plus the sizes before it.
#[inline(always)]
pub(super) fn sizes_to_starts(sizes: &mut [u32], mut total: u32) {
    for entry in sizes {
        total += std::mem::replace(entry, total);
    }
}

/// The sort in one stage.
struct Sort<'a, B> {
    grid: &'a mut Grid,
    group: Group<'a, B>,
    folding: Folding,
}

impl<B: Ball> Job for Sort<'_, B> {
    type Output = ();

    #[inline(always)]
    fn run(self, _: impl Kernel) {
        let Self { grid, group, folding } = self;
        let count = group.len();
        grid.buckets.resize(count, 0);
        let buckets = &mut grid.buckets[..];
        folding.buckets_of(group, 0, buckets);

        // Entry `b + 1` is first the size of bucket `b`, then its next free slot, and so at last
        // the start of bucket `b + 1`.
        let next = &mut grid.starts[1..=folding.table_len()];
        next.fill(0);
        for &bucket in &*buckets {
            next[bucket as usize] += 1;
        }
        sizes_to_starts(next, 0);
        // Each bucket number becomes a slot. In a loop of its own, no write waits on a cache miss.
        for place in &mut *buckets {
            let slot = &mut next[*place as usize];
            *place = std::mem::replace(slot, *slot + 1);
        }
        // Moving only indices here, and the shapes after, touches one line of cache for each.
        let slots = grid.columns.slots(count);
        let place = |(&slot, id): (&u32, u32)| slots[slot as usize] = id;
        match group.ids {
            Some(ids) => buckets.iter().zip(ids.iter().copied()).for_each(place),
            None => buckets.iter().zip(0..count as u32).for_each(place),
        }
        grid.columns.gather(group.balls);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hit::{Circle, Sphere};

    #[test]
    fn the_cells_around_a_cell_never_share_a_bucket() {
        fn check<B: Ball>(count: usize) {
            let folding = Folding::new::<B>(count, 1.0);
            let buckets: std::collections::BTreeSet<u32> = folding.rows_around()[..row_count::<B>()]
                .iter()
                .flat_map(|row| [0, 1, 2].map(|x| row.wrapping_add(x) & folding.last_bucket))
                .collect();
            assert_eq!(buckets.len(), 3 * row_count::<B>(), "{count} shapes on {} axes", B::AXES);
        }
        for power in 0..=30 {
            check::<Circle>(1 << power);
            check::<Sphere>(1 << power);
        }
    }
}
