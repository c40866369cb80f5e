//! A loaded level as the ground of a fight.

use tegotae::voxel::World;
use tegotae_io::Level;

/// For a block that did not come from the file.
const GREY: [u8; 3] = [128; 3];

/// A level's world, and the colour of each of its blocks by id.
pub fn arena_of(level: Level) -> (World, Vec<[u8; 3]>) {
    let colors = level.world().kinds().iter().map(|(block, _)| level.color(block).unwrap_or(GREY)).collect();
    (level.into_world(), colors)
}
