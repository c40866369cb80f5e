//! Rectangles and boxes whose sides follow the axes.

use super::Lower;
use crate::hit::form::{Figure, Form};

/// A filled rectangle whose sides follow the axes.
///
/// ```
/// use tegotae::hit::Rect;
///
/// // A hitbox mirrored to face left is the same as one given in order.
/// let punch = Rect::new([90.0, 0.0], [60.0, 20.0]);
/// assert_eq!((punch.min(), punch.max()), ([60.0, 0.0], [90.0, 20.0]));
/// assert!(punch.contains([60.0, 0.0]) && !punch.contains([90.0, 0.0]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Rect {
    min: [f32; 2],
    max: [f32; 2],
}

/// A filled box whose sides follow the axes.
///
/// ```
/// use tegotae::hit::{self, Cuboid};
///
/// let block = Cuboid::new([0.0; 3], [1.0; 3]);
/// let above = Cuboid::new([0.0, 1.0, 0.0], [1.0, 2.0, 1.0]);
/// assert!(hit::touches(&block, &above) && !hit::overlaps(&block, &above));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Cuboid {
    min: [f32; 3],
    max: [f32; 3],
}

macro_rules! aligned_box {
    ($name:ident, $n:literal) => {
        impl $name {
            /// The space between any two opposite corners.
            #[inline]
            pub const fn new(corner: [f32; $n], opposite: [f32; $n]) -> Self {
                let (mut min, mut max) = (corner, opposite);
                let mut axis = 0;
                while axis < $n {
                    // Swapping keeps a NaN, so that the shape goes on hitting nothing.
                    if max[axis] < min[axis] {
                        (min[axis], max[axis]) = (max[axis], min[axis]);
                    }
                    axis += 1;
                }
                Self { min, max }
            }

            /// The corner with the lowest coordinates.
            #[inline]
            pub const fn min(&self) -> [f32; $n] {
                self.min
            }

            /// The corner with the highest coordinates.
            #[inline]
            pub const fn max(&self) -> [f32; $n] {
                self.max
            }

            /// Whether `min <= point < max` on every axis, so that tiles share no point.
            #[inline]
            pub fn contains(&self, point: [f32; $n]) -> bool {
                (0..$n).all(|axis| (self.min[axis]..self.max[axis]).contains(&point[axis]))
                    && self.lower().is_some()
            }
        }

        impl Lower<$n> for $name {
            #[inline(always)]
            fn lower(&self) -> Option<Figure<'_, $n>> {
                Form::aligned_box(self.min.into(), self.max.into()).map(Figure::Convex)
            }
        }
    };
}

aligned_box!(Rect, 2);
aligned_box!(Cuboid, 3);

/// A [`Rect`] or a [`Cuboid`], for code that serves both dimensions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AlignedBox<const N: usize> {
    pub min: [f32; N],
    pub max: [f32; N],
}

impl<const N: usize> Lower<N> for AlignedBox<N> {
    #[inline(always)]
    fn lower(&self) -> Option<Figure<'_, N>> {
        Form::aligned_box(self.min.into(), self.max.into()).map(Figure::Convex)
    }
}
