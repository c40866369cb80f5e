use std::time::Duration;

use tegotae::body::{Body, Controls, Movement};
use tegotae::voxel::{Walker, World};

use crate::levels::{body_at, drive, heights, right, side_view};

fn highest(ticks: &[(tegotae::body::Report, Body)]) -> f64 {
    ticks.iter().map(|tick| tick.1.feet()[1]).max_by(f64::total_cmp).unwrap()
}

#[test]
fn a_jump_clears_a_block_and_never_a_fence_at_any_rate() {
    for rate in [10, 20, 60, 240] {
        let run = |world: World| {
            let mut body = body_at(0.5, 0.0);
            let feet = (0..600).map(|_| {
                (body.tick(&world, right().with_jump(true), Duration::from_secs(1) / rate), body.feet()).1
            });
            feet.collect::<Vec<_>>()
        };
        let at_fence = run(side_view(&["   f ", "#####"]));
        let top = at_fence.iter().map(|feet| feet[1]).max_by(f64::total_cmp).unwrap();
        assert!((1.19..1.26).contains(&top) && at_fence[599][0] < 3.1, "{top} at {rate}");
        assert!(run(heights(&["00114"]))[599][0] > 3.5);
    }
}

#[test]
fn a_jump_goes_as_high_as_it_is_set_to_and_is_saved_so() {
    for height in [0.01, 0.4, 1.0, 1.25, 2.6, 40.0, 255.0] {
        let walker = Walker::default().with_jump_height(height).unwrap();
        let saved = Body::new(walker, [0.5, 0.0, 0.5]).unwrap().to_bytes();
        let mut body = Body::from_bytes(&saved).unwrap();
        let ticks = drive(&mut body, &side_view(&["#"]), Controls::default().with_jump(true), 600);
        let fall = ticks.iter().find_map(|tick| tick.0.landed).unwrap();
        assert!((fall - height).abs() < 1e-3, "{fall} for {height}");
    }
    assert_eq!(Walker::default().with_jump_height(3.25), Walker::default().with_jump(3));
    assert_eq!(Walker::default().with_jump_height(3.0).unwrap().jump(), 2);
    for bad in [-0.1, 255.1, f64::NAN] {
        assert!(Walker::default().with_jump_height(bad).unwrap_err().to_string().contains("jump height"));
    }
}

#[test]
fn a_jump_finds_a_window_of_its_own_height_at_any_rate() {
    let world = side_view(&[" ##", "   ", "   ", " ##", "###"]);
    for rate in 10..70 {
        let mut body =
            Body::new(Walker::default().with_size(0.6, 2.0).unwrap().with_jump(2).unwrap(), [0.7, 0.0, 0.5])
                .unwrap();
        for _ in 0..rate / 2 {
            body.tick(&world, right().with_jump(true), Duration::from_secs(1) / rate);
        }
        assert!(body.feet()[0] > 1.0, "at {rate}");
    }
}

#[test]
fn coyote_time_allows_a_late_jump() {
    for (coyote_time, ticks_late, jumps) in [(0.1, 3, true), (0.1, 9, false), (0.0, 0, false)] {
        let world = side_view(&["#"]);
        let mut body =
            body_at(0.5, 0.0).with_movement(Movement::default().with_coyote_time(coyote_time).unwrap());
        while drive(&mut body, &world, right(), 1)[0].1.on_ground() {}
        drive(&mut body, &world, right(), ticks_late);
        assert_eq!(drive(&mut body, &world, right().with_jump(true), 1)[0].0.jumped, jumps);
        drive(&mut body, &world, right(), 1);
        assert!(!drive(&mut body, &world, right().with_jump(true), 1)[0].0.jumped, "no second jump");
    }
}

#[test]
fn a_press_just_before_landing_is_buffered() {
    for (buffer, height, jumps) in [(0.1, 0.05, true), (0.1, 1.0, false), (0.0, 0.05, false)] {
        let world = side_view(&["#"]);
        let mut body =
            body_at(0.5, height).with_movement(Movement::default().with_jump_buffer(buffer).unwrap());
        drive(&mut body, &world, Controls::default().with_jump(true), 1);
        assert_eq!(drive(&mut body, &world, Controls::default(), 30).iter().any(|tick| tick.0.jumped), jumps);
    }
}

#[test]
fn letting_go_early_makes_a_lower_jump() {
    let top = |cut, held| {
        let world = side_view(&["#"]);
        let mut body = body_at(0.5, 0.0).with_movement(Movement::default().with_jump_cut(cut).unwrap());
        let mut ticks = drive(&mut body, &world, Controls::default().with_jump(true), held);
        ticks.extend(drive(&mut body, &world, Controls::default(), 20));
        highest(&ticks)
    };
    assert!(top(0.5, 2) < 0.6 && top(0.5, 7) < 1.0 && top(0.5, 7) > 0.9);
    assert!(top(0.5, 20) > 1.24 && top(0.0, 1) > 1.24);
}

#[test]
fn a_head_that_clips_a_corner_slips_past_it() {
    for (correction, x, slips) in [(0.15, 1.2, true), (0.15, 1.1, false), (0.0, 1.2, false)] {
        let mut body =
            body_at(x, 0.0).with_movement(Movement::default().with_corner_correction(correction).unwrap());
        let ticks =
            drive(&mut body, &side_view(&["# ", "  ", "  ", "##"]), Controls::default().with_jump(true), 20);
        assert_eq!(highest(&ticks) > 1.2, slips);
    }
}

#[test]
fn a_side_that_clips_a_doorway_slips_into_it() {
    for (correction, slips) in [(0.15, true), (0.0, false)] {
        let body = Body::new(Walker::default(), [0.5, 0.0, 1.2]).unwrap();
        let mut body = body.with_movement(Movement::default().with_corner_correction(correction).unwrap());
        drive(&mut body, &heights(&["0030", "0000", "0030"]), right(), 35);
        assert_eq!(body.feet()[0] > 2.5, slips);
    }
}
