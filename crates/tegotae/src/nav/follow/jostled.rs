//! Following a course in a crowd.
//!
//! A planned leg is safe only along its line. A body that a crowd has moved off the line keeps to the lane beside it
//! while that is clear, and otherwise goes back to the line in single file. Until it is there, it makes no move from
//! which it could not stop safely.

use super::course::{Course, LegPosition, Line, leeway};
use super::steering;
use crate::body::jostle::Intent;
use crate::body::shove::Way;
use crate::body::{Body, Controls};
use crate::float;
use crate::nav::terrain::{BRAKING, LegKind, Terrain};
use crate::voxel::fixed::{self, Fixed, ONE};
use crate::voxel::surroundings::Surroundings;

/// A body within this many blocks of its line is on it, even where the leg leaves no leeway.
const ON_THE_LINE: f64 = 1.0 / 128.0;
/// A lane lies at most this many blocks from the line, plus half the body's width.
const WIDEST_LANE: f64 = 2.0;
/// If a lane that lies farther out than this is blocked, the body finds a new way from there.
const WIDEST_RETURN: f64 = 0.75;
/// Within this many blocks of a place at which it has to stop, it no longer steps aside.
pub(super) const LAST_STRETCH: f64 = 0.25;
/// Within this of the end of its way, it may stop among those who have gathered there.
const GATHERING: Fixed = 4 * ONE;

/// Whether others stand on the end of the body's course, so that it should stay where it is.
#[inline(always)]
pub(super) fn is_crowded_out(body: &Body) -> bool {
    body.jostle.stopped_short && body.jostle.is_among_others()
}

impl Course {
    /// Drops the last legs if the crowd has found their end taken. `holds_the_end` says that no more legs follow.
    #[inline(always)]
    pub(super) fn stop_short(&mut self, body: &Body, holds_the_end: bool) {
        if is_crowded_out(body)
            && holds_the_end
            && let Some(end) = self.end_in_sight(body)
        {
            self.from = end;
            self.legs.clear();
            self.stops.clear();
            self.elapsed = 0.0;
            self.hovered = 0.0;
        }
    }

    /// The end of the last leg, if only a short walk leads there.
    #[inline(always)]
    fn end_in_sight(&self, body: &Body) -> Option<[Fixed; 3]> {
        let end = self.legs.last()?.to;
        let is_near = (0..3).all(|i| (end[i] - body.feet[i]).abs() < GATHERING);
        (is_near && self.legs.iter().all(|leg| leg.kind == LegKind::Walk && !leg.door)).then_some(end)
    }

    /// Works out how the body stands to the crowd in this tick, and stops the leg's clocks while it is in a queue.
    #[inline(always)]
    pub(super) fn jostled(
        &mut self,
        position: &LegPosition,
        body: &Body,
        seconds: f64,
        holds_the_end: bool,
    ) -> Jostled {
        // A jump over a gap, or up past a ledge, works only from the very spot, and so does a climb.
        let next_is_exact = self.legs.get(1).is_some_and(|next| {
            matches!(next.kind, LegKind::Gap | LegKind::Vault | LegKind::Vertical)
                || next.kind.is_part_of_leap()
        });
        let is_entering = position.leg.kind != LegKind::Walk || next_is_exact;
        let in_file = || single_file(position, is_entering && position.leg.kind != LegKind::Gap);
        let intent = if is_entering {
            in_file()
        } else {
            let to_goal =
                |end: [Fixed; 3]| [0, 2].map(|i| ((end[i] - body.feet[i]) / Intent::GOAL_UNIT) as i16);
            let end = if holds_the_end { self.end_in_sight(body) } else { None };
            end.map_or(Intent::Pass, |end| Intent::Arrive(to_goal(end)))
        };
        if !body.jostle.is_among_others() {
            return Jostled { intent, is_in_lane: false };
        }
        if body.jostle.is_held {
            // Time in a queue is no sign that the leg has failed, nor that the body is as near its end as it will get.
            self.elapsed = float::max(self.elapsed - seconds, 0.0);
            self.hovered = 0.0;
        }
        let aside = position.aside.abs();
        let is_too_far = aside > WIDEST_LANE + body.walker.width() / 2.0;
        let has_to_stop_soon = position.run_out == 0.0 && position.ahead < aside + LAST_STRETCH;
        // Once it has turned back to its line it goes all the way, or it would waver between the two.
        let is_returning = body.jostle.intent.is_single_file() && aside > allowance(position, body);
        let is_in_lane = !(intent.is_single_file() || is_too_far || has_to_stop_soon || is_returning);
        Jostled { intent: if is_in_lane { intent } else { in_file() }, is_in_lane }
    }
}

#[inline(always)]
fn single_file(position: &LegPosition, is_entering: bool) -> Intent {
    single_file_along(&position.line, is_entering.then_some(position.ahead.abs() + position.aside.abs()))
}

/// The intent of a body that keeps to `line`, and has `to_entry` blocks to go to a hole, a ladder or a jump.
#[inline(always)]
pub(super) fn single_file_along(line: &Line, to_entry: Option<f64>) -> Intent {
    let course = line.heading.map(|part| (part * f64::from(i8::MAX)) as i8);
    let to_entry = to_entry.map(|blocks| (blocks / fixed::to_blocks(Intent::GOAL_UNIT)) as u16);
    Intent::SingleFile { course, to_entry }
}

