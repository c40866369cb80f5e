use std::time::Duration;

use tegotae::body::{Body, Controls, Movement};
use tegotae::voxel::{Block, BlockKind, Direction, Walker, World};

use crate::levels::{TICK, assert_near, body_at, drive, left, right, side_view};

#[test]
fn it_steps_up_and_down_slabs_and_stairs_without_leaving_the_ground() {
    let world = side_view(&["#          #", "#   >#<    #", "# _#####_  #", "############"]);
    let mut body = body_at(1.5, 0.0);
    let ticks = drive(&mut body, &world, right(), 120);
    assert!(ticks.iter().all(|(report, body)| body.on_ground() && report.landed.is_none()));
    assert!(ticks.iter().any(|tick| tick.1.feet()[1] == 2.0));
    assert_near(body.feet()[0], 10.7);
}

#[test]
fn the_tall_side_of_a_stair_is_a_wall() {
    let mut body = body_at(0.5, 0.0);
    drive(&mut body, &side_view(&[" < ", "###"]), right(), 30);
    assert_near(body.feet()[0], 0.7);
}

#[test]
fn it_steps_up_under_a_low_ceiling_only_if_it_fits() {
    for shift in -3..=3 {
        for (ceiling, from_x, fits) in [(0.0, 0, false), (0.375, 0, true), (0.0, 1, false), (0.375, 1, true)]
        {
            let mut world = World::new();
            let slab = world.add_kind(BlockKind::layer(0.5).unwrap()).unwrap();
            let roof =
                world.add_kind(BlockKind::from_boxes(&[[[0.0, ceiling, 0.0], [1.0; 3]]]).unwrap()).unwrap();
            for (from, y, block) in [(0, -1, Block::SOLID), (1, 0, slab), (from_x, 2, roof)] {
                world.fill([from, y + shift, 0], [9, y + shift, 0], block).unwrap();
            }
            let mut body = body_at(0.5, shift.into());
            drive(&mut body, &world, right(), 30);
            assert_eq!(body.feet()[1] - f64::from(shift), if fits { 0.5 } else { 0.0 });
            assert!(if fits { body.feet()[0] > 2.0 } else { body.bounds()[1][0] == 1.0 });
        }
    }
}

#[test]
fn it_does_not_step_up_in_mid_air() {
    let mut body = body_at(0.69, -0.1);
    drive(&mut body, &side_view(&[" #"]), right(), 10);
    assert!(body.feet()[1] < -0.5 && body.feet()[0] < 0.71);
}

#[test]
fn it_walks_up_and_down_slopes_smoothly_at_any_rate_with_no_step_height() {
    let world = side_view(&["   /#\\   ", "  /###\\  ", "#########"]);
    for rate in [10, 60, 240] {
        let mut body = Body::new(Walker::default().with_step_height(0.0).unwrap(), [0.5, 0.0, 0.5]).unwrap();
        while body.feet()[0] < 8.0 {
            let report = body.tick(&world, right(), Duration::from_secs(1) / rate);
            let [[back, feet, _], [front, ..]] = body.bounds();
            assert!(body.on_ground() && report.wall.is_none(), "{body:?}");
            assert_near(feet, if front < 5.0 { front - 2.0 } else { 7.0 - back }.clamp(0.0, 2.0));
        }
    }
}

#[test]
fn a_jump_up_a_slope_keeps_its_speed() {
    let world = side_view(&["      /#", "     /##", "    /###", "   /####", "########"]);
    let ticks = drive(&mut body_at(0.5, 0.0), &world, right().with_jump(true), 70);
    assert!(ticks.iter().all(|tick| tick.0.wall.is_none()) && ticks[69].1.feet()[1] > 3.0);
}

#[test]
fn it_climbs_hangs_on_and_comes_down_a_ladder() {
    let world = side_view(&["   #", "   #", "H###", "H###", "H###", "H###", "####"]);
    let mut body = body_at(0.5, 0.0);
    drive(&mut body, &world, Controls::default().with_jump(true), 40);
    let hanging = drive(&mut body, &world, Controls::default(), 30);
    assert!(body.is_climbing() && hanging[0].1.feet() == body.feet() && (body.feet()[1] - 2.0).abs() < 1e-4);
    drive(&mut body, &world, Controls::default().with_crouch(true), 20);
    assert!((body.feet()[1] - 1.0).abs() < 1e-4);
    drive(&mut body, &world, Controls::toward([1.0, 1.0, 0.0]), 120);
    assert!(body.on_ground() && body.feet()[1] == 4.0 && body.feet()[0] > 2.0);
}

