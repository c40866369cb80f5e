//! Worlds that load and unload columns. A column's position is the X and Z of its lowest corner, divided by 16.

use tegotae::voxel::{Column, World};

use super::editing::chunk_of;
use super::{Blocks, Terrain, TgBlock};
use crate::prelude::*;

handle! {
    /// The blocks of 16 by 16 cells from the bottom of a world to its top. It is made apart from any world, so threads can
    /// load it. Copies share their blocks.
    TgColumn => Piece, copyable
}

/// A block in a cell.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgEdit {
    pub cell: TgCell,
    pub block: TgBlock,
}

#[derive(Clone, Default)]
pub struct Piece {
    pub(crate) column: Column,
    pub(crate) edits: Vec<([i32; 3], Block)>,
    pub(crate) warnings: String,
}

impl Piece {
    pub(crate) fn of(column: Column) -> Self {
        Piece { column, ..Piece::default() }
    }
}

impl FromC<TgEdit> for ([i32; 3], Block) {
    fn from_c(edit: TgEdit, name: &str) -> Outcome<Self> {
        Ok((edit.cell.into(), edit.block.checked(name)?))
    }
}

/// Creates a world of which nothing is loaded yet. Its blocks lie within these levels, widened to whole chunks.
pub fn tg_world_create_streamed(lowest_y: i32, highest_y: i32) -> Outcome<Blocks> {
    Ok(Blocks::of(World::streamed(lowest_y..=highest_y)?))
}

/// Puts a column at a position, in place of any that is there.
pub fn tg_world_load_column(world: &mut Blocks, position: [i32; 2], column: &Piece) -> Outcome {
    Ok(world.stored_mut()?.load(position, &column.column)?)
}

/// Takes a column out of a streamed world, and gives whether it was loaded. To keep its edits, copy it first.
pub fn tg_world_unload_column(world: &mut Blocks, position: [i32; 2]) -> Outcome<Ignorable<bool>> {
    Ok(world.stored_mut()?.unload(position))
}

/// Creates a copy of the column at a position as it is now. It gives zero if that is not loaded.
pub fn tg_world_copy_column(world: &Terrain, position: [i32; 2]) -> Outcome<Option<Piece>> {
    Ok(world.stored()?.column(position).map(Piece::of))
}

/// Gives whether the column at a position is loaded. In a world that is not streamed, all are.
pub fn tg_world_is_loaded(world: &Terrain, position: [i32; 2]) -> Outcome<bool> {
    Ok(world.stored()?.is_loaded(position))
}

/// Lists the positions of the loaded columns of a streamed world.
pub fn tg_world_loaded_columns(world: &Terrain, out: List<TgPoint>) -> Outcome {
    out.put(world.stored()?.loaded_columns())
}

/// Creates a column of air.
pub fn tg_column_create() -> Outcome<Piece> {
    Ok(Piece::default())
}

/// Replaces the chunk whose lowest Y is 16 times `height`. The rest is as for `tg_world_set_chunk`.
pub fn tg_column_set_chunk(column: &mut Piece, height: i32, palette: &[TgBlock], cells: &[u16]) -> Outcome {
    let new = [(height, chunk_of(palette, cells)?)];
    column.column = Column::new(new.into_iter().chain(column.column.chunks().iter().cloned()));
    Ok(())
}

/// Lists the heights of its chunks that hold any block.
pub fn tg_column_heights(column: &Piece, out: List<i32>) -> Outcome {
    out.put(column.column.chunks().iter().map(|&(height, _)| height))
}

/// Gives the block in a cell. Of X and Z, only the place within the column counts.
pub fn tg_column_get(column: &Piece, cell: [i32; 3]) -> Outcome<Block> {
    Ok(column.column.get(cell))
}

/// Puts other blocks in some cells, which are given as for `get`.
pub fn tg_column_apply(column: &mut Piece, edits: &[TgEdit]) -> Outcome {
    column.column = column.column.edited(convert::<_, ([i32; 3], Block)>(edits, "edits")?);
    Ok(())
}

/// For one that has left a simulation: lists the cells that differ from those that it came with.
pub fn tg_column_edits(column: &Piece, out: List<TgEdit>) -> Outcome {
    out.put(column.edits.iter().map(|&(cell, block)| TgEdit { cell: cell.to_c(), block: block.to_c() }))
}

/// For one that was read from a save: gives what was left out, a line for each warning.
pub fn tg_column_warnings(column: &Piece) -> Outcome<String> {
    Ok(column.warnings.clone())
}
