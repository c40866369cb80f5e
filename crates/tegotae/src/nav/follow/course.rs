//! The next few legs of a body's way, and when one gives way to the next.
//!
//! A body that stops at the end of each leg repeats exactly what the planner tried. It need not stop where the way is
//! forgiving, so the course looks ahead for the highest speed at which the first leg may end. All of that rests on
//! one formula: braking at a from a speed v takes a distance of v² / (2·a).

use std::f64::consts::SQRT_2;

use serde::{Deserialize, Serialize};

use super::jostled::LAST_STRETCH;
use super::steering::{TAKE_OFF_ZONE, may_run_flat_out};
use crate::body::Body;
use crate::cached::Cached;
use crate::float;
use crate::nav::profile::LEAST_RATE;
use crate::nav::terrain::flight::LONGEST_TICK;
use crate::nav::terrain::{BRAKING, Leg, LegKind, MoveKind, Spot, Terrain};
use crate::voxel::Walker;
use crate::voxel::fixed::{self, Fixed, ONE};

/// Within this many blocks of a leg's end, a body that a crowd keeps from the exact place moves on after a while.
const NEAR: f64 = 0.35;
/// The same distance where the way goes on over plain floor. A ring of bodies that all press for one place, as before
/// a door, holds each of them this far from it.
const NEAR_ON_FLOOR: f64 = 0.7;
/// Farther than this from its leg, a body has been knocked off it.
const ASTRAY: f64 = 0.75;
/// A body is near the end of a leg only if its feet are within this of the end's height.
const NEAR_IN_HEIGHT: Fixed = ONE / 32;
/// Seconds that a body may hover near the end of a leg, on top of the time that it needs to get there.
const HOVER_GRACE: f64 = 5.0 * LONGEST_TICK;
/// Seconds that any leg may take, on top of the time that its length calls for.
const OVERDUE_GRACE: f64 = 0.5;
/// How many times longer than at its slowest speed a body may take over a leg.
const OVERDUE_FACTOR: f64 = 1.5;
/// A leg whose end is farther off than this along an axis is several moves, joined by cutting corners.
const STRAIGHT: Fixed = 3 * ONE / 2;
/// Added to the sine of a turn, so that a turn of nothing does not divide by zero.
const LEAST_SINE: f64 = 1e-9;

/// A leg as seen from above.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    /// A unit vector in X and Z. A leg that goes straight up or down heads along X.
    pub heading: [f64; 2],
    pub length: f64,
}

impl Line {
    pub(super) fn new(from: [Fixed; 3], to: [Fixed; 3]) -> Line {
        let x = fixed::to_blocks(to[0] - from[0]);
        let z = fixed::to_blocks(to[2] - from[2]);
        let length = (x * x + z * z).sqrt();
        Line { heading: if length == 0.0 { [1.0, 0.0] } else { [x / length, z / length] }, length }
    }

    /// The same line, with no root and no division where it leads to one of the eight cells around.
    #[inline(always)]
    fn of_short_leg(from: [Fixed; 3], to: [Fixed; 3]) -> Line {
        let [x, z] = [to[0] - from[0], to[2] - from[2]];
        // The two are each 0 or one block, and not both 0, exactly if this one bit is all that they have.
        if x.abs() | z.abs() != ONE {
            return Line::new(from, to);
        }
        let [length, share] = [[1.0, 1.0], [SQRT_2, 1.0 / SQRT_2]][usize::from((x != 0) & (z != 0))];
        Line { heading: [fixed::to_blocks(x) * share, fixed::to_blocks(z) * share], length }
    }

    /// How far `to` is from `feet`: along the line, and across it.
    pub(super) fn offsets(&self, feet: [Fixed; 3], to: [Fixed; 3]) -> [f64; 2] {
        self.split(fixed::to_blocks(to[0] - feet[0]), fixed::to_blocks(to[2] - feet[2]))
    }

