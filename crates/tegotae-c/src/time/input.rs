//! Presses and stick motions that outlast a hit stop.

use tegotae::time::{InputBuffer, Motion, MotionBuffer};

use crate::prelude::*;

handle! {
    /// Keeps presses of up to 32 buttons, given as bits, until they are taken or grow old. They age only in the actor's
    /// own ticks, so a tap in a hit stop is seen exactly once.
    TgInputBuffer => InputBuffer, copyable
}

handle! {
    /// A way to move the stick, such as a quarter circle.
    TgMotion => Motion
}

handle! {
    /// Keeps the last 32 directions of a stick, and finds motions in them. They age only in the actor's own ticks.
    TgMotionBuffer => MotionBuffer, copyable
}

/// Creates a buffer in which a press lasts for some of the actor's ticks, and at least one.
pub fn tg_input_buffer_create(ticks: u32) -> Outcome<InputBuffer> {
    Ok(InputBuffer::new(ticks))
}

/// Takes the buttons that are down now. Those that were not down before are presses.
pub fn tg_input_buffer_record(buffer: &mut InputBuffer, held: u32) -> Outcome {
    buffer.record(held);
    Ok(())
}

/// Takes presses from a source of events, which may be over before the frame is.
pub fn tg_input_buffer_press(buffer: &mut InputBuffer, buttons: u32) -> Outcome {
    buffer.press(buttons);
    Ok(())
}

/// Gives the buttons that were down when last recorded.
pub fn tg_input_buffer_held(buffer: &InputBuffer) -> Outcome<u32> {
    Ok(buffer.held())
}

/// Gives the buttons whose presses are waiting.
pub fn tg_input_buffer_waiting(buffer: &InputBuffer) -> Outcome<u32> {
    Ok(buffer.waiting())
}

/// Uses up the waiting presses of some buttons, and gives whether there were any.
pub fn tg_input_buffer_take(buffer: &mut InputBuffer, buttons: u32) -> Outcome<Ignorable<bool>> {
    Ok(buffer.take(buttons))
}

/// Ages the presses. Call it after each of the actor's own ticks.
pub fn tg_input_buffer_end_tick(buffer: &mut InputBuffer) -> Outcome {
    buffer.end_tick();
    Ok(())
}

/// Creates one from numpad notation, for a player who faces right: "236" is a quarter circle forward, and "[4]6" a charge.
pub fn tg_motion_create(notation: &str) -> Outcome<Motion> {
    Ok(Motion::new(notation)?)
}

/// Sets within how many of the actor's own ticks it must be made; 15 by default.
pub fn tg_motion_set_ticks(motion: &mut Motion, ticks: u32) -> Outcome {
    *motion = motion.with_ticks(ticks);
    Ok(())
}

/// Sets for how many of the world's ticks a direction in brackets must be held; 40 by default.
pub fn tg_motion_set_charge(motion: &mut Motion, ticks: u32) -> Outcome {
    *motion = motion.with_charge(ticks);
    Ok(())
}

/// Creates an empty buffer.
pub fn tg_motion_buffer_create() -> Outcome<MotionBuffer> {
    Ok(MotionBuffer::new())
}

/// Takes the stick's direction, with +X to the right and +Y up. Only the signs count.
pub fn tg_motion_buffer_record(buffer: &mut MotionBuffer, x: i32, y: i32) -> Outcome {
    buffer.record([x, y].map(|part| part.signum() as i8));
    Ok(())
}

/// Ages the directions that the stick has left. Call it after each of the actor's own ticks.
pub fn tg_motion_buffer_end_tick(buffer: &mut MotionBuffer) -> Outcome {
    buffer.end_tick();
    Ok(())
}

/// Gives whether a motion has just been made, by a player who faces +X or, if `mirrored`, -X.
pub fn tg_motion_buffer_has(buffer: &MotionBuffer, motion: &Motion, mirrored: bool) -> Outcome<bool> {
    Ok(buffer.has(motion, mirrored))
}

/// `has`, and if so `clear`, so that one motion gives one move.
pub fn tg_motion_buffer_take(buffer: &mut MotionBuffer, motion: &Motion, mirrored: bool) -> Outcome<bool> {
    Ok(buffer.take(motion, mirrored))
}

/// Forgets all directions and any charge.
pub fn tg_motion_buffer_clear(buffer: &mut MotionBuffer) -> Outcome {
    buffer.clear();
    Ok(())
}
