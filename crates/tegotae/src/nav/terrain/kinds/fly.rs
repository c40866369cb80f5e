//! The moves of a body that flies, or of a fish: straight to any of the 26 cells around its own.
//!
//! Such a body makes no other move, so these take the place of the routes and trips of a walker. A cell has at most one
//! spot, which counts as standing, since the body can stay there. A move is possible if the box around the body at both
//! of its ends is open. So it cuts no corner, and the way back is possible too.
//!
//! This module states the rules on true shapes. [`Airspace`](crate::nav::terrain::airspace::Airspace) gives the same
//! answers from bits, where there are only cubes, air and liquids.

use super::Span;
use crate::nav::Moves;
use crate::nav::terrain::trip::{Leg, LegKind};
use crate::nav::terrain::{Move, MoveKind, Spot, Terrain};
use crate::voxel::cells_between;
use crate::voxel::fixed::{self, Aabb, Fixed, ONE, each};
use crate::voxel::surroundings::Surroundings;

pub(super) const SPAN: Span = Span { along: 1, up: 1, down: 1 };

/// The orders in which a body may take the three axes, where it can't go straight.
const ORDERS: [[usize; 3]; 6] = [[1, 0, 2], [1, 2, 0], [0, 2, 1], [2, 0, 1], [0, 1, 2], [2, 1, 0]];
/// The search for a body's spot widens ring by ring, up to this many cells from its own.
const FARTHEST_RING: i32 = 2;
/// A line is judged in pieces of at most this length along any axis.
const LONGEST_PIECE: Fixed = 4 * ONE;
/// A piece that is not open is halved until the box around it reaches at most this far from the line.
pub(in crate::nav) const FINEST_PIECE: Fixed = ONE / 8;

/// The places that the feet pass on a way between two others, which are the first and the last.
type Corners = [[Fixed; 3]; 4];

