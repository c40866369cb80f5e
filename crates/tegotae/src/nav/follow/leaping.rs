//! Steering a leap: its run-up, its take-off and its flight.
//!
//! The planner has worked out a leap for a body that does exactly this. In the run-up it gets to a given speed and keeps
//! it, and it jumps in the first tick that begins past the mark. In the air it waits out its delay, speeds up at a given
//! rate, and brakes for the end of the leg. Once it is down, the rest of the leg is a walk.

use super::Advice;
use super::course::{Course, Line};
use super::drive::Drive;
use super::jostled::single_file_along;
use super::steering::{PULLED_DOWN, arrival_speed, horizontal_stick};
use crate::body::{Body, Controls, Movement};
use crate::float;
use crate::nav::terrain::{BRAKING, Leg, LegKind, MoveKind, SPARE, Speed, Terrain};
use crate::voxel::fixed::{self, Fixed};
use crate::voxel::surroundings::Surroundings;

/// Within this many blocks of its line the body is not steered back. That would only chase rounding errors.
const ON_THE_LINE: f64 = 1.0 / 1024.0;
/// A standing jump takes off within this many blocks of the start of its leg, and a run-up keeps as near to its line.
const AT_THE_START: f64 = 1.0 / 128.0;
/// A flight ends this many blocks short of its leg. A body that comes down on a slope may slip a unit farther than it
/// steers, and the end may be flush with a hazard.
const LEFT_TO_WALK: f64 = fixed::to_blocks(4);
/// A run-up goes on while the body can still reach this share of its speed by the mark.
const FAST_ENOUGH: f64 = 0.99;
/// A body that has not left the ground after this many seconds, on top of the time of its run-up, has failed.
const PATIENCE: f64 = 1.0;
/// A body in flight looks for ladders within at most this many blocks.
const FARTHEST_LOOK: f64 = 16.0;

/// A body on the first leg of its course, which is part of a leap.
struct Leaper<'a> {
    body: &'a Body,
    around: &'a Surroundings,
    seconds: f64,
    line: Line,
    /// The blocks that it has to go along the leg, and across it.
    ahead: f64,
    aside: f64,
    is_on_ground: bool,
    /// With the stick down, it would drop through its ground onto a ladder.
    is_over_hatch: bool,
}

impl Course {
    /// Whether the body is in a run-up or in the air, and so can't stop.
    #[inline(always)]
    pub(super) fn is_leaping(&self) -> bool {
        self.legs.first().is_some_and(|leg| leg.kind.is_part_of_leap())
    }

    /// Whether the move that is under way is a leap that the body can still give up, and that the blocks now call for
    /// other legs.
    #[cold]
    pub(super) fn has_stale_leap(&self, terrain: &Terrain, feet: [Fixed; 3]) -> bool {
        let Some(stop) = self.next_stop() else { return false };
        let count = self.legs.iter().position(|leg| leg.to == stop.feet).map_or(0, |last| last + 1);
        let left = &self.legs[..count];
        let has_yet_to_start =
            |leg: &Leg| matches!(leg.kind, LegKind::RunUp { .. } | LegKind::StandingJump { .. });
        let is_running = matches!(self.legs[0].kind, LegKind::RunUp { .. }) && !self.is_fresh();
        if is_running || !left.iter().any(has_yet_to_start) {
            return false;
        }
        let mut legs = Vec::new();
        let from = terrain.locate(feet, None);
        let is_possible = from.and_then(|from| terrain.add_legs(&from, &stop, MoveKind::UNKNOWN, &mut legs));
        is_possible.is_none() || !legs.ends_with(left)
    }

