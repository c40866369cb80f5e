//! The promise where it is hard to keep: for tight, fast, heavy and light bodies, on ice, and beside ladders and hazards.

use std::time::Duration;

use tegotae::body::Movement;
use tegotae::nav::{Follower, Path, Planner, Profile, Progress, Request, Status};
use tegotae::voxel::{Block, BlockKind, Walker, World};

use super::plain::Cell;
use super::walks::walk_in_frames;
use crate::levels::{self, TICK, heights, side_view};

/// In microseconds: three even rates, and frames that are long and short by turns.
const FRAMES: [&[u64]; 6] =
    [&[50_000], &[16_667], &[1000], &[50_000, 2000], &[8000, 45_000, 45_000], &[33_000, 100]];

/// Whether there is a path. If so, it has been walked in all kinds of frames.
#[track_caller]
fn is_walked(world: &World, profile: Profile, start: Cell, goal: Cell) -> bool {
    let (mut planner, mut path) = (Planner::new(profile), Path::new());
    let status = planner.find(world, &Request::new(start, goal), &mut path);
    assert!(matches!(status, Status::Found | Status::Unreachable), "{status:?}");
    for micros in FRAMES.into_iter().filter(|_| status == Status::Found) {
        let frames: Vec<_> = micros.iter().map(|&micros| Duration::from_micros(micros)).collect();
        walk_in_frames(&mut world.clone(), &mut planner, &path, &frames).unwrap();
    }
    status == Status::Found
}

fn body(width: f64, height: f64, jump: u32) -> Profile {
    Profile::new(Walker::default().with_size(width, height).unwrap().with_jump(jump).unwrap())
}

fn snappy(speed: f64) -> Movement {
    let movement = Movement::default().with_speed(speed).unwrap();
    movement.with_acceleration(50.0 * speed).unwrap().with_air_acceleration(50.0 * speed).unwrap()
}

#[test]
fn a_tight_body_stops_short_of_a_hazard_after_a_long_frame() {
    let world = side_view(&["    !", "####"]);
    assert!(is_walked(&world, body(1.0, 2.0, 1), [0; 3], [3, 0, 0]));
    assert!(is_walked(&world, body(1.0, 2.0, 1).with_movement(snappy(30.0)), [0; 3], [3, 0, 0]));
}

#[test]
fn a_fast_body_that_comes_off_ice_stops_at_the_end_of_its_way() {
    for speed in [12.0, 25.0, 400.0] {
        let profile = Profile::default().with_movement(snappy(speed));
        for floor in ["iiiii##", "##iii##", "#####ii"] {
            assert!(is_walked(&side_view(&[floor]), profile, [0; 3], [6, 0, 0]));
        }
    }
}

#[test]
fn a_body_with_little_grip_in_the_air_slows_down_before_it_turns_into_a_jump() {
    let movement = Movement::default().with_acceleration(1e9).unwrap().with_air_acceleration(0.5).unwrap();
    assert!(is_walked(
        &heights(&["0000", "   1"]),
        Profile::default().with_movement(movement),
        [0; 3],
        [3, 1, 1]
    ));
}

#[test]
fn a_tight_body_runs_along_a_diagonal_that_just_fits() {
    let world = heights(&["0099", "0009", "9000", "9900"]);
    for step in [0.6, 16.0] {
        let walker = body(1.0, 1.0, 0).walker().with_step_height(step).unwrap();
        assert!(is_walked(&world, Profile::new(walker).with_movement(snappy(20.0)), [0; 3], [3, 0, 3]));
    }
}

#[test]
fn no_corner_is_cut_under_a_harmful_ceiling() {
    let mut world = heights(&["00", "00"]);
    let thorns = levels::add(&mut world, 'x');
    world.set([0, 2, 1], thorns).unwrap();
    assert!(is_walked(&world, body(0.6, 2.0, 1), [0; 3], [1, 0, 1]));
}

#[test]
fn a_leap_is_not_planned_if_it_would_end_under_its_ledge() {
    let quick = body(0.5, 0.5, 3).with_movement(snappy(30.0));
    assert!(!is_walked(&side_view(&["   #", "", "", "#"]), quick, [0; 3], [3, 3, 0]));
    assert!(is_walked(&side_view(&["   #", "   #", "   #", "#"]), quick, [0; 3], [3, 3, 0]));
}

