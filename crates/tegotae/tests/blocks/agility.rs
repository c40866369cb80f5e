//! Air jumps, walls, launches, and ladders that are grabbed on purpose.

use std::time::Duration;

use fastrand::Rng;
use tegotae::body::{Body, Controls, Movement, Report};
use tegotae::voxel::{Block, Walker, World};

use crate::levels::{self, TICK, body_at, drive, left, right, side_view};
use crate::own_storage::Streamed;

type Ticks = Vec<(Report, Body)>;

fn idle() -> Controls {
    Controls::default()
}

fn jump() -> Controls {
    idle().with_jump(true)
}

fn up() -> Controls {
    Controls::toward([0.0, 1.0, 0.0])
}

fn down() -> Controls {
    Controls::toward([0.0, -1.0, 0.0])
}

/// Holds each of the controls for its ticks.
fn play(body: &mut Body, world: &World, inputs: &[(Controls, usize)]) -> Ticks {
    inputs.iter().flat_map(|&(controls, ticks)| drive(body, world, controls, ticks)).collect()
}

fn jumps(ticks: &Ticks) -> usize {
    ticks.iter().filter(|tick| tick.0.jumped).count()
}

fn highest(ticks: &Ticks) -> f64 {
    ticks.iter().map(|tick| tick.1.feet()[1]).max_by(f64::total_cmp).unwrap()
}

/// A long floor, with a high wall at x = 2 if asked for.
fn yard(has_wall: bool) -> World {
    let mut world = World::new();
    world.fill([-40, -1, 0], [40, -1, 0], Block::SOLID).unwrap();
    if has_wall {
        world.fill([2, 0, 0], [2, 30, 0], Block::SOLID).unwrap();
    }
    world
}

/// Any mix of the settings.
pub(crate) fn at_random(rng: &mut Rng, movement: Movement) -> Movement {
    let slide_speed = [None, Some(0.0), Some(rng.f64() * 5.0)][rng.usize(..3)];
    let wall_jump_speed = [0.0, rng.f64() * 20.0][rng.usize(..2)];
    let movement = movement.with_auto_jump(rng.bool()).with_auto_grab(rng.u32(..3) == 0);
    let movement =
        movement.with_air_jumps(rng.u32(..3)).unwrap().with_air_jump_height(rng.f64() * 4.0).unwrap();
    let movement = movement.with_wall_slide_speed(slide_speed).unwrap();
    let movement = movement.with_wall_jump_speed(wall_jump_speed).unwrap();
    movement.with_wall_jump_time(rng.f64()).unwrap().with_stunned_air_control(rng.f64()).unwrap()
}

#[test]
fn each_press_in_the_air_jumps_again_until_none_is_left_and_the_ground_gives_them_back() {
    for (count, share, top) in [(0, 1.0, 1.25), (1, 1.0, 2.5), (2, 0.5, 2.5)] {
        let movement =
            Movement::default().with_air_jumps(count).unwrap().with_air_jump_height(share).unwrap();
        let mut body = body_at(0.5, 0.0).with_movement(movement);
        for _ in 0..2 {
            // A press at the top of each jump, and one too many.
            let mut ticks = Ticks::new();
            for _ in 0..count + 2 {
                ticks.extend(play(&mut body, &yard(false), &[(jump(), 1)]));
                while body.velocity()[1] > 0.0 {
                    ticks.extend(play(&mut body, &yard(false), &[(idle(), 1)]));
                }
            }
            assert_eq!(body.air_jumps_left(), 0);
            ticks.extend(play(&mut body, &yard(false), &[(idle(), 60)]));
            assert_eq!((jumps(&ticks), body.air_jumps_left()), (count as usize + 1, count));
            assert!((highest(&ticks) - top).abs() < 0.02, "{} with {count}", highest(&ticks));
        }
    }
}

#[test]
fn a_body_that_is_thrown_as_soon_as_it_lands_has_its_air_jumps() {
    let mut body = body_at(0.5, 1.0).with_movement(Movement::default().with_air_jumps(1).unwrap());
    while body.tick(&yard(false), jump(), TICK).landed.is_none() {}
    body.set_velocity([0.0, 9.0, 0.0]).unwrap();
    body.tick(&yard(false), idle(), TICK);
    assert_eq!(body.air_jumps_left(), 1);
}

