//! What a follower asks on the way.

use super::kinds::gap;
use super::trip::Trip;
use super::{AgentType, Spot, Terrain};
use crate::body::Movement;
use crate::nav::Moves;
use crate::voxel::fixed::{self, Aabb, Fixed, ONE};
use crate::voxel::view::{Content, Wanted};

impl Terrain<'_> {
    /// A closed door that the body would meet, in either of its shapes, between two places of its feet.
    pub(in crate::nav) fn closed_door(&self, from: [Fixed; 3], to: [Fixed; 3]) -> Option<[i32; 3]> {
        let mut region = self.walker.box_at(from).union(&self.walker.box_at(to));
        region.min[1] -= self.walker.step_down() + 1;
        region.max[1] += self.walker.jump_apex().max(2 * self.walker.step_height);
        let mut first: Option<[i32; 3]> = None;
        self.view.scan(&region, Wanted::Special, |cell, content| {
            let Content::Other(open, Some(closed)) = content else { return };
            for door in [open, closed] {
                door.shape
                    .ground(cell, &region, |_| first = Some(first.map_or(cell, |first| first.min(cell))));
            }
        });
        first
    }

    /// Whether a body that moves otherwise than its profile clears the gap between two places of its feet.
    #[cold]
    pub(in crate::nav) fn clears_gap(&self, movement: &Movement, from: [Fixed; 3], to: [Fixed; 3]) -> bool {
        let agent = AgentType {
            braves_harm: self.braves_harm,
            ..AgentType::new(self.profile.with_movement(*movement))
        };
        let terrain = Terrain::of_view(self.view, &agent);
        let trip = Trip::new(&terrain, from, self.view.surroundings(&self.walker.box_at(from)), None);
        agent.allowed.contains(Moves::GAP)
            && gap::route(from, to).and_then(|route| route.travel(trip)).is_some()
    }

    /// The level at which a body that goes straight up leaves the ladders and liquids that it is in now.
    pub(in crate::nav) fn top_of_hold(&self, place: &Aabb) -> Fixed {
        let mut top = place.min[1];
        self.view.holds(place, |cell| top = top.max(cell.max[1]));
        top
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
            // The ceiling that it brushes counts too, since that may be harmful.
            let region =
                Aabb { min: [min[0], way.min[1] - 1, min[2]], max: [max[0], way.max[1] + 1, max[2]] };
            let [low, high] = region.cells();
            let mut floor = 0;
            let mut bare = true;
            self.view.scan(&region, Wanted::Both, |cell, content| match content {
                Content::Cube if cell[1] == low[1] => floor += 1,
                Content::Cube if fixed::from_cell(cell[1]) == way.max[1] => {}
                _ => bare = false,
            });
            bare &= !self
                .has_solid_in(&Aabb { min: [min[0], way.min[1], min[2]], max: [max[0], way.max[1], max[2]] });
            // Every cell of the bottom layer is a cube, and there is nothing else.
            bare && floor == (high[0] - low[0] + 1) * (high[2] - low[2] + 1)
        })
    }
}
