//! Finding all the moves from a spot, and the work that this counts as.

use super::kinds::{Route, along, around, diagonal, gap, leap, through, vault, vertical};
use super::tree::Site;
use super::{Memory, Move, Spot, Terrain};
use crate::nav::Moves;
use crate::nav::metered::Work;
use crate::voxel::fixed::{self, Fixed, ONE};

/// The four side neighbours, and then the body's own column.
const COLUMNS: [[i32; 2]; 5] = [[1, 0], [0, 1], [-1, 0], [0, -1], [0, 0]];

/// The nanoseconds that a spot takes apart from its routes, and that each route takes: on dry ground among cubes, in or
/// beside a liquid or a ladder, and near shaped blocks. They were measured on real worlds, with a cold graph and a
/// memory that had seen such ground. Budgets run out by them, so a change to them changes results.
const AMONG_CUBES: [u32; 2] = [100, 30];
const IN_LIQUID: [u32; 2] = [100, 50];
const NEAR_SHAPES: [u32; 2] = [600, 100];
const NANOSECONDS_IN_WORK: u32 = 100;

/// The work of one survey for a body of the default size. Only the blocks and the profile decide it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::nav) struct Effort(pub u16);

impl Effort {
    /// It fits in twelve bits.
    pub(in crate::nav) const MOST: u16 = (1 << 12) - 1;
}

/// The search for the moves from one spot. Each kind of move is given it in turn, and tries its routes.
pub(super) struct Survey<'a> {
    pub terrain: &'a Terrain<'a>,
    pub from: Spot,
    pub in_middle: bool,
    /// A shaped block bears on the spots of its own column or of a neighbour.
    pub near_shapes: bool,
    cell: [i32; 3],
    memory: &'a mut Memory,
    site: Option<Site<'a>>,
    moves: &'a mut Vec<Move>,
    /// How many routes it has tried.
    tried: u32,
    /// The nanoseconds that it has taken besides.
    spent: u32,
    /// All that the moves so far use.
    uses: Moves,
}

impl Terrain<'_> {
    /// Replaces the contents of `moves` with those from a spot, always in the same order. Several may lead to one spot.
    #[inline]
    pub(in crate::nav) fn moves_from(
        &self,
        memory: &mut Memory,
        from: &Spot,
        moves: &mut Vec<Move>,
    ) -> Effort {
        moves.clear();
        if self.is_aloft() {
            return memory.airspace.around(self, from).for_each_move(|found| moves.push(found));
        }
        let cell = self.cell_of(from);
        let mut survey = Survey {
            terrain: self,
            from: *from,
            in_middle: self.is_in_middle(from.feet),
            near_shapes: false,
            cell,
            site: memory.site(self, cell),
            memory,
            moves,
            tried: 0,
            spent: 0,
            uses: Moves::NONE,
        };
        survey.near_shapes = self.view.kinds.has_shapes
            && survey.has_shapes(survey.column([-1; 2])[0], survey.column([1; 2])[1]);
        survey.run();
        survey.effort()
    }

    /// The work of an effort for this body. It grows with the stacks of cells that a step of the body sweeps through.
    pub(in crate::nav) fn work_of(&self, effort: Effort) -> Work {
        let wide = self.walker.footprint() as u32;
        if self.is_aloft() {
            // Only reading a column takes longer for a wide flier, and that serves many spots.
            return u32::from(effort.0) * (1 + wide * wide / 16);
        }
        // A body that fills its footprint touches the columns around it as well.
        let touched = wide + 2 * u32::from(2 * self.walker.half_width % ONE == 0);
        let stacks = (fixed::to_cell(self.walker.height) as u32 + 2).div_ceil(4);
        u32::from(effort.0) * (touched * (touched + 1) / 2 * stacks)
    }
}

