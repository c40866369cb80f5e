//! The ground that block workloads run on.

use std::error::Error;

use tegotae::voxel::{Block, Chunk, World, cells_between};

use crate::harness::Context;

pub const REGION: &str = "worlds/anvil/villeolof-1.21/r.0.0.mca";

/// The real region, or generated hills of its size without `TEGOTAE_DATA`; and which of the two it is.
pub fn region(context: &Context) -> Result<(World, &'static str), Box<dyn Error>> {
    match &context.data {
        Some(data) => Ok((tegotae_io::load(data.join(REGION))?.into_world(), "villeolof-1.21")),
        None => Ok((hills()?, "generated")),
    }
}

/// The [`region`] as the peers can hold it: [`Block::SOLID`] for every block that has a collision box, and all
/// else air.
pub fn cubes(context: &Context) -> Result<(World, &'static str), Box<dyn Error>> {
    let (world, source) = region(context)?;
    let slots: Vec<u16> =
        world.kinds().iter().map(|(_, kind)| kind.boxes().next().is_some().into()).collect();
    let [first, last] = world.bounds().ok_or("the region is empty")?.map(|corner| corner.map(|c| c >> 4));
    let mut cubes = World::new();
    for [x, y, z] in cells_between(first, last) {
        let cells = std::array::from_fn(|index| {
            let i = index as i32;
            slots[usize::from(world.get([16 * x + i % 16, 16 * y + i / 256, 16 * z + i / 16 % 16]).id())]
        });
        cubes.set_chunk([x, y, z], Chunk::from_palette(&[Block::AIR, Block::SOLID], &cells)?)?;
    }
    Ok((cubes, source))
}

fn hills() -> Result<World, Box<dyn Error>> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut world = World::new();
    for (x, z) in (0..192).flat_map(|x| (0..240).map(move |z| (x, z))) {
        let wave = |along: i32, length: f64| libm::sin(f64::from(along) / length);
        let top = 64.0 + 7.0 * wave(x, 17.0) * wave(z, 23.0) + 2.0 * wave(x + 2 * z, 9.0);
        let trunk = if rng.u32(..40) == 0 { 5 } else { 0 };
        world.fill([x, 0, z], [x, top as i32 + trunk, z], Block::SOLID)?;
    }
    Ok(world)
}
