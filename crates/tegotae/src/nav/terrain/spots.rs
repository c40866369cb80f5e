//! Where in a cell a body can stay.
//!
//! Most cells have one spot, in the middle, or none. Where a shaped block keeps the body from standing in the middle,
//! the edges of that block suggest offsets to try. Each side takes the nearest that works, and a corner is tried
//! only if neither of its sides has one.

use super::{Spot, Terrain};
use crate::nav::Moves;
use crate::voxel::LIMIT;
use crate::voxel::fixed::{self, Aabb, Fixed, ONE};
use crate::voxel::shape::Shape;
use crate::voxel::view::{Content, Wanted};

/// How far a body reaches onto something narrow to stand on it.
const FOOTHOLD: Fixed = ONE / 16;
/// A cell has spots on at most this many one-way platforms above its lowest spot. They take the place of those at its sides.
const MOST_PLATFORMS: usize = 4;
/// Spots keep this many cells within the limit of the world, which is room for any body and any move.
const BORDER: u32 = 512;

/// The few offsets from the middle of a cell that are worth a try toward one side, nearest first.
#[derive(Clone, Copy, Default)]
pub(super) struct Offsets([Option<Fixed>; 6]);

impl Offsets {
    /// Puts an offset in its place in the order, unless it is there already. In a full list, the farthest goes.
    fn add(&mut self, offset: Fixed) {
        let at = self.0.iter().position(|known| known.is_none_or(|known| known.abs() >= offset.abs()));
        if let Some(at) = at.filter(|&at| self.0[at] != Some(offset)) {
            self.0[at..].rotate_right(1);
            self.0[at] = Some(offset);
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Fixed> {
        self.0.into_iter().flatten()
    }
}

impl Terrain<'_> {
    /// Visits the spots of a cell, always in the same order.
    pub(in crate::nav) fn spots_in(&self, cell: [i32; 3], mut visit: impl FnMut(Spot)) {
        if !Terrain::in_range(cell) || (self.profile.keeps_to_floor && cell[1] != 0) {
            return;
        } else if self.is_aloft() {
            return self.spot_aloft(cell).into_iter().for_each(visit);
        }
        let middle = self.spot_at(cell, [0; 2]);
        middle.into_iter().for_each(&mut visit);
        let highest = middle.map(|middle| self.spots_on_platforms(middle, &mut visit));
        if highest.is_some_and(|spot| spot.standing) {
            return;
        }
        // It may still stand off the middle: beside a fence, on the low step of a stair, or on the top of a ladder.
        let Some([x_sides, z_sides]) = self.offsets(cell) else { return };
        let spot_at = |offset| self.spot_at(cell, offset).filter(|spot| spot.standing || middle.is_none());
        let along_x = x_sides.map(|side| side.iter().find_map(|x| spot_at([x, 0])));
        let along_z = z_sides.map(|side| side.iter().find_map(|z| spot_at([0, z])));
        along_x.into_iter().chain(along_z).flatten().for_each(&mut visit);
        for (i, j) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            if along_x[i].is_none() && along_z[j].is_none() {
                let mut corners = x_sides[i].iter().flat_map(|x| z_sides[j].iter().map(move |z| [x, z]));
                corners.find_map(spot_at).into_iter().for_each(&mut visit);
            }
        }
    }

    /// Visits the spots on one-way platforms that are straight above `lowest` in its own cell. Returns the highest spot.
    #[inline]
    fn spots_on_platforms(&self, lowest: Spot, mut visit: impl FnMut(Spot)) -> Spot {
        let mut highest = lowest;
        let mut place = self.walker.box_at(lowest.feet);
        for _ in 0..MOST_PLATFORMS {
            let Some(on_top) = self.on_next_platform(&place) else { break };
            place = on_top;
            let around = self.view.surroundings(&place);
            if !around.buried && self.admits(&around) {
                highest = Spot { feet: self.walker.feet_of(&place), standing: true };
                visit(highest);
            }
        }
        highest
    }

    /// The box on the next one-way platform above its feet, if that is in the same cell.
    #[inline]
    fn on_next_platform(&self, place: &Aabb) -> Option<Aabb> {
        let [height, _] = self.view.platforms_above(place, ONE - 1 - place.min[1].rem_euclid(ONE))?;
        Some(place.moved(1, height))
    }

