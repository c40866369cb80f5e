//! Which of many circles or spheres overlap.
//!
//! A search goes through four steps:
//!
//! 1. `tiers` drops the shapes that can't hit and splits the rest by size.
//! 2. `grid` sorts a group by cell, so that a row of neighbouring cells is one run of `columns`.
//! 3. `join` walks the runs near each shape.
//! 4. `scan` takes each run through the `kernel`, settles its doubts and hands on the hits.
//!
//! The first three steps fix the order of the pairs, and are the same code on every processor. Only
//! the kernel has lanes, and it reports a run's hits from first to last whatever its width.

mod columns;
mod grid;
mod join;
mod kernel;
mod scan;
mod shape;
mod simd;
mod tiers;

use std::fmt;

use grid::Grid;
use join::{Across, Within};
use scan::Sink;
pub use shape::Ball;
pub use simd::Simd;
use tiers::{TierSpace, Tiers};

/// Finds the overlapping pairs among many circles or many spheres, straight from slices.
///
/// The pairs are exactly those for which [`overlaps`](super::overlaps) is true. So a shape with a
/// NaN, an infinity or a negative radius hits nothing, and costs no other shape its hits.
///
/// The pairs are not sorted, but their order depends on the input alone: not on the processor, the
/// [`Simd`] in use or earlier calls. Sort them if you want them by index.
///
/// A `Search` holds only scratch space. Keep it from frame to frame, and it allocates nothing once
/// it has seen its largest input. Nothing needs tuning: the field has no bounds, and shapes of any
/// size can be mixed.
///
/// ```
/// use tegotae::hit::{Circle, Search};
///
/// let circle = |x, radius| Circle { center: [x, 0.0], radius };
/// let enemies = [circle(0.0, 1.0), circle(10.0, 1.0), circle(11.0, 1.0)];
/// let bullets = [circle(5.0, 0.1), circle(0.5, 0.1)];
///
/// let mut search = Search::new();
/// let mut pairs = Vec::new();
///
/// search.pairs(&enemies, &mut pairs);
/// assert_eq!(pairs, [[1, 2]]);
///
/// search.between(&enemies, &bullets, &mut pairs);
/// assert_eq!(pairs, [[0, 1]]);
/// ```
#[derive(Clone, Default)]
pub struct Search {
    simd: Simd,
    grid: Grid,
    tiers: [TierSpace; 2],
    order: Vec<u32>,
}

impl Search {
    /// The most shapes that one slice may hold.
    pub const MAX_SHAPES: usize = 1 << 30;

    /// A search on the best vector instructions of this processor. Allocates nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same search on other instructions. They change its speed and nothing else.
    #[must_use]
    pub fn with_simd(self, simd: Simd) -> Self {
        Self { simd, ..self }
    }

    /// The instructions in use.
    pub fn simd(&self) -> Simd {
        self.simd
    }

    /// Replaces the contents of `out` with each overlapping pair of `balls`, once, as two indices
    /// with the lower first.
    ///
    /// # Panics
    ///
    /// If there are more than [`Search::MAX_SHAPES`] shapes.
    pub fn pairs<B: Ball>(&mut self, balls: &[B], out: &mut Vec<[u32; 2]>) {
        out.clear();
        self.visit_pairs(balls, &mut |firsts, seconds| {
            out.extend(firsts.iter().zip(seconds).map(|(&i, &j)| [i.min(j), i.max(j)]));
        });
    }

    /// Replaces the contents of `out` with each overlapping pair of a shape in `a` and a shape in
    /// `b`, as `[index in a, index in b]`. Either slice may be the longer.
    ///
    /// # Panics
    ///
    /// If a slice has more than [`Search::MAX_SHAPES`] shapes.
    pub fn between<B: Ball>(&mut self, a: &[B], b: &[B], out: &mut Vec<[u32; 2]>) {
        out.clear();
        self.visit_between(a, b, &mut |in_a, in_b| {
            out.extend(in_a.iter().zip(in_b).map(|(&i, &j)| [i, j]));
        });
    }

    /// Each tier meets itself, then all that are smaller.
    fn visit_pairs<B: Ball>(&mut self, balls: &[B], sink: &mut Sink<'_>) {
        let Self { simd, grid, tiers: [space, _], order } = self;
        let mut tiers = Tiers::new(*simd, balls, space);
        // Shapes without a radius never overlap each other, however many share a point.
        while tiers.rest().max_radius > 0.0 {
            let [mut largest, smaller] = tiers.take_largest();
            if largest.len() > 1 {
                simd.run(Within { group: largest, grid, sink });
                if !smaller.is_empty() {
                    // Probes that follow each other in space find their runs in the cache.
                    order.clear();
                    order.extend_from_slice(grid.order());
                    largest.ids = Some(order);
                }
            }
            simd.run(Across { groups: [largest, smaller], grid, sink });
        }
    }

    /// The largest tier of either side meets all that is left of the other side.
    fn visit_between<B: Ball>(&mut self, a: &[B], b: &[B], sink: &mut Sink<'_>) {
        let Self { simd, grid, tiers: [space_a, space_b], .. } = self;
        let mut a = Tiers::new(*simd, a, space_a);
        let mut b = Tiers::new(*simd, b, space_b);
        while !a.rest().is_empty() && !b.rest().is_empty() {
            let groups = match (a.rest().max_radius, b.rest().max_radius) {
                (0.0, 0.0) => return,
                (radius_a, radius_b) if radius_a >= radius_b => [a.take_largest()[0], b.rest()],
                _ => [a.rest(), b.take_largest()[0]],
            };
            simd.run(Across { groups, grid, sink });
        }
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("simd", &self.simd).finish_non_exhaustive()
    }
}
