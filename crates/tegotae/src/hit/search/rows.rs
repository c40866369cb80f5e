//! Balls sorted into a coarse grid, for shapes that cross much of the field.
//!
//! The cells of a row lie side by side in memory, so a shape reads one run of balls for each row that it crosses.
//! Rows are tall, since each run has a cost of its own, and cells are narrow. The grid spans a sample of the balls, and
//! its outer cells have no end. In 3D it lies in the two axes along which the balls are spread widest.

use std::array;
use std::marker::PhantomData;
use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, u32x8};

use super::Ball;
use super::capsule_cover::CapsuleCover;
use super::distance::{Distance, Points};
use super::grid::sizes_to_starts;
use super::kernel::{Kernel, LANES};
use super::query::{Exact, Groups, Query, STRETCH, Test};
use super::simd::{self, Job};
use crate::float::{max, min};

/// How many evenly spaced balls are looked at to lay out the grid.
const SAMPLE: usize = 64;

/// How many balls a cell holds on average.
const CELL_BALLS: usize = 12;

/// How many times as many columns as rows there are.
const COLUMNS_PER_ROW: usize = 3;

/// With at most so many rows, rounding moves a ball by far less than [`CELL_MARGIN`].
const MAX_ROWS: usize = 128;

/// The share of a cell by which a shape's reach is widened.
const CELL_MARGIN: f64 = 1.0 / 256.0;

/// Reading this many balls in a run costs about as much as putting one shape through a capsule tree.
const READS_PER_TREE_VISIT: u64 = 1000;

/// The storage, kept between searches.
#[derive(Clone, Default)]
pub(super) struct Rows {
    layout: Layout,
    /// The cell of each ball.
    cells: Vec<u32>,
    /// The first slot of each cell, and then the number of balls.
    starts: Vec<u32>,
    /// For each group of [`LANES`] slots: the indices, then the bits of the radii, then those of each coordinate.
    lanes: Vec<[u32; LANES]>,
    /// The groups that one shape must read.
    near: Vec<u32>,
}

/// The map from places to cells. In each array the first entry is for columns, and the second for rows.
#[derive(Clone, Copy, Default)]
struct Layout {
    axes: [usize; 2],
    origin: [f32; 2],
    cells_per_unit: [f32; 2],
    counts: [usize; 2],
    /// Larger balls go in a cell of their own after the last, which every shape reads. So a giant widens no run.
    max_radius: f32,
}

impl Layout {
    fn new<B: Ball>(balls: &[B]) -> Self {
        let (mut sample, mut len) = ([[0.0; SAMPLE]; 4], 0);
        for nth in 0..SAMPLE {
            let ([x, y, z], radius) =
                balls[(nth as u64 * balls.len() as u64 / SAMPLE as u64) as usize].to_parts();
            [sample[0][len], sample[1][len], sample[2][len], sample[3][len]] = [x, y, z, radius];
            len += usize::from((x + y + z + radius).is_finite() && radius >= 0.0);
        }
        // The outermost of the sample may be strays.
        let ranges = sample.each_mut().map(|numbers| {
            let (numbers, strays) = (&mut numbers[..len.max(1)], len / 32);
            [strays, numbers.len() - 1 - strays]
                .map(|nth| *numbers.select_nth_unstable_by(nth, f32::total_cmp).1)
        });
        let width = |axis: usize| ranges[axis][1] - ranges[axis][0];
        let narrowest =
            (0..B::AXES).fold(2, |least, axis| if width(axis) < width(least) { axis } else { least });
        let axes = [(narrowest + 1) % 3, (narrowest + 2) % 3];
        let rows = (balls.len() / (CELL_BALLS * COLUMNS_PER_ROW)).isqrt().clamp(1, MAX_ROWS);
        let counts = [rows * COLUMNS_PER_ROW, rows];
        let cells_per_unit = array::from_fn(|i| counts[i] as f32 / width(axes[i]));
        Self {
            axes,
            origin: axes.map(|axis| ranges[axis][0]),
            cells_per_unit: cells_per_unit.map(|cells: f32| if cells.is_finite() { cells } else { 0.0 }),
            counts,
            max_radius: min(max(ranges[3][1], 0.0) * 1.25, f32::MAX),
        }
    }

    fn giants(&self) -> usize {
        self.counts[0] * self.counts[1]
    }

