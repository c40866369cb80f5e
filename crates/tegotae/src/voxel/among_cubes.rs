//! Answers that a world's bit columns give alone.

use super::fixed::{self, Aabb, Fixed, ONE};
use super::surroundings::Surroundings;
use super::view::{Content, View, Wanted};

impl View<'_> {
    /// Whether anything solid may reach into the cells of `region`; a no is sure. It is quick where the region is at most two cells
    /// wide and lies in one chunk of a [`World`](super::World).
    #[inline(always)]
    pub(crate) fn may_be_solid(&self, region: &Aabb) -> bool {
        let [min, max] = region.cells();
        let in_one_chunk = ((min[0] ^ max[0]) | ((min[1] - 1) ^ max[1]) | (min[2] ^ max[2])) >> 4 == 0;
        let Some(world) = self.world.filter(|_| in_one_chunk & (max[0] - min[0] < 2) & (max[2] - min[2] < 2))
        else {
            let mut any = false;
            let mut cells = *region;
            cells.min[1] = fixed::from_cell(min[1]);
            self.scan(&cells, Wanted::Solid, |_, _| any = true);
            return any;
        };
        let Some(chunk) = world.chunks.get([min[0] >> 4, min[1] >> 4, min[2] >> 4]) else { return false };
        let mut solid = 0;
        for (x, z) in [(min[0], min[2]), (max[0], min[2]), (min[0], max[2]), (max[0], max[2])] {
            let column = chunk.columns[((z & 15) << 4 | x & 15) as usize];
            // A shaped block may reach up into the cell above it.
            solid |= column | (column & column >> 16 & u32::from(self.kinds.has_tall).wrapping_neg()) << 1;
        }
        solid & (0xFFFF << (min[1] & 15)) & (0xFFFF >> (15 - (max[1] & 15))) != 0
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
        let friction = f64::from(u8::from((under != 0) & (place.min[1] % ONE == 0)));
        (in_the_way == 0).then(|| Surroundings { friction, ..Surroundings::default() })
    }
}