    /// One tick of a leap. `None` if the first leg has changed, and the new one has to be steered.
    #[inline(never)]
    pub(super) fn leap(
        &mut self,
        terrain: &Terrain,
        body: &Body,
        around: &Surroundings,
        seconds: f64,
        advice: &mut Advice,
    ) -> Option<Drive> {
        let leg = self.legs[0];
        let line = Line::new(self.from, leg.to);
        let [ahead, aside] = line.offsets(body.feet, leg.to);
        let is_on_ground = around.supported() && !body.is_rising();
        let is_over_hatch = is_on_ground && terrain.view.is_over_hatch(&body.aabb());
        let leaper = Leaper { body, around, seconds, line, ahead, aside, is_on_ground, is_over_hatch };
        if let LegKind::RunOff { speed } = leg.kind
            && !is_on_ground
        {
            self.legs[0].kind = LegKind::InAir { speed, delay: 0 };
            return None;
        }
        let is_in_flight = matches!(leg.kind, LegKind::InAir { .. });
        // A standing jump may be from a slope, on which a body is as far off its level as it is off its place.
        let off_level = fixed::to_blocks((body.feet[1] - self.from[1]).abs());
        let off_place = (line.length - ahead).abs() + aside.abs() + ON_THE_LINE;
        let leeway = if matches!(leg.kind, LegKind::StandingJump { .. }) { off_place } else { 0.0 };
        let is_caught = if is_in_flight { around.liquid || body.is_climbing() } else { around.held() };
        if is_caught || (!is_in_flight && off_level > leeway) {
            return Some(Drive::Lost { overdue: false });
        }
        if !is_in_flight && self.elapsed == 0.0 && !is_as_able(&body.movement, terrain.profile.movement()) {
            return Some(Drive::TooWide { landing: self.next_stop().map_or(leg.to, |stop| stop.feet) });
        }
        let controls = match leg.kind {
            LegKind::RunUp { .. } if ahead <= 0.0 => {
                self.pass_mark();
                return None;
            }
            LegKind::RunUp { speed } => match leaper.run_up(speed, self.elapsed) {
                Ok(controls) => controls,
                Err(lost) => return Some(lost),
            },
            LegKind::StandingJump { .. } if !leaper.is_at_start() || off_level > ON_THE_LINE => {
                if self.elapsed > PATIENCE || !is_on_ground {
                    return Some(Drive::Lost { overdue: is_on_ground });
                }
                leaper.back_to_start(leg.grip)
            }
            LegKind::StandingJump { speed, delay } => self.take_off(&leaper, terrain, speed, delay),
            LegKind::Jump { speed } => self.take_off(&leaper, terrain, speed, 0),
            LegKind::RunOff { speed } => {
                if self.elapsed > PATIENCE + 1.0 / speed.get() {
                    return Some(Drive::Lost { overdue: true });
                }
                leaper.controls(speed.get(), true)
            }
            _ if is_on_ground => return self.touch_down(terrain, body),
            _ => self.fly(&leaper, terrain),
        };
        // Time in a queue is no sign of failure.
        let is_queueing =
            body.jostle.is_held && body.jostle.is_among_others() && is_on_ground && !controls.jump;
        self.elapsed += if is_queueing && self.elapsed > 0.0 { 0.0 } else { seconds };
        advice.controls = controls;
        Some(Drive::Going)
    }

    /// Ends the run-up.
    fn pass_mark(&mut self) {
        self.from = self.legs.remove(0).to;
        // Whether it is still able has been settled before the run-up, and now it is too late to stop.
        self.elapsed = f64::MIN_POSITIVE;
    }

    fn take_off(&mut self, leaper: &Leaper, terrain: &Terrain, speed: Speed, delay: u16) -> Controls {
        // A body may be set to jump only on a fresh press. One that stands has the time to let go first.
        if leaper.body.jump.held && matches!(self.legs[0].kind, LegKind::StandingJump { .. }) {
            return leaper.back_to_start(self.legs[0].grip);
        }
        self.legs[0].kind = LegKind::InAir { speed, delay };
        self.elapsed = 0.0;
        self.fly(leaper, terrain).with_jump(true)
    }

    fn fly(&self, leaper: &Leaper, terrain: &Terrain) -> Controls {
        let leg = &self.legs[0];
        let LegKind::InAir { speed, delay } = leg.kind else { return Controls::default() };
        let steered = (self.elapsed + leaper.seconds - f64::from(delay) / 1000.0).clamp(0.0, leaper.seconds);
        let [along, _] = leaper.velocity();
        let sped_up = float::max(along, 0.0) + SPARE * terrain.profile.movement().air_acceleration * steered;
        let sped_up = if steered > 0.0 { sped_up } else { 0.0 };
        let short_of_the_end = float::max(leaper.ahead - LEFT_TO_WALK, 0.0) / leaper.seconds;
        let arriving =
            float::min(arrival_speed(leaper.ahead, BRAKING * leg.grip, leaper.seconds), short_of_the_end);
        let wanted = float::min(float::min(sped_up, speed.get()), arriving);
        // The button stays down on the way up, since letting go may cut the jump short.
        let controls = leaper.controls(wanted, false).with_jump(leaper.body.velocity[1] > 0.0);
        if leaper.may_meet_ladder(terrain, speed) { leaper.letting_go(controls) } else { controls }
    }

    /// Turns the rest of the leg into a walk, if the body has come down where it should.
    fn touch_down(&mut self, terrain: &Terrain, body: &Body) -> Option<Drive> {
        if !terrain.has_landed_short_of(body.feet, self.legs[0].to) {
            return Some(Drive::Lost { overdue: true });
        }
        self.legs[0].kind = LegKind::Walk;
        self.from[1] = body.feet[1];
        self.elapsed = 0.0;
        None
    }
}

