//! Paths and followers in pixels.

use std::time::Duration;

use tegotae::nav::{Progress, Status};
use tegotae::tiles::{Body2, Follower2, Navigator2, Path2, Planner2, Profile2, Tile, TileMap};

use crate::{TICK, hero, side, top};

/// Walks a path as the promise says, with ticks whose lengths in milliseconds come from `frame`.
pub(crate) fn walk(
    map: &TileMap,
    profile: &Profile2,
    planner: &mut Planner2,
    path: &Path2,
    mut frame: impl FnMut() -> u64,
) -> Result<(), String> {
    let mut body = Body2::new(profile, path.points()[0]).unwrap();
    let mut follower = Follower2::new();
    follower.follow(path);
    let mut time_left = 3 * planner.travel_time(map, path) + Duration::from_secs(2);
    loop {
        let tick = Duration::from_millis(frame());
        let advice = follower.steer(planner, map, &body, tick);
        let is_on_path = follower.path(map).eq(path.points().iter().copied());
        let end = path.points()[path.points().len() - 1];
        if advice.progress == Progress::Arrived && (0..2).all(|i| (body.feet()[i] - end[i]).abs() < 4.0) {
            return Ok(());
        }
        let is_harmed = body.tick(map, advice.controls, tick).harmed;
        if is_harmed || advice.progress != Progress::Moving || !is_on_path || time_left < tick {
            let state = (advice.progress, is_harmed, is_on_path, time_left);
            return Err(format!("{state:?} at {:?} on {:?}", body.feet(), path.points()));
        }
        time_left -= tick;
    }
}

fn is_walked(map: &TileMap, profile: &Profile2, from: [i32; 2], to: [i32; 2]) -> bool {
    let (mut planner, mut path) = (Planner2::new(profile), Path2::new());
    let is_found =
        planner.find(map, map.grid().center(from), map.grid().center(to), &mut path) == Status::Found;
    for frame in [1, 7, 16, 33, 50].into_iter().filter(|_| is_found) {
        walk(map, profile, &mut planner, &path, || frame).unwrap();
    }
    is_found
}

#[test]
fn leaps_start_and_end_on_slopes() {
    for islands in [r"#../..\..\../../..#", r"/\../\../\"] {
        let (map, last) = (side(&[islands]), [islands.len() as i32 - 1, -1]);
        assert!(
            is_walked(&map, &hero(), [0, -1], last) && is_walked(&map, &hero(), last, [0, -1]),
            "{islands}"
        );
    }
    let over_a_hill = side(&["..--..", "......", "../\\..", "./##\\.", "######"]);
    assert!(is_walked(&over_a_hill, &hero(), [0, 3], [2, -1]));
}

#[test]
fn paths_take_ladders_platforms_and_steep_slopes() {
    let legend = [('a', Tile::slope(-16.0, 16.0)), ('b', Tile::slope(0.0, 32.0))];
    let rows = ["....T##", "....H..", "....H..", "..---..", ".......", ".a#....", ".b#....", "#######"];
    let map = TileMap::from_rows_with(hero().grid(), &rows, &legend).unwrap();
    assert!(is_walked(&map, &hero(), [0, 6], [6, -1]) && is_walked(&map, &hero(), [6, -1], [0, 6]));
    assert!(is_walked(&map, &hero().with_jump(0.0, 1.0).unwrap(), [0, 6], [2, 4]));
}

#[test]
fn a_leap_flies_past_a_ladder_and_a_jump_catches_one_that_hangs_overhead() {
    let in_the_way = side(&["..H..", "..H..", "..H..", "..H..", "#.H.#"]);
    for profile in [hero(), hero().with_auto_grab(true).with_stunned_air_control(0.0).unwrap()] {
        assert!(is_walked(&in_the_way, &profile, [0, 3], [4, 3]));
    }
    // The head is 34 below the ladder, and has to get a quarter tile into it.
    let overhead = side(&["#T#", ".H.", ".H.", "...", "...", "...", "###"]);
    assert!(is_walked(&overhead, &hero().with_jump_cut(0.5).unwrap(), [0, 5], [2, -1]));
    assert!(!is_walked(&overhead, &hero().with_jump(37.0, 0.35).unwrap(), [0, 5], [2, -1]));
}

#[test]
fn seen_from_above_no_path_crosses_a_wall_even_from_water() {
    let map = top(&["..~#~..", "..~#~.."]);
    let profile = Profile2::new(map.grid(), [12.0; 2]).unwrap();
    assert!(is_walked(&map, &profile, [0, 0], [2, 1]));
    assert!(!is_walked(&map, &profile, [0, 0], [6, 0]));
    assert!(
        is_walked(&top(&["..###", "..###"]), &profile, [0, 0], [3, 0]),
        "a goal in a wall is the floor beside it"
    );
}

#[test]
fn a_goal_may_be_any_point_and_an_edit_opens_the_way() {
    let mut map = side(&["...#...", "...#...", "...#...", "#######"]);
    let (mut planner, mut follower) = (Planner2::new(&hero()), Follower2::new());
    let mut body = Body2::new(&hero(), [8.0, 48.0]).unwrap();
    for (goal, progress, feet) in [
        ([90.0, 3.0], Progress::NoPath, [40.0, 48.0]),
        ([90.0, 3.0], Progress::Arrived, [88.0, 48.0]),
        ([f32::NAN, 0.0], Progress::NoPath, [88.0, 48.0]),
        ([20.0, 55.0], Progress::Arrived, [24.0, 48.0]),
    ] {
        let mut last = Progress::Idle;
        for _ in 0..120 {
            follower.go_to(goal);
            let advice = follower.steer(&mut planner, &map, &body, TICK);
            body.tick(&map, advice.controls, TICK);
            last = advice.progress;
        }
        assert_eq!((last, body.feet()), (progress, feet));
        map.set([3, 2], Tile::EMPTY).unwrap();
    }
}

