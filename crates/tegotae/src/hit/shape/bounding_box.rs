//! The box around a shape.

use std::array;

use super::Shape;

/// The lowest and the highest corner of a box along the axes that holds the shape, or `None` for a shape
/// that hits nothing.
///
/// The corners are rounded outward, and so are infinite where the shape reaches past the range of `f32`.
///
/// ```
/// use tegotae::hit::{self, Circle};
///
/// assert_eq!(hit::bounding_box(&Circle::new([1.0, 2.0], 0.5)), Some(([0.5, 1.5], [1.5, 2.5])));
/// assert_eq!(hit::bounding_box(&Circle::new([1.0, 2.0], -1.0)), None);
/// ```
#[inline]
pub fn bounding_box<const N: usize>(shape: &impl Shape<N>) -> Option<([f32; N], [f32; N])> {
    let form = shape.lower()?;
    let bounds = form.core.bounds();
    Some((
        array::from_fn(|i| 0.0 - sum_rounded_up(-bounds.min[i], form.radius)),
        array::from_fn(|i| sum_rounded_up(bounds.max[i], form.radius)),
    ))
}

#[inline(always)]
fn sum_rounded_up(a: f64, b: f64) -> f32 {
    let rounded = (a + b) as f32;
    // The sum may lose the smaller term even in `f64`. Taking the larger off again shows that.
    let short = f64::from(rounded) - a < b || f64::from(rounded) - b < a;
    if short { rounded.next_up() } else { rounded }
}
