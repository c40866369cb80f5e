//! The ground that block workloads run on.

use std::error::Error;

use tegotae::voxel::{Block, World};

use crate::harness::Context;

const REGION: &str = "worlds/anvil/villeolof-1.21/r.0.0.mca";

/// The real region, or generated hills of its size without `TEGOTAE_DATA`; and which of the two it is.
pub fn region(context: &Context) -> Result<(World, &'static str), Box<dyn Error>> {
    match &context.data {
        Some(data) => Ok((tegotae_io::load(data.join(REGION))?.into_world(), "villeolof-1.21")),
        None => Ok((hills()?, "generated")),
    }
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