    /// The parts of a horizontal vector along the line and across it.
    #[inline(always)]
    pub(super) fn split(&self, x: f64, z: f64) -> [f64; 2] {
        let [dx, dz] = self.heading;
        [x * dx + z * dz, z * dx - x * dz]
    }
}

/// The line that was last asked for. A body is on one leg for many ticks, and all its steering waits for that line.
#[derive(Clone, Copy)]
pub(super) struct LastLine {
    /// From its start to its end, in X and Z.
    way: [Fixed; 2],
    line: Line,
}

impl LastLine {
    #[inline(always)]
    fn get(&mut self, from: [Fixed; 3], to: [Fixed; 3]) -> Line {
        let way = [to[0] - from[0], to[2] - from[2]];
        if (way[0] != self.way[0]) | (way[1] != self.way[1]) {
            *self = LastLine { way, line: Line::new(from, to) };
        }
        self.line
    }
}

impl Default for LastLine {
    fn default() -> LastLine {
        LastLine { way: [0; 2], line: Line::new([0; 3], [0; 3]) }
    }
}

/// How far a body may stray from the middle of its cells and still be within them and on their ground.
pub(super) fn leeway(walker: &Walker) -> Fixed {
    let slack = fixed::from_cell(walker.footprint()) / 2 - walker.half_width;
    // Past `slack` its side leaves its cells, and past the other bound it may lose their ground. An eighth is spare.
    slack.min(ONE / 2 - slack) * 7 / 8
}

/// Where a body is on its first leg.
#[derive(Clone, Copy, Debug)]
pub(super) struct LegPosition {
    pub leg: Leg,
    pub line: Line,
    /// How many blocks it has yet to go along the leg. This is negative past the end.
    pub ahead: f64,
    /// How many blocks it has to go across the leg to be on its line.
    pub aside: f64,
    /// How far past the end it may aim to stop, so that it passes the end at a speed that suits the next legs.
    pub run_out: f64,
}

impl LegPosition {
    /// How many blocks it has come along the leg.
    #[inline(always)]
    pub(super) fn gone(&self) -> f64 {
        self.line.length - self.ahead
    }
}

/// Whether the way from `a` to `b` goes on to `c` in exactly the same direction, as seen from above.
pub(super) fn goes_straight_on(a: [Fixed; 3], b: [Fixed; 3], c: [Fixed; 3]) -> bool {
    let [x, _, z] = fixed::each(|i| (b[i] - a[i]) as f64);
    let [next_x, _, next_z] = fixed::each(|i| (c[i] - b[i]) as f64);
    x * next_z == z * next_x && x * next_x + z * next_z > 0.0
}

/// How far past the joint between two legs a body may be when it has stopped. Their lines meet at an angle with the
/// cosine `cos`. `in_line` says that the body is exactly on both, and `leeway` how far it may swing wide.
#[inline(always)]
pub(super) fn overrun_at_joint(before: &Leg, after: &Leg, cos: f64, in_line: bool, leeway: f64) -> f64 {
    let runs_straight_on = in_line && (after.loose || matches!(after.kind, LegKind::Walk | LegKind::Drop));
    let may_swing_wide = after.loose && before.loose;
    if after.door {
        0.0
    } else if runs_straight_on {
        f64::INFINITY
    } else if may_swing_wide {
        // It swings wide by at most its overrun times the sine of the turn, which must fit in the leeway.
        let sine = if cos > 0.0 { (1.0 - cos * cos).abs().sqrt() + LEAST_SINE } else { 1.0 };
        leeway / sine
    } else {
        0.0
    }
}

/// The legs that a body is about to travel. It is on the first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
// The fields keep their order, so that a prefetch of one also fetches those beside it.
#[repr(C)]
pub(super) struct Course {
    /// Where the first leg begins.
    pub from: [Fixed; 3],
    /// Seconds spent on the first leg.
    pub elapsed: f64,
    pub legs: Vec<Leg>,
    /// Seconds spent near the end of the first leg without finishing it.
    pub hovered: f64,
    /// The spots at which its moves end. A move may have several legs.
    pub stops: Vec<Spot>,
    /// Where the last leg ends.
    pub end: Option<Spot>,
    #[serde(skip)]
    pub last_line: Cached<LastLine>,
}

