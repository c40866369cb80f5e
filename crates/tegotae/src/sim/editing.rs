//! Changing a simulation's blocks: edits, and columns that come and go.

use super::{SimError, Simulation, Snapshot};
use crate::voxel::{Block, BlockKinds, Column};

/// A column that has left a simulation.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Unloaded {
    /// Its blocks as they were last, to be loaded next time.
    pub column: Column,
    /// The cells in which those differ from the ones that it came with, each with its block. They are sorted.
    pub edits: Vec<([i32; 3], Block)>,
}

impl Simulation {
    /// Puts `block` in `cell`. Paths and chasers take it into account in the next tick.
    ///
    /// # Errors
    /// The cell is out of range or not loaded, or the block has no kind in this world.
    pub fn set_block(&mut self, cell: [i32; 3], block: Block) -> Result<(), SimError> {
        self.blocks.set(cell, block)?;
        self.notice_edits();
        Ok(())
    }

    /// Fills or blasts a box as one edit. See [`World::edit`](crate::voxel::World::edit).
    pub fn edit_blocks(
        &mut self,
        corner: [i32; 3],
        opposite: [i32; 3],
        block_of: impl FnMut([i32; 3], Block) -> Block,
    ) -> Result<usize, SimError> {
        let count = self.blocks.edit([corner, opposite], block_of)?;
        self.notice_edits();
        Ok(count)
    }

    /// Opens or closes a door, as [`World::set_door`](crate::voxel::World::set_door) does.
    pub fn set_door(&mut self, cell: [i32; 3], open: bool) -> bool {
        let has_changed = self.blocks.set_door(cell, open);
        self.notice_edits();
        has_changed
    }

    /// See [`World::extend_kinds`](crate::voxel::World::extend_kinds). It is part of the setup.
    pub fn extend_block_kinds(&mut self, kinds: &BlockKinds) -> Result<(), SimError> {
        self.blocks.extend_kinds(kinds)?;
        self.notice_edits();
        Ok(())
    }

    /// Puts a column into its [streamed](crate::voxel::World::streamed) world. That is an input as any other: peers must
    /// do it in the same tick, and a rollback undoes it.
    ///
    /// # Errors
    /// One is loaded there already, or the world [refuses](crate::voxel::World::load) it.
    pub fn load_column(&mut self, position: [i32; 2], column: Column) -> Result<(), SimError> {
        self.blocks.load(position, column)?;
        self.notice_edits();
        Ok(())
    }

    /// Takes a column out, with its edits and all that is known of its paths, unless it is not loaded. Actors that are in
    /// it stay, and wait.
    pub fn unload_column(&mut self, position: [i32; 2]) -> Option<Unloaded> {
        let left = self.blocks.unload(position)?;
        let [corner, opposite] = self.world().cells_of(position);
        self.navigator.forget(corner, opposite);
        self.notice_edits();
        Some(left)
    }

    /// The positions of the columns that have to be loaded before a snapshot can be restored, in order. One that is listed
    /// and is loaded already has other blocks than it had then.
    ///
    /// A snapshot that has not been through bytes shares its columns' blocks, and needs none.
    pub fn columns_needed(&self, snapshot: &Snapshot) -> Vec<[i32; 2]> {
        self.blocks.needed_for(&snapshot.blocks)
    }

    /// The navigator only lists them until the next tick. That list is state, so it must be whole at any moment.
    fn notice_edits(&mut self) {
        self.navigator.notice_edits(self.blocks.world());
        self.shown_fields.forget();
    }
}
