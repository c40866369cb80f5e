//! A `TgBlockWorld` as walls.

use godot::prelude::*;
use tegotae::voxel::{self, World};

use super::to_vector;
use super::track::unit;
use crate::movement::widen;

pub(super) struct Blocks<'a> {
    world: &'a World,
    to_cells: Transform3D,
}

impl<'a> Blocks<'a> {
    /// `cells` takes the world's cells to global space. There are no walls if that can't be undone.
    pub(super) fn new(world: &'a World, cells: Transform3D) -> Option<Self> {
        (cells.is_finite() && cells.basis.determinant().is_normal())
            .then(|| Blocks { world, to_cells: cells.affine_inverse() })
    }

    /// The point and the normal where a line first meets a block.
    pub(super) fn ray(&self, start: Vector3, end: Vector3) -> Option<(Vector3, Vector3)> {
        let (from, line) = (self.to_cells * start, self.to_cells.basis * (end - start));
        let hit = voxel::cast_ray(self.world, widen(from), widen(line), line.length().into())?;
        let normal = self.to_cells.basis.transposed() * to_vector(hit.normal.map(|part| part as f32));
        Some((start.lerp(end, hit.distance as f32 / line.length()), unit(normal).unwrap_or(Vector3::ZERO)))
    }
}
