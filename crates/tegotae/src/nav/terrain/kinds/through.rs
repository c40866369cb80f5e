//! Moves up and down through one-way platforms.
//!
//! On the way up, the body walks until it is under the platform, jumps straight up, and walks on along the top. So it
//! also gets onto a platform that begins beside its own ground. A jump may go to its full height, and then comes down
//! on the highest platform that it has passed: that is the only one that it is planned for. On the way down, the body
//! drops through where it stands.

use super::{Route, Span, cells, straight_ahead};
use crate::nav::terrain::flight::OVER_APEX;
use crate::nav::terrain::survey::Survey;
use crate::nav::terrain::trip::{LegKind, TOEHOLD, Trip};
use crate::nav::terrain::{Spot, Terrain};
use crate::nav::{Moves, Profile};
use crate::voxel::fixed::{self, Fixed, ONE};

/// Its moves reach no farther than a jump onto a ledge or a drop off one.
pub(super) fn span(profile: &Profile) -> Span {
    Span { along: 1, up: cells(profile.walker.jump_reach()).max(1), down: profile.walker.drop() as i32 + 1 }
}

pub(super) fn least_cost(terrain: &Terrain) -> u32 {
    terrain.floor.straight + terrain.profile.costs.through()
}

#[inline]
pub(in crate::nav::terrain) fn is_able(terrain: &Terrain) -> bool {
    terrain.view.kinds.has_one_way && terrain.allowed.contains(Moves::THROUGH)
}

/// Tries the ways up and down in the body's own column, and a jump to the middle of each side neighbour.
#[inline(never)]
pub(in crate::nav::terrain) fn survey(survey: &mut Survey, side: [i32; 2]) {
    if side == [0; 2] {
        survey.attempt(Route::UpThrough { axis: 0, by: 0 });
        survey.attempt(Route::DownThrough);
    }
    let from = survey.from.feet;
    let to = survey.middle_of(side);
    if let Some(axis) = straight_ahead(from, to).filter(|_| survey.from.standing) {
        survey.attempt(Route::UpThrough { axis, by: to[axis] - from[axis] });
    }
}

/// The route to a spot that is straight above or below, or in the middle of a cell straight ahead.
pub(super) fn route(terrain: &Terrain, from: &Spot, to: &Spot) -> Option<Route> {
    if !is_able(terrain) {
        return None;
    }
    let by = fixed::each(|i| to.feet[i] - from.feet[i]);
    if by[0] == 0 && by[2] == 0 {
        return Some(if by[1] > 0 { Route::UpThrough { axis: 0, by: 0 } } else { Route::DownThrough });
    }
    let axis =
        straight_ahead(from.feet, to.feet).filter(|_| from.standing && terrain.is_in_middle(to.feet))?;
    Some(Route::UpThrough { axis, by: by[axis] })
}

/// Gets onto a platform over the place that lies `by` along an axis.
pub(super) fn travel_up(trip: &mut Trip, axis: usize, by: Fixed) -> Option<()> {
    let Terrain { view, walker, .. } = trip.terrain;
    if trip.surroundings.held() {
        return if by == 0 { climb(trip) } else { None };
    }
    let there = trip.aabb.moved(axis, by);
    let [_, rise] = view.platforms_above(&there, view.slide(&there, 1, walker.jump_reach()))?;
    if by != 0 {
        let under_platform = trip.aabb.moved(1, rise).ahead(1, -1);
        // One that is under the platform already jumps where it is, and the walk is a move of its own.
        if !view.is_free(&under_platform) {
            return None;
        }
        let to_edge = view.slide(&under_platform, axis, by);
        let to_take_off = to_edge + (by - to_edge).clamp(-TOEHOLD, TOEHOLD);
        trip.go_to(axis, trip.start[axis] + to_take_off)?;
    }
    let level = trip.start[1] + rise;
    jump(trip, level - trip.aabb.min[1])?;
    trip.go_to(axis, trip.start[axis] + by)?;
    (trip.aabb.min[1] == level).then_some(())
}

/// Jumps straight up from dry ground, and comes down on a platform that is `lift` higher.
fn jump(trip: &mut Trip, lift: Fixed) -> Option<()> {
    let Terrain { view, walker, .. } = trip.terrain;
    if !trip.is_on_foot() || trip.uses.intersects(Moves::JUMP | Moves::DROP) || lift > walker.jump_reach() {
        return None;
    }
    let top = view.slide(&trip.aabb, 1, walker.jump_apex() + OVER_APEX);
    view.platforms_above(&trip.aabb, top).filter(|&[_, highest]| highest == lift)?;
    let space = trip.aabb.union(&trip.aabb.moved(1, top));
    let mut is_caught = false;
    view.holds(&space, |_| is_caught = true);
    trip.pass_through(&space).filter(|_| !is_caught)?;
    trip.uses |= Moves::THROUGH | Moves::JUMP;
    trip.note_flight();
    trip.move_to(trip.aabb.moved(1, lift))?;
    trip.end_leg(LegKind::Vertical);
    Some(())
}

/// Climbs or swims up to the next platform, if that is no higher than the next whole level and the hold reaches it.
fn climb(trip: &mut Trip) -> Option<()> {
    let view = &trip.terrain.view;
    let to_next_level = ONE - trip.aabb.min[1].rem_euclid(ONE);
    let [lift, _] = view.platforms_above(&trip.aabb, view.slide(&trip.aabb, 1, to_next_level))?;
    // Holds fill whole cells, so what holds the body now does so until its feet leave their cell.
    trip.note_hold();
    trip.uses |= Moves::THROUGH;
    trip.move_to(trip.aabb.moved(1, lift))?;
    trip.end_leg(LegKind::Vertical);
    Some(())
}

/// Drops through the platform that the body stands on, to the ground or to the next level of a ladder or a liquid.
pub(super) fn travel_down(trip: &mut Trip) -> Option<()> {
    let view = &trip.terrain.view;
    trip.move_to(view.dropped_through(&trip.aabb)?)?;
    trip.uses |= Moves::THROUGH;
    if trip.surroundings.held() {
        let to_level = trip.aabb.min[1].rem_euclid(ONE);
        trip.move_to(trip.aabb.moved(1, view.slide(&trip.aabb, 1, -to_level)))?;
    }
    if trip.surroundings.supported() || trip.surroundings.held() {
        trip.end_leg(LegKind::Vertical);
        Some(())
    } else {
        trip.fall_as(LegKind::Vertical)
    }
}
