//! Straight lines at any angle over bare floor.
//!
//! A path goes from cell to cell, so it has only eight directions. String pulling replaces a run of its cells with one
//! line, as far as that line is over bare floor.

use super::Follower;
use super::course::{Course, Line, is_flat_run, leeway};
use crate::body::Body;
use crate::float;
use crate::nav::terrain::{BRAKING, Leg, LegKind, MoveKind, Spot, Terrain};
use crate::voxel::fixed::{self, Fixed, ONE};

/// The most spots of a path that one line passes. It bounds the work of a tick.
const LONGEST_ON_PATH: usize = 1024;
/// The same on a flow field, whose goal may move.
const LONGEST_ON_FIELD: usize = 48;
/// After this many seconds on a line, a body looks for a longer one.
const LOOKS_AGAIN: f64 = 0.3;

/// The bare floor that a line needs on each side.
fn margin(terrain: &Terrain) -> Fixed {
    leeway(terrain.profile.walker()).max(ONE / 8)
}

/// The last of some spots that a line from `from` leads to, and how many come before it.
///
/// It tries spots at growing intervals, and stops at the first that fails. So it looks at a few times as much floor as
/// the line covers.
fn farthest_in_line(
    terrain: &Terrain,
    from: [Fixed; 3],
    spots: impl Iterator<Item = Spot>,
) -> Option<(usize, Spot)> {
    // The run ends at another level, and where a link leads farther than the next cell.
    let mut last: Option<Spot> = None;
    let is_on_floor = |spot: &Spot| {
        let is_next = |last: Spot| [0, 2].iter().all(|&i| (spot.feet[i] - last.feet[i]).abs() <= ONE);
        last.replace(*spot).is_none_or(is_next) && spot.standing && spot.feet[1] == from[1]
    };
    let mut spots = spots.take_while(is_on_floor).enumerate().peekable();
    let mut farthest = None;
    let mut before = None;
    let mut next_try = 0;
    while let Some((index, spot)) = spots.next() {
        let is_last = spots.peek().is_none();
        if index >= next_try || is_last {
            if !terrain.is_open_floor(from, spot.feet, margin(terrain)) {
                // The last spot of a level run often lies by a wall or an edge, and the one before it does not.
                let is_open =
                    |(_, spot): &(usize, Spot)| terrain.is_open_floor(from, spot.feet, margin(terrain));
                return before.filter(|before| is_last && is_open(before)).or(farthest);
            }
            farthest = Some((index, spot));
            next_try = index + 1 + index / 3;
        }
        before = Some((index, spot));
    }
    farthest
}

/// Replaces the contents of `points` with the ends of the lines and moves that a path amounts to.
pub(in crate::nav) fn pull_string(terrain: &Terrain, spots: &[Spot], points: &mut Vec<[f64; 3]>) {
    points.clear();
    let mut at = 0;
    while let Some(spot) = spots.get(at) {
        points.push(spot.feet.map(fixed::to_blocks));
        let ahead = if terrain.is_aloft() {
            super::flying::farthest_in_line(terrain, &spots[at..])
        } else {
            farthest_in_line(terrain, spot.feet, spots[at..].iter().copied()).map(|(ahead, _)| ahead)
        };
        at += ahead.unwrap_or(1).max(1);
    }
}

impl Follower {
    /// Takes a line to a spot farther along its path, if it can.
    #[inline(never)]
    pub(super) fn straighten_on_path(&mut self, terrain: &Terrain, body: &Body, seconds: f64) {
        // More of the path comes into sight as the body goes past what has hidden it.
        let looks_again = self.course.elapsed % LOOKS_AGAIN < seconds;
        if self.taken == 0 || (self.course.is_on_a_straight(body.feet) && !looks_again) {
            return;
        }
        let on_path = self.path.spots[..self.usable.end].iter().skip(self.taken);
        let beyond = self.way_back.iter().rev().chain(on_path).take(LONGEST_ON_PATH);
        let taken = self.course.straighten(terrain, body, beyond.copied()).unwrap_or(0);
        self.taken += taken.saturating_sub(self.way_back.len());
        self.way_back.truncate(self.way_back.len().saturating_sub(taken));
    }

    /// The same down a field, which gives the `next` spot after each.
    #[inline(never)]
    pub(super) fn straighten_on_field(
        &mut self,
        terrain: &Terrain,
        body: &Body,
        next: &mut dyn FnMut(&Spot) -> Option<(Spot, MoveKind)>,
    ) {
        let mut after = |spot: &Spot| next(spot).map(|(spot, _)| spot);
        let is_old = self.course.elapsed > LOOKS_AGAIN && self.course.is_on_a_straight(body.feet);
        if is_old && body.on_ground && self.course.next_stop().and_then(|stop| after(&stop)).is_some() {
            self.course.join(terrain, body);
        }
        if !self.course.is_on_a_straight(body.feet) {
            let beyond = std::iter::successors(self.course.end, after).skip(1).take(LONGEST_ON_FIELD);
            self.course.straighten(terrain, body, beyond);
        }
    }
}

impl Course {
    /// Replaces all its legs with one line to their end or to a spot `beyond`, and gives how many of those it has taken.
    /// It does so if the legs are over level floor, and the body can turn onto the line.
    fn straighten(
        &mut self,
        terrain: &Terrain,
        body: &Body,
        beyond: impl Iterator<Item = Spot>,
    ) -> Option<usize> {
        let is_flat =
            !body.is_rising() && self.legs.iter().all(|leg| is_flat_run(leg, body.feet) && !leg.door);
        if !is_flat {
            return None;
        }
        let (taken, end) = farthest_in_line(terrain, body.feet, std::iter::once(self.end?).chain(beyond))?;
        let grip = float::min(terrain.profile.movement().acceleration, body.movement.acceleration);
        let line = Line::new(body.feet, end.feet);
        let [along, across] = line.split(body.velocity[0], body.velocity[2]);
        let stops = |speed: f64, within: f64| speed * speed <= 2.0 * BRAKING * grip * within;
        let can_turn =
            along >= 0.0 && stops(along, line.length) && stops(across, fixed::to_blocks(margin(terrain)));
        let is_new = self.legs.first().map_or(taken > 0, |leg| leg.to != end.feet);
        if !(can_turn && is_new) {
            return None;
        }
        self.clear();
        self.from = body.feet;
        self.elapsed = 0.0;
        self.hovered = 0.0;
        let grip = terrain.profile.movement().acceleration;
        self.legs.push(Leg { to: end.feet, kind: LegKind::Walk, grip, loose: true, door: false });
        self.stops.push(end);
        self.end = Some(end);
        Some(taken)
    }
}
