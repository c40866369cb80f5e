//! The level under construction, which every format's reader fills.

use std::collections::HashMap;

use tegotae::voxel::{self, Block, BlockKind, Chunk, World};

use crate::error::{Fault, Result, Warning};
use crate::format::Format;
use crate::level::{Level, Look};
use crate::limits::Limits;

pub(crate) const CHUNK_CELLS: usize = 16 * 16 * 16;

pub(crate) struct Builder {
    level: Level,
    blocks: HashMap<Box<str>, Block>,
    limits: Limits,
    reserved_cells: u64,
}

impl Builder {
    pub(crate) fn new(format: Format, limits: Limits) -> Self {
        let level = Level { world: World::new(), format, warnings: Vec::new(), looks: Vec::new() };
        Self { level, blocks: HashMap::new(), limits, reserved_cells: 0 }
    }

    pub(crate) fn limits(&self) -> Limits {
        self.limits
    }

    /// The one block that stands for `state`. `describe` gives its kind and colour the first time.
    pub(crate) fn intern(
        &mut self,
        state: &str,
        describe: impl FnOnce() -> (BlockKind, [u8; 3]),
    ) -> Result<Block> {
        if let Some(&block) = self.blocks.get(state) {
            return Ok(block);
        }
        let (kind, color) = describe();
        let Level { world, looks, .. } = &mut self.level;
        let block = world.add_kind(kind).map_err(refused)?;
        looks.resize(usize::from(block.id()), None);
        looks.push(Some(Look { state: state.into(), color }));
        self.blocks.insert(state.into(), block);
        Ok(block)
    }

    /// Counts one more chunk against the limit on cells. A reader calls it before it fills the chunk.
    pub(crate) fn reserve_chunk(&mut self) -> Result<()> {
        self.reserved_cells += CHUNK_CELLS as u64;
        self.limits.check_cells(self.reserved_cells)
    }

    pub(crate) fn set_chunk(&mut self, position: [i32; 3], chunk: Chunk) -> Result<()> {
        self.level.world.set_chunk(position, chunk).map_err(refused)
    }

    pub(crate) fn set(&mut self, cell: [i32; 3], block: Block) -> Result<()> {
        self.level.world.set(cell, block).map_err(refused)
    }

    pub(crate) fn warn(&mut self, file: &str, message: String) {
        self.level.warnings.push(Warning { file: file.to_owned(), message });
    }

    pub(crate) fn finish(self) -> Level {
        self.level
    }
}

/// A world refuses only what passes its limits.
fn refused(error: voxel::Error) -> Fault {
    Fault::too_large(error.to_string())
}
