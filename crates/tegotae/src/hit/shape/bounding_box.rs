//! The box around a shape.

use std::array;

use super::Shape;
use crate::hit::form::{Bounds, Figure, Form};
use crate::hit::vector::Vector;

/// The lowest and the highest corner of a box along the axes that holds the shape, or `None` for a shape
/// that hits nothing.
///
/// The corners are rounded outward, and so are infinite where the shape reaches past the range of `f32`.
///
/// ```
/// use tegotae::hit::{self, Circle};
///
/// assert_eq!(hit::bounding_box(&Circle::new([1.0, 2.0], 0.5)), Some([[0.5, 1.5], [1.5, 2.5]]));
/// assert_eq!(hit::bounding_box(&Circle::new([1.0, 2.0], -1.0)), None);
/// ```
#[inline]
#[must_use]
#[doc(alias = "AABB")]
pub fn bounding_box<const N: usize>(shape: &impl Shape<N>) -> Option<[[f32; N]; 2]> {
    match shape.lower()? {
        Figure::Convex(form) => Some(around(&form)),
        union => Some(around_union(&union)),
    }
}

fn around_union<const N: usize>(union: &Figure<'_, N>) -> [[f32; N]; 2] {
    let mut all = Bounds { min: Vector([f64::INFINITY; N]), max: Vector([f64::NEG_INFINITY; N]) };
    union.for_each_form(Vector::ZERO, &mut |form| {
        let [min, max] = around(form);
        all = all.joined(&Bounds { min: min.into(), max: max.into() });
    });
    [all.min, all.max].map(|corner| corner.0.map(|x| x as f32))
}

#[inline(always)]
fn around<const N: usize>(form: &Form<'_, N>) -> [[f32; N]; 2] {
    // The corners of a core with an anchor are themselves rounded.
    let (bounds, radius) = match form.core.anchor() {
        Some(_) => (form.padded_bounds(), 0.0),
        None => (form.core.bounds(), form.radius),
    };
    [
        array::from_fn(|i| 0.0 - sum_rounded_up(-bounds.min[i], radius)),
        array::from_fn(|i| sum_rounded_up(bounds.max[i], radius)),
    ]
}

#[inline(always)]
fn sum_rounded_up(a: f64, b: f64) -> f32 {
    let rounded = (a + b) as f32;
    // The sum may lose the smaller term even in `f64`. Taking the larger off again shows that.
    let short = f64::from(rounded) - a < b || f64::from(rounded) - b < a;
    if short { rounded.next_up() } else { rounded }
}
