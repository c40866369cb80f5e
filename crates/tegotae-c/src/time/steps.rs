//! The fixed step, and timers.

use std::num::NonZeroU32;

use tegotae::time::{FixedStep, Timer};

use crate::prelude::*;

handle! {
    /// Says how many fixed ticks each frame has to run. No remainder is lost.
    TgFixedStep => FixedStep, copyable
}

handle! {
    /// Counts seconds down on whichever clock it is given the time of, and keeps what is left over when it fires.
    TgTimer => Timer<Duration>, copyable
}

handle! {
    /// A `TgTimer` that counts ticks.
    TgTickTimer => Timer<u32>, copyable
}

/// Creates one that runs at most `catch_up` ticks in a frame, and drops the rest of a longer one. 8 suits most games.
pub fn tg_fixed_step_create(ticks_per_second: NonZeroU32, catch_up: NonZeroU32) -> Outcome<FixedStep> {
    Ok(FixedStep::new(ticks_per_second).with_catch_up(catch_up))
}

/// Gives how many ticks to run for a frame.
pub fn tg_fixed_step_advance(step: &mut FixedStep, seconds: Duration) -> Outcome<u32> {
    Ok(step.advance(seconds))
}

/// Gives how far it is toward the next tick, from 0 up to 1, for drawing.
pub fn tg_fixed_step_fraction(step: &FixedStep) -> Outcome<f32> {
    Ok(step.fraction())
}

/// Gives the seconds that some ticks take, rounded up so that they are enough.
pub fn tg_fixed_step_time_of(step: &FixedStep, ticks: u64) -> Outcome<Duration> {
    Ok(step.time_of(ticks))
}

/// Creates one that fires once, when some seconds have passed.
pub fn tg_timer_once(seconds: Duration) -> Outcome<Timer<Duration>> {
    Ok(Timer::once(seconds))
}

/// Creates one that fires so many times in each period, evenly. A period of 0 counts as a nanosecond.
pub fn tg_timer_repeating(times: u32, period_seconds: Duration) -> Outcome<Timer<Duration>> {
    Ok(Timer::times_per(times, period_seconds))
}

/// Lets time pass, and gives how often it fired.
pub fn tg_timer_advance(timer: &mut Timer<Duration>, seconds: Duration) -> Outcome<Ignorable<u32>> {
    Ok(timer.advance(seconds))
}

/// Gives the seconds until it fires next.
pub fn tg_timer_remaining(timer: &Timer<Duration>) -> Outcome<Duration> {
    Ok(timer.remaining())
}

/// Gives whether it was to fire once, and has.
pub fn tg_timer_is_finished(timer: &Timer<Duration>) -> Outcome<bool> {
    Ok(timer.is_finished())
}

/// Starts it again.
pub fn tg_timer_reset(timer: &mut Timer<Duration>) -> Outcome {
    timer.reset();
    Ok(())
}

/// Creates one that fires once, when some ticks have passed.
pub fn tg_tick_timer_once(ticks: u32) -> Outcome<Timer<u32>> {
    Ok(Timer::once(ticks))
}

/// Creates one that fires so many times in each period, evenly. A period of 0 counts as one tick.
pub fn tg_tick_timer_repeating(times: u32, period_ticks: u32) -> Outcome<Timer<u32>> {
    Ok(Timer::times_per(times, period_ticks))
}

/// Lets ticks pass, and gives how often it fired.
pub fn tg_tick_timer_advance(timer: &mut Timer<u32>, ticks: u32) -> Outcome<Ignorable<u32>> {
    Ok(timer.advance(ticks))
}

/// Gives the ticks until it fires next.
pub fn tg_tick_timer_remaining(timer: &Timer<u32>) -> Outcome<u32> {
    Ok(timer.remaining())
}

/// Gives whether it was to fire once, and has.
pub fn tg_tick_timer_is_finished(timer: &Timer<u32>) -> Outcome<bool> {
    Ok(timer.is_finished())
}

/// Starts it again.
pub fn tg_tick_timer_reset(timer: &mut Timer<u32>) -> Outcome {
    timer.reset();
    Ok(())
}
