//! Which of many shapes hit.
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
//!
//! Shapes of other kinds, and moving ones, go through the same steps as the balls that `cover` them.
//!
//! Two kinds of input go other ways. `one` shape is held against each ball as a `query`, with no sorting. A ball is a
//! poor cover for a `thin` shape, so where those are crowded, each gets a `capsule_cover`. It then finds balls in the
//! `rows` that it crosses, and other thin shapes in a `capsule_tree`.

mod bands;
mod capsule_cover;
mod capsule_tree;
mod columns;
mod cover;
mod covered;
mod distance;
mod finder;
mod grid;
mod heaps;
mod join;
mod kernel;
mod moving;
mod one;
mod query;
mod rows;
mod scan;
mod shape;
mod sieve;
mod simd;
mod thin;
mod tiers;
mod transpose;
mod workers;

use std::fmt;

use covered::Covers;
use finder::Finder;
pub(crate) use kernel::Kernel;
pub use moving::{Moving, MovingError, SweptPair};
pub use shape::Ball;
pub(crate) use simd::Job;
pub use simd::Simd;
use thin::ThinSpace;

/// Finds the hits among many shapes, straight from slices. Circles and spheres are the fastest.
///
/// The pairs are exactly those for which [`overlaps`](super::overlaps) is true. So a shape with a
/// NaN, an infinity or a negative radius hits nothing, and costs no other shape its hits.
///
/// The pairs are not sorted, but their order depends on the input alone: not on the processor, the
/// [`Simd`] in use, threads or earlier calls. Sort them if you want them by index.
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
#[doc(alias("broad phase", "broadphase", "spatial hash", "collision pairs"))]
pub struct Search {
    finder: Finder,
    covers: Covers,
    thin: ThinSpace,
}

impl Search {
    /// The most shapes that one slice may hold: 2³⁰. A search panics at once on a longer one.
    pub const MAX_SHAPES: usize = 1 << 30;

    /// A search on the best vector instructions of this processor. Allocates nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same search on other instructions. They change its speed and nothing else.
    #[must_use]
    pub fn with_simd(mut self, simd: Simd) -> Self {
        self.finder.joiner.simd = simd;
        self
    }

    /// Whether large searches are shared among the threads of the current rayon pool. They are not at
    /// first. Threads change the speed and nothing else.
    ///
    /// Called from outside the pool, rayon's own queue allocates now and then. Inside, nothing does.
    #[cfg(feature = "rayon")]
    #[must_use]
    pub fn with_threads(mut self, threads: bool) -> Self {
        self.finder.joiner.workers.enabled = threads;
        self
    }

    /// The instructions in use.
    pub fn simd(&self) -> Simd {
        self.finder.joiner.simd
    }

    /// Whether large searches are shared among threads.
    #[cfg(feature = "rayon")]
    pub fn uses_threads(&self) -> bool {
        self.finder.joiner.workers.enabled
    }

    /// Replaces the contents of `out` with each overlapping pair of `balls`, once, as two indices
    /// with the lower first.
    ///
    /// # Panics
    ///
    /// If there are more than [`Search::MAX_SHAPES`] shapes.
    pub fn pairs<B: Ball>(&mut self, balls: &[B], out: &mut Vec<[u32; 2]>) {
        out.clear();
        self.finder.pairs(balls, true, &mut |firsts, seconds| {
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
        self.finder.between(a, b, true, &mut |in_a, in_b| {
            out.extend(in_a.iter().zip(in_b).map(|(&i, &j)| [i, j]));
        });
    }

    /// Calls `visit` with each pair that [`pairs`](Self::pairs) would list, in the same order, and stores
    /// none. The calls come from this thread.
    ///
    /// ```
    /// use tegotae::hit::{Circle, Search};
    ///
    /// let mut count = 0;
    /// Search::new().for_each_pair(&[Circle::new([0.0; 2], 1.0); 100], |_| count += 1);
    /// assert_eq!(count, 4950);
    /// ```
    ///
    /// # Panics
    ///
    /// If there are more than [`Search::MAX_SHAPES`] shapes.
    pub fn for_each_pair<B: Ball>(&mut self, balls: &[B], mut visit: impl FnMut([u32; 2])) {
        self.finder.pairs(balls, false, &mut |firsts, seconds| {
            firsts.iter().zip(seconds).for_each(|(&i, &j)| visit([i.min(j), i.max(j)]));
        });
    }

    /// As [`for_each_pair`](Self::for_each_pair), for the pairs that [`between`](Self::between) would list.
    ///
    /// # Panics
    ///
    /// If a slice has more than [`Search::MAX_SHAPES`] shapes.
    pub fn for_each_between<B: Ball>(&mut self, a: &[B], b: &[B], mut visit: impl FnMut([u32; 2])) {
        self.finder.between(a, b, false, &mut |in_a, in_b| {
            in_a.iter().zip(in_b).for_each(|(&i, &j)| visit([i, j]));
        });
    }
}

fn check_count(count: usize) {
    assert!(count <= Search::MAX_SHAPES, "{}", MovingError::TooMany { shapes: count });
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("simd", &self.simd()).finish_non_exhaustive()
    }
}