impl Course {
    pub(super) fn clear(&mut self) {
        self.legs.clear();
        self.stops.clear();
        self.end = None;
    }

    /// Where the move that is under way ends, if one is.
    pub(super) fn next_stop(&self) -> Option<Spot> {
        self.stops.first().copied().or(self.end).filter(|_| !self.legs.is_empty())
    }

    /// Drops all after the move that is under way, and gives the spot at which the course then ends.
    pub(super) fn end_at_next_stop(&mut self) -> Option<Spot> {
        if let Some(stop) = self.next_stop()
            && let Some(last) = self.legs.iter().position(|leg| leg.to == stop.feet)
        {
            self.legs.truncate(last + 1);
            self.stops.truncate(1);
            self.end = Some(stop);
        }
        self.end
    }

    /// Whether a body at `feet` is on a long line over bare floor or in flight, which it can leave anywhere.
    pub(super) fn is_on_a_straight(&self, feet: [Fixed; 3]) -> bool {
        let is_far = |leg: &Leg| [0, 2].iter().any(|&i| (leg.to[i] - feet[i]).abs() > STRAIGHT);
        self.legs
            .first()
            .is_some_and(|leg| leg.kind == LegKind::Fly || (is_flat_run(leg, feet) && is_far(leg)))
    }

    /// Drops the first `count` legs, and the stops that they end at.
    pub(super) fn drop_legs(&mut self, count: usize) {
        for leg in self.legs.drain(..count) {
            if self.stops.first().is_some_and(|stop| stop.feet == leg.to) {
                self.stops.remove(0);
            }
        }
    }

    /// Whether no tick has been spent on the first leg.
    pub(super) fn is_fresh(&self) -> bool {
        self.elapsed == 0.0
    }

    /// Begins with the way from a body that is on the ground, or held, to its nearest spot.
    pub(super) fn join(&mut self, terrain: &Terrain, body: &Body) -> Option<Spot> {
        self.clear();
        self.from = body.feet;
        self.elapsed = 0.0;
        self.hovered = 0.0;
        self.end = terrain.locate(body.feet, Some(&mut self.legs));
        self.stops.extend(self.end.filter(|_| !self.legs.is_empty()));
        self.end
    }

    /// Adds the move on to `next`, if it can be made.
    pub(super) fn extend(&mut self, terrain: &Terrain, next: Spot, kind: MoveKind) -> Option<()> {
        terrain.add_legs(&self.end?, &next, kind, &mut self.legs)?;
        self.stops.push(next);
        self.end = Some(next);
        Some(())
    }

    /// Joins the first legs into one straight line, as far as that is over bare floor.
    pub(super) fn cut_corners(&mut self, terrain: &Terrain, body: &Body) {
        let flat = self.legs.iter().take_while(|leg| is_flat_run(leg, body.feet)).count();
        let margin = leeway(&body.walker);
        // It tries to join all the flat legs, and failing that about half of them.
        let tries = [flat, flat / 2 + 1]
            .into_iter()
            .take(if flat > 2 { 2 } else { 1 })
            .filter(|&count| count > 1 && margin > 0);
        for last in tries.map(|count| count - 1) {
            // It must be able to turn onto the line within the margin, and to stop by its end.
            let line = Line::new(body.feet, self.legs[last].to);
            let [along, across] = line.split(body.velocity[0], body.velocity[2]);
            let grip = |i: usize| self.legs[i.min(self.legs.len() - 1)].grip;
            let stops = |speed: f64, within: f64, leg| speed * speed <= 2.0 * BRAKING * grip(leg) * within;
            let in_control = along >= 0.0
                && stops(along, line.length, last + 1)
                && stops(across, fixed::to_blocks(margin), last);
            if in_control && terrain.is_open_floor(body.feet, self.legs[last].to, margin) {
                self.drop_legs(last);
                self.from = body.feet;
                return;
            }
        }
    }

