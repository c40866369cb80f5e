//! Where to draw a sprite, so that its feet are on a slope.
//!
//! A box rests on a slope with its uphill corner, so the middle of its lower edge hangs in the air. The sprite is drawn
//! lower by that gap. In a jump the gap fades out over the first tile of height, so the sprite never jerks.

use super::{Body2, TileMap};
use crate::float;
use crate::voxel::fixed::{self, Aabb, ONE};
use crate::voxel::view::View;
use crate::voxel::{self, cells_between};

/// Room for rounding, in blocks.
const SLACK: f64 = 1.0 / 1024.0;
/// A ramp has a smooth face. A steep slope has steps of at most this height, in blocks.
const STEP: f64 = 1.0 / 16.0;

impl Body2 {
    /// Where to draw the middle of a sprite's feet. On a slope that is on the ground under [`feet`](Self::feet), since the
    /// box stands on its uphill corner. Away from slopes the two are the same.
    pub fn sprite_feet(&self, map: &TileMap) -> [f32; 2] {
        let [x, y, z] = self.body.feet();
        let sunk = if self.grid.is_side() { self.gap_to_slope(map).unwrap_or(0.0) } else { 0.0 };
        self.grid.point_to_pixels([x, y - sunk, z])
    }

    fn gap_to_slope(&self, map: &TileMap) -> Option<f64> {
        let blocks = map.storage();
        let here = self.body.aabb();
        let fall = View::new(&blocks).slide(&here, 1, -ONE);
        let resting = here.moved(1, fall);
        let gradient = steepest_under(map, &resting)?;

        let feet = self.body.walker.feet_of(&resting).map(fixed::to_blocks);
        let deepest = gradient * self.body.walker.width() / 2.0 + if gradient > 1.0 { STEP } else { 0.0 };
        let above = [feet[0], feet[1] + SLACK, feet[2]];
        let ground = voxel::cast_ray(&blocks, above, [0.0, -1.0, 0.0], deepest + 2.0 * SLACK)?;
        Some(float::max(ground.distance - SLACK, 0.0) * (1.0 + fixed::to_blocks(fall)))
    }
}

/// The greatest gradient, in blocks, of the slopes that lie just under a box.
fn steepest_under(map: &TileMap, resting: &Aabb) -> Option<f64> {
    let [first, last] = resting.ahead(1, -1).cells();
    let slopes = cells_between(first, last).filter_map(|cell| map.get(map.grid.tile_of(cell)).as_slope());
    slopes.map(|[left, right]| f64::from((left - right).abs()) / map.grid.height()).reduce(float::max)
}
