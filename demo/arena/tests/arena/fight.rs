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
    assert!(totals.hits > 50 && totals.hit_stops > 5 && totals.jumps > 5 && totals.defeats > 5, "{totals:?}");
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

#[test]
fn restoring_into_a_fresh_fight_again_and_again_changes_nothing() {
    let (fresh, mut straight) = (crate::start(crate::WAVES), crate::start(crate::WAVES));
    let mut snapshot = fresh.snapshot();
    for tick in (0..700).step_by(7) {
        let mut restored = fresh.clone();
        restored.restore(&snapshot).unwrap();
        crate::play(&mut restored, 7);
        crate::play(&mut straight, 7);
        assert_eq!(restored.hash(), straight.hash(), "{tick}");
        snapshot = restored.snapshot();
    }
    assert!(straight.waves() > 1);
    let mut other = Fight::new(builtin_arena().0, OPTIONS).unwrap();
    assert_eq!(other.restore(&snapshot), Err(Error::OtherFight));
}

#[test]
fn the_hash_covers_more_than_the_simulation() {
    let [one, two] =
        [1, 2].map(|seed| Fight::new(builtin_arena().0, Options { seed, actors: 1, bullets: 0 }).unwrap());
    assert_eq!(one.simulation().hash(), two.simulation().hash());
    assert_ne!(one.hash(), two.hash());
}

#[test]
fn the_hero_does_as_its_input_says() {
    use tegotae_arena::{Buttons, Input};
    let mut fight =
        crate::start(&crate::WAVES.replace("imp = 8", "imp = 0").replace("delay = 30", "delay = 999"));
    let feet = |fight: &Fight| fight.simulation().actor(fight.hero()).unwrap().body().feet();
    let before = feet(&fight);
    let buttons = Buttons::JUMP | Buttons::FIRE | Buttons::ATTACKS[0];
    let input = Input::default().with_stick([1.0, 0.0]).with_facing(180.0).with_buttons(buttons);
    (0..8).for_each(|_| fight.tick_with(input).unwrap());
    let (after, sim) = (feet(&fight), fight.simulation());
    assert!(after[0] > before[0] && after[1] > before[1] && after[2] == before[2], "{before:?} {after:?}");
    assert!(sim.combat().fighter(fight.hero()).unwrap().attack().is_some());
    assert!(matches!(sim.projectiles(), [dart] if dart.position()[2] > before[2] + 2.0));
}
