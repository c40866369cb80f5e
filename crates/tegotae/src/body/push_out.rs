//! Getting a body out of a block that was put where it stands.

use super::Body;
use crate::voxel::LIMIT;
use crate::voxel::fixed::{self, Aabb, Fixed, ONE};
use crate::voxel::view::View;

/// A body buried deeper than this stays where it is.
const DEEPEST: Fixed = 4096 * ONE;

impl Body {
    /// Moves it the shortest way out along an axis, and through no other block if it can. Failing that it goes up
    /// or sideways to the nearest free place, but never down through the floor. Returns whether it got out.
    #[cold]
    pub(super) fn push_out(&mut self, view: &View) -> bool {
        let here = self.aabb();
        let near = 2 * ONE + self.height + 2 * self.walker.half_width;
        let ways = [(1, DEEPEST), (0, near), (0, -near), (2, near), (2, -near), (1, -near)];
        let exits = ways.into_iter().filter_map(|(axis, most)| {
            let by = view
                .escape(&here, axis, most)
                .filter(|by| (self.feet[axis] + by).abs() <= fixed::from_cell(LIMIT))?;
            let through_others = passes_others(view, &here, axis, by);
            (!(through_others && axis == 1 && by < 0)).then_some((through_others, axis, by))
        });
        let Some((_, axis, by)) = exits.min_by_key(|&(through_others, _, by)| (through_others, by.abs()))
        else {
            return false;
        };
        self.feet[axis] += by;
        self.peak = self.feet[1];
        true
    }
}

/// Whether the move takes the box through a solid that it is not in already.
fn passes_others(view: &View, here: &Aabb, axis: usize, by: Fixed) -> bool {
    let mut others = false;
    view.solids(&here.ahead(axis, by), |solid| others |= !solid.overlaps(here));
    others
}
