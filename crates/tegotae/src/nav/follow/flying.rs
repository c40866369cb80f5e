//! One tick along a course, for a body that flies or for a fish.
//!
//! The legs of a flight run from cell to cell, in zigzags. The body cuts across them, to the farthest place that it
//! can fly straight to. It tries that anew as it goes, and in each tick while it brakes for a corner. So it rounds a
//! corner as soon as that is safe, and at worst stops there and takes the next leg as it was planned.
//!
//! As on foot, the velocity is split into a part along the line and a part across it, and each is steered toward the
//! speed from which it can just stop. The part across comes first. So a body that turns onto a line swings wide by no
//! more than its braking distance across, and a cut is taken only if there is room for that.

use super::course::Course;
use super::drive::Drive;
use super::follower::PATH_LEGS;
use super::steering::{LEAST_TRAVEL, arrival_speed};
use super::{Advice, jostled};
use crate::body::flight::{at_most, length};
use crate::body::jostle::Intent;
use crate::body::{Body, Controls};
use crate::float;
use crate::nav::profile::LEAST_RATE;
use crate::nav::terrain::flight::LONGEST_TICK;
use crate::nav::terrain::{BRAKING, FINEST_PIECE, Leg, LegKind, MoveKind, Spot, Terrain};
use crate::voxel::fixed::{self, Aabb, Fixed, ONE, each};
use crate::voxel::surroundings::Surroundings;

/// How many legs ahead a flier looks on a path.
const PATH_LEGS_ALOFT: usize = 32;
/// It joins legs into a line of at most this many blocks on a path, and this many on a way that may soon change.
const LONGEST_LINE: f64 = 128.0;
const SHORT_LINE: f64 = 4.0;
/// So the spot that it is at is among this many of the last that its course has taken.
pub(super) const MOST_SPOTS_ALOFT: usize = 2 * LONGEST_LINE as usize + PATH_LEGS_ALOFT;
/// It looks for a longer line this often in a second.
const LOOKS_A_SECOND: f64 = 8.0;
/// A body that would stay within this many blocks of its line, if it braked across that, is on the line.
const ON_THE_LINE: f64 = 1.0 / 64.0;
/// Within this many blocks of its line, only rounding has taken it off.
const ROUNDING: f64 = fixed::to_blocks(4);
/// A body that has been pushed this many blocks off its line looks for a new one to the same place.
const PUSHED_ASIDE: f64 = 0.25;
/// It overshoots a corner by at most this many blocks, to keep its speed.
const WIDEST_CORNER: f64 = 1.0;
/// Within this many blocks of a leg's end, a body that a crowd keeps from the exact place moves on after a while.
const NEAR: f64 = 0.35;
/// A body that is farther than this from the end of a finished course, on any axis, has been pushed off it.
const PUSHED_OFF: Fixed = ONE / 2;
/// Within this many blocks of the end of its way, it may stop among those who have gathered there.
const GATHERING: f64 = 4.0;
/// The seconds that it takes to come to rest on an exact place, on top of the braking.
const SETTLING: f64 = 2.5 * LONGEST_TICK;
/// A leg has failed after this many times the time that it should take, and this many seconds more.
const OVERDUE_FACTOR: f64 = 3.0;
const OVERDUE_GRACE: f64 = 0.5;

type Vector = [f64; 3];

fn between(from: [Fixed; 3], to: [Fixed; 3]) -> Vector {
    each(|i| fixed::to_blocks(to[i] - from[i]))
}

fn moved(from: [Fixed; 3], by: Vector) -> [Fixed; 3] {
    each(|i| from[i] + fixed::from_blocks(by[i]))
}

fn scaled(vector: Vector, factor: f64) -> Vector {
    vector.map(|part| part * factor)
}

/// The vector at length 1. One of no length gives zeros.
fn unit(vector: Vector) -> Vector {
    let whole = length(vector);
    if whole > 0.0 { vector.map(|part| part / whole) } else { vector }
}

