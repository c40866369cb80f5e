//! What one look around tells a body, so that most short moves need no other.

use crate::voxel::fixed::{Aabb, Fixed, ONE};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;

/// What is known of the cells around a body. A yes from it is sure; after a no, the blocks have to be asked.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    /// The whole cells that it cuts into. Among cubes alone they are as empty as the body's own box.
    empty: Aabb,
    /// The whole cells that it touches, which hold air or plain cubes.
    plain: Aabb,
    on_a_cube: bool,
}

impl Room {
    const UNKNOWN: Room = {
        let nowhere = Aabb { min: [Fixed::MAX; 3], max: [Fixed::MIN; 3] };
        Room { empty: nowhere, plain: nowhere, on_a_cube: false }
    };

    /// The surroundings of a box, and the room that it has.
    #[inline(always)]
    pub(crate) fn survey(view: &View, place: &Aabb) -> (Surroundings, Room) {
        let Some(around) = view.surroundings_among_cubes(place) else {
            return (view.surroundings_among_any(place), Room::UNKNOWN);
        };
        let (empty, plain) = (whole_cells(place), whole_cells(&place.grown(1)));
        (around, Room { empty, plain, on_a_cube: around.supported() })
    }

    #[inline(always)]
    pub(super) fn is_empty(&self, region: &Aabb) -> bool {
        holds(&self.empty, region)
    }

    /// Whether anything solid in `region` is a full cube that a rise of `lift` does not get over.
    #[inline(always)]
    pub(super) fn has_no_ledge(&self, region: &Aabb, lift: Fixed) -> bool {
        holds(&self.plain, region) && (region.min[1] & (ONE - 1)) + lift < ONE
    }

    /// Whether a box stands on the ground.
    #[inline(always)]
    pub(super) fn supports(&self, place: &Aabb) -> bool {
        self.on_a_cube && place.min[1] == self.empty.min[1] && holds(&whole_cells(place), &self.empty)
    }
}

#[inline(always)]
fn holds(outer: &Aabb, inner: &Aabb) -> bool {
    let along = |i: usize| (outer.min[i] <= inner.min[i]) & (inner.max[i] <= outer.max[i]);
    along(0) & along(1) & along(2)
}

#[inline(always)]
fn whole_cells(&Aabb { min, max }: &Aabb) -> Aabb {
    let (down, up) = (|c: Fixed| c & -ONE, |c: Fixed| (c + ONE - 1) & -ONE);
    Aabb { min: [down(min[0]), down(min[1]), down(min[2])], max: [up(max[0]), up(max[1]), up(max[2])] }
}