#[test]
fn a_late_jump_off_a_ledge_spends_no_air_jump() {
    let mut body = body_at(0.5, 0.0).with_movement(Movement::default().with_air_jumps(1).unwrap());
    let world = side_view(&["#"]);
    while drive(&mut body, &world, right(), 1)[0].1.on_ground() {}
    let ticks = play(&mut body, &world, &[(right(), 2), (jump(), 1)]);
    assert_eq!((jumps(&ticks), body.air_jumps_left()), (1, 1));
}

#[test]
fn a_held_button_jumps_once_without_auto_jump_and_a_buffered_press_still_counts() {
    let mut body = body_at(0.5, 0.0).with_movement(Movement::default().with_auto_jump(false));
    assert_eq!(jumps(&play(&mut body, &yard(false), &[(jump(), 200)])), 1);
    // A jump lasts 30 ticks.
    assert_eq!(
        jumps(&play(&mut body, &yard(false), &[(idle(), 1), (jump(), 1), (idle(), 26), (jump(), 200)])),
        2
    );
    assert!(jumps(&play(&mut body_at(0.5, 0.0), &yard(false), &[(jump(), 200)])) > 5);
}

#[test]
fn a_body_slides_down_a_wall_only_while_it_pushes_against_it() {
    let fall = |speed: f64, controls| {
        let mut body =
            body_at(1.69, 30.0).with_movement(Movement::default().with_wall_slide_speed(speed).unwrap());
        drive(&mut body, &yard(true), controls, 10);
        let before = body.feet()[1];
        drive(&mut body, &yard(true), controls, 30);
        (((before - body.feet()[1]) * 100.0).round() / 100.0, body.is_wall_sliding())
    };
    assert_eq!(fall(2.0, right()), (1.0, true));
    assert_eq!(fall(0.0, right()), (0.0, true));
    for controls in [idle(), left(), Controls::toward([1.0, -1.0, 0.0])] {
        assert_eq!(fall(2.0, controls), (8.33, false));
    }
}

#[test]
fn a_wall_jump_leaves_a_near_wall_as_far_at_any_rate_whatever_the_stick_says() {
    let movement = Movement::default().with_wall_jump_speed(6.0).unwrap().with_wall_jump_time(0.2).unwrap();
    let movement = movement.with_jump_buffer(0.0).unwrap();
    for rate in [20, 60, 240] {
        for (x, jumps) in [(1.69, true), (1.6, true), (1.5, false)] {
            let mut body = body_at(x, 10.0).with_movement(movement);
            let tick = Duration::from_secs(1) / rate;
            let reports = (0..rate / 5).map(|_| body.tick(&yard(true), right().with_jump(true), tick));
            assert_eq!(reports.filter(|report| report.jumped).count(), usize::from(jumps));
            // After 0.2 s at 6 blocks a second, on a jump that leaves at 10 against a gravity of 40.
            let [gone, risen] = [x - body.feet()[0], body.feet()[1] - 10.0];
            assert!(!jumps || ((gone - 1.2).abs() < 1e-3 && (risen - 1.2).abs() < 1e-3), "{gone} {risen}");
        }
    }
}

#[test]
fn a_wall_comes_before_an_air_jump_and_neither_a_slope_nor_an_unloaded_cell_is_one() {
    let movement = Movement::default().with_wall_jump_speed(6.0).unwrap();
    let mut body = body_at(1.69, 5.0).with_movement(movement.with_air_jumps(1).unwrap());
    assert!(body.tick(&yard(true), jump(), TICK).jumped);
    assert_eq!((body.velocity()[0], body.air_jumps_left()), (-6.0, 1));

    assert!(
        !body_at(1.69, 5.0).with_movement(movement).tick(&Streamed(&yard(false), 2), jump(), TICK).jumped
    );
    let mut body = body_at(1.2, 0.55).with_movement(movement);
    body.tick(&side_view(&[" /", "##"]), jump(), TICK);
    assert_eq!(body.velocity()[0], 0.0);
}

