//! Why a clock refused a value.

/// A scale or a speed that time cannot run at. The clock that refused it is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum TimeError {
    /// The value is NaN, negative, or 2³² or more.
    #[error("a time scale must be a number from 0 to {max}, not {0:?}", max = u32::MAX)]
    InvalidScale(f32),
    /// A fraction has 0 below the line.
    #[error("the denominator of a time scale must not be 0")]
    ZeroDenominator,
}
