//! How the blocks of a world file are drawn.

use tegotae::voxel::{Block, BlockKind};
use tegotae_io::Level;

use super::{Cell, Color, Look, Point, mix};

/// Blocks are mixed with a little of this, so that the marks have the strongest colours.
const MUTED: Color = [140, 140, 136];
const STEPS_A_SLOPE: u8 = 4;

/// The look of each block of a level.
///
/// It shows collision boxes and liquids. Grass, vines and the like are left out: as cubes they would look like
/// steps and walls, and hide the real ones.
pub(crate) struct LevelLooks<'a> {
    level: &'a Level,
    /// By block id.
    kinds: Vec<(Color, Vec<[Point; 2]>)>,
}

impl LevelLooks<'_> {
    pub(crate) fn new(level: &Level) -> LevelLooks<'_> {
        let look = |(block, kind): (Block, &BlockKind)| {
            (level.color(block).map_or(MUTED, |color| mix(color, MUTED, 0.22)), boxes_of(kind))
        };
        LevelLooks { level, kinds: level.world().kinds().iter().map(look).collect() }
    }

    /// For [`Picture::new`](super::Picture::new).
    pub(crate) fn at(&self, cell: Cell) -> Option<Look<'_>> {
        let (color, boxes) = &self.kinds[usize::from(self.level.world().get(cell).id())];
        (!boxes.is_empty()).then_some(Look { color: *color, boxes })
    }
}

/// A slope is drawn as steps. A liquid fills its cell, unless something solid stands in it.
fn boxes_of(kind: &BlockKind) -> Vec<[Point; 2]> {
    let Some((uphill, low, high)) = kind.as_slope() else {
        let boxes: Vec<_> = kind.boxes().collect();
        return if boxes.is_empty() && kind.is_liquid() { Look::CUBE.to_vec() } else { boxes };
    };
    let offset = uphill.offset();
    let axis = if offset[0] == 0 { 2 } else { 0 };
    let step = |index: u8| {
        let [from, to] = [index, index + 1].map(|edge| f64::from(edge) / f64::from(STEPS_A_SLOPE));
        let mut part = [[0.0; 3], [1.0, low + (high - low) * from.midpoint(to), 1.0]];
        [part[0][axis], part[1][axis]] = if offset[axis] > 0 { [from, to] } else { [1.0 - to, 1.0 - from] };
        part
    };
    (0..STEPS_A_SLOPE).map(step).collect()
}

#[cfg(test)]
mod tests {
    use tegotae::voxel::Direction;

    use super::*;

    #[test]
    fn a_slope_is_steps_that_rise_toward_its_uphill_side() {
        let steps = boxes_of(&BlockKind::slope(Direction::Forward, 0.0, 1.0).unwrap());
        assert_eq!(steps[0], [[0.0, 0.0, 0.75], [1.0, 0.125, 1.0]]);
        assert_eq!(steps[3], [[0.0; 3], [1.0, 0.875, 0.25]]);
    }

    #[test]
    fn a_liquid_fills_its_cell_unless_something_stands_in_it() {
        let slab = BlockKind::layer(0.5).unwrap();
        assert_eq!(boxes_of(&slab.with_liquid(true)), [[[0.0; 3], [1.0, 0.5, 1.0]]]);
        assert_eq!(boxes_of(&BlockKind::PASSABLE.with_liquid(true)), Look::CUBE);
        assert!(boxes_of(&BlockKind::PASSABLE.with_climbable(true)).is_empty());
    }
}
