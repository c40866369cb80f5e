//! One clock of a fixed-tick game.

use serde::{Deserialize, Serialize};

use super::cap::Strain;
use super::remainder::Remainder;
use super::{Cap, Scale};

/// What one clock got of the last world tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pace {
    pub(super) ticks: u32,
    pub(super) scale: Scale,
    pub(super) stopped: bool,
    pub(super) remainder: Remainder,
    pub(super) strain: Strain,
}

impl Pace {
    pub(super) const NEW: Pace = Pace {
        ticks: 0,
        scale: Scale::ONE,
        stopped: false,
        remainder: Remainder::ZERO,
        strain: Strain::NONE,
    };

    /// How many of its own ticks to run: 1 as a rule, 0 in a freeze, and 2 at double speed.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// How fast it ran.
    pub fn scale(&self) -> Scale {
        self.scale
    }

    /// Whether a stop set that.
    pub fn in_hit_stop(&self) -> bool {
        self.stopped
    }

    /// How far it is toward its next tick, from 0 up to 1.
    pub fn fraction(&self) -> f32 {
        self.remainder.to_f32()
    }

    /// Where to draw, in its own ticks after its last, when `between` of a world tick has passed since the last.
    /// A thing is drawn at its position plus this times its last tick's motion. That is smooth at any scale.
    pub fn lead(&self, between: f32) -> f32 {
        self.fraction() - (1.0 - between) * self.scale.to_f32()
    }

    #[inline]
    pub(super) fn advance(&mut self, slowest: Option<Scale>, cap: Option<&Cap>) {
        if slowest.is_none() && self.strain == Strain::NONE {
            (self.ticks, self.scale, self.stopped) = (1, Scale::ONE, false);
            return;
        }
        self.stopped = slowest.is_some() && !self.strain.is_resting(cap);
        self.strain.pass(
            cap,
            1,
            slowest.map_or(Scale::ONE, |scale| scale.min(Scale::MOST_HASTE)),
            |_, scale| self.scale = scale,
        );
        self.ticks = self.remainder.add(1, self.scale.into()) as u32;
    }
}
