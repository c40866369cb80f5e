//! Reads the blocks in a region of any storage.

use std::cell::RefCell;

use super::chunk_map::{SOLID, SPECIAL};
use super::fixed::{self, Aabb, Fixed};
use super::reads::{Detail, Reads};
use super::{Block, BlockKind, BlockKinds, BlockStorage, Chunk, LIMIT, Solids, World};

/// Any storage behind one concrete type, so that the code above it is compiled once.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub(super) storage: &'a dyn BlockStorage,
    pub world: Option<&'a World>,
    pub kinds: &'a BlockKinds,
    /// The solids that stand among the blocks, if there are any.
    pub moving: Option<&'a Solids>,
    /// The lowest and highest level that can hold a block.
    pub levels: [i32; 2],
    /// Closed doors show their open shape, as the planner sees them.
    pub doors_open: bool,
    /// Takes note of the cells that are read, if anything does.
    pub reads: Option<&'a RefCell<Reads>>,
}

/// Which cells a scan visits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// Those that may stop things.
    Solid,
    /// Those that are more than air or a plain cube.
    Special,
    /// Those that are either.
    Both,
    /// Those that are both, which takes in every shape other than a cube.
    Shaped,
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
        View {
            storage,
            world: storage.as_world(),
            kinds: storage.kinds(),
            moving: storage.moving_solids(),
            levels,
            doors_open: false,
            reads: None,
        }
    }

    pub(crate) fn with_doors_as_they_are(self) -> View<'a> {
        View { doors_open: false, ..self }
    }

    #[inline]
    pub(crate) fn block(&self, cell: [i32; 3]) -> Option<Block> {
        if (self.levels[0]..=self.levels[1]).contains(&cell[1]) {
            self.storage.block(cell)
        } else {
            Some(Block::AIR)
        }
    }

    /// Puts in `blocks` those of `bottom` and the cells above it. The entries of levels that can hold no block are
    /// left as they are.
    #[inline]
    pub(super) fn read_column(&self, [x, bottom, z]: [i32; 3], blocks: &mut [Option<Block>]) {
        let low = bottom.max(self.levels[0]);
        let high = (bottom + blocks.len() as i32 - 1).min(self.levels[1]);
        if low <= high {
            self.storage
                .read_column([x, low, z], &mut blocks[(low - bottom) as usize..=(high - bottom) as usize]);
        }
    }

    /// Which cells are plain cubes and which are special, from `bottom` up to the level `top`: at most 128 cells.
    pub(crate) fn cubes_and_specials(&self, [x, bottom, z]: [i32; 3], top: i32) -> [u128; 2] {
        let mut cubes = 0;
        let mut specials = 0;
        let Some(world) = self.world else {
            let mut blocks = [None; u128::BITS as usize];
            let blocks = &mut blocks[..=(top - bottom) as usize];
            self.read_column([x, bottom, z], blocks);
            for (level, block) in blocks.iter().enumerate() {
                let flags = block.map_or(0, |block| self.kinds.flags(Some(block)));
                cubes |= u128::from(flags == SOLID) << level;
                specials |= u128::from(flags & SPECIAL != 0) << level;
            }
            return [cubes, specials];
        };
        for chunk_y in bottom >> 4..(top >> 4) + 1 {
            let Some(chunk) = world.chunks.get([x >> 4, chunk_y, z >> 4]).filter(|chunk| !chunk.is_missing)
            else {
                continue;
            };
            let column = chunk.columns[Chunk::index([x, 0, z])];
            let level = chunk_y * 16 - bottom;
            let placed = |bits: u32| u128::from(bits >> (-level).max(0)) << level.max(0);
            cubes |= placed(column & !(column >> 16) & 0xFFFF);
            specials |= placed(column >> 16);
        }
        let asked = u128::MAX >> (127 - (top - bottom));
        [cubes & asked, specials & asked]
    }

    /// The lowest level from which a block may reach into `region`.
    #[inline(always)]
    pub(super) fn lowest_level(&self, region: &Aabb) -> i32 {
        fixed::to_cell(region.min[1] - self.kinds.overhang)
    }

    #[inline(always)]
    pub(super) fn is_noting_reads(&self) -> bool {
        self.reads.is_some()
    }

    /// Notes that an answer depends on the blocks that lie in `region` or may reach into it.
    #[inline(always)]
    pub(super) fn note_read(&self, region: &Aabb, detail: Detail) {
        if let Some(reads) = self.reads {
            let [mut min, max] = region.cells();
            let floor = min[1];
            reads.borrow_mut().note([min, max], detail);
            min[1] = self.lowest_level(region);
            if min[1] < floor {
                reads.borrow_mut().note([min, [max[0], min[1], max[2]]], Detail::Coarse);
            }
        }
    }

    /// Visits the wanted cells that lie in `region`, and those just below it that are tall enough to reach its height.
    /// The order differs from one storage to another.
    #[inline(always)]
    pub(crate) fn scan(&self, region: &Aabb, wanted: Wanted, visit: impl FnMut([i32; 3], Content<'a>)) {
        let for_shapes_alone = matches!(wanted, Wanted::Solid | Wanted::Shaped);
        self.note_read(region, if for_shapes_alone { Detail::Coarse } else { Detail::Fine });
        self.scan_unnoted(region, wanted, visit);
    }

    /// A [`scan`](Self::scan) whose caller notes what it has read.
    #[inline(always)]
    pub(super) fn scan_unnoted(
        &self,
        region: &Aabb,
        wanted: Wanted,
        mut visit: impl FnMut([i32; 3], Content<'a>),
    ) {
        let [mut min, mut max] = region.cells();
        // In the level below, only fences and the like count.
        let floor = min[1];
        min[1] = self.lowest_level(region).max(self.levels[0]);
        max[1] = max[1].min(self.levels[1]);
        if min[1] > max[1] {
            return;
        }
        let Some(world) = self.world else {
            return self.scan_cell_by_cell([min, max], region.min[1], wanted, &mut visit);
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
                                Wanted::Shaped => solid & special,
                            } & inside
                                | solid & special & or_below;
                            while found != 0 {
                                let y = found.trailing_zeros();
                                let cell = [x, base + y as i32, z];
                                found &= found - 1;
                                let content = if special >> y & 1 == 0 {
                                    Content::Cube
                                } else if chunk.is_missing {
                                    if cell[1] < floor || !matches!(wanted, Wanted::Solid | Wanted::Both) {
                                        continue;
                                    }
                                    Content::NotLoaded
                                } else {
                                    let block = chunk.blocks.get(Chunk::index(cell));
                                    if cell[1] < floor && !self.reaches_up(block, region.min[1]) {
                                        continue;
                                    }
                                    self.other(block, cell)
                                };
                                visit(cell, content);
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
        bottom: Fixed,
        wanted: Wanted,
        visit: &mut dyn FnMut([i32; 3], Content<'a>),
    ) {
        const RUN: i32 = 16;
        let floor = fixed::to_cell(bottom);
        let solids = matches!(wanted, Wanted::Solid | Wanted::Both);
        let specials = matches!(wanted, Wanted::Special | Wanted::Both);
        let mut offer = |cell: [i32; 3], block: Option<Block>| {
            let inside = cell[1] >= floor;
            match block.map(|block| (block, self.kinds.flags(Some(block)))) {
                None if inside && solids => visit(cell, Content::NotLoaded),
                Some((_, SOLID)) if inside && solids => visit(cell, Content::Cube),
                Some((block, SPECIAL)) if inside && specials => visit(cell, self.other(block, cell)),
                Some((block, flags))
                    if flags == SOLID | SPECIAL && (inside || self.reaches_up(block, bottom)) =>
                {
                    visit(cell, self.other(block, cell));
                }
                _ => {}
            }
        };
        let mut run = [None; RUN as usize];
        for z in min[2]..max[2] + 1 {
            for x in min[0]..max[0] + 1 {
                for low in (min[1]..max[1] + 1).step_by(RUN as usize) {
                    let run = &mut run[..RUN.min(max[1] + 1 - low) as usize];
                    self.storage.read_column([x, low, z], run);
                    (low..).zip(run).for_each(|(y, block)| offer([x, y, z], *block));
                }
            }
        }
    }

    /// Whether a block in the level below a height reaches above that height; for a door, in either of its states.
    #[inline(never)]
    fn reaches_up(&self, block: Block, height: Fixed) -> bool {
        let states = self.kinds.get(block).as_door().unwrap_or([block; 2]);
        states.into_iter().any(|state| self.kinds.get(state).overhang() > height.rem_euclid(fixed::ONE))
    }

    #[inline]
    fn other(&self, block: Block, cell: [i32; 3]) -> Content<'a> {
        let kind = self.kinds.get(block);
        match kind.door {
            Some(door)
                if self.doors_open && door.closed == block && !self.is_floor(kind, door.open, cell) =>
            {
                Content::Other(self.kinds.get(door.open), Some(kind))
            }
            _ => Content::Other(kind, None),
        }
    }

    /// Whether a closed door is a trapdoor with no ladder under it. Paths lead over such a one and not through it, or a bridge
    /// of them would count as a hole.
    #[inline(never)]
    fn is_floor(&self, closed: &BlockKind, open: Block, [x, y, z]: [i32; 3]) -> bool {
        let height =
            |kind: &BlockKind| kind.shape.boxes().map(|part| part.max[1] - part.min[1]).max().unwrap_or(0);
        if height(closed) > fixed::ONE / 4 || height(self.kinds.get(open)) < fixed::ONE {
            return false;
        }
        let below = [x, y - 1, z];
        self.reads.into_iter().for_each(|reads| reads.borrow_mut().note([below; 2], Detail::Fine));
        !self.block(below).is_some_and(|block| self.kinds.get(block).is_climbable())
    }
}
