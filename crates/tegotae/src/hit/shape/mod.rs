//! The public shapes. Each one only says how it lowers to a [`Figure`]; the questions are answered on forms.

/// Gives `contains` to a shape that includes its whole boundary.
macro_rules! closed_contains {
    ($name:ident, $n:literal) => {
        impl $name {
            /// Whether `point` lies inside or on the boundary, as precisely as
            /// [`touches`](crate::hit::touches) says.
            #[inline]
            pub fn contains(&self, point: [f32; $n]) -> bool {
                crate::hit::touches(self, &point)
            }
        }
    };
}

mod aligned_box;
mod any;
mod ball;
mod bounding_box;
mod capsule;
mod compound;
mod error;
mod irect;
mod point;
mod polygon;
mod pose;
mod rotated_box;
mod sector;

pub(crate) use aligned_box::AlignedBox;
pub use aligned_box::{Cuboid, Rect};
pub use any::{AnyShape2, AnyShape3};
pub use ball::{Circle, ICircle, Sphere};
pub use bounding_box::bounding_box;
pub use capsule::{Capsule2, Capsule3};
pub use compound::{Compound2, Compound3};
pub use error::ShapeError;
pub use irect::IRect;
pub use polygon::Polygon;
pub use pose::{Placed, Pose};
pub use rotated_box::{RotatedCuboid, RotatedRect};
pub use sector::{Sector2, Sector3};

use super::form::Figure;

/// A shape in `N` dimensions. Any two shapes of one dimension can be tested against each other.
///
/// | `N` | shapes |
/// |---|---|
/// | 2 | the points `[f32; 2]` and `[i32; 2]`, [`Rect`], [`IRect`], [`Circle`], [`ICircle`], [`Capsule2`], [`RotatedRect`], [`Polygon`], [`Sector2`], [`Compound2`], [`AnyShape2`] |
/// | 3 | the point `[f32; 3]`, [`Cuboid`], [`Sphere`], [`Capsule3`], [`RotatedCuboid`], [`Sector3`], [`Compound3`], [`AnyShape3`] |
///
/// A reference to a shape is a shape, and so is one that is [`Placed`].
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
    fn lower(&self) -> Option<Figure<'_, N>>;
}

impl<const N: usize, T: Lower<N>> Lower<N> for &T {
    #[inline(always)]
    fn lower(&self) -> Option<Figure<'_, N>> {
        T::lower(self)
    }
}
