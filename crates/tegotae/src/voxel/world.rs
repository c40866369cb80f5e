//! The built-in block storage.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use super::chunk_map::{ChunkMap, Placed};
use super::edits::{EditLog, NO_CELLS, including};
use super::{Block, BlockKind, BlockKinds, BlockStorage, Chunk, LIMIT, VoxelError};

/// The most chunks that one [`World::fill`] may reach into.
const FILL_CHUNKS: usize = 1 << 20;
/// The most cells in the box of one [`World::edit`].
const EDIT_CELLS: usize = 1 << 24;

/// A sparse, editable block world. Air costs no memory. One that is [streamed](Self::streamed) loads and unloads columns.
///
/// ```
/// use tegotae::voxel::{Block, BlockKind, World};
///
/// let mut world = World::new();
/// let grass = world.add_kind(BlockKind::PASSABLE)?;
/// world.fill([-8, -1, -8], [7, -1, 7], Block::SOLID)?;
/// world.set([0, 0, 0], grass)?;
/// assert_eq!(world.block_count(), 257);
/// assert_eq!(world.bounds(), Some([[-8, -1, -8], [7, 0, 7]]));
/// # Ok::<(), tegotae::voxel::VoxelError>(())
/// ```
#[derive(Clone)]
pub struct World {
    pub(super) chunks: ChunkMap,
    pub(super) kinds: BlockKinds,
    /// How many blocks each level holds; levels of air alone are left out.
    level_counts: BTreeMap<i32, u64>,
    /// The first and last key of `level_counts`, unless it is streamed.
    pub(super) levels: [i32; 2],
    pub(crate) edits: EditLog,
}

impl World {
    /// A world of air.
    pub fn new() -> World {
        World {
            chunks: ChunkMap::new(),
            kinds: BlockKinds::new(),
            level_counts: BTreeMap::new(),
            levels: [0, -1],
            edits: EditLog::default(),
        }
    }

    /// Adds a kind of block, and returns the block that stands for it in this world.
    ///
    /// # Errors
    /// A world holds at most 65,536 kinds.
    pub fn add_kind(&mut self, kind: BlockKind) -> Result<Block, VoxelError> {
        self.edits.record(None, kind.fingerprint());
        self.kinds.add(kind)
    }

    /// Adds a door or gate in its two states, and returns `[closed, open]`.
    ///
    /// # Errors
    /// A world holds at most 65,536 kinds.
    pub fn add_door(&mut self, closed: BlockKind, open: BlockKind) -> Result<[Block; 2], VoxelError> {
        self.edits.record(None, (closed.fingerprint(), open.fingerprint()));
        self.kinds.add_door(closed, open)
    }

    /// What the blocks of this world are like.
    pub fn kinds(&self) -> &BlockKinds {
        &self.kinds
    }

    /// The block in `cell`. One that is not loaded gives air; [`BlockStorage::block`] gives `None` there.
    #[inline]
    pub fn get(&self, cell: [i32; 3]) -> Block {
        self.chunks
            .get(super::fixed::each(|i| cell[i] >> 4))
            .map_or(Block::AIR, |chunk| chunk.blocks.get(Chunk::index(cell)))
    }

    /// Whether `cell` holds [`Block::AIR`].
    #[inline]
    pub fn is_air(&self, cell: [i32; 3]) -> bool {
        self.get(cell) == Block::AIR
    }

    /// Puts `block` in `cell`.
    ///
    /// # Errors
    /// The cell is beyond [`LIMIT`] or not loaded, or the block has no kind in this world.
    pub fn set(&mut self, cell: [i32; 3], block: Block) -> Result<(), VoxelError> {
        self.fill(cell, cell, block)
    }

