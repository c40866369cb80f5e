//! One tick along a course, wherever its spots come from.

use super::course::Course;
use super::{Advice, Progress, steering};
use crate::body::{Body, Controls};
use crate::nav::terrain::{Spot, Terrain};
use crate::voxel::fixed::ONE;
use crate::voxel::surroundings::Surroundings;

/// What a body has to do before it can set out: come down, or open the door that it stands in or on.
pub(super) fn wait_to_join(terrain: &Terrain, body: &Body, around: &Surroundings) -> Option<Advice> {
    let open_door = around.door.then(|| terrain.closed_door(body.feet, body.feet)).flatten();
    (open_door.is_some() || !is_settled(body, around)).then_some(Advice { open_door, ..Advice::default() })
}

fn is_settled(body: &Body, around: &Surroundings) -> bool {
    around.held() || (around.supported() && body.velocity[1] <= 0.0)
}

#[derive(Clone, Copy)]
pub(super) enum Drive {
    Going(Advice),
    /// There is no more to follow.
    Ended(Advice),
    Lost {
        overdue: bool,
    },
}

/// One tick along a course, which `next` keeps filled with the spot after each.
pub(super) fn drive(
    course: &mut Course,
    terrain: &Terrain,
    body: &Body,
    around: &Surroundings,
    seconds: f64,
    legs_ahead: usize,
    next: &mut dyn FnMut(&Spot) -> Option<Spot>,
) -> Drive {
    let (settled, going) =
        (is_settled(body, around), Advice { progress: Progress::Moving, ..Advice::default() });
    if seconds == 0.0 {
        return Drive::Going(going);
    }
    let mut new_leg = course.is_fresh();
    loop {
        while (new_leg || course.legs.is_empty())
            && course.legs.len() < legs_ahead
            && let Some(spot) = course.end.and_then(|end| next(&end))
        {
            if course.extend(terrain, spot).is_none() {
                return Drive::Lost { overdue: true };
            }
        }
        if new_leg && around.supported() {
            course.cut_corners(terrain, body);
        }
        let Some(fix) = course.fix(body, settled) else {
            if (0..3).any(|i| (body.feet[i] - course.from[i]).abs() > ONE / 2) {
                return Drive::Lost { overdue: false };
            }
            let lift = if around.held() && !around.supported() {
                steering::lift(body, around, course.from[1], seconds)
            } else {
                0.0
            };
            return Drive::Ended(Advice { controls: Controls::toward([0.0, lift as f32, 0.0]), ..going });
        };
        if course.pass(&fix, body, settled, seconds) {
            new_leg = true;
            continue;
        }
        let overdue = course.is_overdue(&fix, body, seconds);
        if settled && (overdue || course.is_astray(&fix, body)) {
            return Drive::Lost { overdue };
        }
        let open_door = fix.leg.door.then(|| terrain.closed_door(course.from, fix.leg.to)).flatten();
        let controls = steering::controls(&fix, course.from, body, around, seconds);
        let waiting = Controls::toward([0.0, controls.direction[1], 0.0]);
        return Drive::Going(Advice {
            controls: if open_door.is_some() { waiting } else { controls },
            open_door,
            ..going
        });
    }
}
