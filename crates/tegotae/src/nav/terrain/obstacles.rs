//! The moving solids in a follower's way. No path or graph knows them, so they are met as they come.

use super::Terrain;
use crate::body::Body;
use crate::nav::Moves;
use crate::voxel::fixed::{Aabb, Fixed, ONE, each};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;

/// A solid that has stopped a body may have crept off by this much before the follower looks. One that gets farther
/// in a tick is quick enough to walk behind.
const CREEP: Fixed = ONE / 64;
/// A body on a solid looks for its edge at points this far apart, up to a distance.
const EDGE_PROBE: Fixed = ONE / 4;
const MOST_TO_EDGE: Fixed = 16 * ONE;

/// What a body has run into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::nav) enum Obstacle {
    /// It can jump onto it.
    Low,
    High,
}

impl<'a> Terrain<'a> {
    /// The blocks and the solids.
    #[inline]
    pub(in crate::nav) fn view_with_solids(&self) -> View<'a> {
        let mut view = self.view;
        view.moving = self.solids;
        view
    }

    /// What a body is in and on, solids included.
    #[inline]
    pub(in crate::nav) fn around(&self, body: &Body) -> Surroundings {
        self.view_with_solids().surroundings(&body.aabb())
    }

    /// Whether a solid is in `region`.
    #[inline]
    pub(in crate::nav) fn has_solid_in(&self, region: &Aabb) -> bool {
        self.solids.is_some_and(|solids| solids.any_in(region))
    }

    /// Whether a solid is within a block of a body, and may be in its way.
    pub(in crate::nav) fn is_by_an_obstacle(&self, body: &Body) -> bool {
        let reach = [ONE, if self.is_aloft() { ONE } else { 0 }, ONE];
        let [low, high] = [-1, 1].map(|side| each(|i| body.feet[i] + side * reach[i]));
        self.is_obstructed(low, high)
    }

    /// Whether a solid that is too high to step onto lies between two places of the feet.
    #[inline]
    pub(in crate::nav) fn is_obstructed(&self, from: [Fixed; 3], to: [Fixed; 3]) -> bool {
        if self.solids.is_none() {
            return false;
        }
        let mut way = self.walker.box_at(from).union(&self.walker.box_at(to));
        if !self.is_aloft() {
            way.min[1] += self.walker.step_height.min(self.walker.height / 2);
        }
        self.has_solid_in(&way)
    }

    /// Whether a body may drop through the one-way solid that it stands on, and on nothing else, to where its paths lead.
    #[cold]
    pub(in crate::nav) fn may_drop_through_solid(&self, body: &Body) -> bool {
        let here = body.aabb();
        self.allowed.contains(Moves::THROUGH | Moves::DROP)
            && self.view_with_solids().dropped_through(&here).is_some()
            && self.view.is_free(&here.ahead(1, -1))
            && self.is_safe_fall_from(body.feet)
    }

    /// The nearest place along X or Z that is past the edge of the solid that a body stands on, and safe to fall from.
    #[cold]
    pub(in crate::nav) fn way_off_solid(&self, body: &Body) -> Option<[Fixed; 3]> {
        if !self.allowed.contains(Moves::DROP) {
            return None;
        }
        let (view, here) = (self.view_with_solids(), body.aabb());
        let past_edge = |(axis, side): (usize, Fixed)| {
            let mut distances = (1..=MOST_TO_EDGE / EDGE_PROBE).map(|probe| probe * EDGE_PROBE);
            let edge = distances.find(|by| !view.surroundings(&here.moved(axis, side * by)).on_solid)?;
            // The body may drift on while it falls.
            let [beyond, drifted] = [1, 2].map(|more| here.moved(axis, side * (edge + more * EDGE_PROBE)));
            let is_safe = |place: &Aabb| self.is_safe_fall_from(self.walker.feet_of(place));
            (view.is_free(&here.union(&beyond))
                && is_safe(&beyond)
                && (!view.is_free(&drifted) || is_safe(&drifted)))
            .then(|| (edge, self.walker.feet_of(&beyond)))
        };
        let ways = [(0, 1), (0, -1), (2, 1), (2, -1)].into_iter();
        let ways = ways.filter(|&(axis, _)| axis == 0 || !self.walker.keeps_to_plane);
        ways.filter_map(past_edge).min().map(|(_, feet)| feet)
    }

    /// Whether a body that falls from a place comes down within its drop, and through no harm.
    fn is_safe_fall_from(&self, feet: [Fixed; 3]) -> bool {
        self.come_down(feet).is_some_and(|landed| {
            let way_down = self.walker.box_at(feet).union(&self.walker.box_at(landed));
            feet[1] - landed[1] <= Fixed::from(self.walker.drop()) * ONE
                && self.admits(&self.view.surroundings(&way_down))
        })
    }

    /// Whether a flier is up against a solid on its way to a place.
    #[cold]
    pub(in crate::nav) fn is_flying_into_a_solid(&self, body: &Body, to: [Fixed; 3]) -> bool {
        let touches = |axis: usize| {
            let nudged = body.aabb().moved(axis, (to[axis] - body.feet[axis]).signum());
            self.has_solid_in(&nudged)
        };
        (0..3).any(touches)
    }

    /// The solid that a body which goes along `heading` is up against, if there is one.
    #[cold]
    pub(in crate::nav) fn obstacle_ahead(&self, body: &Body, heading: [f64; 2]) -> Option<Obstacle> {
        let solids = self.solids?;
        let place = body.aabb();
        let mut ways = [0, 2].into_iter().zip(heading).filter(|&(_, part)| part != 0.0);
        ways.find_map(|(axis, part)| {
            let face = place.ahead(axis, part.signum() as Fixed * CREEP);
            let mut rise = 0;
            solids.boxes_in(&face, &mut |solid| rise = rise.max(solid.max[1] - place.min[1]));
            let can_jump_up = || {
                let way_up = place.union(&place.moved(1, rise));
                let view = self.view_with_solids();
                self.allowed.contains(Moves::JUMP | Moves::DROP)
                    && rise <= self.walker.jump_reach()
                    && view.is_free(&way_up)
                    && view.is_free(&face.moved(1, rise))
            };
            (rise > 0).then(|| if can_jump_up() { Obstacle::Low } else { Obstacle::High })
        })
    }
}
