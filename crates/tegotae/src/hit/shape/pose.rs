//! Placing a shape in the world.

use super::{Lower, Shape};
use crate::hit::form::{Figure, Frame};
use crate::hit::vector::Vector;

/// Where a shape stands. The shape is first mirrored, then turned about its origin, then moved.
///
/// ```
/// use tegotae::hit::{self, Pose, Rect};
///
/// let punch = Rect::new([10.0, 0.0], [40.0, 20.0]);
/// let facing_left = Pose::at([100.0, 0.0]).with_mirrored(true);
/// assert_eq!(hit::bounding_box(&facing_left.place(&punch)), Some([[60.0, 0.0], [90.0, 20.0]]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pose<const N: usize> {
    /// Where the shape's origin goes.
    pub position: [f32; N],
    /// In degrees. In 2D it is from +X toward +Y. In 3D it is about Y, and positive turns left: what faces
    /// −Z at 0 faces −X at 90. Quarter turns round nothing.
    pub turn: f32,
    /// Whether X is negated.
    pub mirrored: bool,
}

impl<const N: usize> Pose<N> {
    /// At `position`, neither turned nor mirrored.
    #[inline]
    pub const fn at(position: [f32; N]) -> Self {
        Self { position, turn: 0.0, mirrored: false }
    }

    /// The same pose with this [`turn`](Self::turn).
    #[inline]
    #[must_use]
    pub const fn with_turn(self, degrees: f32) -> Self {
        Self { turn: degrees, ..self }
    }

    /// The same pose, [`mirrored`](Self::mirrored) or not.
    #[inline]
    #[must_use]
    pub const fn with_mirrored(self, mirrored: bool) -> Self {
        Self { mirrored, ..self }
    }

    /// A shape, or a reference to one, in this pose. Nothing is allocated.
    #[inline]
    pub const fn place<S: Shape<N>>(self, shape: S) -> Placed<S, N> {
        Placed { shape, pose: self }
    }

    /// `None` if a number is not finite.
    #[inline]
    pub(in crate::hit) fn frame(&self) -> Option<Frame<N>> {
        let (origin, turn) = (Vector::from(self.position), f64::from(self.turn));
        (origin.sum() + turn).is_finite().then(|| Frame::new(origin, turn, self.mirrored))
    }
}

impl<const N: usize> Default for Pose<N> {
    fn default() -> Self {
        Self::at([0.0; N])
    }
}

/// A shape in a [`Pose`], which is itself a shape. It hits nothing if the pose has a NaN or an infinity.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placed<S, const N: usize> {
    /// The shape, around its own origin.
    pub shape: S,
    /// Where it stands.
    pub pose: Pose<N>,
}

impl<S: Shape<N>, const N: usize> Lower<N> for Placed<S, N> {
    #[inline]
    fn lower(&self) -> Option<Figure<'_, N>> {
        Some(self.shape.lower()?.placed(&self.pose.frame()?))
    }
}