    /// Puts `block` in every cell between two opposite corners, both included.
    ///
    /// # Errors
    /// A corner is beyond [`LIMIT`], a cell is not loaded, the block has no kind in this world, or the box reaches into more
    /// than 2²⁰ chunks of 16 × 16 × 16.
    pub fn fill(&mut self, corner: [i32; 3], opposite: [i32; 3], block: Block) -> Result<(), VoxelError> {
        VoxelError::check_cell(corner.map(i64::from))?;
        VoxelError::check_cell(opposite.map(i64::from))?;
        self.kinds.check(block)?;
        let min = [0, 1, 2].map(|i| corner[i].min(opposite[i]));
        let max = [0, 1, 2].map(|i| corner[i].max(opposite[i]));
        let (first, last) = (min.map(|c| c >> 4), max.map(|c| c >> 4));
        if (0..3).map(|i| (last[i] - first[i] + 1) as u128).product::<u128>() > FILL_CHUNKS as u128 {
            return Err(VoxelError::TooMany { what: "chunks in one fill", limit: FILL_CHUNKS });
        }
        self.check_loaded([min, max])?;
        self.edits.record(Some([min, max]), block);
        for key in cells_between(first, last) {
            let from = [0, 1, 2].map(|i| min[i].max(key[i] * 16));
            let to = [0, 1, 2].map(|i| max[i].min(key[i] * 16 + 15));
            if (0..3).all(|i| to[i] - from[i] == 15) {
                self.replace_chunk(key, Chunk::filled(block));
            } else {
                self.fill_within_chunk(key, from, to, block);
            }
        }
        Ok(())
    }

    /// Gives each cell between two opposite corners the block that `block_of` makes of it and its own, as one edit.
    /// Returns how many changed. Cells that are not loaded or can't hold a block are left out, so a blast at the edge is
    /// no error.
    ///
    /// ```
    /// use tegotae::voxel::{Block, World};
    ///
    /// let mut world = World::new();
    /// world.fill([-9, -9, -9], [9, -1, 9], Block::SOLID)?;
    /// let crater = |[x, y, z]: [i32; 3], block| if x * x + y * y + z * z <= 4 { Block::AIR } else { block };
    /// assert_eq!(world.edit([-2; 3], [2; 3], crater)?, 10);
    /// # Ok::<(), tegotae::voxel::VoxelError>(())
    /// ```
    ///
    /// # Errors
    /// The box has more than 2²⁴ cells, or a block has no kind in this world.
    pub fn edit(
        &mut self,
        corner: [i32; 3],
        opposite: [i32; 3],
        block_of: impl FnMut([i32; 3], Block) -> Block,
    ) -> Result<usize, VoxelError> {
        let changes = self.changes_by([corner, opposite], block_of)?;
        self.apply(&changes);
        Ok(changes.len())
    }

    /// What an [`edit`](Self::edit) would change.
    pub(crate) fn changes_by(
        &self,
        [corner, opposite]: [[i32; 3]; 2],
        mut block_of: impl FnMut([i32; 3], Block) -> Block,
    ) -> Result<Vec<([i32; 3], Block)>, VoxelError> {
        let [min, max] = including([corner; 2], opposite);
        if (0..3).map(|i| u128::from(max[i].abs_diff(min[i])) + 1).product::<u128>() > EDIT_CELLS as u128 {
            return Err(VoxelError::TooMany { what: "cells in one edit", limit: EDIT_CELLS });
        }
        let changes = cells_between(min, max).filter(|&cell| self.can_hold(cell)).filter_map(|cell| {
            let old = self.get(cell);
            let new = block_of(cell, old);
            (new != old).then(|| self.kinds.check(new).map(|()| (cell, new)))
        });
        changes.collect()
    }

    /// Makes changes that have been checked.
    pub(crate) fn apply(&mut self, changes: &[([i32; 3], Block)]) {
        if !changes.is_empty() {
            self.edits.record(
                Some(changes.iter().fold(NO_CELLS, |cells, change| including(cells, change.0))),
                changes,
            );
            changes
                .iter()
                .for_each(|&(cell, block)| self.fill_within_chunk(cell.map(|c| c >> 4), cell, cell, block));
        }
    }

