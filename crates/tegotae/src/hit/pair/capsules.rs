//! A quick test of two capsules, which settles all but those near contact.
//!
//! It guesses the nearest points of the two segments, as in Ericson's *Real-Time Collision Detection*, 5.1.9, but
//! with no branch. The guess need not be precise, since both answers are proved from it. The segments are no farther
//! apart than those two points. And the squared distance is a convex function of the places on the two segments, so it
//! never falls below its tangent plane at the guess.

use std::hint::select_unpredictable;

use super::nearest::fraction;
use super::overlap::Relation;
use crate::float::{max, min};
use crate::hit::form::SLACK;
use crate::hit::vector::Vector;

/// Rounding moves either bound by less than this share of [`Segments::size_squared`].
const ROUNDING: f64 = 128.0 * f64::EPSILON;

/// How two segments lie when grown by `reach` in all, unless they are within a few slacks of contact.
#[inline(always)]
pub(super) fn clear_relation<const N: usize>(
    a: [Vector<N>; 2],
    b: [Vector<N>; 2],
    reach: f64,
) -> Option<Relation> {
    let (segments, reach_squared) = (Segments::new(a, b), reach * reach);
    // The starts of capsules that touch are no farther apart than the sum of three lengths, and the square of that
    // is at most 3 times the sum of their squares. A tighter test would end more pairs here, but among near pairs its
    // branch could not be predicted, and that costs more than the rest.
    if segments.between_squared > 4.0 * (segments.a_squared + segments.b_squared + reach_squared) {
        return Some(Relation::Apart);
    }
    let margin = 16.0 * SLACK * (segments.size_squared() + reach_squared);
    let [at_least, at_most] = segments.distance_squared();
    let (overlap, apart) = (at_most < reach_squared - margin, at_least > reach_squared + margin);
    (overlap != apart).then_some(select_unpredictable(overlap, Relation::Overlapping, Relation::Apart))
}

/// Whether two segments are sure to be more than `reach` apart.
#[inline(always)]
pub(in crate::hit) fn segments_are_apart<const N: usize>(
    a: [Vector<N>; 2],
    b: [Vector<N>; 2],
    reach: f64,
) -> bool {
    let segments = Segments::new(a, b);
    segments.distance_squared()[0] > reach * reach + ROUNDING * segments.size_squared()
}

/// The dot products of three vectors: along `a`, along `b`, and between them, from the start of `a` to that of `b`.
struct Segments {
    a_squared: f64,
    b_squared: f64,
    between_squared: f64,
    a_b: f64,
    a_between: f64,
    b_between: f64,
}

impl Segments {
    #[inline(always)]
    fn new<const N: usize>([start_a, end_a]: [Vector<N>; 2], [start_b, end_b]: [Vector<N>; 2]) -> Self {
        let (a, b, between) = (end_a - start_a, end_b - start_b, start_b - start_a);
        Self {
            a_squared: a.length_squared(),
            b_squared: b.length_squared(),
            between_squared: between.length_squared(),
            a_b: a.dot(b),
            a_between: a.dot(between),
            b_between: b.dot(between),
        }
    }

    #[inline(always)]
    fn size_squared(&self) -> f64 {
        self.a_squared + self.b_squared + self.between_squared
    }

    /// A lower and an upper bound.
    #[inline(always)]
    fn distance_squared(&self) -> [f64; 2] {
        let Self { a_squared, b_squared, between_squared, a_b, a_between, b_between } = *self;
        // Start where the two endless lines come nearest. Go to the nearest point of `b`, and from there back to `a`.
        let on_a = fraction((a_between * b_squared - b_between * a_b) / (a_squared * b_squared - a_b * a_b));
        let on_b = fraction((on_a * a_b - b_between) * (1.0 / b_squared));
        let on_a = fraction((on_b * a_b + a_between) * (1.0 / a_squared));
        // The products of the three vectors with the offset of those points, `between + b * on_b - a * on_a`.
        let offset_a = a_between + on_b * a_b - on_a * a_squared;
        let offset_b = b_between + on_b * b_squared - on_a * a_b;
        let offset_between = between_squared + on_b * b_between - on_a * a_between;
        let at_guess = offset_between + on_b * offset_b - on_a * offset_a;
        // The tangent plane is lowest at one end of each segment.
        [2.0 * (offset_between + min(offset_b, 0.0) - max(offset_a, 0.0)) - at_guess, at_guess]
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::hit::form::Core;
    use crate::hit::pair::nearest::nearest;

    fn check<const N: usize>(rng: &mut Rng) {
        let scale = [1e-30, 1.0, 1e30][rng.usize(..3)];
        let mut point = |size: f64| Vector::<N>::from_fn(|_| (rng.f64() - 0.5) * size * scale);
        let (a, start, tilts) =
            ([point(1.0), point(1.0)], point(1.0), [0.0, 1e-12, 1e-8, 1e-4, 1.0].map(&mut point));
        // The second segment is a point, or anything from parallel to the first to unrelated.
        let tilt = rng.usize(..=tilts.len());
        let b = [start, tilts.get(tilt).map_or(start, |&tilt| start + (a[1] - a[0]) + tilt)];
        let distance = nearest(&Core::Segment(a[0], a[1]), &Core::Segment(b[0], b[1])).offset.length();
        let relation = |by: f64| clear_relation(a, b, max(distance + by * scale, 0.0));
        assert_eq!(relation(0.0), None);
        assert_eq!(relation(1e-4), Some(Relation::Overlapping));
        assert!(distance < 1e-4 * scale || relation(-1e-4) == Some(Relation::Apart));
        assert!(!segments_are_apart(a, b, distance));
    }

    #[test]
    fn it_settles_all_but_contact_as_the_nearest_points_do() {
        let rng = &mut Rng::with_seed(1);
        for _ in 0..5000 {
            check::<2>(rng);
            check::<3>(rng);
        }
    }
}
