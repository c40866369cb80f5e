//! A flier's chase, while nothing is between it and its target.
//!
//! It needs no path then. It flies straight to a place beside the target's chest, or to its stop distance.

use super::closing::{CLOSE, Chaser, Target};
use super::surround::Slot;
use super::{Kind, Mover, Stance, Tactics};
use crate::body::Controls;
use crate::body::flight::length;
use crate::body::jostle::Intent;
use crate::nav::follow::Pilot;
use crate::nav::sliced::Field;
use crate::nav::{Advice, Progress};
use crate::voxel::fixed::{Fixed, ONE, each};

/// It flies straight for at most this far, so that it never has much air to check.
const SWOOP: Fixed = 24 * ONE;
/// It doesn't move for less than this.
const AT_REST: Fixed = ONE / 32;
/// It has come as near as it gets if it is within this of touching its target, and can't fly straight on.
const SLACK: Fixed = 3 * ONE / 4;

fn distance(from: [Fixed; 3], to: [Fixed; 3]) -> Fixed {
    length(each(|i| (to[i] - from[i]) as f64)) as Fixed
}

impl Mover {
    /// What a flier does about its target, unless it has to go by its path. `stop` is how far off it should come to rest.
    pub(super) fn swoop(
        &mut self,
        chaser: &Chaser,
        target: &Target,
        stop: Fixed,
        kind: &Kind,
    ) -> Option<Advice> {
        let Chaser { terrain, body, around, seconds } = *chaser;
        let pilot = Pilot { terrain, body, around, seconds };
        let is_in_range = Field::is_in_range(terrain.agent, target.feet, body.feet, kind.chase_range);
        let is_able = is_in_range && body.movement.is_aloft_in(around) && terrain.admits(around);
        let step = is_able.then(|| next_place(&pilot, target, stop, &kind.tactics, self.slot)).flatten();
        let was_close = self.sighting.stance == Stance::Close;
        self.sighting.stance = if step.is_some() { Stance::Close } else { Stance::Far };
        let to = step?;
        if !was_close {
            self.follower.leave_course();
        }
        let (progress, intent) = if distance(body.feet, to) > CLOSE {
            (Progress::Moving, Intent::Pursue)
        } else if kind.tactics.stop() > 2 * CLOSE {
            (Progress::Arrived, Intent::Unknown)
        } else {
            (Progress::Arrived, Intent::CloseIn)
        };
        Some(Advice { controls: Controls { intent, ..pilot.straight_to(to) }, progress, ..Advice::default() })
    }
}

/// Where a flier should fly straight to, which may be where it is.
fn next_place(
    pilot: &Pilot,
    target: &Target,
    stop: Fixed,
    tactics: &Tactics,
    slot: Option<Slot>,
) -> Option<[Fixed; 3]> {
    let Pilot { terrain, body, .. } = *pilot;
    let feet = body.feet;
    // With its feet here, its chest is level with the target's. A taller one keeps its feet level instead.
    let [x, y, z] = target.feet;
    let z = if body.walker.keeps_to_plane { feet[2] } else { z };
    let abreast = [x, y + (target.walker.height - body.walker.height).max(0) / 2, z];
    let apart = distance(feet, abreast);
    if apart > stop + SWOOP {
        return None;
    }
    let toward_body = |way: [Fixed; 3]| {
        let share = stop as f64 / distance([0; 3], way).max(1) as f64;
        each(|i| abreast[i] + (way[i] as f64 * share) as Fixed)
    };
    let way = each(|i| feet[i] - abreast[i]);
    let shoots = tactics.stop() > 2 * CLOSE;
    let place = if shoots {
        if apart <= stop { feet } else { toward_body(way) }
    } else if target.level_distance(feet) <= stop && way[1].abs() <= AT_REST {
        feet
    } else if way[0] == 0 && way[2] == 0 {
        toward_body([ONE, 0, 0])
    } else {
        toward_body([way[0], 0, way[2]])
    };
    let place = if distance(feet, place) > AT_REST { place } else { feet };
    let round = slot.filter(|_| apart <= stop + CLOSE).and_then(|slot| slot.way_round(feet, target, stop));
    let round = round.map(|[x, _, z]| [x, place[1], z]);
    let is_good =
        |&to: &[Fixed; 3]| target.is_seen_from(to, terrain) && (to == feet || pilot.can_fly_straight_to(to));
    round.into_iter().chain([place]).find(is_good).or_else(|| {
        // The place beside its target is not to be had, as in a pit or under a low roof.
        let gap = body.aabb().grown(SLACK);
        let is_near = gap.overlaps(&target.walker.box_at(target.feet)) || (shoots && apart <= stop + SLACK);
        (is_near && target.is_seen_from(feet, terrain)).then_some(feet)
    })
}
