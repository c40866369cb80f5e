//! Quarter turns, mirrors and whole-cell moves, in MagicaVoxel's axes.

use std::array;

use crate::error::{Fault, Result};

/// Coordinate `i` of the result is coordinate `axes[i]` of the point, times `signs[i]`, plus `offset[i]`.
///
/// A file's offsets have 32 bits and its nesting is limited, so their sums cannot overflow.
#[derive(Clone, Copy, Debug)]
pub(super) struct Transform {
    axes: [usize; 3],
    signs: [i64; 3],
    offset: [i64; 3],
}

impl Transform {
    pub(super) const IDENTITY: Self = Self::shift([0; 3]);

    pub(super) const fn shift(offset: [i64; 3]) -> Self {
        Self { axes: [0, 1, 2], signs: [1; 3], offset }
    }

    /// Bits 0–1 and 2–3 give the first two axes, and bits 4–6 the signs.
    pub(super) fn rotation(byte: u8) -> Result<Self> {
        let (first, second) = (usize::from(byte & 3), usize::from(byte >> 2 & 3));
        if first == second || first == 3 || second == 3 {
            return Err(Fault::damaged(format!("{byte} is not a rotation")));
        }
        let signs = [4, 5, 6].map(|bit| if byte >> bit & 1 == 0 { 1 } else { -1 });
        Ok(Self { axes: [first, second, 3 - first - second], signs, offset: [0; 3] })
    }

    /// Does `inner` first, then `self`.
    pub(super) fn after(&self, inner: &Self) -> Self {
        Self {
            axes: self.axes.map(|axis| inner.axes[axis]),
            signs: array::from_fn(|i| self.signs[i] * inner.signs[self.axes[i]]),
            offset: self.point(inner.offset),
        }
    }

    /// Where a cell's centre lands. A mirrored axis takes cell 0 to cell −1.
    pub(super) fn cell(&self, cell: [i64; 3]) -> [i64; 3] {
        let corner = self.point(cell);
        array::from_fn(|i| corner[i] + self.signs[i].min(0))
    }

    fn point(&self, point: [i64; 3]) -> [i64; 3] {
        array::from_fn(|i| self.signs[i] * point[self.axes[i]] + self.offset[i])
    }
}
