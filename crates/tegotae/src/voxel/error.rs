//! What can go wrong in a block world.

use std::ops::RangeInclusive;

use super::{Block, LIMIT};

/// A refused value or edit. Whatever refused it is as it was before.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum VoxelError {
    /// A cell lies farther out than [`LIMIT`].
    #[error("cell {cell:?} is more than {LIMIT} blocks from the origin")]
    #[non_exhaustive]
    OutOfRange {
        /// The cell.
        cell: [i64; 3],
    },
    /// A block has no kind in this world.
    #[error("block {} has no kind in this world: add one with `add_kind`", block.id())]
    #[non_exhaustive]
    UnknownBlock {
        /// The block.
        block: Block,
    },
    /// A setting or argument is NaN or outside its range.
    #[error("{name} is {value}, but must be from {min} to {max}")]
    #[non_exhaustive]
    BadValue {
        /// What the value was meant for.
        name: &'static str,
        /// The value.
        value: f64,
        /// The least value allowed.
        min: f64,
        /// The greatest value allowed.
        max: f64,
    },
    /// More of something than there is room for.
    #[error("too many {what}: the limit is {limit}")]
    #[non_exhaustive]
    TooMany {
        /// What there is too much of.
        what: &'static str,
        /// The most that is allowed.
        limit: usize,
    },
    /// A slope was to be made a one-way platform.
    #[error("a slope can't be one-way: only level tops can")]
    #[non_exhaustive]
    OneWaySlope,
    /// An edit reaches into a column that is not loaded.
    #[error("column {column:?} is not loaded")]
    #[non_exhaustive]
    NotLoaded {
        /// Its position.
        column: [i32; 2],
    },
    /// To load a column there would lose the edits of the one that is loaded.
    #[error("column {column:?} is loaded already: unload it first")]
    #[non_exhaustive]
    AlreadyLoaded {
        /// Its position.
        column: [i32; 2],
    },
    /// A column was to be loaded into a world that is all there.
    #[error("this world loads no columns: make it with `World::streamed`")]
    #[non_exhaustive]
    NotStreamed,
    /// Two tables of kinds differ.
    #[error("block {} is of another kind in this world", block.id())]
    #[non_exhaustive]
    OtherKind {
        /// The first block in which they do.
        block: Block,
    },
    /// A block was to be one state of a door, but is air, [`Block::SOLID`] or a state of a door already.
    #[error("block {} can't become a door: it is built in, or is a door already", block.id())]
    #[non_exhaustive]
    CannotBeDoor {
        /// The block.
        block: Block,
    },
}

impl VoxelError {
    /// Passes `value` on if it is in `range`.
    #[inline]
    pub(crate) fn check(
        name: &'static str,
        value: f64,
        range: RangeInclusive<f64>,
    ) -> Result<f64, VoxelError> {
        if range.contains(&value) {
            Ok(value)
        } else {
            Err(VoxelError::BadValue { name, value, min: *range.start(), max: *range.end() })
        }
    }

    pub(crate) fn check_cell(cell: [i64; 3]) -> Result<(), VoxelError> {
        if cell.iter().all(|c| c.abs() <= i64::from(LIMIT)) {
            Ok(())
        } else {
            Err(VoxelError::OutOfRange { cell })
        }
    }
}