/// How many blocks from its line the planner has made sure that a body is safe.
#[inline(always)]
fn allowance(position: &LegPosition, body: &Body) -> f64 {
    // A loose leg that is shorter than a cell may begin anywhere in it, even against its side.
    let has_leeway = position.leg.loose && position.line.length >= 1.0;
    float::max(if has_leeway { fixed::to_blocks(leeway(&body.walker)) } else { 0.0 }, ON_THE_LINE)
}

/// How a body stands to the crowd in one tick.
#[derive(Clone, Copy)]
pub(super) struct Jostled {
    intent: Intent,
    /// It goes along beside its line, and does not steer back to it.
    is_in_lane: bool,
}

impl Jostled {
    /// The position on the line that it keeps to.
    #[inline(always)]
    pub(super) fn in_lane(&self, position: &LegPosition) -> LegPosition {
        LegPosition { aside: if self.is_in_lane { 0.0 } else { position.aside }, ..*position }
    }

    /// The first controls that are safe, of those for its lane, for its leg, which begins at `from`, and for the
    /// shortest way back to its line. `None` if it has to find a new way from where it is.
    #[inline(always)]
    pub(super) fn controls(
        &self,
        position: &LegPosition,
        from: [Fixed; 3],
        (terrain, body, around): (&Terrain, &Body, &Surroundings),
        seconds: f64,
    ) -> Option<Controls> {
        let in_lane = steering::controls(&self.in_lane(position), from, terrain, body, around, seconds);
        let controls = Controls { intent: self.intent, ..in_lane };
        let is_on_its_feet = around.supported() && body.velocity[1] <= 0.0;
        if body.jostle.wary == 0.0 || !(is_on_its_feet || around.held()) {
            return Some(controls);
        }
        let trial = || Trial { position: *position, from, terrain, body, around, seconds };
        match trial().way_on(controls.direction) {
            Way::Clear => Some(controls),
            _ => {
                let intent =
                    if self.intent.is_single_file() { self.intent } else { single_file(position, false) };
                trial().in_single_file().map(|controls| Controls { intent, ..controls })
            }
        }
    }
}

/// Tries out controls for a body that may have been pushed off its line.
struct Trial<'a> {
    position: LegPosition,
    from: [Fixed; 3],
    terrain: &'a Terrain<'a>,
    body: &'a Body,
    around: &'a Surroundings,
    seconds: f64,
}

impl Trial<'_> {
    #[inline(never)]
    fn steer(&self, position: &LegPosition) -> Controls {
        steering::controls(position, self.from, self.terrain, self.body, self.around, self.seconds)
    }

    #[inline(never)]
    fn in_single_file(&self) -> Option<Controls> {
        let position = &self.position;
        if position.aside.abs() > WIDEST_RETURN {
            return None;
        }
        let onward = self.steer(position);
        if self.way_on(onward.direction) != Way::Unsafe {
            return Some(onward);
        }
        let mut across = LegPosition { ahead: float::max(-position.gone(), 0.0), run_out: 0.0, ..*position };
        across.leg.kind = LegKind::Walk;
        let back_to_line = self.steer(&across);
        let velocity = self.velocity_from(back_to_line.direction);
        let is_moving = self.body.velocity[0] != 0.0 || self.body.velocity[2] != 0.0;
        if self.body.way_to_a_stop(&self.terrain.view, velocity, self.seconds, position.leg.grip)
            != Way::Unsafe
        {
            Some(back_to_line)
        } else if is_moving {
            Some(Controls::default())
        } else {
            None
        }
    }

    /// The stick of a follower asks only for a velocity that the body reaches within the tick.
    #[inline(always)]
    fn velocity_from(&self, [x, _, z]: [f32; 3]) -> [f64; 2] {
        let movement = &self.body.movement;
        let speed = movement.limits(movement.speed, self.around, self.around.supported()).speed;
        [f64::from(x) * speed, f64::from(z) * speed]
    }

    /// What it would meet by going on along its leg with this stick.
    #[inline(always)]
    fn way_on(&self, stick: [f32; 3]) -> Way {
        let LegPosition { leg, line, ahead, aside, .. } = self.position;
        let gone = self.position.gone();
        let allowance = allowance(&self.position, self.body);
        let velocity = self.velocity_from(stick);
        let [along, across] = line.split(velocity[0], velocity[1]);
        // It goes one tick at a speed v, and then needs v² / (2·a) to stop.
        let per_speed = 1.0 / (2.0 * BRAKING * leg.grip);
        let travel = |v: f64| v * (self.seconds + v.abs() * per_speed);
        let behind = float::max(-float::min(gone, gone + travel(along)), 0.0);
        let strays = float::max(aside.abs(), (aside - travel(across)).abs()) + behind;
        if leg.kind == LegKind::Walk {
            let overrun = float::max(travel(along) - ahead, 0.0);
            // On the very line it does what was planned, which may be to run on over an edge.
            return if strays <= ON_THE_LINE || strays + overrun <= allowance {
                Way::Clear
            } else {
                self.body.way_to_a_stop(&self.terrain.view, velocity, self.seconds, BRAKING * leg.grip)
            };
        }
        if strays <= allowance || !self.around.supported() || ahead <= 0.0 {
            return Way::Clear;
        }
        // From beside its line it may drop or jump only where it is sure to come down on bare floor.
        let end = self.body.walker.box_at(leg.to);
        let [dx, dz] = line.heading.map(|part| fixed::from_blocks(part * aside));
        let landing = end.union(&end.moved(0, dz).moved(2, -dx));
        let is_safe = leg.loose
            && gone >= -allowance
            && self.terrain.view.is_bare_floor(&landing, self.body.walker.half_depth() / 2);
        if is_safe { Way::Clear } else { Way::Unsafe }
    }
}
