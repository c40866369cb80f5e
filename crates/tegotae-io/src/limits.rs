//! The bounds on the time and memory that a file can take. [`Loader`](crate::Loader) documents them.

use crate::error::{Fault, Result};

/// Levels of NBT tags or scene nodes. Minecraft has the same limit.
pub(crate) const MAX_NESTING: usize = 512;
/// The expanded size of one chunk of a region. Ordinary ones are under 1 MiB.
pub(crate) const MAX_CHUNK_BYTES: usize = 64 << 20;
/// Nodes of a scene, a shared one counted each time that it is used.
pub(crate) const MAX_SCENE_NODES: usize = 1 << 20;
/// The length of a block state's text.
pub(crate) const MAX_STATE_BYTES: usize = 1024;
/// The distance of a cell from the origin, along any axis.
pub(crate) const MAX_COORDINATE: i64 = 30_000_000;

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
        if bytes > self.bytes {
            return Err(Fault::too_large(format!("holds more than the limit of {} bytes", self.bytes)));
        }
        Ok(())
    }

    pub(crate) fn check_cells(self, cells: u64) -> Result<()> {
        if cells > self.cells {
            return Err(Fault::too_large(format!("takes up more than the limit of {} cells", self.cells)));
        }
        Ok(())
    }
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
