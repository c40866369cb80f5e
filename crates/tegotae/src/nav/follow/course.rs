//! The next few legs, and when one gives way to the next.

use serde::{Deserialize, Serialize};

use crate::body::Body;
use crate::nav::terrain::{BRAKING, Leg, LegKind, Spot, Terrain};
use crate::voxel::Walker;
use crate::voxel::fixed::{self, Fixed, ONE};

/// Within this many blocks of a leg's end, a body that a crowd keeps from the exact place moves on after a while.
const NEAR: f64 = 0.35;
/// The same where the way goes on over plain floor. A ring of bodies that all press for one place, as before a door,
/// holds each of them this far from it.
const NEAR_ON_FLOOR: f64 = 0.7;
/// Farther than this from its leg, a body has been knocked off it.
const ASTRAY: f64 = 0.75;

/// A leg from where the one before ends, on the level.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub heading: [f64; 2],
    pub length: f64,
}

impl Line {
    pub(super) fn new(from: [Fixed; 3], to: [Fixed; 3]) -> Line {
        let (x, z) = (fixed::to_blocks(to[0] - from[0]), fixed::to_blocks(to[2] - from[2]));
        let length = (x * x + z * z).sqrt();
        Line { heading: if length == 0.0 { [1.0, 0.0] } else { [x / length, z / length] }, length }
    }

    /// How far `to` is from `feet`: along the line, and across it.
    pub(super) fn offsets(&self, feet: [Fixed; 3], to: [Fixed; 3]) -> [f64; 2] {
        let (x, z) = (fixed::to_blocks(to[0] - feet[0]), fixed::to_blocks(to[2] - feet[2]));
        [x * self.heading[0] + z * self.heading[1], z * self.heading[0] - x * self.heading[1]]
    }
}

/// How far a body may stray from the middle of its cells and still be within them and on their ground.
pub(super) fn leeway(walker: &Walker) -> Fixed {
    let slack = fixed::from_cell(walker.footprint()) / 2 - walker.half_width;
    slack.min(ONE / 2 - slack) * 7 / 8
}

/// Where a body is on its first leg.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fix {
    pub leg: Leg,
    pub line: Line,
    /// How far it has to go along the leg, and across.
    pub offsets: [f64; 2],
    /// How far it may run on past the end.
    pub run_out: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Course {
    /// Where the first leg begins.
    pub from: [Fixed; 3],
    pub legs: Vec<Leg>,
    /// Where the last leg ends.
    pub end: Option<Spot>,
    /// Seconds on the first leg, and of those near its end.
    pub elapsed: f64,
    pub hovered: f64,
}

impl Course {
    pub(super) fn clear(&mut self) {
        self.legs.clear();
        self.end = None;
    }

    /// Whether no tick has been spent on the first leg.
    pub(super) fn is_fresh(&self) -> bool {
        self.elapsed == 0.0
    }

    /// Begins with the way from a body that is on the ground, or held, to its nearest spot.
    pub(super) fn join(&mut self, terrain: &Terrain, body: &Body) -> Option<Spot> {
        self.legs.clear();
        (self.from, self.elapsed, self.hovered) = (body.feet, 0.0, 0.0);
        self.end = terrain.locate(body.feet, Some(&mut self.legs));
        self.end
    }

    /// Adds the move on to `next`, if it can be made.
    pub(super) fn extend(&mut self, terrain: &Terrain, next: Spot) -> Option<()> {
        terrain.move_between(&self.end?, &next, Some(&mut self.legs))?;
        self.end = Some(next);
        Some(())
    }

    /// Joins the first legs into one straight line, as far as that is over bare floor.
    pub(super) fn cut_corners(&mut self, terrain: &Terrain, body: &Body) {
        let flat = self
            .legs
            .iter()
            .take_while(|leg| leg.loose && leg.kind == LegKind::Walk && leg.to[1] == body.feet[1])
            .count();
        let margin = leeway(&body.walker);
        let tries = [flat, flat / 2 + 1]
            .into_iter()
            .take(if flat > 2 { 2 } else { 1 })
            .filter(|&count| count > 1 && margin > 0);
        for last in tries.map(|count| count - 1) {
            // It must be able to turn onto the line within the margin, and to stop by its end.
            let Line { heading: [dx, dz], length } = Line::new(body.feet, self.legs[last].to);
            let ([vx, _, vz], grip) = (body.velocity, |i: usize| self.legs[i.min(self.legs.len() - 1)].grip);
            let stops = |speed: f64, within: f64, leg| speed * speed <= 2.0 * BRAKING * grip(leg) * within;
            let (along, across) = (vx * dx + vz * dz, vz * dx - vx * dz);
            let in_control = along >= 0.0
                && stops(along, length, last + 1)
                && stops(across, fixed::to_blocks(margin), last);
            if in_control && terrain.is_open_floor(body.feet, self.legs[last].to, margin) {
                self.legs.drain(..last);
                self.from = body.feet;
                return;
            }
        }
    }

