//! Bodies that sleep, beside twins that never do.

use std::time::Duration;

use fastrand::Rng;
use tegotae::body::{Body, Controls, Movement};
use tegotae::nav::Crowd;
use tegotae::voxel::{Block, Solid, Solids, Walker, World};

use crate::levels::{self, TICK, body_at, drive, side_view};
use crate::own_storage::Streamed;

/// A body that has stood at x = 1.5 for long enough to be asleep.
fn sleeper(world: &World) -> Body {
    let mut body = body_at(1.5, 0.0);
    drive(&mut body, world, Controls::default(), 5);
    body
}

fn falls(mut body: Body, world: &World) -> bool {
    drive(&mut body, world, Controls::default(), 2);
    body.feet()[1] < 0.0
}

#[test]
fn a_sleeper_falls_when_its_ground_goes_however_many_edits_follow() {
    for later_edits in [0, 1, 7, 8, 9, 5000] {
        let mut world = side_view(&["###"]);
        let body = sleeper(&world);
        world.set([1, -1, 0], Block::AIR).unwrap();
        (0..later_edits).for_each(|x| world.set([100 + x, -1, 0], Block::SOLID).unwrap());
        assert!(falls(body, &world), "{later_edits}");
    }
}

#[test]
fn a_sleeper_falls_in_another_world_and_in_another_branch_of_its_own() {
    let mut world = side_view(&["# #"]);
    let (before, mut branch) = (world.clone(), world.clone());
    world.set([1, -1, 0], Block::SOLID).unwrap();
    branch.set([9, -1, 0], Block::SOLID).unwrap();
    let body = sleeper(&world);
    assert!(!falls(body.clone(), &world));
    for other in [before, branch, World::new()] {
        assert!(falls(body.clone(), &other));
    }
}

#[test]
fn a_sleeper_is_equal_to_itself_read_from_bytes() {
    let body = sleeper(&side_view(&["###"]));
    assert_eq!(Body::from_bytes(&body.to_bytes()).unwrap(), body);
}

/// Does one of all that a game can do to a body between ticks.
fn disturb(body: &mut Body, rng: &mut Rng) {
    let velocity = [(); 3].map(|()| [0.0, -0.0, 3.0, -3.0][rng.usize(..4)]);
    let plain = Movement::default();
    let movements = [
        plain,
        plain.with_coyote_time(0.3).unwrap(),
        plain.with_air_jumps(1).unwrap().with_auto_grab(false),
        plain.with_flying(true),
    ];
    match rng.u8(..5) {
        0 => body.knock_back(velocity).unwrap(),
        1 => body.set_velocity(velocity).unwrap(),
        2 => body.launch(velocity).unwrap(),
        3 => body.set_movement(movements[rng.usize(..movements.len())]),
        _ => body.teleport([rng.f64() * 10.0 - 5.0, 0.0, rng.f64() * 10.0 - 5.0]).unwrap(),
    }
}

/// Hands off, but for one control.
fn slight_controls(rng: &mut Rng) -> Controls {
    let none = Controls::default();
    let all = [
        none.with_jump(true),
        none.with_crouch(true),
        none.with_sprint(true),
        none.with_grab(true),
        none.with_let_go(true),
        none.with_drop_through(true),
        Controls::toward([-0.0, 0.0, 0.0]),
        Controls::toward([0.0, 1.0, 0.0]),
        Controls::toward([0.0, 0.0, 1.0]),
    ];
    all[rng.usize(..all.len())]
}

