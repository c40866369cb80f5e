//! Straight lines at any angle.

use tegotae::body::Body;
use tegotae::nav::{Advice, FlowField, Follower, Moves, Path, Planner, Profile, Progress, Request};
use tegotae::voxel::{Block, World};

use crate::levels::{self, TICK};

fn straight() -> Profile {
    Profile::default().with_moves(Moves::ALL | Moves::STRAIGHT)
}

fn floor() -> World {
    let mut world = World::new();
    world.fill([-2, -1, -2], [302, -1, 130], Block::SOLID).unwrap();
    world
}

fn distance(a: [f64; 3], b: [f64; 3]) -> f64 {
    ((a[0] - b[0]) * (a[0] - b[0]) + (a[2] - b[2]) * (a[2] - b[2])).sqrt()
}

/// How many times as long as the straight line the walk from `[0, 0, 0]` is. It must end in `goal` unharmed.
fn detour(world: &mut World, goal: [i32; 3], mut steer: impl FnMut(&mut World, &Body) -> Advice) -> f64 {
    let start = [0.5, 0.0, 0.5];
    let (mut body, mut length) = (straight().body(start).unwrap(), 0.0);
    for _ in 0..6000 {
        let (advice, before) = (steer(world, &body), body.feet());
        if advice.progress == Progress::Arrived {
            break;
        }
        assert!(!body.tick(world, advice.controls, TICK).harmed && body.on_ground());
        length += distance(before, body.feet());
    }
    assert_eq!(body.cell(), goal);
    length / distance(start, body.feet())
}

fn detour_on_path(profile: Profile, goal: [i32; 3]) -> f64 {
    let (mut planner, mut follower) = (Planner::new(profile), Follower::new().with_work_budget(u32::MAX));
    follower.go_to(goal);
    detour(&mut floor(), goal, |world, body| follower.steer(&mut planner, world, body, TICK))
}

#[test]
fn a_walk_over_an_empty_floor_is_the_straight_line() {
    for goal in [[300, 0, 124], [50, 0, 21], [7, 0, 3], [9, 0, 40]] {
        let detour = detour_on_path(straight(), goal);
        assert!(detour < 1.000_01, "{detour} to {goal:?}");
    }
    assert!(detour_on_path(Profile::default(), [50, 0, 21]) > 1.03);
}

#[test]
fn a_walk_down_a_field_is_nearly_straight() {
    let (mut world, goal) = (floor(), [40, 0, 17]);
    let (mut planner, mut field, mut follower) =
        (Planner::new(straight()), FlowField::new(), Follower::new());
    field.build(&mut planner, &world, [goal], 600);
    let detour =
        detour(&mut world, goal, |world, body| follower.steer_along(&field, &planner, world, body, TICK));
    assert!(detour < 1.001, "{detour}");
}

#[test]
fn lava_that_is_put_on_the_line_is_walked_around() {
    let (mut world, goal) = (floor(), [100, 0, 41]);
    let lava = levels::add(&mut world, '!');
    let (mut planner, mut follower) = (Planner::new(straight()), Follower::new().with_work_budget(u32::MAX));
    follower.go_to(goal);
    let detour = detour(&mut world, goal, |world, body| {
        if body.cell()[0] == 30 {
            world.fill([49, 0, 19], [51, 0, 22], lava).unwrap();
        }
        follower.steer(&mut planner, world, body, TICK)
    });
    assert!((1.000_1..1.02).contains(&detour), "{detour}");
}

#[test]
fn the_straight_points_of_a_path_are_its_corners() {
    let (mut world, mut planner) = (floor(), Planner::new(Profile::default()));
    let (mut path, mut points) = (Path::new(), Vec::new());
    let request = Request::new([0, 0, 0], [60, 0, 25]);
    planner.find(&world, &request, &mut path);
    planner.straight_points(&world, &path, &mut points);
    assert_eq!(points, [[0.5, 0.0, 0.5], [60.5, 0.0, 25.5]]);

    world.fill([30, 0, -2], [30, 2, 40], Block::SOLID).unwrap();
    planner.find(&world, &request, &mut path);
    planner.straight_points(&world, &path, &mut points);
    let length: f64 = points.windows(2).map(|pair| distance(pair[0], pair[1])).sum();
    let corner = [30.5, 0.0, 41.5];
    let taut = distance([0.5, 0.0, 0.5], corner) + distance(corner, [60.5, 0.0, 25.5]);
    assert!(points.len() <= 8 && (taut..1.03 * taut).contains(&length), "{points:?}");
}
