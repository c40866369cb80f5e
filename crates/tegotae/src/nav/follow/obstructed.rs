//! Setting out on a [detour](super::detour) around a moving solid that stands on the course, and getting down from one
//! that holds the body up over it.

use super::Advice;
use super::approach::straight_to;
use super::course::{Course, LegPosition};
use super::drive::Drive;
use crate::body::Body;
use crate::nav::terrain::{Leg, LegKind, MoveKind, Spot, Terrain};
use crate::voxel::fixed::{Fixed, ONE};
use crate::voxel::surroundings::Surroundings;

/// It looks this many moves ahead for the far side of a solid.
const MOST_STOPS: usize = 32;
/// The end of a leg that is farther off than this is no place for a detour to make for.
const LONG_LEG: Fixed = 3 * ONE;
/// It goes round to another side of a covered end only to get this much nearer. So it never circles for ever.
const WORTH_GOING_ROUND: Fixed = ONE / 4;
/// The seconds that a body stays on a solid over the end of its course. A target that rides with it has moved that end
/// by then.
const HESITATION: f64 = 0.25;
/// A body within this many blocks of the end of a leg is right over it.
const RIGHT_OVER: f64 = 0.25;

/// The free spot beside a covered one from which a body gets nearest to that, if it is nearer than it is now.
fn better_side(terrain: &Terrain, body: &Body, covered: &Spot) -> Option<[Fixed; 3]> {
    let view = terrain.view_with_solids();
    let sides = [(0, ONE), (0, -ONE), (2, ONE), (2, -ONE)].into_iter().filter_map(|(axis, by)| {
        let mut feet = covered.feet;
        feet[axis] += by;
        let is_free = terrain.is_spot(feet) && !terrain.is_obstructed(feet, feet);
        is_free.then(|| (ONE - view.slide(&body.walker.box_at(feet), axis, -by).abs(), feet))
    });
    let distance_now = (covered.feet[0] - body.feet[0]).abs().max((covered.feet[2] - body.feet[2]).abs());
    sides.min().filter(|&(distance, _)| distance + WORTH_GOING_ROUND < distance_now).map(|(_, feet)| feet)
}

impl LegPosition {
    /// Whether a body on a solid has come to where its leg goes down, so that only the solid keeps it from falling.
    #[cold]
    pub(super) fn is_held_up(&self, body: &Body) -> bool {
        self.leg.kind == LegKind::Drop && self.leg.to[1] + ONE < body.feet[1] && self.ahead < RIGHT_OVER
    }
}

impl Course {
    /// Takes a body down from a solid that hangs over the end of its course: through it if it may, or else over the
    /// nearest safe edge. It is `None` if the body would not fit under the solid, and so is as near as it can get.
    #[cold]
    pub(super) fn get_down(
        &mut self,
        (terrain, body, around): (&Terrain, &Body, &Surroundings),
        seconds: f64,
        advice: &mut Advice,
    ) -> Option<Drive> {
        let end = self.end?.feet;
        if body.feet[1] - end[1] <= body.walker.height || terrain.is_obstructed(end, end) {
            return None;
        }
        self.elapsed += seconds;
        if self.elapsed >= HESITATION {
            // A body that has failed on a one-way solid drops through it before it joins its path again.
            let beyond =
                if terrain.may_drop_through_solid(body) { None } else { terrain.way_off_solid(body) };
            let Some(beyond) = beyond else { return Some(Drive::Lost { overdue: true }) };
            advice.controls = straight_to(beyond, body, around, seconds);
        }
        Some(Drive::Going)
    }

    /// What comes of having run into a solid, unless there is nothing to do but wait.
    #[cold]
    pub(super) fn meet_solid(
        &mut self,
        terrain: &Terrain,
        body: &Body,
        next: &mut dyn FnMut(&Spot) -> Option<(Spot, MoveKind)>,
    ) -> Option<Drive> {
        // The solid has moved onto a long line. Laid out anew, the course goes from cell to cell there.
        let to = self.legs.first()?.to;
        if (0..3).any(|i| (to[i] - body.feet[i]).abs() > LONG_LEG) {
            return Some(Drive::Lost { overdue: true });
        }
        self.stop_past_solids(terrain, body, next).map(|landing| Drive::TooWide { landing })
    }

    /// The first place on the way that is clear of solids, if one comes soon and before any link. If the way ends under
    /// a solid, it is a place from which the body gets nearer to that end.
    fn stop_past_solids(
        &mut self,
        terrain: &Terrain,
        body: &Body,
        next: &mut dyn FnMut(&Spot) -> Option<(Spot, MoveKind)>,
    ) -> Option<[Fixed; 3]> {
        for index in 0..MOST_STOPS {
            if index == self.stops.len() {
                let end = self.end?;
                let Some((spot, kind)) = next(&end) else { return better_side(terrain, body, &end) };
                self.extend(terrain, spot, kind)?;
            }
            let feet = self.stops[index].feet;
            if self.legs.iter().any(|leg| leg.to == feet && leg.kind == LegKind::Link) {
                return None;
            } else if !terrain.is_obstructed(feet, feet) {
                return Some(feet);
            }
        }
        None
    }

    /// Begins as [`join`](Self::join) does, but a solid off the grid may cover the nearest spot. Then it takes the nearest
    /// one beside that to which the way is open.
    pub(super) fn join_beside_solids(&mut self, terrain: &Terrain, body: &Body) -> Option<Spot> {
        let nearest = self.join(terrain, body)?;
        if !terrain.is_obstructed(body.feet, nearest.feet) {
            return Some(nearest);
        }
        let [x, y, z] = body.cell();
        let mut best = None;
        let levels = i32::from(terrain.is_aloft());
        let is_open = |to: [Fixed; 3]| {
            if terrain.is_aloft() {
                !terrain.is_obstructed(body.feet, to) && terrain.is_way_open_aloft(body.feet, to)
            } else {
                to[1] == body.feet[1] && terrain.is_open_floor(body.feet, to, 0)
            }
        };
        terrain.spots_between([x - 1, y - levels, z - 1], [x + 1, y + levels, z + 1], |spot| {
            let distance: Fixed = (0..3).map(|i| (spot.feet[i] - body.feet[i]).pow(2)).sum();
            if is_open(spot.feet) {
                best = best.into_iter().chain([(distance, spot)]).min();
            }
        });
        let (_, spot) = best?;
        if terrain.is_aloft() {
            self.join_aloft(terrain, body, spot);
            return self.end;
        }
        let grip = terrain.profile.movement().acceleration;
        self.clear();
        self.legs.push(Leg { to: spot.feet, kind: LegKind::Walk, grip, loose: true, door: false });
        self.stops.push(spot);
        self.end = Some(spot);
        self.end
    }
}
