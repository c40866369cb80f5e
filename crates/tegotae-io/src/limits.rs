//! The bounds on the time and memory that a file can take. [`Loader`](crate::Loader) documents them.

use crate::error::{Fault, Result};

/// Levels of NBT tags or scene nodes. Minecraft has the same limit.
pub(crate) const MAX_NESTING: usize = 512;
/// The expanded size of one chunk of a region. Ordinary ones are under 1 MiB.
pub(crate) const MAX_CHUNK_BYTES: usize = 64 << 20;
/// Nodes of a scene, a shared one counted each time that it is used.
pub(crate) const MAX_SCENE_NODES: usize = 1 << 20;
/// The entries of a schematic's palette.
pub(crate) const MAX_PALETTE: usize = 1 << 20;
/// The length of a block state's text.
pub(crate) const MAX_STATE_BYTES: usize = 1024;
/// The distance of a cell from the origin, along any axis.
pub(crate) const MAX_COORDINATE: i64 = 30_000_000;

/// The default limit on the cells of a save, which is many files.
pub(crate) const SAVE_CELLS: u64 = 1 << 32;

/// The limits that a user can set.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) bytes: u64,
    pub(crate) cells: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { bytes: 1 << 30, cells: 1 << 29 }
    }
}

impl Limits {
    pub(crate) fn check_bytes(self, bytes: u64) -> Result<()> {
        check_file_size(bytes, self.bytes)
    }

    pub(crate) fn check_cells(self, cells: u64) -> Result<()> {
        if cells > self.cells {
            return Err(Fault::too_large(format!("takes up more than the limit of {} cells", self.cells)));
        }
        Ok(())
    }
}

pub(crate) fn check_file_size(bytes: u64, limit: u64) -> Result<()> {
    if bytes > limit {
        return Err(Fault::too_large(format!("holds more than the limit of {limit} bytes")));
    }
    Ok(())
}

/// Room for a file that is within the limits, which a 32-bit machine may still not have.
pub(crate) fn reserve(bytes: u64) -> Result<Vec<u8>> {
    let mut room = Vec::new();
    room.try_reserve_exact(usize::try_from(bytes).unwrap_or(usize::MAX))
        .map_err(|_| Fault::too_large(format!("there is no memory for {bytes} bytes")))?;
    Ok(room)
}

pub(crate) fn check_nesting(depth: usize) -> Result<()> {
    if depth > MAX_NESTING {
        return Err(Fault::too_large(format!("nested deeper than the limit of {MAX_NESTING} levels")));
    }
    Ok(())
}

/// Narrows a position that was worked out from a file's numbers.
pub(crate) fn checked_cell(cell: [i64; 3]) -> Result<[i32; 3]> {
    if cell.iter().any(|c| c.abs() > MAX_COORDINATE) {
        return Err(Fault::too_large(format!("cell {cell:?} lies beyond the limit of ±{MAX_COORDINATE}")));
    }
    Ok(cell.map(|c| c as i32))
}
