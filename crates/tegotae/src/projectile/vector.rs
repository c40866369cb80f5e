//! The little geometry that projectiles do themselves.

use std::ops::{Add, Mul, Sub};

use super::coordinate::Coordinate;
use crate::float::{max, min};

/// Adding this to a number rounds it to a whole one, and leaves that in the low bits. Unlike a cast, it vectorises well.
pub(super) const TO_WHOLE: f32 = (3 << 22) as f32;

/// A vector, axis by axis. Unlike `array::from_fn`, it is always inlined.
#[inline(always)]
pub(super) fn each<T: Copy, const N: usize>(part: impl Fn(usize) -> T) -> [T; N] {
    let mut vector = [part(0); N];
    for (axis, value) in vector.iter_mut().enumerate().skip(1) {
        *value = part(axis);
    }
    vector
}

#[inline(always)]
pub(super) fn dot<T: Copy + Add<Output = T> + Mul<Output = T>, const N: usize>(a: [T; N], b: [T; N]) -> T {
    (1..N).fold(a[0] * b[0], |sum, i| sum + a[i] * b[i])
}

#[inline(always)]
pub(super) fn minus<T: Copy + Sub<Output = T>, const N: usize>(a: [T; N], b: [T; N]) -> [T; N] {
    each(|i| a[i] - b[i])
}

/// Where one gets to from `start` after a `share` of `motion`.
#[inline(always)]
pub(super) fn along<T: Copy + Add<Output = T> + Mul<Output = T>, const N: usize>(
    start: [T; N],
    motion: [T; N],
    share: T,
) -> [T; N] {
    each(|i| start[i] + motion[i] * share)
}

#[inline(always)]
pub(super) fn to_f64<T: Copy + Into<f64>, const N: usize>(vector: [T; N]) -> [f64; N] {
    each(|i| vector[i].into())
}

#[inline(always)]
pub(super) fn to_f32<T: Coordinate<N>, const N: usize>(vector: [T; N]) -> [f32; N] {
    each(|i| vector[i].to_f32())
}

/// The nearest vector that a pool can keep.
#[inline(always)]
pub(super) fn kept<T: Coordinate<N>, const N: usize>(vector: [f64; N]) -> [T; N] {
    each(|i| T::length(vector[i]))
}

/// A place as hit shapes see it.
#[inline(always)]
pub(super) fn relative<T: Coordinate<N>, const N: usize>(place: [T; N], origin: [T; N]) -> [f32; N] {
    to_f32(minus(place, origin))
}

/// The unit vector in a direction, if there is one.
#[inline]
pub(super) fn unit<const N: usize>(vector: [f64; N]) -> Option<[f64; N]> {
    let length = dot(vector, vector).sqrt();
    (length > 0.0 && length.is_finite()).then(|| each(|i| vector[i] / length))
}

/// Turned as a [`Pose`](crate::hit::Pose) turns: from +X toward +Y in 2D, and left about Y in 3D.
#[inline(always)]
pub(super) fn turned<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Output = T>, const N: usize>(
    mut vector: [T; N],
    (sin, cos): (T, T),
) -> [T; N] {
    let (from, to) = if N == 2 { (0, 1) } else { (N - 1, 0) };
    (vector[from], vector[to]) =
        (vector[from] * cos - vector[to] * sin, vector[from] * sin + vector[to] * cos);
    vector
}

/// The share of `motion` after which one that sets out from `start` is nearest to `point`.
#[inline(always)]
pub(super) fn nearest_share<const N: usize>(start: [f32; N], motion: [f32; N], point: [f32; N]) -> f32 {
    // With no motion this is NaN, which becomes 0.
    min(max(dot(minus(point, start), motion) / dot(motion, motion), 0.0), 1.0)
}

/// Whether a ball that moves along a line may touch another at rest. A no is sure.
#[inline(always)]
pub(super) fn may_pass_within<const N: usize>(
    start: [f32; N],
    motion: [f32; N],
    point: [f32; N],
    reach: f32,
) -> bool {
    let apart = minus(along(start, motion, nearest_share(start, motion, point)), point);
    let reach = reach * (1.0 + 4.0 * f32::EPSILON) + rounding(start) + rounding(motion);
    dot(apart, apart) <= reach * reach
}

/// More than a few sums with a vector are off by.
#[inline(always)]
pub(super) fn rounding<const N: usize>(vector: [f32; N]) -> f32 {
    vector.iter().fold(0.0, |sum, part| sum + part.abs()) * (4.0 * f32::EPSILON)
}

/// A ball with room for the rounding of its place.
#[inline(always)]
pub(super) fn padded<T: Coordinate<N>, const N: usize>(center: [f32; N], radius: f32) -> T::Ball {
    T::ball(center, radius * 1.001 + rounding(center) + f32::MIN_POSITIVE)
}