#[test]
fn a_tight_body_rises_to_a_ledge_overhead_without_touching_what_is_behind_it() {
    for behind in ["!", "v"] {
        let world = side_view(&["  #", behind, behind, behind, " #"]);
        assert!(is_walked(&world, body(1.0, 1.0, 4), [1, 0, 0], [2, 4, 0]));
    }
}

#[test]
fn a_body_too_heavy_to_turn_at_the_top_of_its_jump_is_sent_only_up_walls() {
    let heavy = body(0.6, 0.6, 2).with_movement(Movement::default().with_gravity(10_000.0).unwrap());
    assert!(!is_walked(&side_view(&[" #", "", "#"]), heavy, [0; 3], [1, 2, 0]));
    assert!(is_walked(&side_view(&[" #", " #", "#"]), heavy, [0; 3], [1, 2, 0]));
}

#[test]
fn a_fast_climber_does_not_shoot_out_of_the_top_of_a_ladder() {
    let profile = Profile::default().with_movement(Movement::default().with_climb_speed(60.0).unwrap());
    let world = side_view(&["!!!", "", "", "", "v##", "v##", "v##", "###"]);
    assert!(is_walked(&world, profile, [0; 3], [2, 3, 0]));
}

#[test]
fn a_jump_that_a_vine_would_carry_into_harm_is_not_planned() {
    let level = |top| side_view(&[top, "", "", " #", "v#", " #", "##"]);
    assert!(is_walked(&level(""), body(0.6, 0.9, 3), [0; 3], [1, 3, 0]));
    assert!(!is_walked(&level("!!"), body(0.6, 0.9, 3), [0; 3], [1, 3, 0]));
}

#[test]
fn a_heavy_body_is_caught_by_the_water_that_it_drops_into() {
    let movement = Movement::default().with_gravity(10_000.0).unwrap().with_fall_speed(10_000.0).unwrap();
    let movement = movement.with_swim_speed(100.0).unwrap().with_sinking(0.9).unwrap();
    let world = side_view(&["#", "", " ~", " !"]);
    assert!(is_walked(&world, body(0.6, 0.6, 1).with_movement(movement), [0, 3, 0], [1, 0, 0]));
}

#[test]
fn a_wide_corner_correction_does_not_take_a_body_off_its_line() {
    let mut world = heights(&["0001"]);
    let lava = levels::add(&mut world, '!');
    [-1, 1].into_iter().for_each(|z| world.fill([0, 0, z], [3, 3, z], lava).unwrap());
    world.fill([0, 2, 0], [2, 2, 0], Block::SOLID).unwrap();
    let movement = Movement::default().with_corner_correction(1.0).unwrap();
    assert!(is_walked(&world, body(0.9, 0.9, 1).with_movement(movement), [0; 3], [3, 1, 0]));
}

#[test]
fn a_body_with_a_high_step_goes_down_a_stair_and_not_onto_its_roof() {
    let walker = body(1.0, 0.9, 0).walker().with_step_height(1.0).unwrap();
    assert!(is_walked(&side_view(&["  ##", "#", "####"]), Profile::new(walker), [0, 1, 0], [3, 0, 0]));
}

#[test]
fn a_tight_body_with_little_grip_drops_into_a_hole_that_just_fits() {
    let movement = Movement::default().with_air_acceleration(0.3).unwrap();
    assert!(is_walked(
        &side_view(&["# #", "###"]),
        body(1.0, 1.8, 1).with_movement(movement),
        [0, 1, 0],
        [1, 0, 0]
    ));
}

#[test]
fn a_swimmer_that_brushes_a_ledge_does_not_step_down_from_it_into_harm() {
    let mut world = side_view(&["~~~", "", "", ""]);
    let post =
        world.add_kind(BlockKind::from_boxes(&[[[0.75, 0.0, 0.0], [0.875, 1.0, 1.0]]]).unwrap()).unwrap();
    let thorns = world.add_kind(BlockKind::layer(0.5).unwrap().with_harmful(true)).unwrap();
    world.fill([0, 1, 0], [0, 1, 0], Block::SOLID).unwrap();
    world.set([1, 1, 0], post).unwrap();
    world.set([2, 1, 0], thorns).unwrap();
    assert!(!is_walked(&world, body(0.25, 0.5, 0), [0, 2, 0], [2, 2, 0]));
}

