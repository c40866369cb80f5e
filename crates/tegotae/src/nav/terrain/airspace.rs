//! The moves of a [flier](super::kinds::fly), from bits.
//!
//! For each cell, three bits tell what the body's box would hold there:
//!
//! | bit | the cells of the box hold |
//! |---|---|
//! | `wall` | a cube, or anything else that fills a cell and that the body must keep out of |
//! | `wet` | a liquid |
//! | `rough` | a shape, a hazard, a door, a current or a cost, or lie where one of those may reach |
//!
//! A move passes the 2, 4 or 8 cells of the box that its ends span. If none is rough, it is possible when none is a
//! wall. Otherwise the geometry is asked. The bits are kept by columns, so nine reads give all 27 cells around a spot.

use super::survey::Effort;
use super::{Move, MoveKind, Spot, Terrain};
use crate::nav::Moves;
use crate::voxel::BlockKind;
use crate::voxel::fixed::{self, Aabb, ONE, each};
use crate::voxel::shape::Shape;
use crate::voxel::view::{Content, Wanted};

/// A column serves this many levels. It has bits for one more at each end.
const LEVELS: i32 = 16;
/// A block bears on cells at most this many levels above it: a box two high carries a body there.
const REACH_UP: i32 = 2;
/// The cache has a slot for each column in a square of this side, and for two heights.
const SIDE: i32 = 64;

/// One of the 27 cells of a cube, as 9 · (x + 1) + 3 · (z + 1) + (y + 1); or the move there from the middle one.
pub(in crate::nav) type Heading = usize;
const MIDDLE: Heading = 13;
const ALL: u32 = (1 << 27) - 1;

const fn offset_of(heading: Heading) -> [i32; 3] {
    [heading as i32 / 9 - 1, heading as i32 % 3 - 1, heading as i32 / 3 % 3 - 1]
}

/// The heading from one cell to another, if they are neighbours.
pub(in crate::nav) fn heading_between(from: [i32; 3], to: [i32; 3]) -> Option<Heading> {
    let [x, y, z] = each(|i| (to[i] - from[i] + 1) as usize);
    (x < 3 && y < 3 && z < 3).then(|| 9 * x + 3 * z + y)
}

/// The cells of the box around the middle one and two others.
const fn spanned(a: Heading, b: Heading) -> u32 {
    let (a, b) = (offset_of(a), offset_of(b));
    let (mut cells, mut heading) = (0, 0);
    while heading < 27 {
        let cell = offset_of(heading);
        let (mut is_inside, mut i) = (true, 0);
        while i < 3 {
            is_inside &= cell[i] == 0 || cell[i] == a[i] || cell[i] == b[i];
            i += 1;
        }
        cells |= (is_inside as u32) << heading;
        heading += 1;
    }
    cells
}

/// Whether the way from one cell through the middle to another is longer than it need be. It is not, if neither move
/// goes back on the other, and the axes of one are among those of the other.
const fn is_roundabout(from: Heading, to: Heading) -> bool {
    let (back, on) = (offset_of(from), offset_of(to));
    let (mut turns_back, mut only_before, mut only_after, mut i) = (false, false, false, 0);
    while i < 3 {
        turns_back |= back[i] * on[i] > 0;
        only_before |= back[i] != 0 && on[i] == 0;
        only_after |= back[i] == 0 && on[i] != 0;
        i += 1;
    }
    turns_back || (only_before && only_after)
}

/// For each two headings, the cells that they span.
static SPANNED: [[u32; 27]; 27] = {
    let (mut table, mut pair) = ([[0; 27]; 27], 0);
    while pair < 27 * 27 {
        table[pair / 27][pair % 27] = spanned(pair / 27, pair % 27);
        pair += 1;
    }
    table
};

/// For each cell that a way comes from, the cells to which it is roundabout.
static ROUNDABOUT: [u32; 27] = {
    let (mut table, mut pair) = ([0; 27], 0);
    while pair < 27 * 27 {
        table[pair / 27] |= (is_roundabout(pair / 27, pair % 27) as u32) << (pair % 27);
        pair += 1;
    }
    table
};

fn each_heading(mut cells: u32) -> impl Iterator<Item = Heading> {
    std::iter::from_fn(move || {
        let first = (cells != 0).then_some(cells.trailing_zeros() as Heading);
        cells &= cells.wrapping_sub(1);
        first
    })
}

#[derive(Clone, Copy, Debug, Default)]
struct Column {
    /// The lowest cell that it serves, whose bits are the second lowest.
    bottom: [i32; 3],
    /// It holds if this is the cache's. A blank one has 0, which that never is.
    generation: u32,
    wall: u32,
    wet: u32,
    rough: u32,
}