#[test]
fn a_follower_gets_off_a_parked_platform_from_which_it_would_not_fit_under_a_roof() {
    let mut map = side(&["...###..", "...###..", "........", "########"]);
    map.add_one_way_platform([0.0, 36.0], [48.0, 4.0]).unwrap();
    let (mut planner, mut follower) = (Planner2::new(&hero()), Follower2::new());
    let mut body = Body2::new(&hero(), [8.0, 36.0]).unwrap();
    follower.go_to([120.0, 48.0]);
    for _ in 0..400 {
        body.tick(&map, follower.steer(&mut planner, &map, &body, TICK).controls, TICK);
    }
    assert_eq!(body.feet(), [120.0, 48.0]);
}

#[test]
fn a_chaser_gets_off_a_moving_lift_over_its_target() {
    let mut rows = vec![".............."; 10];
    (rows[2], rows[9]) = (".........#####", "##############");
    for (is_one_way, target, start) in [
        (true, 104.0, 200.0),
        (true, 130.0, 200.0),
        (true, 104.0, 120.0),
        (false, 104.0, 200.0),
        (false, 130.0, 120.0),
    ] {
        let mut map = side(&rows);
        let add = if is_one_way { TileMap::add_one_way_platform } else { TileMap::add_platform };
        let lift = add(&mut map, [96.0, 32.0], [48.0, 6.0]).unwrap();
        let mut bodies = [[target, 144.0], [start, 32.0]].map(|feet| Body2::new(&hero(), feet).unwrap());
        let mut navigator = Navigator2::new();
        let movers = bodies.each_ref().map(|body| navigator.add(&hero(), body));
        navigator.chase(movers[1], movers[0]).unwrap();
        for tick in 0..240 {
            map.set_platform_velocity(lift, [0.0, if tick % 120 < 60 { 30.0 } else { -30.0 }]).unwrap();
            navigator.plan(&map, movers.into_iter().zip(&bodies));
            let advice = navigator.steer(movers[1], &map, &bodies[1], TICK);
            bodies[1].tick(&map, advice.controls, TICK);
            map.tick_platforms(TICK);
            map.carry(&mut bodies[1]);
            assert!(
                advice.progress != Progress::Arrived || bodies[1].feet()[1] > 128.0,
                "arrived in tick {tick}"
            );
        }
        let [x, y] = bodies[1].feet();
        assert!(
            y == 144.0 && (x - target).abs() < 20.0,
            "one-way {is_one_way}, {start} to {target}: at {x}, {y}"
        );
    }
}

#[test]
fn a_mover_takes_a_link_and_flees_by_pixels() {
    let map = top(&["..#........"]);
    let profile = Profile2::new(map.grid(), [12.0; 2]).unwrap();
    let mut bodies = [[8.0, 8.0], [56.0, 8.0]].map(|feet| Body2::new(&profile, feet).unwrap());
    let mut navigator = Navigator2::new();
    let movers = bodies.each_ref().map(|body| navigator.add(&profile, body));
    let portal = navigator.add_link(&map, [1, 0], [3, 0], 10).unwrap();
    navigator.go_to(movers[0], &map, [70.0, 5.0]).unwrap();
    navigator.flee(movers[1], &map, movers[0], 64.0).unwrap();
    for _ in 0..300 {
        navigator.plan(&map, movers.into_iter().zip(&bodies));
        for (mover, body) in movers.into_iter().zip(&mut bodies) {
            let advice = navigator.steer(mover, &map, body, TICK);
            if advice.link == Some(portal) {
                body.teleport([56.0, 8.0]).unwrap();
            }
            body.tick(&map, advice.controls, TICK);
        }
    }
    assert_eq!(bodies[0].feet(), [72.0, 8.0]);
    assert!(bodies[1].feet()[0] >= 72.0 + 64.0, "{:?}", bodies[1].feet());
}

#[test]
fn a_chaser_stays_on_a_lift_with_its_target_and_on_one_over_spikes() {
    for (floor, target) in [("..............", [30.0, 32.0]), ("!!........!!!!", [120.0, 144.0])] {
        let mut rows = vec![".............."; 10];
        (rows[8], rows[9]) = (floor, "##############");
        let mut map = side(&rows);
        let lift = map.add_platform([16.0, 32.0], [160.0, 6.0]).unwrap();
        let mut bodies = [target, [140.0, 32.0]].map(|feet| Body2::new(&hero(), feet).unwrap());
        let mut navigator = Navigator2::new();
        let movers = bodies.each_ref().map(|body| navigator.add(&hero(), body));
        navigator.chase(movers[1], movers[0]).unwrap();
        let mut seen = Vec::new();
        for tick in 0..300 {
            map.set_platform_velocity(lift, [0.0, if tick % 120 < 60 { 10.0 } else { -10.0 }]).unwrap();
            navigator.plan(&map, movers.into_iter().zip(&bodies));
            let advice = navigator.steer(movers[1], &map, &bodies[1], TICK);
            seen.push(advice.progress);
            bodies[0].tick(&map, Default::default(), TICK);
            bodies[1].tick(&map, advice.controls, TICK);
            map.tick_platforms(TICK);
            bodies.iter_mut().for_each(|body| _ = map.carry(body));
        }
        let outcome = if target[1] == 32.0 { Progress::Arrived } else { Progress::Stuck };
        assert!(bodies[1].feet()[1] < 48.0 && seen.contains(&outcome), "{:?}: {seen:?}", bodies[1].feet());
    }
}
