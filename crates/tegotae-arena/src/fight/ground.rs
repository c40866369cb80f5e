//! Choosing where in a world the fight takes place.

use tegotae::nav::{FlowField, Planner};
use tegotae::voxel::{Landing, World};

/// Places tried along each side of the world.
const TRIES: i32 = 9;

/// The open-air cell that the most ground within `range` leads to; of equals, the nearest the middle.
pub(crate) fn roomiest(world: &World, planner: &mut Planner, range: u32) -> Option<[i32; 3]> {
    let [min, max] = world.bounds()?;
    let (mut field, walker) = (FlowField::new(), *planner.profile().walker());
    let mut tries: Vec<[i32; 2]> = (0..TRIES * TRIES).map(|i| [i % TRIES, i / TRIES]).collect();
    tries.sort_by_key(|at| at.iter().map(|c| (c - TRIES / 2).pow(2)).sum::<i32>());
    let along = |i: usize, step: i32| {
        min[i] + (i64::from(max[i] - min[i] + 1) * i64::from(2 * step + 1) / i64::from(2 * TRIES)) as i32
    };
    let mut best = None;
    for [x, z] in tries {
        if let Landing::Ground(cell) = walker.landing(world, [along(0, x), max[1] + 1, along(2, z)]) {
            field.build(planner, world, [cell], range);
            let room = field.cells(planner).count();
            best = best.filter(|&(most, _)| most * 11 / 10 >= room).or((room > 0).then_some((room, cell)));
        }
    }
    best.map(|(_, cell)| cell)
}
