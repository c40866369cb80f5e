//! One-way platforms, for bodies, walkers and casts.

use std::time::Duration;

use fastrand::Rng;
use tegotae::body::{Body, Controls, Movement};
use tegotae::voxel::{self, BlockKind, Direction, Landing, Step, VoxelError, Walker};

use crate::levels::{self, TICK, body_at, drive, right, side_view};
use crate::own_storage::Streamed;

fn dropping() -> Controls {
    Controls::default().with_drop_through(true)
}

#[test]
fn a_body_walks_and_jumps_through_a_platform_and_comes_down_on_it() {
    let world = side_view(&["  ---", "#####"]);
    let mut body = body_at(0.5, 0.0);
    assert!(drive(&mut body, &world, right(), 36).iter().all(|(report, _)| report.wall.is_none()));
    assert!(body.feet()[0] > 3.0 && body.feet()[1] == 0.0);
    body.tick(&world, Controls::default().with_jump(true), TICK);
    let ticks = drive(&mut body, &world, Controls::default(), 40);
    assert!(ticks.iter().all(|(report, _)| !report.ceiling && !report.pushed_out));
    assert!(body.on_ground() && body.feet()[1] == 1.0);
}

#[test]
fn a_jump_that_falls_short_of_the_top_is_not_lifted_onto_it() {
    let world = side_view(&["=", " ", "#"]);
    let mut body = body_at(0.5, 0.0);
    body.tick(&world, Controls::default().with_jump(true), TICK);
    drive(&mut body, &world, Controls::default(), 40);
    assert_eq!(body.feet()[1], 0.0);
}

#[test]
fn no_fall_is_fast_enough_to_pass_a_platform() {
    let world = side_view(&["=", " ", "#"]);
    let mut body = body_at(0.5, 90.0);
    body.set_velocity([0.0, -10_000.0, 0.0]).unwrap();
    assert_eq!(body.tick(&world, Controls::default(), TICK).landed, Some(88.5));
}

#[test]
fn a_tap_drops_through_one_platform_at_any_tick_rate_and_a_hold_through_all() {
    let world = side_view(&["-", "=", "-", "#"]);
    for rate in [1, 20, 60, 1000] {
        let (mut body, tick) = (body_at(0.5, 3.0), Duration::from_secs(1) / rate);
        body.tick(&world, dropping(), tick);
        (0..rate).for_each(|_| _ = body.tick(&world, Controls::default(), tick));
        assert_eq!(body.feet()[1], 1.5, "{rate}");
        (0..3 * rate).for_each(|_| _ = body.tick(&world, dropping(), tick));
        assert!(body.on_ground() && body.feet()[1] == 0.0, "{rate}");
    }
}

#[test]
fn down_and_jump_together_drop_from_a_platform_and_jump_from_solid_ground() {
    let world = side_view(&["-#", "  ", "  ", "##"]);
    for (x, jumps) in [(0.5, false), (0.9, true)] {
        let mut body = body_at(x, 3.0);
        drive(&mut body, &world, Controls::default(), 2);
        let ticks = drive(&mut body, &world, dropping().with_jump(true), 10);
        assert_eq!(ticks.iter().any(|(report, _)| report.jumped), jumps);
        assert_eq!(body.feet()[1] > 3.0, jumps);
    }
}

#[test]
fn a_ladder_leads_up_through_a_platform_and_down_again() {
    let world = side_view(&["-T-", " v ", " v ", "###"]);
    let mut body = body_at(1.5, 0.0);
    drive(&mut body, &world, Controls::toward([0.0, 1.0, 0.0]), 70);
    drive(&mut body, &world, Controls::default(), 30);
    assert!(body.on_ground() && body.feet()[1] == 3.0);
    drive(&mut body, &world, Controls::default().with_let_go(true), 10);
    assert_eq!(body.feet()[1], 3.0);
    drive(&mut body, &world, Controls::toward([0.0, -1.0, 0.0]), 70);
    assert_eq!(body.feet()[1], 0.0);
}

#[test]
fn a_crouch_holds_at_the_edge_of_a_platform() {
    let world = side_view(&["--  ", "    ", "####"]);
    let mut body = body_at(0.5, 2.0);
    drive(&mut body, &world, right().with_crouch(true), 120);
    assert!(body.feet()[0] > 2.2 && body.feet()[1] == 2.0);
}

#[test]
fn a_harmful_platform_harms_what_stands_on_it_or_passes_through() {
    let mut world = side_view(&["#"]);
    let grill = world.add_kind(BlockKind::SOLID.with_one_way(true).unwrap().with_harmful(true)).unwrap();
    world.set([0, 0, 0], grill).unwrap();
    assert_eq!(
        [0.0, 1.0, 1.5].map(|y| body_at(0.5, y).tick(&world, Controls::default(), TICK).harmed),
        [true, true, false]
    );
}

