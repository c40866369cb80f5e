//! Worlds that load and unload their columns.

use std::ops::RangeInclusive;

use super::chunk_map::Placed;
use super::edits::Cells;
use super::{BlockKinds, Column, LIMIT, VoxelError, World};

/// The most chunks in a column.
const TALLEST: i32 = 256;

/// The position of the column that holds a cell.
#[inline]
pub(crate) fn column_of(cell: [i32; 3]) -> [i32; 2] {
    [cell[0] >> 4, cell[2] >> 4]
}

impl World {
    /// A world of which nothing is loaded yet. Its blocks lie within these levels, which are widened to whole chunks.
    /// Above and below is air.
    ///
    /// ```
    /// use tegotae::voxel::{Block, Chunk, Column, Landing, Walker, World};
    ///
    /// let mut world = World::streamed(-64..=319)?;
    /// world.load([0, 0], &Column::new([(-1, Chunk::filled(Block::SOLID))]))?;
    /// assert_eq!(Walker::default().landing(&world, [5, 9, 0]), Landing::Ground([5, 0, 0]));
    /// assert_eq!(Walker::default().landing(&world, [-5, 9, 0]), Landing::NotLoaded);
    /// # Ok::<(), tegotae::voxel::VoxelError>(())
    /// ```
    ///
    /// # Errors
    /// A level is beyond [`LIMIT`], or they span less than 1 or more than 256 chunks.
    #[doc(alias("chunk streaming", "infinite world"))]
    pub fn streamed(levels: RangeInclusive<i32>) -> Result<World, VoxelError> {
        let [low, high] = [*levels.start(), *levels.end()].map(|y| y >> 4);
        VoxelError::check_cell([0, i64::from(low) * 16, 0])?;
        VoxelError::check_cell([0, i64::from(high) * 16 + 15, 0])?;
        VoxelError::check("the height in chunks", (high - low + 1).into(), 1.0..=TALLEST.into())?;
        let mut world = World::new();
        world.chunks.stream([low, high]);
        world.levels = [low * 16, high * 16 + 15];
        world.edits.record(Some([[-LIMIT; 3], [LIMIT; 3]]), (low, high));
        Ok(world)
    }

    /// Whether it was made by [`streamed`](Self::streamed).
    #[inline]
    pub fn is_streamed(&self) -> bool {
        self.chunks.is_streamed()
    }

    /// Whether the column at a position is loaded. That holds the cells whose X and Z, divided by 16 and rounded down,
    /// are the position. In a world that is not streamed, all are.
    pub fn is_loaded(&self, position: [i32; 2]) -> bool {
        self.chunks.has_column(position)
    }

    /// The positions of the loaded columns of a streamed world, in order.
    pub fn loaded_columns(&self) -> impl ExactSizeIterator<Item = [i32; 2]> + use<> {
        let mut positions: Vec<_> = self.chunks.columns().collect();
        positions.sort_unstable();
        positions.into_iter()
    }

    /// Adds the kinds that a table has beyond this world's, as when a loader has met new blocks.
    ///
    /// # Errors
    /// The two differ in a block that both have.
    pub fn extend_kinds(&mut self, kinds: &BlockKinds) -> Result<(), VoxelError> {
        if self.kinds.lacks_some_of(kinds)? {
            self.edits.record(None, kinds.stamp);
            self.kinds.clone_from(kinds);
        }
        Ok(())
    }

    /// Puts a column at a position, in place of any that is there.
    ///
    /// # Errors
    /// The world is not streamed, or the column reaches beyond its levels or [`LIMIT`], or holds a block that has no kind
    /// in this world.
    pub fn load(&mut self, position: [i32; 2], column: &Column) -> Result<(), VoxelError> {
        self.check_column(position, column)?;
        self.unload(position);
        self.edits.record(Some(self.cells_of(position)), column.content_hash());
        self.chunks.set_column(position, true);
        for (height, chunk) in column.chunks() {
            self.replace_chunk([position[0], *height, position[1]], chunk.clone());
        }
        Ok(())
    }

    pub(crate) fn check_column(&self, position: [i32; 2], column: &Column) -> Result<(), VoxelError> {
        if !self.is_streamed() {
            return Err(VoxelError::NotStreamed);
        }
        let [x, z] = position.map(|c| i64::from(c) * 16);
        VoxelError::check_cell([x, 0, z]).and(VoxelError::check_cell([x + 15, 0, z + 15]))?;
        column.chunks().iter().try_for_each(|(height, chunk)| {
            self.check_level(f64::from(*height) * 16.0)?;
            chunk.palette().iter().try_for_each(|&block| self.kinds.check(block))
        })
    }

    /// Takes a column out of a streamed world. Returns whether it was loaded. To keep its edits, take a
    /// [copy](Self::column) first.
    pub fn unload(&mut self, position: [i32; 2]) -> bool {
        let is_there = self.is_streamed() && self.is_loaded(position);
        if is_there {
            self.edits.record(Some(self.cells_of(position)), ());
            for height in self.heights() {
                self.remove_chunk([position[0], height, position[1]]);
            }
            self.chunks.set_column(position, false);
        }
        is_there
    }

    /// The column at a position as it is now, unless it is not loaded.
    pub fn column(&self, position: [i32; 2]) -> Option<Column> {
        let copy = |chunk: &Placed| (chunk.key[1], chunk.blocks.clone());
        let [x, z] = position;
        self.is_loaded(position).then(|| {
            let all = self.chunks.all();
            if self.heights().size_hint().0 > all.len() {
                Column::new(all.iter().filter(|chunk| [chunk.key[0], chunk.key[2]] == position).map(copy))
            } else {
                Column::new(self.heights().filter_map(|height| self.chunks.get([x, height, z])).map(copy))
            }
        })
    }

    fn heights(&self) -> RangeInclusive<i32> {
        self.levels[0] >> 4..=self.levels[1] >> 4
    }

    /// For a position within the limit.
    pub(crate) fn cells_of(&self, [x, z]: [i32; 2]) -> Cells {
        [[x * 16, self.levels[0], z * 16], [x * 16 + 15, self.levels[1], z * 16 + 15]]
    }

    fn check_level(&self, y: f64) -> Result<(), VoxelError> {
        VoxelError::check("a level of a streamed world", y, self.levels[0].into()..=self.levels[1].into())
            .map(drop)
    }

    /// Whether all of these cells can be edited.
    pub(super) fn check_loaded(&self, [min, max]: Cells) -> Result<(), VoxelError> {
        if !self.is_streamed() {
            return Ok(());
        }
        self.check_level(min[1].into()).and(self.check_level(max[1].into()))?;
        let ([first_x, first_z], [last_x, last_z]) = (column_of(min), column_of(max));
        let mut columns = (first_x..=last_x).flat_map(|x| (first_z..=last_z).map(move |z| [x, z]));
        columns
            .find(|&column| !self.is_loaded(column))
            .map_or(Ok(()), |column| Err(VoxelError::NotLoaded { column }))
    }

    /// Whether a cell can hold a block now.
    pub(super) fn can_hold(&self, cell: [i32; 3]) -> bool {
        let is_in_range = VoxelError::check_cell(cell.map(i64::from)).is_ok();
        is_in_range && self.check_loaded([cell; 2]).is_ok()
    }
}
