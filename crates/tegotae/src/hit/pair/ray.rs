//! Where a ray first meets a shape.

use super::seam::{self, Parts};
use super::sweep::{Hit, sweep_figures};
use crate::float::min;
use crate::hit::form::{Figure, Form};
use crate::hit::shape::Shape;
use crate::hit::vector::{Vector, narrow};

/// The first hit of [`cast_ray`]. Every number in it is finite.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit<const N: usize> {
    /// How far the point lies from the ray's origin.
    pub distance: f32,
    /// Where the ray enters the shape.
    pub point: [f32; N],
    /// The unit vector that points out of the shape there.
    pub normal: [f32; N],
}

/// Where a ray first enters a shape, within `max_distance`, which may be infinite.
///
/// The length of `direction` makes no difference. A ray is the [`sweep`](crate::hit::sweep) of a point: one
/// that only brushes the shape misses, and one that starts inside hits at distance 0, with the shortest way
/// out as its normal. A zero direction, a negative `max_distance` or a NaN hits nothing.
///
/// ```
/// use tegotae::hit::{self, Circle};
///
/// let hit = hit::cast_ray([0.0, 0.0], [2.0, 0.0], f32::INFINITY, &Circle::new([5.0, 0.0], 1.0)).unwrap();
/// assert_eq!((hit.distance, hit.point, hit.normal), (4.0, [4.0, 0.0], [-1.0, 0.0]));
/// ```
#[inline]
#[must_use]
#[doc(alias = "raycast")]
pub fn cast_ray<const N: usize>(
    origin: [f32; N],
    direction: [f32; N],
    max_distance: f32,
    shape: &impl Shape<N>,
) -> Option<RayHit<N>> {
    let sweep = |point, motion, figure| sweep_figures(point, motion, figure, Vector::ZERO);
    cast_by(origin, direction, max_distance, shape.lower()?, sweep)
}

/// [`cast_ray`], which also stops in a seam between the shape and its `neighbours`.
pub(in crate::hit) fn cast_ray_among<const N: usize>(
    origin: [f32; N],
    direction: [f32; N],
    max_distance: f32,
    shape: &impl Shape<N>,
    neighbours: Parts<N>,
) -> Option<RayHit<N>> {
    let sweep = |point, motion, figure| seam::sweep_beside(point, motion, figure, neighbours);
    cast_by(origin, direction, max_distance, shape.lower()?, sweep)
}

#[inline(always)]
fn cast_by<'a, const N: usize>(
    origin: [f32; N],
    direction: [f32; N],
    max_distance: f32,
    figure: Figure<'a, N>,
    sweep: impl FnOnce(Figure<'a, N>, Vector<N>, Figure<'a, N>) -> Option<Hit<N>>,
) -> Option<RayHit<N>> {
    let (origin, direction) = (Vector::from(origin), Vector::from(direction).normalized()?);
    let point = Figure::Convex(Form::ball(origin, 0.0)?);
    let cover = figure.cover();
    let bounds = cover.core.bounds();
    let beyond = 2.0 * ((bounds.max - origin).max(origin - bounds.min).length() + cover.radius);
    let length = min(beyond, max_distance.into());
    let hit = sweep(point, direction * length, figure).filter(|_| length >= 0.0)?;
    Some(RayHit {
        distance: narrow(hit.time * length),
        point: hit.point.to_f32(),
        normal: hit.normal.to_f32(),
    })
}
