//! Whole fights.

use tegotae::voxel::{Block, World};
use tegotae_arena::{Error, Fight, Options, builtin_arena};

const OPTIONS: Options = Options { seed: 1, actors: 40, bullets: 300 };

fn play(world: World, options: Options) -> Fight {
    let mut fight = Fight::new(world, options).unwrap();
    for _ in 0..600 {
        fight.tick().unwrap();
        assert_eq!(fight.simulation().actors().count(), options.actors as usize);
        assert_eq!(fight.simulation().projectiles().len(), options.bullets as usize);
    }
    fight
}

#[test]
fn a_fight_has_hits_stops_jumps_and_defeats() {
    let totals = play(builtin_arena().0, OPTIONS).totals();
    assert!(
        totals.hits > 50 && totals.hit_stops > 5 && totals.jumps > 20 && totals.defeats > 5,
        "{totals:?}"
    );
}

#[test]
fn one_seed_gives_one_hash() {
    let hash = |seed| play(builtin_arena().0, Options { seed, ..OPTIONS }).simulation().hash();
    assert_eq!(hash(1), hash(1));
    assert_ne!(hash(1), hash(2));
}

#[test]
fn a_fight_far_away_plays_the_same() {
    let totals_at = |shift: i32| {
        let mut world = World::new();
        world.fill([shift - 15, 0, -shift - 15], [shift + 15, 0, 15 - shift], Block::SOLID).unwrap();
        world.fill([shift + 3, 1, -shift - 9], [shift + 5, 1, 9 - shift], Block::SOLID).unwrap();
        play(world, OPTIONS).totals()
    };
    assert_eq!(totals_at(0), totals_at(29_999_003));
}

#[test]
fn a_fight_needs_ground_and_a_hero() {
    assert_eq!(Fight::new(World::new(), OPTIONS).unwrap_err(), Error::NoGround);
    let error = Fight::new(builtin_arena().0, Options { actors: 0, ..OPTIONS }).unwrap_err();
    assert_eq!(error.to_string(), "0 actors were asked for, but a fight holds 1 to 100000");
}
