//! Many searches within one budget: none holds up another, and no edit or cache changes what they find.

use fastrand::Rng;
use tegotae::body::Controls;
use tegotae::nav::{Planner, Profile, Progress};
use tegotae::sim::{ActorKind, ActorKindId, Simulation, Snapshot};
use tegotae::time::ActorId;
use tegotae::voxel::{Block, BlockKind, Walker, World};

fn floor(half: i32) -> World {
    let mut world = World::new();
    world.fill([-half, -1, -half], [half, -1, half], Block::SOLID).unwrap();
    world
}

fn fight(world: World) -> (Simulation, ActorKindId) {
    let mut sim = Simulation::new(world);
    let person = sim.add_actor_kind(ActorKind::new(Profile::default(), 10)).unwrap();
    (sim, person)
}

fn send(sim: &mut Simulation, kind: ActorKindId, [x, z]: [i32; 2], goal: [i32; 3]) -> ActorId {
    let actor = sim.spawn(kind, 0, [f64::from(x) + 0.5, 0.0, f64::from(z) + 0.5]).unwrap();
    sim.go_to(actor, goal).unwrap();
    actor
}

fn feet(sim: &Simulation, actor: ActorId) -> [f64; 3] {
    sim.actor(actor).unwrap().body().feet()
}

/// Runs a tick, and gives the work of its searches and fields.
fn work_of_tick(sim: &mut Simulation) -> u32 {
    sim.tick();
    sim.work().planning.search_work + sim.work().planning.field_work
}

#[test]
fn six_hundred_short_trips_all_begin_within_half_a_second() {
    let mut world = World::new();
    world.fill([0, -1, 0], [9, -1, 1200], Block::SOLID).unwrap();
    let (mut sim, person) = fight(world);
    (0..600).for_each(|nth| _ = send(&mut sim, person, [0, 2 * nth], [3, 0, 2 * nth]));
    (0..30).for_each(|_| sim.tick());
    assert!(sim.actors().all(|(_, actor)| actor.body().feet()[0] > 0.5));
}

#[test]
fn a_short_search_does_not_wait_for_long_ones() {
    let mut world = floor(150);
    world.fill([5, 0, -140], [5, 3, 140], Block::SOLID).unwrap();
    let (mut sim, person) = fight(world);
    (0..20).for_each(|nth| _ = send(&mut sim, person, [0, nth], [10, 0, 0]));
    (0..5).for_each(|_| sim.tick());
    let walker = send(&mut sim, person, [-50, 0], [-47, 0, 0]);
    (0..2).for_each(|_| sim.tick());
    assert!(feet(&sim, walker)[0] > -49.5);
    assert_eq!(sim.work().planning.waiting, 20);
}

#[test]
fn a_goal_in_the_air_on_a_pillar_or_in_a_pen_costs_little() {
    let mut world = floor(256);
    world.fill([20, 0, 0], [20, 3, 0], Block::SOLID).unwrap();
    world.fill([-3, 0, 17], [3, 2, 23], Block::SOLID).unwrap();
    world.fill([-2, 0, 18], [2, 2, 22], Block::AIR).unwrap();
    for (goal, nearest) in [([-20, 9, 0], [-20, 0, 0]), ([20, 4, 0], [19, 0, 0]), ([0, 0, 20], [0, 0, 16])] {
        let (mut sim, person) = fight(world.clone());
        let walker = send(&mut sim, person, [0, 0], goal);
        // To look at the whole floor would take millions.
        let work: u32 = (0..600).map(|_| work_of_tick(&mut sim)).sum();
        let walker = sim.actor(walker).unwrap();
        assert_eq!((walker.progress(), walker.body().cell()), (Progress::NoPath, nearest), "{goal:?}");
        assert!(work < 100_000, "{goal:?} took {work}");
    }
}

#[test]
fn a_block_that_keeps_changing_does_not_keep_a_long_search_from_ending() {
    let mut world = floor(70);
    world.fill([5, 0, -60], [5, 3, 60], Block::SOLID).unwrap();
    for cell in [[-10, 3, 10], [-10, 0, 10], [4, 0, 1]] {
        let (mut sim, person) = fight(world.clone());
        let walker = send(&mut sim, person, [0, 0], [10, 0, 0]);
        for tick in 0..2000 {
            sim.set_block(cell, [Block::SOLID, Block::AIR][tick % 2]).unwrap();
            sim.tick();
        }
        assert_eq!(sim.actor(walker).unwrap().progress(), Progress::Arrived, "{cell:?}");
    }
}

#[test]
fn no_tick_does_much_more_than_its_budget() {
    let (mut sim, person) = fight(floor(100));
    sim.set_work_budget(5000);
    let hero = sim.spawn(person, 1, [0.5, 0.0, 0.5]).unwrap();
    sim.control(hero, Controls::toward([0.6, 0.0, 0.0])).unwrap();
    for nth in 0..40 {
        let actor = send(&mut sim, person, [-30, 2 * nth - 40], [90, 9 * (nth % 3), -nth]);
        if nth % 2 == 0 {
            sim.chase(actor, hero).unwrap();
        }
    }
    let most = (0..300).map(|_| work_of_tick(&mut sim)).max().unwrap();
    assert!((4375..6500).contains(&most), "{most}");
}

