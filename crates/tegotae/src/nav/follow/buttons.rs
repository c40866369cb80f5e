//! The buttons that a follower presses for an agile body.
//!
//! Paths are planned for a body that ladders catch, that jumps whenever it is on the ground with the button held, and
//! that falls past walls. These controls make any body behave so.

use super::steering::PULLED_DOWN;
use crate::body::{Body, Controls};
use crate::nav::Advice;
use crate::voxel::surroundings::Surroundings;

impl Advice {
    /// Turns the controls into those that this body needs for them.
    #[inline(always)]
    pub(super) fn suit_to(&mut self, body: &Body, around: &Surroundings) {
        if body.movement.agility.is_some() {
            self.controls = for_agile_body(self.controls, body, around);
        }
    }
}

#[inline(never)]
fn for_agile_body(mut controls: Controls, body: &Body, around: &Surroundings) -> Controls {
    controls.grab = !body.movement.auto_grab();
    if around.held() {
        return controls;
    }
    if around.supported() && !body.is_rising() {
        // The button has to come up before it counts again. The body waits for that, so as not to miss its take-off.
        if controls.jump && body.jump.held && !body.movement.auto_jump() {
            controls.jump = false;
            controls.direction = [0.0, controls.direction[1], 0.0];
        }
        return controls;
    }
    // Any other press in the air would be an air jump or a wall jump. Letting go on the way down makes the next jump
    // from the ground a fresh press.
    let keeps_rising = body.jump.held && body.velocity[1] > 0.0;
    let is_late_jump = !body.jump.held && body.jump.coyote > 0.0;
    controls.jump &= keeps_rising || is_late_jump || body.may_vault();
    if body.at_wall && !body.on_ground && !body.is_flying() && body.movement.wall_slide_speed().is_some() {
        controls.direction[1] = PULLED_DOWN as f32;
    }
    controls
}
