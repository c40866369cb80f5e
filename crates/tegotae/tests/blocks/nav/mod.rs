//! Paths, and walking them.

mod at_random;
mod cheapest;
mod coverage;
mod detours;
mod effects;
mod feel;
mod flight;
mod flown;
mod following;
mod hard_walks;
mod leap_coverage;
mod leaps;
mod links;
mod moves;
mod navigator;
mod plain;
mod prepared;
mod promise;
mod searches;
mod slices;
mod straight;
mod through;
mod walks;
mod warming;

use std::time::Duration;

use tegotae::nav::{Path, Planner};
use tegotae::voxel::World;

/// Holds a body to the promise at an even tick rate.
fn walk(world: &mut World, planner: &mut Planner, path: &Path, rate: u32) -> Result<(), String> {
    walks::walk_in_frames(world, planner, path, &[Duration::from_secs(1) / rate]).map(drop)
}
