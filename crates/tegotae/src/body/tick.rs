//! One tick of a body: from its controls and gravity to a move.
//!
//! A tick first settles where the body is, and takes the crouch and the jump. Then it turns the horizontal velocity
//! toward the stick, and cuts the travel into [`Substep`]s, each of which slides as far as the blocks allow.
//! Gravity is applied in each substep, since the body may enter a liquid or leave the ground on the way.

use std::time::Duration;

use super::clearance::Clearance;
use super::movement::{MAX_SPEED, MotionLimits};
use super::slide::{Substep, share};
use super::state::Medium;
use super::{Body, Controls, Report};
use crate::float;
use crate::voxel::BlockStorage;
use crate::voxel::fixed::{self, Fixed, ONE};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;

impl Body {
    /// Moves it on by `elapsed` game time, of which at most a second counts. Zero changes nothing.
    #[inline]
    pub fn tick(&mut self, blocks: &impl BlockStorage, controls: Controls, elapsed: Duration) -> Report {
        self.advance(&View::new(blocks), controls, seconds(elapsed))
    }

    fn advance(&mut self, view: &View, controls: Controls, seconds: f64) -> Report {
        let mut report = Report::default();
        if !self.sleep_through(view, &controls, seconds) {
            self.advance_surveyed(
                view,
                &Clearance::survey(view, &self.aabb()),
                controls,
                seconds,
                &mut report,
            );
        }
        report
    }

    /// Does a tick from a survey of where the body is now. The caller passes the survey in, so that the body's
    /// follower can share it. `report` comes blank.
    #[inline(always)]
    pub(crate) fn advance_surveyed(
        &mut self,
        view: &View,
        survey: &(Surroundings, Clearance),
        controls: Controls,
        seconds: f64,
        report: &mut Report,
    ) {
        self.look_for_bed(view, &controls, &survey.0);
        match view.moving {
            None => self.advance_alone(view, survey, controls, seconds, report),
            Some(solids) => self.advance_among((view, solids), survey, controls, seconds, report),
        }
    }

    /// The part of that which is the same with moving solids and without.
    #[inline(always)]
    pub(super) fn advance_from(
        &mut self,
        view: &View,
        survey: &(Surroundings, Clearance),
        controls: Controls,
        seconds: f64,
        report: &mut Report,
    ) {
        if self.is_agile() {
            self.advance_agile(view, survey, controls, seconds, report);
        } else {
            self.advance_as::<false>(view, survey, controls, seconds, report);
        }
    }

    #[inline(never)]
    fn advance_agile(
        &mut self,
        view: &View,
        survey: &(Surroundings, Clearance),
        mut controls: Controls,
        seconds: f64,
        report: &mut Report,
    ) {
        controls.direction = self.walker.along_plane(controls.direction);
        self.advance_as::<true>(view, survey, controls, seconds, report);
    }

