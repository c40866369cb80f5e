//! What holds however a body moves.

use std::time::Duration;

use fastrand::Rng;
use tegotae::body::{Body, Controls, Movement};
use tegotae::voxel::{Block, BlockKind, Walker, World};

use crate::levels::{self, TICK, assert_near, body_at, drive, right, side_view};

/// Drives and throws bodies of many sizes at random, and hands over each after each tick.
fn romp(middle: [i32; 3], mut watch: impl FnMut(&World, &Body, tegotae::body::Report)) {
    let mut rng = Rng::with_seed(4);
    let world = levels::cluttered(&mut rng, 12, middle, 0.8);
    for _ in 0..150 {
        let walker =
            Walker::default().with_size(0.2 + rng.f64() * rng.f64() * 1.5, 0.4 + rng.f64() * 2.0).unwrap();
        let start = [rng.i32(-9..9), rng.i32(0..7), rng.i32(-9..9)];
        let mut body = Body::new(walker, [0, 1, 2].map(|i| f64::from(middle[i] + start[i]))).unwrap();
        let (mut controls, tick) =
            (Controls::default(), Duration::from_secs(1) / [10, 20, 60, 60, 144][rng.usize(..5)]);
        for age in 0..400 {
            if age % 20 == 0 {
                controls = levels::random_controls(&mut rng);
            }
            if age % 97 == 96 {
                let speed = [20.0, 300.0][rng.usize(..2)];
                body.set_velocity(
                    [rng.f64() - 0.5, rng.f64() * 0.03 - 0.025, rng.f64() - 0.5].map(|c| c * speed),
                )
                .unwrap();
            }
            let report = body.tick(&world, controls, tick);
            assert!(age == 0 || !report.pushed_out);
            watch(&world, &body, report);
        }
    }
}

