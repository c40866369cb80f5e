//! Worlds for tests.

use std::time::Duration;

use fastrand::Rng;
use tegotae::voxel::{Block, World};

pub(crate) const TICK: Duration = Duration::from_nanos(16_666_667);

/// Columns seen from above, from `[0, 0]`: a digit is that many blocks on a floor at y = -1, and a space is a hole.
pub(crate) fn heights(rows: &[&str]) -> World {
    let mut world = World::new();
    for (z, row) in (0..).zip(rows) {
        for (x, height) in (0..).zip(row.chars()) {
            if let Some(height) = height.to_digit(10) {
                world.fill([x, -1, z], [x, height as i32 - 1, z], Block::SOLID).unwrap();
            }
        }
    }
    world
}

/// A floor at y = -1 from -`half` to `half`, with blocks strewn up to y = 5.
pub(crate) fn strewn(rng: &mut Rng, half: i32) -> World {
    let mut world = World::new();
    world.fill([-half, -1, -half], [half, -1, half], Block::SOLID).unwrap();
    for _ in 0..half * half * 3 {
        let y = rng.i32(0..6).min(rng.i32(0..6));
        world.set([rng.i32(-half..=half), y, rng.i32(-half..=half)], Block::SOLID).unwrap();
    }
    world
}
