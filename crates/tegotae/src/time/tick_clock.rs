//! World ticks in, local ticks out.

use super::hit_stop::HitStops;
use super::remainder::Remainder;
use super::{HitStopId, Scale};

/// Turns world ticks into the local ticks of an actor or a scene, for a game with a fixed tick.
///
/// A hit stop changes how many local ticks there are, never their length. So a freeze is no ticks at all, and
/// a jump in slow motion passes through the very same positions. The clock allocates only when more stops
/// run at once than ever before.
///
/// ```
/// use tegotae::time::{Scale, TickClock};
///
/// let mut clock = TickClock::new();
/// clock.hit_stop(2, Scale::FROZEN);
/// clock.hit_stop(6, Scale::new(1, 2)?);
/// let local_ticks: Vec<u32> = (0..8).map(|_| clock.advance()).collect();
/// assert_eq!(local_ticks, [0, 0, 0, 1, 0, 1, 1, 1]);
/// # Ok::<(), tegotae::time::TimeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TickClock {
    stops: HitStops,
    remainder: Remainder,
}

impl TickClock {
    /// A clock that gives one local tick for each world tick.
    pub const fn new() -> Self {
        Self { stops: HitStops::new(), remainder: Remainder::ZERO }
    }

    /// Begins a world tick, and returns the number of local ticks to run in it.
    ///
    /// What is left of a tick is kept, so 300 ticks at 1/3 give exactly 100. That holds across changes of
    /// scale while their denominators have a common multiple below 2⁶⁴, as all those up to 46 do together.
    /// Beyond that, a change of scale loses less than 2⁻⁶³ of a tick, the same on every processor.
    #[inline]
    pub fn advance(&mut self) -> u32 {
        if self.stops.is_empty() { 1 } else { self.advance_in_hit_stop() }
    }

    fn advance_in_hit_stop(&mut self) -> u32 {
        let mut ticks = 0;
        self.stops.run(1, |length, scale| ticks += self.remainder.add(length, scale.into()));
        // No scale is above `u32::MAX`, and the remainder is below 1.
        ticks as u32
    }

    /// Runs the next `ticks` world ticks at `scale`: asked for after the [`advance`](Self::advance) of tick
    /// t, it slows t + 1 to t + `ticks`. [`Scale::HIT_STOP`] is the usual scale.
    ///
    /// Other stops are left as they are. While several run, the slowest sets the pace.
    pub fn hit_stop(&mut self, ticks: u32, scale: Scale) -> HitStopId {
        self.stops.start(ticks.into(), scale)
    }

    /// Whether the next world tick falls in a hit stop.
    pub fn in_hit_stop(&self) -> bool {
        !self.stops.is_empty()
    }

    /// The world ticks that a stop has left, or `None` once it is over.
    pub fn remaining(&self, stop: HitStopId) -> Option<u32> {
        self.stops.remaining(stop).map(|ticks| ticks as u32)
    }

    /// The scale of the next world tick: that of the slowest stop, or [`Scale::ONE`].
    pub fn scale(&self) -> Scale {
        self.stops.scale()
    }

    /// How much of the next local tick has passed, from 0 to just under 1.
    ///
    /// Draw things this far between their last two positions, and slow motion looks smooth.
    pub fn fraction(&self) -> f32 {
        self.remainder.to_f32()
    }
}

impl Default for TickClock {
    fn default() -> Self {
        Self::new()
    }
}