    /// Replaces the 16 × 16 × 16 cells from `16 * position` up.
    ///
    /// # Errors
    /// The chunk reaches beyond [`LIMIT`], is not loaded, or holds a block that has no kind in this world.
    pub fn set_chunk(&mut self, position: [i32; 3], chunk: Chunk) -> Result<(), VoxelError> {
        VoxelError::check_cell(position.map(|c| i64::from(c) * 16))?;
        VoxelError::check_cell(position.map(|c| i64::from(c) * 16 + 15))?;
        chunk.palette().iter().try_for_each(|&block| self.kinds.check(block))?;
        let cells = [0, 15].map(|inset| position.map(|c| c * 16 + inset));
        self.check_loaded(cells)?;
        self.edits.record(Some(cells), chunk.fingerprint());
        self.replace_chunk(position, chunk);
        Ok(())
    }

    /// Opens or closes the door in `cell`, with the parts of the same shape above and below it. Returns whether
    /// anything changed.
    pub fn set_door(&mut self, cell: [i32; 3], open: bool) -> bool {
        self.swing_door(cell, open, |_, _, _| {})
    }

    /// Tells `changed` of each cell, and its block before and after.
    pub(crate) fn swing_door(
        &mut self,
        cell: [i32; 3],
        open: bool,
        mut changed: impl FnMut([i32; 3], Block, Block),
    ) -> bool {
        let swung = |world: &World, cell| {
            let block = world.get(cell);
            let door = world.kinds.get(block).door?;
            Some(if open { door.open } else { door.closed }).filter(|&swung| swung != block)
        };
        if swung(self, cell).is_none() {
            return false;
        }
        let shape = self.kinds.get(self.get(cell)).shape.clone();
        for (mut at, step) in [(cell, 1), ([cell[0], cell[1] - 1, cell[2]], -1)] {
            while let Some(block) = swung(self, at).filter(|_| self.kinds.get(self.get(at)).shape == shape) {
                changed(at, self.get(at), block);
                self.edits.record(Some([at; 2]), block);
                self.fill_within_chunk(at.map(|c| c >> 4), at, at, block);
                at[1] += step;
            }
        }
        true
    }

    /// The chunks that may hold blocks, in order, as [`set_chunk`](Self::set_chunk) takes them. All else is air.
    pub fn chunk_positions(&self) -> impl ExactSizeIterator<Item = [i32; 3]> {
        let mut positions: Vec<_> = self.chunks.all().iter().map(|chunk| chunk.key).collect();
        positions.sort_unstable();
        positions.into_iter()
    }

    /// How many cells are not air.
    pub fn block_count(&self) -> u64 {
        self.level_counts.values().sum()
    }

    /// The lowest and highest corner of the cells that are not air, both included.
    pub fn bounds(&self) -> Option<[[i32; 3]; 2]> {
        let [low, high] = self.filled_levels();
        let (mut min, mut max) = ([LIMIT, low, LIMIT], [-LIMIT, high, -LIMIT]);
        for chunk in self.chunks.all() {
            let low = chunk.key.map(|c| c * 16);
            if [0, 2].into_iter().all(|i| min[i] <= low[i] && low[i] + 15 <= max[i]) {
                continue;
            }
            for cell in cells_between(low, low.map(|c| c + 15)) {
                if chunk.blocks.get(Chunk::index(cell)) != Block::AIR {
                    for i in [0, 2] {
                        (min[i], max[i]) = (min[i].min(cell[i]), max[i].max(cell[i]));
                    }
                }
            }
        }
        (!self.level_counts.is_empty()).then_some([min, max])
    }

    /// A hash of which block is in each cell, however they came there.
    pub(crate) fn content_hash(&self) -> u64 {
        self.chunks.all().iter().map(|chunk| chunk.blocks.content_hash(chunk.key)).fold(0, u64::wrapping_add)
    }

    /// The bytes that the blocks take up.
    pub fn memory_bytes(&self) -> usize {
        self.chunks.heap_bytes()
    }

    pub(super) fn remove_chunk(&mut self, key: [i32; 3]) {
        self.chunks.remove(key).into_iter().for_each(|old| self.recount(key[1], old.counts, [0; 16]));
    }

