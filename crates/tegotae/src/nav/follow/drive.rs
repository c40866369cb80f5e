//! One tick along a course, wherever its spots come from.

use super::course::Course;
use super::{Advice, Progress, jostled, steering};
use crate::body::{Body, Controls};
use crate::nav::terrain::{MoveKind, Spot, Terrain};
use crate::voxel::fixed::{Fixed, ONE};
use crate::voxel::surroundings::Surroundings;

/// A body that is farther than this from the end of a finished course, on any axis, has been pushed off it.
const PUSHED_OFF: Fixed = ONE / 2;

/// What a body has to do before it can set out: come down, or open the door that it stands in or on.
pub(super) fn wait_to_join(terrain: &Terrain, body: &Body, around: &Surroundings) -> Option<Advice> {
    let open_door = around.door.then(|| terrain.closed_door(body.feet, body.feet)).flatten();
    (open_door.is_some() || !is_settled(body, around)).then_some(Advice { open_door, ..Advice::default() })
}

/// Whether the body is on the ground, on a ladder or in a liquid, and so not in the middle of a jump or a fall.
fn is_settled(body: &Body, around: &Surroundings) -> bool {
    around.held() || (around.supported() && body.velocity[1] <= 0.0)
}

/// How a tick along a course turned out.
#[derive(Clone, Copy)]
pub(super) enum Drive {
    /// The body is on a leg.
    Going(Advice),
    /// There is no more to follow.
    Ended(Advice),
    /// The course is of no more use, and the body has to join its path or field again.
    Lost {
        /// The way itself failed: a leg took too long or can no longer be made. If not, the body was pushed.
        overdue: bool,
    },
}

/// Steers one tick along a course. It keeps the course `legs_ahead` legs long by asking `next` for the spot that
/// follows its last.
pub(super) fn drive(
    course: &mut Course,
    terrain: &Terrain,
    body: &Body,
    around: &Surroundings,
    seconds: f64,
    legs_ahead: usize,
    next: &mut dyn FnMut(&Spot) -> Option<(Spot, MoveKind)>,
) -> Drive {
    let settled = is_settled(body, around);
    let going = Advice { progress: Progress::Moving, ..Advice::default() };
    if seconds == 0.0 {
        return Drive::Going(going);
    }
    let mut new_leg = course.is_fresh();
    // Each round drops a leg that the body is through with, until it finds the one to steer along.
    loop {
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
        let holds_the_end = course.legs.len() < legs_ahead;
        course.stop_short(body, holds_the_end);
        let Some(position) = course.position_on_leg(body, settled) else {
            let is_off = (0..3).any(|i| (body.feet[i] - course.from[i]).abs() > PUSHED_OFF);
            if is_off && !jostled::is_crowded_out(body) {
                return Drive::Lost { overdue: false };
            }
            // At the end it treads water, so that it does not sink away.
            let lift = if around.held() && !around.supported() {
                steering::vertical_stick(body, around, course.from[1], seconds)
            } else {
                0.0
            };
            return Drive::Ended(Advice { controls: Controls::toward([0.0, lift as f32, 0.0]), ..going });
        };
        let jostled = course.jostled(&position, body, seconds, holds_the_end);
        let in_lane = jostled.in_lane(&position);
        if course.try_finish_leg(&in_lane, body, settled, seconds) {
            new_leg = true;
            continue;
        }
        let overdue = course.is_overdue(&position, body, seconds);
        if settled && (overdue || course.is_astray(&in_lane, body)) {
            return Drive::Lost { overdue };
        }
        let open_door =
            position.leg.door.then(|| terrain.closed_door(course.from, position.leg.to)).flatten();
        let steer = |position: &_| steering::controls(position, course.from, body, around, seconds);
        let Some(controls) = jostled.controls(&position, (terrain, body, around), seconds, steer) else {
            return Drive::Lost { overdue: false };
        };
        // Before a closed door it stands still, but keeps its height.
        let waiting = Controls::toward([0.0, controls.direction[1], 0.0]);
        return Drive::Going(Advice {
            controls: if open_door.is_some() { waiting } else { controls },
            open_door,
            ..going
        });
    }
}