/// The part of a vector along a heading, and the rest.
fn split(vector: Vector, heading: Vector) -> (f64, Vector) {
    let along = vector[0] * heading[0] + vector[1] * heading[1] + vector[2] * heading[2];
    (along, each(|i| vector[i] - along * heading[i]))
}

/// Whether the way from `a` to `b` goes on to `c` in exactly the same direction.
fn is_in_line(a: [Fixed; 3], b: [Fixed; 3], c: [Fixed; 3]) -> bool {
    let first = each(|i| i128::from(b[i] - a[i]));
    let second = each(|i| i128::from(c[i] - b[i]));
    (0..3).all(|i| {
        first[i] * second[(i + 1) % 3] == first[(i + 1) % 3] * second[i] && first[i] * second[i] >= 0
    })
}

/// Whether a leg may be cut across or joined to another. The body has to stop before a door and at a link.
fn may_leave(leg: &Leg) -> bool {
    !leg.door && leg.kind != LegKind::Link
}

/// The seconds for a distance from rest to rest. The body speeds up at a and brakes at b. If it has no time to cruise,
/// it peaks at the speed v at which v² / (2·a) and v² / (2·b) add up to the distance.
fn seconds_for(distance: f64, top_speed: f64, grip: f64) -> f64 {
    let per_speed = (1.0 + 1.0 / BRAKING) / (2.0 * grip);
    let speed = float::min((distance / per_speed).sqrt(), top_speed);
    SETTLING + if distance > 0.0 { distance / speed + speed * per_speed } else { 0.0 }
}

/// A body that flies or swims freely, in one tick.
#[derive(Clone, Copy)]
pub(in crate::nav) struct Pilot<'a> {
    pub terrain: &'a Terrain<'a>,
    pub body: &'a Body,
    pub around: &'a Surroundings,
    pub seconds: f64,
}

