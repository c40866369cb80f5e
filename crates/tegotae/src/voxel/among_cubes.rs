//! Answers that a world's bit columns give alone.

use super::fixed::{self, Aabb, Fixed, ONE};
use super::surroundings::Surroundings;
use super::view::{Content, View, Wanted};

/// The bits of a chunk's column from one level to another.
#[inline(always)]
fn levels_between(low: i32, high: i32) -> u32 {
    (0xFFFF << (low & 15)) & (0xFFFF >> (15 - (high & 15)))
}

impl View<'_> {
    /// The columns at the corners of a box of cells, X first, if that is at most two cells wide and lies in one chunk of
    /// a [`World`](super::World).
    #[inline(always)]
    fn corner_columns(&self, min: [i32; 3], max: [i32; 3]) -> Option<[u32; 4]> {
        let in_one_chunk = ((min[0] ^ max[0]) | (min[1] ^ max[1]) | (min[2] ^ max[2])) >> 4 == 0;
        let world = self.world.filter(|_| in_one_chunk & (max[0] - min[0] < 2) & (max[2] - min[2] < 2))?;
        let Some(chunk) = world.chunks.get([min[0] >> 4, min[1] >> 4, min[2] >> 4]) else {
            return Some([0; 4]);
        };
        let at = |x: i32, z: i32| chunk.columns[((z & 15) << 4 | x & 15) as usize];
        Some([at(min[0], min[2]), at(max[0], min[2]), at(min[0], max[2]), at(max[0], max[2])])
    }

    /// How far a box gets into `way`, the space of a short move of `by`, if nothing there is solid but plain cubes.
    #[inline(always)]
    pub(super) fn room_among_cubes(&self, way: &Aabb, axis: usize, by: Fixed) -> Option<Fixed> {
        let [min, max] = way.cells();
        // A fence reaches up from one level lower.
        let bottom = min[1] - i32::from(self.kinds.has_tall);
        let [a, b, c, d] = self.corner_columns([min[0], bottom, min[2]], max)?;
        let shaped = |column: u32| column & column >> 16;
        if (shaped(a) | shaped(b) | shaped(c) | shaped(d)) & levels_between(bottom, max[1]) != 0 {
            return None;
        }
        let levels = levels_between(min[1], max[1]);
        let solid = (a | b | c | d) & levels;
        if solid == 0 {
            return Some(by.abs());
        }
        // The lowest and the highest cell along the axis that holds a cube.
        let [first, last] = if axis == 1 {
            [solid.trailing_zeros(), solid.ilog2()].map(|level| (min[1] & !15) + level as i32)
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

    /// Whether anything solid may reach into the cells of `region`; a no is sure. It is quick where the region is at most two cells
    /// wide and lies in one chunk of a [`World`](super::World).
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
    /// more than `rim` from its sides. It is quick in one chunk of a [`World`](super::World).
    #[inline(always)]
    pub(crate) fn is_bare_floor(&self, region: &Aabb, rim: Fixed) -> bool {
        if region.min[1] & (ONE - 1) != 0 || self.is_by_a_solid(region, 1) {
            return false;
        }
        let [min, max] = region.grown(1).cells();
        let [low, high] = region.cells();
        let first = [0, 2].map(|i| fixed::to_cell(region.min[i] + rim));
        let last = [0, 2].map(|i| fixed::to_cell(region.max[i] - rim - 1));
        let needs_floor =
            |x: i32, z: i32| (first[0] <= x) & (x <= last[0]) & (first[1] <= z) & (z <= last[1]);
        let is_entered = |x: i32, z: i32| (low[0] <= x) & (x <= high[0]) & (low[2] <= z) & (z <= high[2]);
        let in_one_chunk = ((min[0] ^ max[0]) | (min[1] ^ max[1]) | (min[2] ^ max[2])) >> 4 == 0;
        let is_small = (max[0] - min[0] < 2) & (max[2] - min[2] < 2);
        if let Some(world) = self.world.filter(|_| in_one_chunk & is_small) {
            let Some(chunk) = world.chunks.get([min[0] >> 4, min[1] >> 4, min[2] >> 4]) else { return false };
            let floor = 1 << (min[1] & 15);
            let up_to = |y: i32| (0xFFFF << (min[1] & 15)) & (0xFFFF >> (15 - (y & 15)));
            let (touched, filled) = (up_to(max[1]), up_to(high[1]) & !floor);
            let mut flaws = 0;
            for (x, z) in [(min[0], min[2]), (max[0], min[2]), (min[0], max[2]), (max[0], max[2])] {
                let column = chunk.columns[((z & 15) << 4 | x & 15) as usize];
                flaws |= column >> 16 & touched;
                flaws |= (column & filled) * u32::from(is_entered(x, z));
                flaws |= (!column & floor) * u32::from(needs_floor(x, z));
            }
            return flaws == 0;
        }
        let (mut floor, mut is_bare) = (0, true);
        self.scan(&region.grown(1), Wanted::Both, |[x, y, z], content| match content {
            _ if y < min[1] => {}
            Content::Cube if y == min[1] => floor += i64::from(needs_floor(x, z)),
            Content::Cube => is_bare &= y > high[1] || !is_entered(x, z),
            _ => is_bare = false,
        });
        is_bare && floor == i64::from(last[0] - first[0] + 1) * i64::from(last[1] - first[1] + 1)
    }

    /// The fast version of [`surroundings_among_any`](Self::surroundings_among_any), for a free box in a [`World`](super::World) with
    /// nothing but plain cubes near it. `None` anywhere else.
    #[inline]
    pub(crate) fn surroundings_among_cubes(&self, place: &Aabb) -> Option<Surroundings> {
        // A clearance speaks for all the cells that the box touches, so no solid may be in those.
        let world = self.world.filter(|_| !self.is_by_a_solid(place, ONE + 1))?;
        let ([low, high], [min, max]) = (place.cells(), place.grown(1).cells());
        // A fence reaches up from one level lower still.
        let bottom = min[1] - i32::from(self.kinds.has_tall);
        let among_cubes = |in_the_way: u32, under: u32| {
            let friction = f64::from(u8::from((under != 0) & (place.min[1] % ONE == 0)));
            (in_the_way == 0).then(|| Surroundings { friction, ..Surroundings::default() })
        };
        if let Some([a, b, c, d]) = self.corner_columns([min[0], bottom, min[2]], max) {
            // A mask for each side, which is empty if the box only touches the columns there.
            let mask = |is_entered: bool| u32::from(is_entered).wrapping_neg();
            let [left, right] = [mask(low[0] == min[0]), mask(high[0] == max[0])];
            let [front, back] = [mask(low[2] == min[2]), mask(high[2] == max[2])];
            let entered = (a & left | b & right) & front | (c & left | d & right) & back;
            let special = (a | b | c | d) >> 16 & levels_between(bottom, max[1]);
            return among_cubes(
                special | entered & levels_between(low[1], high[1]),
                entered & 1 << (min[1] & 15),
            );
        }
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
        among_cubes(in_the_way, under)
    }
}