#[test]
fn feet_never_pass_a_top_downward_unasked_on_any_storage() {
    let world = side_view(&["#  --  =  #", "# =  -- _ #", "#-- =  /#-#", "###########"]);
    let tops: Vec<_> = voxel::cells_between([0, 0, 0], [10, 2, 0])
        .map(|cell| (cell, world.kinds().get(world.get(cell))))
        .filter(|(_, kind)| kind.is_one_way())
        .map(|([x, y, _], kind)| (f64::from(x), f64::from(y) + kind.boxes().next().unwrap()[1][1]))
        .collect();
    let (mut rng, mut on_platforms) = (Rng::with_seed(1), 0);
    let walker = Walker::default().with_size(0.6, 0.9).unwrap();
    let (mut body, mut controls) = (Body::new(walker, [5.5, 0.0, 0.5]).unwrap(), Controls::default());
    for tick in 0..20_000 {
        if tick % 12 == 0 {
            controls = levels::random_controls(&mut rng).with_drop_through(rng.u32(..5) == 0);
            controls.direction[2] = 0.0;
        }
        let (before, mut twin) = (body.bounds(), body.clone());
        body.tick(&world, controls, TICK);
        twin.tick(&Streamed(&world, 99), controls, TICK);
        assert_eq!(body, twin);
        let after = body.bounds();
        for &(x, top) in &tops {
            let is_over = |[min, max]: [[f64; 3]; 2]| min[0] < x + 1.0 && x < max[0];
            let has_passed = is_over(before) && is_over(after) && before[0][1] >= top && after[0][1] < top;
            assert!(!has_passed || (controls.drop_through && before[0][1] == top), "{before:?} {after:?}");
            on_platforms += usize::from(is_over(after) && after[0][1] == top);
        }
        if !(1.0..10.0).contains(&body.feet()[0]) || body.feet()[2] != 0.5 {
            body.teleport([5.5, 0.0, 0.5]).unwrap();
        }
    }
    assert!(on_platforms > 500, "{on_platforms}");
}

#[test]
fn a_walker_steps_through_a_platform_and_lands_on_one() {
    let (world, walker) = (side_view(&["  =", "   ", " - ", "###"]), Walker::default());
    assert_eq!(walker.step(&world, [0, 0, 0], Direction::Right), Step::Walk);
    assert_eq!(walker.landing(&world, [1, 5, 0]), Landing::Ground([1, 1, 0]));
    assert_eq!(walker.landing(&world, [1, 0, 0]), Landing::Ground([1, 0, 0]));
    assert_eq!(walker.landing(&world, [2, 2, 0]), Landing::Ground([2, 2, 0]));
}

#[test]
fn casts_are_stopped_only_from_above_and_sight_never() {
    let world = side_view(&["-", " "]);
    let casts = |from: [f64; 3], direction: [f64; 3]| {
        let hits = [
            voxel::cast_ray(&world, from, direction, 9.0),
            voxel::cast_box(&world, from, [0.25; 3], direction, 9.0),
            voxel::cast_sphere(&world, from, 0.25, direction, 9.0),
        ];
        hits.map(|hit| hit.map(|hit| (hit.distance, hit.normal)))
    };
    let down = [0.0, -1.0, 0.0];
    assert_eq!(casts([0.5, 3.0, 0.5], down), [2.0, 1.75, 1.75].map(|far| Some((far, [0.0, 1.0, 0.0]))));
    assert_eq!(casts([0.5, -3.0, 0.5], [0.0, 1.0, 0.0]), [None; 3]);
    assert_eq!(casts([-2.0, 0.9, 0.5], [1.0, -0.01, 0.0]), [None; 3]);
    assert_eq!(casts([0.5, 0.9, 0.5], down), [None; 3]);
    assert_eq!(casts([0.5, 1.0, 0.5], down)[0], Some((0.0, [0.0, 1.0, 0.0])));
    assert!(voxel::line_of_sight(&world, [0.5, 3.0, 0.5], [0.5, -3.0, 0.5]));
}

#[test]
fn any_boxes_can_be_one_way_and_back_but_no_slope() {
    for kind in [BlockKind::SOLID, BlockKind::stairs(Direction::Left)] {
        let one_way = kind.clone().with_one_way(true).unwrap();
        assert!(one_way.is_one_way() && !one_way.is_full_cube() && one_way.boxes().eq(kind.boxes()));
        assert_eq!(one_way.with_one_way(false), Ok(kind));
    }
    let refusal = BlockKind::slope(Direction::Left, 0.0, 1.0).unwrap().with_one_way(true);
    assert!(matches!(refusal, Err(VoxelError::OneWaySlope { .. })));
}

#[test]
fn a_flyer_goes_down_through_a_platform_until_it_lets_go() {
    let world = side_view(&["-", " ", "#"]);
    for (controls, height) in
        [(Controls::toward([0.0, -1.0, 0.0]), 0.0), (Controls::default().with_let_go(true), 2.0)]
    {
        let mut bat = body_at(0.5, 4.0).with_movement(Movement::default().with_flying(true));
        drive(&mut bat, &world, controls, 90);
        assert_eq!(bat.feet()[1], height);
    }
}