impl Pilot<'_> {
    fn grip(&self) -> f64 {
        float::max(self.terrain.grip_aloft(&self.body.movement), LEAST_RATE)
    }

    /// The way that it needs to stop from a velocity v, if it brakes at b: v · |v| / (2·b).
    fn braking_way(&self, velocity: Vector) -> Vector {
        scaled(velocity, length(velocity) / (2.0 * BRAKING * self.grip()))
    }

    /// Whether it can turn onto the straight line to a place and fly there.
    pub(in crate::nav) fn can_fly_straight_to(&self, to: [Fixed; 3]) -> bool {
        let body = self.body;
        let way = between(body.feet, to);
        let heading = unit(way);
        let (along, across) = split(body.velocity, heading);
        let (run, _) = split(self.braking_way(scaled(heading, along)), heading);
        let sway = self.braking_way(across);
        if run.abs() > LONGEST_LINE || length(sway) > SHORT_LINE {
            return false;
        }
        // It may first have to lose a speed away from the place, or be too fast to stop there.
        let first = moved(body.feet, scaled(heading, float::min(run, 0.0)));
        let last = if run > length(way) { moved(body.feet, scaled(heading, run)) } else { to };
        self.terrain.is_line_plain([first, last], moved([0; 3], sway), self.around.liquid)
    }

    /// Whether the body may pass along the very line from where it is to a place.
    fn is_way_open(&self, to: [Fixed; 3]) -> bool {
        self.terrain.is_way_open_aloft(self.body.feet, to)
    }

    /// The controls that take it straight to a place, and stop it there. It lets go rather than get into a state from
    /// which it could not stop, since the place may be another in the next tick.
    pub(in crate::nav) fn straight_to(&self, to: [Fixed; 3]) -> Controls {
        let velocity = (self.seconds > 0.0 && to != self.body.feet).then(|| self.velocity_to(to));
        velocity
            .filter(|&velocity| self.is_safe(velocity))
            .map_or(Controls::default(), |it| self.controls_for(it))
    }

    /// The velocity for this tick on the straight way to a stop at a place.
    fn velocity_to(&self, to: [Fixed; 3]) -> Vector {
        let way = between(self.body.feet, to);
        let mut velocity = self.velocity_for(unit(way), length(way), [0.0; 3]);
        // With little grip and short ticks, the last few units would be rounded away in every tick.
        if velocity.iter().all(|part| part.abs() * self.seconds < LEAST_TRAVEL) {
            let least = |i: usize| (to[i] - self.body.feet[i]).signum() as f64 * LEAST_TRAVEL / self.seconds;
            velocity = each(least);
        }
        velocity
    }

    /// The velocity for this tick that takes it toward a stop `ahead` along a heading and `aside` of that. The speed and
    /// its change are each limited to a sphere. The part across takes what it needs, and the part along gets the rest.
    fn velocity_for(&self, heading: Vector, ahead: f64, aside: Vector) -> Vector {
        let movement = &self.body.movement;
        let limits = movement.limits_aloft(movement.speed, self.around);
        let braking = BRAKING * self.grip();
        let most_change = limits.acceleration * self.seconds;
        let (along_now, across_now) = split(self.body.velocity, heading);
        let rest_of =
            |whole: f64, part: Vector| float::max(whole * whole - length(part) * length(part), 0.0).sqrt();

        let across = scaled(unit(aside), arrival_speed(length(aside), braking, self.seconds));
        let across = at_most(across, BRAKING * limits.speed);
        let turn = at_most(each(|i| across[i] - across_now[i]), BRAKING * most_change);
        let across = each(|i| across_now[i] + turn[i]);

        let top_speed = rest_of(limits.speed, across);
        let along = arrival_speed(ahead, braking, self.seconds).clamp(-top_speed, top_speed);
        let change = rest_of(most_change, turn);
        let along = along.clamp(along_now - change, along_now + change);
        each(|i| along * heading[i] + across[i])
    }

    fn controls_for(&self, velocity: Vector) -> Controls {
        let speed = self.body.movement.limits_aloft(self.body.movement.speed, self.around).speed;
        let stick = if speed > 0.0 { at_most(scaled(velocity, 1.0 / speed), 1.0) } else { [0.0; 3] };
        Controls::toward(stick.map(|part| part as f32))
    }

    /// Where it comes to rest, if it goes at a velocity for this tick and then lets go.
    fn stop_from(&self, velocity: Vector) -> [Fixed; 3] {
        // With hands off it brakes at its full grip, so this leaves some to spare, and ends short of a planned stop.
        let braking = scaled(self.braking_way(velocity), (1.0 + BRAKING) / 2.0);
        moved(self.body.feet, at_most(each(|i| velocity[i] * self.seconds + braking[i]), LONGEST_LINE))
    }

    /// Whether the way to that is open.
    fn is_safe(&self, velocity: Vector) -> bool {
        self.is_way_open(self.stop_from(velocity))
    }

    /// Whether it is open, or at worst leads against a wall with nothing to fear nearby.
    fn is_harmless(&self, velocity: Vector) -> bool {
        let Pilot { terrain, body, .. } = *self;
        let stop = self.stop_from(velocity);
        let is_short = length(between(body.feet, stop)) <= SHORT_LINE;
        let around = || terrain.view.surroundings(&body.aabb().union(&body.walker.box_at(stop)));
        (is_short && !terrain.profile.is_fish() && terrain.admits(&around())) || self.is_way_open(stop)
    }

    /// The least share of its speed that currents and the like leave it here. The clocks of a leg run as much slower.
    fn pace(&self) -> f64 {
        let drift = self.around.drifts.then(|| self.body.drift(&self.terrain.view, &self.body.aabb(), false));
        drift.flatten().map_or(1.0, |drift| drift.least_pace())
    }

    /// The slowest that it may be at full stick on its way.
    fn slowest(&self) -> f64 {
        let movement = &self.body.movement;
        let in_liquid = Some(movement.swim_speed).filter(|&speed| speed >= LEAST_RATE);
        let in_air = if self.terrain.profile.is_fish() { f64::INFINITY } else { movement.speed };
        float::max(float::min(in_liquid.unwrap_or(in_air), in_air), LEAST_RATE)
    }
}