impl Survey<'_> {
    #[inline(always)]
    fn run(&mut self) {
        let may_vault = vault::is_able(self.terrain);
        let may_cross_gaps = self.terrain.allowed.contains(Moves::GAP);
        for side in COLUMNS {
            if !self.terrain.walker.may_shift_in_z(side[1].into()) {
                continue;
            }
            let ground = along::survey(self, side);
            if may_vault {
                vault::survey(self, side);
            }
            if through::is_able(self.terrain) {
                through::survey(self, side);
            }
            // There can be a gap only where the ground falls away.
            if may_cross_gaps && side != [0; 2] && ground.is_none_or(|y| y < self.from.feet[1]) {
                gap::survey(self, side);
                around::survey(self, side, ground);
            }
        }
        diagonal::survey(self);
        vertical::survey(self);
        // This comes last, since it leaves out the spots that other moves lead to.
        if self.terrain.allowed.contains(Moves::LEAP) {
            leap::survey(self);
        }
    }

    fn effort(&self) -> Effort {
        let [for_spot, for_route] = if self.near_shapes {
            NEAR_SHAPES
        } else if self.uses.intersects(Moves::SWIM | Moves::CLIMB) {
            IN_LIQUID
        } else {
            AMONG_CUBES
        };
        let work =
            (for_spot + self.tried * for_route + self.spent + NANOSECONDS_IN_WORK / 2) / NANOSECONDS_IN_WORK;
        Effort(work.min(Effort::MOST.into()) as u16)
    }

    /// Tries a route, and lists the move that it makes.
    #[inline(always)]
    pub(super) fn attempt(&mut self, route: Route) -> Option<Move> {
        // The memory shares its answers between routes along X and along Z, so it must not be asked for the latter.
        if !self.terrain.walker.may_shift_in_z(route.shift()[1]) {
            return None;
        }
        self.tried += 1;
        let found =
            self.memory.move_along(self.terrain, self.site.as_ref(), &self.from, self.in_middle, route)?;
        self.uses |= found.uses;
        self.moves.push(found);
        Some(found)
    }

    /// Counts work that is not a route's, in nanoseconds.
    pub(super) fn spend(&mut self, nanoseconds: u32) {
        self.spent += nanoseconds;
    }

    /// The moves that have been found so far.
    pub(super) fn moves(&self) -> &[Move] {
        self.moves
    }

    /// Lists a move that has been found without the memory.
    pub(super) fn list(&mut self, found: Move) {
        self.moves.push(found);
    }

    /// The move that a route makes from another spot nearby. It is neither listed nor counted.
    pub(super) fn move_from(&mut self, from: &Spot, route: Route) -> Option<Move> {
        let site = self.memory.site(self.terrain, self.terrain.cell_of(from));
        self.memory.move_along(self.terrain, site.as_ref(), from, self.terrain.is_in_middle(from.feet), route)
    }

    /// The spots of a cell.
    pub(super) fn spots_in(&mut self, cell: [i32; 3]) -> impl Iterator<Item = Spot> + use<> {
        self.memory.spots_in(self.terrain, cell).into_iter().map_while(|spot| spot)
    }

    /// Counts routes that a look at the blocks has ruled out, so that work is the same as if they had been tried.
    #[inline(always)]
    pub(super) fn rule_out(&mut self, routes: i32) {
        self.tried += routes as u32;
    }

    /// Whether [`glance`](Self::glance) may be used: the body fits one column and two cells, and is in the middle of the
    /// floor of its cell. Without a memory it never may, so tests hold each glance to the plain geometry.
    #[inline(always)]
    pub(super) fn may_glance(&self) -> bool {
        let fits =
            self.site.as_ref().is_some_and(|site| site.wide == 1) && self.terrain.walker.height <= 2 * ONE;
        fits && self.in_middle && self.from.feet[1] % ONE == 0
    }

    /// Of the four cells from a level up in the column at an offset, a bit for each that is solid in any way, and a bit
    /// for each that is a plain cube.
    #[inline(always)]
    pub(super) fn glance(&mut self, [x, z]: [i32; 2], level: i32) -> [u8; 2] {
        let bottom = [self.cell[0] + x, self.cell[1] + level, self.cell[2] + z];
        let flags = self.site.as_ref().map_or(u8::MAX, |site| self.memory.flags(site, bottom));
        [flags & 15, flags & !(flags >> 4) & 15]
    }

    /// The lowest and the highest cell that a move may end in, at an offset in X and Z.
    #[inline]
    pub(super) fn column(&self, [x, z]: [i32; 2]) -> [[i32; 3]; 2] {
        let at = |y| [self.cell[0] + x, self.cell[1] + y, self.cell[2] + z];
        [at(self.terrain.targets.min[1]), at(self.terrain.targets.max[1])]
    }

    /// The middle of the floor of the cell at an offset in X and Z.
    #[inline]
    pub(super) fn middle_of(&self, [x, z]: [i32; 2]) -> [Fixed; 3] {
        self.terrain.walker.feet_in([self.cell[0] + x, self.cell[1], self.cell[2] + z])
    }

    /// Whether a shaped block bears on the spots of the cells from one corner to another.
    pub(super) fn has_shapes(&self, low: [i32; 3], high: [i32; 3]) -> bool {
        let mut space = self.terrain.footprint(low).union(&self.terrain.footprint(high));
        space.min[1] -= 1;
        space.max[1] += self.terrain.walker.height;
        self.terrain.has_shapes(&space)
    }

    /// Visits the spots of the cells from one corner to another.
    pub(super) fn spots_between(
        &mut self,
        low: [i32; 3],
        high: [i32; 3],
        mut visit: impl FnMut(&mut Self, Spot),
    ) {
        let terrain = self.terrain;
        terrain.cells_worth_a_look(low, high, |cell| {
            for spot in self.spots_in(cell) {
                visit(self, spot);
            }
        });
    }
}