#[test]
fn a_giant_and_a_speck_keep_the_promise() {
    let mut world = World::new();
    world.fill([0, -1, 0], [69, -1, 63], Block::SOLID).unwrap();
    world.fill([66, 0, 0], [69, 0, 63], Block::SOLID).unwrap();
    assert!(is_walked(&world, body(1.0 / 64.0, 1.0 / 64.0, 1), [63, 0, 0], [67, 1, 1]));

    let (mut planner, mut path) = (Planner::new(body(64.0, 64.0, 1)), Path::new());
    assert_eq!(planner.find(&world, &Request::new([1, 0, 0], [3, 1, 0]), &mut path), Status::Found);
    walk_in_frames(&mut world, &mut planner, &path, &[TICK * 2]).unwrap();
}

#[test]
fn a_rate_too_small_to_move_a_body_counts_as_none() {
    let (world, usual) = (side_view(&["#", "#", "##"]), Movement::default());
    assert!(is_walked(&world, Profile::default(), [0, 2, 0], [1, 0, 0]));
    for movement in [usual.with_speed(1e-9), usual.with_gravity(1e-9), usual.with_fall_speed(0.0)] {
        assert!(!is_walked(
            &world,
            Profile::default().with_movement(movement.unwrap()),
            [0, 2, 0],
            [1, 0, 0]
        ));
    }
}

#[test]
fn travel_time_is_near_the_true_time_on_ice_in_the_air_and_with_slow_acceleration() {
    let usual = Movement::default();
    let straight: fn(i32) -> Cell = |i| [i, 0, 0];
    let zigzag: fn(i32) -> Cell = |i| [i / 4 * 2 + (i % 4).min(2), 0, i / 4 * 2 + (i % 4 - 2).max(0)];
    let up: fn(i32) -> Cell = |i| [i, i, 0];
    let down: fn(i32) -> Cell = |i| [i, -3 * i, 0];
    let trips = [
        (straight, 1.0, usual),
        (straight, 1.0, usual.with_acceleration(1.0).unwrap()),
        (zigzag, 1.0, usual.with_speed(30.0).unwrap()),
        (zigzag, 0.02, usual),
        (up, 1.0, usual.with_gravity(2.0).unwrap()),
        (down, 1.0, usual.with_fall_speed(1.0).unwrap()),
    ];
    for (number, (cell, friction, movement)) in trips.into_iter().enumerate() {
        let mut world = World::new();
        let ground = world.add_kind(BlockKind::SOLID.with_friction(friction).unwrap()).unwrap();
        (0..=20).map(cell).for_each(|[x, y, z]| world.set([x, y - 1, z], ground).map(drop).unwrap());
        let (mut planner, mut path) = (Planner::new(Profile::default().with_movement(movement)), Path::new());
        assert_eq!(planner.find(&world, &Request::new([0; 3], cell(20)), &mut path), Status::Found);
        let taken = TICK * walk_in_frames(&mut world, &mut planner, &path, &[TICK]).unwrap() as u32;
        let ratio = taken.div_duration_f64(planner.travel_time(&world, &path));
        assert!((0.7..1.3).contains(&ratio), "trip {number} took {ratio} times its travel time");
    }
}

#[test]
fn goals_at_any_rate_keep_the_move_that_is_under_way() {
    let levels: [(&[&str], i32); 5] = [
        (&["   >###", "  >####", "#######"], 2),
        (&["##  ###"], 0),
        (&["  H####", "  H####", "  H####", "  H####", "#######"], 4),
        (&["#~~~~##", "#~~~~##", "#######"], 2),
        (&["  ##", "#####v#", "#####v#"], 1),
    ];
    for (rows, level) in levels {
        let world = side_view(rows);
        let mut planner = Planner::new(Profile::default());
        let start = (0..3).find_map(|y| planner.standing_point(&world, [0, y, 0])).unwrap();
        let mut ticks_if_told_every = |every: usize| {
            let (mut body, mut follower) = (Profile::default().body(start).unwrap(), Follower::new());
            (0..600).position(|tick| {
                if tick % every == 0 {
                    // The goal wavers between the last cell and one in the air above it.
                    follower.go_to([6, level + (tick / every % 2) as i32, 0]);
                }
                let advice = follower.steer(&mut planner, &world, &body, TICK);
                assert_ne!(advice.progress, Progress::Stuck);
                body.tick(&world, advice.controls, TICK);
                body.on_ground() && body.cell() == [6, level, 0]
            })
        };
        let once = ticks_if_told_every(600).unwrap();
        for every in [1, 2, 3, 7, 20] {
            let ticks = ticks_if_told_every(every);
            assert!(
                ticks.is_some_and(|ticks| ticks <= once + 10),
                "{rows:?}, every {every}: {ticks:?}, not {once}"
            );
        }
    }
}