impl Terrain<'_> {
    /// Whether a flier has room along a line, from which it may `sway`, and stays in a liquid or out of any. It must meet
    /// nothing that a path would pay for, since its path may have gone round that on purpose.
    fn is_line_plain(&self, line: [[Fixed; 3]; 2], sway: [Fixed; 3], is_wet: bool) -> bool {
        // In a current it may have less of its grip left for a turn.
        let swings = length(between([0; 3], sway)) > ON_THE_LINE;
        let is_plain = |space: &Aabb| {
            let Some(there) = self.airway(space) else { return false };
            let is_same_medium = if is_wet { self.view.is_all_liquid(space) } else { !there.liquid };
            let is_free_of_charge = !there.door && there.path_cost == 0 && !(there.drifts && swings);
            is_same_medium && is_free_of_charge && !self.has_solid_in(space)
        };
        self.is_line_open(line, sway, FINEST_PIECE, is_plain)
    }

    /// Whether a flier may pass along the very line between two places, as the doors are now.
    pub(super) fn is_way_open_aloft(&self, from: [Fixed; 3], to: [Fixed; 3]) -> bool {
        let is_open = |space: &Aabb| self.airway(space).is_some_and(|there| !there.door);
        length(between(from, to)) <= 2.0 * LONGEST_LINE && self.is_line_open([from, to], [0; 3], 0, is_open)
    }
}

/// Where a body is on its first leg.
struct Position {
    to: [Fixed; 3],
    heading: Vector,
    length: f64,
    /// How many blocks it has yet to go along the leg.
    ahead: f64,
    /// The way across to the leg's line.
    aside: Vector,
    /// The nearest place on the leg.
    nearest: [Fixed; 3],
}

impl Position {
    fn on(from: [Fixed; 3], to: [Fixed; 3], body: &Body) -> Position {
        let leg = between(from, to);
        let heading = unit(leg);
        let (ahead, aside) = split(between(body.feet, to), heading);
        let nearest = moved(to, scaled(heading, -ahead.clamp(0.0, length(leg))));
        let nearest = each(|i| nearest[i].clamp(from[i].min(to[i]), from[i].max(to[i])));
        Position { to, heading, length: length(leg), ahead, aside, nearest }
    }
}

impl Course {
    /// Keeps the course `legs` long, and joins those that go straight on to the first. Returns whether all its moves can
    /// still be made.
    fn fill_aloft(
        &mut self,
        pilot: &Pilot,
        (legs, longest): (usize, f64),
        next: &mut dyn FnMut(&Spot) -> Option<(Spot, MoveKind)>,
    ) -> bool {
        loop {
            if let [first, second, ..] = self.legs[..]
                && may_leave(&first)
                && may_leave(&second)
                && is_in_line(self.from, first.to, second.to)
                && !pilot.terrain.is_obstructed(self.from, second.to)
                && length(between(pilot.body.feet, second.to)) <= longest
            {
                self.drop_legs(1);
            } else if self.legs.len() < legs
                && let Some((spot, kind)) = self.end.and_then(|end| next(&end))
            {
                if self.extend(pilot.terrain, spot, kind).is_none() {
                    return false;
                }
            } else {
                return true;
            }
        }
    }

    /// Makes its first leg a line from the body to the end of a later one, or if `may_renew` to the end of the first.
    /// It tries the farthest, and then those half as far. Returns whether it got the farthest.
    fn cut_across(&mut self, pilot: &Pilot, longest: f64, may_renew: bool) -> bool {
        let body = pilot.body;
        let run = length(pilot.braking_way(body.velocity));
        let distance = |to: [Fixed; 3]| length(between(body.feet, to));
        let farthest =
            self.legs.iter().take_while(|leg| may_leave(leg) && distance(leg.to) <= longest).count();
        let counts = std::iter::successors(Some(farthest), |&count| (count > 1).then(|| count.div_ceil(2)));
        let found = counts.filter(|&count| count > usize::from(!may_renew)).find(|&count| {
            let to = self.legs[count - 1].to;
            run <= distance(to) && pilot.can_fly_straight_to(to)
        });
        if let Some(count) = found {
            self.drop_legs(count - 1);
            self.begin_leg(body.feet);
        }
        farthest > 1 && found == Some(farthest)
    }

