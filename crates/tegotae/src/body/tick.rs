//! From controls and gravity to a move.

use std::time::Duration;

use super::movement::{MAX_SPEED, Pace};
use super::room::Room;
use super::slide::{Part, share};
use super::state::Medium;
use super::{Body, Controls, Report};
use crate::voxel::BlockStorage;
use crate::voxel::fixed::{self, Fixed};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;

impl Body {
    /// Moves it on by `elapsed` game time, of which at most a second counts. Zero changes nothing.
    #[inline]
    pub fn tick(&mut self, blocks: &impl BlockStorage, controls: Controls, elapsed: Duration) -> Report {
        self.advance(&View::new(blocks), controls, seconds(elapsed))
    }

    fn advance(&mut self, view: &View, controls: Controls, seconds: f64) -> Report {
        self.advance_from(view, Room::survey(view, &self.aabb()), controls, seconds)
    }

    /// Takes a survey of where it is now, which its follower may have had use for too.
    #[inline(always)]
    pub(crate) fn advance_from(
        &mut self,
        view: &View,
        (around, mut room): (Surroundings, Room),
        controls: Controls,
        seconds: f64,
    ) -> Report {
        let mut report = Report::default();
        if seconds == 0.0 {
            return report;
        }
        let Some(mut around) = self.take_bearings(view, around, self.velocity[1] > 0.0, &mut report) else {
            return report;
        };
        let stick = controls.stick();
        self.crouch(view, controls.crouch && (self.on_ground || !around.held()));
        self.take_jump(controls.jump, &around, seconds, &mut report);

        let before = self.velocity;
        let movement = &self.movement;
        let speed = match (self.is_crouching() || (controls.crouch && self.on_ground), controls.sprint) {
            (true, _) => movement.crouch_speed,
            (_, true) => movement.sprint_speed,
            _ => movement.speed,
        };
        self.steer(stick, movement.pace(speed, &around, self.on_ground), seconds);

        let level =
            [fixed::from_blocks(self.velocity[0] * seconds), fixed::from_blocks(self.velocity[2] * seconds)];
        let vertical = if around.held() {
            self.movement.held_pace(&around).0
        } else if self.on_ground {
            0.0
        } else {
            self.velocity[1].abs() + self.movement.gravity * seconds / 2.0
        };
        let parts = Part::count([level[0], fixed::from_blocks(vertical * seconds), level[1]]);
        let part_seconds = if parts == 1 { seconds } else { seconds / parts as f64 };
        for index in 0..parts {
            if index > 0 {
                (around, room) = Room::survey(view, &self.aabb());
                report.harmed |= around.harmful;
            }
            self.change_medium(&around, controls.jump, &mut report);
            let falling_at = self.velocity[1];
            let rise = if around.held() {
                let (speed, sinking) = self.movement.held_pace(&around);
                self.velocity[1] = speed * (stick[1] - sinking * (1.0 - stick[1].abs()));
                [share(fixed::from_blocks(self.velocity[1] * seconds), index, parts), 0]
            } else if self.on_ground {
                [0; 2]
            } else {
                self.fly(part_seconds)
            };
            let level = [share(level[0], index, parts), share(level[1], index, parts)];
            let part = Part {
                level,
                rise,
                hold_edge: controls.crouch,
                pushing_on: controls.jump,
                stick,
                room: &room,
            };
            let waits = self.slide(view, &part, &mut report);
            for axis in (0..3).filter(|&axis| waits[axis]) {
                let backs_off = axis != 1 && stick[axis] * before[axis] < 0.0;
                if !backs_off && before[axis].abs() > self.velocity[axis].abs() || axis == 1 {
                    self.velocity[axis] = if axis == 1 { falling_at } else { before[axis] };
                }
            }
        }
        self.finish(view, &mut report);
        report
    }

