//! Answers that bit columns give alone. A world keeps those, and any other storage makes the few that are needed.

use super::World;
use super::fixed::{self, Aabb, Fixed, ONE};
use super::surroundings::Surroundings;
use super::view::{Content, View, Wanted};

/// The bits of a chunk's column from one level to another.
#[inline(always)]
fn levels_between(low: i32, high: i32) -> u32 {
    (0xFFFF << (low & 15)) & (0xFFFF >> (15 - (high & 15)))
}

/// The bits of a [corner stack](View::corner_stacks) that begins at `bottom`, from one level to another.
#[inline(always)]
fn levels_above(bottom: i32, low: i32, high: i32) -> u32 {
    levels_between(low - bottom, high - bottom)
}

/// The columns at the corners of a box of cells, X first, in the one chunk that lies under it at the height `chunk_y`.
#[inline(always)]
fn corners_in_chunk(world: &World, min: [i32; 3], max: [i32; 3], chunk_y: i32) -> [u32; 4] {
    let Some(chunk) = world.chunks.get([min[0] >> 4, chunk_y, min[2] >> 4]) else { return [0; 4] };
    let at = |x: i32, z: i32| chunk.columns[((z & 15) << 4 | x & 15) as usize];
    [at(min[0], min[2]), at(max[0], min[2]), at(min[0], max[2]), at(max[0], max[2])]
}

/// The same for a box that lies across the side of a chunk.
#[inline(never)]
fn corners_across_chunks(
    world: &World,
    [left, right]: [i32; 2],
    [front, back]: [i32; 2],
    chunk_y: i32,
) -> [u32; 4] {
    let at = |x: i32, z: i32| {
        let chunk = world.chunks.get([x >> 4, chunk_y, z >> 4]);
        chunk.map_or(0, |chunk| chunk.columns[((z & 15) << 4 | x & 15) as usize])
    };
    [at(left, front), at(right, front), at(left, back), at(right, back)]
}

/// Merges those of the columns at the corners of `outer` that lie within `inner`, as seen from above.
#[inline(always)]
fn merged([a, b, c, d]: [u32; 4], outer: [[i32; 3]; 2], [low, high]: [[i32; 3]; 2]) -> u32 {
    let mask = |side: usize, axis: usize| {
        u32::from((low[axis] <= outer[side][axis]) & (outer[side][axis] <= high[axis])).wrapping_neg()
    };
    let [left, right, front, back] = [mask(0, 0), mask(1, 0), mask(0, 2), mask(1, 2)];
    (a & left | b & right) & front | (c & left | d & right) & back
}

