//! Anvil regions, the terrain files of Minecraft's Java edition.
//!
//! Chunks are expanded and unpacked on all threads, a batch at a time. They then enter the level one by one in
//! the order of their slots, so that block ids, warnings and errors do not depend on the threads.

mod column;
mod columns;
mod expand;
mod losses;
mod region;
mod region_file;
mod section;
mod single;

use std::collections::HashSet;

use tegotae::voxel::{Block, Chunk};

pub(crate) use self::column::Wanted;
pub use self::columns::{Columns, SavedColumn};
use self::expand::Expander;
use self::losses::{Loss, Losses};
pub(crate) use self::region::{Region, is_region, position_in_name};
use self::section::{Indices, Palette, Section};
use crate::area::Area;
use crate::builder::{Builder, CHUNK_CELLS};
use crate::error::{ErrorKind, Fault, Result};
use crate::minecraft::States;

pub(crate) const BAD_HEADER: &str = "not a region, or its header is cut short or damaged";
pub(crate) const MC_REGION: &str =
    "McRegion terrain, from before Minecraft 1.2; opening the world in the game converts it";
const ONLY_UNFINISHED: &str =
    "left out every block: all are in chunks that the game has not finished generating";

/// Chunks in memory at once.
const BATCH: usize = 64;

/// Adds regions to a level.
pub(crate) struct Reader<'a> {
    builder: &'a mut Builder,
    states: States,
    /// The positions of the columns that were read.
    filled: HashSet<[i32; 2]>,
    losses: Losses,
    wanted: Wanted,
    /// Whether a chunk with blocks was passed over as unfinished, while the level had none.
    has_skipped_blocks: bool,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(builder: &'a mut Builder, wanted: Wanted) -> Self {
        Self {
            builder,
            states: States::default(),
            filled: HashSet::new(),
            losses: Losses::default(),
            wanted,
            has_skipped_blocks: false,
        }
    }

    /// Adds a region's finished chunks. Each goes in whole, or is left out with a warning. `progress` is told
    /// how many chunks are done, and of how many.
    pub(crate) fn read(&mut self, region: &Region, progress: impl Fn(u64, u64)) -> Result<()> {
        region::check_sharing(region.bytes)?;
        let area = self.builder.area();
        let mut position = position_in_name(region.name);
        let mut slots: Vec<_> = region::slots(region.bytes).collect();
        // The game finds a save's chunks by name and slot. A file on its own may have been renamed.
        if let Some(position) = position.filter(|_| region.in_save) {
            slots.retain(|slot| area.meets(slot.chunk_in(position), 16));
        }

        let mut expander = Expander::new(region, self.builder.limits());
        let mut left_out = Vec::new();
        let mut done = 0;
        let wanted = self.wanted;
        while done < slots.len() {
            let documents = expander.expand_some(&slots[done..slots.len().min(done + BATCH)])?;
            let columns = map_in_parallel(&documents, |document| match document {
                Ok(document) => column::parse(document, wanted),
                Err(fault) => Err(fault.clone()),
            });
            for ((&slot, document), column) in slots[done..].iter().zip(&documents).zip(columns) {
                if let Ok(Some(column)) = &column {
                    position = slot.region_of(column.position).or(position);
                }
                let Some(column) = column.transpose() else {
                    self.note_unfinished(document.as_deref().unwrap_or_default());
                    continue;
                };
                match column.map_err(Loss::Chunk).and_then(|column| self.add_column(column)) {
                    Ok(()) => {}
                    Err(Loss::Chunk(fault)) => left_out.push((slot, fault)),
                    Err(Loss::Level(fault)) => return Err(fault),
                }
            }
            done += documents.len();
            progress(done as u64, slots.len() as u64);
        }
        left_out.retain(|(slot, _)| position.is_none_or(|position| area.meets(slot.chunk_in(position), 16)));
        self.losses.report(region.name, position, left_out, self.builder);
        Ok(())
    }

    /// Fails if all that the regions held is of a sort that cannot be read. Warns if all their blocks are in
    /// unfinished chunks.
    pub(crate) fn finish(self, file: &str) -> Result<()> {
        if self.has_skipped_blocks && self.is_level_empty() {
            self.builder.warn(file, ONLY_UNFINISHED.into());
        }
        self.losses.first_unsupported().filter(|_| self.filled.is_empty()).map_or(Ok(()), Err)
    }

    fn is_level_empty(&self) -> bool {
        self.builder.level().world().block_count() == 0
    }

    /// Looks into a chunk that was passed over, as long as it may be the only one with blocks.
    fn note_unfinished(&mut self, document: &[u8]) {
        if !self.has_skipped_blocks
            && self.is_level_empty()
            && let Ok(Some(column)) = column::parse(document, Wanted::All)
        {
            self.has_skipped_blocks = self.builder.area().meets(column.position, 16)
                && column.sections.into_iter().any(|section| section.palette.has_blocks());
        }
    }

    fn add_column(&mut self, column: column::Column) -> std::result::Result<(), Loss> {
        let [x, z] = column.position;
        if self.filled.contains(&column.position) {
            let fault = Fault::damaged(format!("another chunk is already at xPos {x}, zPos {z}"));
            return Err(Loss::Chunk(fault));
        }
        let area = self.builder.area();
        let mut chunks = Vec::with_capacity(column.sections.len());
        let wanted = if area.meets(column.position, 16) { column.sections } else { Vec::new() };
        for Section { y, palette, mut indices } in wanted {
            let in_section = |fault: Fault| Loss::Chunk(fault.within(format_args!("section {y}")));
            let mut palette =
                self.blocks_of(palette, column.is_unjoined).map_err(|fault| match fault.kind {
                    ErrorKind::TooLarge => Loss::Level(fault),
                    _ => in_section(fault),
                })?;
            if palette.iter().all(|&block| block == Block::AIR) {
                continue;
            }
            self.builder.reserve_chunk().map_err(Loss::Level)?;
            if !area.covers(column.position, 16) {
                crop(area, column.position, &mut palette, &mut indices);
            }
            let chunk = match indices {
                Some(indices) => Chunk::from_palette(&palette, &indices),
                None => Ok(Chunk::filled(palette[0])),
            };
            chunks.push((y, chunk.map_err(|error| in_section(Fault::damaged(error.to_string())))?));
        }
        for (y, chunk) in chunks {
            self.builder.set_chunk([x, y, z], chunk).map_err(Loss::Level)?;
        }
        self.filled.insert(column.position);
        Ok(())
    }

    fn blocks_of(&mut self, palette: Palette, is_unjoined: bool) -> Result<Vec<Block>> {
        let Self { states, builder, .. } = self;
        match palette {
            Palette::States(entries) if is_unjoined => entries
                .map(|entry| {
                    let block = states.block(entry, builder)?;
                    states.unjoined(block, builder)
                })
                .collect(),
            Palette::States(entries) => entries.map(|entry| states.block(entry, builder)).collect(),
            Palette::Numbers(numbers) => {
                numbers.into_iter().map(|(id, data)| states.numeric(id, data, builder)).collect()
            }
        }
    }
}

/// Turns a section's cells outside the area to air.
fn crop(area: Area, [x, z]: [i32; 2], palette: &mut Vec<Block>, indices: &mut Indices) {
    let air = palette.iter().position(|&block| block == Block::AIR).unwrap_or_else(|| {
        palette.push(Block::AIR);
        palette.len() - 1
    });
    for (cell, index) in (0..).zip(indices.get_or_insert_with(|| Box::new([0; CHUNK_CELLS])).iter_mut()) {
        if !area.contains([16 * x + cell % 16, 0, 16 * z + cell / 16 % 16]) {
            *index = air as u16;
        }
    }
}

/// The results keep the order of the items.
fn map_in_parallel<'a, T: Sync, U: Send>(items: &'a [T], work: impl Fn(&'a T) -> U + Send + Sync) -> Vec<U> {
    #[cfg(feature = "rayon")]
    use rayon::prelude::*;
    #[cfg(feature = "rayon")]
    let items = items.par_iter();
    #[cfg(not(feature = "rayon"))]
    let items = items.iter();
    items.map(work).collect()
}
