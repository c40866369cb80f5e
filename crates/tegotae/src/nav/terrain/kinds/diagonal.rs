//! Moves straight to a corner neighbour, on the floor or afloat.

use super::{Route, Span};
use crate::nav::terrain::survey::Survey;
use crate::nav::terrain::trip::{LegKind, Trip};
use crate::nav::terrain::{Spot, Terrain};
use crate::nav::{Moves, Profile};
use crate::voxel::fixed::{self, Aabb};

const CORNERS: [[i32; 2]; 4] = [[1, 1], [-1, 1], [-1, -1], [1, -1]];

pub(super) fn span(_: &Profile) -> Span {
    Span { along: 1, ..Span::NONE }
}

pub(super) fn least_cost(terrain: &Terrain) -> u32 {
    terrain.floor.diagonal
}

#[inline]
pub(in crate::nav::terrain) fn survey(survey: &mut Survey) {
    if survey.in_middle && survey.terrain.allowed.contains(Moves::DIAGONAL) {
        for corner in CORNERS {
            if survey.may_glance() && is_hopeless(survey, corner) {
                survey.rule_out(1);
            } else {
                survey.attempt(Route::Diagonal(corner));
            }
        }
    }
}

/// Whether a cube fills the corner, or a body on foot would find no ground there.
#[inline(always)]
fn is_hopeless(survey: &mut Survey, corner: [i32; 2]) -> bool {
    // From two levels below the feet, where a tall block may stand.
    let [solid, cubes] = survey.glance(corner, -2);
    cubes & 0b0100 != 0 || (survey.from.standing && solid & !cubes & 0b0001 == 0 && solid & 0b0110 == 0)
}

/// The route to a spot in the middle of a corner neighbour. A diagonal never rises.
pub(super) fn route(from: &Spot, to: &Spot, corner: [i32; 2]) -> Option<Route> {
    let level = if from.standing { to.feet[1] == from.feet[1] } else { to.feet[1] <= from.feet[1] };
    level.then_some(Route::Diagonal(corner))
}

/// All four cells around the corner must be free, and the body must stay on the floor or afloat all the way.
pub(super) fn travel(trip: &mut Trip, [x, z]: [i32; 2]) -> Option<()> {
    let terrain = trip.terrain;
    let from = trip.aabb;
    let before = trip.surroundings;
    let beside = [from.moved(0, fixed::from_cell(x)), from.moved(2, fixed::from_cell(z))];
    let to = beside[0].moved(2, fixed::from_cell(z));
    // It looks at one place at a time, so that a refusal rests on few blocks and is met again often.
    if !terrain.view.is_free(&to) {
        return None;
    }
    let after = terrain.view.surroundings(&to);
    let on_floors = before.supported() && after.supported();
    let afloat = before.held() && after.held() && !before.supported() && !after.supported();
    if !((on_floors || afloat) && beside.iter().all(|place| terrain.view.is_free(place))) {
        return None;
    }
    let around = trip.pass_through(&from.union(&to)).filter(|around| !around.buried)?;
    if around.shaped && !(on_floors && on_whole_floor(terrain, &from) && on_whole_floor(terrain, &to)) {
        return None;
    }
    // Afloat, it must not brush a floor from which it would step down.
    if afloat && around.supported() && terrain.may_step_down_in(&from.union(&to)) {
        return None;
    }
    trip.arrive(to, after);
    trip.uses |= Moves::DIAGONAL;
    trip.end_leg(LegKind::Walk);
    Some(())
}

/// Whether one solid spans all that is under the cells of the body, so that it reaches their corners.
fn on_whole_floor(terrain: &Terrain, place: &Aabb) -> bool {
    let cells = terrain.footprint(terrain.walker.cell_at(terrain.walker.feet_of(place)));
    let mut spans = false;
    terrain.view.solids(&place.ahead(1, -1), |solid| {
        spans |= [0, 2].into_iter().all(|i| solid.min[i] <= cells.min[i] && cells.max[i] <= solid.max[i]);
    });
    spans
}
