//! The one statement of what stops a box. Walkers, bodies and the planner all ask here.

use super::fixed::{self, Aabb, Fixed};
use super::world::cells_between;
use super::{BlockKinds, BlockStorage, LIMIT, World};

/// Any storage behind one concrete type, so that the code above is compiled once.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    storage: &'a dyn BlockStorage,
    pub(super) world: Option<&'a World>,
    pub kinds: &'a BlockKinds,
    /// The lowest and highest level that can hold a block.
    pub levels: [i32; 2],
}

impl<'a> View<'a> {
    #[inline]
    pub(crate) fn new(storage: &'a impl BlockStorage) -> View<'a> {
        let levels = storage.levels();
        let levels = [*levels.start(), *levels.end()].map(|y| y.clamp(-LIMIT, LIMIT));
        View { storage, world: storage.as_world(), kinds: storage.kinds(), levels }
    }

    /// Whether a cell stops things. One that is not loaded does.
    #[inline]
    pub(crate) fn is_solid(&self, cell: [i32; 3]) -> bool {
        (self.levels[0]..=self.levels[1]).contains(&cell[1])
            && self.storage.block(cell).is_none_or(|block| self.kinds.get(block).is_full_cube())
    }

    /// Visits each solid box that overlaps `region`.
    #[inline]
    pub(crate) fn solids(&self, region: &Aabb, mut visit: impl FnMut(Aabb)) {
        let [mut min, mut max] = region.cells();
        (min[1], max[1]) = (min[1].max(self.levels[0]), max[1].min(self.levels[1]));
        if min[1] > max[1] {
            return;
        }
        let Some(world) = self.world else {
            return cells_between(min, max)
                .filter(|&cell| self.is_solid(cell))
                .map(Aabb::of_cell)
                .for_each(visit);
        };
        for chunk_y in min[1] >> 4..(max[1] >> 4) + 1 {
            let base = chunk_y * 16;
            let wanted = (0xFFFF_u16 << (min[1] - base).max(0)) & (0xFFFF >> (base + 15 - max[1]).max(0));
            for chunk_z in min[2] >> 4..(max[2] >> 4) + 1 {
                for chunk_x in min[0] >> 4..(max[0] >> 4) + 1 {
                    let Some(chunk) = world.chunks.get([chunk_x, chunk_y, chunk_z]) else { continue };
                    for z in min[2].max(chunk_z * 16)..max[2].min(chunk_z * 16 + 15) + 1 {
                        for x in min[0].max(chunk_x * 16)..max[0].min(chunk_x * 16 + 15) + 1 {
                            let mut found = chunk.cubes[((z & 15) << 4 | x & 15) as usize] & wanted;
                            while found != 0 {
                                visit(Aabb::of_cell([x, base + found.trailing_zeros() as i32, z]));
                                found &= found - 1;
                            }
                        }
                    }
                }
            }
        }
    }

    pub(crate) fn is_free(&self, region: &Aabb) -> bool {
        let mut free = true;
        self.solids(region, |_| free = false);
        free
    }

    /// How much of a move of `by` along `axis` the box can make.
    #[inline]
    pub(crate) fn slide(&self, moving: &Aabb, axis: usize, by: Fixed) -> Fixed {
        let mut allowed = by;
        if by != 0 {
            self.solids(&moving.ahead(axis, by), |solid| {
                // A solid that the box is already in does not hold it.
                if by > 0 && solid.min[axis] >= moving.max[axis] {
                    allowed = allowed.min(solid.min[axis] - moving.max[axis]);
                } else if by < 0 && solid.max[axis] <= moving.min[axis] {
                    allowed = allowed.max(solid.max[axis] - moving.min[axis]);
                }
            });
        }
        allowed
    }

    /// Where the box comes to rest if it is let fall, or `None` if nothing is under it.
    pub(crate) fn fall(&self, falling: &Aabb) -> Option<Aabb> {
        const STRIDE: Fixed = 8 * fixed::ONE;
        let above_all = falling.min[1] - fixed::from_cell(self.levels[1] + 2);
        let mut at = falling.moved(1, -above_all.max(0));
        while at.min[1] >= fixed::from_cell(self.levels[0]) {
            let fallen = self.slide(&at, 1, -STRIDE);
            at = at.moved(1, fallen);
            if fallen != -STRIDE {
                return Some(at);
            }
        }
        None
    }
}
