//! Changing the blocks of a world.

use std::ffi::c_void;

use tegotae::voxel::Chunk;

use super::{Blocks, TgBlock};
use crate::prelude::*;

/// Gives the block that a cell is to hold, which holds `old` now. It runs on the calling thread, must return normally, and
/// can't use the world. If one of its answers is no block, the whole edit is refused.
pub type TgEditCallback = Option<EditCallback>;
pub type EditCallback =
    unsafe extern "C" fn(user: *mut c_void, x: i32, y: i32, z: i32, old: TgBlock) -> TgBlock;

#[allow(unsafe_code)]
pub(crate) fn editor(callback: Callback<EditCallback>) -> impl FnMut([i32; 3], Block) -> Block {
    move |[x, y, z], old| {
        // SAFETY: the caller vouches for the function during the call that it was given to.
        let id = unsafe { (callback.function)(callback.user(), x, y, z, old.to_c()) };
        // The world refuses the last id, unless it has 65,536 kinds.
        Block::from_id(u16::try_from(id).unwrap_or(u16::MAX))
    }
}

pub(super) fn chunk_of(palette: &[TgBlock], cells: &[u16]) -> Outcome<Chunk> {
    let palette: Vec<Block> = convert(palette, "palette")?;
    match (&palette[..], cells.try_into()) {
        (&[block], _) if cells.is_empty() => Ok(Chunk::filled(block)),
        (_, Ok(cells)) => Ok(Chunk::from_palette(&palette, cells)?),
        (_, Err(_)) => Err(bad_value(format!("`cells` has {} items, and must have 4,096", cells.len()))),
    }
}

/// Puts a block in a cell.
pub fn tg_world_set(world: &mut Blocks, cell: [i32; 3], block: Block) -> Outcome {
    Ok(world.stored_mut()?.set(cell, block)?)
}

/// Puts a block in every cell between two opposite corners, both included.
pub fn tg_world_fill(world: &mut Blocks, corner: [i32; 3], opposite: [i32; 3], block: Block) -> Outcome {
    Ok(world.stored_mut()?.fill(corner, opposite, block)?)
}

/// Asks for the block of each loaded cell between two corners, as one edit, and gives how many changed.
pub fn tg_world_edit(
    world: &mut Blocks,
    corner: [i32; 3],
    opposite: [i32; 3],
    block_of: Callback<EditCallback>,
) -> Outcome<Ignorable<usize>> {
    Ok(world.stored_mut()?.edit(corner, opposite, editor(block_of))?)
}

/// Replaces the 16 cells each way from 16 times `position` up. The cell x, y, z gets `palette[cells[256 * y + 16 * z + x]]`.
/// With a palette of one block and no cells, all get that.
pub fn tg_world_set_chunk(
    world: &mut Blocks,
    position: [i32; 3],
    palette: &[TgBlock],
    cells: &[u16],
) -> Outcome {
    Ok(world.stored_mut()?.set_chunk(position, chunk_of(palette, cells)?)?)
}

/// Opens or closes the door in a cell, and gives whether anything changed.
pub fn tg_world_set_door(world: &mut Blocks, cell: [i32; 3], open: bool) -> Outcome<Ignorable<bool>> {
    Ok(world.stored_mut()?.set_door(cell, open))
}
