//! Bodies and rays in a block world, and loading one.

mod bodies;
mod loading;
mod rays;

use std::error::Error;

pub use bodies::{body_move, own_storage};
use fastrand::Rng;
pub use loading::load_region;
use parry3d::math::{IVector, Vector};
use parry3d::shape::Voxels;
pub use rays::{ray_any, ray_level};
use tegotae::voxel::{World, cells_between};

use crate::harness::Context;
use crate::terrain;

/// The same cubes, as we hold them and as parry does.
struct Ground {
    world: World,
    voxels: Voxels,
    /// Every cell with a cube under it and room to stand, in caves too.
    standing: Vec<[i32; 3]>,
    source: &'static str,
}

impl Ground {
    fn new(context: &Context) -> Result<Self, Box<dyn Error>> {
        let (world, source) = terrain::cubes(context)?;
        let bounds = world.bounds().ok_or("the region has no solid block")?;
        let solid: Vec<_> = cells_between(bounds[0], bounds[1])
            .filter(|&cell| !world.is_air(cell))
            .map(IVector::from)
            .collect();
        let above = solid.iter().map(|cell| [cell.x, cell.y + 1, cell.z]);
        let standing =
            above.filter(|&[x, y, z]| world.is_air([x, y, z]) && world.is_air([x, y + 1, z])).collect();
        Ok(Self { voxels: Voxels::new(Vector::ONE, &solid), world, standing, source })
    }

    /// A place for the feet of a default walker. It is an `f32`, so that both sides get the very same one.
    fn spot(&self, rng: &mut Rng) -> [f32; 3] {
        let [x, y, z] = self.standing[rng.usize(..self.standing.len())].map(|c| c as f32);
        [x + 0.35 + 0.3 * rng.f32(), y, z + 0.35 + 0.3 * rng.f32()]
    }
}

/// A unit vector that rises by `rise`, on a random bearing.
fn heading(rng: &mut Rng, rise: f32) -> [f32; 3] {
    let (sin, cos) = libm::sincosf(rng.f32() * std::f32::consts::TAU);
    let level = (1.0 - rise * rise).sqrt();
    [cos * level, rise, sin * level]
}
