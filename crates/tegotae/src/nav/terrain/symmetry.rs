//! Turns and mirrors that let routes in different directions share their answers.
//!
//! A body is square, so among blocks that look the same from every side, a route from the middle of a cell does just
//! what its mirror image does among the mirrored blocks.

use super::kinds::{Route, gap};
use crate::voxel::fixed::{self, ONE};

/// How many routes there are from the middle of a cell to the middle of another, if mirror images count as one.
pub(super) const PATTERNS: usize = THROUGH + 3;
/// The first of the patterns through one-way platforms, which follow those over gaps.
const THROUGH: usize = 5 + gap::LONGEST as usize;

/// Maps the columns of a pattern, which heads toward positive X and Z, to those of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Frame {
    /// The pattern's X is the route's Z.
    swapped: bool,
    /// For X and Z, -1 if the route heads the other way, and otherwise 0.
    mirrored: [i32; 2],
}

impl Frame {
    pub(super) const UPRIGHT: Frame = Frame { swapped: false, mirrored: [0; 2] };

    #[inline(always)]
    fn toward(axis: usize, [x, z]: [i64; 2]) -> Frame {
        Frame { swapped: axis == 2, mirrored: [-i32::from(x < 0), -i32::from(z < 0)] }
    }

    /// A number below 8 that no other frame has.
    #[inline(always)]
    pub(super) fn id(self) -> u8 {
        u8::from(self.swapped) | (self.mirrored[0] & 2 | self.mirrored[1] & 4) as u8
    }

    /// The route's column for one of the pattern. Both count from the low corner of a footprint `wide` cells wide.
    #[inline(always)]
    pub(super) fn to_route(self, [u, v]: [i32; 2], wide: i32) -> [i32; 2] {
        self.mirror(if self.swapped { [v, u] } else { [u, v] }, wide)
    }

    /// The inverse of [`to_route`](Self::to_route).
    pub(super) fn to_pattern(self, column: [i32; 2], wide: i32) -> [i32; 2] {
        let [x, z] = self.mirror(column, wide);
        if self.swapped { [z, x] } else { [x, z] }
    }

    /// Column c of a footprint has its mirror image at `wide - 1 - c`, which is `!c + wide`.
    #[inline(always)]
    fn mirror(self, [x, z]: [i32; 2], wide: i32) -> [i32; 2] {
        let [flip_x, flip_z] = self.mirrored;
        [(x ^ flip_x) + (wide & flip_x), (z ^ flip_z) + (wide & flip_z)]
    }
}

/// The pattern of a route that starts in the middle of a cell, and its frame, if it ends in the middle of one too.
#[inline(always)]
pub(super) fn pattern_of(route: Route) -> Option<(usize, Frame)> {
    let shift = route.shift();
    let (pattern, axis) = match route {
        Route::Along { by: [x, z], .. } if x.abs() + z.abs() == ONE && (x == 0 || z == 0) => {
            (0, if x == 0 { 2 } else { 0 })
        }
        Route::Diagonal(_) => (1, 0),
        Route::Around { axis, .. } => (2, axis),
        Route::Vertical { up } => (3 + usize::from(up), 0),
        Route::Gap { axis, by } if by % ONE == 0 => (4 + fixed::to_cell(by.abs()) as usize, axis),
        Route::DownThrough => (THROUGH, 0),
        Route::UpThrough { by: 0, .. } => (THROUGH + 1, 0),
        Route::UpThrough { axis, by } if by.abs() == ONE => (THROUGH + 2, axis),
        _ => return None,
    };
    Some((pattern, Frame::toward(axis, shift)))
}
