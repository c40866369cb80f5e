//! The level under construction, which every format's reader fills.

use std::collections::{BTreeSet, HashMap, HashSet};

use tegotae::voxel::{self, Block, BlockKind, Chunk, World};

use crate::area::Area;
use crate::error::{Fault, Result, Warning};
use crate::format::Format;
use crate::level::{Level, Look};
use crate::limits::Limits;
use crate::map::MapInfo;
use crate::minecraft;

pub(crate) const CHUNK_CELLS: usize = 16 * 16 * 16;

pub(crate) struct Builder {
    level: Level,
    blocks: HashMap<Box<str>, Block>,
    limits: Limits,
    area: Area,
    reserved_cells: u64,
    /// The chunks that `reserve_cell` has counted, and the latest of them.
    reserved_chunks: HashSet<[i32; 3]>,
    last_chunk: Option<[i32; 3]>,
    /// The warnings of blocks that are not Minecraft's own.
    unknown: BTreeSet<String>,
    /// Those blocks, whose kinds are guesses.
    guessed: HashSet<Block>,
    /// The blocks that open by hand and have yet to be paired with their other state.
    unpaired: Vec<Block>,
    /// By block id: whether the block has yet to be joined to its neighbours.
    unjoined: Vec<bool>,
    /// The chunks that may hold such blocks.
    unjoined_chunks: BTreeSet<[i32; 3]>,
}

impl Builder {
    pub(crate) fn new(format: Format, limits: Limits, area: Area) -> Self {
        let level = Level {
            world: World::new(),
            format,
            warnings: Vec::new(),
            looks: Vec::new(),
            markers: Vec::new(),
            map: None,
        };
        Self {
            level,
            blocks: HashMap::new(),
            limits,
            area,
            reserved_cells: 0,
            reserved_chunks: HashSet::new(),
            last_chunk: None,
            unknown: BTreeSet::new(),
            guessed: HashSet::new(),
            unpaired: Vec::new(),
            unjoined: Vec::new(),
            unjoined_chunks: BTreeSet::new(),
        }
    }

    pub(crate) fn area(&self) -> Area {
        self.area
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
        if let Some(block) = self.interned(state) {
            return Ok(block);
        }
        let (kind, color) = describe();
        let block = self.add(kind, Look { state: state.into(), color })?;
        self.share(block);
        Ok(block)
    }

    pub(crate) fn interned(&self, state: &str) -> Option<Block> {
        self.blocks.get(state).copied()
    }

    /// Makes `block` the one that stands for its state, unless another already does.
    pub(crate) fn share(&mut self, block: Block) {
        if let Some(state) = self.level.state(block) {
            self.blocks.entry(state.into()).or_insert(block);
        }
    }

    /// A new block, apart from any other of the same name.
    pub(crate) fn add(&mut self, kind: BlockKind, look: Look) -> Result<Block> {
        let block = self.level.world.add_kind(kind).map_err(refused)?;
        self.level.looks.resize(usize::from(block.id()), None);
        self.level.looks.push(Some(look));
        Ok(block)
    }

    /// A new door. Each array is closed, then open.
    pub(crate) fn add_door(
        &mut self,
        [closed, open]: [BlockKind; 2],
        looks: [Look; 2],
    ) -> Result<[Block; 2]> {
        let blocks = self.level.world.add_door(closed, open).map_err(refused)?;
        self.level.looks.resize(usize::from(blocks[0].id()), None);
        self.level.looks.extend(looks.map(Some));
        Ok(blocks)
    }

    pub(crate) fn note_unknown(&mut self, warning: String) {
        self.unknown.insert(warning);
    }

    pub(crate) fn mark_guessed(&mut self, block: Block) {
        self.guessed.insert(block);
    }

    pub(crate) fn is_guessed(&self, block: Block) -> bool {
        self.guessed.contains(&block)
    }

    /// Has `block` made a door at the end.
    pub(crate) fn mark_unpaired(&mut self, block: Block) {
        self.unpaired.push(block);
    }

