//! Jumps onto a ledge overhead. A body that jumps higher than it is tall may reach one that it would walk under.

use super::{Route, Span, cells, straight_ahead};
use crate::nav::terrain::survey::Survey;
use crate::nav::terrain::trip::{LegKind, Trip};
use crate::nav::terrain::{Spot, Terrain};
use crate::nav::{Moves, Profile};
use crate::voxel::fixed::{self, Fixed};

pub(super) fn span(profile: &Profile) -> Span {
    Span { along: 1, up: cells(profile.walker.jump_reach()), down: 0 }
}

pub(super) fn least_cost(terrain: &Terrain) -> u32 {
    terrain.floor.straight
}

/// Whether the body can make such moves at all.
#[inline]
pub(in crate::nav::terrain) fn is_able(terrain: &Terrain) -> bool {
    terrain.walker.height < terrain.walker.jump_reach() && terrain.allowed.contains(Moves::JUMP)
}

/// Tries a jump to each spot above the body's head in the column at an offset in X and Z.
#[inline(never)]
pub(in crate::nav::terrain) fn survey(survey: &mut Survey, side: [i32; 2]) {
    if !survey.from.standing {
        return;
    }
    let [mut low, high] = survey.column(side);
    low[1] = fixed::to_cell(survey.from.feet[1] + survey.terrain.walker.height);
    survey.spots_between(low, high, |survey, spot| {
        if let Some(route) = route(survey.terrain, survey.from.feet, &spot) {
            survey.attempt(route);
        }
    });
}

/// The jump to a spot, if that is on the ground, straight ahead and above the body's head.
pub(super) fn route(terrain: &Terrain, from: [Fixed; 3], to: &Spot) -> Option<Route> {
    let rise = to.feet[1] - from[1];
    let overhead = (terrain.walker.height + 1..=terrain.walker.jump_reach()).contains(&rise);
    let axis = straight_ahead(from, to.feet).filter(|_| overhead && to.standing)?;
    Some(Route::Vault { axis, by: to.feet[axis] - from[axis], rise })
}

/// Goes from dry ground up to the face of a ledge that is `rise` higher, jumps onto it, and goes on to the end.
pub(super) fn travel(trip: &mut Trip, axis: usize, by: Fixed, rise: Fixed) -> Option<()> {
    if !trip.is_on_foot() {
        return None;
    }
    let Terrain { view, walker, .. } = trip.terrain;
    let level = trip.start[1] + rise;
    let to_face = view.slide(&trip.aabb.moved(1, rise).ahead(1, -1), axis, by);
    if to_face == by {
        return None;
    }
    trip.go_to(axis, trip.start[axis] + to_face)?;
    let lift = level - trip.aabb.min[1];
    if !trip.is_on_foot() || trip.uses.contains(Moves::JUMP) || !(1..=walker.jump_reach()).contains(&lift) {
        return None;
    }
    trip.mount(axis, by - to_face, lift, 0, LegKind::Vault)?;
    trip.go_to(axis, trip.start[axis] + by)?;
    (trip.aabb.min[1] == level).then_some(())
}
