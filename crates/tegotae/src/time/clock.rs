//! Real time in, game time out.

use std::time::Duration;

use super::cap::Strain;
use super::remainder::Remainder;
use super::running::Running;
use super::scale::Rate;
use super::span::Units;
use super::{Cap, HitStop, HitStopId, Scale, TimeError};

/// Turns real time into game time, for any loop.
///
/// Game time runs at the base speed times the scale of the slowest hit stop. Stops run down in real time,
/// whatever the speed, and a pause holds them. A new clock has no [`Cap`].
///
/// ```
/// use std::time::Duration;
/// use tegotae::time::{Clock, HIT_STOP_SCALE};
///
/// let mut clock = Clock::new();
/// clock.hit_stop(Duration::from_millis(100), HIT_STOP_SCALE)?;
/// assert_eq!(clock.advance(Duration::from_millis(80)), Duration::from_millis(4));
///
/// // The stop ends 20 ms into this frame, and the other 60 ms pass at full speed.
/// assert_eq!(clock.advance(Duration::from_millis(80)), Duration::from_millis(61));
/// assert!(!clock.in_hit_stop());
/// # Ok::<(), tegotae::time::TimeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(alias("time scale", "slow motion", "bullet time"))]
pub struct Clock {
    stops: Running,
    cap: Option<Cap<Duration>>,
    strain: Strain,
    speed: Scale,
    paused: bool,
    remainder: Remainder,
}

impl Clock {
    /// A clock that runs at normal speed.
    pub const fn new() -> Self {
        Self {
            stops: Running::new(),
            cap: None,
            strain: Strain::NONE,
            speed: Scale::ONE,
            paused: false,
            remainder: Remainder::ZERO,
        }
    }

    /// Lets `real_time` pass, and returns the game time that passed in it. Call it once a frame.
    ///
    /// A stop that ends within the frame slows only its own part, and fractions of a nanosecond are carried
    /// to the next call, so the results add up to the same nanosecond at any frame rate. A result too long
    /// for a `Duration` is [`Duration::MAX`].
    pub fn advance(&mut self, real_time: Duration) -> Duration {
        if self.paused {
            return Duration::ZERO;
        }
        let mut nanos = 0_u128;
        self.stops.run(real_time.as_nanos(), |length, scale| {
            self.strain.pass(self.cap.as_ref(), length, scale, |length, scale| {
                nanos = nanos.saturating_add(self.remainder.add(length, Rate::product(self.speed, scale)));
            });
        });
        Duration::from_units(nanos)
    }

    /// Slows the game to `scale` for `length` of real time, from now. A scale of 0 freezes it;
    /// [`HIT_STOP_SCALE`](super::HIT_STOP_SCALE) is the usual one.
    ///
    /// Other stops are left as they are. While several run, the slowest sets the pace.
    ///
    /// # Errors
    ///
    /// If [`Scale::from_f32`] refuses the scale: it is NaN, negative, or 2³² or more.
    pub fn hit_stop(&mut self, length: Duration, scale: f32) -> Result<HitStopId, TimeError> {
        Ok(self.start(HitStop::new(length).with_scale(Scale::from_f32(scale)?)))
    }

    /// Starts a stop that may also ease out, or replace or extend those that are running.
    pub fn start(&mut self, stop: HitStop<Duration>) -> HitStopId {
        self.stops.start(stop)
    }

    /// Ends a stop at once. Returns whether it was running.
    pub fn cancel(&mut self, stop: HitStopId) -> bool {
        self.stops.cancel(stop)
    }

    /// Sets or lifts the cap on how long stops hold it.
    pub fn set_cap(&mut self, cap: Option<Cap<Duration>>) {
        (self.cap, self.strain) = (cap, Strain::NONE);
    }

    /// The cap, if there is one.
    pub fn cap(&self) -> Option<Cap<Duration>> {
        self.cap
    }

    fn slowest(&self) -> Option<Scale> {
        self.stops.slowest().filter(|_| !self.strain.is_resting(self.cap.as_ref()))
    }

    /// Whether any hit stop has time left, paused or not, unless the cap has set them aside.
    pub fn in_hit_stop(&self) -> bool {
        self.slowest().is_some()
    }

    /// The real time that a stop has left, or `None` once it is over.
    pub fn remaining(&self, stop: HitStopId) -> Option<Duration> {
        self.stops.remaining(stop).map(Duration::from_units)
    }

    /// How fast game time runs at this instant: the speed times the slowest stop, or 0 in a pause.
    ///
    /// Multiplying a frame's length by this rounds each stop up to whole frames. What
    /// [`advance`](Self::advance) returns does not.
    pub fn scale(&self) -> f32 {
        if self.paused {
            0.0
        } else {
            Rate::product(self.speed, self.slowest().unwrap_or(Scale::ONE)).to_f32()
        }
    }

    /// The base speed, which hit stops and pauses leave alone.
    pub fn speed(&self) -> f32 {
        self.speed.to_f32()
    }

    /// Sets the base speed: 1 is normal, and 0.5 is half as fast.
    ///
    /// # Errors
    ///
    /// If [`Scale::from_f32`] refuses the speed: it is NaN, negative, or 2³² or more.
    pub fn set_speed(&mut self, speed: f32) -> Result<(), TimeError> {
        self.speed = Scale::from_f32(speed)?;
        Ok(())
    }

    /// Holds game time and every hit stop. Pauses do not nest: one [`resume`](Self::resume) ends them all.
    pub fn pause(&mut self) {
        self.paused = true;
    }

    /// Ends a pause, if there is one. Hit stops go on with the time they had left.
    pub fn resume(&mut self) {
        self.paused = false;
    }

    /// Whether the clock is paused.
    pub fn is_paused(&self) -> bool {
        self.paused
    }
}

impl Default for Clock {
    fn default() -> Self {
        Self::new()
    }
}