    /// Where the body is on the first leg, if there is one. It has no run-out until the course has looked ahead.
    #[inline(always)]
    pub(super) fn position_on_leg(&mut self, body: &Body) -> Option<LegPosition> {
        let leg = *self.legs.first()?;
        let line = self.last_line.0.get(self.from, leg.to);
        let [ahead, aside] = line.offsets(body.feet, leg.to);
        Some(LegPosition { leg, line, ahead, aside, run_out: 0.0 })
    }

    /// Whether a body on dry ground, with this share of its legs' grip, is so far from the end of a walk that it would go
    /// at full speed even if it had to stop there. Then a [look ahead](Self::look_ahead) would change none of its controls.
    #[inline(always)]
    pub(super) fn is_far_from_joint(
        &self,
        position: &LegPosition,
        body: &Body,
        share_of_grip: f64,
        seconds: f64,
    ) -> bool {
        let LegPosition { leg, ahead, aside, .. } = *position;
        let braking = BRAKING * (leg.grip * share_of_grip);
        leg.kind == LegKind::Walk
            && !body.is_crouching()
            && self.legs.get(1).is_none_or(|next| next.grip >= leg.grip)
            && (ahead >= aside.abs() + LAST_STRETCH)
                & may_run_flat_out(ahead, body.movement.speed, braking, seconds)
    }

    /// Gives a position the run-out and the grip that suit the next legs.
    #[inline(always)]
    pub(super) fn look_ahead(&self, position: &mut LegPosition, body: &Body, settled: bool) {
        let LegPosition { leg, line, ahead, aside, .. } = *position;
        // After a jump or a drop it is on foot at the level of the end, or on the steps past it.
        let is_on_later_steps = || ahead < 0.0 && self.legs.iter().any(|later| later.to[1] != leg.to[1]);
        let has_landed = || settled && (body.feet[1] == leg.to[1] || is_on_later_steps());
        let on_foot = leg.kind == LegKind::Walk || (leg.loose && has_landed());
        if let Some(next) = self.legs.get(1).filter(|_| on_foot) {
            // Its last tick runs into the next leg, so it brakes no harder than it can there. Before a leg with little
            // grip, it is quicker for a while to brake hard, as if to stop at the joint.
            let grip = float::min(next.grip, leg.grip);
            let energy = self.energy_at_end(body, line, aside);
            if energy > 0.0 && energy >= BRAKING * (leg.grip - grip) * ahead {
                position.leg.grip = grip;
                position.run_out = energy / (BRAKING * grip);
            }
        }
    }

