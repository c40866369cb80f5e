//! What chasers do near their target, and fleeing.

#![expect(clippy::disallowed_methods, reason = "distances are only measured, within margins")]

use fastrand::Rng;
use tegotae::body::Controls;
use tegotae::nav::{Profile, Progress, Tactics};
use tegotae::sim::{ActorKind, ActorKindId, Simulation, Snapshot};
use tegotae::time::ActorId;
use tegotae::voxel::{Block, BlockKind, Walker, World, line_of_sight};

use crate::scene::run;

fn floor(half: i32) -> World {
    let mut world = World::new();
    world.fill([-half, -3, -half], [half, -1, half], Block::SOLID).unwrap();
    world
}

/// A simulation with a hero at `feet`.
fn with_hero(world: World, feet: [f64; 3]) -> (Simulation, ActorId) {
    let mut sim = Simulation::new(world);
    let kind = kind(&mut sim, 0.6, Tactics::default());
    let hero = sim.spawn(kind, 0, feet).unwrap();
    (sim, hero)
}

fn kind(sim: &mut Simulation, width: f64, tactics: Tactics) -> ActorKindId {
    let profile = Profile::new(Walker::default().with_size(width, 1.8).unwrap());
    sim.add_actor_kind(ActorKind::new(profile, 10).with_tactics(tactics)).unwrap()
}

/// Chasers in a row along −X, the first at `x`. From four up they share a field.
fn chasers(sim: &mut Simulation, kind: ActorKindId, hero: ActorId, x: f64, count: u32) -> Vec<ActorId> {
    let spawn = |nth| sim.spawn(kind, 1, [x - f64::from(nth), 0.0, 0.5]).unwrap();
    let all: Vec<_> = (0..count).map(spawn).collect();
    all.iter().for_each(|&chaser| sim.chase(chaser, hero).unwrap());
    all
}

fn feet(sim: &Simulation, actor: ActorId) -> [f64; 3] {
    sim.actor(actor).unwrap().body().feet()
}

/// On the level.
fn apart(sim: &Simulation, a: ActorId, b: ActorId) -> f64 {
    let [a, b] = [a, b].map(|actor| feet(sim, actor));
    (a[0] - b[0]).hypot(a[2] - b[2])
}

fn sees(sim: &Simulation, a: ActorId, b: ActorId) -> bool {
    let [a, b] = [a, b].map(|actor| feet(sim, actor)).map(|[x, y, z]| [x, y + 0.9, z]);
    line_of_sight(sim.world(), a, b)
}

fn archer() -> Tactics {
    Tactics::default().with_stop_distance(9.0).unwrap().with_retreat_distance(5.0).unwrap()
}

