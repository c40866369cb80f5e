//! A run that is restored, rolled back, threaded or moved plays as the plain one does.

use std::collections::BTreeSet;

use fastrand::Rng;
use tegotae::body::Controls;
use tegotae::combat::Blow;
use tegotae::nav::Progress;
use tegotae::sim::{Event, EventKind, Shooter, Simulation, Snapshot};
use tegotae::voxel::Block;

use crate::scene::{Yard, is_hit, run, stage, victims};

const TICKS: usize = 500;

/// Its budget is so small that searches and fields are under way at the end of many ticks.
fn busy_yard() -> Yard {
    let mut yard = Yard::new([0; 3]);
    yard.sim.set_work_budget(3000);
    yard
}

fn straight(seed: u64) -> Vec<(u64, Vec<Event>)> {
    let mut yard = busy_yard();
    let play = |_| {
        yard.play(seed);
        yard.outcome()
    };
    (0..TICKS).map(play).collect()
}

#[test]
fn the_busy_scene_has_everything_in_it() {
    let (mut yard, mut seen, mut ticks_with_a_wait) = (busy_yard(), BTreeSet::new(), 0);
    for _ in 0..TICKS {
        yard.play(1);
        let names = yard.sim.events().iter().map(|event| format!("{:?}", event.kind));
        seen.extend(names.map(|name| name.split([' ', '(']).next().unwrap().to_owned()));
        let keys: BTreeSet<_> = yard.sim.events().iter().map(|event| event.key).collect();
        assert_eq!(keys.len(), yard.sim.events().len(), "two events share a key");
        ticks_with_a_wait += u32::from(yard.sim.work().planning.waiting > 0);
    }
    for kind in ["Hit", "Stop", "KnockedBack", "Defeated", "Grazed", "Jumped", "Landed", "OpenedDoor"] {
        assert!(seen.contains(kind), "no {kind} among {seen:?}");
    }
    assert!(ticks_with_a_wait >= 50, "few searches span ticks");
}

fn restore_on_every_tick(seed: u64, carry: impl Fn(Snapshot) -> Snapshot) {
    let fresh = busy_yard();
    let mut snapshot = fresh.sim.snapshot();
    for (tick, expected) in straight(seed).into_iter().enumerate() {
        let mut yard = fresh.clone();
        yard.sim.restore(&carry(snapshot)).unwrap();
        yard.play(seed);
        assert_eq!(yard.outcome(), expected, "seed {seed}, tick {tick}");
        snapshot = yard.sim.snapshot();
    }
}

fn through_bytes(snapshot: Snapshot) -> Snapshot {
    Snapshot::from_bytes(&snapshot.to_bytes()).unwrap()
}

#[test]
fn restoring_into_a_fresh_simulation_on_every_tick_changes_nothing() {
    restore_on_every_tick(1, |snapshot| snapshot);
}

#[test]
fn restoring_through_bytes_on_every_tick_changes_nothing() {
    restore_on_every_tick(2, through_bytes);
}

fn mispredict(seed: u64) {
    let (mut yard, mut snapshot, mut rng) = (busy_yard(), Snapshot::default(), Rng::with_seed(seed));
    for (tick, expected) in straight(seed).into_iter().enumerate() {
        if rng.u8(..3) == 0 {
            yard.sim.save(&mut snapshot);
            (0..rng.u8(1..8)).for_each(|_| yard.play(rng.u64(1000..2000)));
            yard.sim.restore(&snapshot).unwrap();
        }
        yard.play(seed);
        assert_eq!(yard.outcome(), expected, "seed {seed}, tick {tick}");
    }
}

#[test]
fn mispredicted_ticks_and_edits_leave_no_trace() {
    (1..4).for_each(mispredict);
}

#[test]
#[ignore = "plays 20,000 ticks"]
fn scenes_survive_restoring_and_misprediction_at_length() {
    for seed in 10..18 {
        restore_on_every_tick(seed, through_bytes);
        mispredict(seed);
    }
}

