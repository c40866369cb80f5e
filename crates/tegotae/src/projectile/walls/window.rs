//! A table of the tiles that projectiles are among, so that one look shows that a stride meets none.
//!
//! A short stride lies within a square of two by two tiles. The entry of a tile has a bit for each tile of the square
//! that begins there, set if that is solid, and the stride has a mask of those that it covers:
//!
//! ```text
//! | 1 | 2 |
//! | 4 | 8 |
//! ```
//!
//! The table is made anew in each tick, which costs little beside the projectiles, and needs no notice of edits. Its
//! rim counts as solid, and all that lies outside counts as rim.

use super::blocks::view_of;
use crate::float::{max, min};
use crate::projectile::vector::TO_WHOLE;
use crate::tiles::TileMap;
use crate::voxel::fixed::{self, Aabb};
use crate::voxel::view::{Content, Wanted};

/// With more tiles than this for each projectile, it is quicker to ask the map for each.
const TILES_EACH: i64 = 16;
const MOST_TILES: i64 = 1 << 20;

#[derive(Debug, Default)]
pub(in crate::projectile) struct Window {
    table: Vec<u8>,
    frame: Frame,
}

/// The map from pixels to entries.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::projectile) struct Frame {
    /// The middle of the first tile, so that rounding gives the tile that holds a place.
    first_middle: [f32; 2],
    tiles_per_pixel: [f32; 2],
    last: [u32; 2],
    columns: u32,
    /// In tiles. It covers the rounding of all this.
    slack: f32,
}

impl Window {
    /// Covers the tiles around a `sample` of the places of `count` projectiles. Returns whether that pays.
    pub(in crate::projectile) fn cover(
        &mut self,
        map: &TileMap,
        count: usize,
        sample: impl Iterator<Item = [f32; 2]>,
    ) -> bool {
        let grid = map.grid();
        let budget = MOST_TILES.min(TILES_EACH * count as i64);
        let area = |[first, last]: [[i64; 2]; 2]| (last[0] - first[0] + 1) * (last[1] - first[1] + 1);
        // The level has walls one tile outside, and the rim lies outside those.
        let [first, last] = map.bounds().map(|tile| tile.map(i64::from));
        let mut tiles = [first.map(|i| i - 2), last.map(|i| i + 2)];
        if area(tiles) > budget {
            let [mut low, mut high] = [tiles[1], tiles[0]];
            for tile in sample.map(|place| grid.tile_at(place).map(i64::from)) {
                low = [0, 1].map(|i| low[i].min(tile[i]));
                high = [0, 1].map(|i| high[i].max(tile[i]));
            }
            let room = [0, 1].map(|i| (high[i] - low[i]) / 4 + 4);
            tiles = [
                [0, 1].map(|i| tiles[0][i].max(low[i] - room[i])),
                [0, 1].map(|i| tiles[1][i].min(high[i] + room[i])),
            ];
        }
        if (0..2).any(|i| tiles[1][i] - tiles[0][i] < 2) || area(tiles) > budget {
            return false;
        }
        self.fill(map, tiles.map(|tile| tile.map(|i| i as i32)))
    }

    fn fill(&mut self, map: &TileMap, [first, last]: [[i32; 2]; 2]) -> bool {
        let grid = map.grid();
        let (Ok(a), Ok(b)) = (grid.cell_of(first), grid.cell_of(last)) else { return false };
        let [columns, rows] = [0, 1].map(|i| (last[i] - first[i] + 1) as usize);
        let first_middle = grid.center(first);
        let tiles_per_pixel = grid.pitch().map(|pitch| (1.0 / pitch) as f32);
        let far = (0..2).map(|i| (first_middle[i] * tiles_per_pixel[i]).abs()).sum::<f32>();
        self.frame = Frame {
            first_middle,
            tiles_per_pixel,
            last: [columns, rows].map(|count| count as u32 - 1),
            columns: columns as u32,
            slack: (far + (columns + rows) as f32) * (8.0 * f32::EPSILON) + 1.0 / 4096.0,
        };

        self.table.clear();
        self.table.resize(columns * rows, 0);
        let mut mark = |column: usize, row: usize| {
            for (bit, [back, up]) in [[0, 0], [1, 0], [0, 1], [1, 1]].into_iter().enumerate() {
                if (back..columns).contains(&column) && (up..rows).contains(&row) {
                    self.table[(row - up) * columns + column - back] |= 1 << bit;
                }
            }
        };
        (0..columns).for_each(|column| [0, rows - 1].into_iter().for_each(|row| mark(column, row)));
        (0..rows).for_each(|row| [0, columns - 1].into_iter().for_each(|column| mark(column, row)));
        let region = Aabb {
            min: fixed::each(|i| fixed::from_cell(a[i].min(b[i]))),
            max: fixed::each(|i| fixed::from_cell(a[i].max(b[i]) + 1)),
        };
        view_of(map).scan(&region, Wanted::Solid, |[x, y, z], content| {
            // A shaped block may reach up into the cell above it.
            let reach = i32::from(matches!(content, Content::Other(kind, _) if kind.is_tall()));
            for y in y..=y + reach {
                let [column, row] = grid.tile_of([x, y, z]);
                mark((column - first[0]) as usize, (row - first[1]) as usize);
            }
        });
        true
    }

    pub(in crate::projectile) fn frame(&self) -> Frame {
        self.frame
    }

    #[inline(always)]
    pub(in crate::projectile) fn table(&self) -> &[u8] {
        &self.table
    }
}

impl Frame {
    /// The entry of a stride, and its mask.
    #[inline(always)]
    pub(in crate::projectile) fn locate(&self, start: [f32; 2], end: [f32; 2], radius: f32) -> [u32; 2] {
        let mut first = [0; 2];
        let mut more = [0; 2];
        for i in 0..2 {
            let from = (start[i] - self.first_middle[i]) * self.tiles_per_pixel[i];
            let to = (end[i] - self.first_middle[i]) * self.tiles_per_pixel[i];
            // Among oblong tiles a ball is an ellipse of their proportions.
            let margin = radius * self.tiles_per_pixel[0] + self.slack;
            let tile = |place: f32| (place + TO_WHOLE).to_bits().wrapping_sub(TO_WHOLE.to_bits());
            let low = tile(min(from, to) - margin);
            // A tile before the first wraps around to a high number, and so lands on the rim too.
            (first[i], more[i]) = (low.min(self.last[i]), tile(max(from, to) + margin).wrapping_sub(low));
        }
        let mask = 1 | more[0] << 1 | more[1] << 2 | (more[0] & more[1]) << 3;
        let entry = first[1].wrapping_mul(self.columns).wrapping_add(first[0]);
        // A longer stride looks at the first tile, which is on the rim.
        [if more[0] | more[1] > 1 { 0 } else { entry }, mask]
    }
}
