//! Leaps from and onto slopes.
//!
//! The rest of a leap knows only boxes, and level ground at both ends. A slope is made to fit that:
//!
//! - **At the take-off** it is two boxes: one as high as the feet, and one as high as its crest that begins at the body's
//!   uphill side. The body has no ground to run on, so it jumps from its very spot.
//! - **At the landing** it is a floor at the height of its crest. Once the body is down to that, it is over the slope
//!   and stays over it, with nothing else in between. So it comes down somewhere on the slope, and walks to its spot.

use crate::nav::terrain::Terrain;
use crate::voxel::fixed::{self, Aabb, Fixed};
use crate::voxel::shape::{Shape, Slope};
use crate::voxel::view::{Content, Wanted};

/// A slope that a body stands on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ramp {
    slope: Slope,
    /// One of the cells of it that are under the body. A wide body may stand on a row of them.
    cell: [i32; 3],
}

impl Ramp {
    /// The slope under some feet, if they stand on nothing else.
    pub(super) fn under(terrain: &Terrain, feet: [Fixed; 3]) -> Option<Ramp> {
        if !terrain.view.kinds.has_shapes {
            return None;
        }
        let layer = terrain.walker.box_at(feet).ahead(1, -1);
        let mut found: Option<Ramp> = None;
        let mut is_alone = true;
        terrain.view.scan(&layer, Wanted::Solid, |cell, content| {
            let Content::Other(kind, _) = content else { return is_alone = false };
            kind.shape.solids(cell, &layer, |_| match (&kind.shape, found) {
                (&Shape::Slope(slope), None) => found = Some(Ramp { slope, cell }),
                (shape, Some(ramp)) => is_alone &= ramp.includes(shape, cell),
                (_, None) => is_alone = false,
            });
        });
        found.filter(|_| is_alone)
    }

    /// Whether a block is this slope, or goes on with it to one side.
    pub(super) fn includes(&self, shape: &Shape, cell: [i32; 3]) -> bool {
        let (axis, _) = self.slope.uphill.along();
        *shape == Shape::Slope(self.slope) && [axis, 1].iter().all(|&i| cell[i] == self.cell[i])
    }

    pub(super) fn is_level_with(&self, other: &Ramp) -> bool {
        self.includes(&Shape::Slope(other.slope), other.cell)
    }

    /// The level of its low side.
    pub(super) fn foot(&self) -> Fixed {
        fixed::from_cell(self.cell[1]) + self.slope.low
    }

    /// The level of its high side.
    pub(super) fn crest(&self) -> Fixed {
        fixed::from_cell(self.cell[1]) + self.slope.high
    }
}

/// The boxes that cover a slope, given by the box `around` it, and leave out a `body` that stands on it or beside it.
pub(super) fn boxes_beside(slope: &Slope, around: Aabb, body: &Aabb) -> [Aabb; 2] {
    let (axis, is_positive) = slope.uphill.along();
    let [mut below, mut uphill] = [around; 2];
    below.max[1] = body.min[1];
    if is_positive {
        uphill.min[axis] = body.max[axis];
    } else {
        uphill.max[axis] = body.min[axis];
    }
    [below, uphill]
}
