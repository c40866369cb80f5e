//! The two measures of time.

use std::time::Duration;

/// A length of time: a [`Duration`], or a `u32` of ticks. It can't be implemented elsewhere.
pub trait Span: Copy + Units {}

impl Span for Duration {}
impl Span for u32 {}

mod sealed {
    pub trait Units {
        /// Nanoseconds or ticks.
        #[doc(hidden)]
        fn units(self) -> u128;
        /// The longest span if there are more units than that.
        #[doc(hidden)]
        fn from_units(units: u128) -> Self;
    }
}
pub(super) use sealed::Units;

impl Units for Duration {
    fn units(self) -> u128 {
        self.as_nanos()
    }

    fn from_units(units: u128) -> Duration {
        Duration::from_nanos_u128(units.min(Duration::MAX.as_nanos()))
    }
}

impl Units for u32 {
    fn units(self) -> u128 {
        self.into()
    }

    fn from_units(units: u128) -> u32 {
        u32::try_from(units).unwrap_or(u32::MAX)
    }
}

pub(super) const NANOS_PER_SECOND: u128 = 1_000_000_000;
