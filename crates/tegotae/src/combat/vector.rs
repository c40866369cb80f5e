//! The little geometry that combat does itself.

use crate::hit::{self, Shape, Sphere};

/// State is kept in three dimensions, with Z at 0 in two, so that one body of code serves both.
pub(crate) fn widen<const N: usize>(vector: [f32; N]) -> [f32; 3] {
    [vector[0], vector[1], if N > 2 { vector[N - 1] } else { 0.0 }]
}

pub(crate) fn narrow<const N: usize>(vector: [f32; 3]) -> [f32; N] {
    std::array::from_fn(|i| vector[i])
}

#[inline]
pub(super) fn plus(a: [f32; 3], b: [f32; 3]) -> [f32; 3] {
    [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
}

#[inline]
pub(super) fn minus(a: [f32; 3], b: [f32; 3]) -> [f32; 3] {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

/// The part of a direction that facing and knock-back are about: all of it in 2D, and the level part in 3D.
#[inline]
pub(crate) fn level<const N: usize>([x, y, z]: [f32; 3]) -> [f32; 3] {
    [x, if N == 3 { 0.0 } else { y }, z]
}

/// The [`level`] way from one point to another, unless it is so short that rounding would decide its direction.
pub(super) fn way<const N: usize>(from: [f32; 3], to: [f32; 3]) -> Option<[f32; 3]> {
    let shortest = 1e-6 + 4.0 * padded(to, 0.0).radius;
    Some(level::<N>(minus(to, from))).filter(|&way| (shortest..=1e9).contains(&length(way)))
}

#[inline]
pub(crate) fn length([x, y, z]: [f32; 3]) -> f32 {
    (x * x + y * y + z * z).sqrt()
}

/// A ball with room for the rounding of its place.
#[inline]
pub(crate) fn padded(center: [f32; 3], radius: f32) -> Sphere {
    let far = center[0].abs() + center[1].abs() + center[2].abs();
    Sphere::new(center, radius * 1.001 + far * 4.0 * f32::EPSILON + f32::MIN_POSITIVE)
}

pub(super) fn ball_around<const N: usize>(shape: &impl Shape<N>) -> Option<Sphere> {
    let [min, max] = hit::bounding_box(shape)?;
    let (min, max) = (widen(min), widen(max));
    Some(Sphere::new(
        [0, 1, 2].map(|i| min[i].midpoint(max[i])),
        length([0, 1, 2].map(|i| max[i] - min[i])) / 2.0,
    ))
}
