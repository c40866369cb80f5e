//! Searches among shapes of any kind, at rest or moving: first their covers, then the exact test.

use std::any::Any;

use super::cover::Span;
use super::kernel::Kernel;
use super::scan::Sink;
use super::shape::as_balls;
use super::simd::Job;
use super::thin::ThinSpace;
use super::{Ball, Finder, Moving, Search, SweptPair, check_count};
use crate::hit::{Circle, Shape, Sphere, overlaps, sweep};

/// How many covers a thread works out at a time.
const CHUNK: usize = 1 << 12;

/// The covers of each side, kept between searches.
#[derive(Clone, Default)]
pub(super) struct Covers {
    circles: [Vec<Circle>; 2],
    spheres: [Vec<Sphere>; 2],
}

impl Search {
    /// [`pairs`](Self::pairs) for shapes of any kind.
    ///
    /// # Panics
    ///
    /// If a slice has more than [`Search::MAX_SHAPES`] shapes.
    pub fn shape_pairs<const N: usize, S: Shape<N> + Sync + 'static>(
        &mut self,
        shapes: &[S],
        out: &mut Vec<[u32; 2]>,
    ) {
        self.overlapping(Sides { a: Moving::still(shapes), b: Moving::still(shapes), same: true }, out);
    }

    /// [`between`](Self::between) for shapes of any two kinds.
    ///
    /// # Panics
    ///
    /// If a slice has more than [`Search::MAX_SHAPES`] shapes.
    pub fn shapes_between<const N: usize, A: Shape<N> + Sync + 'static, B: Shape<N> + Sync + 'static>(
        &mut self,
        a: &[A],
        b: &[B],
        out: &mut Vec<[u32; 2]>,
    ) {
        self.overlapping(Sides { a: Moving::still(a), b: Moving::still(b), same: false }, out);
    }

    /// Replaces the contents of `out` with each pair for which [`sweep`] finds a hit, once, with the lower
    /// index first.
    ///
    /// # Panics
    ///
    /// If a slice has more than [`Search::MAX_SHAPES`] shapes.
    pub fn sweep_pairs<const N: usize, S: Shape<N> + Sync + 'static>(
        &mut self,
        shapes: Moving<'_, S, N>,
        out: &mut Vec<SweptPair<N>>,
    ) {
        self.swept(Sides { a: shapes, b: shapes, same: true }, out);
    }

    /// Replaces the contents of `out` with each pair of a shape in `a` and a shape in `b` for which
    /// [`sweep`] finds a hit. They are not sorted by time, and a shape goes on after its first hit.
    ///
    /// ```
    /// use tegotae::hit::{Circle, Moving, Rect, Search};
    ///
    /// let bullets = [Circle::new([0.0, 0.0], 1.0), Circle::new([0.0, 50.0], 1.0)];
    /// let motions = [[1000.0, 0.0]; 2];
    /// let walls = [Rect::new([501.0, -9.0], [502.0, 9.0])];
    ///
    /// let mut hits = Vec::new();
    /// Search::new().sweep_between(Moving::new(&bullets, &motions)?, Moving::still(&walls), &mut hits);
    /// assert_eq!((hits.len(), hits[0].pair, hits[0].impact.time), (1, [0, 0], 0.5));
    /// # Ok::<(), tegotae::hit::MovingError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If a slice has more than [`Search::MAX_SHAPES`] shapes.
    pub fn sweep_between<const N: usize, A: Shape<N> + Sync + 'static, B: Shape<N> + Sync + 'static>(
        &mut self,
        a: Moving<'_, A, N>,
        b: Moving<'_, B, N>,
        out: &mut Vec<SweptPair<N>>,
    ) {
        self.swept(Sides { a, b, same: false }, out);
    }

    fn overlapping<const N: usize, A: Shape<N> + Sync + Any, B: Shape<N> + Sync + Any>(
        &mut self,
        sides: Sides<'_, A, B, N>,
        out: &mut Vec<[u32; 2]>,
    ) {
        out.clear();
        let (a, b) = (sides.a.shapes, sides.b.shapes);
        let done = !sides.same
            && if const { N == 2 } {
                self.try_balls::<N, Circle, A, B>(a, b, out)
            } else {
                self.try_balls::<N, Sphere, A, B>(a, b, out)
            };
        if done {
            return;
        }
        sides.candidates(self, Span::whole(sides.a, sides.b), |[i, j]| {
            if overlaps(&sides.a.shapes[i], &sides.b.shapes[j]) {
                out.push([i as u32, j as u32]);
            }
        });
    }

    /// Lists the pairs if one side is of balls, and queries are the faster way to them. Returns whether it did.
    fn try_balls<const N: usize, C: Ball, A: Shape<N> + Any, B: Shape<N> + Any>(
        &mut self,
        a: &[A],
        b: &[B],
        out: &mut Vec<[u32; 2]>,
    ) -> bool {
        check_count(a.len().max(b.len()));
        let exact = |i: u32, j: u32| overlaps(&a[i as usize], &b[j as usize]);
        match (as_balls::<C, A>(a), as_balls::<C, B>(b)) {
            (None, Some(balls)) => {
                self.try_queries(a, balls, exact, |i, js| out.extend(js.iter().map(|&j| [i, j])))
            }
            (Some(balls), None) => {
                self.try_queries(b, balls, |j, i| exact(i, j), |j, is| out.extend(is.iter().map(|&i| [i, j])))
            }
            _ => false,
        }
    }

    fn swept<const N: usize, A: Shape<N> + Sync + Any, B: Shape<N> + Sync + Any>(
        &mut self,
        sides: Sides<'_, A, B, N>,
        out: &mut Vec<SweptPair<N>>,
    ) {
        out.clear();
        // So many searches cost about as much as trying every pair.
        let mut splits = sides.a.shapes.len().min(sides.b.shapes.len()) / 2;
        sides.sweep(self, Span::whole(sides.a, sides.b), &mut splits, out);
    }
}