#[test]
fn a_field_is_made_only_for_a_pack_and_renewed_only_after_a_change() {
    for (chasers, has_field) in [(1, false), (8, true)] {
        let (mut sim, person) = fight(floor(60));
        let still =
            sim.add_actor_kind(ActorKind::new(Profile::default(), 10).with_push_apart(false)).unwrap();
        let hero = sim.spawn(still, 1, [0.5, 0.0, 0.5]).unwrap();
        for nth in 0..chasers {
            let chaser = sim.spawn(person, 0, [-45.5, 0.0, f64::from(nth)]).unwrap();
            sim.chase(chaser, hero).unwrap();
        }
        let field_work = |sim: &mut Simulation| {
            let work = (0..60).map(|_| {
                sim.tick();
                sim.work().planning.field_work
            });
            work.sum::<u32>()
        };
        let first = field_work(&mut sim);
        assert_eq!(first > 0, has_field);
        // A look at the target, or at a chaser that has strayed, is far less than a field.
        assert!(field_work(&mut sim) <= first / 4);
        sim.teleport(hero, [0.5, 0.0, 5.5]).unwrap();
        assert_eq!(field_work(&mut sim) > first / 4, has_field);
    }
}

/// A causeway over lava and over nothing, with two sizes of chaser after a hero who keeps leaping into the air.
fn causeway() -> (Simulation, [ActorKindId; 2]) {
    let mut world = World::new();
    let lava = world.add_kind(BlockKind::PASSABLE.with_liquid(true).with_harmful(true)).unwrap();
    world.fill([0, -3, 0], [19, -2, 9], lava).unwrap();
    world.fill([-9, -1, -3], [5, -1, 3], Block::SOLID).unwrap();
    let (mut sim, person) = fight(world);
    let wide = Profile::new(Walker::default().with_size(1.4, 1.0).unwrap());
    let wide = sim.add_actor_kind(ActorKind::new(wide, 10)).unwrap();
    sim.set_work_budget(2000);
    (sim, [person, wide])
}

fn play_causeway(sim: &mut Simulation, kinds: [ActorKindId; 2], seed: u64) -> u64 {
    let mut rng = Rng::with_seed((seed << 32 | sim.ticks()).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    if sim.ticks() == 0 {
        let hero = sim.spawn(kinds[0], 0, [9.5, 9.0, 0.5]).unwrap();
        for nth in 0..7 {
            let chaser = sim.spawn(kinds[nth / 5], 1, [nth as f64 - 7.5, 0.0, 0.5]).unwrap();
            sim.chase(chaser, hero).unwrap();
        }
    }
    let hero = sim.actors().next().unwrap().0;
    let [x, y, z] = sim.actor(hero).unwrap().body().cell();
    match rng.u8(..12) {
        0 => sim.teleport(hero, [rng.f64() * 16.0, 3.0 + rng.f64() * 12.0, rng.f64() * 6.0 - 3.0]),
        1 => sim.set_block([x, y - rng.i32(1..40), z], Block::SOLID),
        2 => (6..=x.min(20)).try_for_each(|x| sim.set_block([x, -1, z], Block::SOLID)),
        3 | 4 => sim.set_block([rng.i32(0..16), rng.i32(-1..2), rng.i32(-3..=3)], Block::AIR),
        _ => Ok(()),
    }
    .unwrap();
    sim.tick();
    sim.hash()
}

#[test]
fn edits_near_and_far_below_a_chased_target_play_the_same_in_a_fresh_simulation() {
    for seed in 0..6 {
        let ((mut plain, kinds), fresh) = (causeway(), causeway().0);
        let mut file = fresh.snapshot().to_bytes();
        for tick in 0..200 {
            let mut restored = fresh.clone();
            restored.restore(&Snapshot::from_bytes(&file).unwrap()).unwrap();
            let hashes = [&mut restored, &mut plain].map(|sim| play_causeway(sim, kinds, seed));
            assert_eq!(hashes[0], hashes[1], "seed {seed}, tick {tick}");
            file = restored.snapshot().to_bytes();
        }
    }
}

#[test]
fn warming_and_forgetting_ground_change_nothing() {
    let ((mut plain, kinds), mut tended) = (causeway(), causeway().0);
    let mut rng = Rng::with_seed(1);
    for tick in 0..400 {
        let [corner, opposite] = [(); 2].map(|()| [rng.i32(-12..20), rng.i32(-20..10), rng.i32(-9..9)]);
        let warmed = (tick % 20 == 0).then(|| {
            let world = tended.world().clone();
            std::thread::spawn(move || {
                let mut planner = Planner::new(Profile::default());
                planner.build_landmarks(&world, [-12, -5, -9], [20, 5, 9]).unwrap();
                planner
            })
        });
        tended.warm_ground(corner, opposite, 500).unwrap();
        if tick % 3 == 0 {
            tended.forget_ground(corner, opposite);
        }
        assert_eq!(play_causeway(&mut tended, kinds, 9), play_causeway(&mut plain, kinds, 9), "tick {tick}");
        if let Some(thread) = warmed {
            tended.adopt_planner(thread.join().unwrap());
        }
    }
}

#[test]
fn the_work_of_each_step_can_be_read() {
    let (mut sim, person) = fight(floor(9));
    [0.0, 0.3, 5.0].into_iter().for_each(|x| _ = sim.spawn(person, 0, [x, 0.0, 0.0]).unwrap());
    sim.tick();
    let work = sim.work();
    assert_eq!((work.body_ticks, work.crowd_pairs, work.planning.search_work), (3, 1, 0));
    send(&mut sim, person, [-5, -5], [-5, 0, 5]);
    sim.tick();
    assert_eq!((sim.work().planning.finished, sim.work().planning.waiting), (1, 0));
}
