//! Getting a body that is seen from above out of a wall.
//!
//! In a thick wall, the shortest way out for a body among blocks is up onto it, or out through the rim of the map. Neither
//! exists for a game that is seen from above. So such a push is undone, and the body goes to the nearest free floor.

use super::{Body2, Report2, TileMap};
use crate::voxel::fixed::{self, Fixed, ONE};
use crate::voxel::view::View;

/// A body with no free floor within this many tiles stays where it is.
const FARTHEST: Fixed = 16;

impl Body2 {
    pub(super) fn is_on_floor_of(&self, map: &TileMap) -> bool {
        self.body.feet[1] == 0 && map.holds(self.grid.tile_of(self.body.feet.map(fixed::to_cell)))
    }

    /// Puts it at rest as near to `feet` as it fits, on a lattice of half tiles, and slides it back from there.
    #[cold]
    pub(super) fn push_out_along_floor(&mut self, map: &TileMap, feet: [Fixed; 3]) -> Report2 {
        let blocks = map.storage();
        let (view, walker) = (View::new(&blocks), self.body.walker);
        let steps = || (-2 * FARTHEST..=2 * FARTHEST).map(|step| step * ONE / 2);
        let [x, _, z] = feet.map(|at| at - at.rem_euclid(ONE / 2));
        let distance = |place: [Fixed; 3]| (place[0] - feet[0]).pow(2) + (place[2] - feet[2]).pow(2);
        let mut nearest = None;
        for place in steps().flat_map(|right| steps().map(move |down| [x + right, 0, z + down])) {
            let is_nearer = nearest.is_none_or(|nearest| distance(place) < distance(nearest));
            let is_in_map = map.holds(self.grid.tile_of(place.map(fixed::to_cell)));
            if is_nearer && is_in_map && view.is_free(&walker.box_at(place)) {
                nearest = Some(place);
            }
        }
        self.body.feet = feet;
        if let Some(mut place) = nearest {
            for axis in [0, 2] {
                place[axis] += view.slide(&walker.box_at(place), axis, feet[axis] - place[axis]);
            }
            self.body.feet = place;
        }
        let outcome = self.body.teleport(self.body.feet());
        debug_assert_eq!(outcome, Ok(()), "a map lies well within the world");
        Report2 { pushed_out: nearest.is_some(), ..Report2::default() }
    }
}
