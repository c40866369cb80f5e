//! The distance from eight points at once to each kind of core, in `f32`.
//!
//! With `size` the core's reach from its origin, each distance is off by less than 16 × 2⁻²⁴ of itself plus that
//! size, with or without fused multiplication. Every step is continuous, so a rounding that picks the wrong side of a
//! test costs no more than that. A NaN in a point gives NaN: processors differ in what `min` and `max` make of one,
//! so their result is always taken off the number that went in.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::Ball;

/// X, Y and Z of eight points. In 2D, Z is not read.
pub(super) type Points<S> = [f32x8<S>; 3];

pub(super) trait Distance: Copy {
    fn squared<B: Ball, S: Simd>(&self, points: Points<S>) -> f32x8<S>;
}

#[derive(Clone, Copy)]
pub(super) struct ToPoint(pub(super) [f32; 3]);

impl Distance for ToPoint {
    #[inline(always)]
    fn squared<B: Ball, S: Simd>(&self, points: Points<S>) -> f32x8<S> {
        length_squared::<B, S>(relative(points, self.0))
    }
}

#[derive(Clone, Copy)]
pub(super) struct ToSegment {
    pub(super) start: [f32; 3],
    /// A unit vector.
    pub(super) direction: [f32; 3],
    pub(super) length: f32,
}

impl Distance for ToSegment {
    #[inline(always)]
    fn squared<B: Ball, S: Simd>(&self, points: Points<S>) -> f32x8<S> {
        let points @ [x, y, z] = relative(points, self.start);
        let along = dot::<B, S>(points, self.direction).max(0.0).min(self.length);
        let [dx, dy, dz] = self.direction;
        length_squared::<B, S>([along.mul_add(-dx, x), along.mul_add(-dy, y), along.mul_add(-dz, z)])
    }
}

/// A box along the axes. Its size causes no error.
#[derive(Clone, Copy)]
pub(super) struct ToBox {
    pub(super) min: [f32; 3],
    pub(super) max: [f32; 3],
}

impl Distance for ToBox {
    #[inline(always)]
    fn squared<B: Ball, S: Simd>(&self, [x, y, z]: Points<S>) -> f32x8<S> {
        let Self { min, max } = *self;
        length_squared::<B, S>([
            beyond(x, min[0], max[0]),
            beyond(y, min[1], max[1]),
            beyond(z, min[2], max[2]),
        ])
    }
}

#[derive(Clone, Copy)]
pub(super) struct ToTurnedBox {
    pub(super) center: [f32; 3],
    pub(super) axes: [[f32; 3]; 3],
    pub(super) half: [f32; 3],
}

impl Distance for ToTurnedBox {
    #[inline(always)]
    fn squared<B: Ball, S: Simd>(&self, points: Points<S>) -> f32x8<S> {
        let (points, Self { axes, half, .. }) = (relative(points, self.center), *self);
        length_squared::<B, S>([
            beyond(dot::<B, S>(points, axes[0]), -half[0], half[0]),
            beyond(dot::<B, S>(points, axes[1]), -half[1], half[1]),
            beyond(dot::<B, S>(points, axes[2]), -half[2], half[2]),
        ])
    }
}

/// A wedge of any width.
#[derive(Clone, Copy)]
pub(super) struct ToWedge {
    pub(super) apex: [f32; 3],
    /// The level unit vectors through the middle of the arc, and square to that.
    pub(super) facing: [f32; 3],
    pub(super) across: [f32; 3],
    /// The sine and cosine of the angle from the middle to either edge.
    pub(super) sin: f32,
    pub(super) cos: f32,
    pub(super) radius: f32,
    pub(super) half_height: f32,
}

impl Distance for ToWedge {
    #[inline(always)]
    fn squared<B: Ball, S: Simd>(&self, points: Points<S>) -> f32x8<S> {
        let points = relative(points, self.apex);
        // The wedge is its own mirror image, so one edge stands for both.
        let (ahead, aside) = (dot::<B, S>(points, self.facing), dot::<B, S>(points, self.across).abs());
        let along_edge = ahead.mul_add(self.cos, aside * self.sin);
        let off_edge = ahead.mul_add(-self.sin, aside * self.cos);
        let past_edge = beyond(along_edge, 0.0, self.radius);
        let past_arc = beyond(ahead.mul_add(ahead, aside * aside).sqrt(), 0.0, self.radius);
        // `off_edge` is 0 straight behind a wedge of no width, which is outside, and straight ahead in a whole disc.
        let within = off_edge.simd_lt(if self.cos < 0.0 { f32::MIN_POSITIVE } else { 0.0 });
        let level = within.select(past_arc * past_arc, past_edge.mul_add(past_edge, off_edge * off_edge));
        let above = beyond(points[1], -self.half_height, self.half_height);
        if B::AXES == 3 { above.mul_add(above, level) } else { level }
    }
}

#[inline(always)]
fn relative<S: Simd>([x, y, z]: Points<S>, origin: [f32; 3]) -> Points<S> {
    [x - origin[0], y - origin[1], z - origin[2]]
}

/// How far each number lies above `high`, or as a negative number, below `low`.
#[inline(always)]
fn beyond<S: Simd>(numbers: f32x8<S>, low: f32, high: f32) -> f32x8<S> {
    numbers - numbers.max(low).min(high)
}

#[inline(always)]
fn dot<B: Ball, S: Simd>([x, y, z]: Points<S>, vector: [f32; 3]) -> f32x8<S> {
    let flat = y.mul_add(vector[1], x * vector[0]);
    if B::AXES == 3 { z.mul_add(vector[2], flat) } else { flat }
}

#[inline(always)]
fn length_squared<B: Ball, S: Simd>([x, y, z]: Points<S>) -> f32x8<S> {
    let flat = y.mul_add(y, x * x);
    if B::AXES == 3 { z.mul_add(z, flat) } else { flat }
}
