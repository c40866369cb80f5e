//! Moves around the edge of a gap to a corner neighbour.

use super::{Route, Span, along};
use crate::nav::terrain::Terrain;
use crate::nav::terrain::survey::Survey;
use crate::nav::terrain::trip::Trip;
use crate::nav::{Moves, Profile};
use crate::voxel::fixed::{self, Fixed, ONE};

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
        // A swimmer takes it only onto land.
        if !survey.from.standing && survey.may_glance() && survey.glance(corner, -2)[0] == 0 {
            survey.rule_out(1);
        } else if !ground.is_some_and(|y| is_needless(survey, y, corner)) {
            survey.attempt(Route::Around { axis, corner });
        }
    }
}

/// Whether it is cheaper to drop to a side neighbour whose ground is at `ground`, and to go on from there to a corner
/// that is no higher. Then no cheapest path has the move around, and on a hillside that is half of them.
#[inline]
fn is_needless(survey: &Survey, ground: Fixed, corner: [i32; 2]) -> bool {
    let Terrain { view, walker, profile, allowed, .. } = survey.terrain;
    // The cells that this looks at must be within the reach of the body's moves, or an edit there would go unnoticed.
    let is_usual = walker.footprint() == 1 && walker.height <= 2 * ONE && walker.drop() >= 3;
    let drop = survey.from.feet[1] - ground;
    let is_cheaper = allowed.contains(Moves::WALK) && 2 * profile.costs.walk() < least_cost(survey.terrain);
    if !(is_usual
        && is_cheaper
        && survey.from.standing
        && !survey.near_shapes
        && drop % ONE == 0
        && drop <= 3 * ONE)
    {
        return false;
    }
    let [x, y, z] = survey.terrain.cell_of(&survey.from);
    let column = |[dx, dz]: [i32; 2]| view.cubes_and_specials([x + dx, y - 4, z + dz], y + 1);
    let [cubes, specials] = column(corner);
    let below_side = (1 << (4 - fixed::to_cell(drop))) - 1;
    // Nothing on the way leads it up to other ground in the same column.
    let is_plain = |[cubes, specials]: [u128; 2]| specials == 0 && cubes >> 4 == 0;
    let falls_there = specials == 0 && cubes & below_side != 0 && cubes & !below_side == 0;
    falls_there && is_plain(column([corner[0], 0])) && is_plain(column([0, corner[1]]))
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
