//! Turns eight balls, as they lie in the caller's slice, into one vector for each of their numbers.
//!
//! Each half of a vector takes four balls, so that no shuffle crosses from one half to the other, which is slow.

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f32x8, mask32x8, u8x32};

use super::Ball;
use super::distance::Points;
use super::kernel::LANES;

/// The centres and the radii.
#[inline(always)]
pub(super) fn transpose<B: Ball, S: Simd>(simd: S, balls: &[B; LANES]) -> (Points<S>, f32x8<S>) {
    // The compiler sees that this copy changes nothing, and reads the vectors straight from the slice.
    let (mut numbers, width) = ([0.0; 4 * LANES], B::AXES + 1);
    for (nth, ball) in balls.iter().enumerate() {
        let (center, radius) = ball.to_parts();
        for axis in 0..B::AXES {
            numbers[nth * width + axis] = center[axis];
        }
        numbers[nth * width + B::AXES] = radius;
    }
    let numbers = &numbers[..LANES * width];
    let (a, b, c) = (quad(simd, numbers, 0), quad(simd, numbers, 1), quad(simd, numbers, 2));
    if B::AXES == 2 {
        // The three hold `x0 y0 r0 x1`, `y1 r1 x2 y2` and `r2 x3 y3 r3`.
        let (xy, yr) = (shuffle(b, c, [2, 3, 1, 2]), shuffle(a, b, [1, 2, 0, 1]));
        let (x, y) = (shuffle(a, xy, [0, 3, 0, 2]), shuffle(yr, xy, [0, 2, 1, 3]));
        ([x, y, y], shuffle(yr, c, [1, 3, 0, 3]))
    } else {
        // Each of the four holds one ball.
        let d = quad(simd, numbers, 3);
        let xy = [shuffle(a, b, [0, 1, 0, 1]), shuffle(c, d, [0, 1, 0, 1])];
        let zr = [shuffle(a, b, [2, 3, 2, 3]), shuffle(c, d, [2, 3, 2, 3])];
        let (even, odd) = ([0, 2, 0, 2], [1, 3, 1, 3]);
        let centers = [shuffle(xy[0], xy[1], even), shuffle(xy[0], xy[1], odd), shuffle(zr[0], zr[1], even)];
        (centers, shuffle(zr[0], zr[1], odd))
    }
}

/// The `nth` four of each half of the numbers.
#[inline(always)]
fn quad<S: Simd>(simd: S, numbers: &[f32], nth: usize) -> f32x8<S> {
    let (low, high) = numbers.split_at(numbers.len() / 2);
    f32x4::from_slice(simd, &low[4 * nth..][..4]).combine(f32x4::from_slice(simd, &high[4 * nth..][..4]))
}

/// In each half, two lanes of `a` and then two of `b`. The compiler makes one instruction of it.
#[inline(always)]
fn shuffle<S: Simd>(a: f32x8<S>, b: f32x8<S>, lanes: [u8; 4]) -> f32x8<S> {
    let mut bytes = [0; 32];
    for (nth, byte) in bytes.iter_mut().enumerate() {
        *byte = lanes[nth / 4 % 4] * 4 + nth as u8 % 4;
    }
    let (bytes, from_a) = (u8x32::load_array(a.simd, bytes), mask32x8::from_bitmask(a.simd, 0b0011_0011));
    from_a.select(a.swizzle_dyn_within_blocks(bytes), b.swizzle_dyn_within_blocks(bytes))
}
