//! What lies behind a level that is seen from the side.

use macroquad::math::{Vec3, vec3};

use super::sight::Sight;
use crate::frame::{Color, Mesh};

/// For each range of hills: how far behind the level it is, the height of its middle and of its swell, and its colour.
const RANGES: [(f32, f32, f32, Color); 2] =
    [(26.0, -2.5, 2.2, [112, 148, 190, 255]), (12.0, -3.5, 1.3, [116, 164, 156, 255])];
const STRIPS: i32 = 60;

/// They rise and fall with the camera's `target`, so that they are behind a level of any height.
pub(super) fn draw(sight: &Sight, target: Vec3, mesh: &mut Mesh) {
    for (behind, level, swell, color) in RANGES {
        let half = sight.size / 2.0 / sight.pixels(target - Vec3::Z * behind);
        // Whole blocks, so that the outline does not crawl.
        let step = (half.x * 2.4 / STRIPS as f32).ceil();
        let middle = (target.x / step).round();
        let crest = |strip: i32| {
            let x = (middle + strip as f32) * step;
            let along = sight.origin.x + f64::from(x + behind * 7.0);
            let height = (along * 0.21).sin() + 0.5 * (along * 0.53).sin();
            vec3(x, target.y + level + swell * height as f32, target.z - behind)
        };
        for strip in -STRIPS / 2..STRIPS / 2 {
            let (left, right, down) = (crest(strip), crest(strip + 1), Vec3::Y * (half.y * 2.0 + 10.0));
            mesh.quad([left - down, right - down, right, left], [color; 4]);
        }
    }
}
