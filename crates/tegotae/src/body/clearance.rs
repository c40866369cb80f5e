//! What one look at the cells around a body proves, so that most short moves need no second look.
//!
//! Among air and plain cubes, a cell is either all free or all solid. So every cell that a free box cuts into is
//! empty throughout, and the box may move within those cells without asking the blocks.

use crate::voxel::fixed::{Aabb, Fixed, ONE};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;

/// What is known of the cells around a body. A yes from it is sure; after a no, the blocks have to be asked.
#[derive(Clone, Copy)]
pub(crate) struct Clearance {
    /// The whole cells that it cuts into. Among cubes alone they are as empty as the body's own box.
    empty: Aabb,
    /// The whole cells that it touches, which hold air or plain cubes.
    plain: Aabb,
    /// The box stood on the ground when it was surveyed.
    on_a_cube: bool,
}

impl Clearance {
    /// Answers no to every question, as it must near a shaped block.
    pub(crate) const UNKNOWN: Clearance = {
        let nowhere = Aabb { min: [Fixed::MAX; 3], max: [Fixed::MIN; 3] };
        Clearance { empty: nowhere, plain: nowhere, on_a_cube: false }
    };

    /// The surroundings of a box, and its clearance.
    #[inline(always)]
    pub(crate) fn survey(view: &View, place: &Aabb) -> (Surroundings, Clearance) {
        let Some(around) = view.surroundings_among_cubes(place) else {
            return (view.surroundings_among_any(place), Clearance::UNKNOWN);
        };
        let empty = whole_cells(place);
        let plain = whole_cells(&place.grown(1));
        (around, Clearance { empty, plain, on_a_cube: around.supported() })
    }

    /// Whether `region` is sure to hold nothing solid.
    #[inline(always)]
    pub(super) fn is_empty(&self, region: &Aabb) -> bool {
        contains(&self.empty, region)
    }

    /// Whether anything solid in `region` is a full cube that a rise of `lift` does not get over.
    #[inline(always)]
    pub(super) fn has_no_ledge(&self, region: &Aabb, lift: Fixed) -> bool {
        contains(&self.plain, region) && (region.min[1] & (ONE - 1)) + lift < ONE
    }

    /// Whether a box is sure to stand on the ground: it is at the surveyed height, and still over all the same cells.
    #[inline(always)]
    pub(super) fn supports(&self, place: &Aabb) -> bool {
        self.on_a_cube && place.min[1] == self.empty.min[1] && contains(&whole_cells(place), &self.empty)
    }
}

#[inline(always)]
fn contains(outer: &Aabb, inner: &Aabb) -> bool {
    let along = |i: usize| (outer.min[i] <= inner.min[i]) & (inner.max[i] <= outer.max[i]);
    along(0) & along(1) & along(2)
}

/// The box grown outward to the faces of cells.
#[inline(always)]
fn whole_cells(&Aabb { min, max }: &Aabb) -> Aabb {
    let down = |c: Fixed| c & -ONE;
    let up = |c: Fixed| (c + ONE - 1) & -ONE;
    Aabb { min: [down(min[0]), down(min[1]), down(min[2])], max: [up(max[0]), up(max[1]), up(max[2])] }
}
