//! Frames in, ticks out.

use std::num::NonZeroU32;
use std::time::Duration;

use super::span::{NANOS_PER_SECOND, Units};

/// Says how many fixed ticks each frame has to run. No remainder is lost, so 18,000 ticks at 60 a second are
/// exactly 300 seconds.
///
/// ```
/// use std::time::Duration;
/// use tegotae::time::FixedStep;
///
/// let mut step = FixedStep::default();
/// assert_eq!(step.advance(Duration::from_millis(25)), 1);
/// assert_eq!(step.fraction(), 0.5);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
#[doc(alias("fixed timestep", "accumulator"))]
pub struct FixedStep {
    per_second: NonZeroU32,
    catch_up: NonZeroU32,
    /// In billionths of a tick.
    left_over: u32,
}

impl FixedStep {
    /// A driver at a rate, which runs at most 8 ticks a frame.
    pub const fn new(per_second: NonZeroU32) -> FixedStep {
        FixedStep { per_second, catch_up: NonZeroU32::new(8).unwrap(), left_over: 0 }
    }

    /// Sets the most ticks in one frame. The rest of a longer frame is dropped, so that a slow machine plays
    /// slowly and does not fall ever farther behind.
    pub const fn with_catch_up(self, ticks: NonZeroU32) -> FixedStep {
        FixedStep { catch_up: ticks, ..self }
    }

    /// The ticks in a second.
    pub const fn tick_rate(&self) -> NonZeroU32 {
        self.per_second
    }

    /// The most ticks in one frame.
    pub const fn catch_up(&self) -> NonZeroU32 {
        self.catch_up
    }

    /// How many ticks to run for a frame.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        let due = elapsed.as_nanos() * u128::from(self.per_second.get()) + u128::from(self.left_over);
        self.left_over = (due % NANOS_PER_SECOND) as u32;
        (due / NANOS_PER_SECOND).min(self.catch_up.get().into()) as u32
    }

    /// How far it is toward the next tick, from 0 up to 1, for drawing.
    pub fn fraction(&self) -> f32 {
        ((f64::from(self.left_over) / NANOS_PER_SECOND as f64) as f32).clamp(0.0, 1.0_f32.next_down())
    }

    /// How long some ticks take, rounded up so that it is enough for them.
    pub fn time_of(&self, ticks: u64) -> Duration {
        Duration::from_units((u128::from(ticks) * NANOS_PER_SECOND).div_ceil(self.per_second.get().into()))
    }
}

/// 60 ticks a second.
impl Default for FixedStep {
    fn default() -> FixedStep {
        FixedStep::new(super::TICKS_PER_SECOND)
    }
}
