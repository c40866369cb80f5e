//! What blocks that slow, carry, stick or bounce do to a body.

use super::movement::MotionLimits;
use super::{Body, Controls, Report};
use crate::float;
use crate::voxel::drift::Drift;
use crate::voxel::fixed::{self, Aabb, Fixed};
use crate::voxel::view::View;

/// A bounce that would go less high than this, in blocks, is a landing. So a body comes to rest.
const LOWEST_BOUNCE: f64 = 1.0 / 16.0;
/// The share of its speed that a jump from a sticky block keeps. The height goes with its square.
const STICKY_JUMP: f64 = 0.5;

impl Drift {
    /// The level velocity that a stick asks for, as a stick for a speed of 1, and the limits to go with that.
    #[cold]
    pub(super) fn act_on(&self, stick: [f64; 3], limits: MotionLimits) -> ([f64; 3], MotionLimits) {
        let [x, z] = [0, 2].map(|i| self.velocity(i, stick[i] * limits.speed));
        ([x, stick[1], z], MotionLimits { speed: 1.0, ..limits })
    }

    /// The velocity along an axis of a body that would have `own` with nothing to slow or carry it.
    pub(super) fn velocity(&self, axis: usize, own: f64) -> f64 {
        let carry = self.carry()[axis];
        let velocity = own * self.speed_factor + carry;
        // A stick that cancels the carry as nearly as an `f32` can holds the body still.
        if velocity.abs() <= carry.abs() * f64::from(f32::EPSILON) { 0.0 } else { velocity }
    }
}

impl Body {
    /// What would slow or carry it at `place`, in the directions that it can go.
    #[cold]
    pub(crate) fn drift(&self, view: &View, place: &Aabb, on_ground: bool) -> Option<Drift> {
        view.drift(place, on_ground).map(|drift| drift.for_walker(&self.walker))
    }

    /// Holds back a jump that has just begun on or in a sticky block.
    #[cold]
    pub(super) fn weaken_jump(&mut self) {
        self.velocity[1] *= STICKY_JUMP;
    }

    /// Falls for `seconds` at no more than `fall_speed`, and returns the vertical travel. The fall that
    /// [`Report::landed`] measures starts afresh.
    #[cold]
    pub(super) fn sink(&mut self, fall_speed: f64, seconds: f64) -> Fixed {
        let fastest = float::min(fall_speed, self.movement.fall_speed);
        self.velocity[1] = float::max(self.velocity[1] - self.movement.gravity * seconds, -fastest);
        self.peak = self.feet[1];
        fixed::from_blocks(self.velocity[1] * seconds)
    }

    /// Throws it back up if a fall has just ended on a block that bounces. The last substep of the fall began with the
    /// feet at `height`, and with this vertical `velocity`.
    #[cold]
    pub(super) fn bounce(
        &mut self,
        view: &View,
        (height, velocity): (Fixed, f64),
        controls: &Controls,
        report: &mut Report,
    ) {
        let share = view.bounce_under(&self.aabb());
        if share == 0.0 || controls.asks_to_go_down() || view.surroundings(&self.aabb()).held() {
            return;
        }
        // The speed at the very ground is √(v² + 2·g·h), so a bounce is as high at any tick rate.
        let gravity = self.movement.gravity;
        let squared = velocity * velocity + 2.0 * gravity * fixed::to_blocks(height - self.feet[1]);
        let fastest = float::max(velocity.abs(), self.movement.fall_speed);
        let speed = share * float::min(float::max(squared, 0.0).sqrt(), fastest);
        // A body that wants to jump does so, unless the bounce takes it higher.
        let wants_jump = (controls.jump && self.movement.auto_jump()) || self.jump.buffer > 0.0;
        let jump = if wants_jump { fixed::to_blocks(self.walker.jump_apex()) } else { 0.0 };
        if speed * speed > 2.0 * gravity * float::max(jump, LOWEST_BOUNCE) {
            self.land(report);
            self.on_ground = false;
            self.velocity[1] = speed;
            self.jump.coyote = 0.0;
            self.acrobatics.air_jumps_used = 0;
            report.landed = None;
            report.bounced = true;
        }
    }
}