    /// Visits every spot in the cells from `min` to `max`, column by column and from the bottom up.
    pub(in crate::nav) fn spots_between(&self, min: [i32; 3], max: [i32; 3], mut visit: impl FnMut(Spot)) {
        self.cells_worth_a_look(min, max, |cell| self.spots_in(cell, &mut visit));
    }

    /// Visits the cells from `min` to `max` that may have a spot, column by column and from the bottom up.
    pub(in crate::nav) fn cells_worth_a_look(
        &self,
        min: [i32; 3],
        max: [i32; 3],
        mut visit: impl FnMut([i32; 3]),
    ) {
        if self.is_aloft() {
            for [x, _, z] in crate::voxel::cells_between(min, [max[0], min[1], max[2]]) {
                (min[1]..=max[1]).for_each(|y| visit([x, y, z]));
            }
        } else {
            self.cells_near_blocks(min, max, visit);
        }
    }

    /// The same for the cells in which a block may carry or hold the body.
    pub(in crate::nav) fn cells_near_blocks(
        &self,
        min: [i32; 3],
        max: [i32; 3],
        mut visit: impl FnMut([i32; 3]),
    ) {
        const RUN: i32 = 32;
        let tall = self.levels_overhead();
        let low = min[1].max(self.view.levels[0] - tall);
        let high = max[1].min(self.view.levels[1] + 2);
        if low > high {
            return;
        }
        for z in min[2]..=max[2] {
            for x in min[0]..=max[0] {
                for bottom in (low..high + 1).step_by(RUN as usize) {
                    let mut levels = self.levels_worth_a_look([x, bottom, z], high.min(bottom + RUN - 1));
                    while levels != 0 {
                        visit([x, bottom + levels.trailing_zeros() as i32, z]);
                        levels &= levels - 1;
                    }
                }
            }
        }
    }

    /// A bit for each cell that may have a spot, from the given cell up to the level `high`: at most 32 cells.
    /// A spot needs a cube just under it, or some other block near enough to carry or hold the body.
    fn levels_worth_a_look(&self, [x, low, z]: [i32; 3], high: i32) -> u32 {
        /// A tall block carries a body as much as two levels above its own.
        const BELOW: i32 = 2;
        let tall = self.levels_overhead();
        let wide = self.walker.footprint();
        let mut cubes = 0;
        let mut specials = 0;
        for z in z..z + wide {
            for x in x..x + wide {
                let column = self.view.cubes_and_specials([x, low - BELOW, z], high + tall);
                cubes |= column[0];
                specials |= column[1];
            }
        }
        let by_specials = (0..=BELOW + tall).fold(0, |near, above| near | specials >> above);
        let on_cubes = cubes >> (BELOW - 1);
        // A wide body may still find room at a side.
        let filled = if wide == 1 { cubes >> BELOW } else { 0 };
        ((on_cubes | by_specials) & !filled) as u32 & u32::MAX >> (31 - (high - low))
    }

    /// How many levels above its own cell the body may reach, if its feet are at the top of that.
    fn levels_overhead(&self) -> i32 {
        fixed::to_cell(ONE - 1 + self.walker.height - 1)
    }

    /// Whether a cell is far enough within the limit of the world to have spots.
    pub(super) fn in_range(cell: [i32; 3]) -> bool {
        cell.iter().all(|c| c.unsigned_abs() < LIMIT as u32 - BORDER)
    }

    /// Whether a body that has come to rest with its feet at `feet` is on a spot.
    pub(in crate::nav) fn is_spot(&self, feet: [Fixed; 3]) -> bool {
        let mut found = false;
        self.spots_in(self.walker.cell_at(feet), |spot| found |= spot.feet == feet);
        found
    }

    /// Whether any block in `region` is neither empty nor a cube.
    pub(super) fn has_shapes(&self, region: &Aabb) -> bool {
        if !self.view.kinds.has_shapes {
            return false;
        }
        let mut found = false;
        self.view.scan(region, Wanted::Shaped, |_, content| {
            found |= matches!(content, Content::Other(kind, _) if !matches!(kind.shape, Shape::Empty | Shape::Cube));
        });
        found
    }

    /// Whether a body that walks within `way` may find ground a step below that.
    pub(super) fn may_step_down_in(&self, way: &Aabb) -> bool {
        let below = way.ahead(1, -self.walker.step_down() - 1);
        let is_under_cube = |[x, y, z]: [i32; 3]| {
            let above = self.view.block([x, y + 1, z]).filter(|_| y < fixed::to_cell(way.min[1]));
            above
                .map(|block| self.view.kinds.get(block))
                .is_some_and(|kind| kind.is_full_cube() && kind.door.is_none())
        };
        let mut found = self.walker.step_height >= ONE;
        self.view.scan(&below.grown(1), Wanted::Shaped, |cell, content| {
            let Content::Other(kind, closed) = content else { return };
            // A closed door counts as a shape, whatever it is like when open.
            let is_shaped = closed.is_some() || !matches!(kind.shape, Shape::Empty | Shape::Cube);
            found |= is_shaped && !is_under_cube(cell);
        });
        found
    }

