//! Moves around the edge of a gap to a corner neighbour.

use super::{Route, Span, along};
use crate::nav::terrain::Terrain;
use crate::nav::terrain::survey::Survey;
use crate::nav::terrain::trip::Trip;
use crate::nav::{Moves, Profile};
use crate::voxel::fixed::{self, Fixed};

/// Its legs are those of moves along, and it may end no higher or lower than one of them.
pub(super) fn span(profile: &Profile) -> Span {
    along::span(profile)
}

pub(super) fn least_cost(terrain: &Terrain) -> u32 {
    2 * terrain.floor.straight + terrain.profile.costs.gap()
}

/// Tries both corners past a side on which the ground falls away: to the height `ground`, or out of reach.
pub(in crate::nav::terrain) fn survey(survey: &mut Survey, side: [i32; 2], ground: Option<Fixed>) {
    // Past a side neighbour that is only a step down, the way through it is as good.
    let a_step_down = survey.from.feet[1] - survey.terrain.walker.jump_reach() / 2;
    if !survey.in_middle || ground.is_some_and(|y| y >= a_step_down) {
        return;
    }
    for turn in [1, -1] {
        let (axis, corner) = if side[1] == 0 { (0, [side[0], turn]) } else { (2, [turn, side[1]]) };
        survey.attempt(Route::Around { axis, corner });
    }
}

/// In three legs: halfway along `axis`, where the body still hangs on to its own cell, then across, and then the rest
/// of the way.
pub(super) fn travel(trip: &mut Trip, axis: usize, [x, z]: [i32; 2]) -> Option<()> {
    let Terrain { view, walker, .. } = trip.terrain;
    let from = trip.start;
    let to = [from[0] + fixed::from_cell(x), from[1], from[2] + fixed::from_cell(z)];
    // From a liquid or a ladder, it is only a way onto land.
    let there = walker.box_at(to);
    if !trip.surroundings.supported() && view.is_free(&there.union(&there.moved(1, -1))) {
        return None;
    }
    trip.uses |= Moves::GAP;
    trip.go_to(axis, from[axis].midpoint(to[axis]))?;
    trip.go_to(2 - axis, to[2 - axis])?;
    trip.go_to(axis, to[axis])
}