#[test]
fn a_chaser_of_any_size_comes_as_near_as_it_can_wherever_its_target_is() {
    type Build = fn(&mut World) -> ([f64; 3], f64);
    // Each gives where the target is, and how far the nearest ground for a thin chaser is from there.
    let places: [(&str, Build); 7] = [
        ("in the open", |_| ([5.3, 0.0, 0.7], 0.0)),
        ("in a corner", |world| {
            world.fill([6, 0, -9], [6, 4, 9], Block::SOLID).unwrap();
            world.fill([0, 0, 1], [6, 4, 1], Block::SOLID).unwrap();
            ([5.7, 0.0, 0.7], 0.3)
        }),
        ("on a pillar", |world| {
            world.fill([5, 0, 0], [5, 4, 0], Block::SOLID).unwrap();
            ([5.5, 5.0, 0.5], 0.5)
        }),
        ("in a pen", |world| {
            world.fill([3, 0, -2], [7, 2, 2], Block::SOLID).unwrap();
            world.fill([4, 0, -1], [6, 2, 1], Block::AIR).unwrap();
            ([5.5, 0.0, 0.5], 2.5)
        }),
        ("in a hut with a narrow door", |world| {
            world.fill([4, 0, -1], [6, 2, 1], Block::SOLID).unwrap();
            world.fill([4, 0, 0], [5, 1, 0], Block::AIR).unwrap();
            ([5.5, 0.0, 0.5], 1.5)
        }),
        ("in the air", |_| ([5.5, 9.0, 0.5], 0.0)),
        ("in water", |world| {
            let water = world.add_kind(BlockKind::PASSABLE.with_liquid(true)).unwrap();
            world.fill([0, -2, -6], [10, -1, 6], water).unwrap();
            ([5.5, -2.0, 0.5], 0.0)
        }),
    ];
    for (name, build) in places {
        for (width, count) in [0.4, 0.6, 1.0, 1.4, 3.0].into_iter().flat_map(|width| [(width, 1), (width, 4)])
        {
            let mut world = floor(20);
            let (place, held_off) = build(&mut world);
            let (mut sim, hero) = with_hero(world, place);
            let kind = kind(&mut sim, width, Tactics::default());
            let pack = chasers(&mut sim, kind, hero, -10.0, count);
            for _ in 0..600 {
                sim.teleport(hero, place).unwrap();
                sim.tick();
            }
            let nearest = pack.iter().map(|&chaser| apart(&sim, chaser, hero)).fold(f64::MAX, f64::min);
            let most = f64::max(0.6 * (width + 0.6) + 0.35, held_off + width.ceil() / 2.0 + 0.75);
            assert!(nearest <= most, "{name}, {count} of width {width}: {nearest} away");
        }
    }
}

#[test]
fn a_chaser_runs_at_full_speed_and_stops_at_its_distance_without_a_push() {
    for (set, expected) in [(0.0, 0.78), (2.5, 2.5), (10.0, 10.0)] {
        let (mut sim, hero) = with_hero(floor(30), [20.25, 0.0, 4.125]);
        let kind = kind(&mut sim, 0.6, Tactics::default().with_stop_distance(set).unwrap());
        let chaser = chasers(&mut sim, kind, hero, -20.0, 1)[0];
        let way = apart(&sim, chaser, hero) - expected;
        run(&mut sim, (way / 5.0 * 60.0 * 1.05) as u32 + 20);
        let gap = apart(&sim, chaser, hero);
        assert!((gap - expected).abs() < 0.1, "set to {set}, it is {gap} away");
        assert_eq!(sim.actor(chaser).unwrap().progress(), Progress::Arrived);
        let there = feet(&sim, chaser);
        run(&mut sim, 120);
        assert_eq!([feet(&sim, hero), feet(&sim, chaser)], [[20.25, 0.0, 4.125], there]);
    }
}

#[test]
fn a_chaser_finishes_a_leap_before_it_stops() {
    for stop in 0..16 {
        let mut world = floor(9);
        world.fill([0, -3, -9], [0, -1, 9], Block::AIR).unwrap();
        let (mut sim, hero) = with_hero(world, [2.5, 0.0, 0.5]);
        let tactics = Tactics::default().with_stop_distance(0.25 * f64::from(stop)).unwrap();
        let kind = kind(&mut sim, 0.6, tactics);
        let chaser = chasers(&mut sim, kind, hero, -6.0, 1)[0];
        run(&mut sim, 300);
        assert_eq!(feet(&sim, chaser)[1], 0.0, "stop {stop}");
        assert!(apart(&sim, chaser, hero) < tactics.stop_distance().max(0.8) + 0.3, "stop {stop}");
    }
}

