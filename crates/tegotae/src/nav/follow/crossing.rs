//! Waiting while the game takes the body along a link.
//!
//! A link is one leg of the course. The follower can't know how the game moves the body meanwhile, so it only watches
//! for the body to come down at the far end, or to be left somewhere else. Then it joins its path or field anew.

use super::course::Course;
use super::drive::Drive;
use super::{Advice, Follower, steering};
use crate::body::Body;
use crate::nav::LinkId;
use crate::nav::terrain::{LegKind, Terrain};
use crate::voxel::fixed::{Fixed, ONE};
use crate::voxel::surroundings::Surroundings;

/// Those that queue for a link are at it within this much of its start, so that a lift takes several at once. A body
/// has crossed once it is on its feet within this much of the far end.
const AT_AN_END: Fixed = 3 * ONE / 2;
/// Within this much of the start, a body waits as long as it takes.
const WAITING_ROOM: Fixed = 5 * ONE / 2;
/// A body that has rested for this many seconds on blocks anywhere else has fallen off, or missed the far end.
const STRANDED: f64 = 1.0;

/// How far apart two places are along X or Z, whichever is more.
fn level_gap(a: [Fixed; 3], b: [Fixed; 3]) -> Fixed {
    (a[0] - b[0]).abs().max((a[2] - b[2]).abs())
}

fn distance_squared(a: [Fixed; 3], b: [Fixed; 3]) -> i128 {
    (0..3).map(|i| i128::from(a[i] - b[i]).pow(2)).sum()
}

/// Whether the feet are within `reach` of a place on the level, and less than a block above or below it.
fn is_near(feet: [Fixed; 3], place: [Fixed; 3], reach: Fixed) -> bool {
    level_gap(feet, place) <= reach && (feet[1] - place[1]).abs() < ONE
}

impl Course {
    #[inline(always)]
    pub(super) fn is_at_link(&self) -> bool {
        self.legs.first().is_some_and(|leg| leg.kind == LegKind::Link)
    }

    /// The link that the first leg is, unless that has been removed.
    fn link(&self, terrain: &Terrain) -> Option<LinkId> {
        let walker = terrain.profile.walker();
        let end = walker.cell_at(self.legs.first()?.to);
        terrain.links.between(walker.cell_at(self.from), end).map(|(id, _)| id)
    }

    /// Drops the last steps to a link for a body that is close to it in a crowd. Another may stand on the very spot.
    pub(super) fn queue_at_link(&mut self, body: &Body) {
        let walks = self.legs.iter().take_while(|leg| leg.kind == LegKind::Walk && !leg.door).count();
        let is_link_next = self.legs.get(walks).is_some_and(|leg| leg.kind == LegKind::Link);
        if walks > 0 && is_link_next && body.on_ground && body.jostle.is_among_others() {
            let start = self.legs[walks - 1].to;
            // All of the way has to be close by, or the link may lie behind a wall.
            if self.legs[..walks].iter().all(|leg| is_near(body.feet, leg.to, AT_AN_END)) {
                self.drop_legs(walks);
                self.from = start;
                self.elapsed = 0.0;
                self.hovered = 0.0;
            }
        }
    }

    /// One tick of a course whose first leg is a link.
    #[cold]
    pub(super) fn cross(
        &mut self,
        terrain: &Terrain,
        body: &Body,
        around: &Surroundings,
        seconds: f64,
        advice: &mut Advice,
    ) -> Drive {
        let end = self.legs[0].to;
        // `around` counts a lift as ground, and this does not.
        let blocks = terrain.view.surroundings(&body.aabb());
        let hovers = terrain.is_aloft() && body.movement.is_aloft_in(around);
        let is_on_blocks = hovers || blocks.held() || (blocks.supported() && !body.is_rising());
        let is_nearer_the_end = distance_squared(body.feet, end) < distance_squared(body.feet, self.from);
        let has_crossed = if is_on_blocks {
            is_nearer_the_end && is_near(body.feet, end, AT_AN_END)
        } else {
            // A platform may have come to rest on the far end itself.
            body.on_ground && body.cell() == terrain.profile.walker().cell_at(end)
        };
        // `hovered` counts the time at rest. In a liquid a body sinks, which is no sign that the game is moving it.
        let is_at_rest = is_on_blocks && body.velocity[0] == 0.0 && body.velocity[2] == 0.0;
        let is_left = is_at_rest && !is_near(body.feet, self.from, WAITING_ROOM);
        self.hovered = if is_left { self.hovered + seconds } else { 0.0 };
        self.elapsed += seconds;
        let link = self.link(terrain);
        if has_crossed || self.hovered > STRANDED || link.is_none() {
            return Drive::Lost { overdue: false };
        }
        let level = if is_near(body.feet, self.from, WAITING_ROOM) { self.from[1] } else { body.feet[1] };
        if seconds > 0.0 && !hovers {
            advice.controls = steering::standing_still(body, around, level, seconds);
        }
        advice.link = link;
        Drive::Going
    }
}

impl Follower {
    /// Whether it has said that it is at a link, and has yet to go on.
    #[inline]
    pub(in crate::nav) fn is_on_link(&self) -> bool {
        self.course.is_at_link() && !self.course.is_fresh()
    }

    /// That link.
    pub(in crate::nav) fn link(&self, terrain: &Terrain) -> Option<LinkId> {
        self.course.link(terrain).filter(|_| self.is_on_link())
    }

    /// Steers one that is on a link, whatever its order now is.
    pub(in crate::nav) fn steer_on_link(
        &mut self,
        terrain: &Terrain,
        body: &Body,
        around: &Surroundings,
        seconds: f64,
    ) -> Advice {
        let mut advice = Advice::default();
        let crossing = self.course.cross(terrain, body, around, seconds, &mut advice);
        advice.progress = self.carry_on(crossing, terrain, body);
        advice
    }
}