#[test]
fn it_falls_into_water_sinks_swims_and_vaults_out() {
    let world =
        side_view(&["       #", "       #", "     ###", "~~~~~###", "~~~~~###", "~~~~~###", "########"]);
    let mut body = body_at(0.5, 20.0);
    let ticks = drive(&mut body, &world, Controls::default(), 400);
    assert!(body.is_swimming() && body.on_ground() && ticks[70].1.velocity()[1] > -1.0);
    assert!(
        ticks.iter().filter_map(|tick| tick.0.landed).all(|height| height < 0.1),
        "the water broke the fall"
    );
    assert_near(drive(&mut body, &world, right(), 20)[19].1.velocity()[0], 3.0);
    drive(&mut body, &world, right().with_jump(true), 130);
    drive(&mut body, &world, right(), 60);
    assert!(!body.is_swimming() && body.feet()[1] == 4.0);
}

#[test]
fn sprinting_is_faster_and_crouching_slower() {
    let speed = |controls| {
        drive(&mut body_at(0.5, 0.0), &side_view(&["#########"]), controls, 20)[19].1.velocity()[0]
    };
    assert_eq!([right(), right().with_sprint(true), right().with_crouch(true)].map(speed), [5.0, 7.5, 1.5]);
}

#[test]
fn a_crouch_fits_under_a_slab_and_lasts_until_there_is_room() {
    let world = side_view(&[" ^^     ", "        ", "########"]);
    let mut body = body_at(0.5, 0.0);
    drive(&mut body, &world, right(), 30);
    assert!(body.feet()[0] < 0.71);
    drive(&mut body, &world, right().with_crouch(true), 40);
    assert!(drive(&mut body, &world, right(), 10).iter().all(|tick| tick.1.is_crouching()));
    drive(&mut body, &world, right(), 70);
    assert!(!body.is_crouching());
}

#[test]
fn a_crouch_holds_at_an_edge_but_goes_down_a_step() {
    let world = side_view(&["#_ ", "###"]);
    let mut body = body_at(0.5, 1.0);
    assert!(
        drive(&mut body, &world, Controls::toward([1.0, 0.0, 0.3]).with_crouch(true), 300)
            .iter()
            .all(|tick| tick.1.on_ground())
    );
    assert_eq!(body.feet()[1], 0.0);
    assert_near(body.bounds()[0][0], 3.0);
    assert_near(body.bounds()[0][2], 1.0);
}

#[test]
fn knock_back_carries_farther_on_ice() {
    let slid = |floor: &str| {
        let mut body = body_at(0.5, 0.0);
        body.knock_back([8.0, 0.0, 0.0]).unwrap();
        drive(&mut body, &side_view(&[floor]), Controls::default(), 120);
        assert_eq!(body.velocity(), [0.0; 3]);
        body.feet()[0] - 0.5
    };
    // v² / 2a, less half a tick.
    assert!((slid("#########") - 0.333).abs() < 0.01 && (slid("iiiiiiiii") - 3.933).abs() < 0.01);
}

#[test]
fn a_fall_gets_no_faster_than_its_limit() {
    let mut body = body_at(0.0, 0.0).with_movement(Movement::default().with_fall_speed(12.0).unwrap());
    drive(&mut body, &World::new(), left(), 100);
    assert_eq!(body.velocity()[1], -12.0);
}

#[test]
fn a_door_stops_it_until_both_halves_are_opened_as_one() {
    let mut world = side_view(&[" D  ", " D  ", "####"]);
    let mut body = body_at(0.5, 0.0);
    drive(&mut body, &world, right(), 30);
    assert!(body.feet()[0] < 0.71 && world.set_door([1, 1, 0], true) && !world.set_door([1, 0, 0], true));
    drive(&mut body, &world, right(), 30);
    assert!(body.feet()[0] > 2.5);
}

