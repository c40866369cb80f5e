//! Reads the blocks in a region of any storage.

use super::chunk_map::{self, SOLID, SPECIAL};
use super::fixed::Aabb;
use super::world::cells_between;
use super::{Block, BlockKind, BlockKinds, BlockStorage, Chunk, LIMIT, World};

/// Any storage behind one concrete type, so that the code above it is compiled once.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    storage: &'a dyn BlockStorage,
    pub world: Option<&'a World>,
    pub kinds: &'a BlockKinds,
    /// The lowest and highest level that can hold a block.
    pub levels: [i32; 2],
    /// Closed doors show their open shape, as the planner sees them.
    pub doors_open: bool,
}

/// Which cells a scan visits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// Those that may stop things.
    Solid,
    /// Those that are more than air or a plain cube.
    Special,
    Both,
}

/// What a cell holds, where that matters to movement.
#[derive(Clone, Copy)]
pub(crate) enum Content<'a> {
    /// A full cube and no more.
    Cube,
    /// Its kind; and if it is a closed door that is shown open, its true kind.
    Other(&'a BlockKind, Option<&'a BlockKind>),
    NotLoaded,
}

impl<'a> View<'a> {
    #[inline]
    pub(crate) fn new(storage: &'a impl BlockStorage) -> View<'a> {
        let levels = storage.levels();
        let levels = [*levels.start(), *levels.end()].map(|y| y.clamp(-LIMIT, LIMIT));
        View { storage, world: storage.as_world(), kinds: storage.kinds(), levels, doors_open: false }
    }

    #[inline]
    pub(crate) fn block(&self, cell: [i32; 3]) -> Option<Block> {
        if (self.levels[0]..=self.levels[1]).contains(&cell[1]) {
            self.storage.block(cell)
        } else {
            Some(Block::AIR)
        }
    }

    /// Visits the wanted cells that lie in `region` or may reach into it. The order differs from one storage to
    /// another.
    #[inline(always)]
    pub(crate) fn scan(&self, region: &Aabb, wanted: Wanted, mut visit: impl FnMut([i32; 3], Content<'a>)) {
        let [mut min, mut max] = region.cells();
        // In the level below, only fences and the like count.
        let floor = min[1];
        (min[1], max[1]) =
            ((floor - i32::from(self.kinds.has_tall)).max(self.levels[0]), max[1].min(self.levels[1]));
        if min[1] > max[1] {
            return;
        }
        let Some(world) = self.world else {
            return self.scan_cell_by_cell([min, max], floor, wanted, &mut visit);
        };
        for chunk_y in min[1] >> 4..(max[1] >> 4) + 1 {
            let base = chunk_y * 16;
            let from =
                |y: i32| (0xFFFF_u32 << (y - base).clamp(0, 16)) & (0xFFFF >> (base + 15 - max[1]).max(0));
            let (inside, or_below) = (from(floor), from(min[1]));
            for chunk_z in min[2] >> 4..(max[2] >> 4) + 1 {
                for chunk_x in min[0] >> 4..(max[0] >> 4) + 1 {
                    let Some(chunk) = world.chunks.get([chunk_x, chunk_y, chunk_z]) else { continue };
                    for z in min[2].max(chunk_z * 16)..max[2].min(chunk_z * 16 + 15) + 1 {
                        for x in min[0].max(chunk_x * 16)..max[0].min(chunk_x * 16 + 15) + 1 {
                            let solid = chunk.columns[((z & 15) << 4 | x & 15) as usize];
                            let special = solid >> 16;
                            let mut found = match wanted {
                                Wanted::Solid => solid,
                                Wanted::Special => special,
                                Wanted::Both => solid | special,
                            } & inside
                                | solid & special & or_below;
                            while found != 0 {
                                let y = found.trailing_zeros();
                                let cell = [x, base + y as i32, z];
                                let content = if special >> y & 1 == 0 {
                                    Content::Cube
                                } else {
                                    self.other(chunk.blocks.get(Chunk::index(cell)))
                                };
                                visit(cell, content);
                                found &= found - 1;
                            }
                        }
                    }
                }
            }
        }
    }

    /// The plain version of [`scan`](Self::scan), for a game's own storage.
    #[inline(never)]
    fn scan_cell_by_cell(
        &self,
        [min, max]: [[i32; 3]; 2],
        floor: i32,
        wanted: Wanted,
        visit: &mut dyn FnMut([i32; 3], Content<'a>),
    ) {
        cells_between(min, max).for_each(|cell| {
            let inside = cell[1] >= floor;
            let block = self.storage.block(cell);
            match block.map(|block| (block, chunk_map::flags(self.kinds.get(block)))) {
                None if inside && wanted != Wanted::Special => visit(cell, Content::NotLoaded),
                Some((_, SOLID)) if inside && wanted != Wanted::Special => visit(cell, Content::Cube),
                Some((block, SPECIAL)) if inside && wanted != Wanted::Solid => visit(cell, self.other(block)),
                Some((block, flags)) if flags == SOLID | SPECIAL => visit(cell, self.other(block)),
                _ => {}
            }
        });
    }

    #[inline]
    fn other(&self, block: Block) -> Content<'a> {
        let kind = self.kinds.get(block);
        match kind.door {
            Some(door) if self.doors_open && door.closed == block => {
                Content::Other(self.kinds.get(door.open), Some(kind))
            }
            _ => Content::Other(kind, None),
        }
    }
}
