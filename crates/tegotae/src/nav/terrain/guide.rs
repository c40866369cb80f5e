//! What a follower asks on the way.

use super::{Spot, Terrain};
use crate::voxel::fixed::{Aabb, Fixed, ONE};
use crate::voxel::view::{Content, Wanted};

impl Terrain<'_> {
    /// A closed door that the body would meet, in either of its shapes, between two places of its feet.
    pub(in crate::nav) fn closed_door(&self, from: [Fixed; 3], to: [Fixed; 3]) -> Option<[i32; 3]> {
        let mut region = self.walker.box_at(from).union(&self.walker.box_at(to));
        region.min[1] -= 1;
        region.max[1] += self.walker.jump_apex();
        let mut first: Option<[i32; 3]> = None;
        self.view.scan(&region, Wanted::Special, |cell, content| {
            let Content::Other(open, Some(closed)) = content else { return };
            for door in [open, closed] {
                door.shape
                    .solids(cell, &region, |_| first = Some(first.map_or(cell, |first| first.min(cell))));
            }
        });
        first
    }

    /// Whether a body can be put on a spot as the doors are now.
    pub(in crate::nav) fn is_clear_of_doors(&self, spot: &Spot) -> bool {
        !(self.view.doors_open && self.view.surroundings(&self.walker.box_at(spot.feet)).door)
    }

    /// Whether the straight line between two places at one level, and `margin` around it, is all bare floor.
    pub(in crate::nav) fn is_open_floor(&self, from: [Fixed; 3], to: [Fixed; 3], margin: Fixed) -> bool {
        // A slanted line is covered by a chain of short boxes, since one box around it all would take in too much.
        let pieces = 1 + (to[0] - from[0]).abs().min((to[2] - from[2]).abs()) / (ONE / 2);
        let place =
            |piece: i64| self.walker.box_at([0, 1, 2].map(|i| from[i] + (to[i] - from[i]) * piece / pieces));
        (0..pieces).all(|piece| {
            let way = place(piece).union(&place(piece + 1));
            let Aabb { min, max } = way.grown(margin);
            let region = Aabb { min: [min[0], way.min[1] - 1, min[2]], max: [max[0], way.max[1], max[2]] };
            let [low, high] = region.cells();
            let mut floor = 0;
            let mut bare = true;
            self.view.scan(&region, Wanted::Both, |cell, content| match content {
                Content::Cube if cell[1] == low[1] => floor += 1,
                _ => bare = false,
            });
            // Every cell of the bottom layer is a cube, and there is nothing else.
            bare && floor == (high[0] - low[0] + 1) * (high[2] - low[2] + 1)
        })
    }
}
