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
