//! The ways that a move can go, and trying each from a spot.
//!
//! A [`Route`] says only where the body steers. A [`Trip`] along it finds out what happens on the way and where it
//! ends. The graph asks for all moves from a spot, and a follower asks again for the one between two spots.

use super::trip::{Leg, LegKind, Trip};
use super::{Move, Spot, Terrain};
use crate::nav::Moves;
use crate::voxel::Walker;
use crate::voxel::fixed::{self, Aabb, Fixed, ONE};
use crate::voxel::surroundings::Surroundings;

const SIDES: [[i32; 2]; 4] = [[1, 0], [0, 1], [-1, 0], [0, -1]];
const CORNERS: [[i32; 2]; 4] = [[1, 1], [-1, 1], [-1, -1], [1, -1]];

/// Where a move steers.
#[derive(Clone, Copy, Debug)]
pub(super) enum Route {
    /// To this X and Z, one axis at a time, at whatever height the blocks lead to.
    Along { to: [Fixed; 2], x_first: bool },
    /// Straight to the corner neighbour at this offset in X and Z.
    Diagonal([i32; 2]),
    /// To a corner neighbour, hanging over the side neighbour along `axis` on the way.
    Around { axis: usize, corner: [i32; 2] },
    /// Up to the next whole level, in a liquid or on a ladder.
    Up,
    /// Down a level, in a liquid or on a ladder.
    Down,
    /// To `to` along an axis, by a jump onto a ledge at `level` that `Along` may pass beneath.
    Vault { axis: usize, to: Fixed, level: Fixed },
    /// A jump over a gap, this far along an axis.
    Gap { axis: usize, by: Fixed },
}

impl Route {
    /// A leap from dry ground to a place straight ahead.
    fn gap(from: [Fixed; 3], to: [Fixed; 3], here: &Surroundings) -> Option<Route> {
        Route::take_off(from, to, here).map(|axis| Route::Gap { axis, by: to[axis] - from[axis] })
    }

    /// A jump from dry ground to a spot straight ahead that is above the walker's head.
    fn vault(from: [Fixed; 3], to: &Spot, here: &Surroundings, walker: &Walker) -> Option<Route> {
        let overhead = (walker.height + 1..=walker.jump_reach()).contains(&(to.feet[1] - from[1]));
        let axis = Route::take_off(from, to.feet, here).filter(|_| overhead && to.standing)?;
        Some(Route::Vault { axis, to: to.feet[axis], level: to.feet[1] })
    }

    /// The axis along which `to` lies straight ahead, for a body on dry ground.
    fn take_off(from: [Fixed; 3], to: [Fixed; 3], here: &Surroundings) -> Option<usize> {
        let axis = if from[0] == to[0] { 2 } else { 0 };
        let straight = from[2 - axis] == to[2 - axis] && from[axis] != to[axis];
        (straight && here.supported() && !here.held()).then_some(axis)
    }

    /// One route to a place straight ahead, and two to any other.
    pub(super) fn along(from: [Fixed; 3], to: [Fixed; 3]) -> impl Iterator<Item = Route> {
        let turns = usize::from(from[0] != to[0]) + usize::from(from[2] != to[2]);
        [true, false].into_iter().take(turns).map(move |x_first| Route::Along { to: [to[0], to[2]], x_first })
    }
}

