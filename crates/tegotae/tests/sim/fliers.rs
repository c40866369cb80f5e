//! Bats and fish in a simulation.

use fastrand::Rng;
use tegotae::body::{Controls, Movement};
use tegotae::combat::Blow;
use tegotae::nav::{Moves, Profile, Progress, Tactics};
use tegotae::sim::{ActorKind, ActorKindId, EventKind, Simulation, Snapshot};
use tegotae::time::ActorId;
use tegotae::voxel::{Block, BlockKind, Walker, World, line_of_sight};

use crate::scene::run;

struct Game {
    sim: Simulation,
    hero: ActorId,
    bat: ActorKindId,
    fish: ActorKindId,
    drone: ActorKindId,
}

/// A meadow seen from above, with Z downward. The hut has a roof, and one window at `[10, 1, 0]`.
///
/// ```text
/// ~~~~~~          #######
/// ~~~~~~   hero   o     #
/// ~~~~~~          #######
///          lava
/// ```
fn game(hero: [f64; 3]) -> Game {
    let mut world = World::new();
    let water = world.add_kind(BlockKind::PASSABLE.with_liquid(true)).unwrap();
    let lava = world.add_kind(BlockKind::PASSABLE.with_liquid(true).with_harmful(true)).unwrap();
    world.fill([-40, -6, -40], [40, -1, 40], Block::SOLID).unwrap();
    world.fill([-24, -4, -8], [-10, -1, 8], water).unwrap();
    world.fill([-17, -4, -5], [-17, 0, 5], Block::SOLID).unwrap();
    world.fill([-4, -1, 6], [8, -1, 12], lava).unwrap();
    world.fill([10, 0, -5], [20, 4, 5], Block::SOLID).unwrap();
    world.fill([11, 0, -4], [19, 3, 4], Block::AIR).unwrap();
    world.set([10, 1, 0], Block::AIR).unwrap();

    let mut sim = Simulation::new(world);
    let small = Profile::new(Walker::default().with_size(0.5, 0.5).unwrap());
    let fish = small.with_moves(Moves::SWIM).with_movement(Movement::default().with_free_swimming(true));
    let large =
        Profile::new(Walker::default().with_size(1.5, 1.2).unwrap()).with_moves(Moves::ALL | Moves::FLY);
    let range = Tactics::default().with_stop_distance(9.0).unwrap().with_retreat_distance(5.0).unwrap();
    let kinds = [
        ActorKind::new(Profile::default(), 10),
        ActorKind::new(small.with_moves(Moves::FLY), 10),
        ActorKind::new(fish, 10),
        ActorKind::new(large, 10).with_tactics(range),
    ];
    let [person, bat, fish, drone] = kinds.map(|kind| sim.add_actor_kind(kind).unwrap());
    let hero = sim.spawn(person, 0, hero).unwrap();
    Game { sim, hero, bat, fish, drone }
}

impl Game {
    /// Chasers in rows of five, from a corner.
    fn chasers(&mut self, kind: ActorKindId, [x, y, z]: [f64; 3], count: u32) -> Vec<ActorId> {
        let spawn =
            |nth| self.sim.spawn(kind, 1, [x + f64::from(nth % 5), y, z + f64::from(nth / 5)]).unwrap();
        let all: Vec<_> = (0..count).map(spawn).collect();
        all.iter().for_each(|&chaser| self.sim.chase(chaser, self.hero).unwrap());
        all
    }

    fn feet(&self, actor: ActorId) -> [f64; 3] {
        self.sim.actor(actor).unwrap().body().feet()
    }

    fn distance_to_hero(&self, actor: ActorId) -> f64 {
        let [a, b] = [actor, self.hero].map(|actor| self.feet(actor));
        (0..3).map(|i| (a[i] - b[i]) * (a[i] - b[i])).sum::<f64>().sqrt()
    }

    fn progress(&self, actor: ActorId) -> Progress {
        self.sim.actor(actor).unwrap().progress()
    }

