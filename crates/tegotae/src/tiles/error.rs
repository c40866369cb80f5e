//! What can go wrong on a tile map.

use std::ops::RangeInclusive;

use crate::nav::{MoverId, NavError};
use crate::voxel::{SolidId, VoxelError};

/// A refused value or edit. Whatever refused it is as it was before.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum TileError {
    /// A setting or argument is NaN or outside its range. Lengths are in pixels.
    #[error("{name} is {value}, but must be from {min} to {max}")]
    #[non_exhaustive]
    BadValue {
        /// What the value was meant for.
        name: &'static str,
        /// The value.
        value: f32,
        /// The least value allowed.
        min: f32,
        /// The greatest value allowed.
        max: f32,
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
    /// A row is longer or shorter than the first.
    #[error("row {row} has {length} tiles, but the map is {columns} wide")]
    #[non_exhaustive]
    UnevenRow {
        /// Which row, counted from 0.
        row: usize,
        /// Its tiles.
        length: usize,
        /// The width of the map.
        columns: usize,
    },
    /// A typed row holds a letter that stands for no tile.
    #[error("{letter:?} in column {} of row {} stands for no tile", tile[0], tile[1])]
    #[non_exhaustive]
    UnknownLetter {
        /// The letter.
        letter: char,
        /// Its column and row, counted from 0.
        tile: [usize; 2],
    },
    /// A tile lies beyond the walls of a map that is seen from above, or too far out for any map.
    #[error("tile {tile:?} is outside the map")]
    #[non_exhaustive]
    OutsideMap {
        /// Its column and row.
        tile: [i32; 2],
    },
    /// Something was asked for that tile maps don't have.
    #[error("{why}")]
    #[non_exhaustive]
    Unsupported {
        /// The cause, in words.
        why: &'static str,
    },
    /// The platform has been removed.
    #[error("platform {} has been removed", .0.index())]
    StalePlatform(SolidId),
    /// The mover has been removed.
    #[error("mover {} has been removed", .0.index())]
    StaleMover(MoverId),
}

impl TileError {
    /// Passes `value` on if it is in `range`.
    pub(super) fn check(
        name: &'static str,
        value: f32,
        range: RangeInclusive<f32>,
    ) -> Result<f64, TileError> {
        if range.contains(&value) {
            Ok(value.into())
        } else {
            Err(TileError::BadValue { name, value, min: *range.start(), max: *range.end() })
        }
    }

    /// The error of a value that was divided by `pixels` before it was checked.
    pub(super) fn scaled(error: VoxelError, pixels: f64) -> TileError {
        match error {
            VoxelError::BadValue { name, value, min, max } => {
                let [value, min, max] = [value, min, max].map(|number| (number * pixels) as f32);
                TileError::BadValue { name, value, min, max }
            }
            VoxelError::TooMany { what, limit } => TileError::TooMany { what, limit },
            VoxelError::OneWaySlope => TileError::Unsupported { why: "a slope can't be one-way" },
            VoxelError::CannotBeDoor { .. } => TileError::Unsupported { why: "a tile map has no doors" },
            // A map's world is not streamed, and has a kind for each of its blocks.
            _ => TileError::Unsupported { why: "the map reaches to the limit of the world" },
        }
    }

    /// The error of a value that is no length.
    pub(super) fn unscaled(error: VoxelError) -> TileError {
        TileError::scaled(error, 1.0)
    }

    pub(super) fn of_mover(error: NavError) -> TileError {
        match error {
            NavError::StaleMover(mover) => TileError::StaleMover(mover),
            NavError::Voxel(error) => TileError::unscaled(error),
        }
    }
}
