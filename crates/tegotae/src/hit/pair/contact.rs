//! Where and how deep two shapes meet, or how far apart they are.

use super::convex::Difference;
use super::nearest::nearest;
use super::overlap::{Relation, relation, slack};
use super::seam::is_buried;
use super::way_out::way_out_of;
use crate::float::{max, min};
use crate::hit::form::{Figure, Form};
use crate::hit::shape::Shape;
use crate::hit::vector::{Vector, narrow};

/// A depth or gap may be exact and yet too small for `f32`. It must still differ from contact.
const LEAST: f64 = f32::from_bits(1) as f64;

/// How two shapes meet; see [`contact`]. Every number in it is finite.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact<const N: usize> {
    /// A point in both shapes.
    pub point: [f32; N],
    /// The unit vector that points from the second shape to the first.
    pub normal: [f32; N],
    /// How far the first must move along `normal` to be merely in contact. It is 0 unless they overlap.
    pub depth: f32,
}

/// The shortest way to part two shapes. There is one just when they [`touch`](crate::hit::touches).
///
/// For a compound, or a sector wider than 180 degrees, it is the contact of the convex part that is cut
/// deepest. Moving out of that part may leave the shape in another: [`way_out`](crate::hit::way_out) gives the way
/// out of all.
///
/// ```
/// use tegotae::hit::{self, Circle, Rect};
///
/// let contact = hit::contact(&Circle::new([0.0, 0.75], 1.0), &Rect::new([-5.0, -1.0], [5.0, 0.0])).unwrap();
/// assert_eq!((contact.point, contact.normal, contact.depth), ([0.0, 0.0], [0.0, 1.0], 0.25));
/// ```
#[inline]
#[must_use]
#[doc(alias("penetration depth", "MTV"))]
pub fn contact<const N: usize>(a: &impl Shape<N>, b: &impl Shape<N>) -> Option<Contact<N>> {
    match (a.lower()?, b.lower()?) {
        (Figure::Convex(a), Figure::Convex(b)) => convex_contact(&a, &b),
        (a, b) => union_contact(&a, &b),
    }
}

fn union_contact<const N: usize>(a: &Figure<'_, N>, b: &Figure<'_, N>) -> Option<Contact<N>> {
    let contact = a.best_of_pairs(b, convex_contact, |contact| -contact.depth)?;
    let in_seam = if contact.depth == 0.0 { out_of_seam(a, b) } else { None };
    Some(in_seam.map_or(contact, |(normal, depth)| Contact {
        normal: normal.to_f32(),
        depth: narrow(depth),
        ..contact
    }))
}

/// If one figure is a point in a seam of the other: the way out for the first, and its length.
pub(super) fn out_of_seam<const N: usize>(a: &Figure<'_, N>, b: &Figure<'_, N>) -> Option<(Vector<N>, f64)> {
    if !is_buried(a, b) && !is_buried(b, a) {
        return None;
    }
    let way = way_out_of(a, &|_, visit| visit(*b)).unwrap_or(Vector::ZERO);
    Some((way.normalized().unwrap_or(Vector::axis(1)), max(way.length(), LEAST)))
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn convex_contact<const N: usize>(a: &Form<'_, N>, b: &Form<'_, N>) -> Option<Contact<N>> {
    let relation = relation(a, b);
    if relation == Relation::Apart {
        return None;
    }
    let (normal, depth) = penetration(a, b);
    let depth = if relation == Relation::Contact { 0.0 } else { narrow(max(depth, LEAST)) };
    Some(Contact { point: shared_point(a, b).to_f32(), normal: normal.to_f32(), depth })
}

/// The width of the gap between two shapes, or `None` if one hits nothing. It is 0 just when they
/// [`touch`](crate::hit::touches), and at most [`f32::MAX`].
///
/// ```
/// use tegotae::hit::{self, Circle};
///
/// assert_eq!(hit::distance(&Circle::new([0.0, 0.0], 1.0), &[3.0, 4.0]), Some(4.0));
/// ```
#[inline]
#[must_use]
pub fn distance<const N: usize>(a: &impl Shape<N>, b: &impl Shape<N>) -> Option<f32> {
    match (a.lower()?, b.lower()?) {
        (Figure::Convex(a), Figure::Convex(b)) => Some(gap(&a, &b)),
        (a, b) => a.best_of_pairs(&b, |a, b| Some(gap(a, b)), |&gap| gap),
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn gap<const N: usize>(a: &Form<'_, N>, b: &Form<'_, N>) -> f32 {
    if relation(a, b) != Relation::Apart {
        return 0.0;
    }
    narrow(max(nearest(&a.core, &b.core).offset.length() - (a.radius + b.radius), LEAST))
}

/// The point of a shape that is nearest to `point`, which is `point` itself if that lies in the shape.
/// `None` if the shape hits nothing or the point is not finite.
///
/// ```
/// use tegotae::hit::{self, Circle};
///
/// assert_eq!(hit::closest_point([0.0, 9.0], &Circle::new([0.0, 0.0], 2.0)), Some([0.0, 2.0]));
/// ```
#[inline]
#[must_use]
pub fn closest_point<const N: usize>(point: [f32; N], shape: &impl Shape<N>) -> Option<[f32; N]> {
    let ask = |from: &Form<'_, N>, form: &Form<'_, N>| {
        if relation(from, form) != Relation::Apart {
            return Some((0.0, point));
        }
        let nearest = nearest(&from.core, &form.core);
        let outward = nearest.offset.normalized().unwrap_or(Vector::ZERO);
        Some((nearest.offset.length() - form.radius, (nearest.on_second + outward * form.radius).to_f32()))
    };
    let from = Form::ball(point.into(), 0.0)?;
    let found = match shape.lower()? {
        Figure::Convex(form) => ask(&from, &form),
        union => Figure::Convex(from).best_of_pairs(&union, ask, |found| found.0),
    };
    found.map(|(_, closest)| closest)
}

/// The direction that parts two forms soonest, and how far the first must go; negative for a gap.
#[inline]
pub(super) fn penetration<const N: usize>(a: &Form<'_, N>, b: &Form<'_, N>) -> (Vector<N>, f64) {
    penetration_at(a, b, nearest(&a.core, &b.core).offset)
}

/// [`penetration`], given the offset between the nearest points of the cores.
#[inline]
pub(super) fn penetration_at<const N: usize>(
    a: &Form<'_, N>,
    b: &Form<'_, N>,
    offset: Vector<N>,
) -> (Vector<N>, f64) {
    let (cores, slack) = (Difference::new(&a.core, &b.core), slack(a, b));
    let normal = cores.normal(offset, slack);
    let core_depth = if offset.length() > slack { -offset.length() } else { cores.depth_along(normal) };
    (normal, core_depth + (a.radius + b.radius))
}

/// The way out for forms that overlap, and its length.
pub(super) fn out_of_overlap<const N: usize>(a: &Form<'_, N>, b: &Form<'_, N>) -> (Vector<N>, f64) {
    let (normal, depth) = penetration(a, b);
    (normal, max(depth, LEAST))
}

/// For forms that touch: the middle of the stretch between their cores that lies in both.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn shared_point<const N: usize>(a: &Form<'_, N>, b: &Form<'_, N>) -> Vector<N> {
    let nearest = nearest(&a.core, &b.core);
    let distance = nearest.offset.length();
    if b.radius == 0.0 || distance == 0.0 {
        return nearest.on_second;
    }
    let middle = (max(distance - a.radius, 0.0) + min(b.radius, distance)) * 0.5;
    nearest.on_second + nearest.offset * (middle / distance)
}
