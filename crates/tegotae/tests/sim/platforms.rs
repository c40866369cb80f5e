//! A game among one-way platforms, belts, mud, slime and spikes.

use fastrand::Rng;
use tegotae::body::Controls;
use tegotae::combat::Blow;
use tegotae::nav::{Moves, Profile};
use tegotae::sim::{ActorKind, ActorKindId, EventKind, ProjectileKind, Shooter, Simulation, Snapshot};
use tegotae::time::ActorId;
use tegotae::voxel::{Block, BlockKind, Walker, World};

use crate::scene::{run, victims};

/// A mill seen from the side, with the last row at y = -1.
const MILL: [&str; 8] = [
    "#    ------  ----   H#",
    "#                   H#",
    "# -----   >>>>>-----T#",
    "#                   H#",
    "#    ----<<<<   --- H#",
    "#           V       H#",
    "#                  ^H#",
    "###mmm##ss##>>>##<<###",
];

/// The mill, so many blocks deep and walled in.
fn mill(depth: i32) -> (Simulation, ActorKindId) {
    let plank = BlockKind::from_boxes(&[[[0.0, 0.75, 0.0], [1.0; 3]]]).unwrap().with_one_way(true).unwrap();
    let kinds = [
        ('-', Ok(plank.clone())),
        ('T', Ok(plank.clone().with_climbable(true))),
        ('H', Ok(BlockKind::PASSABLE.with_climbable(true))),
        ('>', plank.clone().with_carry([2.5, 0.0, 0.0])),
        ('<', BlockKind::SOLID.with_carry([-2.0, 0.0, 0.0])),
        ('m', BlockKind::SOLID.with_speed_factor(0.4)),
        ('s', BlockKind::SOLID.with_bounce(0.8)),
        ('^', BlockKind::PASSABLE.with_harmful_boxes(&[[[0.25, 0.0, 0.0], [0.75, 0.25, 1.0]]])),
        ('V', BlockKind::PASSABLE.with_harmful_boxes(&[[[0.25, 0.875, 0.0], [0.75, 1.0, 1.0]]])),
    ];
    let mut world = World::new();
    let blocks = kinds.map(|(letter, kind)| (letter, world.add_kind(kind.unwrap()).unwrap()));
    world.fill([0, -2, -1], [21, 12, depth], Block::SOLID).unwrap();
    world.fill([1, 7, 0], [20, 12, depth - 1], Block::AIR).unwrap();
    for (y, row) in (-1..).zip(MILL.iter().rev()) {
        for (x, letter) in (0..).zip(row.chars()).filter(|&(_, letter)| letter != '#') {
            let block = blocks.iter().find(|pair| pair.0 == letter).map_or(Block::AIR, |pair| pair.1);
            world.fill([x, y, 0], [x, y, depth - 1], block).unwrap();
        }
    }
    let mut sim = Simulation::new(world);
    let walker = Walker::default().with_jump(3).unwrap().with_drop(6).unwrap();
    let profile = Profile::new(walker).with_moves(Moves::ALL | Moves::THROUGH);
    let person = sim.add_actor_kind(ActorKind::new(profile, 10)).unwrap();
    (sim, person)
}

fn feet(sim: &Simulation, actor: ActorId) -> [f64; 3] {
    sim.actor(actor).unwrap().body().feet()
}