#[test]
fn an_actor_that_is_put_back_on_its_path_notices_an_edit_that_it_had_left_behind() {
    let hashes = |restores: bool| {
        let (mut sim, person, _) = stage();
        let walker = sim.spawn(person, 0, [-20.5, 0.0, 0.5]).unwrap();
        sim.go_to(walker, [20, 0, 0]).unwrap();
        run(&mut sim, 300);
        (0..2).for_each(|y| sim.set_block([-15, y, 0], Block::SOLID).unwrap());
        sim.tick();
        sim.teleport(walker, [-20.5, 0.0, 0.5]).unwrap();
        let play = |_| {
            if restores {
                sim.restore(&sim.snapshot()).unwrap();
            }
            sim.tick();
            sim.hash()
        };
        (0..20).map(play).collect::<Vec<_>>()
    };
    assert_eq!(hashes(true), hashes(false));
}

#[test]
fn a_snapshot_of_an_actor_whose_path_broke_in_mid_air_plays_on() {
    let (mut sim, person, _) = stage();
    let walker = sim.spawn(person, 0, [0.5, 0.0, 0.5]).unwrap();
    sim.go_to(walker, [20, 0, 0]).unwrap();
    run(&mut sim, 10);
    sim.set_velocity(walker, [0.0, 9.0, 0.0]).unwrap();
    sim.tick();
    sim.set_block([10, -1, 0], Block::AIR).unwrap();
    for _ in 0..400 {
        sim.tick();
        sim.restore(&through_bytes(sim.snapshot())).unwrap();
    }
    assert_eq!(sim.actor(walker).unwrap().progress(), Progress::Arrived);
}

#[test]
fn a_block_that_was_rolled_back_does_not_move_the_bottom_of_the_world() {
    let falls_out = |mispredicted: bool| {
        let (mut sim, person, _) = stage();
        sim.spawn(person, 0, [40.0, 0.0, 0.0]).unwrap();
        if mispredicted {
            let before = sim.snapshot();
            sim.set_block([0, -200, 0], Block::SOLID).unwrap();
            sim.restore(&before).unwrap();
        }
        run(&mut sim, 600)
            .iter()
            .find(|event| matches!(event.kind, EventKind::FellOut { .. }))
            .unwrap()
            .key
            .tick()
    };
    assert_eq!(falls_out(true), falls_out(false));
}

/// The first `ticks` of `count` actors that mill about under fire. `before_tick` also gets the bare setup.
fn crowd(
    ticks: u32,
    mut before_tick: impl FnMut(&mut Simulation, &Simulation),
    count: i32,
) -> Vec<(u64, Vec<Event>)> {
    let Yard { mut sim, person, cut, shots, .. } = Yard::new([0; 3]);
    let (fresh, mut rng) = (sim.clone(), Rng::with_seed(5));
    let mut around = move |reach: f64| (rng.f64() * 2.0 - 1.0) * reach;
    let actors: Vec<_> = (0..count)
        .map(|i| sim.spawn(person, i as u8 % 2, [around(20.0), 3.0, around(20.0)]).unwrap())
        .collect();
    let play = |tick: u32| {
        for (i, &actor) in actors.iter().enumerate().filter(|(i, _)| (*i as u32 + tick).is_multiple_of(20)) {
            match i % 50 {
                0 => sim.go_to(actor, [-9, 5, 9]),
                1..25 => sim.chase(actor, actors[0]),
                _ => sim.control(actor, Controls::toward([around(1.0) as f32, 0.0, around(1.0) as f32])),
            }
            .and_then(|()| sim.attack(actor, cut))
            .unwrap();
            for kind in shots {
                let (from, velocity) = ([around(20.0), 1.0, around(20.0)], [around(9.0), 0.0, around(9.0)]);
                sim.fire(kind, Shooter::Team(0), from, velocity).unwrap();
            }
        }
        before_tick(&mut sim, &fresh);
        sim.tick();
        (sim.hash(), sim.events().to_vec())
    };
    (0..ticks).map(play).collect()
}

#[test]
fn a_snapshot_between_orders_and_their_tick_misses_nothing() {
    let renew = |sim: &mut Simulation, fresh: &Simulation| {
        let snapshot = through_bytes(sim.snapshot());
        *sim = fresh.clone();
        sim.restore(&snapshot).unwrap();
    };
    let plain = crowd(120, |_, _| {}, 200);
    assert!(plain.iter().flat_map(|tick| &tick.1).filter(is_hit).count() > 100);
    assert!(crowd(120, renew, 200) == plain);
}

#[cfg(feature = "rayon")]
#[test]
fn the_number_of_threads_changes_nothing() {
    let plain = crowd(20, |_, _| {}, 3000);
    for threads in [1, 2, 5] {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            assert!(crowd(20, |sim, _| sim.set_threads(true), 3000) == plain, "{threads} threads");
            let mut yard = busy_yard();
            yard.sim.set_threads(true);
            for expected in straight(1) {
                yard.play(1);
                assert_eq!(yard.outcome(), expected, "{threads} threads");
            }
        });
    }
}

