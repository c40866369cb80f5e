//! Real time in, game time out.

use tegotae::time::{Cap, Clock, Stacking};

use super::stops::hit_stop;
use crate::prelude::*;

handle! {
    /// Turns real time into game time. No order of stops, pauses and speeds leaves it stuck.
    TgClock => Clock, copyable
}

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

grows!(TgClockState);

/// Creates a clock that runs at normal speed.
pub fn tg_clock_create() -> Outcome<Clock> {
    Ok(Clock::new())
}

/// Lets real time pass, and gives the seconds of game time that passed in it. Call it once a frame.
pub fn tg_clock_advance(clock: &mut Clock, real_seconds: Duration) -> Outcome<Duration> {
    Ok(clock.advance(real_seconds))
}

/// Slows the game to `scale` for some seconds of real time; 0 freezes it.
pub fn tg_clock_hit_stop(clock: &mut Clock, seconds: Duration, scale: f32) -> Outcome<Ignorable<HitStopId>> {
    Ok(clock.hit_stop(seconds, scale)?)
}

/// Starts a stop that may also ease out, or replace or extend others.
pub fn tg_clock_start_stop(
    clock: &mut Clock,
    seconds: Duration,
    scale: f32,
    ease_out_seconds: Duration,
    stacking: Stacking,
) -> Outcome<Ignorable<HitStopId>> {
    Ok(clock.start(hit_stop(seconds, scale, ease_out_seconds, stacking)?))
}

/// Ends a stop at once, and gives whether it was running.
pub fn tg_clock_cancel_stop(clock: &mut Clock, stop: HitStopId) -> Outcome<Ignorable<bool>> {
    Ok(clock.cancel(stop))
}

/// Gives the seconds of real time that a stop has left, or 0 once it is over.
pub fn tg_clock_remaining(clock: &Clock, stop: HitStopId) -> Outcome<Duration> {
    Ok(clock.remaining(stop).unwrap_or_default())
}

/// Sets the base speed, which stops and pauses leave alone: 1 is normal.
pub fn tg_clock_set_speed(clock: &mut Clock, speed: f32) -> Outcome {
    Ok(clock.set_speed(speed)?)
}

/// Holds game time and every stop, or lets them go on. Pauses do not nest.
pub fn tg_clock_set_paused(clock: &mut Clock, paused: bool) -> Outcome {
    if paused {
        clock.pause()
    } else {
        clock.resume()
    }
    Ok(())
}

/// After `longest_seconds` in stops, it ignores them for `rest_seconds`. A longest of 0 lifts the cap.
pub fn tg_clock_set_cap(clock: &mut Clock, longest_seconds: Duration, rest_seconds: Duration) -> Outcome {
    clock.set_cap(unless_zero(longest_seconds).map(|longest| Cap::new(longest, rest_seconds)));
    Ok(())
}

/// Gives how it runs at this instant.
pub fn tg_clock_state(clock: &Clock) -> Outcome<TgClockState> {
    Ok(TgClockState {
        scale: clock.scale(),
        speed: clock.speed(),
        in_hit_stop: clock.in_hit_stop().into(),
        paused: clock.is_paused().into(),
    })
}