    pub(crate) fn take_unpaired(&mut self) -> Vec<Block> {
        std::mem::take(&mut self.unpaired)
    }

    /// Each pair is closed, then open.
    pub(crate) fn pair_doors(&mut self, pairs: &[[Block; 2]]) -> Result<()> {
        self.level.world.pair_doors(pairs).map_err(refused)
    }

    /// Has `block` joined to its neighbours at the end, wherever it is placed from now on.
    pub(crate) fn mark_unjoined(&mut self, block: Block) {
        let id = usize::from(block.id());
        self.unjoined.resize(self.unjoined.len().max(id + 1), false);
        self.unjoined[id] = true;
    }

    pub(crate) fn is_unjoined(&self, block: Block) -> bool {
        self.unjoined.get(usize::from(block.id())) == Some(&true)
    }

    pub(crate) fn has_unjoined(&self) -> bool {
        !self.unjoined.is_empty()
    }

    pub(crate) fn take_unjoined_chunks(&mut self) -> BTreeSet<[i32; 3]> {
        std::mem::take(&mut self.unjoined_chunks)
    }

    pub(crate) fn level(&self) -> &Level {
        &self.level
    }

    /// Counts one more chunk against the limit on cells. A reader calls it before it fills the chunk.
    pub(crate) fn reserve_chunk(&mut self) -> Result<()> {
        self.reserved_cells += CHUNK_CELLS as u64;
        self.limits.check_cells(self.reserved_cells)
    }

    /// Counts the chunk that holds `cell`, unless it is counted already or the cell is outside the area.
    pub(crate) fn reserve_cell(&mut self, cell: [i32; 3]) -> Result<()> {
        let chunk = cell.map(|c| c >> 4);
        if self.area.contains(cell)
            && self.last_chunk.replace(chunk) != Some(chunk)
            && self.reserved_chunks.insert(chunk)
        {
            self.reserve_chunk()?;
        }
        Ok(())
    }

    /// Reserves and sets a cell. Air replaces nothing.
    #[inline]
    pub(crate) fn place(&mut self, cell: [i32; 3], block: Block) -> Result<()> {
        if block == Block::AIR {
            return Ok(());
        }
        self.reserve_cell(cell)?;
        self.set(cell, block)
    }

    pub(crate) fn set_chunk(&mut self, position: [i32; 3], chunk: Chunk) -> Result<()> {
        if self.has_unjoined() {
            self.unjoined_chunks.insert(position);
        }
        self.level.world.set_chunk(position, chunk).map_err(refused)
    }

    /// Does nothing outside the area.
    pub(crate) fn set(&mut self, cell: [i32; 3], block: Block) -> Result<()> {
        if !self.area.contains(cell) {
            return Ok(());
        }
        if self.is_unjoined(block) {
            self.unjoined_chunks.insert(cell.map(|c| c >> 4));
        }
        self.level.world.set(cell, block).map_err(refused)
    }

    /// Fills a box with a block that needs no joining.
    pub(crate) fn fill(&mut self, min: [i32; 3], max: [i32; 3], block: Block) -> Result<()> {
        self.level.world.fill(min, max, block).map_err(refused)
    }

    pub(crate) fn add_marker(&mut self, name: &str, cell: [i32; 3]) {
        self.level.markers.push((name.into(), cell));
    }

    pub(crate) fn set_map(&mut self, map: MapInfo) {
        self.level.map = Some(map);
    }

    pub(crate) fn warn(&mut self, file: &str, message: String) {
        self.level.warnings.push(Warning { file: file.to_owned(), message });
    }

    pub(crate) fn finish(mut self, file: &str) -> Result<Level> {
        minecraft::join(&mut self)?;
        minecraft::pair_doors(&mut self)?;
        for warning in std::mem::take(&mut self.unknown) {
            self.warn(file, warning);
        }
        Ok(self.level)
    }
}

/// A world refuses only what passes its limits.
fn refused(error: voxel::VoxelError) -> Fault {
    Fault::too_large(error.to_string())
}
