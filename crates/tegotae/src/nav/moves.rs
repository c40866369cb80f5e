//! The moves from one standing cell to the next, and their costs.

use crate::voxel::view::View;
use crate::voxel::{Direction, Walker, fixed};

pub(super) fn stands(walker: &Walker, view: &View, cell: [i32; 3]) -> bool {
    let place = walker.box_in(cell);
    view.escape(&place, 1, fixed::ONE - 1).is_some_and(|lift| lift > 0 || view.slide(&place, 1, -1) == 0)
}

/// Where a walker that stands in `cell` gets to in `direction`, and at what cost.
pub(super) fn toward(
    walker: &Walker,
    view: &View,
    cell: [i32; 3],
    direction: Direction,
) -> Option<([i32; 3], u32)> {
    let [x, y, z] = [0, 1, 2].map(|i| cell[i] + direction.offset()[i]);
    let lift = view.escape(&walker.box_in([x, y, z]), 1, walker.jump_reach().max(walker.step_height))?;
    if view.slide(&walker.box_in(cell), 1, lift) != lift {
        return None;
    }
    let rise = fixed::to_cell(lift);
    if rise > 0 {
        return Some(([x, y + rise, z], 10 + 5 * rise as u32));
    }
    let deepest = fixed::from_cell(walker.drop() as i32);
    let fall = -view.slide(&walker.box_in([x, y, z]), 1, -deepest - 1);
    let levels = fixed::to_cell(fall);
    (fall <= deepest).then_some(([x, y - levels, z], 10 + 2 * levels as u32))
}