/// No body sleeps on a game's own storage, so that is where the twins are.
#[test]
fn sleepers_do_just_as_their_twins_whatever_happens_around_them() {
    let (mut still, mut woken) = (0, 0);
    for seed in 0..12 {
        let mut rng = Rng::with_seed(seed);
        let mut world = World::new();
        world.fill([-12, -1, -12], [12, -1, 12], Block::SOLID).unwrap();
        let blocks =
            Vec::from_iter("###   _,>/fHv~!xi-=TmsrcADg".chars().map(|it| levels::add(&mut world, it)));
        let (mut solids, mut added) = (Solids::new(), Vec::new());
        let mut bodies = Vec::from_iter((0..12).map(|nth| {
            let walker = Walker::default().with_keep_to_plane(nth == 0);
            Body::new(walker, [f64::from(nth) - 5.5, 0.0, rng.f64() * 8.0 - 4.0]).unwrap()
        }));
        let mut twins = bodies.clone();
        for tick in 0..1500 {
            let chosen = rng.usize(..bodies.len());
            let feet = bodies[chosen].feet();
            let mut cell = bodies[chosen].cell().map(|c| c + rng.i32(-1..=1) * rng.i32(0..=1));
            cell[1] = (cell[1] - rng.i32(0..=1)).clamp(-1, 8);
            match rng.u32(..80) {
                0..4 => world.set(cell, blocks[rng.usize(..blocks.len())]).unwrap(),
                4..20 => _ = world.set_door(cell, rng.bool()),
                20..24 => {
                    disturb(&mut twins[chosen], &mut rng.clone());
                    disturb(&mut bodies[chosen], &mut rng);
                }
                24 if seed % 2 == 1 => {
                    let low = [feet[0] - rng.f64() * 4.0, feet[1] - f64::from(rng.u8(..2)), feet[2] - 0.5];
                    let mut solid = Solid::new(low, low.map(|c| c + 1.0)).unwrap();
                    solid.set_velocity([f64::from(rng.u8(..4)), 0.0, 0.0]).unwrap();
                    added.push(solids.add(solid).unwrap());
                }
                25 => _ = added.pop().map(|solid| solids.remove(solid)),
                _ => {}
            }
            let elapsed = if rng.u8(..50) == 0 { Duration::ZERO } else { TICK };
            let own = Streamed(&world, i32::MAX);
            let before = bodies.clone();
            for (body, twin) in bodies.iter_mut().zip(&mut twins) {
                let controls =
                    if rng.u8(..100) == 0 { slight_controls(&mut rng) } else { Controls::default() };
                let mut report = body.tick(&solids.among(&world), controls, elapsed);
                let twins_report = twin.tick(&solids.among(&own), controls, elapsed);
                // The two storages have other levels.
                report.out_of_world = twins_report.out_of_world;
                assert_eq!(report, twins_report, "seed {seed}, tick {tick}");
            }
            solids.tick(elapsed);
            for all in [&mut bodies, &mut twins] {
                Crowd::new().keep_apart(&world, all, elapsed);
                all.iter_mut().for_each(|body| _ = solids.carry(&world, body));
            }
            for ((body, twin), before) in bodies.iter().zip(&twins).zip(before) {
                assert_eq!(body.to_bytes(), twin.to_bytes(), "seed {seed}, tick {tick}: {body:?}, {twin:?}");
                let was_still = before.on_ground() && before.velocity() == [0.0; 3];
                still += u32::from(was_still);
                woken += u32::from(was_still && body.feet() != before.feet());
            }
        }
    }
    assert!(still > 50_000 && woken > 1000, "{still} ticks at rest, and {woken} ends of a rest");
}

#[test]
fn a_crowd_that_remembers_who_stands_pushes_as_a_new_one_does() {
    let (mut rng, mut world) = (Rng::with_seed(1), World::new());
    world.fill([-20, -1, -20], [30, -1, 30], Block::SOLID).unwrap();
    let place = |nth: u32| [f64::from(nth % 20) * 0.8, 0.0, f64::from(nth / 20) * 0.8];
    let mut bodies = Vec::from_iter((0..300).map(|nth| Body::new(Walker::default(), place(nth)).unwrap()));
    bodies[45].set_immovable(true);
    bodies[0].set_mass(20.0).unwrap();
    let (mut twins, mut crowd) = (bodies.clone(), Crowd::new());
    for tick in 0..600 {
        // The first body, from which the crowd measures, ploughs to and fro through the others.
        let onward = if tick / 150 % 2 == 0 { 1.0 } else { -1.0 };
        let (thrown, gone) = (rng.usize(..bodies.len()), rng.usize(1..bodies.len()));
        for all in [&mut bodies, &mut twins] {
            all[thrown].knock_back([if tick % 5 == 0 { 8.0 } else { 0.0 }, 0.0, 0.0]).unwrap();
            if tick % 40 == 0 {
                all.swap_remove(gone);
            }
            all[0].tick(&world, Controls::toward([onward, 0.0, 0.8 * onward]), TICK);
            all[1..].iter_mut().for_each(|body| _ = body.tick(&world, Controls::default(), TICK));
        }
        crowd.keep_apart(&world, &mut bodies, TICK);
        Crowd::new().keep_apart(&world, &mut twins, TICK);
        assert!(bodies == twins, "tick {tick}");
    }
    assert!(bodies[21].feet() != place(21));
}