    /// The tick itself. It is compiled twice, so that a body that is not `AGILE` pays nothing for those moves.
    #[inline(always)]
    fn advance_as<const AGILE: bool>(
        &mut self,
        view: &View,
        &(mut around, mut clearance): &(Surroundings, Clearance),
        mut controls: Controls,
        seconds: f64,
        report: &mut Report,
    ) {
        if seconds == 0.0 {
            return;
        }
        self.jostle.begin_tick(controls.intent, seconds);
        if self.movement.flight.is_any() && self.takes_wing(&around, &controls) {
            *report = self.fly(view, around, controls, seconds);
            return;
        }
        if view.may_have_platforms()
            && let Some(survey) = self.drop_through(view, &controls)
        {
            (around, clearance) = survey;
        }
        let stays_on_ladder_tops = controls.stays_on_ladder_tops();
        let is_limp = controls.let_go;
        let grabs_on_purpose = AGILE && self.grabs_on_purpose(&controls);
        if AGILE {
            controls.let_go = !self.update_grip(&controls, &around);
        }
        around.climbable &= !controls.let_go;
        let has_lost_ground = self.on_ground && !around.supported();
        if has_lost_ground && stays_on_ladder_tops && self.height_over_ladder(view, 0).is_some() {
            around.friction = 1.0;
        }
        let Some(mut around) = self.begin_move(view, around, self.is_rising(), report) else {
            return;
        };
        // It has looked around anew if it was pushed out of a block.
        around.climbable &= !controls.let_go;
        // On a ladder that it has grabbed on purpose, jump does not mean up.
        let stick = controls.with_jump(controls.jump && (around.liquid || !grabs_on_purpose)).stick();
        self.crouch(view, controls.crouch && (self.on_ground || !around.held()));
        self.take_jump::<AGILE>(view, controls.jump, &around, seconds, report);
        if around.sticky && report.jumped {
            self.weaken_jump();
        }

        let [x_before, _, z_before] = self.velocity;
        let mut limits = self.movement.limits(self.gait_speed(&controls), &around, self.on_ground);
        if AGILE && !self.on_ground && !around.held() {
            limits = self.agile_limits(limits, is_limp, stick, seconds);
        }
        let drift = if around.drifts { self.drift(view, &self.aabb(), self.on_ground) } else { None };
        let (stick, limits) = drift.map_or((stick, limits), |drift| drift.act_on(stick, limits));
        self.steer(stick, limits, seconds);
        self.change_medium(&around, controls.jump, report);

        let horizontal =
            [fixed::from_blocks(self.velocity[0] * seconds), fixed::from_blocks(self.velocity[2] * seconds)];
        let carried = drift.map_or(0.0, |drift| drift.carry()[1].abs());
        let most_vertical =
            fixed::from_blocks((self.vertical_speed_bound(&around, seconds) + carried) * seconds);
        let substeps = Substep::count([horizontal[0], most_vertical, horizontal[1]]);
        let substep_seconds = if substeps == 1 { seconds } else { seconds / substeps as f64 };
        // The stick up or down is meant for what holds the body now. If something else takes hold of it on the way, it
        // keeps its height until the next tick, just as it does in a tick of one substep.
        let first_hold = (around.liquid, around.climbable);
        let mut has_new_hold = false;
        for index in 0..substeps {
            if index > 0 {
                (around, clearance) = Clearance::survey(view, &self.aabb());
                around.climbable &= !controls.let_go;
                report.harmed |= around.harmful;
                has_new_hold |= (around.liquid, around.climbable) != first_hold;
                self.change_medium(&around, controls.jump, report);
            }
            let vertical_before = self.velocity[1];
            let vertical = if around.held() && has_new_hold {
                self.velocity[1] = 0.0;
                [0; 2]
            } else if around.held() {
                // Sinking has its full effect with hands off, and fades to none at full stick.
                let (speed, sinking) = self.movement.held_speed_and_sinking(&around);
                self.velocity[1] = speed * (stick[1] - sinking * (1.0 - stick[1].abs()));
                self.velocity[1] =
                    drift.map_or(self.velocity[1], |drift| drift.velocity(1, self.velocity[1]));
                [share(fixed::from_blocks(self.velocity[1] * seconds), index, substeps), 0]
            } else if self.on_ground {
                [0; 2]
            } else if let Some(fall_speed) = drift.and_then(|drift| drift.fall_speed)
                && self.velocity[1] <= 0.0
            {
                [self.sink(fall_speed, substep_seconds), 0]
            } else if AGILE && let Some(slide) = self.slide_down_wall(&controls, substep_seconds) {
                [slide, 0]
            } else {
                match self.apply_gravity(substep_seconds) {
                    [fall, _] if fall < -ONE => [self.fall_into_hold(view, fall), 0],
                    travel => travel,
                }
            };
            let substep = Substep {
                horizontal: [share(horizontal[0], index, substeps), share(horizontal[1], index, substeps)],
                vertical,
                stops_at_edges: controls.crouch,
                jump_held: controls.jump,
                may_nudge: controls.allows_nudges(),
                stays_on_ladder_tops,
                lets_go: controls.let_go,
                stick,
                clearance: &clearance,
            };
            let height_before = self.feet[1];
            let waits = self.slide(view, &substep, report);
            if AGILE {
                if grabs_on_purpose && stays_on_ladder_tops && !self.on_ground {
                    self.alight_on_ladder(view, height_before, around.climbable, report);
                }
                if self.on_ground {
                    self.end_acrobatics();
                }
            }
            if view.kinds.has_bounce && vertical[0].min(vertical[1]) < 0 && first_hold == (false, false) {
                self.bounce(view, (height_before, vertical_before), &controls, report);
            }
            // A body that waits for cells to load keeps the speed that it came with, and gains none by falling.
            if report.waiting {
                for axis in (0..3).filter(|&axis| waits[axis]) {
                    let before = if axis == 0 { x_before } else { z_before };
                    if axis == 1 {
                        self.velocity[1] = vertical_before;
                    } else if keeps_speed_while_waiting(before, self.velocity[axis], stick[axis]) {
                        self.velocity[axis] = before;
                    }
                }
            }
        }
        self.end_move(view, report);
    }