    /// Runs some ticks, in which nobody may come to harm and the work must keep to its budget.
    fn play(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.sim.tick();
            assert!(!self.sim.events().iter().any(|event| matches!(event.kind, EventKind::Harmed { .. })));
            assert!(self.sim.work().planning.search_work < self.sim.work_budget() + 500);
        }
    }
}

#[test]
fn a_swarm_comes_through_one_window_and_leaves_by_it() {
    let mut game = game([17.5, 0.0, 2.5]);
    let bats = game.chasers(game.bat, [0.5, 6.0, 12.5], 25);
    game.play(900);
    for &bat in &bats {
        assert!(game.feet(bat)[0] > 11.0 && game.distance_to_hero(bat) < 4.5, "{:?}", game.feet(bat));
    }
    assert!(bats.iter().filter(|&&bat| game.progress(bat) == Progress::Arrived).count() >= 3);

    game.sim.teleport(game.hero, [26.5, 0.0, 0.5]).unwrap();
    game.play(1200);
    for &bat in &bats {
        assert!(game.feet(bat)[0] > 21.0 && game.distance_to_hero(bat) < 4.5, "{:?}", game.feet(bat));
    }
}

#[test]
fn bats_wait_at_a_sealed_hut_and_come_in_when_it_is_opened() {
    let mut game = game([17.5, 0.0, 0.5]);
    game.sim.set_block([10, 1, 0], Block::SOLID).unwrap();
    let bat = game.chasers(game.bat, [0.5, 6.0, 0.5], 1)[0];
    game.play(600);
    assert!(
        game.progress(bat) == Progress::NoPath && game.distance_to_hero(bat) < 5.1,
        "{:?}",
        game.feet(bat)
    );
    game.sim.set_block([11, 4, -4], Block::AIR).unwrap();
    game.play(400);
    assert!(
        game.progress(bat) == Progress::Arrived && game.distance_to_hero(bat) < 1.1,
        "{:?}",
        game.feet(bat)
    );
}

#[test]
fn a_bat_keeps_up_with_a_target_that_runs_or_flies_around_the_hut() {
    for flies in [false, true] {
        let mut game = game([8.5, 0.0, -6.5]);
        game.sim
            .set_movement(game.hero, Movement::default().with_speed(4.0).unwrap().with_flying(flies))
            .unwrap();
        let bat = game.chasers(game.bat, [0.5, 5.0, -6.5], 1)[0];
        for [x, y, z] in [[1.0, 0.1, 0.0], [0.0, 0.5, 1.0], [1.0, 0.0, 0.0], [0.0, -0.5, -1.0]] {
            game.sim.control(game.hero, Controls::toward([x, y, z])).unwrap();
            game.play(220);
        }
        assert!(game.distance_to_hero(bat) < 1.5, "{:?}", game.feet(bat));
    }
}

#[test]
fn a_drone_holds_its_range_in_sight_of_its_target() {
    let mut game = game([24.5, 0.0, 0.5]);
    let drone = game.chasers(game.drone, [0.0, 0.0, 0.0], 1)[0];
    game.play(500);
    let raised = |[x, y, z]: [f64; 3]| [x, y + 0.7, z];
    assert!((5.0..10.0).contains(&game.distance_to_hero(drone)), "{:?}", game.feet(drone));
    assert!(line_of_sight(game.sim.world(), raised(game.feet(drone)), raised(game.feet(game.hero))));

    game.sim.teleport(drone, [26.5, 1.0, 0.5]).unwrap();
    game.play(200);
    assert!((5.0..10.0).contains(&game.distance_to_hero(drone)), "{:?}", game.feet(drone));
}