/// Whether a body makes every leap that was planned for the movement of its profile.
fn is_as_able(body: &Movement, planned: &Movement) -> bool {
    body.speed >= planned.speed
        && body.acceleration >= planned.acceleration
        && body.air_acceleration >= planned.air_acceleration
        && (body.gravity, body.fall_speed) == (planned.gravity, planned.fall_speed)
        && (body.coyote_time > 0.0 || planned.coyote_time == 0.0)
}

impl Leaper<'_> {
    /// Along the line and across it.
    fn velocity(&self) -> [f64; 2] {
        self.line.split(self.body.velocity[0], self.body.velocity[2])
    }

    /// Whether a ladder is within this tick's travel. It lets go only then, since a body that has let go may steer less well.
    fn may_meet_ladder(&self, terrain: &Terrain, top_speed: Speed) -> bool {
        let body = self.body;
        let vertical =
            float::max(body.velocity[1].abs(), body.jump_speed()) + body.movement.gravity * self.seconds;
        let travel = float::min(float::max(vertical, top_speed.get()) * self.seconds, FARTHEST_LOOK);
        let mut is_near = false;
        terrain.view.holds(&body.aabb().grown(fixed::from_blocks(travel) + 1), |_| is_near = true);
        is_near
    }

    /// Lets go of ladders. With the stick at rest that counts as a stun, in which a body may brake less well, and the
    /// least tilt against its motion keeps it in control. It tilts only if it would drift otherwise, since any push
    /// can take it onto or under a ledge beside it.
    fn letting_go(&self, mut controls: Controls) -> Controls {
        let (movement, [x, _, z]) = (&self.body.movement, self.body.velocity);
        let share = movement.stunned_air_control();
        let braked = share * movement.air_acceleration * self.seconds;
        let is_hands_off = controls.direction[0] == 0.0 && controls.direction[2] == 0.0;
        if is_hands_off && share < 1.0 && x * x + z * z > braked * braked {
            let axis = if x.abs() >= z.abs() { 0 } else { 2 };
            controls.direction[axis] = f32::MIN_POSITIVE.copysign(-self.body.velocity[axis] as f32);
        }
        controls.with_let_go(true)
    }

    fn is_at_start(&self) -> bool {
        let gone = self.line.length - self.ahead;
        // With a good grip it may have stopped on the very place at a speed that it could not lose in the air.
        let [along, across] = self.velocity();
        let is_still =
            along * along + across * across <= self.body.movement.air_acceleration * fixed::to_blocks(1);
        self.is_on_ground && is_still && gone.abs() < AT_THE_START && self.aside.abs() < AT_THE_START
    }

    fn back_to_start(&self, grip: f64) -> Controls {
        self.controls(arrival_speed(self.ahead - self.line.length, BRAKING * grip, self.seconds), true)
    }

    /// A body that has been pushed or slowed gives up, as long as it can still stop.
    fn run_up(&self, speed: Speed, elapsed: f64) -> Result<Controls, Drive> {
        let limits = self.body.movement.limits(self.body.movement.speed, self.around, true);
        let [along, _] = self.velocity();
        let squared_at_mark = along * along.abs() + 2.0 * limits.acceleration * self.ahead;
        let least = FAST_ENOUGH * speed.get();
        let is_on_track = squared_at_mark >= least * least && self.aside.abs() < AT_THE_START;
        let can_stop = along * along.abs() <= 2.0 * limits.acceleration * self.ahead;
        let is_overdue = elapsed > PATIENCE + 4.0 * self.line.length / speed.get();
        if is_overdue || !self.is_on_ground || (can_stop && !is_on_track) {
            return Err(Drive::Lost { overdue: is_overdue });
        }
        Ok(self.controls(speed.get(), true))
    }

    /// The stick for a speed along the line, that also keeps the body on the line.
    fn controls(&self, along: f64, on_ground: bool) -> Controls {
        let movement = &self.body.movement;
        let past_ladders = Surroundings { climbable: false, ..*self.around };
        let limits = movement.limits(movement.speed, &past_ladders, on_ground);
        let off_line = self.aside - self.aside.clamp(-ON_THE_LINE, ON_THE_LINE);
        let across = arrival_speed(off_line, BRAKING * limits.acceleration, self.seconds);
        let [x, z] = horizontal_stick(&self.line, [along, across], self.body.velocity, limits, self.seconds);
        let y = if self.is_over_hatch { 0.0 } else { PULLED_DOWN };
        Controls {
            intent: single_file_along(&self.line, on_ground.then_some(0.0)),
            ..Controls::toward([x as f32, y as f32, z as f32])
        }
    }
}
