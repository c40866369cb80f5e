//! A quick test of two capsules, which settles all but those near contact.
//!
//! It guesses the nearest points of the two segments, as in Ericson's *Real-Time Collision Detection*, 5.1.9, but
//! with no branch. The guess need not be precise, since both answers are proved from it. The segments are no farther
//! apart than any two of their points, and no nearer than their shadows on any line.

use std::hint::select_unpredictable;

use super::nearest::fraction;
use super::overlap::Relation;
use crate::float::{max, min};
use crate::hit::vector::Vector;

/// How two segments lie when grown by `reach` in all, unless the gap or depth may be under `margin`.
///
/// The margin must outweigh a few roundings of the reach and of the segments' lengths.
#[inline(always)]
pub(super) fn clear_relation<const N: usize>(
    a: [Vector<N>; 2],
    b: [Vector<N>; 2],
    reach: f64,
    margin: f64,
) -> Option<Relation> {
    let guess = Guess::new(a, b);
    let (overlap, apart) = (guess.is_within(reach - margin), guess.is_beyond(reach + margin));
    (overlap != apart).then_some(select_unpredictable(overlap, Relation::Overlapping, Relation::Apart))
}

/// Whether two segments are sure to be more than `reach` apart, but for a few roundings of their lengths.
#[inline(always)]
pub(in crate::hit) fn segments_are_apart<const N: usize>(
    a: [Vector<N>; 2],
    b: [Vector<N>; 2],
    reach: f64,
) -> bool {
    Guess::new(a, b).is_beyond(reach)
}

struct Guess {
    /// The square of the distance between the two guessed points.
    distance_squared: f64,
    /// The gap between the segments' shadows on the line through those points, times that distance.
    shadow_gap: f64,
}

impl Guess {
    #[inline(always)]
    fn new<const N: usize>([start_a, end_a]: [Vector<N>; 2], [start_b, end_b]: [Vector<N>; 2]) -> Self {
        let (a, b, between) = (end_a - start_a, end_b - start_b, start_b - start_a);
        let (aa, bb, ab) = (a.length_squared(), b.length_squared(), a.dot(b));
        let (ahead_a, ahead_b) = (between.dot(a), between.dot(b));
        // Start where the two endless lines come nearest. Go to the nearest point of `b`, and from there back to `a`.
        let on_a = fraction((ahead_a * bb - ahead_b * ab) / (aa * bb - ab * ab));
        let on_b = fraction((on_a * ab - ahead_b) * (1.0 / bb));
        let on_a = fraction((on_b * ab + ahead_a) * (1.0 / aa));
        let offset = between + b * on_b - a * on_a;
        Self {
            distance_squared: offset.length_squared(),
            shadow_gap: offset.dot(between) + min(offset.dot(b), 0.0) - max(offset.dot(a), 0.0),
        }
    }

    #[inline(always)]
    fn is_within(&self, reach: f64) -> bool {
        self.distance_squared < reach * reach.abs()
    }

    /// The least float covers squares that underflow.
    #[inline(always)]
    fn is_beyond(&self, reach: f64) -> bool {
        self.shadow_gap * self.shadow_gap.abs() > reach * reach * self.distance_squared + f64::MIN_POSITIVE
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
        let relation = |by: f64| clear_relation(a, b, max(distance + by * scale, 0.0), 1e-12 * scale);
        assert_eq!(relation(0.0), None);
        assert_eq!(relation(1e-5), Some(Relation::Overlapping));
        assert_eq!(relation(-1e-5), (distance > 1e-12 * scale).then_some(Relation::Apart));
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
