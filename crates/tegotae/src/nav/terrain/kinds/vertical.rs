//! Moves straight up and down, in a liquid or on a ladder.

use super::{Route, Span, cells};
use crate::nav::terrain::Terrain;
use crate::nav::terrain::survey::Survey;
use crate::nav::terrain::trip::{LegKind, Trip};
use crate::nav::{Moves, Profile};
use crate::voxel::fixed::{Fixed, ONE};

/// A jump has to go this far into what hangs above it, so that some substep is sure to begin there.
const GRASP: Fixed = ONE / 4;

pub(super) fn span(profile: &Profile) -> Span {
    let leaps = profile.possible_moves().contains(Moves::LEAP);
    let up = if leaps { cells(profile.walker.jump_reach()) + 1 } else { 1 };
    Span { along: 0, up, down: profile.walker.drop() as i32 + 1 }
}

pub(super) fn least_cost(terrain: &Terrain) -> u32 {
    terrain.floor.straight
}

#[inline]
pub(in crate::nav::terrain) fn survey(survey: &mut Survey) {
    if survey.terrain.allowed.intersects(Moves::CLIMB | Moves::SWIM) {
        survey.attempt(Route::Vertical { up: true });
        if !survey.from.standing {
            survey.attempt(Route::Vertical { up: false });
        }
    }
}

/// The route to a place, if that is straight above or below.
pub(super) fn route(from: [Fixed; 3], to: [Fixed; 3]) -> Option<Route> {
    (from[0] == to[0] && from[2] == to[2]).then_some(Route::Vertical { up: to[1] > from[1] })
}

pub(super) fn travel(trip: &mut Trip, up: bool) -> Option<()> {
    if up { rise(trip) } else { sink(trip) }
}

/// Up to the next whole level: by climbing or swimming, or by a jump to something that hangs above.
fn rise(trip: &mut Trip) -> Option<()> {
    let view = &trip.terrain.view;
    let lift = ONE - trip.aabb.min[1].rem_euclid(ONE) + levels_of_air(trip);
    let mut holds = false;
    view.holds(&trip.aabb.moved(1, lift), |_| holds = true);
    if !holds || view.slide(&trip.aabb, 1, lift) != lift {
        return None;
    }
    trip.note_hold();
    if !trip.surroundings.held() {
        let grasped_at = trip.terrain.walker.jump_apex() - GRASP;
        if grasped_at < lift && !view.surroundings(&trip.aabb.moved(1, grasped_at.max(0))).held() {
            return None;
        }
        trip.uses |= Moves::JUMP;
        trip.note_flight();
        // It is caught within half a block of where it first reaches the hold, and then comes back down.
        let highest = view.slide(&trip.aabb, 1, lift + ONE / 2);
        trip.pass_through(&trip.aabb.union(&trip.aabb.moved(1, highest)))?;
        if view.platforms_above(&trip.aabb.moved(1, lift), highest - lift).is_some() {
            return None;
        }
    }
    trip.note_platforms_above(lift);
    trip.move_to(trip.aabb.moved(1, lift))?;
    trip.end_leg(LegKind::Vertical);
    Some(())
}

/// For a body that leaps: how far above the next whole level the first one is at which something overhead holds it.
fn levels_of_air(trip: &Trip) -> Fixed {
    let Terrain { view, walker, allowed, .. } = trip.terrain;
    let reach = walker.jump_apex() - GRASP;
    if !allowed.contains(Moves::LEAP) || trip.surroundings.held() || reach <= 0 {
        return 0;
    }
    let mut nearest = None;
    view.holds(&trip.aabb.ahead(1, reach), |cell| {
        let gap = cell.min[1] - trip.aabb.max[1];
        nearest = Some(nearest.map_or(gap, |nearest: Fixed| nearest.min(gap)));
    });
    // The head is in the hold once the feet have risen by more than the gap.
    nearest.map_or(0, |gap| (gap + trip.aabb.min[1].rem_euclid(ONE)).div_euclid(ONE) * ONE)
}

/// Down a level, and on down if it has let go by then.
fn sink(trip: &mut Trip) -> Option<()> {
    if trip.surroundings.supported() {
        return None;
    }
    trip.move_to(trip.aabb.moved(1, trip.terrain.view.slide(&trip.aabb, 1, -ONE)))?;
    if trip.surroundings.supported() || trip.surroundings.held() {
        trip.end_leg(LegKind::Vertical);
        Some(())
    } else {
        trip.fall()
    }
}