    /// The most kinetic energy, v² / 2, that the body may have at the end of the first leg.
    ///
    /// Braking at a over a distance d takes a·d off that energy. So each joint ahead allows its own limit plus what
    /// braking takes off on the way there, and the least of those counts. The body must also be able to stop
    /// where the look ahead ends.
    ///
    /// A tick brakes with the grip that it begins on, and may end some legs farther. So no leg counts for more grip
    /// than those before it.
    #[inline(always)]
    fn energy_at_end(&self, body: &Body, mut line: Line, aside: f64) -> f64 {
        let mut braking = BRAKING * self.legs[0].grip;
        // What it is off its line, or about to be, is not left for the next turn. An eighth of the leeway is spare.
        let across = line.split(body.velocity[0], body.velocity[2])[1];
        let swing = aside.abs() + across * across / (2.0 * braking);
        let leeway = fixed::to_blocks(leeway(&body.walker));
        let leeway = float::max(leeway - swing, leeway / 8.0);
        let mut in_line = swing < fixed::to_blocks(1) / 2.0;
        // Twice the energy at full speed. Once braking can take that off, a joint matters only if this tick may reach it.
        let ample = body.movement.speed * body.movement.speed;
        let mut start = self.from;
        let mut braked = 0.0;
        let mut allowed = f64::INFINITY;
        for pair in self.legs.windows(2) {
            let (before, after) = (&pair[0], &pair[1]);
            let next = Line::of_short_leg(before.to, after.to);
            braking = float::min(BRAKING * after.grip, braking);
            let cos = line.heading[0] * next.heading[0] + line.heading[1] * next.heading[1];
            in_line = in_line && goes_straight_on(start, before.to, after.to);
            let may_be_nudged = after.kind == LegKind::Mount && is_nudged_around_cubes(body);
            // Only a plain walk stays on top of ladders, and only one that crosses them is longer than a diagonal.
            let may_sink = after.is_plain_walk() && next.length > 1.5 && !self.legs[0].is_plain_walk();
            let overrun = if may_be_nudged || may_sink {
                0.0
            } else {
                overrun_at_joint(before, after, cos, in_line, leeway)
            };
            allowed = float::min(braked + braking * overrun, allowed);
            braked += braking * next.length;
            let has_ample_room = braked > ample + braking * body.movement.speed * LONGEST_TICK;
            if after.kind != LegKind::Walk || has_ample_room || overrun == 0.0 {
                break;
            }
            start = before.to;
            line = next;
        }
        float::min(braked, allowed)
    }

    /// Drops the first leg if the body is through with it, and returns whether it did. The body has then stopped on
    /// the end, or run past it, or been kept near it by a crowd for longer than it needs to get there.
    #[inline(always)]
    pub(super) fn try_finish_leg(
        &mut self,
        position: &LegPosition,
        body: &Body,
        settled: bool,
        seconds: f64,
    ) -> bool {
        let LegPosition { leg, ahead, aside, .. } = *position;
        let stopped = (0..3).all(|i| body.feet[i] == leg.to[i]) && self.is_as_good_as_still(body);
        // Hard braking can put it on the very end while it is still too fast for the next leg.
        let squared_speed = body.velocity[0] * body.velocity[0] + body.velocity[2] * body.velocity[2];
        let is_past = ahead < -fixed::to_blocks(1)
            || (ahead <= 0.0 && squared_speed <= 2.0 * leg.grip * position.run_out);
        let runs_on = position.run_out > 0.0 && is_past && aside.abs() <= NEAR;
        let on_floor = |next: &Leg| leg.loose && next.loose && next.kind == LegKind::Walk && !next.door;
        let reach = if self.legs.get(1).is_some_and(on_floor) { NEAR_ON_FLOOR } else { NEAR };
        let near =
            (ahead < reach) & (aside.abs() < reach) & ((body.feet[1] - leg.to[1]).abs() < NEAR_IN_HEIGHT);
        self.hovered += if near & settled { seconds } else { 0.0 };
        // From rest, a distance d takes √(2·d / a). The body gets that once to speed up and once to stop.
        let speeding_and_stopping = || 2.0 * (2.0 * reach / (BRAKING * leg.grip)).sqrt();
        let jostled = self.hovered > HOVER_GRACE
            && self.hovered > HOVER_GRACE + speeding_and_stopping() + reach / slowest(body);
        let done = settled && (stopped || runs_on || jostled);
        if done {
            self.drop_legs(1);
            self.from = leg.to;
            self.elapsed = 0.0;
            self.hovered = 0.0;
        }
        done
    }

    /// Whether the body is too slow to go another unit if it brakes now. At the end of its way it has to be still.
    fn is_as_good_as_still(&self, body: &Body) -> bool {
        let braking = self.legs.get(1).map_or(0.0, |next| BRAKING * float::min(next.grip, self.legs[0].grip));
        let [x, _, z] = body.velocity;
        x * x + z * z <= braking * fixed::to_blocks(1)
    }