struct Sides<'a, A, B, const N: usize> {
    a: Moving<'a, A, N>,
    b: Moving<'a, B, N>,
    /// Whether both are one slice, whose pairs count once.
    same: bool,
}

impl<A: Shape<N> + Sync + Any, B: Shape<N> + Sync + Any, const N: usize> Sides<'_, A, B, N> {
    fn sweep(&self, search: &mut Search, span: Span<N>, splits: &mut usize, out: &mut Vec<SweptPair<N>>) {
        let Self { a, b, .. } = *self;
        if *splits > 0 && span.is_too_long(a, b) {
            *splits -= 1;
            for half in span.halves() {
                self.sweep(search, half, splits, out);
            }
            return;
        }
        self.candidates(search, span, |[i, j]| {
            let impact = sweep(&a.shapes[i], a.motion(i), &b.shapes[j], b.motion(j));
            if let Some(impact) = impact.filter(|impact| span.holds(impact.time)) {
                out.push(SweptPair { pair: [i as u32, j as u32], impact });
            }
        });
    }

    /// Visits the pairs whose covers overlap.
    fn candidates(&self, search: &mut Search, span: Span<N>, mut visit: impl FnMut([usize; 2])) {
        let sink = &mut |firsts: &[u32], seconds: &[u32]| {
            for (&i, &j) in firsts.iter().zip(seconds) {
                visit(if self.same { [i.min(j), i.max(j)] } else { [i, j] }.map(|id| id as usize));
            }
        };
        let Search { finder, covers, thin } = search;
        if const { N == 2 } {
            self.join(finder, thin, span, &mut covers.circles, sink);
        } else {
            self.join(finder, thin, span, &mut covers.spheres, sink);
        }
    }

    fn join<C: Ball>(
        &self,
        finder: &mut Finder,
        thin: &mut ThinSpace,
        span: Span<N>,
        [a, b]: &mut [Vec<C>; 2],
        sink: &mut Sink<'_>,
    ) {
        fill(finder, span, self.a, a);
        thin.collect::<N, C, A>(0, span, self.a);
        if self.same {
            thin.take_pairs(finder.joiner.simd, a, sink);
            finder.pairs(a, true, sink);
        } else {
            fill(finder, span, self.b, b);
            thin.collect::<N, C, B>(1, span, self.b);
            thin.take_between(finder.joiner.simd, [a, b], sink);
            finder.between(a, b, true, sink);
        }
    }
}

fn fill<C: Ball, S: Shape<N> + Sync + Any, const N: usize>(
    finder: &Finder,
    span: Span<N>,
    moving: Moving<'_, S, N>,
    covers: &mut Vec<C>,
) {
    let (count, simd) = (moving.shapes.len(), finder.joiner.simd);
    check_count(count);
    covers.resize(count, C::from_parts([0.0; 3], 0.0));
    finder.joiner.workers.each(count, covers.chunks_mut(CHUNK).enumerate(), |(nth, covers)| {
        simd.run(Fill { span, moving, first: nth * CHUNK, covers });
    });
}

struct Fill<'a, C, S, const N: usize> {
    span: Span<N>,
    moving: Moving<'a, S, N>,
    first: usize,
    covers: &'a mut [C],
}

impl<C: Ball, S: Shape<N> + Any, const N: usize> Job for Fill<'_, C, S, N> {
    type Output = ();

    #[inline(always)]
    fn run(self, _: impl Kernel) {
        for (id, cover) in (self.first..).zip(self.covers) {
            *cover = self.span.cover(self.moving, id);
        }
    }
}
