//! Rays through blocks.

use super::view::View;
use super::{BlockStorage, LIMIT};

/// Where a ray meets a block.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BlockHit {
    /// The block's cell.
    pub cell: [i32; 3],
    /// The face that was hit, pointing out of the block. Zero if the ray starts inside.
    pub normal: [f64; 3],
    /// From the ray's origin, in blocks.
    pub distance: f64,
}

/// The first block within `max_distance` along a ray. The direction may have any length.
pub fn cast_ray(
    blocks: &impl BlockStorage,
    origin: [f64; 3],
    direction: [f64; 3],
    max_distance: f64,
) -> Option<BlockHit> {
    let view = View::new(blocks);
    let length = direction.iter().map(|d| d * d).sum::<f64>().sqrt();
    if !(length > 0.0 && length.is_finite() && origin.iter().all(|c| c.abs() <= f64::from(LIMIT))) {
        return None;
    }
    let mut cell = origin.map(|c| c.floor() as i32);
    let step = direction.map(|d| if d > 0.0 { 1 } else { -1 });
    let stride = direction.map(|d| length / d.abs());
    let mut next = [0, 1, 2].map(|i| {
        let to_face = (f64::from(cell[i] + step[i].max(0)) - origin[i]).abs();
        if direction[i] == 0.0 { f64::INFINITY } else { to_face * stride[i] }
    });
    let (mut distance, mut normal) = (0.0, [0.0; 3]);
    while distance <= max_distance && cell.iter().all(|c| c.abs() <= LIMIT) {
        if view.is_solid(cell) {
            return Some(BlockHit { cell, normal, distance });
        }
        let axis = (1..3).fold(0, |best, i| if next[i] < next[best] { i } else { best });
        (distance, normal) = (next[axis], [0.0; 3]);
        normal[axis] = f64::from(-step[axis]);
        cell[axis] += step[axis];
        next[axis] += stride[axis];
    }
    None
}
