//! Chooses the way for shapes that a ball covers badly, such as lasers and walls.
//!
//! The search among balls is the cheapest for each shape, so thin shapes stay in it unless a sample shows that their
//! covers meet many others. Then they are taken out. They find round shapes in `rows`, and each other in a tree.

use std::any::Any;

use super::capsule_cover::CapsuleCover;
use super::capsule_tree::{CapsuleTree, Member};
use super::cover::{Span, many_meet, meets_cover};
use super::one::find_in_slice;
use super::query::Query;
use super::rows::Rows;
use super::scan::Sink;
use super::shape::as_balls;
use super::{Ball, Moving, Search, Simd};
use crate::hit::Shape;
use crate::hit::form::{Figure, Form};
use crate::hit::vector::Vector;

/// So many shapes each read all the balls in about the time that it takes to sort those.
const FEW: usize = 8;

/// So many exact tests cost about as much as taking one thin shape out of the search among balls.
const TESTS_PER_THIN: usize = 16;

/// So many round shapes are sorted into rows in about the time of one exact test.
const SORTED_PER_TEST: usize = 4;

/// The storage, kept between searches.
#[derive(Clone, Default)]
pub(super) struct ThinSpace {
    /// The thin shapes of each side, by rising index.
    sides: [Vec<Member>; 2],
    rows: Rows,
    tree: CapsuleTree,
    /// What one shape has found.
    found: Vec<u32>,
}

impl Search {
    /// Gives `take` each shape with the balls that it overlaps, unless covers are the faster way to them. Returns
    /// whether it did. Unlike a cover, a query is sure of most hits without the exact test.
    pub(super) fn try_queries<const N: usize, S: Shape<N> + Any, B: Ball>(
        &mut self,
        shapes: &[S],
        balls: &[B],
        exact: impl Fn(u32, u32) -> bool,
        mut take: impl FnMut(u32, &[u32]),
    ) -> bool {
        let (simd, ThinSpace { rows, found, .. }) = (self.simd(), &mut self.thin);
        let few = shapes.len() <= FEW;
        if !few {
            let meet = |[i, j]: [usize; 2]| meets_cover(balls[j], &shapes[i]);
            let crowded = many_meet([shapes.len(), balls.len()], worth(shapes.len(), balls.len()), meet);
            if !(crowded && rows.sort(simd, balls, shapes.len())) {
                return false;
            }
        }
        for (id, shape) in (0..).zip(shapes) {
            let Some(figure) = shape.lower() else { continue };
            let (query, exact) = (Query::new(&figure), &|ball| exact(id, ball));
            found.clear();
            if few {
                find_in_slice(simd, &query, balls, exact, found);
            } else {
                rows.find::<B>(simd, (&query, &CapsuleCover::new(&figure)), exact, found);
            }
            take(id, found);
        }
        true
    }
}

/// How many exact tests it must save to take so many shapes the other way, among so many others.
fn worth(shapes: usize, others: usize) -> usize {
    shapes.saturating_mul(TESTS_PER_THIN).saturating_add(others / SORTED_PER_TEST)
}

impl ThinSpace {
    /// Notes the thin shapes of side 0 or 1, with covers to match those of the kind `C` over the span.
    pub(super) fn collect<const N: usize, C: Ball, S: Shape<N> + Any>(
        &mut self,
        side: usize,
        span: Span<N>,
        moving: Moving<'_, S, N>,
    ) {
        let members = &mut self.sides[side];
        members.clear();
        if as_balls::<C, S>(moving.shapes).is_some() {
            return;
        }
        for (id, shape) in moving.shapes.iter().enumerate() {
            let thin =
                shape.lower().map(|figure| CapsuleCover::new(&figure)).filter(|cover| cover.is_thin(N));
            let cover = thin.and_then(|cover| span.capsule_cover(&cover, moving.motion(id)));
            members.extend(cover.map(|cover| Member { id: id as u32, cover }));
        }
    }

    /// If it pays, hands on the pairs that the thin shapes of side 0 may be in, and voids their `covers`.
    pub(super) fn take_pairs<C: Ball>(&mut self, simd: Simd, covers: &mut [C], sink: &mut Sink<'_>) {
        if !is_crowded(&self.sides[0], covers, covers) {
            return;
        }
        void(&self.sides[0], covers);
        self.tree.build(&self.sides[0]);
        for Member { id, cover } in &self.sides[0] {
            self.found.clear();
            self.tree.find(cover, id + 1, &mut self.found);
            hand_on(*id, &self.found, sink);
        }
        if self.sides[0].len() < covers.len() {
            self.meet_round(simd, 0, covers, sink);
        }
    }

    /// As [`Self::take_pairs`], for the pairs between the two sides.
    pub(super) fn take_between<C: Ball>(&mut self, simd: Simd, [a, b]: [&mut [C]; 2], sink: &mut Sink<'_>) {
        if !is_crowded(&self.sides[0], a, b) && !is_crowded(&self.sides[1], b, a) {
            return;
        }
        void(&self.sides[0], a);
        void(&self.sides[1], b);
        if self.sides.iter().all(|members| !members.is_empty()) {
            self.tree.build(&self.sides[1]);
            for Member { id, cover } in &self.sides[0] {
                self.found.clear();
                self.tree.find(cover, 0, &mut self.found);
                hand_on(*id, &self.found, sink);
            }
        }
        if self.sides[1].len() < b.len() {
            self.meet_round(simd, 0, b, sink);
        }
        if self.sides[0].len() < a.len() {
            self.meet_round(simd, 1, a, &mut |in_b, in_a| sink(in_a, in_b));
        }
    }

    /// Hands on the pairs of a thin shape of one side, and a cover that is not void.
    fn meet_round<C: Ball>(&mut self, simd: Simd, side: usize, covers: &[C], sink: &mut Sink<'_>) {
        let Self { sides, rows, tree, found } = self;
        let members = &sides[side];
        if members.is_empty() {
            return;
        }
        if rows.sort(simd, covers, members.len()) {
            for Member { id, cover } in members {
                found.clear();
                rows.find::<C>(simd, (&Query::of_cover(cover, C::AXES), cover), &|_| true, found);
                hand_on(*id, found, sink);
            }
            return;
        }
        tree.build(members);
        for (id, ball) in (0..).zip(covers) {
            let (center, radius) = ball.to_parts();
            let Some(ball) = Form::ball(Vector::from(center), radius) else { continue };
            found.clear();
            tree.find(&CapsuleCover::new(&Figure::Convex(ball)), 0, found);
            hand_on(id, found, &mut |round, thin| sink(thin, round));
        }
    }
}

/// Whether the `covers` of some thin shapes meet so many `others` that it pays to take them out.
fn is_crowded<C: Ball>(members: &[Member], covers: &[C], others: &[C]) -> bool {
    let meet = |[i, j]: [usize; 2]| covers[members[i].id as usize].overlaps_exactly(others[j]);
    many_meet([members.len(), others.len()], worth(members.len(), others.len()), meet)
}

/// Makes the covers of these shapes invalid, so that the search among balls passes them by.
fn void<C: Ball>(members: &[Member], covers: &mut [C]) {
    members.iter().for_each(|member| covers[member.id as usize] = C::from_parts([0.0; 3], f32::NAN));
}

fn hand_on(first: u32, seconds: &[u32], sink: &mut Sink<'_>) {
    let firsts = [first; 64];
    seconds.chunks(firsts.len()).for_each(|seconds| sink(&firsts[..seconds.len()], seconds));
}
