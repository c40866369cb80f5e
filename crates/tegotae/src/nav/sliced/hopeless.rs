//! Telling early that a search can't reach its goal.
//!
//! To prove from the start that a goal is out of reach takes every cell that is within reach.
//! From the goal it takes only the cells that lead there, which for a pillar or a pen are few. So while the search
//! gets no nearer, it gives half its work to a flood backward from the goal. A goal in the air or in a wall is replaced
//! by the nearest ground at once. Once a goal is known to be hopeless, the search only looks for the nearest cell, and
//! stops when that has not changed for a while.

use super::Slice;
use super::search::{SlicedSearch, listed_cells};
use super::tree::Offer;
use crate::nav::Goal;
use crate::nav::metered::Work;
use crate::nav::terrain::{Spot, Terrain};

/// A flood of more nodes than this is given up.
const LARGEST_PEN: u32 = 2048;
/// A goal of more cells or columns than this is taken to be within reach.
const LARGEST_GOAL: usize = 128;
/// A hopeless search stops after this many nodes without getting nearer, plus a number for the square of the cells that
/// are left: the farther off it is held, the larger may be what it has to get round.
const PATIENCE: u32 = 200;
const PATIENCE_BY_AREA: u32 = 12;
/// How far from a goal in the air the nearest ground is looked for: to each side, down and up.
const STAND_IN_REACH: [i32; 3] = [2, 64, 8];
/// The work of looking for spots in a column.
const SCANNING: Work = 10;

/// What is known of whether the goal can be reached.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Prospect {
    #[default]
    Unknown,
    Flooding,
    /// The flood has met the search, or has grown too large to tell.
    Open,
    Sealed,
    /// A flier's search is under way from [both ends](super::both_ends), and the flood is its tree from the goal.
    FromBothEnds,
}

/// The most nodes that a hopeless search takes without getting nearer, for the square of the cells that are left.
pub(super) fn patience(squared: u128) -> u32 {
    u32::try_from(squared).unwrap_or(u32::MAX).saturating_mul(PATIENCE_BY_AREA).saturating_add(PATIENCE)
}

impl SlicedSearch {
    /// Whether the goal lists cells, and the walker can be in none of them.
    pub(super) fn is_goal_bad(&self, slice: &mut Slice) -> bool {
        let cells = listed_cells(&self.goal);
        let is_bad = |&cell: &[i32; 3]| {
            let mut has_spot = false;
            slice.terrain.spots_in(cell, |_| has_spot = true);
            slice.spend(SCANNING);
            !has_spot
        };
        matches!(self.goal, Goal::Cell(_) | Goal::Any(_))
            && cells.len() <= LARGEST_GOAL
            && cells.iter().all(is_bad)
    }

    pub(super) fn ground_near_goal(&self, slice: &mut Slice) -> Option<[i32; 3]> {
        let terrain = slice.terrain;
        let [x, y, z] =
            listed_cells(&self.goal).first()?.map(|c| c.clamp(-crate::voxel::LIMIT, crate::voxel::LIMIT));
        let [aside, down, up] = STAND_IN_REACH;
        let aside = aside + terrain.profile.walker().footprint() / 2;
        let from = terrain.cell_of(&self.start);
        let mut nearest = None;
        terrain.spots_between([x - aside, y - down, z - aside], [x + aside, y + up, z + aside], |spot| {
            let cell = terrain.cell_of(&spot);
            // Of equally near cells, the one on the walker's side is likeliest to be within its reach.
            let from_start: u64 = (0..3).map(|i| u64::from(cell[i].abs_diff(from[i])).pow(2)).sum();
            let rank = (self.prepared.goal.remoteness(cell), from_start, cell);
            let is_in_plane = terrain.profile.walker().may_shift_in_z(spot.feet[2] - self.start.feet[2]);
            let may_end_there = is_in_plane && (spot.standing || self.limits.may_float);
            if may_end_there && nearest.is_none_or(|nearest| rank < nearest) {
                nearest = Some(rank);
            }
            slice.spend(2);
        });
        slice.spend(SCANNING * (2 * aside as u32 + 1).pow(2));
        nearest.map(|(.., cell)| cell)
    }

    pub(super) fn is_out_of_patience(&self, terrain: &Terrain) -> bool {
        let nearest = self.nearest.map_or(terrain.cell_of(&self.start), |id| self.tree.cell(id));
        let cells_left = self.prepared.aim.estimate(nearest) / terrain.floor.straight;
        self.nodes - self.nearest_since > patience(u128::from(cells_left).pow(2))
    }

    /// Takes one step of the flood from the goal.
    pub(super) fn flood_on(&mut self, slice: &mut Slice) {
        if self.prospect == Prospect::Unknown {
            return self.begin_flood(slice);
        }
        match self.flood.peek() {
            None => self.prospect = Prospect::Sealed,
            Some((id, _))
                if self.flood.len > LARGEST_PEN || self.tree.find(&self.flood.spot(id)).is_some() =>
            {
                self.flood.clear(slice.spares);
                self.prospect = Prospect::Open;
            }
            Some((id, _)) => _ = self.flood.expand_backward(id, u32::MAX, |_| 0, slice),
        }
    }

    fn begin_flood(&mut self, slice: &mut Slice) {
        let terrain = slice.terrain;
        let stand_in = self.stand_in.map(|cell| [cell]);
        let listed = stand_in.as_ref().map_or(listed_cells(&self.goal), |cell| cell);
        let [min, max] = self.prepared.aim.bounds();
        let sides = [0, 2].map(|i| max[i].abs_diff(min[i]) as usize + 1);
        let columns = if listed.is_empty() { sides[0].saturating_mul(sides[1]) } else { listed.len() };
        if columns > LARGEST_GOAL {
            self.prospect = Prospect::Open;
            return;
        }
        self.prospect = Prospect::Flooding;
        self.flood.begin(terrain.profile.walker(), slice.spares);
        let mut take = |spot: Spot| {
            if self.prepared.aim.is_reached_in(terrain.cell_of(&spot), true) {
                self.flood.relax(Offer::root(spot, 0), false, |_| 0, slice.spares);
            }
        };
        if listed.is_empty() {
            terrain.spots_between(min, max, &mut take);
        }
        listed.iter().for_each(|&cell| terrain.spots_in(cell, &mut take));
        slice.spend(SCANNING * columns as Work + 2 * self.flood.len);
    }
}