impl Terrain<'_> {
    /// Visits the moves from a spot, always in the same order. Several may lead to one spot.
    pub(in crate::nav) fn moves_from(&self, from: &Spot, mut visit: impl FnMut(Move)) {
        let cell = self.cell_of(from);
        let here = self.view.surroundings(&self.walker.box_at(from.feet));
        let mut attempt = |route| {
            let found =
                self.travel(Trip::new(self, from.feet, here, None), route).filter(|found| found.to != *from);
            found.into_iter().for_each(&mut visit);
            found
        };
        // The lowest and the highest cell that a move may end in, at an offset in X and Z.
        let column = |[x, z]: [i32; 2]| {
            [self.targets.min[1], self.targets.max[1]].map(|y| [cell[0] + x, cell[1] + y, cell[2] + z])
        };
        let near_shapes = self.has_shapes(&self.space_around([column([-1; 2])[0], column([1; 2])[1]]));
        let in_middle = self.is_in_middle(from.feet);
        for side in SIDES.into_iter().chain([[0; 2]]) {
            let [low, high] = column(side);
            // First to the middle of the column. `ground` is the height at which that leaves the body standing.
            let mut ground = None;
            for route in Route::along(from.feet, self.walker.feet_in(low)) {
                ground = attempt(route).filter(|found| found.to.standing).map(|found| found.to.feet[1]);
            }
            // Then to the spots that shaped blocks make off the middle, once for each X and Z.
            if near_shapes && self.has_shapes(&self.space_around([low, high])) {
                let mut last = None;
                self.spots_between(low, high, |spot| {
                    let place = Some([spot.feet[0], spot.feet[2]]);
                    if !self.is_in_middle(spot.feet) && last != place {
                        last = place;
                        Route::along(from.feet, spot.feet).for_each(|route| _ = attempt(route));
                    }
                });
            }
            // A body that jumps higher than it is tall may reach a ledge that it would walk under.
            if self.walker.height < self.walker.jump_reach() && self.allowed.contains(Moves::JUMP) {
                let overhead = [low[0], fixed::to_cell(from.feet[1] + self.walker.height), low[2]];
                self.spots_between(overhead, high, |spot| {
                    Route::vault(from.feet, &spot, &here, self.walker).and_then(&mut attempt);
                });
            }
            // There can be a gap only where the ground falls away.
            let ground_goes_on = ground.is_some_and(|y| y >= from.feet[1]);
            if side == [0; 2] || !self.allowed.contains(Moves::GAP) || ground_goes_on {
                continue;
            }
            let axis = 2 * side[1].unsigned_abs() as usize;
            let sign = side[0] + side[1];
            for cells in 1..=self.targets.max[0] {
                let to = self.walker.feet_in(column(side.map(|c| c * cells))[0]);
                Route::gap(from.feet, to, &here).into_iter().for_each(|route| _ = attempt(route));
            }
            // Past a side neighbour that is only a step down, the way through it is as good.
            if in_middle && ground.is_none_or(|y| y < from.feet[1] - self.walker.jump_reach() / 2) {
                for corner in [1, -1].map(|turn| if axis == 0 { [sign, turn] } else { [turn, sign] }) {
                    attempt(Route::Around { axis, corner });
                }
            }
        }
        if in_middle && self.allowed.contains(Moves::DIAGONAL) {
            CORNERS.into_iter().for_each(|corner| _ = attempt(Route::Diagonal(corner)));
        }
        if self.allowed.intersects(Moves::CLIMB | Moves::SWIM) {
            attempt(Route::Up);
            attempt(Route::Down);
        }
    }

    /// The cheapest move between two spots, if there still is one. Its legs are added to `legs`.
    pub(in crate::nav) fn move_between(
        &self,
        from: &Spot,
        to: &Spot,
        legs: Option<&mut Vec<Leg>>,
    ) -> Option<Move> {
        let here = self.view.surroundings(&self.walker.box_at(from.feet));
        if here.buried || !(here.supported() || here.held()) {
            return None;
        }
        let [x, _, z] = [0, 1, 2].map(|i| self.cell_of(to)[i] - self.cell_of(from)[i]);
        let middles = self.is_in_middle(from.feet) && self.is_in_middle(to.feet);
        let above = [from.feet[0], from.feet[2]] == [to.feet[0], to.feet[2]];
        let corner = (middles && x.abs() == 1 && z.abs() == 1).then_some([x, z]);
        let others = [
            corner.map(Route::Diagonal),
            corner.map(|corner| Route::Around { axis: 0, corner }),
            corner.map(|corner| Route::Around { axis: 2, corner }),
            above.then_some(if to.feet[1] > from.feet[1] { Route::Up } else { Route::Down }),
            Route::gap(from.feet, to.feet, &here).filter(|_| [x, z] != [0; 2] && self.is_in_middle(to.feet)),
        ];
        let routes = Route::along(from.feet, to.feet)
            .chain(Route::vault(from.feet, to, &here, self.walker))
            .filter(|_| x.abs() + z.abs() <= 1)
            .chain(others.into_iter().flatten());
        let found = routes
            .filter_map(|route| Some((route, self.travel(Trip::new(self, from.feet, here, None), route)?)));
        let (route, found) =
            found.filter(|(_, found)| found.to == *to).min_by_key(|(_, found)| found.cost)?;
        if legs.is_some() { self.travel(Trip::new(self, from.feet, here, legs), route) } else { Some(found) }
    }

    /// Takes a trip along a route, and gives the move that it makes.
    pub(super) fn travel(&self, mut trip: Trip, route: Route) -> Option<Move> {
        match route {
            Route::Along { to, x_first } => {
                for i in if x_first { [0, 1] } else { [1, 0] } {
                    trip.go_to(2 * i, to[i])?;
                }
            }
            Route::Diagonal(corner) => self.cut_corner(&mut trip, corner)?,
            Route::Around { axis, corner } => self.round_corner(&mut trip, axis, corner)?,
            Route::Up => self.rise(&mut trip)?,
            Route::Down => self.sink(&mut trip)?,
            Route::Vault { axis, to, level } => trip.vault(axis, to, level)?,
            Route::Gap { axis, by } => self.leap(&mut trip, axis, by)?,
        }
        trip.finish()
    }

    /// Straight to a corner neighbour. All four cells around the corner must be free, and the body must stay on the
    /// floor or afloat all the way.
    fn cut_corner(&self, trip: &mut Trip, [x, z]: [i32; 2]) -> Option<()> {
        let from = trip.aabb;
        let before = trip.surroundings;
        let to = from.moved(0, fixed::from_cell(x)).moved(2, fixed::from_cell(z));
        let around = trip.pass_through(&from.union(&to)).filter(|around| !around.buried)?;
        trip.move_to(to)?;
        let on_floors = before.supported()
            && trip.surroundings.supported()
            && (!around.shaped || (self.on_whole_floor(&from) && self.on_whole_floor(&to)));
        let afloat = before.held()
            && trip.surroundings.held()
            && !before.supported()
            && !trip.surroundings.supported();
        trip.uses |= Moves::DIAGONAL;
        trip.end_leg(LegKind::Walk);
        (on_floors || (afloat && !around.shaped)).then_some(())
    }

    /// To a corner neighbour in three legs: halfway along `axis`, where the body still hangs on to its own cell,
    /// then across, and then the rest of the way.
    fn round_corner(&self, trip: &mut Trip, axis: usize, [x, z]: [i32; 2]) -> Option<()> {
        let from = self.walker.feet_of(&trip.aabb);
        let to = [from[0] + fixed::from_cell(x), from[1], from[2] + fixed::from_cell(z)];
        // From a liquid or a ladder, it is only a way onto land.
        let there = self.walker.box_at(to);
        if !trip.surroundings.supported() && self.view.is_free(&there.union(&there.moved(1, -1))) {
            return None;
        }
        trip.uses |= Moves::GAP;
        trip.go_to(axis, from[axis].midpoint(to[axis]))?;
        trip.go_to(2 - axis, to[2 - axis])?;
        trip.go_to(axis, to[axis])
    }

    /// Whether one solid spans all that is under the cells of the body, so that it reaches their corners.
    fn on_whole_floor(&self, place: &Aabb) -> bool {
        let cells = self.footprint(self.walker.cell_at(self.walker.feet_of(place)));
        let mut spans = false;
        self.view.solids(&place.ahead(1, -1), |solid| {
            spans |= [0, 2].into_iter().all(|i| solid.min[i] <= cells.min[i] && cells.max[i] <= solid.max[i]);
        });
        spans
    }

    /// Up to the next whole level: by climbing or swimming, or by a jump to something that hangs above.
    fn rise(&self, trip: &mut Trip) -> Option<()> {
        let lift = ONE - trip.aabb.min[1].rem_euclid(ONE);
        let mut holds = false;
        self.view.holds(&trip.aabb.moved(1, lift), |_| holds = true);
        if !holds || self.view.slide(&trip.aabb, 1, lift) != lift {
            return None;
        }
        trip.note_hold();
        if !trip.surroundings.held() {
            trip.uses |= Moves::JUMP;
        }
        trip.move_to(trip.aabb.moved(1, lift))?;
        trip.end_leg(LegKind::Vertical);
        Some(())
    }

    /// Down a level, and on down if it has let go by then.
    fn sink(&self, trip: &mut Trip) -> Option<()> {
        if trip.surroundings.supported() {
            return None;
        }
        trip.move_to(trip.aabb.moved(1, self.view.slide(&trip.aabb, 1, -ONE)))?;
        if trip.surroundings.supported() || trip.surroundings.held() {
            trip.end_leg(LegKind::Vertical);
            Some(())
        } else {
            trip.fall()
        }
    }

    fn is_in_middle(&self, feet: [Fixed; 3]) -> bool {
        let middle = self.walker.feet_in(self.walker.cell_at(feet));
        [middle[0], middle[2]] == [feet[0], feet[2]]
    }

    /// The space whose blocks decide the spots of the cells from one corner to another.
    fn space_around(&self, [low, high]: [[i32; 3]; 2]) -> Aabb {
        let mut space = self.footprint(low).union(&self.footprint(high));
        space.min[1] -= 1;
        space.max[1] += self.walker.height;
        space
    }
}