    /// Moves the corner at the end of the first leg a little farther on, if there is room. A path over a wall touches
    /// its top, so no line can cut that corner. Past it one can, and the body need not stop.
    fn widen_corner(&mut self, pilot: &Pilot, position: &Position) {
        let [first, second, ..] = self.legs[..] else { return };
        let is_as_planned = self.stops.first().is_some_and(|stop| stop.feet == first.to);
        let run = length(pilot.braking_way(pilot.body.velocity));
        if is_as_planned && may_leave(&first) && may_leave(&second) && run > ON_THE_LINE {
            let corner = moved(first.to, scaled(position.heading, float::min(run, WIDEST_CORNER)));
            if pilot.can_fly_straight_to(corner)
                && pilot.terrain.is_line_plain([corner, second.to], [0; 3], pilot.around.liquid)
            {
                self.stops.remove(0);
                self.legs[0].to = corner;
                self.begin_leg(pilot.body.feet);
            }
        }
    }

    fn begin_leg(&mut self, from: [Fixed; 3]) {
        self.from = from;
        self.elapsed = 0.0;
        self.hovered = 0.0;
    }

    /// Begins with the straight line from a body to a spot.
    pub(super) fn join_aloft(&mut self, terrain: &Terrain, body: &Body, spot: Spot) {
        self.clear();
        self.begin_leg(body.feet);
        self.legs.push(terrain.leg_aloft(spot.feet, false));
        self.stops.push(spot);
        self.end = Some(spot);
    }

    /// Whether the body is through with its first leg: it has stopped on the end, or been kept near it by a crowd.
    fn has_finished_leg(&mut self, pilot: &Pilot, to: [Fixed; 3]) -> bool {
        let body = pilot.body;
        let speed = length(body.velocity);
        let is_still = speed == 0.0
            || (self.legs.len() > 1 && speed * speed <= pilot.grip() * fixed::to_blocks(1) / 2.0);
        let is_near = length(between(body.feet, to)) < NEAR && body.jostle.wary > 0.0 && !body.jostle.is_held;
        self.hovered = if is_near { self.hovered + pilot.seconds * pilot.pace() } else { 0.0 };
        (body.feet == to && is_still) || self.hovered > 2.0 * seconds_for(NEAR, pilot.slowest(), pilot.grip())
    }
}