impl View<'_> {
    /// The columns at the corners of a box of cells, X first, if that is at most two cells wide and lies in one chunk of
    /// a [`World`].
    #[inline(always)]
    fn corner_columns(&self, min: [i32; 3], max: [i32; 3]) -> Option<[u32; 4]> {
        let in_one_chunk = ((min[0] ^ max[0]) | (min[1] ^ max[1]) | (min[2] ^ max[2])) >> 4 == 0;
        let world = self.world.filter(|_| in_one_chunk & (max[0] - min[0] < 2) & (max[2] - min[2] < 2))?;
        Some(corners_in_chunk(world, min, max, min[1] >> 4))
    }

    /// The same columns for a box of up to 16 levels in any chunks. Each half of a column is shifted so that its lowest
    /// bit is the box's lowest level. One body in four reaches into a second chunk, so that has to be quick too.
    #[inline(always)]
    fn corner_stacks(&self, min: [i32; 3], max: [i32; 3]) -> Option<[u32; 4]> {
        let is_small = (max[0] - min[0] < 2) & (max[2] - min[2] < 2) & (max[1] - min[1] < 16);
        if !is_small {
            return None;
        }
        let Some(world) = self.world else { return Some(self.storage.corner_bits(min, max)) };
        let is_across = ((min[0] ^ max[0]) | (min[2] ^ max[2])) >> 4 != 0;
        let [lower_y, upper_y] = [min[1] >> 4, max[1] >> 4];
        let (lower, upper) = if is_across {
            let corners = |chunk_y| corners_across_chunks(world, [min[0], max[0]], [min[2], max[2]], chunk_y);
            (corners(lower_y), if upper_y == lower_y { [0; 4] } else { corners(upper_y) })
        } else {
            let lower = corners_in_chunk(world, min, max, lower_y);
            (lower, if upper_y == lower_y { [0; 4] } else { corners_in_chunk(world, min, max, upper_y) })
        };
        let level = min[1] & 15;
        let from_lower = (0xFFFF_u32 >> level) * 0x1_0001;
        let stack = |i: usize| lower[i] >> level & from_lower | upper[i] << (16 - level) & !from_lower;
        Some([stack(0), stack(1), stack(2), stack(3)])
    }

    /// How far a box gets into `way`, the space of a short move of `by`, if nothing there is solid but plain cubes.
    #[inline(always)]
    pub(super) fn room_among_cubes(&self, way: &Aabb, axis: usize, by: Fixed) -> Option<Fixed> {
        let [min, max] = way.cells();
        // A fence reaches up from one level lower.
        let bottom = min[1] - i32::from(self.kinds.has_tall);
        let [a, b, c, d] = self.corner_stacks([min[0], bottom, min[2]], max)?;
        let shaped = |column: u32| column & column >> 16;
        if (shaped(a) | shaped(b) | shaped(c) | shaped(d)) & levels_above(bottom, bottom, max[1]) != 0 {
            return None;
        }
        let levels = levels_above(bottom, min[1], max[1]);
        let solid = (a | b | c | d) & levels;
        if solid == 0 {
            return Some(by.abs());
        }
        // The lowest and the highest cell along the axis that holds a cube.
        let [first, last] = if axis == 1 {
            [bottom + solid.trailing_zeros() as i32, bottom + solid.ilog2() as i32]
        } else {
            let [low, high] = if axis == 0 { [a | c, b | d] } else { [a | b, c | d] };
            let first = if low & levels != 0 { min[axis] } else { max[axis] };
            [first, if high & levels != 0 { max[axis] } else { min[axis] }]
        };
        let room = if by > 0 {
            fixed::from_cell(first) - way.min[axis]
        } else {
            way.max[axis] - fixed::from_cell(last + 1)
        };
        Some(room.max(0))
    }

    /// Whether a small region holds nothing but air and plain cubes, and so is all loaded; a yes is sure.
    pub(super) fn is_all_plain(&self, region: &Aabb) -> bool {
        let [min, max] = region.cells();
        let is_plain =
            |[a, b, c, d]: [u32; 4]| (a | b | c | d) >> 16 & levels_above(min[1], min[1], max[1]) == 0;
        (0..3).all(|i| min[i] <= max[i]) && self.corner_stacks(min, max).is_some_and(is_plain)
    }

    /// Whether anything solid may reach into the cells of `region`; a no is sure. It is quick where the region is at most two cells
    /// wide and lies in one chunk of a [`World`].
    #[inline(always)]
    pub(crate) fn may_be_solid(&self, region: &Aabb) -> bool {
        let [min, max] = region.cells();
        let Some(columns) = self.corner_columns([min[0], min[1] - 1, min[2]], max) else {
            let mut any = false;
            let mut cells = *region;
            cells.min[1] = fixed::from_cell(min[1]);
            self.scan(&cells, Wanted::Solid, |_, _| any = true);
            return any;
        };
        // A shaped block may reach up into the cell above it.
        let tall = u32::from(self.kinds.has_tall).wrapping_neg();
        let solid = columns.iter().fold(0, |all, column| all | column | (column & column >> 16 & tall) << 1);
        solid & levels_between(min[1], max[1]) != 0
    }

    /// Whether `region` is free, touches nothing but plain cubes, and rests on those with all of its underside that is
    /// more than `rim` from its sides. It is quick for a small region.
    #[inline(always)]
    pub(crate) fn is_bare_floor(&self, region: &Aabb, rim: Fixed) -> bool {
        if region.min[1] & (ONE - 1) != 0 || self.is_by_a_solid(region, 1) {
            return false;
        }
        let [min, max] = region.grown(1).cells();
        let [low, high] = region.cells();
        let first = fixed::each(|i| fixed::to_cell(region.min[i] + rim));
        let last = fixed::each(|i| fixed::to_cell(region.max[i] - rim - 1));
        let Some(stacks) = self.corner_stacks(min, max) else {
            return self.is_wide_bare_floor(region, [first, last]);
        };
        // The floor is the lowest level of the stacks.
        let touched = levels_above(min[1], min[1], max[1]);
        let filled = levels_above(min[1], min[1], high[1]) & !1;
        let entered = merged(stacks, [min, max], [low, high]);
        let [a, b, c, d] = stacks;
        let holes = merged([!a, !b, !c, !d], [min, max], [first, last]) & 1;
        (a | b | c | d) >> 16 & touched | entered & filled | holes == 0
    }

    /// The plain version of [`is_bare_floor`](Self::is_bare_floor). The columns from `first` to `last` need a floor.
    #[inline(never)]
    fn is_wide_bare_floor(&self, region: &Aabb, [first, last]: [[i32; 3]; 2]) -> bool {
        let [min, _] = region.grown(1).cells();
        let [low, high] = region.cells();
        let needs_floor =
            |x: i32, z: i32| (first[0] <= x) & (x <= last[0]) & (first[2] <= z) & (z <= last[2]);
        let is_entered = |x: i32, z: i32| (low[0] <= x) & (x <= high[0]) & (low[2] <= z) & (z <= high[2]);
        let (mut floor, mut is_bare) = (0, true);
        self.scan(&region.grown(1), Wanted::Both, |[x, y, z], content| match content {
            _ if y < min[1] => {}
            Content::Cube if y == min[1] => floor += i64::from(needs_floor(x, z)),
            Content::Cube => is_bare &= y > high[1] || !is_entered(x, z),
            _ => is_bare = false,
        });
        is_bare && floor == i64::from(last[0] - first[0] + 1) * i64::from(last[2] - first[2] + 1)
    }

    /// The fast version of [`surroundings_among_any`](Self::surroundings_among_any), for a free box with
    /// nothing but plain cubes near it. `None` anywhere else.
    #[inline(always)]
    pub(crate) fn surroundings_among_cubes(&self, place: &Aabb) -> Option<Surroundings> {
        let friction = f64::from(u8::from(self.stands_among_cubes(place)?));
        Some(Surroundings { friction, ..Surroundings::default() })
    }

    /// Whether such a box stands on a cube.
    fn stands_among_cubes(&self, place: &Aabb) -> Option<bool> {
        // A clearance speaks for all the cells that the box touches, so no solid may be in those.
        if self.is_by_a_solid(place, ONE + 1) {
            return None;
        }
        let ([low, high], [min, max]) = (place.cells(), place.grown(1).cells());
        // A fence reaches up from one level lower still.
        let bottom = min[1] - i32::from(self.kinds.has_tall);
        let [in_the_way, under] = match self.corner_stacks([min[0], bottom, min[2]], max) {
            Some(stacks @ [a, b, c, d]) => {
                let entered = merged(stacks, [min, max], [low, high]);
                let special = (a | b | c | d) >> 16 & levels_above(bottom, bottom, max[1]);
                [special | entered & levels_above(bottom, low[1], high[1]), entered & 1 << (min[1] - bottom)]
            }
            None => Self::cubes_at_wide_box(self.world?, place, bottom),
        };
        (in_the_way == 0).then_some((under != 0) & (place.min[1] % ONE == 0))
    }

    /// For a box of any size, two masks. The first is not 0 if it is in a cube, or if a special block is near it from the
    /// level `bottom` up. The second is not 0 if a cube is in the level under it.
    #[inline(never)]
    fn cubes_at_wide_box(world: &World, place: &Aabb, bottom: i32) -> [u32; 2] {
        let ([low, high], [min, max]) = (place.cells(), place.grown(1).cells());
        let (mut in_the_way, mut under) = (0, 0);
        for chunk_y in bottom >> 4..(max[1] >> 4) + 1 {
            let below = |y: i32| (1u32 << (y - chunk_y * 16).clamp(0, 16)) - 1;
            let levels = |from: i32, to: i32| below(to + 1) & !below(from);
            // The columns that the box touches, and those that it is in, each merged into one.
            let (mut touched, mut entered) = (0, 0);
            for chunk_z in min[2] >> 4..(max[2] >> 4) + 1 {
                for chunk_x in min[0] >> 4..(max[0] >> 4) + 1 {
                    let Some(chunk) = world.chunks.get([chunk_x, chunk_y, chunk_z]) else { continue };
                    let (last_x, last_z) = (max[0].min(chunk_x * 16 + 15), max[2].min(chunk_z * 16 + 15));
                    let mut merge = |x: i32, z: i32| {
                        let column = chunk.columns[((z & 15) << 4 | x & 15) as usize];
                        let inside = (low[0] <= x) & (x <= high[0]) & (low[2] <= z) & (z <= high[2]);
                        touched |= column;
                        entered |= column * u32::from(inside);
                    };
                    // Two by two, even if that reads a column twice: most bodies then take one turn, not a
                    // number that the processor can't foresee.
                    let mut z = min[2].max(chunk_z * 16);
                    while z <= last_z {
                        let mut x = min[0].max(chunk_x * 16);
                        while x <= last_x {
                            let (next_x, next_z) = (last_x.min(x + 1), last_z.min(z + 1));
                            merge(x, z);
                            merge(next_x, z);
                            merge(x, next_z);
                            merge(next_x, next_z);
                            x += 2;
                        }
                        z += 2;
                    }
                }
            }
            in_the_way |= touched >> 16 & levels(bottom, max[1]) | entered & levels(low[1], high[1]);
            under |= entered & levels(low[1] - 1, low[1] - 1);
        }
        [in_the_way, under]
    }
}