#[test]
fn chasers_follow_a_hero_from_floor_to_floor_unharmed() {
    let stops = [[7, 7], [2, 0], [12, 5], [4, 0], [17, 3], [14, 7], [10, 3], [13, 0], [3, 5]];
    for (depth, count) in [(1, 1), (1, 5), (4, 2), (4, 10)] {
        let (mut sim, person) = mill(depth);
        let hero = sim.spawn(person, 0, [15.5, 0.0, 0.5]).unwrap();
        let spawn = |i: i32| sim.spawn(person, 1, [1.5 + f64::from(i), 0.0, 0.5]).unwrap();
        let pack: Vec<_> = (0..count).map(spawn).collect();
        pack.iter().for_each(|&chaser| sim.chase(chaser, hero).unwrap());
        for [x, y] in stops {
            // The hero is told again in every tick, so that it stays on a belt.
            for _ in 0..900 {
                sim.go_to(hero, [x, y, 0]).unwrap();
                sim.tick();
                let harmed = sim.events().iter().find(|event| matches!(event.kind, EventKind::Harmed { .. }));
                assert_eq!(
                    harmed.map(|event| feet(&sim, event.actor.unwrap())),
                    None,
                    "{depth} {count} {x} {y}"
                );
            }
            let goal = [f64::from(x) + 0.5, f64::from(y), 0.5];
            let places: Vec<_> = pack.iter().chain([&hero]).map(|&actor| feet(&sim, actor)).collect();
            let is_near = |place: &[f64; 3]| (0..3).all(|i| (place[i] - goal[i]).abs() < 4.5);
            let on_its_floor = places.iter().filter(|place| place[1] == goal[1]).count();
            assert!(
                places.iter().all(is_near) && on_its_floor >= 2,
                "{depth} {count} {goal:?}: {places:.2?}"
            );
        }
    }
}

#[test]
fn a_game_in_the_mill_that_is_saved_in_every_tick_goes_on_alike() {
    let (mut sim, person) = mill(2);
    let hero = sim.spawn(person, 0, [8.5, 7.0, 0.5]).unwrap();
    for x in [2.5, 6.5, 13.5, 15.5] {
        let chaser = sim.spawn(person, 1, [x, 0.0, 1.5]).unwrap();
        sim.chase(chaser, hero).unwrap();
    }
    let (mut rng, mut bounces) = (Rng::with_seed(1), 0);
    for tick in 0..900 {
        if tick % 20 == 0 {
            // A tap that is over before the tick.
            sim.control(hero, Controls::default().with_drop_through(rng.bool())).unwrap();
            let controls = Controls::toward([rng.f32() * 2.0 - 1.0, 0.0, 0.0]).with_jump(rng.bool());
            sim.control(hero, controls.with_drop_through(rng.u32(..4) == 0)).unwrap();
        }
        if tick % 300 == 299 {
            sim.teleport(hero, [8.5, 1.5, 0.5]).unwrap();
            sim.control(hero, Controls::default()).unwrap();
        }
        let mut twin = mill(2).0;
        twin.restore(&Snapshot::from_bytes(&sim.snapshot().to_bytes()).unwrap()).unwrap();
        sim.tick();
        twin.tick();
        assert_eq!(twin.hash(), sim.hash(), "tick {tick}");
        bounces +=
            sim.events().iter().filter(|event| matches!(event.kind, EventKind::Bounced { .. })).count();
    }
    assert!(bounces > 0);
}

#[test]
fn a_tap_between_two_ticks_drops_through() {
    let (mut sim, person) = mill(1);
    let hero = sim.spawn(person, 0, [6.5, 7.0, 0.5]).unwrap();
    sim.control(hero, Controls::default().with_drop_through(true)).unwrap();
    sim.control(hero, Controls::default()).unwrap();
    run(&mut sim, 60);
    assert_eq!(feet(&sim, hero)[1], 5.0);
}

#[test]
fn shots_pass_through_platforms_from_above_and_below() {
    let (mut sim, person) = mill(1);
    let bullet = sim.add_projectile_kind(ProjectileKind::new(Blow::new(1)));
    let target = sim.spawn(person, 0, [6.5, 3.0, 0.5]).unwrap();
    for (height, speed) in [(9.0, -30.0), (0.5, 30.0)] {
        sim.fire(bullet, Shooter::Team(1), [6.5, height, 0.5], [0.0, speed, 0.0]).unwrap();
        assert_eq!(victims(&run(&mut sim, 30)), [target]);
    }
}