/// Steers one tick along a course, as [`drive`](super::drive::drive) does on foot.
pub(super) fn drive(
    course: &mut Course,
    pilot: &Pilot,
    legs_ahead: usize,
    next: &mut dyn FnMut(&Spot) -> Option<(Spot, MoveKind)>,
    advice: &mut Advice,
) -> Drive {
    let Pilot { terrain, body, around, seconds } = *pilot;
    if course.is_at_link() {
        return course.cross(terrain, body, around, seconds, advice);
    } else if seconds == 0.0 {
        return Drive::Going;
    } else if !body.movement.is_aloft_in(around) || (around.harmful && !terrain.admits(around)) {
        return Drive::Lost { overdue: false };
    }
    let (legs, longest) =
        if legs_ahead >= PATH_LEGS { (PATH_LEGS_ALOFT, LONGEST_LINE) } else { (legs_ahead, SHORT_LINE) };
    let looks = |elapsed: f64| (elapsed * LOOKS_A_SECOND).floor();
    let mut is_look_due = course.is_fresh() || looks(course.elapsed) != looks(course.elapsed + seconds);
    // Each round drops legs, until it has the one to steer along.
    let (position, to_goal) = loop {
        if !course.fill_aloft(pilot, (legs, longest), next) {
            return Drive::Lost { overdue: true };
        }
        if course.is_at_link() {
            return course.cross(terrain, body, around, seconds, advice);
        }
        let holds_the_end = course.legs.len() < legs && course.legs.iter().all(may_leave);
        let end = course.legs.last().filter(|_| holds_the_end).map(|leg| leg.to);
        let near_end = end.filter(|&end| length(between(body.feet, end)) < GATHERING);
        if let Some(end) = near_end.filter(|_| jostled::is_crowded_out(body)) {
            course.drop_legs(course.legs.len());
            course.begin_leg(end);
        }
        let Some(to) = course.legs.first().map(|leg| leg.to) else {
            let is_off = (0..3).any(|i| (body.feet[i] - course.from[i]).abs() > PUSHED_OFF);
            let is_lost = is_off && !jostled::is_crowded_out(body);
            return if is_lost { Drive::Lost { overdue: false } } else { Drive::Ended };
        };
        if course.has_finished_leg(pilot, to) {
            course.drop_legs(1);
            course.begin_leg(to);
            is_look_due = true;
            continue;
        }
        let position = Position::on(course.from, to, body);
        let speed = length(body.velocity);
        let is_braking =
            position.ahead <= length(pilot.braking_way(body.velocity)) + 2.0 * speed * LONGEST_TICK;
        let is_aside = length(between(body.feet, position.nearest)) > PUSHED_ASIDE;
        if !((is_look_due || is_braking) && course.cut_across(pilot, longest, is_look_due && is_aside)) {
            if is_braking && course.legs[0].to == to {
                course.widen_corner(pilot, &position);
            }
            break (Position::on(course.from, course.legs[0].to, body), near_end);
        }
        is_look_due = true;
    };

    // Time in a queue is no sign that the leg has failed.
    course.elapsed +=
        if body.jostle.is_held && body.jostle.is_among_others() { 0.0 } else { seconds * pilot.pace() };
    let top_speed = float::min(pilot.slowest(), fastest_within(longest, pilot.grip()));
    if course.elapsed
        > OVERDUE_GRACE + OVERDUE_FACTOR * seconds_for(position.length + 1.0, top_speed, pilot.grip())
    {
        return Drive::Lost { overdue: true };
    }
    if terrain.solids.is_some()
        && terrain.is_flying_into_a_solid(body, position.to)
        && let Some(outcome) = course.meet_solid(terrain, body, next)
    {
        return outcome;
    }
    advice.open_door = course.legs[0].door.then(|| terrain.closed_door(course.from, position.to)).flatten();
    if advice.open_door.is_none() {
        let Some(controls) = controls(pilot, &position, to_goal) else {
            return Drive::Lost { overdue: false };
        };
        advice.controls = controls;
    }
    Drive::Going
}

/// The controls along a leg. A body that has been pushed off its line goes on beside it while others are about, or slants
/// back to it, or makes straight for it: the first of those that is safe. Failing all, it brakes. `None` if it has no
/// way back.
fn controls(pilot: &Pilot, position: &Position, goal: Option<[Fixed; 3]>) -> Option<Controls> {
    let Position { to, heading, ahead, aside, nearest, .. } = *position;
    let body = pilot.body;
    let to_goal = |goal: [Fixed; 3]| [0, 2].map(|i| ((goal[i] - body.feet[i]) / Intent::GOAL_UNIT) as i16);
    let passing = goal.map_or(Intent::Pass, |goal| Intent::Arrive(to_goal(goal)));
    let off = length(between(body.feet, nearest));
    let (along, across) = split(body.velocity, heading);
    let sway = length(pilot.braking_way(across));
    let onward = pilot.velocity_for(heading, ahead, aside);
    if off + sway <= ON_THE_LINE {
        let velocity = if length(aside) <= ROUNDING { pilot.velocity_to(to) } else { onward };
        // A path may leave no room at all beside a hazard. So only a body that keeps to the very line, and can stop
        // before its end, is spared a look.
        let can_stop = along >= 0.0 && along * along <= 2.0 * pilot.grip() * (ahead + ROUNDING);
        if (off + sway <= ROUNDING && can_stop) || pilot.is_harmless(velocity) {
            return Some(Controls { intent: passing, ..pilot.controls_for(velocity) });
        }
    }

    let is_among_others = body.jostle.is_among_others();
    let is_returning = body.jostle.intent.is_single_file();
    if is_among_others && !is_returning && ahead > off + PUSHED_ASIDE {
        let beside = pilot.velocity_for(heading, ahead, [0.0; 3]);
        if pilot.is_safe(beside) {
            return Some(Controls { intent: passing, ..pilot.controls_for(beside) });
        }
    }
    let course = [0, 2].map(|i| (heading[i] * f64::from(i8::MAX)) as i8);
    let in_file = Intent::SingleFile { course, to_entry: None };
    if pilot.is_safe(onward) {
        let intent = if is_returning { in_file } else { passing };
        return Some(Controls { intent, ..pilot.controls_for(onward) });
    }
    let back = pilot.velocity_for(heading, ahead - ahead.clamp(0.0, position.length), aside);
    let is_moving = body.velocity != [0.0; 3];
    let controls =
        if is_moving && !pilot.is_harmless(back) { Controls::default() } else { pilot.controls_for(back) };
    pilot.is_way_open(nearest).then_some(Controls { intent: in_file, ..controls })
}

