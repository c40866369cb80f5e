//! Bodies, planners and followers among Minecraft's blocks.

use std::time::Duration;

use tegotae::body::{Body, Controls, Report};
use tegotae::nav::{Follower, Moves, Path, Planner, Profile, Progress, Request, Status};
use tegotae::voxel::{Walker, World};

use crate::level;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// The letter `a` stands for `state`. Layers are parted by `/`, and their rows by spaces.
fn world(state: &str, layers: &str) -> World {
    let layers = layers.replace(' ', "\n").replace('/', "\nlayer\n");
    level(&format!("block a = {state}\nblock l = ladder[facing=west]\nlayer\n{layers}")).into_world()
}

fn body(feet: [f64; 3]) -> Body {
    Body::new(Walker::default(), feet).unwrap()
}

/// The height of the feet after each tick, with its report.
fn play(world: &World, body: &mut Body, controls: Controls, ticks: usize) -> Vec<(f64, Report)> {
    let tick = |_| {
        let report = body.tick(world, controls, TICK);
        (body.feet()[1], report)
    };
    (0..ticks).map(tick).collect()
}

fn highest(ticks: &[(f64, Report)]) -> f64 {
    ticks.iter().map(|tick| tick.0).max_by(f64::total_cmp).unwrap()
}

fn plan(world: &World, moves: Moves, from: [i32; 3], to: [i32; 3]) -> Option<Vec<[i32; 3]>> {
    let (mut planner, mut path) = (Planner::new(Profile::default().with_moves(moves)), Path::new());
    (planner.find(world, &Request::new(from, to), &mut path) == Status::Found).then(|| path.cells().to_vec())
}

/// Follows a path to its end unharmed, opening doors. Gives the cells of the feet, tick by tick.
#[track_caller]
fn follow(world: &mut World, moves: Moves, from: [f64; 3], to: [i32; 3]) -> Vec<[i32; 3]> {
    let mut planner = Planner::new(Profile::default().with_moves(moves));
    let (mut body, mut follower) = (planner.profile().body(from).unwrap(), Follower::new());
    follower.go_to(to);
    let mut cells = Vec::new();
    loop {
        let advice = follower.steer(&mut planner, world, &body, TICK);
        if advice.progress != Progress::Moving || cells.len() > 3000 {
            assert_eq!(advice.progress, Progress::Arrived, "at {:?}", body.feet());
            return cells;
        }
        if let Some(door) = advice.open_door {
            world.set_door(door, true);
        }
        assert!(!body.tick(world, advice.controls, TICK).harmed);
        cells.push(body.feet().map(|c| c.floor() as i32));
    }
}

#[test]
fn a_lava_cauldron_harms_what_is_in_it_and_not_what_is_beside_it_or_on_its_rim() {
    let harms = |state, feet| {
        play(&world(state, "###/.a."), &mut body(feet), Controls::default(), 60).iter().any(|it| it.1.harmed)
    };
    assert!(harms("lava_cauldron", [1.5, 3.0, 0.5]) && !harms("water_cauldron", [1.5, 3.0, 0.5]));
    assert!(!harms("lava_cauldron", [0.69, 1.0, 0.5]) && !harms("lava_cauldron", [1.0, 3.0, 0.5]));
    follow(&mut world("lava_cauldron", "### ###/.a."), Moves::ALL, [0.5, 1.0, 0.5], [2, 1, 0]);
}

#[test]
fn webs_honey_soul_sand_and_slime_slow_a_walk() {
    for (state, layers, share) in [
        ("stone", "aaaaaa", 1.0),
        ("cobweb", "######/aaaaaa", 0.25),
        ("honey_block", "aaaaaa", 0.58),
        ("soul_sand", "aaaaaa", 0.58),
        ("slime_block", "aaaaaa", 0.3),
    ] {
        let (mut world, mut body) = (world(state, layers), body([0.5, 1.0, 0.5]));
        play(&world, &mut body, Controls::toward([1.0, 0.0, 0.0]), 40);
        assert!((body.velocity()[0] - 5.0 * share).abs() < 1e-6, "{state}: {:?}", body.velocity());
        let level = body.feet()[1].floor() as i32;
        follow(&mut world, Moves::ALL, body.feet(), [5, level, 0]);
    }
}

#[test]
fn a_web_breaks_a_fall_and_a_body_slides_down_the_side_of_honey() {
    let mut faller = body([0.5, 12.0, 0.5]);
    play(&world("cobweb", "#/a/a/a"), &mut faller, Controls::default(), 120);
    assert!(faller.feet()[1] > 3.0 && faller.velocity()[1] == -0.1, "{faller:?}");

    let mut slider = body([0.69, 4.0, 0.5]);
    play(&world("honey_block", "##/.a/.a/.a/.a/.a"), &mut slider, Controls::toward([1.0, 0.0, 0.0]), 60);
    assert!(slider.feet()[1] > 2.5 && slider.velocity()[1] == -1.0, "{slider:?}");
}

#[test]
fn no_body_and_no_path_jumps_a_ledge_from_honey_or_a_web() {
    for (state, layers, height) in [("honey_block", "a#/.#", 0.9375), ("cobweb", "##/a#", 1.0)] {
        let world = world(state, layers);
        let ticks = play(&world, &mut body([0.5, height, 0.5]), Controls::default().with_jump(true), 60);
        assert!((highest(&ticks) - height - 0.3125).abs() < 0.01, "{state}: {}", highest(&ticks));
        let from = [0, height as i32, 0];
        assert!(plan(&world, Moves::ALL, from, from).is_some());
        let mut planner = Planner::new(
            Profile::new(Walker::default().with_jump(2).unwrap()).with_moves(Moves::ALL | Moves::LEAP),
        );
        assert_ne!(
            planner.find(&world, &Request::new(from, [1, 2, 0]), &mut Path::new()),
            Status::Found,
            "{state}"
        );
    }
}

