//! Chasers that leap from stone to stone.

use tegotae::nav::{Moves, Profile, Progress};
use tegotae::sim::{ActorKind, ActorKindId, EventKind, Simulation, Snapshot};
use tegotae::time::ActorId;
use tegotae::voxel::{Block, BlockKind, World};

/// Two shores of a lake of lava, with a line of stones between them that is crooked. One gap needs a run-up.
fn set_up() -> (Simulation, ActorKindId) {
    let mut world = World::new();
    let lava = world.add_kind(BlockKind::PASSABLE.with_liquid(true).with_harmful(true)).unwrap();
    world.fill([-6, -2, -4], [22, -1, 4], Block::SOLID).unwrap();
    world.fill([1, -1, -4], [14, -1, 4], lava).unwrap();
    for stone in [[3, -1, 1], [7, -1, 1], [9, 0, -1], [12, -1, 0]] {
        world.set(stone, Block::SOLID).unwrap();
    }
    let mut sim = Simulation::new(world);
    let profile = Profile::default().with_moves(Moves::ALL | Moves::LEAP | Moves::STRAIGHT);
    let kind = sim.add_actor_kind(ActorKind::new(profile, 10)).unwrap();
    (sim, kind)
}

fn x_of(sim: &Simulation, actor: ActorId) -> f64 {
    sim.actor(actor).unwrap().body().feet()[0]
}

fn tick(sim: &mut Simulation) {
    sim.tick();
    let harm = sim.events().iter().find(|event| matches!(event.kind, EventKind::Harmed { .. }));
    assert!(
        harm.is_none(),
        "{harm:?} at {:?}",
        sim.actor(harm.unwrap().actor.unwrap()).unwrap().body().feet()
    );
}

#[test]
fn a_pack_crosses_unharmed_and_is_restored_from_bytes_in_every_tick() {
    for count in [1, 8] {
        let (mut sim, kind) = set_up();
        let hero = sim.spawn(kind, 0, [20.5, 0.0, 0.5]).unwrap();
        let pack: Vec<_> =
            (0..count).map(|nth| sim.spawn(kind, 1, [-3.5, 0.0, f64::from(nth) - 3.5]).unwrap()).collect();
        pack.iter().for_each(|&chaser| sim.chase(chaser, hero).unwrap());
        while pack.iter().any(|&chaser| x_of(&sim, chaser) < 15.0) {
            let mut twin = set_up().0;
            twin.restore(&Snapshot::from_bytes(&sim.snapshot().to_bytes()).unwrap()).unwrap();
            tick(&mut sim);
            twin.tick();
            assert_eq!(twin.hash(), sim.hash(), "tick {}", sim.ticks());
            assert!(sim.ticks() < 1200, "{count} have not crossed");
        }
    }
}

#[test]
fn walkers_cross_the_same_stones_both_ways_with_a_new_goal_in_every_tick() {
    let (mut sim, kind) = set_up();
    let ends = [[-3, 0], [18, 1], [-4, 2], [19, -2], [-2, -2], [17, 3]];
    let walkers = ends.map(|[x, z]| {
        (sim.spawn(kind, 0, [f64::from(x) + 0.5, 0.0, f64::from(z) + 0.5]).unwrap(), [15 - x, 0, -z])
    });
    for _ in 0..1500 {
        walkers.iter().for_each(|&(walker, goal)| sim.go_to(walker, goal).unwrap());
        tick(&mut sim);
    }
    for (walker, goal) in walkers {
        assert!(
            (x_of(&sim, walker) - f64::from(goal[0])).abs() < 2.0,
            "{}, not {goal:?}",
            x_of(&sim, walker)
        );
    }
}

#[test]
fn a_wall_that_is_built_across_a_leap_before_its_take_off_is_not_jumped_into() {
    for count in [1, 5] {
        let (mut sim, kind) = set_up();
        let hero = sim.spawn(kind, 0, [20.5, 0.0, 0.5]).unwrap();
        let pack: Vec<_> = (0..count)
            .map(|nth| sim.spawn(kind, 1, [-0.5 - 1.2 * f64::from(nth), 0.0, 1.5]).unwrap())
            .collect();
        pack.iter().for_each(|&chaser| sim.chase(chaser, hero).unwrap());
        // The first has landed on the first stone, and walks to the start of its run-up.
        while pack.iter().all(|&chaser| x_of(&sim, chaser) < 3.55) {
            tick(&mut sim);
        }
        (0..4).for_each(|y| sim.set_block([5, y, 1], Block::SOLID).unwrap());
        (0..300).for_each(|_| tick(&mut sim));
        assert!(pack.iter().all(|&chaser| x_of(&sim, chaser) < 5.0));
    }
}

#[test]
fn a_slowed_walker_makes_the_leaps_that_it_still_can_and_waits_before_the_others() {
    let (mut sim, kind) = set_up();
    let walker = sim.spawn(kind, 0, [-3.5, 0.0, 0.5]).unwrap();
    let usual = *Profile::default().movement();
    sim.set_movement(walker, usual.with_speed(4.2).unwrap()).unwrap();
    sim.go_to(walker, [20, 0, 0]).unwrap();
    (0..600).for_each(|_| tick(&mut sim));
    assert!((2.0..5.0).contains(&x_of(&sim, walker)), "{}", x_of(&sim, walker));
    assert_eq!(sim.actor(walker).unwrap().progress(), Progress::Stuck);

    sim.set_movement(walker, usual).unwrap();
    (0..600).for_each(|_| tick(&mut sim));
    assert_eq!(sim.actor(walker).unwrap().body().cell(), [20, 0, 0]);
}