#[test]
fn a_body_driven_and_thrown_at_random_never_enters_a_block() {
    let mut counts = [0; 6];
    romp([0; 3], |world, body, report| {
        assert!(!levels::cuts_a_block(world, body.bounds(), 0.0), "{body:?}");
        let seen = [
            report.jumped,
            report.wall.is_some(),
            report.ceiling,
            report.harmed,
            body.is_swimming(),
            body.is_climbing(),
        ];
        counts.iter_mut().zip(seen).for_each(|(count, seen)| *count += u32::from(seen));
    });
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

#[test]
fn motion_is_the_same_to_the_bit_wherever_the_scene_is() {
    let trace = |middle: [i32; 3]| {
        let mut trace = Vec::new();
        romp(middle, |_, body, report| {
            trace.push(([0, 1, 2].map(|i| body.feet()[i] - f64::from(middle[i])), body.velocity(), report))
        });
        trace
    };
    assert!(trace([0; 3]) == trace([29_999_901, -29_999_903, -29_999_905]));
}

#[test]
fn a_wall_stops_it_exactly_at_any_coordinate() {
    for (wall, sign) in [0, 2, 32, 8192, 29_999_000].into_iter().flat_map(|wall| [(wall, 1), (-wall, -1)]) {
        let mut world = World::new();
        let cell = wall - (1 + sign) / 2;
        world.fill([cell, 0, -1], [cell, 2, 1], Block::SOLID).unwrap();
        let mut body = body_at(f64::from(wall + sign), 0.0);
        for _ in 0..100 {
            body.move_by(&world, [-0.2 * f64::from(sign), 0.0, 0.0]).unwrap();
        }
        assert_eq!(body.bounds()[usize::from(sign < 0)][0], f64::from(wall));
    }
}

#[test]
fn it_never_tunnels() {
    let mut world = World::new();
    let sheet =
        world.add_kind(BlockKind::from_boxes(&[[[0.5, 0.0, 0.0], [0.501, 1.0, 1.0]]]).unwrap()).unwrap();
    world.fill([900, -30, -1], [900, 3, 1], sheet).unwrap();
    let mut body = body_at(0.0, 0.0);
    body.set_velocity([10_000.0, 0.0, 0.0]).unwrap();
    assert_eq!(body.tick(&world, right(), Duration::from_secs(1)).wall, Some([-1, 0, 0]));
    assert_eq!(body.bounds()[1][0], 900.5);
}

#[test]
fn it_does_not_snag_in_a_tunnel_of_its_own_size() {
    let mut world = World::new();
    world.fill([-20, -1, -1], [20, 2, 1], Block::SOLID).unwrap();
    world.fill([-20, 0, 0], [20, 1, 0], Block::AIR).unwrap();
    let mut body = Body::new(Walker::default().with_size(1.0, 2.0).unwrap(), [-10.0, 0.0, 0.5]).unwrap();
    for _ in 0..160 {
        assert_eq!(body.move_by(&world, [0.125, -0.08, 0.0]).unwrap().wall, None);
    }
    assert_eq!(body.feet(), [10.0, 0.0, 0.5]);
}

#[test]
fn it_slides_along_a_wall() {
    let world = levels::heights(&["33333333", "00000000"]);
    let mut body = Body::new(Walker::default(), [0.5, 0.0, 1.5]).unwrap();
    let ticks = drive(&mut body, &world, Controls::toward([1.0, 0.0, -1.0]), 90);
    assert_eq!((ticks[89].0.wall, body.bounds()[0][2]), (Some([0, 0, 1]), 1.0));
    assert!(body.feet()[0] > 5.0);
}

#[test]
fn no_time_changes_nothing() {
    let world = side_view(&["########"]);
    let mut body = body_at(1.0, 0.0).with_movement(Movement::default().with_speed(3.0).unwrap());
    body.set_velocity([3.0, 0.0, 0.0]).unwrap();
    body.tick(&world, right(), Duration::from_secs(1));
    let before = body.clone();
    for _ in 0..5 {
        body.tick(&world, right().with_jump(true), Duration::ZERO);
    }
    assert!(body.on_ground() && body == before);
    body.tick(&world, right(), Duration::from_secs(1));
    assert_eq!([before.feet(), body.feet()], [[4.0, 0.0, 0.5], [7.0, 0.0, 0.5]]);
}

#[test]
fn a_body_put_in_the_corner_of_a_room_stays_in_the_room() {
    let mut world = World::new();
    world.fill([0, -1, 0], [6, 2, 6], Block::SOLID).unwrap();
    world.fill([1, 0, 1], [5, 2, 5], Block::AIR).unwrap();
    for (from, to) in
        [([1.0, 0.0, 1.0], [1.3, 1.3]), ([5.9, 0.0, 1.1], [5.7, 1.3]), ([6.0, -0.2, 3.5], [5.7, 3.5])]
    {
        let mut body = Body::new(Walker::default(), from).unwrap();
        assert!(body.tick(&world, Controls::default(), TICK).pushed_out);
        [to[0], 0.0, to[1]].into_iter().zip(body.feet()).for_each(|(to, feet)| assert_near(feet, to));
    }
}

#[test]
fn a_block_placed_in_it_pushes_it_out_the_short_way() {
    let mut world = side_view(&["  #", "  #", "###"]);
    let mut body = body_at(0.8, 0.0);
    world.set([1, 0, 0], Block::SOLID).unwrap();
    assert!(body.tick(&world, Controls::default(), TICK).pushed_out);
    assert_near(body.feet()[0], 0.7);

    // Buried whole, it comes up on top, and not out under the floor.
    world.fill([-9, -1, -9], [9, 30, 9], Block::SOLID).unwrap();
    body.tick(&world, Controls::default(), TICK);
    assert_eq!((body.feet()[1], body.on_ground()), (31.0, true));
}

#[test]
fn it_reports_landings_ceilings_harm_and_falling_out() {
    let world = side_view(&["#", " ", " ", "##x"]);
    let mut body = body_at(1.5, 5.5);
    let landings: Vec<_> =
        drive(&mut body, &world, Controls::default(), 60).iter().filter_map(|tick| tick.0.landed).collect();
    assert_eq!(landings, [5.5]);
    assert!(
        drive(&mut body_at(0.5, 0.0), &world, Controls::default().with_jump(true), 3)
            .iter()
            .any(|tick| tick.0.ceiling)
    );
    let ticks = drive(&mut body, &world, right(), 90);
    assert!(!ticks[0].0.harmed && ticks.iter().any(|tick| tick.0.harmed));
    assert!(!ticks[30].0.out_of_world && ticks[89].0.out_of_world);
}

#[test]
fn bad_values_are_named_and_change_nothing() {
    let mut body = body_at(0.0, 0.0);
    let errors = [
        body.knock_back([f64::NAN; 3]),
        body.teleport([1e9; 3]),
        body.move_by(&World::new(), [f64::INFINITY; 3]).map(drop),
        Movement::default().with_gravity(-1.0).map(drop),
        BlockKind::from_boxes(&[[[0.0; 3], [1.0, 0.0, 1.0]]]).map(drop),
    ];
    for (error, words) in errors.into_iter().zip([
        "velocity is NaN",
        "position",
        "move is inf",
        "gravity is -1",
        "thickness is 0",
    ]) {
        assert!(error.unwrap_err().to_string().contains(words), "{words}");
    }
    assert_eq!(body, body_at(0.0, 0.0));
    body.tick(&side_view(&["#"]), Controls::toward([f32::NAN; 3]), TICK);
    assert_eq!(body.feet(), [0.0, 0.0, 0.5]);
}