    /// Brings the level velocity toward what the stick asks for.
    #[inline]
    fn steer(&mut self, stick: [f64; 3], pace: Pace, seconds: f64) {
        let wanted = [stick[0] * pace.speed, stick[2] * pace.speed];
        let gap = [wanted[0] - self.velocity[0], wanted[1] - self.velocity[2]];
        let (most, squared) = (pace.acceleration * seconds, gap[0] * gap[0] + gap[1] * gap[1]);
        [self.velocity[0], self.velocity[2]] = if squared <= most * most {
            wanted
        } else {
            let share = most / squared.sqrt();
            [self.velocity[0] + gap[0] * share, self.velocity[2] + gap[1] * share]
        };
    }

    #[inline]
    fn crouch(&mut self, view: &View, wanted: bool) {
        let share = if wanted { self.movement.crouch_height } else { 1.0 };
        let height = fixed::from_blocks(self.walker.height() * share);
        // A crouch can grow too, when its setting is changed.
        let growth = height - self.height;
        if growth <= 0 || view.slide(&self.aabb(), 1, growth) == growth {
            self.height = height;
        }
    }

    #[inline]
    fn take_jump(&mut self, held: bool, around: &Surroundings, seconds: f64, report: &mut Report) {
        let pressed = held && !self.jump.held;
        let wanted = held || self.jump.buffer > 0.0;
        // Off the ground it takes a press: one that is only held is waiting for the landing.
        let allowed = self.on_ground || (pressed && self.jump.coyote > 0.0);
        self.jump.held = held;
        self.jump.buffer = if pressed { self.movement.jump_buffer } else { self.jump.buffer } - seconds;
        self.jump.coyote =
            if self.on_ground { self.movement.coyote_time } else { self.jump.coyote - seconds };
        self.jump.buffer = self.jump.buffer.clamp(0.0, 1.0);
        self.jump.coyote = self.jump.coyote.clamp(0.0, 1.0);
        if around.held() {
            (self.jump.buffer, self.jump.coyote) = (0.0, 0.0);
        } else if wanted && allowed {
            self.launch(report);
        }
        if self.jump.rising && !(held && self.velocity[1] > 0.0) {
            self.jump.rising = false;
            if self.velocity[1] > 0.0 {
                self.velocity[1] *= 1.0 - self.movement.jump_cut;
            }
        }
    }

    fn launch(&mut self, report: &mut Report) {
        let speed = (2.0 * self.movement.gravity * fixed::to_blocks(self.walker.jump_apex())).sqrt();
        if speed > 0.0 {
            (self.velocity[1], self.on_ground, report.jumped) = (speed, false, true);
            (self.jump.rising, self.jump.buffer, self.jump.coyote) = (true, 0.0, 0.0);
        }
    }

    #[inline]
    fn change_medium(&mut self, around: &Surroundings, jump_held: bool, report: &mut Report) {
        // Out of the water or off the top of a ladder, it vaults up the wall that it pushes against.
        if self.medium != Medium::Air && !around.held() && jump_held && self.at_wall && self.velocity[1] > 0.0
        {
            self.launch(report);
        }
        self.medium = match (around.liquid, around.climbable) {
            (true, _) => Medium::Liquid,
            (_, true) => Medium::Ladder,
            _ => Medium::Air,
        };
        if around.held() {
            (self.peak, self.jump.rising) = (self.feet[1], false);
        }
    }

    /// Applies gravity, and gives the travel up to the top of the arc, if that is in this time, and the rest.
    ///
    /// It traces the true parabola, so a jump is as high at any tick rate.
    #[inline]
    fn fly(&mut self, seconds: f64) -> [Fixed; 2] {
        let (gravity, before) = (self.movement.gravity, self.velocity[1]);
        let slowest = if before < -self.movement.fall_speed { before } else { -self.movement.fall_speed };
        let after = (before - gravity * seconds).clamp(slowest, MAX_SPEED);
        self.velocity[1] = after;
        let travel = fixed::from_blocks((before + after) / 2.0 * seconds);
        if before > 0.0 && after < 0.0 {
            let to_top = fixed::from_blocks(before * before / (2.0 * gravity));
            [to_top, (travel - to_top).min(0)]
        } else {
            [travel, 0]
        }
    }
}

/// The part of `elapsed` that one tick counts.
#[inline]
pub(crate) fn seconds(elapsed: Duration) -> f64 {
    elapsed.min(Duration::from_secs(1)).as_secs_f64()
}
