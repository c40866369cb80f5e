//! What an agile body does off the ground: air jumps, wall slides, wall jumps, and coasting after a launch.
//!
//! A press of jump is offered to the ground, coyote time, a wall and an air jump, in that order.

use serde::{Deserialize, Serialize};

use super::grip::Grip;
use super::movement::{MotionLimits, check_velocity};
use super::state::Medium;
use super::{Body, Controls, Report};
use crate::float;
use crate::voxel::VoxelError;
use crate::voxel::fixed::{self, Fixed, ONE};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;

/// A wall this near can be jumped off. Players turn the stick away from a wall a moment before they press jump.
const WALL_REACH: Fixed = ONE / 8;

/// What those moves remember from tick to tick. It stays the default in a body that makes none of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Acrobatics {
    /// Seconds left in which the stick has no effect, after a wall jump.
    pub no_control: f32,
    pub air_jumps_used: u8,
    /// It has been launched, and keeps its level speed unless the stick is pushed against that.
    pub is_coasting: bool,
    pub is_wall_sliding: bool,
    pub grip: Grip,
}

impl Body {
    /// Replaces its velocity as if it had jumped by itself, as a spring or a stomp on an enemy does.
    ///
    /// Its rise is [cut short](super::Movement::with_jump_cut) unless jump is held, and it gets its air jumps back.
    /// Until it lands it keeps its level speed, with hands off or with the stick pushed the way that it flies.
    ///
    /// # Errors
    /// A part is NaN or beyond ±10,000.
    pub fn launch(&mut self, velocity: [f64; 3]) -> Result<(), VoxelError> {
        check_velocity("a body's velocity", velocity)?;
        self.throw(velocity);
        self.jump.rising = velocity[1] > 0.0;
        self.jump.coyote = 0.0;
        self.jump.buffer = 0.0;
        let grip = if self.acrobatics.grip == Grip::None { Grip::None } else { Grip::JumpedOff };
        self.acrobatics = Acrobatics { is_coasting: true, grip, ..Acrobatics::default() };
        Ok(())
    }

    /// Tells it that jump has come up since its last tick, so that a held button in its next is a new press. Call it when
    /// a player lets go and presses again between two ticks, as in a hit stop.
    ///
    /// It does nothing to a body with none of the settings for platformers, which jumps for a held button anyway.
    #[inline]
    pub fn release_jump(&mut self) {
        if self.movement.agility.is_some() {
            self.jump.held = false;
        }
    }

    /// How many more times it can jump in the air.
    pub fn air_jumps_left(&self) -> u32 {
        let used = if self.on_ground { 0 } else { self.acrobatics.air_jumps_used };
        self.movement.air_jumps().saturating_sub(used.into())
    }

    /// Whether a wall slowed its fall in its last tick, and it is still off the ground.
    pub fn is_wall_sliding(&self) -> bool {
        self.acrobatics.is_wall_sliding && !self.on_ground
    }

    /// Whether a plane, or anything in this module or in `grip.rs`, may bear on its next tick.
    #[inline(always)]
    pub(super) fn is_agile(&self) -> bool {
        self.movement.agility.is_some() | self.acrobatics.is_coasting | self.walker.keeps_to_plane
    }

    /// Whether it is in a place to vault up a wall, if the liquid or ladder of its last move has ended.
    #[inline]
    pub(crate) fn may_vault(&self) -> bool {
        self.medium != Medium::Air && self.at_wall && self.velocity[1] > 0.0
    }

    /// Begins the tick of an agile body, after the ground has had its turn at the jump button.
    #[inline(never)]
    pub(super) fn take_agile_jump(
        &mut self,
        view: &View,
        around: &Surroundings,
        pressed: bool,
        report: &mut Report,
    ) {
        self.acrobatics.is_wall_sliding = false;
        if self.on_ground || around.held() || report.jumped {
            return self.end_acrobatics();
        }
        // At the top of a ladder or at the edge of a pool, the press is meant for the vault.
        if !(pressed || self.jump.buffer > 0.0) || (self.jump.held && self.may_vault()) {
            return;
        }
        let agility = *self.movement.agility();
        let jump_speed = self.jump_speed();
        let air_jump_speed = jump_speed * agility.air_jump_height.sqrt();
        if agility.wall_jump_speed > 0.0
            && jump_speed > 0.0
            && let Some((axis, side)) = self.nearest_wall(view)
        {
            self.velocity[axis] = -side as f64 * agility.wall_jump_speed;
            self.acrobatics.no_control = agility.wall_jump_time as f32;
            self.jump_in_air(float::max(jump_speed, self.velocity[1]), report);
        } else if pressed && self.air_jumps_left() > 0 && air_jump_speed > float::max(self.velocity[1], 0.0) {
            self.acrobatics.air_jumps_used += 1;
            self.acrobatics.no_control = 0.0;
            self.jump_in_air(air_jump_speed, report);
        }
    }