#[test]
fn a_higher_crouch_waits_for_room() {
    let (world, crouch) = (side_view(&["#", " ", "#"]), Controls::default().with_crouch(true));
    let mut body = body_at(0.5, 0.0).with_movement(Movement::default().with_crouch_height(0.5).unwrap());
    drive(&mut body, &side_view(&["#"]), crouch, 1);
    body.set_movement(Movement::default());
    for (report, body) in drive(&mut body, &world, crouch, 3) {
        assert!(!report.pushed_out && body.bounds()[1][1] <= 1.0, "{body:?}");
    }
}

#[test]
fn shallow_water_breaks_a_fall_at_any_tick_rate() {
    let mut world = side_view(&["#"]);
    let flooded = world.add_kind(BlockKind::layer(0.875).unwrap().with_liquid(true)).unwrap();
    world.set([0; 3], flooded).unwrap();
    for rate in 10..100 {
        let (mut body, tick) = (body_at(0.5, 30.0), Duration::from_secs(1) / rate);
        let landed = (0..3 * rate).filter_map(|_| body.tick(&world, Controls::default(), tick).landed);
        assert!(landed.sum::<f64>() < 1.0 && body.on_ground(), "{rate} Hz");
    }
}

#[test]
fn it_walks_over_the_top_of_a_ladder_at_full_speed_and_goes_down_when_asked() {
    let world = side_view(&["##vv#####", "  vv", "  vv", "#########"]);
    let ticks = drive(&mut body_at(0.5, 3.0), &world, right(), 70);
    assert!(ticks[5..].iter().all(|(_, body)| body.on_ground() && body.velocity() == [5.0, 0.0, 0.0]));

    let down = [Controls::toward([0.0, -1.0, 0.0]), Controls::default().with_crouch(true)];
    for down in down {
        let mut body = ticks[29].1.clone();
        drive(&mut body, &world, Controls::default(), 30);
        assert!(body.on_ground() && body.feet()[1] == 3.0 && (2.3..3.7).contains(&body.feet()[0]));
        assert!(body.clone().tick(&world, Controls::default().with_jump(true), TICK).jumped);
        drive(&mut body, &world, down, 30);
        assert!(body.is_climbing() && body.feet()[1] < 2.0);
    }
}

#[test]
fn it_lets_go_of_a_ladder_and_falls_its_whole_height_but_still_floats_in_water() {
    let limp = Controls::default().with_let_go(true);
    let mut body = body_at(0.5, 4.0);
    let ticks = drive(&mut body, &side_view(&["v", "v", "v", "v", "v", "#"]), limp, 40);
    assert_eq!(ticks.iter().find_map(|tick| tick.0.landed), Some(4.0));
    assert!(ticks.iter().all(|tick| !tick.1.is_climbing()));

    let mut body = body_at(0.5, 4.0);
    drive(&mut body, &side_view(&["~", "~", "~", "~", "~", "#"]), limp, 40);
    assert!(body.is_swimming() && body.feet()[1] > 3.0);
}

#[test]
fn it_runs_down_stairs_without_leaving_the_ground_at_any_speed() {
    let world = side_view(&["#<", "##<", "###\\", "####<", "#####< #", "########"]);
    for speed in [2.0, 9.0, 19.0, 100.0] {
        let mut body = body_at(0.5, 5.0).with_movement(Movement::default().with_speed(speed).unwrap());
        body.set_velocity([speed, 0.0, 0.0]).unwrap();
        for _ in 0..80 {
            body.tick(&world, right(), Duration::from_secs(1) / 20);
            assert!(body.on_ground(), "{speed}: {:?}", body.feet());
        }
        assert_eq!(body.feet()[1], 0.0);
    }
}

#[test]
fn it_does_not_rise_through_the_foot_of_a_gentle_slope() {
    let mut world = side_view(&["##"]);
    let ramp = world.add_kind(BlockKind::slope(Direction::Right, 0.0, 0.25).unwrap()).unwrap();
    world.set([1, 2, 0], ramp).unwrap();
    // Its side reaches a millionth of a block under the ramp.
    let mut body = Body::new(Walker::default().with_size(0.5, 1.0).unwrap(), [0.750_001, 0.0, 0.5]).unwrap();
    body.set_velocity([0.0, 20.0, 0.0]).unwrap();
    let ticks = drive(&mut body, &world, Controls::default(), 30);
    assert!(ticks.iter().all(|(report, body)| !report.pushed_out && body.feet()[1] <= 1.0));
}
