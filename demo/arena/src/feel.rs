//! The few numbers that decide how heavy blows feel.

use tegotae::time::{HitStop, Scale};

use crate::replay::layout;

/// How hit stop is tuned, over all of a scene's blows. Each number is kept in hundredths, and within its range.
///
/// ```
/// use tegotae_arena::Feel;
///
/// let heavy = Feel::default().with_length(1.504).with_scale(-1.0);
/// assert_eq!((heavy.length(), heavy.scale()), (1.5, 0.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Feel {
    hit_stop: bool,
    length: u16,
    scale: u16,
    shake: u16,
}

impl Default for Feel {
    fn default() -> Feel {
        Feel { hit_stop: true, length: 100, scale: 0, shake: 15 }.with_scale(Scale::HIT_STOP.to_f32())
    }
}

fn hundredths(value: f32, most: f32) -> u16 {
    (value.clamp(0.0, most) * 100.0 + 0.5) as u16
}

impl Feel {
    /// The greatest [`length`](Self::length).
    pub const MOST_LENGTH: f32 = 4.0;

    /// Turns all stops off or on, and slow motion with them.
    pub fn with_hit_stop(self, hit_stop: bool) -> Feel {
        Feel { hit_stop, ..self }
    }

    /// Sets the factor on the length of every blow's stops, from 0 to 4.
    pub fn with_length(self, factor: f32) -> Feel {
        Feel { length: hundredths(factor, Feel::MOST_LENGTH), ..self }
    }

    /// Sets the time scale of the stops that name none of their own, from 0 to 1.
    pub fn with_scale(self, scale: f32) -> Feel {
        Feel { scale: hundredths(scale, 1.0), ..self }
    }

    /// Sets how far a victim is drawn to each side, from 0 to 1 block.
    pub fn with_shake(self, blocks: f32) -> Feel {
        Feel { shake: hundredths(blocks, 1.0), ..self }
    }

    /// Whether there are stops at all.
    pub fn hit_stop(self) -> bool {
        self.hit_stop
    }

    /// The factor on the length of stops; 1 by default.
    pub fn length(self) -> f32 {
        f32::from(self.length) / 100.0
    }

    /// The time scale of stops; 0.05 by default.
    pub fn scale(self) -> f32 {
        f32::from(self.scale) / 100.0
    }

    /// The size of the shake; 0.15 by default.
    pub fn shake(self) -> f32 {
        f32::from(self.shake) / 100.0
    }

    pub(crate) fn to_record(self) -> layout::Feel {
        (self.hit_stop, [self.length, self.scale, self.shake])
    }

    pub(crate) fn from_record((hit_stop, [length, scale, shake]): layout::Feel) -> Feel {
        Feel { hit_stop, length, scale, shake }
    }

    /// One that was read from a file may be out of range.
    pub(crate) fn in_range(self) -> Feel {
        self.with_length(self.length()).with_scale(self.scale()).with_shake(self.shake())
    }

    /// The scale of the stops that name none.
    pub(crate) fn stop_scale(self) -> Scale {
        Scale::new(self.scale.into(), 100).unwrap_or(Scale::HIT_STOP)
    }

    /// A scene's stop at this feel's length.
    pub(crate) fn stretched(self, stop: HitStop) -> HitStop {
        let percent = if self.hit_stop { u64::from(self.length) } else { 0 };
        let stretch = |ticks: u32| u32::try_from((u64::from(ticks) * percent + 50) / 100).unwrap_or(u32::MAX);
        HitStop::new(stretch(stop.length()))
            .with_scale(stop.scale())
            .with_ease_out(stretch(stop.ease_out()))
            .with_stacking(stop.stacking())
    }
}
