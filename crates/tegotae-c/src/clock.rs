//! Real time in, game time out.

use tegotae::time::{Cap, Clock, HitStop, Scale, Span, Stacking};

use crate::handles::{Handle, handle};
use crate::ids::TgStopId;
use crate::pointers::Out;
use crate::sized::SizedOut;
use crate::status::{Outcome, TgStatus, bad_enum, guard};
use crate::values::{TgBool, duration, truth};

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

/// Turns real time into game time. No order of stops, pauses and speeds leaves it stuck.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgClock {
    pub id: u64,
}
handle!(TgClock, Clock);

/// How a clock runs at this instant.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgClockState {
    /// The speed times the slowest stop, or 0 in a pause.
    pub scale: f32,
    pub speed: f32,
    pub in_hit_stop: TgBool,
    pub paused: TgBool,
}

pub(crate) fn hit_stop<T: Span>(
    length: T,
    scale: f32,
    ease_out: T,
    stacking: TgStacking,
) -> Outcome<HitStop<T>> {
    let stacking = match stacking {
        TG_STACKING_SLOWEST => Stacking::Slowest,
        TG_STACKING_REPLACE => Stacking::Replace,
        TG_STACKING_EXTEND => Stacking::Extend,
        other => return Err(bad_enum("TgStacking", other)),
    };
    Ok(HitStop::new(length)
        .with_scale(Scale::from_f32(scale)?)
        .with_ease_out(ease_out)
        .with_stacking(stacking))
}

/// Creates a clock that runs at normal speed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_clock_create(out: *mut TgClock) -> TgStatus {
    guard("tg_clock_create", || Out::new(out)?.put(TgClock::create(Clock::new())))
}

/// Lets real time pass, and gives the seconds of game time that passed in it. Call it once a frame.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_clock_advance(clock: TgClock, real_seconds: f64, out: *mut f64) -> TgStatus {
    guard("tg_clock_advance", || {
        Out::new(out)?.put(clock.write()?.advance(duration(real_seconds)?).as_secs_f64())
    })
}

/// Slows the game to `scale` for some seconds of real time; 0 freezes it. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_clock_hit_stop(
    clock: TgClock,
    seconds: f64,
    scale: f32,
    out: *mut TgStopId,
) -> TgStatus {
    guard("tg_clock_hit_stop", || Out::optional(out).put(clock.write()?.hit_stop(duration(seconds)?, scale)?))
}

/// Starts a stop that may also ease out, or replace or extend others. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_clock_start_stop(
    clock: TgClock,
    seconds: f64,
    scale: f32,
    ease_out_seconds: f64,
    stacking: TgStacking,
    out: *mut TgStopId,
) -> TgStatus {
    guard("tg_clock_start_stop", || {
        let stop = hit_stop(duration(seconds)?, scale, duration(ease_out_seconds)?, stacking)?;
        Out::optional(out).put(clock.write()?.start(stop))
    })
}

/// Ends a stop at once, and gives whether it was running. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_clock_cancel_stop(clock: TgClock, stop: TgStopId, out: *mut TgBool) -> TgStatus {
    guard("tg_clock_cancel_stop", || Out::optional(out).put(clock.write()?.cancel(stop.into())))
}

/// Gives the seconds of real time that a stop has left, or 0 once it is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_clock_remaining(clock: TgClock, stop: TgStopId, out: *mut f64) -> TgStatus {
    guard("tg_clock_remaining", || {
        Out::new(out)?.put(clock.read()?.remaining(stop.into()).unwrap_or_default().as_secs_f64())
    })
}

/// Sets the base speed, which stops and pauses leave alone: 1 is normal.
#[unsafe(no_mangle)]
pub extern "C" fn tg_clock_set_speed(clock: TgClock, speed: f32) -> TgStatus {
    guard("tg_clock_set_speed", || Ok(clock.write()?.set_speed(speed)?))
}

/// Holds game time and every stop, or lets them go on. Pauses do not nest.
#[unsafe(no_mangle)]
pub extern "C" fn tg_clock_set_paused(clock: TgClock, paused: TgBool) -> TgStatus {
    guard("tg_clock_set_paused", || {
        let mut clock = clock.write()?;
        if truth(paused, "paused")? {
            clock.pause();
        } else {
            clock.resume();
        }
        Ok(())
    })
}

/// After `longest_seconds` in stops, it ignores them for `rest_seconds`. A longest of 0 lifts the cap.
#[unsafe(no_mangle)]
pub extern "C" fn tg_clock_set_cap(clock: TgClock, longest_seconds: f64, rest_seconds: f64) -> TgStatus {
    guard("tg_clock_set_cap", || {
        let (longest, rest) = (duration(longest_seconds)?, duration(rest_seconds)?);
        clock.write()?.set_cap((!longest.is_zero()).then(|| Cap::new(longest, rest)));
        Ok(())
    })
}

/// Gives how it runs at this instant.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_clock_state(clock: TgClock, out: *mut TgClockState, out_size: usize) -> TgStatus {
    guard("tg_clock_state", || {
        let clock = clock.read()?;
        SizedOut::new(out, out_size)?.put(TgClockState {
            scale: clock.scale(),
            speed: clock.speed(),
            in_hit_stop: clock.in_hit_stop().into(),
            paused: clock.is_paused().into(),
        })
    })
}

/// Destroys it. A zero handle is allowed, and does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn tg_clock_destroy(clock: TgClock) -> TgStatus {
    guard("tg_clock_destroy", || clock.destroy())
}