    /// Invalid radii get a cell after that of the giants, which nothing reads.
    #[inline(always)]
    fn cell<B: Ball>(&self, ball: B) -> u32 {
        let ([x, y, z], radius) = ball.to_parts();
        let place = match self.axes {
            [1, _] if B::AXES == 3 => [y, z],
            [2, _] if B::AXES == 3 => [z, x],
            _ => [x, y],
        };
        // Adding 2²³ rounds to a whole number and leaves that in the low bits. NaN gives 0.
        let nearest = |i: usize| {
            let cells = (place[i] - self.origin[i]) * self.cells_per_unit[i];
            (min(max(cells, 0.0), (self.counts[i] - 1) as f32) + (1 << 23) as f32).to_bits() & 0xFFFF
        };
        let cell = nearest(0) + nearest(1) * self.counts[0] as u32;
        let giants = self.giants() as u32;
        match (radius >= 0.0, radius <= self.max_radius) {
            (true, true) => cell,
            (true, false) => giants,
            (false, _) => giants + 1,
        }
    }

    /// Visits the cells that may hold a ball which touches `cover`, a row at a time and rising.
    #[inline(always)]
    fn for_each_run(&self, cover: &CapsuleCover, mut visit: impl FnMut(Range<usize>)) {
        // All lengths are in cells, and cell `n` spans from `n` to `n + 1`.
        let scale = self.cells_per_unit.map(f64::from);
        let place = |i: usize, x: f64| (x - f64::from(self.origin[i])) * scale[i] + 0.5;
        let cell = |i: usize, place: f64| min(max(place, 0.0), (self.counts[i] - 1) as f64) as u32 as usize;
        let ball_reach = scale.map(|scale| f64::from(self.max_radius) * scale + CELL_MARGIN);
        let reach = [0, 1].map(|i| ball_reach[i] + cover.radius * scale[i]);
        let low = [0, 1].map(|i| place(i, cover.bounds.min[self.axes[i]]) - ball_reach[i]);
        let high = [0, 1].map(|i| place(i, cover.bounds.max[self.axes[i]]) + ball_reach[i]);
        let [start, end] = cover.ends.map(|end| [0, 1].map(|i| place(i, end[self.axes[i]])));
        let ([x, bottom], [end_x, top]) = if start[1] <= end[1] { (start, end) } else { (end, start) };
        let per_row = 1.0 / (top - bottom);

        for row in cell(1, low[1])..cell(1, high[1]) + 1 {
            // The shares of the segment at which it comes within reach of the row, and leaves again. The NaN of a
            // level segment gives all of it.
            let enters = if row == 0 { 0.0 } else { (row as f64 - reach[1] - bottom) * per_row };
            let is_last = row + 1 == self.counts[1];
            let leaves = if is_last { 1.0 } else { (row as f64 + 1.0 + reach[1] - bottom) * per_row };
            let [from, to] =
                [min(max(enters, 0.0), 1.0), max(min(leaves, 1.0), 0.0)].map(|at| x + (end_x - x) * at);
            let left = cell(0, max(min(from, to) - reach[0], low[0]));
            let right = cell(0, min(max(from, to) + reach[0], high[0]));
            visit(row * self.counts[0] + left..row * self.counts[0] + right + 1);
        }
        visit(self.giants()..self.giants() + 1);
    }
}

impl Rows {
    /// Sorts at least one ball for so many shapes to search. Gives up, and returns false, if the balls crowd into
    /// so few cells that a tree would be faster.
    pub(super) fn sort<B: Ball>(&mut self, simd: simd::Simd, balls: &[B], shapes: usize) -> bool {
        self.layout = Layout::new(balls);
        self.cells.resize(balls.len(), 0);
        simd.run_widest(Cells { layout: self.layout, balls, cells: &mut self.cells });

        // Entry `c + 1` is first the size of cell `c`, then its next free slot, and so at last the start of `c + 1`.
        let giants = self.layout.giants();
        self.starts.clear();
        self.starts.resize(giants + 3, 0);
        let next = &mut self.starts[1..];
        self.cells.iter().for_each(|&cell| next[cell as usize] += 1);
        let count = balls.len() as u64;
        let cell_mates = next[..giants].iter().map(|&size| u64::from(size).pow(2)).sum::<u64>() / count;
        if shapes as u64 * (cell_mates + u64::from(next[giants]))
            > READS_PER_TREE_VISIT * (count + shapes as u64)
        {
            return false;
        }
        sizes_to_starts(next, 0);

        let (groups, width) = (balls.len().div_ceil(LANES), group_width::<B>());
        self.lanes.resize(groups * width, [0; LANES]);
        // The lanes that fill up the last group keep a radius of NaN, and so hit nothing.
        self.lanes[(groups - 1) * width + 1] = [f32::NAN.to_bits(); LANES];
        let lanes = &mut self.lanes[..];
        for (id, (&cell, ball)) in self.cells.iter().zip(balls).enumerate() {
            let slot = next[cell as usize] as usize;
            next[cell as usize] += 1;
            let (center, radius) = ball.to_parts();
            let [x, y, z] = center.map(f32::to_bits);
            let group = &mut lanes[slot / LANES * width..][..width];
            for (numbers, number) in group.iter_mut().zip([id as u32, radius.to_bits(), x, y, z]) {
                numbers[slot % LANES] = number;
            }
        }
        true
    }

