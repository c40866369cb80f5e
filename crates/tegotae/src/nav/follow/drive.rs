//! One tick along a course, wherever its spots come from.

use super::course::Course;
use super::{Advice, flying, jostled, steering};
use crate::body::{Body, Controls, Movement};
use crate::float;
use crate::nav::profile::LEAST_RATE;
use crate::nav::terrain::{Leg, LegKind, MoveKind, Obstacle, Spot, Terrain};
use crate::voxel::fixed::{Fixed, ONE};
use crate::voxel::surroundings::Surroundings;

/// A body that is farther than this from the end of a finished course, on any axis, has been pushed off it.
const PUSHED_OFF: Fixed = ONE / 2;

/// What a body has to do before it can set out: come down, or open the door that it stands in or on.
pub(super) fn wait_to_join(terrain: &Terrain, body: &Body, around: &Surroundings) -> Option<Advice> {
    let open_door = around.door.then(|| terrain.closed_door(body.feet, body.feet)).flatten();
    // Paths have no spot on top of a ladder, so a body that is there gets onto the ladder.
    let y = if is_on_ladder_top(body, around) { steering::PULLED_DOWN } else { 0.0 };
    let controls = Controls::toward([0.0, y as f32, 0.0]);
    (open_door.is_some() || !is_settled(body, around)).then_some(Advice {
        controls,
        open_door,
        ..Advice::default()
    })
}

/// A body that is on the ground, with nothing solid under it, stands on top of a ladder.
#[inline]
fn is_on_ladder_top(body: &Body, around: &Surroundings) -> bool {
    body.on_ground && !around.supported() && !around.held()
}

/// Whether the body is on the ground, on a ladder or in a liquid, and so not in the middle of a jump or a fall.
fn is_settled(body: &Body, around: &Surroundings) -> bool {
    around.held() || (around.supported() && !body.is_rising())
}

/// How a tick along a course turned out.
#[derive(Clone, Copy)]
pub(super) enum Drive {
    /// The body is on a leg.
    Going,
    /// There is no more to follow.
    Ended,
    /// The course is of no more use, and the body has to join its path or field again.
    Lost {
        /// The way itself failed: a leg took too long or can no longer be made. If not, the body was pushed.
        overdue: bool,
    },
    /// The next move is a jump over a gap, and the body no longer moves well enough to clear it. Or a moving solid
    /// stands in the way.
    TooWide { landing: [Fixed; 3] },
}

/// The share of its profile's grip that a body has, if the game has lowered its acceleration.
#[inline]
fn share_of_grip(body: &Movement, profile: &Movement) -> f64 {
    let share =
        |has: f64, planned: f64| if has < planned { float::max(has, LEAST_RATE) / planned } else { 1.0 };
    float::min(
        share(body.acceleration, profile.acceleration),
        share(body.air_acceleration, profile.air_acceleration),
    )
}

