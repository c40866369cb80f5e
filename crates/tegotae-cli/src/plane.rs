//! How the tiles of a 2D map lie among cells.

use tegotae::tiles::View;
use tegotae_io::{Level, MapInfo};

use crate::navigation::{Cell, Point};

/// A level that came from a tile map.
#[derive(Clone, Copy)]
pub(crate) struct Plane<'a> {
    pub(crate) map: &'a MapInfo,
}

impl<'a> Plane<'a> {
    pub(crate) fn of(level: &'a Level) -> Option<Self> {
        level.map().map(|map| Self { map })
    }

    pub(crate) fn is_side(self) -> bool {
        self.map.grid().view() == View::Side
    }

    /// The axis that the map does not have. Its tiles are the cells at 0 along that.
    pub(crate) fn unseen_axis(self) -> usize {
        if self.is_side() { 2 } else { 1 }
    }

    pub(crate) fn cell(self, [column, row]: [i32; 2]) -> Cell {
        if self.is_side() { [column, -1 - row, 0] } else { [column, 0, row] }
    }

    pub(crate) fn tile(self, [x, y, z]: Cell) -> [i32; 2] {
        [x, if self.is_side() { -1 - y } else { z }]
    }

    /// How many tiles right of and below the corner of tile `[0, 0]` a point is.
    pub(crate) fn flattened(self, [x, y, z]: Point) -> [f64; 2] {
        [x, if self.is_side() { -y } else { z }]
    }

    /// Whether a cell is in one of the map's levels, and not on top of them.
    pub(crate) fn contains(self, cell: Cell) -> bool {
        let tile = self.tile(cell);
        self.map.levels().any(|(_, [first, last])| (0..2).all(|i| (first[i]..=last[i]).contains(&tile[i])))
    }
}