#[test]
fn a_follower_gets_over_honey_and_down_through_a_web() {
    follow(&mut world("honey_block", "###/.a."), Moves::ALL, [0.5, 1.0, 0.5], [2, 1, 0]);
    follow(&mut world("cobweb", "###/#a./#a."), Moves::ALL, [0.5, 3.0, 0.5], [2, 1, 0]);
}

#[test]
fn slime_throws_a_body_back_up_unless_it_crouches() {
    let world = world("slime_block", "a");
    let ticks = play(&world, &mut body([0.5, 6.0, 0.5]), Controls::default(), 90);
    let bounce = ticks.iter().position(|tick| tick.1.bounced).unwrap();
    assert!((highest(&ticks[bounce..]) - 4.2).abs() < 0.05, "{}", highest(&ticks[bounce..]));
    let crouched = play(&world, &mut body([0.5, 6.0, 0.5]), Controls::default().with_crouch(true), 90);
    assert!(crouched.iter().all(|tick| !tick.1.bounced));
}

#[test]
fn bubble_columns_lift_and_drag_down_even_a_body_that_swims_against_them() {
    for (state, stick, speed) in
        [("bubble_column[drag=false]", -1.0, 8.0), ("bubble_column[drag=true]", 1.0, -1.9)]
    {
        let mut swimmer = body([0.5, 3.0, 0.5]);
        play(&world(state, "#/a/a/a/a/a/a/a"), &mut swimmer, Controls::toward([0.0, stick, 0.0]), 10);
        assert!((swimmer.velocity()[1] - speed).abs() < 1e-6, "{state}: {:?}", swimmer.velocity());
    }
}

#[test]
fn scaffolding_is_landed_on_walked_through_and_climbed_both_ways() {
    let mut world = world("scaffolding", "###/.a./.a./.a.");
    let mut climber = body([1.5, 7.0, 0.5]);
    let fall = play(&world, &mut climber, Controls::default(), 60);
    assert!(climber.on_ground() && climber.feet()[1] == 4.0 && fall.iter().any(|it| it.1.landed.is_some()));
    play(&world, &mut climber, Controls::default().with_crouch(true), 120);
    assert_eq!(climber.feet()[1], 1.0);
    assert!(highest(&play(&world, &mut climber, Controls::default().with_jump(true), 120)) >= 4.0);

    follow(&mut world, Moves::ALL, [0.5, 1.0, 0.5], [2, 1, 0]);
    follow(&mut world, Moves::ALL | Moves::THROUGH, [0.5, 1.0, 0.5], [1, 4, 0]);
}

#[test]
fn paths_go_around_portals_and_dripleaves() {
    for (state, layers) in [
        ("nether_portal", "##### ##### #####/..a.. ..a.. ....."),
        ("end_gateway", "##### ##### #####/..a.. ..a.. ....."),
        ("end_portal", "##### ##### #####/..a.. ..a.. ....."),
        ("big_dripleaf", "#aaa# #aaa# #####"),
    ] {
        let mut world = world(state, layers);
        let cells = follow(&mut world, Moves::ALL, [0.5, 1.0, 0.5], [4, 1, 0]);
        let is_touched = |cell: &[i32; 3]| world.kinds().get(world.get(*cell)).path_cost() > 0;
        assert!(cells.contains(&[2, 1, 2]) && !cells.iter().any(is_touched), "{state}: {cells:?}");
    }
}

#[test]
fn a_follower_opens_a_wooden_trapdoor_from_below_and_from_above_but_no_iron_one() {
    let shaft = "###/.l#/.l#/#l#/#a#";
    for name in ["oak_trapdoor", "mod:maple_trapdoor"] {
        for half in ["top", "bottom"] {
            let state = format!("{name}[facing=west,half={half},open=false]");
            follow(&mut world(&state, shaft), Moves::ALL, [0.5, 1.0, 0.5], [2, 5, 0]);
            follow(&mut world(&state, shaft), Moves::ALL, [2.5, 5.0, 0.5], [0, 1, 0]);
        }
    }
    assert_eq!(plan(&world("iron_trapdoor[facing=west]", shaft), Moves::ALL, [0, 1, 0], [2, 5, 0]), None);
    assert_eq!(
        plan(&world("oak_trapdoor[facing=west]", shaft), Moves::ALL - Moves::DOOR, [0, 1, 0], [2, 5, 0]),
        None
    );
}

#[test]
fn a_follower_crosses_a_floor_of_trapdoors() {
    let bridge = "#aaaaaa#";
    for facing in ["north", "east"] {
        let state = format!("oak_trapdoor[facing={facing},half=top,open=false]");
        for moves in [Moves::ALL, Moves::ALL - Moves::DOOR] {
            follow(&mut world(&state, bridge), moves, [0.5, 1.0, 0.5], [7, 1, 0]);
        }
    }
}

#[test]
fn paths_do_not_lead_over_a_mods_wall() {
    let wall = "mod:marble_wall[east=none,north=low,south=low,up=true,west=none]";
    assert_eq!(plan(&world(wall, "###/.a."), Moves::ALL, [0, 1, 0], [2, 1, 0]), None);
    assert!(plan(&world("mod:marble", "###/.a."), Moves::ALL, [0, 1, 0], [2, 1, 0]).is_some());
}