    /// The speed at full stick on dry ground: that of a crouch, a sprint or a walk.
    #[inline(always)]
    fn gait_speed(&self, controls: &Controls) -> f64 {
        if self.is_crouching() || (controls.crouch && self.on_ground) {
            self.movement.crouch_speed
        } else if controls.sprint {
            self.movement.sprint_speed
        } else {
            self.movement.speed
        }
    }

    /// The most that its mean vertical speed can be over the next `seconds`. In free flight that is |v| + g·t / 2.
    #[inline(always)]
    fn vertical_speed_bound(&self, around: &Surroundings, seconds: f64) -> f64 {
        if around.held() {
            self.movement.held_speed_and_sinking(around).0
        } else if self.on_ground {
            0.0
        } else {
            self.velocity[1].abs() + self.movement.gravity * seconds / 2.0
        }
    }

    /// Brings the horizontal velocity toward what the stick asks for, by as much as the acceleration allows.
    #[inline]
    fn steer(&mut self, stick: [f64; 3], limits: MotionLimits, seconds: f64) {
        let wanted = [stick[0] * limits.speed, stick[2] * limits.speed];
        let gap = [wanted[0] - self.velocity[0], wanted[1] - self.velocity[2]];
        let most_change = limits.acceleration * seconds;
        let squared = gap[0] * gap[0] + gap[1] * gap[1];
        [self.velocity[0], self.velocity[2]] = if squared <= most_change * most_change {
            wanted
        } else {
            let share = most_change / squared.sqrt();
            [self.velocity[0] + gap[0] * share, self.velocity[2] + gap[1] * share]
        };
    }

    /// Crouches or stands up. The body grows taller only if there is room over its head.
    #[inline]
    pub(super) fn crouch(&mut self, view: &View, wanted: bool) {
        let crouched = || fixed::from_blocks(self.walker.height() * self.movement.crouch_height);
        let height = if wanted { crouched() } else { self.walker.height };
        // A crouch can grow too, when its setting is changed.
        let growth = height - self.height;
        if growth <= 0 || view.slide(&self.aabb(), 1, growth) == growth {
            self.height = height;
        }
    }

