//! The public shapes. Each one only says how it lowers to a [`Form`]; the questions are answered on forms.

mod aligned_box;
mod any;
mod ball;
mod bounding_box;
mod capsule;
mod irect;
mod point;

pub use aligned_box::{Cuboid, Rect};
pub use any::{AnyShape2, AnyShape3};
pub use ball::{Circle, ICircle, Sphere};
pub use bounding_box::bounding_box;
pub use capsule::{Capsule2, Capsule3};
pub use irect::IRect;

use super::form::Form;

/// A shape in `N` dimensions. Any two shapes of one dimension can be tested against each other.
///
/// | `N` | shapes |
/// |---|---|
/// | 2 | the points `[f32; 2]` and `[i32; 2]`, [`Rect`], [`IRect`], [`Circle`], [`ICircle`], [`Capsule2`] |
/// | 3 | the point `[f32; 3]`, [`Cuboid`], [`Sphere`], [`Capsule3`] |
///
/// A shape with a NaN, an infinity or a negative radius hits nothing, nor does an empty [`IRect`].
///
/// The trait is sealed: it can be named in bounds, but not implemented outside this crate.
///
/// ```
/// use tegotae::hit::{self, Circle, Rect, Shape};
///
/// fn in_lava(body: &impl Shape<2>) -> bool {
///     hit::overlaps(body, &Rect::new([0.0, -1.0], [8.0, 0.0]))
/// }
/// assert!(in_lava(&Circle::new([4.0, 0.5], 1.0)));
/// assert!(!in_lava(&[4.0, 0.5]));
/// ```
pub trait Shape<const N: usize>: Lower<N> {}

impl<const N: usize, T: Lower<N>> Shape<N> for T {}

/// The private half of [`Shape`], which seals it.
pub trait Lower<const N: usize> {
    /// The shape's form, or `None` if it hits nothing.
    #[doc(hidden)]
    fn lower(&self) -> Option<Form<N>>;
}
