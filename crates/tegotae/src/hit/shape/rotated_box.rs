//! Rectangles and boxes at any angle.

use std::array;

use super::Lower;
use crate::hit::form::{Figure, Form, Frame};
use crate::hit::{sin_cos_degrees, vector::Vector};

/// A filled rectangle, turned about its centre. At a quarter turn it is as exact as a [`Rect`](super::Rect).
///
/// ```
/// use tegotae::hit::RotatedRect;
///
/// let plank = RotatedRect::new([0.0, 0.0], [5.0, 0.5], 45.0);
/// assert!(plank.contains([3.0, 3.0]) && !plank.contains([3.0, 0.0]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
#[doc(alias = "OBB")]
pub struct RotatedRect {
    /// The centre.
    pub center: [f32; 2],
    /// Half its size along its own axes. The signs make no difference.
    pub half_size: [f32; 2],
    /// In degrees, from +X toward +Y.
    pub turn: f32,
}

/// A filled box with any rotation about its centre.
///
/// ```
/// use tegotae::hit::RotatedCuboid;
///
/// let beam = RotatedCuboid::upright([0.0; 3], [0.5, 0.5, 5.0], 45.0);
/// assert!(beam.contains([-3.0, 0.0, -3.0]) && !beam.contains([3.0, 0.0, -3.0]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
#[doc(alias = "OBB")]
pub struct RotatedCuboid {
    /// The centre.
    pub center: [f32; 3],
    /// Half its size along its own axes. The signs make no difference.
    pub half_size: [f32; 3],
    /// A quaternion `[x, y, z, w]` of any length. With all zeros the box hits nothing.
    pub rotation: [f32; 4],
}

impl RotatedRect {
    /// The rectangle that reaches `half_size` from `center`, turned by `turn` degrees.
    #[inline]
    pub const fn new(center: [f32; 2], half_size: [f32; 2], turn: f32) -> Self {
        Self { center, half_size, turn }
    }
}

impl RotatedCuboid {
    /// The box that reaches `half_size` from `center`, rotated by the quaternion `[x, y, z, w]`.
    #[inline]
    pub const fn new(center: [f32; 3], half_size: [f32; 3], rotation: [f32; 4]) -> Self {
        Self { center, half_size, rotation }
    }

    /// A box turned left about Y by `turn` degrees. Quarter turns are exact.
    pub fn upright(center: [f32; 3], half_size: [f32; 3], turn: f32) -> Self {
        let (sin, cos) = sin_cos_degrees(turn / 2.0);
        Self::new(center, half_size, [0.0, sin, 0.0, cos])
    }
}

closed_contains!(RotatedRect, 2);
closed_contains!(RotatedCuboid, 3);

impl Lower<2> for RotatedRect {
    #[inline]
    fn lower(&self) -> Option<Figure<'_, 2>> {
        let frame = self.turn.is_finite().then(|| Frame::new(Vector::ZERO, self.turn.into(), false))?;
        let axes = array::from_fn(|i| frame.direction(Vector::axis(i)));
        Form::turned_box(self.center.into(), axes, self.half_size.into()).map(Figure::Convex)
    }
}

impl Lower<3> for RotatedCuboid {
    #[inline]
    fn lower(&self) -> Option<Figure<'_, 3>> {
        let [x, y, z, w] = self.rotation.map(f64::from);
        let norm = (x * x + y * y) + (z * z + w * w);
        let axes = [
            [(w * w - y * y) + (x * x - z * z), 2.0 * (x * y + w * z), 2.0 * (x * z - w * y)],
            [2.0 * (x * y - w * z), (w * w - x * x) + (y * y - z * z), 2.0 * (y * z + w * x)],
            [2.0 * (x * z + w * y), 2.0 * (y * z - w * x), (w * w - x * x) + (z * z - y * y)],
        ];
        // Spelled out, because the compiler does not inline a `map` within a `map`.
        let unit = |i: usize| Vector::from_fn(|j| axes[i][j] / norm);
        let axes = [unit(0), unit(1), unit(2)];
        Form::turned_box(self.center.into(), axes, self.half_size.into()).map(Figure::Convex)
    }
}