    pub(super) fn replace_chunk(&mut self, key: [i32; 3], chunk: Chunk) {
        let before = self.chunks.remove(key).map_or([0; 16], |old| old.counts);
        let chunk = Placed::new(key, chunk, &self.kinds);
        self.recount(key[1], before, chunk.counts);
        if !chunk.is_empty() {
            self.chunks.insert(chunk);
        }
    }

    fn fill_within_chunk(&mut self, key: [i32; 3], from: [i32; 3], to: [i32; 3], block: Block) {
        let chunk = match self.chunks.get_mut(key) {
            Some(chunk) => chunk,
            None if block == Block::AIR => return,
            None => self.chunks.insert(Placed::new(key, Chunk::filled(Block::AIR), &self.kinds)),
        };
        let before = chunk.counts;
        for cell in cells_between(from, to) {
            chunk.set(cell, block, &self.kinds);
        }
        let after = chunk.counts;
        if chunk.is_empty() {
            self.chunks.remove(key);
        }
        self.recount(key[1], before, after);
    }

    fn recount(&mut self, chunk_y: i32, before: [u16; 16], after: [u16; 16]) {
        for y in (0..16).filter(|&y| before[y] != after[y]) {
            let level = chunk_y * 16 + y as i32;
            let count = self.level_counts.entry(level).or_default();
            *count = *count + u64::from(after[y]) - u64::from(before[y]);
            if *count == 0 {
                self.level_counts.remove(&level);
            }
        }
        if !self.is_streamed() {
            self.levels = self.filled_levels();
        }
    }

    fn filled_levels(&self) -> [i32; 2] {
        let ends = self.level_counts.first_key_value().zip(self.level_counts.last_key_value());
        ends.map_or([0, -1], |(low, high)| [*low.0, *high.0])
    }
}

/// Every cell from `min` to `max`, both included: along X, then Z, then Y. There are none if `min` is above `max` on
/// any axis.
///
/// ```
/// let cells: Vec<_> = tegotae::voxel::cells_between([0, 0, 0], [1, 1, 0]).collect();
/// assert_eq!(cells, [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0]]);
/// ```
pub fn cells_between(min: [i32; 3], max: [i32; 3]) -> impl Iterator<Item = [i32; 3]> {
    // One counter with carries is several times as fast in a `for` loop as three nested ranges.
    let first = (0..3).all(|i| min[i] <= max[i]).then_some(min);
    std::iter::successors(first, move |&[x, y, z]| {
        if x < max[0] {
            Some([x + 1, y, z])
        } else if z < max[2] {
            Some([min[0], y, z + 1])
        } else {
            (y < max[1]).then(|| [min[0], y + 1, min[2]])
        }
    })
}

impl BlockStorage for World {
    #[inline]
    fn block(&self, cell: [i32; 3]) -> Option<Block> {
        let chunk = self.chunks.get(super::fixed::each(|i| cell[i] >> 4));
        chunk.map_or(Some(Block::AIR), |chunk| chunk.block(Chunk::index(cell)))
    }

    #[inline]
    fn levels(&self) -> RangeInclusive<i32> {
        self.levels[0]..=self.levels[1]
    }

    #[inline]
    fn kinds(&self) -> &BlockKinds {
        &self.kinds
    }

    fn read_column(&self, [x, bottom, z]: [i32; 3], blocks: &mut [Option<Block>]) {
        let mut chunk = None;
        for (block, y) in blocks.iter_mut().zip(bottom..=i32::MAX) {
            if y == bottom || y & 15 == 0 {
                chunk = self.chunks.get([x >> 4, y >> 4, z >> 4]);
            }
            *block = chunk.map_or(Some(Block::AIR), |chunk| chunk.block(Chunk::index([x, y, z])));
        }
    }

    #[inline]
    fn as_world(&self) -> Option<&World> {
        Some(self)
    }
}

impl Default for World {
    fn default() -> World {
        World::new()
    }
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("World")
            .field("blocks", &self.block_count())
            .field("levels", &self.levels())
            .finish_non_exhaustive()
    }
}
