//! The grid that shortcuts lie on.
//!
//! Every eighth column along X and along Z is a border. A tile is the square between four borders, at all heights,
//! and includes them. Tiles share their borders, so only 15 columns in 64 lie on one:
//!
//! ```text
//! # # # # # # # # # # # # # # # # #
//! # . . . . . . . # . . . . . . . #     # border
//! # . . . . . . . # . . . . . . . #     . interior
//! ```

use crate::voxel::edits::Cells;

const SHIFT: u32 = 3;
const SIZE: i32 = 1 << SHIFT;

/// A tile, by its number along X and Z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Tile([i32; 2]);

impl Tile {
    /// The tile that has a cell in its interior, or on one of its two low borders.
    #[inline]
    pub(super) fn of([x, _, z]: [i32; 3]) -> Tile {
        Tile([x >> SHIFT, z >> SHIFT])
    }

    /// All the tiles that hold a cell: one, two on a border, and four where borders cross.
    #[inline]
    pub(super) fn all_around([x, _, z]: [i32; 3]) -> impl Iterator<Item = Tile> {
        let along = |c: i32| (c - 1) >> SHIFT..(c >> SHIFT) + 1;
        along(x).flat_map(move |x| along(z).map(move |z| Tile([x, z])))
    }

    #[inline]
    pub(super) fn holds(self, [x, _, z]: [i32; 3]) -> bool {
        (0..=SIZE).contains(&(x - self.0[0] * SIZE)) && (0..=SIZE).contains(&(z - self.0[1] * SIZE))
    }

    /// A number below 4 in which the tiles around any cell all differ.
    pub(super) fn parity(self) -> u8 {
        ((self.0[0] & 1) << 1 | self.0[1] & 1) as u8
    }
}

#[inline]
pub(super) fn is_border([x, _, z]: [i32; 3]) -> bool {
    x % SIZE == 0 || z % SIZE == 0
}

/// Grows a box to the borders around it, and to all heights.
pub(in crate::nav) fn whole_tiles([min, max]: Cells) -> Cells {
    let down = |c: i32| c & -SIZE;
    let up = |c: i32| down(c.saturating_add(SIZE - 1));
    [[down(min[0]), i32::MIN, down(min[2])], [up(max[0]), i32::MAX, up(max[2])]]
}
