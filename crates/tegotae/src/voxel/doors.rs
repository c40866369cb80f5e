//! Making doors of kinds that a world has already.

use super::{Block, VoxelError, World};

impl World {
    /// Makes a door of each `[closed, open]` pair of blocks. Unlike [`add_door`](Self::add_door) it takes no new ids,
    /// so snapshots of the world still restore. It looks at every kind and chunk, so give it all pairs at once.
    ///
    /// ```
    /// use tegotae::voxel::{BlockKind, World};
    ///
    /// let mut world = World::new();
    /// let (lid, hole) = (world.add_kind(BlockKind::SOLID)?, world.add_kind(BlockKind::PASSABLE)?);
    /// world.set([0, 0, 0], lid)?;
    /// world.pair_doors(&[[lid, hole]])?;
    /// assert!(world.set_door([0, 0, 0], true) && world.get([0, 0, 0]) == hole);
    /// assert!(world.pair_doors(&[[hole, lid]]).is_err());
    /// # Ok::<(), tegotae::voxel::VoxelError>(())
    /// ```
    ///
    /// # Errors
    /// A block has no kind in this world, is air or [`Block::SOLID`], comes twice, or is a door already.
    pub fn pair_doors(&mut self, pairs: &[[Block; 2]]) -> Result<(), VoxelError> {
        if pairs.is_empty() {
            return Ok(());
        }
        self.kinds.pair_doors(pairs)?;
        self.edits.record(None, pairs);
        let mut paired = pairs.as_flattened().to_vec();
        paired.sort_unstable();
        // A placed chunk notes which of its cells are more than plain cubes or air, so it is placed again.
        for position in self.chunk_positions().collect::<Vec<_>>() {
            let chunk = self.chunks.get(position).map(|placed| &placed.blocks);
            let is_paired = |block: &Block| paired.binary_search(block).is_ok();
            if let Some(chunk) = chunk.filter(|chunk| chunk.palette().iter().any(is_paired)).cloned() {
                self.set_chunk(position, chunk)?;
            }
        }
        Ok(())
    }
}
