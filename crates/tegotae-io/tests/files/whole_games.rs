//! Whole games in worlds that others built.

use std::path::Path;

use fastrand::Rng;
use tegotae::voxel::{Block, BlockKind, World};
use tegotae_fixtures::game::Game;

/// A cell on top of dry, solid ground, away from the world's edges.
fn dry_ground(world: &World, rng: &mut Rng) -> [i32; 3] {
    let [min, max] = world.bounds().unwrap();
    let mut columns = (0..10_000).map(|_| [0, 2].map(|i| rng.i32(min[i] + 20..=max[i] - 20)));
    let on_top = |[x, z]: [i32; 2]| {
        let y = (min[1]..=max[1]).rev().find(|&y| world.get([x, y, z]) != Block::AIR)?;
        // A tree has air under its leaves.
        let is_solid = |y| *world.kinds().get(world.get([x, y, z])) == BlockKind::SOLID;
        (y - 7..=y).all(is_solid).then_some([x, y + 1, z])
    };
    columns.find_map(on_top).unwrap()
}

#[test]
#[ignore = "needs the worlds in TEGOTAE_DATA"]
fn all_who_have_a_way_come_unharmed_and_their_blows_land() {
    let folder =
        Path::new(&std::env::var_os("TEGOTAE_DATA").expect("TEGOTAE_DATA is not set")).join("worlds/anvil");
    for name in ["villeolof-1.21", "fastanvil-1.19.4"] {
        let world = tegotae_io::load(folder.join(name).join("r.0.0.mca")).unwrap().into_world();
        let [mut arrivals, mut blows] = [0; 2];
        for seed in 0..5 {
            let mut game =
                Game::new(name, world.clone(), dry_ground(&world, &mut Rng::with_seed(seed)), seed);
            (0..8).for_each(|round| game.play_round(round, &mut |_| {}));
            arrivals += game.tally.arrivals;
            blows += game.tally.blows_across_levels;
        }
        assert!(arrivals > 200 && blows > 100, "{name}: {arrivals}, {blows}");
    }
}
