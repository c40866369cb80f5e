//! The numbers that a pool keeps its places in.
//!
//! In 2D they are `f32`, as pixels and hit shapes are. In 3D they are `f64` on the grid of 2⁻²⁰ block that bodies keep
//! to. Sums on that grid are exact, so a shot flies alike anywhere in a world.

use std::fmt::Debug;
use std::ops::{Add, Div, Mul, Neg, Sub};

use super::Projectiles;
use super::tick::{Referee, Scene};
use crate::body::movement::MAX_SPEED;
use crate::hit::{
    AnyShape2, AnyShape3, Ball, Capsule2, Capsule3, Circle, Compound2, Compound3, Shape, Sphere,
};
use crate::voxel::{LIMIT, fixed};

/// Adding this to a number of blocks rounds it to the grid, and leaves it in fixed point in the low bits.
pub(super) const TO_FIXED: f64 = (3_u64 << 31) as f64;

/// `f32` in 2D, and `f64` in 3D. Sealed.
pub trait Coordinate<const N: usize>:
    Copy
    + Debug
    + Default
    + PartialOrd
    + Into<f64>
    + From<f32>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
    + Send
    + Sync
    + 'static
{
    /// [`AnyShape2`] or [`AnyShape3`].
    type Shape: Shape<N> + Clone + Send + Sync;
    #[doc(hidden)]
    type Ball: Ball + Shape<N> + Debug;

    /// The limits of a place and of a speed, along each axis.
    #[doc(hidden)]
    const FARTHEST: f64;
    #[doc(hidden)]
    const FASTEST: f64;

    /// The nearest number, for a factor.
    #[doc(hidden)]
    fn factor(value: f64) -> Self;

    /// The nearest length that can be kept.
    #[doc(hidden)]
    fn length(value: f64) -> Self;

    /// A length that can be kept, in a way that vectorises.
    #[doc(hidden)]
    fn snapped(self) -> Self;

    #[doc(hidden)]
    fn to_f32(self) -> f32;

    #[doc(hidden)]
    fn root(self) -> Self;

    #[doc(hidden)]
    fn ball(center: [f32; N], radius: f32) -> Self::Ball;

    #[doc(hidden)]
    fn parts_of(ball: Self::Ball) -> ([f32; N], f32);

    #[doc(hidden)]
    fn as_ball(shape: &Self::Shape) -> Option<Self::Ball>;

    #[doc(hidden)]
    fn capsule(ends: [[f32; N]; 2], radius: f32) -> Self::Shape;

    /// The union of at least one shape. Where compounds would nest too deep, it is the first.
    #[doc(hidden)]
    fn union(parts: Vec<Self::Shape>) -> Self::Shape;

    /// Flies a pool for one tick. Since this is not generic, that code is compiled once, with the library.
    #[doc(hidden)]
    fn step(
        pool: &mut Projectiles<Self, N>,
        scene: &Scene<'_, Self::Shape, N>,
        referee: &mut Referee<Self, N>,
    );
}

/// A circle or a sphere.
pub(super) type BallOf<T, const N: usize> = <T as Coordinate<N>>::Ball;

/// What the two implementations share word for word.
macro_rules! shared {
    ($n:literal, $ball:ident, $capsule:ident, $compound:ident) => {
        type Ball = $ball;

        #[inline(always)]
        fn factor(value: f64) -> Self {
            value as Self
        }

        #[inline(always)]
        fn to_f32(self) -> f32 {
            self as f32
        }

        #[inline(always)]
        fn root(self) -> Self {
            self.sqrt()
        }

        #[inline(always)]
        fn ball(center: [f32; $n], radius: f32) -> $ball {
            $ball::new(center, radius)
        }

        #[inline(always)]
        fn parts_of(ball: $ball) -> ([f32; $n], f32) {
            (ball.center, ball.radius)
        }

        #[inline]
        fn as_ball(shape: &Self::Shape) -> Option<$ball> {
            if let Self::Shape::$ball(ball) = shape { Some(*ball) } else { None }
        }

        fn capsule([start, end]: [[f32; $n]; 2], radius: f32) -> Self::Shape {
            $capsule::new(start, end, radius).into()
        }

        fn union(parts: Vec<Self::Shape>) -> Self::Shape {
            $compound::new(parts.iter().cloned()).map_or_else(|_| parts[0].clone(), Into::into)
        }

        fn step(
            pool: &mut Projectiles<Self, $n>,
            scene: &Scene<'_, Self::Shape, $n>,
            referee: &mut Referee<Self, $n>,
        ) {
            pool.step(scene, referee);
        }
    };
}

impl Coordinate<2> for f32 {
    type Shape = AnyShape2;

    const FARTHEST: f64 = 1e9;
    const FASTEST: f64 = 1e7;

    shared!(2, Circle, Capsule2, Compound2);

    #[inline(always)]
    fn length(value: f64) -> f32 {
        value as f32
    }

    /// Drag would otherwise take a stride down to the subnormal numbers, on which processors are slow.
    #[inline(always)]
    fn snapped(self) -> f32 {
        if self.abs() < 1e-15 { 0.0 } else { self }
    }
}

impl Coordinate<3> for f64 {
    type Shape = AnyShape3;

    const FARTHEST: f64 = LIMIT as f64;
    const FASTEST: f64 = MAX_SPEED;

    shared!(3, Sphere, Capsule3, Compound3);

    #[inline(always)]
    fn length(value: f64) -> f64 {
        fixed::to_blocks(fixed::from_blocks(value))
    }

    #[inline(always)]
    fn snapped(self) -> f64 {
        (self + TO_FIXED) - TO_FIXED
    }
}