    /// Whether the feet are in the middle of their cell, at any height.
    #[inline]
    pub(super) fn is_in_middle(&self, feet: [Fixed; 3]) -> bool {
        let middle = self.walker.feet_in(self.walker.cell_at(feet));
        middle[0] == feet[0] && middle[2] == feet[2]
    }

    /// One level of the cells that the body takes up.
    pub(super) fn footprint(&self, cell: [i32; 3]) -> Aabb {
        let side = fixed::from_cell(self.walker.footprint());
        Aabb { min: [0; 3], max: [side, ONE, side] }.in_cell(cell)
    }

    /// The spot at an offset in X and Z from the middle of a cell, as low as the body fits.
    fn spot_at(&self, cell: [i32; 3], [x, z]: [Fixed; 2]) -> Option<Spot> {
        if !self.walker.may_shift_in_z(z) {
            return None;
        }
        let lowest = self.walker.box_in(cell).moved(0, x).moved(2, z);
        let mut place = lowest;
        let mut around = self.view.surroundings(&lowest);
        if around.buried || around.not_loaded {
            place = lowest.moved(1, self.view.escape(&lowest, 1, ONE - 1)?);
            around = self.view.surroundings(&place);
        }
        if !around.supported()
            && !around.held()
            && let Some(on_top) = self.on_next_platform(&place)
        {
            place = on_top;
            around = Some(self.view.surroundings(&place)).filter(|around| !around.buried)?;
        }
        let stays = if !around.supported() {
            around.liquid || (around.climbable && self.allowed.contains(Moves::CLIMB))
        } else {
            // A body that only hangs over from the next cell belongs to that one.
            [x, z] == [0; 2] || !self.view.is_free(&self.under_within(&place, cell))
        };
        (stays && self.admits(&around))
            .then(|| Spot { feet: self.walker.feet_of(&place), standing: around.supported() })
    }

    /// The thin layer under a box, cut down to the footprint of `cell`.
    fn under_within(&self, place: &Aabb, cell: [i32; 3]) -> Aabb {
        let mut under = place.ahead(1, -1);
        let own = self.footprint(cell);
        for i in [0, 2] {
            under.min[i] = under.min[i].max(own.min[i]);
            under.max[i] = under.max[i].min(own.max[i]);
        }
        under
    }

    /// The offsets at which the body is just beside or just on a shaped block of the cell, if it has any. They are
    /// indexed by axis, X or Z, and then by side, negative or positive.
    pub(super) fn offsets(&self, cell: [i32; 3]) -> Option<[[Offsets; 2]; 2]> {
        let middle = self.walker.box_in(cell);
        let mut region = self.footprint(cell);
        region.min[1] -= 1;
        region.max[1] += self.walker.height - 1;
        let mut sides = None;
        self.view.scan(&region, Wanted::Shaped, |at, content| {
            let Content::Other(kind, _) = content else { return };
            let parts = kind.shape.boxes().filter(|_| !kind.is_full_cube()).map(|part| part.in_cell(at));
            for part in parts.filter(|part| part.overlaps(&region)) {
                for (i, sides) in [0, 2].into_iter().zip(sides.get_or_insert([[Offsets::default(); 2]; 2])) {
                    let before = part.min[i] - middle.max[i];
                    let after = part.max[i] - middle.min[i];
                    // Only a body that reaches the crest of a slope stands at its full height.
                    let crest = match kind.shape {
                        Shape::Slope(slope) if slope.uphill.along() == (i, true) => {
                            part.max[i] - middle.max[i]
                        }
                        Shape::Slope(slope) if slope.uphill.along() == (i, false) => {
                            part.min[i] - middle.min[i]
                        }
                        _ => 0,
                    };
                    for offset in [before, before + FOOTHOLD, after, after - FOOTHOLD, crest] {
                        if offset != 0 && offset.abs() < ONE / 2 {
                            sides[usize::from(offset > 0)].add(offset);
                        }
                    }
                }
            }
        });
        sides
    }
}
