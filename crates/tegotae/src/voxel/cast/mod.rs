//! Rays, boxes and spheres cast against the true shapes of blocks.

mod piece;
mod ray;
mod shadow;
mod solids;
mod viewpoint;
mod volume;

pub(crate) use ray::cast as cast_line_of_fire;
pub use ray::{cast_ray, line_of_sight};
pub(crate) use viewpoint::Viewpoint;
pub(crate) use volume::cast_ball;
pub use volume::{cast_box, cast_sphere};

use super::{Block, LIMIT, SolidId};
use crate::float;

/// Where a cast meets a block.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BlockHit {
    /// The block's cell.
    pub cell: [i32; 3],
    /// The block, or `None` if the cast was stopped by a cell that is not loaded.
    pub block: Option<Block>,
    /// The face that was hit, as a unit vector out of the block. Zero if the cast starts inside.
    pub normal: [f64; 3],
    /// From the start, in blocks.
    pub distance: f64,
    /// The moving solid that was hit in place of a block, in a cast [among solids](super::Solids::among). Then `block` is
    /// [`Block::SOLID`], and `cell` holds the solid's low corner.
    pub solid: Option<SolidId>,
}

/// A start and a unit direction.
#[derive(Clone, Copy)]
struct Line {
    origin: [f64; 3],
    direction: [f64; 3],
}

impl Line {
    /// `None` unless the origin is within the limit, and the direction finite and not zero.
    #[inline]
    fn new(origin: [f64; 3], mut direction: [f64; 3]) -> Option<Line> {
        if !(1e-200..1e200).contains(&dot(direction, direction)) {
            let largest = direction.iter().fold(0.0, |most, c| float::max(c.abs(), most));
            direction = direction.map(|c| c / largest);
        }
        let length = dot(direction, direction).sqrt();
        let valid = length.is_finite() && origin.iter().all(|c| c.abs() <= f64::from(LIMIT));
        let [x, y, z] = direction;
        valid.then(|| Line { origin, direction: [x / length, y / length, z / length] })
    }

    /// The same line, measured from the low corner of `cell`.
    #[inline]
    fn within(&self, cell: [i32; 3]) -> Line {
        Line { origin: [0, 1, 2].map(|i| self.origin[i] - f64::from(cell[i])), ..*self }
    }

    fn at(&self, distance: f64) -> [f64; 3] {
        [0, 1, 2].map(|i| self.origin[i] + self.direction[i] * distance)
    }
}

#[inline]
fn dot(a: [f64; 3], b: [f64; 3]) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// The nearest hit so far. Of equals the lowest cell wins, so the order of the search never shows.
struct Nearest {
    hit: Option<BlockHit>,
    reach: f64,
}

impl Nearest {
    #[inline]
    fn offer(&mut self, cell: [i32; 3], block: Option<Block>, (distance, normal): (f64, [f64; 3])) {
        let wins_tie = || self.hit.is_none_or(|hit| cell < hit.cell);
        if distance < self.reach || (distance == self.reach && wins_tie()) {
            *self = Nearest {
                hit: Some(BlockHit { cell, block, normal, distance, solid: None }),
                reach: distance,
            };
        }
    }
}