impl Terrain<'_> {
    /// Whether the body moves along all three axes: it flies, or is a fish.
    #[inline(always)]
    pub(in crate::nav) fn is_aloft(&self) -> bool {
        self.profile.is_aloft()
    }

    /// What is in a space, if the body may be anywhere in it.
    pub(in crate::nav) fn airway(&self, space: &Aabb) -> Option<Surroundings> {
        let around = self.view.surroundings(space);
        let is_open = !around.buried && self.admits(&around);
        (is_open && (!self.profile.is_fish() || self.view.is_all_liquid(space))).then_some(around)
    }

    /// The spot of a cell: in its middle and as low as the body fits, or failing that beside a shaped block.
    pub(in crate::nav) fn spot_aloft(&self, cell: [i32; 3]) -> Option<Spot> {
        if !Terrain::in_range(cell) {
            return None;
        }
        let spot_at = |[x, z]: [Fixed; 2]| {
            let lowest = self.walker.box_in(cell).moved(0, x).moved(2, z);
            let place = lowest.moved(1, self.view.escape(&lowest, 1, ONE - 1)?);
            self.airway(&place).map(|_| Spot { feet: self.walker.feet_of(&place), standing: true })
        };
        spot_at([0; 2]).or_else(|| {
            let [x_sides, z_sides] = (self.walker.footprint() == 1).then(|| self.offsets(cell))??;
            let along_x = x_sides.iter().flat_map(|side| side.iter()).map(|x| [x, 0]);
            let along_z = z_sides.iter().flat_map(|side| side.iter()).map(|z| [0, z]);
            along_x.chain(along_z).filter(|&[_, z]| self.walker.may_shift_in_z(z)).find_map(spot_at)
        })
    }

    /// Whether a spot is on the ground. Any will do for a fish.
    pub(in crate::nav) fn is_resting_place(&self, spot: &Spot) -> bool {
        let is_in_the_air = || self.view.is_free(&self.walker.box_at(spot.feet).ahead(1, -1));
        spot.standing && !(self.profile.movement.flying() && is_in_the_air())
    }

    /// The move between two spots, if there is one. Its legs are added to `legs`.
    pub(in crate::nav) fn move_aloft(
        &self,
        from: &Spot,
        to: &Spot,
        legs: Option<&mut Vec<Leg>>,
    ) -> Option<Move> {
        let by = self.cells_apart(from, to);
        if by == [0; 3] || by.iter().any(|cells| cells.abs() > 1) || !self.has_moves_aloft() {
            return None;
        }
        // A spot on a slab or beside a door is out of line with its neighbours, and the way there may need a bend.
        let is_out_of_line = |spot: &Spot| spot.feet != self.walker.feet_in(self.cell_of(spot));
        let may_bend = (by[0] == 0 || by[2] == 0) && (is_out_of_line(from) || is_out_of_line(to));
        let (corners, met) = self.way_aloft(from.feet, to.feet, may_bend, |space| self.airway(space))?;
        let mut uses = if met.liquid { Moves::SWIM } else { Moves::FLY };
        if met.door {
            uses |= Moves::DOOR;
        }
        if let Some(legs) = legs {
            self.add_legs_aloft(&corners, met.door, legs);
        }
        let toll = self.view.surroundings(&self.walker.box_at(to.feet)).path_cost;
        let cost = self.profile.costs.aloft(uses, by) + u32::from(toll);
        Some(Move { to: *to, uses, cost: cost as u16, kind: MoveKind::UNKNOWN })
    }

    /// Visits the far end and the cost of each link from a spot, or if `inward` into it, that is the cheapest move there.
    pub(in crate::nav) fn links_aloft(&self, spot: &Spot, inward: bool, mut visit: impl FnMut(Spot, u16)) {
        for other in self.links.far_ends([self.cell_of(spot); 2]).filter_map(|cell| self.spot_aloft(cell)) {
            let link = if inward { self.link_between(&other, spot) } else { self.link_between(spot, &other) };
            link.into_iter().for_each(|link| visit(other, link.cost));
        }
    }

    /// Whether the body is able to move at all.
    pub(in crate::nav::terrain) fn has_moves_aloft(&self) -> bool {
        self.allowed.contains(if self.profile.is_fish() { Moves::SWIM } else { Moves::FLY })
    }

    /// The first way between two places whose spaces `judge` accepts: the straight one, and then those that take one
    /// axis at a time. It also says whether that way meets a liquid or a door.
    fn way_aloft(
        &self,
        from: [Fixed; 3],
        to: [Fixed; 3],
        may_bend: bool,
        judge: impl Fn(&Aabb) -> Option<Surroundings>,
    ) -> Option<(Corners, Surroundings)> {
        if !self.walker.may_shift_in_z(to[2] - from[2]) {
            return None;
        }
        let bent = |order: [usize; 3]| {
            let after = |axes: usize| each(|i| if order[..axes].contains(&i) { to[i] } else { from[i] });
            [from, after(1), after(2), to]
        };
        let bent_ways = ORDERS.into_iter().filter(|_| may_bend).map(bent);
        std::iter::once([from, to, to, to]).chain(bent_ways).find_map(|corners| {
            let mut met = Surroundings::default();
            for ends in corners.windows(2).filter(|ends| ends[0] != ends[1]) {
                let around = judge(&self.walker.box_at(ends[0]).union(&self.walker.box_at(ends[1])))?;
                met.liquid |= around.liquid;
                met.door |= around.door;
            }
            Some((corners, met))
        })
    }

    fn add_legs_aloft(&self, corners: &Corners, door: bool, legs: &mut Vec<Leg>) {
        let ends = corners.windows(2).filter(|ends| ends[0] != ends[1]);
        legs.extend(ends.map(|ends| self.leg_aloft(ends[1], door)));
    }

    pub(in crate::nav) fn leg_aloft(&self, to: [Fixed; 3], door: bool) -> Leg {
        Leg { to, kind: LegKind::Fly, grip: self.grip_aloft(&self.profile.movement), loose: false, door }
    }

    /// The least acceleration that a body has wherever its paths may lead.
    pub(in crate::nav) fn grip_aloft(&self, movement: &crate::body::Movement) -> f64 {
        if self.profile.is_fish() {
            movement.acceleration
        } else if self.allowed.contains(Moves::SWIM) {
            crate::float::min(movement.acceleration, movement.air_acceleration)
        } else {
            movement.air_acceleration
        }
    }

    /// The nearest spot that a body with its feet at `feet` gets to. The legs to there are added to `legs`.
    pub(in crate::nav::terrain) fn locate_aloft(
        &self,
        feet: [Fixed; 3],
        legs: Option<&mut Vec<Leg>>,
    ) -> Option<Spot> {
        let around = self.view.surroundings(&self.walker.box_at(feet));
        let stays_up = self.profile.movement.is_aloft_in(&around) && !around.buried;
        let feet = if stays_up { feet } else { self.come_down(feet)? };
        let here = self.walker.box_at(feet);
        if !self.profile.movement.is_aloft_in(&self.view.surroundings(&here)) {
            return None;
        }
        // One that is where it should not be, such as a fish with its back out of the water, may take any way out.
        let is_escaping = self.airway(&here).is_none();
        let judge = |space: &Aabb| match is_escaping {
            true => Some(self.view.surroundings(space)).filter(|around| !around.buried && !around.not_loaded),
            false => self.airway(space),
        };
        let cell = self.walker.cell_at(feet);
        let (spot, corners, met) = (0..=FARTHEST_RING).find_map(|ring| {
            let mut best: Option<(Fixed, Spot, Corners, Surroundings)> = None;
            let cells = cells_between(cell.map(|c| c - ring), cell.map(|c| c + ring));
            for spot in cells.filter_map(|cell| self.spot_aloft(cell)) {
                let distance: Fixed = (0..3).map(|i| (spot.feet[i] - feet[i]).pow(2)).sum();
                if best.is_none_or(|best| distance < best.0)
                    && let Some((corners, met)) = self.way_aloft(feet, spot.feet, true, judge)
                {
                    best = Some((distance, spot, corners, met));
                }
            }
            best.map(|(_, spot, corners, met)| (spot, corners, met))
        })?;
        if let Some(legs) = legs {
            self.add_legs_aloft(&corners, met.door, legs);
        }
        Some(spot)
    }

    /// Whether `accepts` all the space that the body passes on a straight line at any angle, if it may be off that line
    /// by up to `sway`. A `margin` around that counts too, but not beyond the box around the whole way.
    pub(in crate::nav) fn is_line_open(
        &self,
        [from, to]: [[Fixed; 3]; 2],
        sway: [Fixed; 3],
        margin: Fixed,
        accepts: impl Fn(&Aabb) -> bool,
    ) -> bool {
        let swept = |a: [Fixed; 3], b: [Fixed; 3]| {
            let Aabb { min, max } = self.walker.box_at(a).union(&self.walker.box_at(b));
            Aabb { min: each(|i| min[i] + sway[i].min(0)), max: each(|i| max[i] + sway[i].max(0)) }
        };
        let whole = swept(from, to);
        let is_piece_open = |a: [Fixed; 3], b: [Fixed; 3]| {
            let Aabb { min, max } = swept(a, b).grown(margin);
            accepts(&Aabb {
                min: each(|i| min[i].max(whole.min[i])),
                max: each(|i| max[i].min(whole.max[i])),
            })
        };
        fixed::in_range(whole.min) && fixed::in_range(whole.max) && halves_are_open(from, to, &is_piece_open)
    }
}

/// Whether a line is covered by pieces that are open. The box around a slanted piece takes in more than the body
/// passes, so one that is not open gets another chance as two halves.
fn halves_are_open(
    from: [Fixed; 3],
    to: [Fixed; 3],
    is_open: &impl Fn([Fixed; 3], [Fixed; 3]) -> bool,
) -> bool {
    let mut sides = each(|i| (to[i] - from[i]).abs());
    sides.sort_unstable();
    if sides[2] <= LONGEST_PIECE {
        if is_open(from, to) {
            return true;
        } else if sides[1] <= FINEST_PIECE {
            return false;
        }
    }
    let middle = each(|i| from[i] + (to[i] - from[i]) / 2);
    halves_are_open(from, middle, is_open) && halves_are_open(middle, to, is_open)
}
