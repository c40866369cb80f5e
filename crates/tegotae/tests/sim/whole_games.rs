//! Whole games on generated ground.

use fastrand::Rng;
use tegotae::nav::Moves;
use tegotae::voxel::{Block, BlockKind, World};
use tegotae_fixtures::game::Game;

/// An island in the void, with terraces, pools of lava and water, holes, slabs, and huts with doors and ladders.
fn island(rng: &mut Rng) -> World {
    let mut world = World::new();
    let water = world.add_kind(BlockKind::PASSABLE.with_liquid(true)).unwrap();
    let lava = world.add_kind(BlockKind::PASSABLE.with_liquid(true).with_harmful(true)).unwrap();
    let ladder = world.add_kind(BlockKind::PASSABLE.with_climbable(true)).unwrap();
    let slab = world.add_kind(BlockKind::layer(0.5).unwrap()).unwrap();
    let panel = |corner| BlockKind::from_boxes(&[[[0.0; 3], corner]]).unwrap();
    let [door, _] = world.add_door(panel([0.1875, 1.0, 1.0]), panel([1.0, 1.0, 0.1875])).unwrap();
    world.fill([-16, -4, -16], [16, -1, 16], Block::SOLID).unwrap();
    let mut fill = |low, high, block| world.fill(low, high, block).unwrap();
    for nth in 0..30 {
        let [x, z] = [rng.i32(-16..12), rng.i32(-16..12)];
        let [far_x, far_z] = [x + rng.i32(0..5), z + rng.i32(0..5)];
        match nth {
            0..4 => fill([x, -2, z], [far_x, -1, far_z], water),
            4..8 => fill([x, -1, z], [far_x, -1, far_z], lava),
            8..11 => fill([x, -4, z], [far_x, -1, z], Block::AIR),
            11..15 => fill([x, 0, z], [far_x, 0, far_z], slab),
            15..27 => fill([x, 0, z], [far_x, rng.i32(0..3), far_z], Block::SOLID),
            _ => {
                fill([x, -1, z], [x + 4, 3, z + 4], Block::SOLID);
                fill([x + 1, 0, z + 1], [x + 3, 2, z + 3], Block::AIR);
                fill([x, 0, z + 2], [x, 1, z + 2], door);
                fill([x + 5, 0, z + 2], [x + 5, 3, z + 2], ladder);
            }
        }
    }
    fill([-2, -1, -2], [2, -1, 2], Block::SOLID);
    fill([-2, 0, -2], [2, 3, 2], Block::AIR);
    world
}

/// Rivers of lava across an island, which only a leap gets over.
fn broken_island(rng: &mut Rng) -> World {
    let mut world = island(rng);
    let lava = world.add_kind(BlockKind::PASSABLE.with_liquid(true).with_harmful(true)).unwrap();
    for at in [-9, -5, 4, 9] {
        let far = at + rng.i32(0..2);
        for [low, high] in [[[at, -1, -16], [far, -1, 16]], [[-16, -1, at], [16, -1, far]]] {
            world.fill(low, [high[0], 4, high[2]], Block::AIR).unwrap();
            world.fill(low, high, lava).unwrap();
        }
    }
    world
}

fn play(seeds: std::ops::Range<u64>, ground: fn(&mut Rng) -> World, moves: Moves) {
    let [mut arrivals, mut trips, mut blows] = [0; 3];
    for seed in seeds.clone() {
        let mut game = Game::with_moves("an island", ground(&mut Rng::with_seed(seed)), [0; 3], seed, moves);
        (0..8).for_each(|round| game.play_round(round, &mut |_| {}));
        arrivals += game.tally.arrivals;
        trips += game.tally.trips;
        blows += game.tally.blows_across_levels;
    }
    let games = seeds.count();
    assert!(
        arrivals > 60 * games && trips > 20 * games && blows > 20 * games,
        "{arrivals}, {trips}, {blows}"
    );
}

#[test]
fn all_who_have_a_way_come_unharmed_and_their_blows_land() {
    play(0..6, island, Moves::ALL);
}

#[test]
fn crowds_leap_over_lava_and_come_unharmed() {
    play(0..3, broken_island, Moves::ALL | Moves::LEAP | Moves::STRAIGHT);
}

#[test]
#[ignore = "plays 30 games"]
fn crowds_leap_over_lava_and_come_unharmed_at_length() {
    play(3..33, broken_island, Moves::ALL | Moves::LEAP | Moves::STRAIGHT);
}

#[test]
#[ignore = "plays 200 games"]
fn all_who_have_a_way_come_unharmed_and_their_blows_land_at_length() {
    play(6..206, island, Moves::ALL);
}