#[test]
fn a_launch_is_cut_short_like_a_jump_and_a_plain_throw_is_not() {
    let top = |throw: fn(&mut Body, [f64; 3]) -> Result<(), _>, controls| {
        let mut body = body_at(0.5, 0.0).with_movement(Movement::default().with_jump_cut(0.5).unwrap());
        throw(&mut body, [0.0, 20.0, 0.0]).unwrap();
        (highest(&drive(&mut body, &yard(false), controls, 40)) * 100.0).round() / 100.0
    };
    assert_eq!(
        [top(Body::launch, jump()), top(Body::launch, idle()), top(Body::set_velocity, idle())],
        [5.0, 1.25, 5.0]
    );
    let mut body = body_at(0.5, 0.0);
    assert!(body.launch([0.0, f64::NAN, 0.0]).is_err() && body == body_at(0.5, 0.0));
}

/// How far a body flies that is thrown at 12 blocks a second for one second.
fn flight(movement: Movement, is_launched: bool, controls: Controls) -> f64 {
    let mut body = body_at(0.0, 0.0).with_movement(movement);
    let throw = if is_launched { Body::launch } else { Body::set_velocity };
    throw(&mut body, [12.0, 19.99, 0.0]).unwrap();
    let ticks = drive(&mut body, &yard(false), controls, 100);
    let landing = ticks.iter().find(|tick| tick.0.landed.is_some()).unwrap();
    (landing.1.feet()[0] * 10.0).round() / 10.0
}

#[test]
fn a_launch_carries_all_the_way_unless_the_stick_is_against_it() {
    let movement = Movement::default();
    assert_eq!([idle(), right()].map(|controls| flight(movement, true, controls)), [12.0; 2]);
    assert!(flight(movement, true, left()) < 0.0 && flight(movement, false, right()) < 6.0);
}

#[test]
fn nothing_brakes_a_stunned_body_that_has_no_air_control() {
    let stunned = idle().with_let_go(true);
    let movement = Movement::default().with_stunned_air_control(0.0).unwrap();
    assert_eq!(flight(movement, false, stunned), 12.0);
    assert_eq!([flight(movement, false, idle()), flight(Movement::default(), false, stunned)], [1.7; 2]);
}

fn ladder() -> World {
    side_view(&["  v   ", "  v   ", "  v   ", "  v   ", "######"])
}

fn climber(x: f64, y: f64) -> Body {
    body_at(x, y).with_movement(Movement::default().with_auto_grab(false))
}

#[test]
fn a_ladder_is_passed_until_the_stick_goes_up_and_then_held_with_hands_off() {
    let run =
        |mut body: Body, world| drive(&mut body, world, right().with_jump(true), 55).pop().unwrap().1.feet();
    assert_eq!(run(climber(0.5, 0.0), &ladder()), run(body_at(0.5, 0.0), &side_view(&["######"])));

    let mut body = climber(2.5, 0.0);
    play(&mut body, &ladder(), &[(up(), 20), (idle(), 60)]);
    assert!(body.is_climbing() && (body.feet()[1] - 1.0).abs() < 1e-4);
    play(&mut body, &ladder(), &[(idle().with_let_go(true), 1), (idle(), 30)]);
    assert!(body.on_ground());
}

#[test]
fn a_press_jumps_off_a_ladder_and_the_stick_grabs_it_again_at_the_top_of_the_jump() {
    let mut body = climber(2.5, 1.0);
    let ticks = play(&mut body, &ladder(), &[(up(), 1), (up().with_jump(true), 14)]);
    assert!(jumps(&ticks) == 1 && !body.is_climbing() && body.feet()[1] > 2.25);
    play(&mut body, &ladder(), &[(up().with_jump(true), 3)]);
    let height = body.feet()[1];
    play(&mut body, &ladder(), &[(jump(), 30)]);
    assert!(body.is_climbing() && body.feet()[1] == height, "a held button does not climb");
    play(&mut body, &ladder(), &[(idle(), 1), (right().with_jump(true), 25), (idle(), 40)]);
    assert!(body.on_ground() && body.feet()[0] > 4.0);
}

