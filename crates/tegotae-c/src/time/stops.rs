//! Hit stops as plain values.

use std::num::NonZeroU32;

use tegotae::time::{Scale, Span, Stacking, StopLength};

use crate::prelude::*;

/// The usual scale of a hit stop: slow enough to read as a freeze, while things still creep.
pub const TG_HIT_STOP_SCALE: f32 = 0.05;
const _: () = assert!(TG_HIT_STOP_SCALE == tegotae::time::HIT_STOP_SCALE);

/// What a new stop does to those that are running: a `TG_STACKING_` value.
pub type TgStacking = i32;
/// It runs beside them, and the slowest sets the pace.
pub const TG_STACKING_SLOWEST: TgStacking = 0;
/// It ends them.
pub const TG_STACKING_REPLACE: TgStacking = 1;
/// It adds its length to what is left of those that are as slow or slower.
pub const TG_STACKING_EXTEND: TgStacking = 2;

choices!(TgStacking => Stacking,
    TG_STACKING_SLOWEST = Stacking::Slowest,
    TG_STACKING_REPLACE = Stacking::Replace,
    TG_STACKING_EXTEND = Stacking::Extend,
);

/// A hit stop in ticks. One of no ticks and no ease-out is none.
#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq)]
pub struct TgStop {
    pub ticks: u32,
    /// How fast time runs in it; 0 is a freeze.
    pub scale: f32,
    /// A time after its length in which the scale comes back.
    pub ease_out_ticks: u32,
    pub stacking: TgStacking,
}

pub(crate) fn hit_stop<T: Span>(
    length: T,
    scale: f32,
    ease_out: T,
    stacking: Stacking,
) -> Outcome<HitStop<T>> {
    Ok(HitStop::new(length)
        .with_scale(Scale::from_f32(scale)?)
        .with_ease_out(ease_out)
        .with_stacking(stacking))
}

impl FromC<TgStop> for HitStop {
    fn from_c(stop: TgStop, _: &str) -> Outcome<Self> {
        hit_stop(stop.ticks, stop.scale, stop.ease_out_ticks, stop.stacking.checked("stacking")?)
    }
}

impl ToC<TgStop> for HitStop {
    fn to_c(self) -> TgStop {
        let (scale, stacking) = (self.scale().to_f32(), self.stacking().to_c());
        TgStop { ticks: self.length(), scale, ease_out_ticks: self.ease_out(), stacking }
    }
}

/// Gives the ticks of a stop for a blow: `(base + slope * damage) * factor`, rounded down, and at most `cap`.
pub fn tg_stop_ticks(base: f64, slope: f64, cap: u32, damage: f64, factor: f64) -> Outcome<u32> {
    Ok(StopLength::new(base, slope, cap)?.ticks(damage, factor))
}

/// Gives a stop of some seconds in ticks, at the usual scale.
pub fn tg_stop_of_seconds(seconds: Duration, ticks_per_second: NonZeroU32) -> Outcome<HitStop> {
    Ok(HitStop::new(seconds).in_ticks(ticks_per_second))
}