    /// If the move that is under way is a jump over a gap, and the body has yet to take off: from where, and to where.
    #[inline(always)]
    pub(super) fn leap_ahead(&self, position: &LegPosition, body: &Body) -> Option<[[Fixed; 3]; 2]> {
        let leg = &position.leg;
        if leg.kind == LegKind::Gap {
            let is_at_take_off = position.gone() < TAKE_OFF_ZONE && body.feet[1] == self.from[1];
            return is_at_take_off.then_some([self.from, leg.to]);
        }
        let next = self.legs.get(1).filter(|next| next.kind == LegKind::Gap)?;
        self.stops.first().is_some_and(|stop| stop.feet == next.to).then_some([leg.to, next.to])
    }

    /// Whether the body has come to rest off its leg.
    #[inline(always)]
    pub(super) fn is_astray(&self, position: &LegPosition, body: &Body) -> bool {
        let LegPosition { ahead, aside, .. } = *position;
        let step = body.walker.step_height.max(ONE / 2);
        let low = self.from[1].min(position.leg.to[1]);
        let high = self.from[1].max(position.leg.to[1]);
        // Two steps can make a hump within one leg, and a vault out of a liquid overshoots.
        let heights = low - step..=high + 2 * step + body.walker.jump_apex();
        aside.abs() > ASTRAY
            || !(-ASTRAY..=position.line.length + ASTRAY).contains(&ahead)
            || !heights.contains(&body.feet[1])
    }

    /// Counts the time, and says whether the leg has taken far too long.
    #[inline(always)]
    pub(super) fn is_overdue(&mut self, position: &LegPosition, body: &Body, seconds: f64) -> bool {
        self.elapsed += seconds;
        // Any leg may take as long as it does at full speed. That settles nearly every tick with no division.
        let is_on_time = (self.elapsed - OVERDUE_GRACE) * body.movement.speed < position.line.length;
        !is_on_time && self.elapsed > OVERDUE_GRACE && self.elapsed > self.time_allowed(position, body)
    }

    /// The most seconds that the first leg may take.
    #[inline(always)]
    fn time_allowed(&self, position: &LegPosition, body: &Body) -> f64 {
        let way = position.line.length + fixed::to_blocks((position.leg.to[1] - self.from[1]).abs());
        let height = fixed::to_blocks(body.walker.jump_apex()) + way;
        // A hold may catch a jump at its top, and a climb may take a tick for each block.
        let climbed = if position.leg.kind == LegKind::Walk { way } else { height };
        let cruising = OVERDUE_FACTOR * climbed * (1.0 / slowest(body) + LONGEST_TICK);
        // A fall from a height h takes √(2·h / g), or h over the falling speed. The body gets the time for two jumps,
        // since one that takes off early may come down before its ledge.
        let in_air = if position.leg.kind == LegKind::Walk {
            0.0
        } else {
            4.0 * (2.0 * height / body.movement.gravity).sqrt() + 2.0 * height / body.movement.fall_speed
        };
        // From rest to rest, a distance d takes 2·√(d / a). The body gets twice that.
        let speeding_and_stopping = 4.0 * (way / position.leg.grip).sqrt();
        OVERDUE_GRACE + cruising + in_air + speeding_and_stopping
    }
}

/// Whether corner correction can take a body around a cube that it runs squarely into, as it may before it jumps.
fn is_nudged_around_cubes(body: &Body) -> bool {
    body.movement.corner_correction >= float::min(body.walker.width(), 0.5)
}

/// Whether a leg is a walk among cubes, at the level of `feet`.
pub(super) fn is_flat_run(leg: &Leg, feet: [Fixed; 3]) -> bool {
    leg.is_plain_walk() && leg.to[1] == feet[1]
}

/// The slowest of the speeds that a body has.
fn slowest(body: &Body) -> f64 {
    let speeds = [body.movement.climb_speed, body.movement.swim_speed]
        .into_iter()
        .filter(|&speed| speed >= LEAST_RATE);
    speeds.fold(body.movement.speed, |slowest, speed| float::min(speed, slowest))
}
