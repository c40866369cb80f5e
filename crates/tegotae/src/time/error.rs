//! Why a clock refused a value.

/// A value that time cannot run by. Whatever refused it is left as it was.
// `Scale::new` is a `const fn`, so no variant may ever own memory.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum TimeError {
    /// The value is NaN, negative, or 2³² or more.
    #[error("a time scale must be a number from 0 to {max}, not {value:?}", max = u32::MAX)]
    #[non_exhaustive]
    InvalidScale {
        /// The value.
        value: f32,
    },
    /// A fraction has 0 below the line.
    #[error("the denominator of a time scale must not be 0")]
    ZeroDenominator,
    /// A setting is negative or not finite.
    #[error("{name} must be a finite number from 0 up, not {value:?}")]
    #[non_exhaustive]
    BadSetting {
        /// The setting.
        name: &'static str,
        /// The value.
        value: f64,
    },
    /// The text of a [`Motion`](super::Motion) is not valid.
    #[error("at character {place} of the motion: {why}")]
    #[non_exhaustive]
    BadMotion {
        /// Where, counted from 1.
        place: usize,
        /// The cause, in words.
        why: &'static str,
    },
}

impl TimeError {
    pub(super) fn check(name: &'static str, value: f64) -> Result<f64, TimeError> {
        if value >= 0.0 && value.is_finite() { Ok(value) } else { Err(TimeError::BadSetting { name, value }) }
    }
}