    /// Adds to the empty `out` the balls that a shape overlaps, in the order of their slots. They must be of the kind last sorted.
    pub(super) fn find<B: Ball>(
        &mut self,
        simd: simd::Simd,
        (query, cover): (&Query, &CapsuleCover),
        exact: &Exact<'_>,
        out: &mut Vec<u32>,
    ) {
        let Self { layout, starts, lanes, near, .. } = self;
        near.resize(lanes.len() / group_width::<B>() + 2 * LANES, 0);
        // Whole groups are read, which does no harm as long as none is read twice.
        let (near, mut len, mut unread) = (&mut near[..], 0, 0);
        layout.for_each_run(cover, |cells| {
            let mut group = unread.max(starts[cells.start] / LANES as u32);
            unread = group.max(starts[cells.end].div_ceil(LANES as u32));
            // A fixed number are written at a time, and the next run overwrites those too many.
            let mut at = len;
            len += (unread - group) as usize;
            loop {
                (0..).zip(&mut near[at..at + 2 * LANES]).for_each(|(nth, entry)| *entry = group + nth);
                (at, group) = (at + 2 * LANES, group + 2 * LANES as u32);
                if at >= len {
                    break;
                }
            }
        });
        let lanes = &lanes[..];
        let id_in = |slot: u32| lanes[slot as usize / LANES * group_width::<B>()][slot as usize % LANES];
        let near = Near::<B> { lanes, groups: &near[..len], ball: PhantomData };
        query.find(simd, near, &|slot| exact(id_in(slot)), out);
        out.iter_mut().for_each(|entry| *entry = id_in(*entry));
    }
}

const fn group_width<B: Ball>() -> usize {
    2 + B::AXES
}

struct Cells<'a, B> {
    layout: Layout,
    balls: &'a [B],
    cells: &'a mut [u32],
}

impl<B: Ball> Job for Cells<'_, B> {
    type Output = ();

    #[inline(always)]
    fn run(self, _: impl Kernel) {
        let layout = self.layout;
        for (cell, &ball) in self.cells.iter_mut().zip(self.balls) {
            *cell = layout.cell(ball);
        }
    }
}

/// The groups that one shape reads.
#[derive(Clone, Copy)]
struct Near<'a, B> {
    lanes: &'a [[u32; LANES]],
    groups: &'a [u32],
    ball: PhantomData<B>,
}

impl<'a, B: Ball> Near<'a, B> {
    #[inline(always)]
    fn group(self, group: usize) -> &'a [[u32; LANES]] {
        &self.lanes[group * group_width::<B>()..(group + 1) * group_width::<B>()]
    }
}

impl<B: Ball> Groups for Near<'_, B> {
    type Ball = B;

    #[inline(always)]
    fn load<S: Simd>(self, simd: S, group: usize) -> (Points<S>, f32x8<S>) {
        let group = self.group(group);
        let [x, y, z] = [group[2], group[3], group[1 + B::AXES]];
        ([floats(simd, x), floats(simd, y), floats(simd, z)], floats(simd, group[1]))
    }

    #[inline(always)]
    fn scan<S: Simd, D: Distance>(self, test: &mut Test<'_, S, D>) {
        for groups in self.groups.chunks(STRETCH) {
            test.list_hits(self, groups);
        }
    }

    fn for_each_ball(self, mut visit: impl FnMut(u32, B)) {
        for &nth in self.groups {
            let group = self.group(nth as usize);
            for (lane, slot) in (nth * LANES as u32..).take(LANES).enumerate() {
                let [radius, x, y, z] =
                    [1, 2, 3, 1 + B::AXES].map(|number| f32::from_bits(group[number][lane]));
                visit(slot, B::from_parts([x, y, z], radius));
            }
        }
    }
}

#[inline(always)]
fn floats<S: Simd>(simd: S, bits: [u32; LANES]) -> f32x8<S> {
    f32x8::from_bits(u32x8::load_array(simd, bits))
}