#[test]
fn a_fight_far_away_plays_the_same() {
    let mut yards = [[0; 3], [29_000_003, 1001, -28_999_990]].map(Yard::new);
    // Searches and fields take many ticks, so the work of each step counts too.
    yards.iter_mut().for_each(|yard| yard.sim.set_work_budget(1500));
    for tick in 0..TICKS {
        let [near, far] = yards.each_mut().map(|yard| {
            yard.play(3);
            let local = |at: [f64; 3]| [0, 1, 2].map(|i| at[i] - f64::from(yard.center[i]));
            let actors = yard.sim.actors().map(|(_, actor)| local(actor.body().feet()));
            let places: Vec<_> =
                actors.chain(yard.sim.projectiles().iter().map(|shot| local(shot.position()))).collect();
            (
                yard.sim.work().planning,
                places,
                yard.sim.events().iter().map(|event| event.key).collect::<Vec<_>>(),
            )
        });
        assert_eq!(near, far, "tick {tick}");
    }
}

#[test]
fn blows_land_where_they_should_in_the_tick_that_the_fight_moves_far_away() {
    let (mut sim, person, _) = stage();
    let actor = sim.spawn(person, 0, [0.0; 3]).unwrap();
    sim.teleport(actor, [1000.5, 0.0, 0.0]).unwrap();
    sim.strike(None, actor, Blow::new(1), [1.0, 0.0, 0.0], 0).unwrap();
    let EventKind::Hit { point, .. } = run(&mut sim, 1)[0].kind else { panic!("no hit") };
    assert_eq!(point[0], 1000.5);

    // An `f32` measured from the old origin would be most of a block out, and sweep the actor through this.
    let mine = sim.add_projectile_kind(tegotae::sim::ProjectileKind::new(Blow::new(1)));
    sim.teleport(actor, [29_000_000.9, 0.0, 0.0]).unwrap();
    sim.fire(mine, Shooter::Team(1), [29_000_000.1, 1.0, 0.0], [0.0; 3]).unwrap();
    assert_eq!(victims(&run(&mut sim, 1)), []);
}

#[test]
fn a_spawn_that_was_rolled_back_does_not_change_later_handles() {
    let peer = |mispredicts: bool| {
        let (mut sim, person, _) = stage();
        let [first, _] = [0.0, 2.0].map(|x| sim.spawn(person, 0, [x, 0.0, 0.0]).unwrap());
        sim.despawn(first);
        run(&mut sim, 5);
        if mispredicts {
            let before = sim.snapshot();
            for x in [4.0, 6.0] {
                sim.spawn(person, 1, [x, 0.0, 0.0]).unwrap();
            }
            sim.tick();
            sim.restore(&before).unwrap();
        }
        sim.tick();
        let late = sim.spawn(person, 1, [8.0, 0.0, 0.0]).unwrap();
        sim.tick();
        assert!(sim.actor(first).is_none());
        (late, sim.actors().map(|(id, _)| id).collect::<Vec<_>>(), sim.hash())
    };
    assert_eq!(peer(true), peer(false));
}

#[test]
fn a_hit_that_is_played_again_has_the_same_key_and_one_that_is_not_is_absent() {
    let (mut sim, person, cut) = stage();
    let [hero, dummy] =
        [0, 1].map(|team| sim.spawn(person, team, [0.0, 0.0, -1.5 * f64::from(team)]).unwrap());
    run(&mut sim, 8);
    let before = sim.snapshot();
    let mut hits = |meanwhile: &dyn Fn(&mut Simulation)| {
        sim.restore(&before).unwrap();
        sim.attack(hero, cut).unwrap();
        meanwhile(&mut sim);
        run(&mut sim, 4).iter().filter(is_hit).map(|event| event.key).collect::<Vec<_>>()
    };
    let first = hits(&|_| {});
    assert_eq!(first.iter().map(|key| key.tick()).collect::<Vec<_>>(), [10]);
    assert_eq!(hits(&|sim| sim.control(dummy, Controls::toward([0.0, 0.0, 1.0])).unwrap()), first);
    assert_eq!(hits(&|sim| sim.set_invulnerable(dummy, 10).unwrap()), []);
}
