//! Whether two shapes are apart, in contact or cut into each other.

use super::{capsules, convex::Difference, exact, nearest::nearest, seam::is_buried};
use crate::float::max;
use crate::hit::form::{Core, Figure, Form, SLACK};
use crate::hit::shape::Shape;
use crate::hit::vector::Vector;

/// Whether two shapes cut into each other, so that it takes a move of some length to part them.
///
/// Contact alone is not enough: for that, see [`touches`], which also says how precise both are. A point
/// overlaps a shape when it is inside and not on the boundary. The order of the two never matters.
///
/// ```
/// use tegotae::hit::{self, Circle, Rect};
///
/// let wall = Rect::new([2.0, -5.0], [3.0, 5.0]);
/// assert!(hit::overlaps(&Circle::new([0.0, 0.0], 2.5), &wall));
/// assert!(!hit::overlaps(&Circle::new([0.0, 0.0], 2.0), &wall));
/// ```
#[inline]
#[must_use]
#[doc(alias("intersects", "collides", "narrow phase"))]
pub fn overlaps<const N: usize>(a: &impl Shape<N>, b: &impl Shape<N>) -> bool {
    shape_relation(a, b) == Relation::Overlapping
}

/// Whether two shapes overlap or are in contact. The order of the two never matters.
///
/// Among points, rectangles, boxes, circles and spheres, this and [`overlaps`] are exact for every finite
/// input. With other shapes, a gap or depth of under 10⁻¹² of the pair's size (with a sector, 10⁻⁹) may count
/// as contact. That size is the sum of the radii and of the lengths of all but aligned boxes: a vast box, or
/// a place far from the origin, costs no precision.
///
/// ```
/// use tegotae::hit::{self, Circle};
///
/// let (ship, shot) = (Circle::new([0.0, 0.0], 2.0), Circle::new([3.0, 4.0], 3.0));
/// assert!(hit::touches(&ship, &shot) && !hit::overlaps(&ship, &shot));
/// ```
#[inline]
#[must_use]
pub fn touches<const N: usize>(a: &impl Shape<N>, b: &impl Shape<N>) -> bool {
    shape_relation(a, b) != Relation::Apart
}

#[inline(always)]
fn shape_relation<const N: usize>(a: &impl Shape<N>, b: &impl Shape<N>) -> Relation {
    match (a.lower(), b.lower()) {
        (Some(Figure::Convex(a)), Some(Figure::Convex(b))) => relation(&a, &b),
        (Some(a), Some(b)) => union_relation(a, b),
        _ => Relation::Apart,
    }
}

fn union_relation<const N: usize>(a: Figure<'_, N>, b: Figure<'_, N>) -> Relation {
    if a.cover().padded_bounds().gap(&b.cover().padded_bounds()) > 0.0 {
        return Relation::Apart;
    }
    match a.best_of_pairs(&b, |a, b| Some(relation(a, b)), |&relation| relation) {
        Some(Relation::Contact) if is_buried(&a, &b) || is_buried(&b, &a) => Relation::Overlapping,
        relation => relation.unwrap_or(Relation::Apart),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub(super) enum Relation {
    Overlapping,
    Contact,
    Apart,
}

impl Relation {
    #[inline(always)]
    pub(super) fn of_gap(gap: f64, slack: f64) -> Self {
        if gap > slack {
            Self::Apart
        } else if gap < -slack {
            Self::Overlapping
        } else {
            Self::Contact
        }
    }
}

/// How two forms lie. For concrete shapes the `match` folds away.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn relation<const N: usize>(a: &Form<'_, N>, b: &Form<'_, N>) -> Relation {
    match (a.core, b.core) {
        (Core::Point(p), Core::Point(q)) => exact::balls(p, a.radius, q, b.radius),
        (Core::Point(point), Core::Box(bounds)) | (Core::Box(bounds), Core::Point(point))
            if a.radius + b.radius > 0.0 =>
        {
            exact::balls(point, a.radius, bounds.clamp(point), b.radius)
        }
        (Core::Point(_) | Core::Box(_), Core::Point(_) | Core::Box(_)) if a.radius + b.radius == 0.0 => {
            Relation::of_gap(a.core.bounds().gap(&b.core.bounds()), 0.0)
        }
        (Core::Segment(p, q), Core::Segment(r, s)) => capsule_relation([p, q], a.radius, [r, s], b.radius),
        _ => rounded_relation(a, b),
    }
}

#[inline(always)]
fn capsule_relation<const N: usize>(
    a: [Vector<N>; 2],
    radius_a: f64,
    b: [Vector<N>; 2],
    radius_b: f64,
) -> Relation {
    #[cold]
    #[inline(never)]
    fn near_contact<const N: usize>(capsules: [([Vector<N>; 2], f64); 2]) -> Relation {
        let [a, b] = capsules.map(|([start, end], radius)| Form { core: Core::Segment(start, end), radius });
        rounded_relation(&a, &b)
    }

    capsules::clear_relation(a, b, radius_a + radius_b)
        .unwrap_or_else(|| near_contact([(a, radius_a), (b, radius_b)]))
}

#[inline(always)]
fn rounded_relation<const N: usize>(a: &Form<'_, N>, b: &Form<'_, N>) -> Relation {
    let reach = a.radius + b.radius;
    let slack = slack(a, b);
    if a.core.bounds().gap(&b.core.bounds()) > reach + slack {
        return Relation::Apart;
    }
    // Rounding depends on which core comes first, so that must not be the caller's choice.
    let [a, b] = &match (a.core, b.core) {
        // Spelled out, so that the kinds stay known to the compiler.
        (Core::Segment(p, q), Core::Segment(r, s)) => {
            let [p, q, r, s] = if (p, q) <= (r, s) { [p, q, r, s] } else { [r, s, p, q] };
            [Core::Segment(p, q), Core::Segment(r, s)]
        }
        (first @ Core::Point(_), second) | (second, first @ Core::Point(_)) => [first, second],
        (first @ Core::Segment(..), second) | (second, first @ Core::Segment(..)) => [first, second],
        (a, b) if a <= b => [a, b],
        (a, b) => [b, a],
    };
    // Pairs with no closed form are mostly settled long before their nearest points are found.
    if b.anchor().is_some()
        && !matches!(
            (a, b),
            (Core::Point(_), Core::Wedge(_)) | (Core::Point(_) | Core::Segment(..), Core::Turned(_))
        )
        && let Some(relation) = Difference::new(a, b).clear_relation(reach, slack)
    {
        return relation;
    }
    let distance = nearest(a, b).offset.length();
    match Relation::of_gap(distance - reach, slack) {
        // With no radius to speak of, only the cores' own depth tells contact from overlap.
        Relation::Contact if distance <= slack => {
            Relation::of_gap(-max(Difference::new(a, b).way_out().depth, 0.0) - reach, slack)
        }
        relation => relation,
    }
}

/// The gap or depth that counts as contact where answers are rounded: far above the rounding of `f64` and
/// far below what `f32` can express, so that shapes in true contact are always found to be.
#[inline(always)]
pub(super) fn slack<const N: usize>(a: &Form<'_, N>, b: &Form<'_, N>) -> f64 {
    SLACK * (a.core.slanted_size() + b.core.slanted_size() + (a.radius + b.radius))
}
