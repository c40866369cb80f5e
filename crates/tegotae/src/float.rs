//! The minimum and maximum of floats, with the same bits everywhere.
//!
//! `f64::min` may return either zero when given 0.0 and −0.0, and processors differ in which. A comparison does not.

/// The lesser of two numbers; `b` if they are equal or either is NaN.
#[inline(always)]
pub(crate) fn min<T: PartialOrd>(a: T, b: T) -> T {
    if a < b { a } else { b }
}

/// The greater of two numbers; `b` if they are equal or either is NaN.
#[inline(always)]
pub(crate) fn max<T: PartialOrd>(a: T, b: T) -> T {
    if a > b { a } else { b }
}

/// The number rounded down, as far as an `i32` reaches. Casting is much faster than `floor` where that is a call.
#[inline(always)]
pub(crate) fn floor_to_i32(value: f64) -> i32 {
    (value as i32).saturating_sub(i32::from(f64::from(value as i32) > value))
}
