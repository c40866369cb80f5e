//! A `TgBlockWorld` as walls.

use godot::prelude::*;
use tegotae::voxel::{self, World};

use super::to_vector;
use super::track::unit;

pub(super) struct Blocks<'a> {
    world: &'a World,
    to_cells: Transform3D,
}

/// Runs `work` with the blocks of a `TgNativeWorld`, if it is one. `cells` takes its cells to global space.
pub(super) fn with<T>(
    native: Option<Gd<RefCounted>>,
    cells: Transform3D,
    work: impl FnOnce(Option<Blocks>) -> T,
) -> T {
    let native = native.and_then(|native| native.try_cast::<crate::movement::NativeWorld>().ok());
    let native =
        native.as_ref().filter(|_| cells.is_finite() && cells.basis.determinant().is_normal()).map(Gd::bind);
    work(native.as_ref().map(|native| Blocks { world: native.world(), to_cells: cells.affine_inverse() }))
}

impl Blocks<'_> {
    /// The point and the normal where a line first meets a block.
    pub(super) fn ray(&self, start: Vector3, end: Vector3) -> Option<(Vector3, Vector3)> {
        let (from, line) = (self.to_cells * start, self.to_cells.basis * (end - start));
        let wide = |vector: Vector3| vector.to_array().map(f64::from);
        let hit = voxel::cast_ray(self.world, wide(from), wide(line), line.length().into())?;
        let normal = self.to_cells.basis.transposed() * to_vector(hit.normal.map(|part| part as f32));
        Some((start.lerp(end, hit.distance as f32 / line.length()), unit(normal).unwrap_or(Vector3::ZERO)))
    }
}
