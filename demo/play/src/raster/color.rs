//! Colours as bytes, and as vectors whose parts run from 0 to 255.

use macroquad::math::Vec4;

use crate::frame::Color;

/// Lays `color` over a pixel, by its opacity.
#[inline]
pub(crate) fn blend(pixel: &mut [u8; 3], color: Vec4) {
    *pixel = bytes(floats([pixel[0], pixel[1], pixel[2], 0]).lerp(color, color.w / 255.0));
}

#[inline]
pub(crate) fn floats([red, green, blue, opacity]: Color) -> Vec4 {
    Vec4::new(red.into(), green.into(), blue.into(), opacity.into())
}

#[inline]
pub(crate) fn bytes(color: Vec4) -> [u8; 3] {
    // Adding 2²³ rounds each to a whole number in its lowest byte, far faster than three casts.
    let whole = color.max(Vec4::ZERO).min(Vec4::splat(255.0)) + 8_388_608.0;
    [whole.x.to_bits() as u8, whole.y.to_bits() as u8, whole.z.to_bits() as u8]
}