    pub(super) fn fix(&self, body: &Body, settled: bool) -> Option<Fix> {
        let mut leg = *self.legs.first()?;
        let line = Line::new(self.from, leg.to);
        let offsets = line.offsets(body.feet, leg.to);
        let on_foot = leg.kind == LegKind::Walk || (leg.loose && settled && body.feet[1] == leg.to[1]);
        let mut run_out = 0.0;
        if let Some(next) = self.legs.get(1).filter(|_| on_foot) {
            // Its last tick runs into the next leg, so it brakes no harder than it can there.
            leg.grip = if next.grip < leg.grip { next.grip } else { leg.grip };
            run_out = self.energy_at_end(body, line, offsets[1] == 0.0) / (BRAKING * leg.grip);
        }
        Some(Fix { leg, line, offsets, run_out })
    }

    /// Half the square of the most speed at the end of the first leg that is slow enough for each turn and stop.
    fn energy_at_end(&self, body: &Body, mut line: Line, mut in_line: bool) -> f64 {
        let leeway = fixed::to_blocks(leeway(&body.walker));
        // In the same measure: what braking has taken off by each joint, and the least that a joint allows.
        let (mut braked, mut allowed) = (0.0, f64::INFINITY);
        let top = body.movement.speed * body.movement.speed;
        for pair in self.legs.windows(2) {
            let (before, after, next) = (pair[0], pair[1], Line::new(pair[0].to, pair[1].to));
            let grip = BRAKING * if before.grip < after.grip { before.grip } else { after.grip };
            let cos = line.heading[0] * next.heading[0] + line.heading[1] * next.heading[1];
            in_line &= cos == 1.0 && next.length > 0.0;
            let joint = if after.door {
                0.0
            } else if in_line && (after.loose || matches!(after.kind, LegKind::Walk | LegKind::Drop)) {
                f64::INFINITY
            } else if after.loose && (before.loose || in_line) {
                // It swings wide by at most its run-out times the sine of the turn.
                grip * leeway / if cos > 0.0 { (1.0 - cos * cos).abs().sqrt() + 1e-9 } else { 1.0 }
            } else {
                0.0
            };
            allowed = if braked + joint < allowed { braked + joint } else { allowed };
            braked += BRAKING * after.grip * next.length;
            if after.kind != LegKind::Walk || braked > top || joint == 0.0 {
                break;
            }
            line = next;
        }
        if braked < allowed { braked } else { allowed }
    }

    /// Drops the first leg if the body is through with it.
    pub(super) fn pass(&mut self, fix: &Fix, body: &Body, settled: bool, seconds: f64) -> bool {
        let Fix { leg, offsets: [ahead, aside], .. } = *fix;
        let stopped = body.feet == leg.to && body.velocity[0] == 0.0 && body.velocity[2] == 0.0;
        let runs_on = fix.run_out > 0.0 && ahead <= 0.0 && aside.abs() <= NEAR;
        let on_floor = |next: &Leg| leg.loose && next.loose && next.kind == LegKind::Walk && !next.door;
        let reach = if self.legs.get(1).is_some_and(on_floor) { NEAR_ON_FLOOR } else { NEAR };
        let near = ahead < reach && aside.abs() < reach && (body.feet[1] - leg.to[1]).abs() < ONE / 32;
        self.hovered += if near && settled { seconds } else { 0.0 };
        let jostled =
            self.hovered > 0.15 + 2.0 * (2.0 * reach / (BRAKING * leg.grip)).sqrt() + reach / slowest(body);
        let done = settled && (stopped || runs_on || jostled);
        if done {
            self.legs.remove(0);
            (self.from, self.elapsed, self.hovered) = (leg.to, 0.0, 0.0);
        }
        done
    }

    /// Whether the body has come to rest off its leg.
    pub(super) fn is_astray(&self, fix: &Fix, body: &Body) -> bool {
        let ([ahead, aside], step) = (fix.offsets, body.walker.step_height.max(ONE / 2));
        let (low, high) = (self.from[1].min(fix.leg.to[1]), self.from[1].max(fix.leg.to[1]));
        // Two steps can make a hump within one leg, and a vault out of a liquid overshoots.
        let heights = low - step..=high + 2 * step + body.walker.jump_apex();
        aside.abs() > ASTRAY
            || !(-ASTRAY..=fix.line.length + ASTRAY).contains(&ahead)
            || !heights.contains(&body.feet[1])
    }

    /// Counts the time, and says whether the leg has taken far too long.
    pub(super) fn is_overdue(&mut self, fix: &Fix, body: &Body, seconds: f64) -> bool {
        self.elapsed += seconds;
        let way = fix.line.length + fixed::to_blocks((fix.leg.to[1] - self.from[1]).abs());
        let in_air =
            2.0 * (2.0 * (fixed::to_blocks(body.walker.jump_apex()) + way) / body.movement.gravity).sqrt();
        let in_air = if fix.leg.kind == LegKind::Walk { 0.0 } else { in_air };
        self.elapsed > 0.5 + 1.5 * way / slowest(body) + in_air + 4.0 * (way / fix.leg.grip).sqrt()
    }
}

/// The slowest of the speeds that a body has.
fn slowest(body: &Body) -> f64 {
    let speeds =
        [body.movement.climb_speed, body.movement.swim_speed].into_iter().filter(|&speed| speed > 0.0);
    speeds.fold(body.movement.speed, |slowest, speed| if speed < slowest { speed } else { slowest })
}
