//! Paths and flow fields in a block world, and keeping up with its edits.

mod cold;
#[cfg(detour)]
mod detour;
mod edits;
mod fields;
mod grid;
mod queries;

use std::collections::HashSet;
use std::error::Error;

pub use cold::{path_cold, path_cold_flight, path_cold_leap, path_cold_true};
#[cfg(detour)]
pub use detour::path_long_detour;
pub use edits::nav_edit;
use fastrand::Rng;
pub use fields::flow_field;
use grid::Grid;
use pathfinding::prelude::bfs_reach;
pub use queries::{path_long, path_long_plain, path_none, path_short};
use tegotae::nav::{Moves, Planner, Profile};
use tegotae::voxel::{self, World};

use crate::harness::Context;
use crate::terrain;

/// The same cubes, as we hold them and as the peer does.
struct Land {
    world: World,
    grid: Grid,
    /// A box around the blocks and all that stands on them.
    area: [[i32; 3]; 2],
    standing: Vec<[i32; 3]>,
    /// The most cells that all reach each other.
    region: Vec<[i32; 3]>,
    source: &'static str,
}

impl Land {
    fn new(context: &Context) -> Result<Self, Box<dyn Error>> {
        let (world, source) = terrain::cubes(context)?;
        let mut area = world.bounds().ok_or("the region has no solid block")?;
        area[1][1] += 2;
        let grid = Grid::new(&world, area);
        let standing: Vec<_> =
            voxel::cells_between(area[0], area[1]).filter(|&cell| grid.stands(grid.node(cell))).collect();
        let (mut largest, mut placed) = (Vec::new(), HashSet::new());
        for node in standing.iter().map(|&cell| grid.node(cell)) {
            if !placed.contains(&node) {
                let ahead: HashSet<_> = bfs_reach(node, |&from| {
                    grid.moves_from(from).map(|to| to.0).filter(|to| !placed.contains(to))
                })
                .collect();
                let region: Vec<_> = bfs_reach(node, |&to| {
                    grid.moves_to(to).map(|from| from.0).filter(|from| ahead.contains(from))
                })
                .collect();
                placed.extend(region.iter().copied());
                largest = if region.len() > largest.len() { region } else { largest };
            }
        }
        let region = largest.into_iter().map(|node| grid.cell(node)).collect();
        Ok(Self { world, grid, area, standing, region, source })
    }

    fn cell(&self, rng: &mut Rng) -> [i32; 3] {
        self.region[rng.usize(..self.region.len())]
    }

    fn planner_with_landmarks(&self) -> Result<Planner, voxel::VoxelError> {
        let mut planner = planner();
        planner.build_landmarks(&self.world, self.area[0], self.area[1])?;
        Ok(planner)
    }
}

/// Stands in for the workload where `build.rs` did not find its peer.
#[cfg(not(detour))]
pub fn path_long_detour(_: &Context) -> crate::harness::Outcome {
    Err("it needs Recast and Detour: install Debian's librecast-dev, or set RECAST_INCLUDE, and build again"
        .into())
}

fn planner() -> Planner {
    Planner::new(Profile::default().with_moves(Moves::WALK | Moves::JUMP | Moves::DROP))
}
