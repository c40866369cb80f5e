//! Space that is known to be empty, so that most short moves need no look at the blocks.

use crate::voxel::fixed::{Aabb, Fixed, ONE};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;

/// The whole cells that a body cuts into. Among cubes alone they are as empty as the body's own box.
#[derive(Clone, Copy)]
pub(super) struct Room {
    cells: Option<Aabb>,
    on_a_cube: bool,
}

impl Room {
    /// The surroundings of a box, and the room that it is known to have.
    #[inline(always)]
    pub(super) fn survey(view: &View, place: &Aabb) -> (Surroundings, Room) {
        match view.surroundings_among_cubes(place) {
            Some(around) => (around, Room { cells: Some(whole_cells(place)), on_a_cube: around.supported() }),
            None => (view.surroundings(place), Room { cells: None, on_a_cube: false }),
        }
    }

    /// Whether a move is sure to be free. If not, it still may be.
    #[inline]
    pub(super) fn allows(&self, place: &Aabb, axis: usize, by: Fixed) -> bool {
        let way = place.ahead(axis, by);
        self.cells.is_some_and(|cells| {
            (0..3).fold(true, |all, i| all & (cells.min[i] <= way.min[i]) & (way.max[i] <= cells.max[i]))
        })
    }

    /// Whether a box is sure to stand on the ground.
    #[inline]
    pub(super) fn supports(&self, place: &Aabb) -> bool {
        let same = |a: Aabb, b: Aabb| {
            (0..3).fold(true, |all, i| all & (a.min[i] == b.min[i]) & (a.max[i] == b.max[i]))
        };
        self.on_a_cube
            && place.min[1] % ONE == 0
            && self.cells.is_some_and(|cells| same(cells, whole_cells(place)))
    }
}

#[inline]
fn whole_cells(&Aabb { min, max }: &Aabb) -> Aabb {
    let (down, up) = (|c: Fixed| c & -ONE, |c: Fixed| (c + ONE - 1) & -ONE);
    Aabb { min: [down(min[0]), down(min[1]), down(min[2])], max: [up(max[0]), up(max[1]), up(max[2])] }
}
