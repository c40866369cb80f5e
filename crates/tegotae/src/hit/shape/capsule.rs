//! Capsules: blades, limbs and beams.

use super::Lower;
use crate::hit::form::{Figure, Form};

/// A line segment with a thickness and round ends, in 2D. With a radius of 0 it is a bare segment.
///
/// ```
/// use tegotae::hit::{self, Capsule2, Circle};
///
/// let laser = Capsule2::new([0.0, 0.0], [100.0, 100.0], 0.5);
/// assert!(hit::overlaps(&laser, &Circle::new([50.0, 52.0], 1.0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Capsule2 {
    /// The centre of one round end.
    pub start: [f32; 2],
    /// The centre of the other round end.
    pub end: [f32; 2],
    /// How far the capsule reaches from its segment.
    pub radius: f32,
}

/// A line segment with a thickness and round ends, in 3D. With a radius of 0 it is a bare segment.
///
/// ```
/// use tegotae::hit::{self, Capsule3, Cuboid};
///
/// let blade = Capsule3::new([0.0, 1.0, 0.0], [2.0, 1.0, 0.0], 0.1);
/// assert!(hit::overlaps(&blade, &Cuboid::new([1.0, 0.0, -1.0], [3.0, 2.0, 1.0])));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Capsule3 {
    /// The centre of one round end.
    pub start: [f32; 3],
    /// The centre of the other round end.
    pub end: [f32; 3],
    /// How far the capsule reaches from its segment.
    pub radius: f32,
}

macro_rules! capsule {
    ($name:ident, $n:literal) => {
        impl $name {
            /// Everything within `radius` of the segment from `start` to `end`, which may be one point.
            #[inline]
            pub const fn new(start: [f32; $n], end: [f32; $n], radius: f32) -> Self {
                Self { start, end, radius }
            }
        }

        closed_contains!($name, $n);

        impl Lower<$n> for $name {
            #[inline(always)]
            fn lower(&self) -> Option<Figure<'_, $n>> {
                Form::capsule(self.start.into(), self.end.into(), self.radius).map(Figure::Convex)
            }
        }
    };
}

capsule!(Capsule2, 2);
capsule!(Capsule3, 3);