#[test]
fn wolves_surround_their_target_on_level_ground_and_among_steps() {
    for (count, has_steps) in [(2, false), (3, false), (6, false), (6, true), (16, false)] {
        let mut world = floor(24);
        if has_steps {
            world.fill([-1, 0, 1], [1, 0, 4], Block::SOLID).unwrap();
            world.fill([-1, -1, -4], [1, -1, -1], Block::AIR).unwrap();
        }
        let (mut sim, hero) = with_hero(world, [0.5, 0.0, 0.5]);
        let wolf =
            kind(&mut sim, 0.6, Tactics::default().with_stop_distance(1.5).unwrap().with_surround(true));
        let pack = chasers(&mut sim, wolf, hero, -6.0, count);
        run(&mut sim, 600);
        let near = pack.iter().filter(|&&wolf| apart(&sim, wolf, hero) < 1.9).map(|&wolf| feet(&sim, wolf));
        let mut bearings: Vec<_> = near.map(|[x, _, z]| (z - 0.5).atan2(x - 0.5).to_degrees()).collect();
        assert!(bearings.len() >= count.min(10) as usize, "{count}, {has_steps}: {bearings:?}");
        bearings.sort_by(f64::total_cmp);
        let even = 360.0 / bearings.len() as f64;
        bearings.push(bearings[0] + 360.0);
        assert!(
            bearings.windows(2).all(|pair| pair[1] - pair[0] < even + 35.0),
            "{count}, {has_steps}: {bearings:?}"
        );
        assert!((feet(&sim, hero)[0] - 0.5).abs() < 0.1);
    }
}

#[test]
fn an_archer_comes_round_a_wall_until_it_sees_its_target() {
    for count in [1, 4] {
        let mut world = floor(20);
        world.fill([-2, 0, -4], [-2, 3, 4], Block::SOLID).unwrap();
        let (mut sim, hero) = with_hero(world, [4.5, 0.0, 0.5]);
        let kind = kind(&mut sim, 0.6, archer());
        let archers = chasers(&mut sim, kind, hero, -3.5, count);
        run(&mut sim, 600);
        for archer in archers {
            assert!(sees(&sim, archer, hero) && (5.0..9.3).contains(&apart(&sim, archer, hero)));
        }
    }
}

#[test]
fn an_archer_backs_away_from_one_who_walks_at_it_and_follows_one_who_leaves() {
    for count in [1, 4] {
        let (mut sim, hero) = with_hero(floor(50), [8.5, 0.0, 0.5]);
        let kind = kind(&mut sim, 0.6, archer());
        let archers = chasers(&mut sim, kind, hero, 0.5, count);
        run(&mut sim, 60);
        for direction in [-0.5, 0.5] {
            sim.control(hero, Controls::toward([direction, 0.0, 0.0])).unwrap();
            for tick in 0..600 {
                sim.tick();
                for &archer in &archers {
                    let gap = apart(&sim, archer, hero);
                    assert!((4.0..11.0).contains(&gap), "{count}, going {direction}, tick {tick}: {gap}");
                }
            }
        }
    }
}

#[test]
fn one_that_flees_takes_the_long_way_out_rather_than_pass_the_threat() {
    // A passage one block wide, whose short end is behind the threat. The other end winds.
    let mut world = floor(30);
    world.fill([-4, 0, -9], [2, 2, 1], Block::SOLID).unwrap();
    world.fill([-3, 0, 0], [2, 2, 0], Block::AIR).unwrap();
    let mut dead_end = world.clone();
    world.fill([-3, 0, -8], [-3, 2, 0], Block::AIR).unwrap();
    world.fill([-3, 0, -8], [1, 2, -8], Block::AIR).unwrap();
    world.fill([1, 0, -8], [1, 2, -3], Block::AIR).unwrap();
    world.fill([1, 0, -3], [2, 2, -3], Block::AIR).unwrap();
    dead_end.set([-4, 0, 0], Block::SOLID).unwrap();
    for (world, expected) in [(world, Progress::Arrived), (dead_end, Progress::NoPath)] {
        let (mut sim, hero) = with_hero(world, [1.5, 0.0, 0.5]);
        let kind = kind(&mut sim, 0.6, Tactics::default());
        let deer = sim.spawn(kind, 1, [-0.5, 0.0, 0.5]).unwrap();
        sim.flee(deer, hero, 12).unwrap();
        for _ in 0..900 {
            sim.tick();
            assert!(apart(&sim, deer, hero) >= 2.0);
        }
        assert_eq!(sim.actor(deer).unwrap().progress(), expected);
        assert!(apart(&sim, deer, hero) >= if expected == Progress::Arrived { 12.0 } else { 3.9 });
    }
}