#[test]
fn the_top_of_a_ladder_is_climbed_onto_fallen_onto_jumped_from_and_left_by_a_tap_down() {
    for rate in [5, 20, 60, 240] {
        let hold = |body: &mut Body, controls, ticks| {
            let reports = (0..ticks).map(|_| body.tick(&ladder(), controls, Duration::from_secs(1) / rate));
            reports.filter_map(|report| report.landed).collect::<Vec<_>>()
        };
        let is_on_top = |body: &Body| body.on_ground() && body.feet()[1] == 4.0;
        let mut body = climber(2.5, 0.0);
        assert!(hold(&mut body, up(), 2 * rate).is_empty() && is_on_top(&body), "at {rate}");
        hold(&mut body, jump(), 1);
        assert!(!body.on_ground() && hold(&mut body, idle(), rate).len() == 1 && is_on_top(&body));

        let mut body = climber(2.5, 30.0);
        assert!(hold(&mut body, idle(), 2 * rate) == [26.0] && is_on_top(&body), "at {rate}");
        hold(&mut body, down(), 1);
        hold(&mut body, idle(), rate);
        assert!(body.is_climbing() && body.feet()[1] > 3.0, "at {rate}");
    }
}

#[test]
fn with_grab_held_a_body_climbs_as_one_with_auto_grab_does() {
    let rng = &mut Rng::with_seed(2);
    let world = ladder();
    for _ in 0..200 {
        let mut bodies = [climber(2.5, 2.0), body_at(2.5, 2.0)];
        for _ in 0..10 {
            let controls = levels::random_controls(rng).with_grab(true);
            bodies.iter_mut().for_each(|body| _ = drive(body, &world, controls, 5));
            assert_eq!(bodies[0].feet(), bodies[1].feet());
        }
    }
}

#[test]
fn an_agile_body_enters_no_block_and_moves_alike_on_any_storage_and_after_saving() {
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let world = levels::cluttered(rng, 4, [0; 3], 1.0);
        let walker =
            Walker::default().with_jump_height(rng.f64() * 3.0).unwrap().with_keep_to_plane(rng.bool());
        let mut body =
            Body::new(walker, [0.5, 8.0, 0.5]).unwrap().with_movement(at_random(rng, Movement::default()));
        for _ in 0..100 {
            let controls = levels::random_controls(rng).with_let_go(rng.u32(..10) == 0);
            let tick = Duration::from_millis(rng.u64(1..100));
            if rng.u32(..20) == 0 {
                body.launch([(); 3].map(|()| rng.f64() * 30.0 - 15.0)).unwrap();
            }
            for _ in 0..rng.u32(1..8) {
                let mut twin = Body::from_bytes(&body.to_bytes()).unwrap();
                let own = Streamed(&world, i32::MAX);
                assert_eq!(body.tick(&world, controls, tick), twin.tick(&own, controls, tick));
                assert_eq!((&body, body.contacts(&world)), (&twin, twin.contacts(&own)));
                assert!(!levels::cuts_a_block(&world, body.bounds(), 0.0), "seed {seed}");
            }
        }
    }
}

#[test]
fn bad_settings_are_refused_by_name_and_default_ones_change_nothing() {
    let movement = Movement::default();
    for (refusal, name) in [
        (movement.with_air_jumps(256), "air_jumps"),
        (movement.with_air_jump_height(-1.0), "air_jump_height"),
        (movement.with_wall_slide_speed(f64::NAN), "wall_slide_speed"),
        (movement.with_wall_jump_speed(1e5), "wall_jump_speed"),
        (movement.with_wall_jump_time(2.0), "wall_jump_time"),
        (movement.with_stunned_air_control(1.5), "stunned_air_control"),
    ] {
        assert!(refusal.unwrap_err().to_string().contains(name));
    }
    assert_eq!(movement.with_auto_jump(false).with_auto_jump(true), movement);
}
