//! Turns one column into chunks of the blocks in the [`catalog`].

use std::collections::BTreeSet;

use tegotae::voxel::{Block, Chunk, Column, cells_between};

use super::Reader;
use super::column::{self, Wanted};
use super::columns::SavedColumn;
use super::losses::Loss;
use super::section::{Indices, Palette, Section};
use crate::area::Area;
use crate::builder::{Builder, CHUNK_CELLS};
use crate::error::{Fault, Result, Warning};
use crate::format::Format;
use crate::limits::Limits;
use crate::minecraft::{State, catalog};

/// `document_at` gives the NBT of another column, which only the fences and stairs of old columns need.
pub(super) fn convert(
    file: &str,
    column: column::Column,
    wanted: Wanted,
    document_at: impl Fn([i32; 2]) -> Option<Vec<u8>>,
) -> Result<SavedColumn> {
    let is_numeric = column.sections.iter().any(|section| matches!(section.palette, Palette::Numbers(_)));
    if is_numeric || column.is_unjoined {
        with_joining(file, column, wanted, document_at)
    } else {
        by_palettes(file, column)
    }
}

fn by_palettes(file: &str, column: column::Column) -> Result<SavedColumn> {
    let mut chunks = Vec::new();
    let mut unknown = BTreeSet::new();
    for Section { y, palette, indices } in column.sections {
        let Palette::States(entries) = palette else { continue };
        let mut blocks = Vec::new();
        for entry in entries {
            let state = State::from_palette(entry)?;
            if state.entry().is_none() {
                // Its name goes into a warning, so it must be short and printable.
                state.text()?;
                unknown.insert(state.unknown_note());
            }
            blocks.push(catalog::block(&state));
        }
        chunks.extend(pack(&blocks, indices)?.map(|chunk| (y, chunk)));
    }
    let warnings = unknown.into_iter().map(|message| Warning { file: file.into(), message }).collect();
    Ok(SavedColumn { column: Column::new(chunks), warnings })
}

/// Loads the column as a level, with a margin of one cell for its blocks to join.
fn with_joining(
    file: &str,
    column: column::Column,
    wanted: Wanted,
    document_at: impl Fn([i32; 2]) -> Option<Vec<u8>>,
) -> Result<SavedColumn> {
    let [x, z] = column.position;
    let area = Area::between([16 * x - 1, 16 * z - 1], [16 * x + 16, 16 * z + 16]);
    let mut builder = Builder::new(Format::Anvil, Limits::default(), area);
    let mut reader = Reader::new(&mut builder, wanted);
    reader.add_column(column).map_err(|(Loss::Chunk(fault) | Loss::Level(fault))| fault)?;
    if reader.builder.has_unjoined() {
        for document in [[x - 1, z], [x + 1, z], [x, z - 1], [x, z + 1]].into_iter().filter_map(document_at) {
            // A neighbour that can't be read counts as air. Its fault shows when it is read itself.
            if let Ok(Some(neighbor)) = column::parse(&document, wanted) {
                _ = reader.add_column(neighbor);
            }
        }
    }
    let level = builder.finish(file)?;

    let world = level.world();
    let in_catalog = |(block, _)| {
        level.state(block).map_or(Ok(Block::AIR), |text| Ok(catalog::block(&State::parse(text)?)))
    };
    let blocks = world.kinds().iter().map(in_catalog).collect::<Result<Vec<_>>>()?;
    let mut chunks = Vec::new();
    for position in world.chunk_positions().filter(|position| [position[0], position[2]] == [x, z]) {
        let low = position.map(|c| 16 * c);
        let mut ids = Box::new([0; CHUNK_CELLS]);
        for (id, cell) in ids.iter_mut().zip(cells_between(low, low.map(|c| c + 15))) {
            *id = world.get(cell).id();
        }
        chunks.extend(pack(&blocks, Some(ids))?.map(|chunk| (position[1], chunk)));
    }
    Ok(SavedColumn { column: Column::new(chunks), warnings: level.warnings })
}

/// A chunk whose palette has each block once, or `None` if all are air. Many states share a block, so most chunks
/// need far fewer bits a cell than they have in the file.
fn pack(blocks: &[Block], indices: Indices) -> Result<Option<Chunk>> {
    let mut palette = blocks.to_vec();
    palette.sort_unstable();
    palette.dedup();
    match (&palette[..], indices) {
        ([] | [Block::AIR], _) => Ok(None),
        (&[only], _) | (&[only, ..], None) => Ok(Some(Chunk::filled(only))),
        (_, Some(mut indices)) => {
            let places: Vec<_> =
                blocks.iter().map(|block| palette.partition_point(|it| it < block) as u16).collect();
            indices.iter_mut().for_each(|index| *index = places[usize::from(*index)]);
            Chunk::from_palette(&palette, &indices)
                .map(Some)
                .map_err(|error| Fault::damaged(error.to_string()))
        }
    }
}