/// The columns that were read last. Each has one slot, which it shares with those far away. It changes no result.
#[derive(Debug, Default)]
pub(in crate::nav) struct Airspace {
    columns: Vec<Column>,
    generation: u32,
}

/// A clone starts empty.
impl Clone for Airspace {
    fn clone(&self) -> Airspace {
        Airspace::default()
    }
}

impl Airspace {
    /// Forgets what it has read. It must be called whenever a block may have changed.
    pub(super) fn invalidate(&mut self) {
        self.generation = self.generation.wrapping_add(1);
        if self.generation == 0 {
            self.columns.clear();
        }
    }

    /// What is around a place. There are no moves if that is no longer a spot.
    pub(in crate::nav) fn around<'a>(&mut self, terrain: &'a Terrain<'a>, spot: &Spot) -> Nearby<'a> {
        if self.columns.is_empty() {
            self.columns.resize((2 * SIDE * SIDE) as usize, Column::default());
            self.generation = 1;
        }
        let cell = terrain.cell_of(spot);
        let level = cell[1].rem_euclid(LEVELS);
        let mut near = Nearby { terrain, spot: *spot, cell, wall: 0, wet: 0, rough: 0, asked: 0 };
        for index in 0..9 {
            if !terrain.walker.may_shift_in_z((index % 3 - 1).into()) {
                near.wall |= 7 << (3 * index);
                continue;
            }
            let bottom = [cell[0] + index / 3 - 1, cell[1] - level, cell[2] + index % 3 - 1];
            let [x, y, z] = bottom;
            let slot = ((y / LEVELS) & 1) * SIDE * SIDE + (z & (SIDE - 1)) * SIDE + (x & (SIDE - 1));
            let column = &mut self.columns[slot as usize];
            if column.bottom != bottom || column.generation != self.generation {
                *column = Column { generation: self.generation, ..Column::read(terrain, bottom) };
            }
            near.wall |= (column.wall >> level & 7) << (3 * index);
            near.wet |= (column.wet >> level & 7) << (3 * index);
            near.rough |= (column.rough >> level & 7) << (3 * index);
        }
        if !terrain.has_moves_aloft() || near.spot_at(MIDDLE) != Some(*spot) {
            near.wall = ALL;
        }
        near
    }
}

/// Whether a block does no more to a flier than a cube, air or water would.
fn is_plain(kind: &BlockKind) -> bool {
    matches!(kind.shape, Shape::Empty | Shape::Cube) && !has_effect(kind)
}

/// Whether it matters to a body that it is in or on a block.
fn has_effect(kind: &BlockKind) -> bool {
    let drifts = kind.speed_factor() != 1.0 || kind.carry() != [0.0; 3];
    kind.is_harmful() || kind.path_cost() > 0 || kind.door.is_some() || drifts
}

/// Whether a block may matter to a body that is beside its cell or above it.
fn reaches_out(kind: &BlockKind) -> bool {
    let can_be_touched =
        kind.shape != Shape::Empty || kind.door.is_some() || kind.harmful_boxes().next().is_some();
    (can_be_touched && has_effect(kind)) || kind.shape.boxes().any(|part| part.max[1] > ONE)
}

