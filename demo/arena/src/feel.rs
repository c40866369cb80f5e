//! The few numbers that decide how heavy blows feel.

use tegotae::combat::{Cause, Hit, Outcome};
use tegotae::time::{HitStop, Scale};

use crate::replay::layout;

/// How all of a scene's blows are tuned. Each number is kept in hundredths, and within its range.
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
    flash: u16,
    knock_back: u16,
}

impl Default for Feel {
    fn default() -> Feel {
        Feel::PRESETS[1].1
    }
}

fn hundredths(value: f32, most: f32) -> u16 {
    (value.clamp(0.0, most) * 100.0 + 0.5) as u16
}

impl Feel {
    /// The greatest [`length`](Self::length) and [`knock_back`](Self::knock_back).
    pub const MOST_FACTOR: f32 = 4.0;

    /// Named feels, from light to heavy. The second is the default.
    pub const PRESETS: [(&str, Feel); 4] = [
        ("light", Feel { hit_stop: true, length: 50, scale: 20, shake: 6, flash: 60, knock_back: 60 }),
        ("medium", Feel { hit_stop: true, length: 100, scale: 5, shake: 15, flash: 100, knock_back: 100 }),
        ("heavy", Feel { hit_stop: true, length: 180, scale: 2, shake: 25, flash: 100, knock_back: 130 }),
        ("crushing", Feel { hit_stop: true, length: 300, scale: 0, shake: 40, flash: 100, knock_back: 170 }),
    ];

    /// Turns all stops off or on, and slow motion with them.
    pub fn with_hit_stop(self, hit_stop: bool) -> Feel {
        Feel { hit_stop, ..self }
    }

    /// Sets the factor on the length of every blow's stops, from 0 to 4.
    pub fn with_length(self, factor: f32) -> Feel {
        Feel { length: hundredths(factor, Feel::MOST_FACTOR), ..self }
    }

    /// Sets the time scale of the stops that name none of their own, from 0 to 1.
    pub fn with_scale(self, scale: f32) -> Feel {
        Feel { scale: hundredths(scale, 1.0), ..self }
    }

    /// Sets how far a victim is drawn to each side, from 0 to 1 block.
    pub fn with_shake(self, blocks: f32) -> Feel {
        Feel { shake: hundredths(blocks, 1.0), ..self }
    }

    /// Sets how white a victim turns, from 0 to 1.
    pub fn with_flash(self, share: f32) -> Feel {
        Feel { flash: hundredths(share, 1.0), ..self }
    }

    /// Sets the factor on the knock-back of attacks and projectiles, from 0 to 4.
    pub fn with_knock_back(self, factor: f32) -> Feel {
        Feel { knock_back: hundredths(factor, Feel::MOST_FACTOR), ..self }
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

    /// The strength of the flash; 1 by default.
    pub fn flash(self) -> f32 {
        f32::from(self.flash) / 100.0
    }

    /// The factor on knock-back; 1 by default.
    pub fn knock_back(self) -> f32 {
        f32::from(self.knock_back) / 100.0
    }

    /// The second part is left out where it holds only defaults.
    pub(crate) fn to_record(self) -> (layout::Feel, Option<layout::Force>) {
        let force = Some([self.flash, self.knock_back]).filter(|&force| force != [100; 2]);
        ((self.hit_stop, [self.length, self.scale, self.shake]), force)
    }

    pub(crate) fn from_record(stops: layout::Feel, force: Option<layout::Force>) -> Feel {
        let ((hit_stop, [length, scale, shake]), [flash, knock_back]) = (stops, force.unwrap_or([100; 2]));
        Feel { hit_stop, length, scale, shake, flash, knock_back }
    }

    /// One that was read from a file may be out of range.
    pub(crate) fn in_range(self) -> Feel {
        let feel = self.with_length(self.length()).with_scale(self.scale()).with_shake(self.shake());
        feel.with_flash(self.flash()).with_knock_back(self.knock_back())
    }

    /// What becomes of a hit at this feel's knock-back. The throw out of lava is no blow's, and stays.
    pub(crate) fn judge(self, hit: &Hit<3>) -> Outcome {
        match (hit.outcome, hit.cause) {
            (Outcome::Lands(blow), Cause::Attack(_) | Cause::Projectile(_)) => {
                let [away, up] = blow.knock_back().map(|speed| speed * self.knock_back());
                Outcome::Lands(blow.with_knock_back(away, up).unwrap_or(blow))
            }
            (outcome, _) => outcome,
        }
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