#[test]
fn a_shoal_comes_as_near_as_its_water_allows_and_never_leaves_it() {
    let mut game = game([-6.5, 0.0, 0.5]);
    let shoal = game.chasers(game.fish, [-23.5, -3.0, -1.5], 20);
    // On the shore, and then wading in.
    for (stick, within) in [(0.0, 7.0), (-0.3, 4.5)] {
        game.sim.control(game.hero, Controls::toward([stick, 0.0, 0.0])).unwrap();
        for _ in 0..800 {
            game.play(1);
            assert!(shoal.iter().all(|&fish| game.feet(fish)[1] <= -0.5));
        }
        for &fish in &shoal {
            assert!(game.distance_to_hero(fish) < within, "{:?}", game.feet(fish));
        }
        let expected = if stick == 0.0 { Progress::NoPath } else { Progress::Arrived };
        assert!(shoal.iter().any(|&fish| game.progress(fish) == expected));
    }
}

#[test]
fn a_crowd_pushes_no_fish_out_of_a_column_of_water() {
    let mut game = game([30.5, 0.0, 0.5]);
    let water = game.sim.world().get([-10, -1, 0]);
    game.sim.set_block([0, 3, 0], water).unwrap();
    let shoal = [(); 9].map(|()| game.sim.spawn(game.fish, 1, [0.5, 3.2, 0.5]).unwrap());
    game.play(200);
    let places = shoal.map(|fish| game.feet(fish));
    assert!(places.iter().all(|&[x, y, z]| y > 3.0 && (x - 0.5).abs() <= 0.25 && (z - 0.5).abs() <= 0.25));
    assert!(places.iter().any(|place| place[0] > 0.6) && places.iter().any(|place| place[0] < 0.4));
}

#[test]
fn bats_that_are_sent_to_one_cell_all_arrive() {
    let mut game = game([-30.5, 0.0, 0.5]);
    let bats = game.chasers(game.bat, [0.5, 0.0, 7.5], 15);
    bats.iter().for_each(|&bat| game.sim.go_to(bat, [15, 2, 0]).unwrap());
    game.play(900);
    for &bat in &bats {
        assert!(game.progress(bat) == Progress::Arrived && game.feet(bat)[0] > 11.0, "{:?}", game.feet(bat));
    }
}

#[test]
fn a_stunned_bat_stays_up_and_a_defeated_one_falls() {
    let mut game = game([-30.5, 0.0, 0.5]);
    let bat = game.sim.spawn(game.bat, 1, [0.5, 6.0, 0.5]).unwrap();
    game.sim.control(bat, Controls::toward([0.0, 1.0, 0.0])).unwrap();
    game.sim.strike(None, bat, Blow::new(1).with_stun(100), [1.0, 0.0, 0.0], 0).unwrap();
    run(&mut game.sim, 60);
    assert!((6.0..6.1).contains(&game.feet(bat)[1]), "{:?}", game.feet(bat));
    game.sim.set_health(bat, 0).unwrap();
    run(&mut game.sim, 60);
    assert_eq!(game.feet(bat)[1], 0.0);
}

#[test]
fn fliers_and_fish_play_the_same_when_restored_from_bytes_in_every_tick() {
    for seed in 0..2 {
        let mut game = game([14.5, 0.0, 0.5]);
        game.sim.set_work_budget(600);
        let fresh = game.sim.clone();
        let mut actors = game.chasers(game.bat, [3.5, 3.0, 4.5], 4);
        actors.extend(game.chasers(game.fish, [-19.5, -2.0, 0.5], 2));
        actors.extend(game.chasers(game.drone, [24.0, 3.0, 0.0], 1));
        let rng = &mut Rng::with_seed(seed);
        let mut file = game.sim.snapshot().to_bytes();
        for tick in 0..400 {
            let mut restored = fresh.clone();
            restored.restore(&Snapshot::from_bytes(&file).unwrap()).unwrap();
            let cell = [rng.i32(8..13), rng.i32(0..5), rng.i32(-1..2)];
            let (actor, roll) = (actors[rng.usize(..actors.len())], rng.u32(..60));
            let hashes = [&mut restored, &mut game.sim].map(|sim| {
                let movement = *sim.actor(actor).unwrap().body().movement();
                match roll {
                    0..4 => sim.set_block(cell, if roll == 0 { Block::AIR } else { Block::SOLID }).unwrap(),
                    4 => sim.set_movement(actor, movement.with_flying(!movement.flying())).unwrap(),
                    5 => sim.set_velocity(actor, [9.0, 14.0, 0.0]).unwrap(),
                    6 => sim.teleport(game.hero, [f64::from(cell[1] * 7 - 12), 0.0, 0.5]).unwrap(),
                    _ => {}
                }
                sim.tick();
                sim.hash()
            });
            assert_eq!(hashes[0], hashes[1], "seed {seed}, tick {tick}");
            file = restored.snapshot().to_bytes();
        }
    }
}

