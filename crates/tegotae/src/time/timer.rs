//! Cooldowns and repeats.

use serde::{Deserialize, Serialize};

use super::Span;

/// Counts down on whichever clock it is given the time of, and keeps what is left over when it fires.
///
/// ```
/// use tegotae::time::Timer;
///
/// // Twice in 5 ticks is once in 2.5.
/// let mut gun = Timer::times_per(2, 5);
/// assert_eq!((0..100).map(|_| gun.advance(1)).sum::<u32>(), 40);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Timer<T: Span = u32> {
    length: T,
    /// How often it fires in its length; `None` if only once in all.
    times: Option<u32>,
    /// The time so far, times `times`.
    progress: T,
    finished: bool,
}

impl<T: Span> Timer<T> {
    /// Fires once, when `length` has passed.
    pub fn once(length: T) -> Timer<T> {
        Timer { length, times: None, progress: T::from_units(0), finished: false }
    }

    /// Fires each time that `period` has passed. Zero counts as the shortest period that there is.
    pub fn repeating(period: T) -> Timer<T> {
        Timer::times_per(1, period)
    }

    /// Fires `times` in each `period`, evenly.
    pub fn times_per(times: u32, period: T) -> Timer<T> {
        Timer { times: Some(times), ..Timer::once(T::from_units(period.units().max(1))) }
    }

    /// Lets time pass, and returns how often it fired.
    pub fn advance(&mut self, elapsed: T) -> u32 {
        let length = self.length.units();
        let progress = self.progress.units() + elapsed.units() * u128::from(self.times.unwrap_or(1));
        if self.times.is_some() {
            self.progress = T::from_units(progress % length.max(1));
            return u32::try_from(progress / length.max(1)).unwrap_or(u32::MAX);
        }
        let fires = !self.finished && progress >= length;
        (self.progress, self.finished) = (T::from_units(progress.min(length)), self.finished || fires);
        fires.into()
    }

    /// Whether it was to fire once, and has.
    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// How long until it fires next, rounded up.
    pub fn remaining(&self) -> T {
        let left = self.length.units().saturating_sub(self.progress.units());
        T::from_units(if self.times == Some(0) {
            u128::MAX
        } else {
            left.div_ceil(self.times.unwrap_or(1).into())
        })
    }

    /// Starts it again.
    pub fn reset(&mut self) {
        (self.progress, self.finished) = (T::from_units(0), false);
    }
}
