//! Blocks that slow, bounce or carry, and hazards with boxes of their own.

use std::time::Duration;

use fastrand::Rng;
use tegotae::body::{Body, Controls, Movement};
use tegotae::voxel::{BlockKind, Walker, World};

use crate::levels::{TICK, assert_near, body_at, drive, left, right, side_view};
use crate::own_storage::Streamed;

#[test]
fn mud_slows_a_body_on_it_and_a_web_one_in_it() {
    let mut world = side_view(&["mmmm########"]);
    let web = world.add_kind(BlockKind::PASSABLE.with_speed_factor(0.1).unwrap()).unwrap();
    world.set([9, 1, 0], web).unwrap();
    let ticks = drive(&mut body_at(0.5, 0.0), &world, right(), 200);
    let speed_at = |x: f64| ticks.iter().find(|(_, body)| body.feet()[0] > x).unwrap().1.velocity()[0];
    assert_eq!([2.0, 6.0, 9.0].map(speed_at), [2.0, 5.0, 0.5]);
}

#[test]
fn a_belt_adds_its_speed_to_that_of_the_stick() {
    let world = side_view(&["rrrrrrrrrrrr"]);
    for (controls, speed) in [(Controls::default(), 2.0), (right(), 7.0), (left(), -3.0)] {
        let mut body = body_at(6.0, 0.0);
        drive(&mut body, &world, controls, 20);
        assert_eq!(body.velocity(), [speed, 0.0, 0.0]);
    }
}

#[test]
fn a_belt_carries_neither_what_flies_over_it_nor_what_leans_on_it() {
    let world = side_view(&["r ", "r#"]);
    for mut body in [body_at(0.5, 3.0), body_at(1.3, 0.0)] {
        assert!(
            drive(&mut body, &world, Controls::default(), 15).iter().all(|(_, it)| it.velocity()[0] == 0.0)
        );
    }
}

#[test]
fn a_current_carries_a_swimmer_along_and_up_on_any_storage() {
    let world = side_view(&["cccc"; 6]);
    let (mut body, mut twin) = (body_at(0.5, 0.0), body_at(0.5, 0.0));
    drive(&mut body, &world, Controls::default(), 60);
    (0..60).for_each(|_| _ = twin.tick(&Streamed(&world, 99), Controls::default(), TICK));
    assert_eq!(body, twin);
    assert_near(body.velocity()[0], 1.0);
    assert_near(body.velocity()[1], 1.5 - 3.0 * 0.2);
}

#[test]
fn each_bounce_keeps_its_share_of_the_speed_at_any_tick_rate_until_the_body_rests() {
    let world = side_view(&["s"]);
    for rate in [20, 60, 144, 1000] {
        let (mut body, tick) = (body_at(0.5, 16.0), Duration::from_secs(1) / rate);
        let (mut tops, mut landings) = (Vec::new(), Vec::new());
        for _ in 0..8 * rate {
            let report = body.tick(&world, Controls::default(), tick);
            if report.bounced {
                tops.push(body.feet()[1] + body.velocity()[1] * body.velocity()[1] / 80.0);
            }
            landings.extend(report.landed);
        }
        assert!((tops[0] - 9.0).abs() < 0.01 && (tops[1] - 5.0625).abs() < 0.01, "{rate}: {tops:?}");
        assert!(body.on_ground() && landings.len() == 1 && landings[0] < 0.125, "{rate}: {landings:?}");
    }
}

#[test]
fn a_crouch_lands_on_slime_and_a_jump_is_never_lower_for_it() {
    let world = side_view(&["s"]);
    let crouched = drive(&mut body_at(0.5, 4.0), &world, Controls::default().with_crouch(true), 60);
    assert_eq!(crouched.iter().find_map(|(report, _)| report.landed), Some(4.0));
    let hopping = drive(&mut body_at(0.5, 0.0), &world, Controls::default().with_jump(true), 100);
    assert!(hopping.iter().filter(|(report, _)| report.jumped).count() > 2);
    assert!(hopping.iter().all(|(report, _)| !report.bounced));
}

#[test]
fn spikes_harm_just_what_touches_their_boxes_and_stop_nothing() {
    let world = side_view(&[" A ", "###"]);
    let mut rng = Rng::with_seed(1);
    for _ in 0..2000 {
        let mut body = body_at(rng.f64() * 3.0, rng.f64() * 0.6);
        let [min, max] = body.bounds();
        let touches = min[0] <= 1.75 && max[0] >= 1.25 && min[1] <= 0.25;
        assert_eq!(body.tick(&world, Controls::default(), TICK).harmed, touches, "{min:?}");
    }
    let ticks = drive(&mut body_at(0.5, 0.0), &world, right(), 26);
    assert!(ticks.iter().all(|(report, body)| report.wall.is_none() && body.feet()[1] == 0.0));
}

#[test]
fn settings_out_of_range_are_refused_by_name() {
    let refusals = [
        (BlockKind::SOLID.with_speed_factor(0.0), "speed factor"),
        (BlockKind::SOLID.with_bounce(f64::NAN), "bounce"),
        (BlockKind::SOLID.with_carry([0.0, 0.0, -65.0]), "carry"),
        (BlockKind::SOLID.with_harmful_boxes(&[[[0.0; 3], [1.0, 1.5, 1.0]]]), "a box's y"),
    ];
    for (refusal, name) in refusals {
        assert!(refusal.unwrap_err().to_string().contains(name));
    }
    let spikes = BlockKind::PASSABLE.with_harmful_boxes(&[[[0.0; 3], [0.5; 3]]]).unwrap();
    assert_eq!(spikes.with_harmful(false), BlockKind::PASSABLE);
}

#[test]
fn a_current_carries_a_fish_but_takes_no_body_out_of_its_plane() {
    let mut world = World::new();
    let river = world.add_kind(BlockKind::PASSABLE.with_liquid(true).with_carry([1.0, -2.0, 3.0]).unwrap());
    world.fill([-9; 3], [9; 3], river.unwrap()).unwrap();
    for (keeps_to_plane, z) in [(false, 3.0), (true, 0.0)] {
        let fish = Body::new(Walker::default().with_keep_to_plane(keeps_to_plane), [0.5; 3]).unwrap();
        let mut fish = fish.with_movement(Movement::default().with_free_swimming(true));
        drive(&mut fish, &world, Controls::default(), 20);
        assert_eq!(fish.velocity(), [1.0, -2.0, z]);
    }
}
