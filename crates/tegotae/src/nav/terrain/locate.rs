//! From where a body really is to the spot that its path starts on.

use super::kinds::{Route, along};
use super::trip::{Leg, Trip};
use super::{Spot, Terrain};
use crate::nav::Moves;
use crate::voxel::fixed::{self, Fixed, ONE};

/// The search for a spot widens ring by ring, up to this many cells from the body's own.
const FARTHEST_RING: i32 = 2;

impl Terrain<'_> {
    /// The nearest spot that a body with its feet at `feet` gets to, after its fall if it is in the air. The legs
    /// from where it has come down are added to `legs`.
    pub(in crate::nav) fn locate(&self, feet: [Fixed; 3], mut legs: Option<&mut Vec<Leg>>) -> Option<Spot> {
        if self.is_aloft() {
            return self.locate_aloft(self.walker.on_plane(feet), legs);
        }
        let feet = self.come_down(self.walker.on_plane(feet))?;
        let cell = self.walker.cell_at(feet);
        let here = self.view.surroundings(&self.walker.box_at(feet));
        let attempt = |route: Route, legs: Option<&mut Vec<Leg>>| {
            let mut trip = Trip::new(self, feet, here, legs);
            trip.escaping = !self.admits(&here);
            route.travel(trip)
        };
        // Best of all is a spot that takes no jump or drop, and of those the nearest.
        let mut best: Option<((bool, bool, Fixed), Route, Spot)> = None;
        for ring in 0..=FARTHEST_RING {
            let low = [cell[0] - ring, cell[1] + self.targets.min[1] * ring.min(1), cell[2] - ring];
            let high = [cell[0] + ring, cell[1] + ring, cell[2] + ring];
            let mut consider = |spot: Spot| {
                let stay = Route::Along { by: [0; 2], x_first: true };
                let is_here = [spot.feet[0], spot.feet[2]] == [feet[0], feet[2]];
                for route in along::routes(feet, spot.feet).chain(is_here.then_some(stay)) {
                    let Some(found) = attempt(route, None) else { continue };
                    let distance: Fixed = (0..3).map(|i| (found.to.feet[i] - feet[i]).pow(2)).sum();
                    let rank = (found.uses.contains(Moves::DROP), found.uses.contains(Moves::JUMP), distance);
                    if best.is_none_or(|(best, ..)| rank < best) {
                        best = Some((rank, route, found.to));
                    }
                }
            };
            if ring == 0 {
                self.spots_in(cell, &mut consider)
            } else {
                self.spots_between(low, high, &mut consider)
            }
            // A spot in its own cell that takes a drop or a jump waits to be compared with those of the next ring.
            if let Some(((drops, jumps, _), route, spot)) = best
                && (ring > 0 || !(drops || jumps))
            {
                if legs.is_some() {
                    attempt(route, legs.take());
                }
                return Some(spot);
            }
        }
        None
    }

    /// The spot to head for, to get at another body whose feet are at `feet`. That one may be smaller than this walker,
    /// and stand by a wall or under a roof where this one can't. Then it is the nearest spot, of those from which the
    /// place is in sight if there are any.
    pub(in crate::nav) fn locate_target(&self, feet: [Fixed; 3]) -> Option<Spot> {
        let feet = self.walker.on_plane(feet);
        let place = self.walker.box_at(feet);
        if !self.view.is_free(&place) {
            return self.nearest_in_sight(feet);
        }
        let spot = self.locate(feet, None);
        // One that is taller may hang by its head from a vine, where this one would fall.
        let may_hang = || self.view.surroundings(&place.union(&place.moved(1, 2 * ONE))).climbable;
        if spot.is_some_and(|spot| spot.feet[1] < feet[1] - ONE) && may_hang() {
            return self.nearest_in_sight(feet).or(spot);
        }
        spot
    }

    fn nearest_in_sight(&self, feet: [Fixed; 3]) -> Option<Spot> {
        let raised = |[x, y, z]: [Fixed; 3]| [x, y + ONE / 4, z];
        let reach = self.walker.footprint() / 2 + FARTHEST_RING;
        let cell = self.walker.cell_at(feet);
        let mut best = None;
        let [low, high] =
            [-1, 1].map(|side| [cell[0] + side * reach, cell[1] + side * 3, cell[2] + side * reach]);
        self.spots_between(low, high, |spot| {
            let distance: Fixed = (0..3).map(|i| (spot.feet[i] - feet[i]).pow(2)).sum();
            let is_in_plane = self.walker.may_shift_in_z(spot.feet[2] - feet[2]);
            if is_in_plane && best.is_none_or(|best| (false, distance, spot) < best) {
                let rank = (!self.view.sees(raised(spot.feet), raised(feet)), distance, spot);
                best = best.into_iter().chain([rank]).min();
            }
        });
        best.map(|(.., spot)| spot)
    }

    /// Where a body ends up with hands off: out of any block, and on the ground or held.
    pub(super) fn come_down(&self, feet: [Fixed; 3]) -> Option<[Fixed; 3]> {
        let mut place = self.walker.box_at(feet);
        let around = self.view.surroundings(&place);
        if around.buried {
            place = place.moved(1, self.view.escape(&place, 1, 2 * ONE)?);
        } else if !around.supported() && !around.held() {
            // It comes to rest on the ground, or in the highest liquid or ladder on the way down.
            let ground = self.view.fall(&place).map(|landed| landed.min[1]);
            let top = place.min[1].min(fixed::from_cell(self.view.levels[1] + 1));
            let mut rest = ground;
            let floor = ground.unwrap_or(fixed::from_cell(self.view.levels[0]));
            let way_down = place.moved(1, top - place.min[1]).ahead(1, (floor - top).min(-1));
            self.view.holds(&way_down, |cell| rest = rest.max(Some(cell.min[1])));
            place = place.moved(1, rest? - place.min[1]);
        }
        Some(self.walker.feet_of(&place))
    }
}
