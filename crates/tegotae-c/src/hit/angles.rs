//! Trigonometry with the same bits on every platform, which that of a C library does not have.

use tegotae::hit;

/// The sine of an angle in degrees.
pub fn tg_sin_degrees(degrees: f32) -> f32 {
    hit::sin_degrees(degrees)
}

/// The cosine of an angle in degrees.
pub fn tg_cos_degrees(degrees: f32) -> f32 {
    hit::cos_degrees(degrees)
}

/// The unit vector at an angle in degrees, from +X toward +Y: its cosine and its sine.
pub fn tg_unit_vector(degrees: f32) -> [f32; 2] {
    let (sine, cosine) = hit::sin_cos_degrees(degrees);
    [cosine, sine]
}

/// The angle of a vector in degrees, from +X toward +Y.
pub fn tg_atan2_degrees(y: f32, x: f32) -> f32 {
    hit::atan2_degrees(y, x)
}