    /// Reads the jump button: runs the timers of the jump buffer and of coyote time, takes off, and cuts a jump short.
    #[inline]
    fn take_jump<const AGILE: bool>(
        &mut self,
        view: &View,
        held: bool,
        around: &Surroundings,
        seconds: f64,
        report: &mut Report,
    ) {
        let pressed = held && !self.jump.held;
        let takes_a_press = AGILE && !self.movement.auto_jump();
        let wanted = self.jump.buffer > 0.0 || if takes_a_press { pressed } else { held };
        // In coyote time only a fresh press jumps. A button that is merely held waits for the landing.
        let allowed = self.on_ground || (pressed && self.jump.coyote > 0.0);
        self.jump.held = held;
        let buffer = if pressed { self.movement.jump_buffer } else { self.jump.buffer };
        self.jump.buffer = buffer - seconds;
        self.jump.coyote =
            if self.on_ground { self.movement.coyote_time } else { self.jump.coyote - seconds };
        self.jump.buffer = self.jump.buffer.clamp(0.0, 1.0);
        self.jump.coyote = self.jump.coyote.clamp(0.0, 1.0);
        if around.held() {
            self.jump.buffer = 0.0;
            self.jump.coyote = 0.0;
        } else if wanted && allowed {
            self.take_off(report);
        }
        if AGILE {
            self.take_agile_jump(view, around, pressed, report);
        }
        // The rise ends at the top of the arc, or early if the button is let go.
        let keeps_rising = held && self.velocity[1] > 0.0;
        if self.jump.rising && !keeps_rising {
            self.jump.rising = false;
            if self.velocity[1] > 0.0 {
                self.velocity[1] *= 1.0 - self.movement.jump_cut;
            }
        }
    }

    /// The speed that gravity uses up exactly at the walker's jump height: v = √(2·g·h).
    pub(crate) fn jump_speed(&self) -> f64 {
        (2.0 * self.movement.gravity * fixed::to_blocks(self.walker.jump_apex())).sqrt()
    }

    /// Begins a full jump, if it can jump at all.
    pub(super) fn take_off(&mut self, report: &mut Report) {
        let speed = self.jump_speed();
        if speed > 0.0 {
            self.velocity[1] = speed;
            self.on_ground = false;
            report.jumped = true;
            self.jump.rising = true;
            self.jump.buffer = 0.0;
            self.jump.coyote = 0.0;
        }
    }

    /// Notes whether the body is now in the air, on a ladder or in a liquid.
    #[inline]
    fn change_medium(&mut self, around: &Surroundings, jump_held: bool, report: &mut Report) {
        // Out of the water or off the top of a ladder, it vaults up the wall that it pushes against.
        if self.may_vault() && !around.held() && jump_held {
            self.take_off(report);
        }
        self.medium = match (around.liquid, around.climbable) {
            (true, _) => Medium::Liquid,
            (_, true) => Medium::Ladder,
            _ => Medium::Air,
        };
        if around.held() {
            self.peak = self.feet[1];
            self.jump.rising = false;
        }
    }

    /// Applies gravity for `seconds`, and returns the vertical travel. If the body passes the top of its arc, that is
    /// the rise to the top and then the fall from it. Otherwise the second number is 0.
    ///
    /// Under constant gravity the travel is the mean of the two velocities times the time, and the top lies
    /// v² / (2·g) above. That traces the true parabola, so a jump is as high at any tick rate.
    #[inline]
    fn apply_gravity(&mut self, seconds: f64) -> [Fixed; 2] {
        let gravity = self.movement.gravity;
        let before = self.velocity[1];
        // A body that was thrown down faster than `fall_speed` keeps its speed, and gains no more.
        let terminal = float::min(before, -self.movement.fall_speed);
        let after = (before - gravity * seconds).clamp(terminal, MAX_SPEED);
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

/// Whether a body that waits for cells to load gets back the horizontal velocity that it had `before` the tick. It
/// does if it has slowed down, unless the stick pulls it back from those cells.
#[inline(always)]
fn keeps_speed_while_waiting(before: f64, now: f64, stick: f64) -> bool {
    let backs_off = stick * before < 0.0;
    !backs_off && before.abs() > now.abs()
}

/// The part of `elapsed` that one tick counts.
#[inline]
pub(crate) fn seconds(elapsed: Duration) -> f64 {
    elapsed.min(Duration::from_secs(1)).as_secs_f64()
}