/// Steers one tick along a course. It keeps the course `legs_ahead` legs long by asking `next` for the spot that
/// follows its last.
///
/// `advice` comes blank, and gets all but its progress. It is filled in where it lies, here and in the callers. To copy
/// it, the processor would have to wait for all of the arithmetic, and could not begin on the next body meanwhile.
pub(super) fn drive(
    course: &mut Course,
    (terrain, body, around): (&Terrain, &Body, &Surroundings),
    seconds: f64,
    legs_ahead: usize,
    next: &mut dyn FnMut(&Spot) -> Option<(Spot, MoveKind)>,
    advice: &mut Advice,
) -> Drive {
    if terrain.is_aloft() {
        return flying::drive(
            course,
            &flying::Pilot { terrain, body, around, seconds },
            legs_ahead,
            next,
            advice,
        );
    }
    // On a plain walk, the top of a ladder is as good as a floor.
    let is_on_plain_walk = || course.legs.first().is_some_and(Leg::is_plain_walk);
    let on_floor;
    let around = if is_on_ladder_top(body, around) && is_on_plain_walk() {
        on_floor = Surroundings { friction: 1.0, ..*around };
        &on_floor
    } else {
        around
    };
    let settled = is_settled(body, around);
    if seconds == 0.0 && !course.is_at_link() {
        return Drive::Going;
    }
    // The clocks of a leg run as much slower as the body may.
    let drift = if around.drifts { terrain.view.drift(&body.aabb(), true) } else { None };
    let on_clocks = drift.map_or(seconds, |drift| seconds * drift.least_pace());
    let mut new_leg = course.is_fresh();
    // Each round drops a leg that the body is through with, until it finds the one to steer along.
    loop {
        while course.is_leaping() {
            if let Some(drive) = course.leap(terrain, body, around, seconds, advice) {
                return drive;
            }
        }
        if !terrain.links.is_empty() {
            course.queue_at_link(body);
        }
        if course.is_at_link() {
            return course.cross(terrain, body, around, seconds, advice);
        }
        let mut fill = |course: &mut Course| {
            while course.legs.len() < legs_ahead
                && let Some((spot, kind)) = course.end.and_then(|end| next(&end))
            {
                course.extend(terrain, spot, kind)?;
            }
            Some(())
        };
        let mut is_whole = fill(course).is_some();
        if is_whole && new_leg && around.supported() {
            course.cut_corners(terrain, body);
            // With no legs after the straight, the body would brake for its end.
            is_whole = fill(course).is_some();
        }
        if !is_whole {
            return Drive::Lost { overdue: true };
        }
        if course.is_at_link() || course.is_leaping() {
            continue;
        }
        let holds_the_end = course.legs.len() < legs_ahead;
        course.stop_short(body, holds_the_end);
        let Some(mut position) = course.position_on_leg(body) else {
            if around.on_solid
                && let Some(outcome) = course.get_down((terrain, body, around), seconds, advice)
            {
                return outcome;
            }
            let is_off = (0..3).any(|i| (body.feet[i] - course.from[i]).abs() > PUSHED_OFF);
            let is_in_harm = around.harmful && !terrain.admits(around);
            if is_in_harm || (is_off && !jostled::is_crowded_out(body)) {
                return Drive::Lost { overdue: false };
            }
            let level = if around.supported() { body.feet[1] } else { course.from[1] };
            advice.controls = steering::standing_still(body, around, level, seconds);
            return Drive::Ended;
        };
        let share_of_grip = share_of_grip(&body.movement, terrain.profile.movement());
        if around.held() || !course.is_far_from_joint(&position, body, share_of_grip, seconds) {
            course.look_ahead(&mut position, body, settled);
        }
        // A path knows no solids. On top of one, the body walks it as if that were the ground.
        if around.on_solid && position.leg.kind == LegKind::Walk {
            position.leg.to[1] = body.feet[1];
        } else if around.on_solid && position.is_held_up(body) {
            return Drive::Lost { overdue: false };
        }
        position.leg.grip *= share_of_grip;
        let jostled = course.jostled(&position, body, seconds, holds_the_end);
        let in_lane = jostled.in_lane(&position);
        if course.try_finish_leg(&in_lane, body, settled, on_clocks) {
            new_leg = true;
            continue;
        }
        let overdue = course.is_overdue(&position, body, on_clocks);
        if settled && (overdue || course.is_astray(&in_lane, body)) {
            return Drive::Lost { overdue };
        }
        if let Some([take_off, landing]) = course.leap_ahead(&position, body)
            && settled
            && *body.movement != *terrain.profile.movement()
            && !terrain.clears_gap(&body.movement, take_off, landing)
        {
            return Drive::TooWide { landing };
        }
        let open_door =
            position.leg.door.then(|| terrain.closed_door(course.from, position.leg.to)).flatten();
        if open_door.is_some() {
            advice.controls = steering::standing_still(body, around, body.feet[1], seconds);
            advice.open_door = open_door;
            return Drive::Going;
        }
        let Some(controls) = jostled.controls(&position, course.from, (terrain, body, around), seconds)
        else {
            return Drive::Lost { overdue: false };
        };
        let may_be_at_solid = terrain.solids.is_some() && body.at_wall && position.ahead > 0.0;
        let obstacle = may_be_at_solid.then(|| terrain.obstacle_ahead(body, position.line.heading)).flatten();
        // It hops onto a crate, with the button held until it is over the edge, and goes around anything else.
        let hops = obstacle == Some(Obstacle::Low) && position.leg.kind == LegKind::Walk;
        if obstacle.is_some()
            && !hops
            && settled
            && let Some(outcome) = course.meet_solid(terrain, body, next)
        {
            return outcome;
        }
        advice.controls = controls;
        advice.controls.jump |= hops;
        return Drive::Going;
    }
}
