//! Moves to a side neighbour, or within a cell: a walk, with the steps, jump, drop, swim or climb that the blocks call for.

use super::{Route, Span, cells};
use crate::nav::Profile;
use crate::nav::terrain::survey::Survey;
use crate::nav::terrain::trip::Trip;
use crate::nav::terrain::{Move, Terrain};
use crate::voxel::fixed::{self, Fixed};

pub(super) fn span(profile: &Profile) -> Span {
    let walker = &profile.walker;
    let step = cells(walker.step_height);
    // Beyond its jump or drop, a move may take a step, and begin or end in a liquid.
    let up = cells(walker.jump_reach()).max(step) + 1;
    let down = (walker.drop() as i32).max(step) + 1;
    Span { along: 1, up, down }
}

pub(super) fn least_cost(terrain: &Terrain) -> u32 {
    terrain.floor.straight
}

/// Tries the routes to the column at an offset in X and Z. Returns the height at which the body stands in the middle
/// of that column, if it gets there.
#[inline(always)]
pub(in crate::nav::terrain) fn survey(survey: &mut Survey, side: [i32; 2]) -> Option<Fixed> {
    let last = if !survey.in_middle {
        try_routes(survey, survey.middle_of(side))
    } else if side != [0; 2] {
        survey.attempt(Route::Along {
            by: [fixed::from_cell(side[0]), fixed::from_cell(side[1])],
            x_first: true,
        })
    } else {
        None
    };
    if survey.near_shapes {
        survey_off_middle(survey, side);
    }
    last.filter(|found| found.to.standing).map(|found| found.to.feet[1])
}

/// Tries the routes to the spots that shaped blocks make off the middle of a column, once for each X and Z.
#[inline(never)]
fn survey_off_middle(survey: &mut Survey, side: [i32; 2]) {
    let [low, high] = survey.column(side);
    if !survey.has_shapes(low, high) {
        return;
    }
    let mut last = None;
    survey.spots_between(low, high, |survey, spot| {
        let place = Some([spot.feet[0], spot.feet[2]]);
        if !survey.terrain.is_in_middle(spot.feet) && last != place {
            last = place;
            try_routes(survey, spot.feet);
        }
    });
}

/// Tries each route to a place, and returns the move that the last one makes.
#[inline(never)]
fn try_routes(survey: &mut Survey, to: [Fixed; 3]) -> Option<Move> {
    let mut last = None;
    for route in routes(survey.from.feet, to) {
        last = survey.attempt(route);
    }
    last
}

/// One route to a place straight ahead, and two to any other.
pub(in crate::nav::terrain) fn routes(from: [Fixed; 3], to: [Fixed; 3]) -> impl Iterator<Item = Route> {
    let by = [to[0] - from[0], to[2] - from[2]];
    let turns = usize::from(by[0] != 0) + usize::from(by[1] != 0);
    [true, false].into_iter().take(turns).map(move |x_first| Route::Along { by, x_first })
}

pub(super) fn travel(trip: &mut Trip, by: [Fixed; 2], x_first: bool) -> Option<()> {
    for i in if x_first { [0, 1] } else { [1, 0] } {
        trip.go_to(2 * i, trip.start[2 * i] + by[i])?;
    }
    Some(())
}