impl Column {
    #[inline(never)]
    fn read(terrain: &Terrain, bottom: [i32; 3]) -> Column {
        let [x, y, z] = bottom;
        if !Terrain::in_range([x, y - 1, z]) || !Terrain::in_range([x, y + LEVELS, z]) {
            return Column { bottom, rough: u32::MAX, ..Column::default() };
        }
        let walker = terrain.walker;
        let wide = walker.footprint();
        let deep = if walker.keeps_to_plane { 1 } else { wide };
        let tall = fixed::to_cell(walker.height + ONE - 1);
        // A body that fills its footprint touches the columns around that.
        let rim = i32::from(
            2 * walker.half_width == fixed::from_cell(wide)
                || 2 * walker.half_depth() == fixed::from_cell(deep),
        );
        let lowest = y - 1 - REACH_UP;
        let min = [x - rim, lowest, z - rim];
        let max = [x + wide + rim, y + LEVELS + tall + 1, z + deep + rim];

        // These have a bit for each level from the lowest up, for the blocks in the footprint.
        let (mut wall, mut wet, mut rough) = (0_u128, 0_u128, 0_u128);
        let mut liquids = [0_u16; u128::BITS as usize];
        let region = Aabb { min: min.map(fixed::from_cell), max: max.map(fixed::from_cell) };
        terrain.view.scan(&region, Wanted::Both, |cell, content| {
            let Ok(level) = usize::try_from(cell[1] - lowest) else { return };
            let is_inside = (x..x + wide).contains(&cell[0]) && (z..z + deep).contains(&cell[2]);
            let here = u128::from(is_inside) << level;
            let Content::Other(kind, _) = content else { return wall |= here };
            if kind.is_liquid() {
                wet |= here;
                liquids[level] += u16::from(is_inside);
            }
            if is_plain(kind) {
                wall |= if kind.is_full_cube() { here } else { 0 };
            } else if reaches_out(kind) {
                // From the level below it to `REACH_UP` above.
                rough |= 0b1111 << level >> 1;
            } else {
                rough |= here;
            }
        });
        if terrain.profile.is_fish() {
            let levels = liquids.iter().enumerate().take((max[1] - lowest) as usize);
            levels.for_each(|(level, &count)| wall |= u128::from(i32::from(count) < wide * deep) << level);
        } else if !terrain.allowed.contains(Moves::SWIM) {
            wall |= wet;
        }
        let in_the_box =
            |blocks: u128| ((0..tall).fold(0, |all, above| all | blocks >> above) >> REACH_UP) as u32;
        Column {
            bottom,
            generation: 0,
            wall: in_the_box(wall),
            wet: in_the_box(wet),
            rough: in_the_box(rough),
        }
    }
}

/// The 27 cells around a spot, with a bit for each [`Heading`].
pub(in crate::nav) struct Nearby<'a> {
    terrain: &'a Terrain<'a>,
    spot: Spot,
    cell: [i32; 3],
    wall: u32,
    wet: u32,
    rough: u32,
    /// How often it has asked the geometry.
    asked: u16,
}

