//! Distances and directions between places.

use tegotae::hit;

pub(super) fn offset(from: [f64; 3], to: [f64; 3]) -> [f64; 3] {
    [to[0] - from[0], to[1] - from[1], to[2] - from[2]]
}

pub(super) fn squared(offset: [f64; 3]) -> f64 {
    offset.iter().map(|c| c * c).sum()
}

/// The length along the ground.
pub(super) fn level([x, _, z]: [f64; 3]) -> f64 {
    (x * x + z * z).sqrt()
}

/// In degrees from forward, turning left.
pub(super) fn facing([x, _, z]: [f64; 3]) -> f32 {
    hit::atan2_degrees(-x as f32, -z as f32)
}

/// The X and Z of a step in the direction of `facing`.
pub(super) fn ahead(facing: f32) -> [f64; 2] {
    let (sin, cos) = hit::sin_cos_degrees(facing);
    [-f64::from(sin), -f64::from(cos)]
}

pub(super) fn cell_of(place: [f64; 3]) -> [i32; 3] {
    place.map(|c| c.floor() as i32)
}