/// The highest speed of a body that looks a number of blocks ahead. It must be able to stop within most of those.
fn fastest_within(blocks: f64, grip: f64) -> f64 {
    arrival_speed(blocks / 2.0, BRAKING * grip, LONGEST_TICK)
}

/// The seconds from the first of the spots to the last, for a body that stops at each corner. One that cuts across
/// takes less.
pub(super) fn travel_time(terrain: &Terrain, spots: &[Spot]) -> f64 {
    let movement = terrain.profile.movement();
    let grip = terrain.grip_aloft(movement);
    let mut legs = Vec::new();
    for pair in spots.windows(2) {
        if terrain.add_legs(&pair[0], &pair[1], MoveKind::UNKNOWN, &mut legs).is_none() {
            legs.push(terrain.leg_aloft(pair[1].feet, false));
        }
    }
    let Some(mut from) = spots.first().map(|spot| spot.feet) else { return 0.0 };
    let (mut seconds, mut distance, mut cruising) = (0.0, 0.0, 0.0);
    for (index, leg) in legs.iter().enumerate() {
        let ends = [from, leg.to].map(|feet| terrain.profile.walker().box_at(feet));
        let spaces = [ends[0], ends[1], ends[0].union(&ends[1])];
        let speeds = spaces.map(|space| top_speed_in(terrain, &space, unit(between(from, leg.to))));
        let speed = speeds.into_iter().fold(f64::INFINITY, float::min);
        distance += length(between(from, leg.to));
        cruising += length(between(from, leg.to)) / float::min(speed, fastest_within(LONGEST_LINE, grip));
        let runs_on = |next: &&Leg| may_leave(leg) && may_leave(next) && is_in_line(from, leg.to, next.to);
        if legs.get(index + 1).filter(runs_on).is_none() {
            seconds += seconds_for(distance, distance / cruising, grip);
            (distance, cruising) = (0.0, 0.0);
        }
        from = leg.to;
    }
    seconds
}

/// How fast the body gets along a heading within a space. A current that runs its way is not counted on.
fn top_speed_in(terrain: &Terrain, space: &Aabb, heading: Vector) -> f64 {
    let movement = terrain.profile.movement();
    let speed = movement.limits_aloft(movement.speed, &terrain.view.surroundings(space)).speed;
    let drift = terrain.view.drift(space, false);
    drift.map_or(speed, |drift| float::min(drift.speed_along(heading, speed), speed * drift.speed_factor))
}

/// The index of a far spot that a straight line leads to from the first. It tries the farthest within reach, and then
/// those half as far.
pub(super) fn farthest_in_line(terrain: &Terrain, spots: &[Spot]) -> Option<usize> {
    let from = spots.first()?.feet;
    let is_wet = terrain.view.surroundings(&terrain.profile.walker().box_at(from)).liquid;
    let moves = spots.windows(2).take(LONGEST_LINE as usize);
    let farthest = moves.take_while(|pair| terrain.link_between(&pair[0], &pair[1]).is_none()).count();
    let mut indices = std::iter::successors(Some(farthest), |&index| (index > 1).then(|| index.div_ceil(2)));
    indices.find(|&index| terrain.is_line_plain([from, spots[index].feet], [0; 3], is_wet))
}
