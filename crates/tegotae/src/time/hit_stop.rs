//! A hit stop or a slow motion, as it is asked for.

use std::cmp::Reverse;
use std::num::NonZeroU32;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::span::NANOS_PER_SECOND;
use super::{Scale, Span};

/// The most steps in which a stop eases out. Steps keep time exact at any frame rate.
const EASE_STEPS: u128 = 16;

/// Names a hit stop that has been started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct HitStopId(pub(crate) u64);

impl HitStopId {
    /// It as one number, for a script, a file or another language. The same in every release.
    pub const fn to_bits(self) -> u64 {
        self.0
    }

    /// The inverse of [`to_bits`](Self::to_bits). A number that names nothing counts as a stop that is over.
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }
}

/// What a new stop does to those that are running on the same clock or scope.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Stacking {
    /// All run side by side, and the slowest sets the pace.
    #[default]
    Slowest,
    /// They end at once.
    Replace,
    /// Its length is added to what is left of those that are as slow or slower.
    Extend,
}

/// A hit stop or a slow motion, in real time (`HitStop<Duration>`) or in ticks (`HitStop<u32>`).
///
/// ```
/// use std::time::Duration;
/// use tegotae::time::{Clock, HitStop, Scale};
///
/// let last_kill = HitStop::new(Duration::from_secs(1)).with_scale(Scale::new(1, 4)?).with_ease_out(Duration::from_millis(500));
/// let mut clock = Clock::new();
/// clock.start(last_kill);
/// assert_eq!(clock.advance(Duration::from_secs(1)), Duration::from_millis(250));
/// # Ok::<(), tegotae::time::TimeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[must_use]
#[doc(alias("hitstop", "hitlag", "hitpause", "freeze frame"))]
pub struct HitStop<T: Span = u32> {
    length: T,
    ease_out: T,
    scale: Scale,
    pub(super) stacking: Stacking,
}

impl<T: Span> HitStop<T> {
    /// A stop at the usual scale, [`Scale::HIT_STOP`].
    pub fn new(length: T) -> Self {
        HitStop { length, ease_out: T::from_units(0), scale: Scale::HIT_STOP, stacking: Stacking::Slowest }
    }

    /// A stop in which no time passes at all.
    pub fn freeze(length: T) -> Self {
        HitStop::new(length).with_scale(Scale::FROZEN)
    }

    /// Sets how fast time runs in it. In [`Clocks`](super::Clocks), a scale above 1,000 counts as 1,000.
    pub fn with_scale(self, scale: Scale) -> Self {
        HitStop { scale, ..self }
    }

    /// Adds a time after its length in which the scale comes back evenly, in up to 16 steps. A scale of 1 or more
    /// does not ease.
    pub fn with_ease_out(self, ease_out: T) -> Self {
        HitStop { ease_out, ..self }
    }

    /// Sets what it does to the stops that are running.
    pub fn with_stacking(self, stacking: Stacking) -> Self {
        HitStop { stacking, ..self }
    }

    /// How long it holds its scale.
    pub fn length(&self) -> T {
        self.length
    }

    /// How fast time runs in it.
    pub fn scale(&self) -> Scale {
        self.scale
    }

    /// How long it takes to come back after its length.
    pub fn ease_out(&self) -> T {
        self.ease_out
    }

    /// What it does to the stops that are running.
    pub fn stacking(&self) -> Stacking {
        self.stacking
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.length.units() + self.ease_out.units() == 0
    }

    fn map<U: Span>(self, convert: impl Fn(u128) -> u128) -> HitStop<U> {
        let [length, ease_out] =
            [self.length, self.ease_out].map(|span| U::from_units(convert(span.units())));
        HitStop { length, ease_out, scale: self.scale, stacking: self.stacking }
    }

    /// Orders stops that start together: those that replace, with the longest last, and at the end those that extend.
    pub(crate) fn rank(&self) -> impl Ord + use<T> {
        let turn = (self.stacking != Stacking::Replace, self.stacking == Stacking::Extend);
        (turn, self.length.units(), Reverse(self.scale), self.ease_out.units())
    }

    /// How long it holds its scale, given the scale and the time left of each entry that is running.
    pub(super) fn hold(&self, running: impl Iterator<Item = (Scale, u128)>) -> u128 {
        if self.stacking != Stacking::Extend {
            return self.length.units();
        }
        // Counting faster ones would turn the rest of a slow motion into a freeze.
        let left = running.filter(|entry| entry.0 <= self.scale).map(|entry| entry.1).max();
        self.length.units().saturating_add(left.unwrap_or(0))
    }

    /// It as entries that all begin now, of which the slowest sets the pace: each scale, and when that ends.
    pub(super) fn entries(&self, length: u128) -> impl Iterator<Item = (Scale, u128)> {
        // Haste can't ease out this way, as its later steps would be the slower.
        let ease_out = if self.scale < Scale::ONE { self.ease_out.units() } else { 0 };
        let (steps, from) = (ease_out.min(EASE_STEPS), self.scale);
        let easing = (1..=steps).map(move |step| {
            (from.toward_one(step as u32, steps as u32 + 1), length.saturating_add(ease_out * step / steps))
        });
        [(self.scale, length)].into_iter().chain(easing).filter(|entry| entry.1 > 0)
    }
}

impl HitStop<Duration> {
    /// The same stop in ticks at a rate, each length to the nearest.
    pub fn in_ticks(self, per_second: NonZeroU32) -> HitStop<u32> {
        self.map(|nanos| (nanos * u128::from(per_second.get()) + NANOS_PER_SECOND / 2) / NANOS_PER_SECOND)
    }
}

impl HitStop<u32> {
    /// The same stop in real time, if ticks come at a rate.
    pub fn in_real_time(self, per_second: NonZeroU32) -> HitStop<Duration> {
        self.map(|ticks| ticks * NANOS_PER_SECOND / u128::from(per_second.get()))
    }
}