    /// Gives back its air jumps and its control, since it has found a footing.
    #[inline]
    pub(super) fn end_acrobatics(&mut self) {
        self.acrobatics = Acrobatics { grip: self.acrobatics.grip, ..Acrobatics::default() };
    }

    fn jump_in_air(&mut self, speed: f64, report: &mut Report) {
        self.take_off(report);
        self.velocity[1] = speed;
        // The jump ends the fall before it.
        self.peak = self.feet[1];
    }

    /// The axis of the nearest wall within reach, and the side that it is on. A slope is no wall.
    fn nearest_wall(&self, view: &View) -> Option<(usize, Fixed)> {
        let here = self.aabb();
        let sides = self.walker.level_axes().iter().flat_map(|&axis| [(axis, 1), (axis, -1)]);
        let walls = sides.filter_map(|(axis, side)| {
            let stopped = view.stride(&here, axis, side * WALL_REACH, 0);
            let gap = (stopped.min[axis] - here.min[axis]).abs();
            let is_wall = gap < WALL_REACH && !view.awaits_loading(&stopped.ahead(axis, side));
            is_wall.then_some((gap, axis, side))
        });
        walls.min().map(|(_, axis, side)| (axis, side))
    }

    /// The limits on steering in this tick, which are lower than the usual `limits` after a wall jump or a launch, and
    /// in a stun.
    #[inline(never)]
    pub(super) fn agile_limits(
        &mut self,
        mut limits: MotionLimits,
        is_limp: bool,
        stick: [f64; 3],
        seconds: f64,
    ) -> MotionLimits {
        let is_hands_off = stick[0] == 0.0 && stick[2] == 0.0;
        if is_limp && is_hands_off {
            limits.acceleration *= self.movement.stunned_air_control();
        }
        // Control may return in the middle of the tick, so that a wall jump goes as far at any tick rate.
        let no_control = float::min(f64::from(self.acrobatics.no_control), seconds);
        limits.acceleration *= 1.0 - no_control / seconds;
        self.acrobatics.no_control = (f64::from(self.acrobatics.no_control) - no_control) as f32;
        if self.acrobatics.is_coasting {
            let [x, _, z] = self.velocity;
            let speed = (x * x + z * z).sqrt();
            if is_hands_off {
                limits.acceleration = 0.0;
            } else if speed > limits.speed {
                limits.speed = speed;
            } else {
                self.acrobatics.is_coasting = false;
            }
        }
        limits
    }

    /// Slides down the wall that it pushes against for `seconds`, if it does. Returns the vertical travel.
    #[inline(never)]
    pub(super) fn slide_down_wall(&mut self, controls: &Controls, seconds: f64) -> Option<Fixed> {
        let stick = controls.stick();
        let pushes = self.at_wall && (stick[0] != 0.0 || stick[2] != 0.0);
        let slides = pushes && self.velocity[1] <= 0.0 && !controls.asks_to_go_down();
        let slide_speed = self.movement.wall_slide_speed().filter(|_| slides);
        self.acrobatics.is_wall_sliding = slide_speed.is_some();
        let terminal = -float::min(slide_speed?, self.movement.fall_speed);
        let before = float::max(self.velocity[1], terminal);
        self.velocity[1] = float::max(before - self.movement.gravity * seconds, terminal);
        // A wall breaks a fall, as a ladder does.
        self.peak = self.feet[1];
        Some(fixed::from_blocks((before + self.velocity[1]) / 2.0 * seconds))
    }
}
