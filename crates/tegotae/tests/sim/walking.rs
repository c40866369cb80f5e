//! Actors on ladders, in lava and before gaps.

use tegotae::body::{Controls, Movement};
use tegotae::combat::Blow;
use tegotae::nav::Profile;
use tegotae::sim::{ActorKind, ActorKindId, Simulation, Snapshot};
use tegotae::voxel::{Block, BlockKind, World};

/// A floor with a ladder at x = 20, a lake of lava around the origin, and a trench at x = 24 with a bridge at z = 6.
fn stage() -> (Simulation, ActorKindId) {
    let mut world = World::new();
    world.fill([-16, -2, -16], [30, -1, 16], Block::SOLID).unwrap();
    let ladder = world.add_kind(BlockKind::PASSABLE.with_climbable(true)).unwrap();
    world.fill([20, 0, 10], [20, 8, 10], ladder).unwrap();
    let lava = world.add_kind(BlockKind::PASSABLE.with_liquid(true).with_harmful(true)).unwrap();
    world.fill([-12, -1, -12], [12, -1, 12], lava).unwrap();
    world.fill([24, -2, -16], [25, -1, 5], Block::AIR).unwrap();
    let mut sim = Simulation::new(world);
    let person = sim.add_actor_kind(ActorKind::new(Profile::default(), 10)).unwrap();
    (sim, person)
}

#[test]
fn a_stunned_actor_drops_off_its_ladder_until_it_recovers_and_a_defeated_one_for_good() {
    for (blow, heights) in
        [(Blow::new(1), 8.0..8.1), (Blow::new(1).with_stun(15), 5.0..7.5), (Blow::new(10), 0.0..0.1)]
    {
        let (mut sim, person) = stage();
        let climber = sim.spawn(person, 0, [20.5, 8.0, 10.5]).unwrap();
        sim.strike(None, climber, blow, [0.0, 0.0, 1.0], 0).unwrap();
        (0..90).for_each(|_| sim.tick());
        let height = sim.actor(climber).unwrap().body().feet()[1];
        assert!(heights.contains(&height), "{blow:?}: {height}");
    }
}

#[test]
fn chasers_get_out_of_lava_alone_and_in_a_pack() {
    for count in [1, 5] {
        let (mut sim, person) = stage();
        let hero = sim.spawn(person, 0, [18.5, 0.0, 0.5]).unwrap();
        let feet = |i: i32| [2.5, -1.0, f64::from(i) - 1.5];
        let chasers: Vec<_> = (0..count).map(|i| sim.spawn(person, 1, feet(i)).unwrap()).collect();
        chasers.iter().for_each(|&chaser| sim.chase(chaser, hero).unwrap());
        (0..500).for_each(|_| sim.tick());
        for chaser in chasers {
            let feet = sim.actor(chaser).unwrap().body().feet();
            assert!(feet[0] > 15.0, "one of {count} is at {feet:?}");
        }
    }
}

#[test]
fn a_game_that_is_saved_in_any_tick_of_a_detour_or_a_fall_goes_on_alike() {
    let (mut sim, person) = stage();
    let [burning, slowed, dropping] = [[1.5, -1.0, 0.5], [22.5, 0.0, 0.5], [20.5, 8.0, 10.5]]
        .map(|feet| sim.spawn(person, 0, feet).unwrap());
    sim.go_to(burning, [15, 0, 0]).unwrap();
    sim.go_to(slowed, [27, 0, 0]).unwrap();
    sim.set_movement(slowed, Movement::default().with_speed(2.0).unwrap()).unwrap();
    sim.control(dropping, Controls::default().with_let_go(true)).unwrap();
    let mut twin = stage().0;
    for tick in 0..700 {
        twin.restore(&Snapshot::from_bytes(&sim.snapshot().to_bytes()).unwrap()).unwrap();
        sim.tick();
        twin.tick();
        assert_eq!(twin.hash(), sim.hash(), "tick {tick}");
    }
    let cells = [burning, slowed, dropping].map(|actor| sim.actor(actor).unwrap().body().cell());
    assert_eq!(cells, [[15, 0, 0], [27, 0, 0], [20, 0, 10]]);
}