impl Nearby<'_> {
    /// The headings in which there may be a move.
    ///
    /// A search says which cell it has come `from`, and is spared the headings to which that cell has a cheaper way
    /// than through this one. No cheapest path takes those. In open air that leaves 7 of the 26, on average.
    pub(in crate::nav) fn headings(&self, from: Option<Heading>) -> impl Iterator<Item = Heading> + use<> {
        let mut open = ALL & !self.wall & !(1 << MIDDLE);
        if let Some(from) = from.filter(|_| self.terrain.profile.costs.favours_straight_flight()) {
            if self.is_uniform(ALL) {
                return each_heading(open & !ROUNDABOUT[from]);
            }
            for to in each_heading(open & ROUNDABOUT[from]) {
                open &= !(u32::from(self.is_uniform(SPANNED[from][to])) << to);
            }
        }
        for to in each_heading(open) {
            // Only a move to or from a rough cell may bend around a wall.
            let is_walled = self.wall & SPANNED[MIDDLE][to] != 0 && self.rough & (1 << MIDDLE | 1 << to) == 0;
            open &= !(u32::from(is_walled) << to);
        }
        each_heading(open)
    }

    /// Whether all moves among some cells are possible, and cost by their length alone.
    #[inline]
    fn is_uniform(&self, cells: u32) -> bool {
        (self.wall | self.rough) & cells == 0 && (self.wet & cells == 0 || self.wet & cells == cells)
    }

    /// The spot of a cell, if it has one.
    #[inline]
    pub(in crate::nav) fn spot_at(&mut self, heading: Heading) -> Option<Spot> {
        let cell = each(|i| self.cell[i] + offset_of(heading)[i]);
        if self.wall >> heading & 1 != 0 {
            None
        } else if self.rough >> heading & 1 != 0 {
            self.asked += 1;
            self.terrain.spot_aloft(cell)
        } else {
            Some(Spot { feet: self.terrain.walker.feet_in(cell), standing: true })
        }
    }

    /// Whether it takes the geometry to tell the move in a heading.
    #[inline]
    pub(in crate::nav) fn is_rough(&self, heading: Heading) -> bool {
        self.rough & SPANNED[MIDDLE][heading] != 0
    }

    /// The move to `other`, which is the spot in one of its [`headings`](Self::headings); or if `inward`, from there.
    #[inline]
    pub(in crate::nav) fn move_with(&mut self, heading: Heading, other: &Spot, inward: bool) -> Option<Move> {
        let (from, to) = if inward { (other, &self.spot) } else { (&self.spot, other) };
        if self.is_rough(heading) {
            self.asked += 1;
            return self.terrain.move_aloft(from, to, None);
        }
        let uses = if self.wet & SPANNED[MIDDLE][heading] != 0 { Moves::SWIM } else { Moves::FLY };
        let by = offset_of(heading).map(|cells| if inward { -cells } else { cells });
        Some(Move {
            to: *to,
            uses,
            cost: self.terrain.profile.costs.aloft(uses, by) as u16,
            kind: MoveKind::UNKNOWN,
        })
    }

    /// Visits all the moves from the spot, and gives the effort of that.
    pub(in crate::nav) fn for_each_move(mut self, mut visit: impl FnMut(Move)) -> Effort {
        let mut tried = 0;
        for heading in self.headings(None) {
            tried += 1;
            let found = self.spot_at(heading).and_then(|to| self.move_with(heading, &to, false));
            found.into_iter().for_each(&mut visit);
        }
        self.effort(tried)
    }

    /// The effort of all that it has been asked so far, and of a search's taking in `tried` moves. Budgets run out by
    /// this, so a change to it changes results.
    pub(in crate::nav) fn effort(&self, tried: u16) -> Effort {
        const FOR_SPOT: u16 = 3;
        const FOR_GEOMETRY: u16 = 3;
        Effort(FOR_SPOT + tried / 2 + FOR_GEOMETRY * self.asked)
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::body::Movement;
    use crate::nav::Profile;
    use crate::nav::terrain::AgentType;
    use crate::voxel::{Block, Direction, Walker, World, cells_between};

    fn strewn(rng: &mut Rng, is_flooded: bool) -> World {
        let mut world = World::new();
        let empty = BlockKind::PASSABLE.with_liquid(is_flooded);
        let fence = BlockKind::from_boxes(&[[[0.4, 0.0, 0.0], [0.6, 2.0, 1.0]]]).unwrap();
        let kinds = [
            empty.clone(),
            BlockKind::PASSABLE.with_liquid(!is_flooded).with_climbable(true),
            empty.clone().with_harmful(true),
            empty.clone().with_harmful_boxes(&[[[0.0; 3], [1.0; 3]]]).unwrap(),
            empty.clone().with_carry([0.0, 9.0, 0.0]).unwrap(),
            BlockKind::SOLID.with_harmful(true),
            BlockKind::SOLID.with_friction(0.1).unwrap(),
            BlockKind::SOLID.with_carry([9.0, 0.0, 0.0]).unwrap(),
            BlockKind::SOLID.with_path_cost(7).unwrap(),
            BlockKind::SOLID.with_one_way(true).unwrap(),
            BlockKind::stairs(Direction::Right).with_liquid(is_flooded),
            fence.clone().with_path_cost(3).unwrap(),
            fence.clone(),
        ];
        let mut blocks = kinds.map(|kind| world.add_kind(kind).unwrap()).to_vec();
        blocks.extend([Block::SOLID, world.add_door(fence, empty).unwrap()[0]]);
        world.fill([-9; 3], [9; 3], blocks[0]).unwrap();
        for _ in 0..rng.u32(5..80) {
            world.set([(); 3].map(|()| rng.i32(-4..=4)), blocks[rng.usize(..blocks.len())]).unwrap();
        }
        world
    }

    #[test]
    fn the_bits_give_the_very_moves_of_the_geometry() {
        for seed in 0..24 {
            let rng = &mut Rng::with_seed(seed);
            let [width, height] = [(); 2].map(|()| [0.3, 0.6, 1.0, 1.0, 1.8, 2.0][rng.usize(..6)]);
            let walker =
                Walker::default().with_size(width, height).unwrap().with_keep_to_plane(seed % 5 == 0);
            let moves = [Moves::SWIM, Moves::FLY, Moves::ALL | Moves::FLY][seed as usize % 3];
            let movement = Movement::default().with_free_swimming(true);
            let agent = AgentType::new(Profile::new(walker).with_movement(movement).with_moves(moves));
            let world = strewn(rng, moves == Moves::SWIM);
            let (terrain, mut airspace) = (Terrain::new(&world, &agent), Airspace::default());
            for from in cells_between([-3; 3], [3; 3]).filter_map(|cell| terrain.spot_aloft(cell)) {
                let mut found = Vec::new();
                airspace.around(&terrain, &from).for_each_move(|it| found.push(it));
                let cells =
                    (0..27).map(|heading| each(|i| terrain.cell_of(&from)[i] + offset_of(heading)[i]));
                let plain =
                    cells.filter_map(|cell| terrain.move_aloft(&from, &terrain.spot_aloft(cell)?, None));
                assert_eq!(found, plain.collect::<Vec<_>>(), "seed {seed}, from {from:?}");
            }
        }
    }
}