#[test]
fn swarms_of_any_size_and_grip_chase_and_flee_unharmed_among_lava_in_three_dimensions_and_in_a_plane() {
    let mut failures = Vec::new();
    for seed in [7, 20, 24, 34, 53, 54, 65, 99, 118, 119, 139, 156] {
        let rng = &mut Rng::with_seed(seed);
        let in_plane = seed % 3 == 0;
        let mut world = World::new();
        let lava = world.add_kind(BlockKind::PASSABLE.with_liquid(true).with_harmful(true)).unwrap();
        let deep = if in_plane { 0 } else { 12 };
        world.fill([-40, -1, -deep], [40, -1, deep], Block::SOLID).unwrap();
        for _ in 0..10 + 5 * deep {
            let low = [rng.i32(-12..10), rng.i32(0..8), rng.i32(-deep..=deep)];
            let block = if rng.u32(..3) == 0 { lava } else { Block::SOLID };
            world.fill(low, low.map(|c| c + rng.i32(0..3)), block).unwrap();
        }
        let mut sim = Simulation::new(world);
        let size = [0.3, 0.6, 1.0, 1.6][rng.usize(..4)];
        let walker = Walker::default().with_size(size, size).unwrap().with_keep_to_plane(in_plane);
        let movement = Movement::default().with_speed(4.0 + 8.0 * rng.f64()).unwrap();
        let movement = movement.with_air_acceleration([6.0, 40.0, 300.0][rng.usize(..3)]).unwrap();
        let profile = Profile::new(walker).with_movement(movement).with_moves(Moves::FLY);
        let tactics = Tactics::default().with_surround(seed % 2 == 1);
        let kind = sim.add_actor_kind(ActorKind::new(profile, 10).with_tactics(tactics)).unwrap();
        let hero = sim.spawn(kind, 0, [16.5, 0.0, 0.5]).unwrap();
        let swarm = [0.0, 1.0, 2.0, 3.0, 4.0, 5.0]
            .map(|nth| sim.spawn(kind, 1, [-16.5 - 2.0 * nth, 1.0, 0.5]).unwrap());
        let shy = sim.spawn(kind, 1, [14.5, 3.0, 0.5]).unwrap();
        swarm.iter().for_each(|&bat| sim.chase(bat, hero).unwrap());
        sim.flee(shy, hero, 8).unwrap();
        let mut harmed = None;
        for tick in 0..2400 {
            if tick % 300 == 200 && tick < 1000 {
                sim.go_to(hero, [if tick % 600 == 200 { -18 } else { 18 }, rng.i32(0..6), 0]).unwrap();
            }
            sim.tick();
            harmed = harmed.or(sim
                .events()
                .iter()
                .any(|event| matches!(event.kind, EventKind::Harmed { .. }))
                .then_some(tick));
        }
        let feet = |actor| sim.actor(actor).unwrap().body().feet();
        let apart = |actor| {
            (0..3)
                .map(|i| (feet(actor)[i] - feet(hero)[i]) * (feet(actor)[i] - feet(hero)[i]))
                .sum::<f64>()
                .sqrt()
        };
        let are_near = swarm.iter().all(|&bat| apart(bat) < 2.0 + 6.5 * size);
        if harmed.is_some() || !are_near || apart(shy) < 8.0 {
            let states = swarm.map(|bat| (apart(bat), sim.actor(bat).unwrap().progress()));
            failures.push(format!(
                "seed {seed} {size} {}: {harmed:?}, {states:.1?}, {}",
                movement.air_acceleration(),
                apart(shy)
            ));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