#[test]
fn one_that_flees_keeps_ahead_and_rests_when_the_threat_is_gone() {
    let (mut sim, hero) = with_hero(floor(60), [0.5, 0.0, 0.5]);
    let kind = kind(&mut sim, 0.6, Tactics::default());
    let deer = sim.spawn(kind, 1, [3.5, 0.0, 1.5]).unwrap();
    assert!(sim.flee(deer, hero, 0).unwrap_err().to_string().contains("a distance to flee"));
    sim.flee(deer, hero, 8).unwrap();
    run(&mut sim, 120);
    for _ in 0..600 {
        let [from, to] = [hero, deer].map(|actor| feet(&sim, actor));
        let stick = [0, 1, 2].map(|i| (0.7 * (to[i] - from[i]) / apart(&sim, deer, hero)) as f32);
        sim.control(hero, Controls::toward(stick)).unwrap();
        sim.tick();
        assert!(apart(&sim, deer, hero) > 6.5);
    }
    sim.despawn(hero);
    run(&mut sim, 2);
    assert_eq!(sim.actor(deer).unwrap().progress(), Progress::Idle);
}

#[test]
fn tactics_play_the_same_in_a_simulation_that_is_restored_on_every_tick() {
    let mut rng = Rng::with_seed(1);
    let mut world = floor(16);
    for _ in 0..40 {
        let [x, z] = [rng.i32(-16..=16), rng.i32(2..=16) * [-1, 1][rng.usize(..2)]];
        world.fill([x, 0, z], [x + 2, rng.i32(0..3), z], Block::SOLID).unwrap();
    }
    let (mut plain, hero) = with_hero(world, [0.5, 0.0, 0.5]);
    plain.set_work_budget(600);
    let kinds =
        [archer(), Tactics::default().with_surround(true)].map(|tactics| kind(&mut plain, 0.6, tactics));
    let fresh = plain.clone();
    let all = [chasers(&mut plain, kinds[0], hero, -2.0, 6), chasers(&mut plain, kinds[1], hero, 12.0, 7)];
    all.iter().for_each(|pack| plain.flee(pack[0], hero, 10).unwrap());
    for tick in 0..400 {
        if tick % 40 == 0 {
            plain.go_to(hero, [rng.i32(-8..8), 0, rng.i32(-8..8)]).unwrap();
        }
        let mut restored = fresh.clone();
        restored.restore(&Snapshot::from_bytes(&plain.snapshot().to_bytes()).unwrap()).unwrap();
        restored.tick();
        plain.tick();
        assert_eq!(restored.hash(), plain.hash(), "tick {tick}");
    }
}

#[test]
fn swimmers_set_out_long_before_their_searches_end() {
    let mut world = World::new();
    let water = world.add_kind(BlockKind::PASSABLE.with_liquid(true)).unwrap();
    world.fill([-60, -30, -60], [60, -1, 60], water).unwrap();
    world.fill([-60, -31, -60], [60, -31, 60], Block::SOLID).unwrap();
    let (mut sim, hero) = with_hero(world, [4.5, -1.0, 0.5]);
    sim.set_work_budget(1500);
    sim.control(hero, Controls::toward([0.0, 1.0, 0.0])).unwrap();
    let [lone, pack] = [0.6, 0.8].map(|width| kind(&mut sim, width, Tactics::default()));
    let mut all = [chasers(&mut sim, lone, hero, -20.0, 1), chasers(&mut sim, pack, hero, -22.0, 4)].concat();
    all.push(sim.spawn(lone, 1, [-20.0, 0.0, 9.5]).unwrap());
    sim.go_to(all[5], [50, -1, 9]).unwrap();
    let before: Vec<_> = all.iter().map(|&swimmer| feet(&sim, swimmer)[0]).collect();
    run(&mut sim, 120);
    assert!(sim.work().planning.waiting >= 2, "{:?}", sim.work());
    for (swimmer, before) in all.into_iter().zip(before) {
        assert!(feet(&sim, swimmer)[0] > before + 2.0, "{swimmer:?}");
    }
}
