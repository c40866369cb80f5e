//! Circles and spheres.

use super::Lower;
use crate::hit::{
    form::{Figure, Form},
    touches,
};

/// A filled circle.
///
/// ```
/// use tegotae::hit::{self, Circle};
///
/// let ship = Circle::new([0.0, 0.0], 2.0);
/// assert!(ship.contains([2.0, 0.0]));
/// assert!(hit::overlaps(&ship, &Circle::new([2.5, 0.0], 1.0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Circle {
    /// The centre.
    pub center: [f32; 2],
    /// The radius.
    pub radius: f32,
}

/// A filled circle around a whole-number centre, exact over the whole range of `i32`.
///
/// ```
/// use tegotae::hit::{self, ICircle, IRect};
///
/// let cursor = ICircle::new([11, 5], 1.5);
/// assert!(hit::overlaps(&cursor, &IRect::new(0, 0, 10, 10)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct ICircle {
    /// The centre.
    pub center: [i32; 2],
    /// The radius.
    pub radius: f32,
}

/// A filled sphere.
///
/// ```
/// use tegotae::hit::Sphere;
///
/// assert!(Sphere::new([0.0; 3], 7.0).contains([2.0, 3.0, 6.0]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Sphere {
    /// The centre.
    pub center: [f32; 3],
    /// The radius.
    pub radius: f32,
}

macro_rules! ball {
    ($name:ident, $scalar:ty, $n:literal) => {
        impl $name {
            /// Everything within `radius` of `center`.
            #[inline]
            pub const fn new(center: [$scalar; $n], radius: f32) -> Self {
                Self { center, radius }
            }

            /// Whether `point` lies inside or on the rim. The answer is exact.
            #[inline]
            pub fn contains(&self, point: [$scalar; $n]) -> bool {
                touches(self, &point)
            }
        }

        impl Lower<$n> for $name {
            #[inline(always)]
            fn lower(&self) -> Option<Figure<'_, $n>> {
                Form::ball(self.center.into(), self.radius).map(Figure::Convex)
            }
        }
    };
}

ball!(Circle, f32, 2);
ball!(ICircle, i32, 2);
ball!(Sphere, f32, 3);
