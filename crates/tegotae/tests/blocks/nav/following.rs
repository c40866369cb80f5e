//! Followers that are pushed about, shut out and crowded.

use tegotae::body::Body;
use tegotae::nav::{Crowd, FlowField, Follower, Planner, Profile, Progress};
use tegotae::voxel::{Block, World};

use super::plain::Cell;
use crate::levels::{TICK, body_at, heights, side_view};

struct Mob {
    planner: Planner,
    follower: Follower,
    body: Body,
}

impl Mob {
    fn bound_for(goal: Cell) -> Mob {
        let mut follower = Follower::new();
        follower.go_to(goal);
        Mob { planner: Planner::new(Profile::default()), follower, body: body_at(0.5, 0.0) }
    }

    /// Runs until it is no longer moving, and opens no door.
    fn run(&mut self, world: &World, ticks: u32) -> Progress {
        let mut states = (0..ticks).map(|_| {
            let advice = self.follower.steer(&mut self.planner, world, &self.body, TICK);
            self.body.tick(world, advice.controls, TICK);
            advice.progress
        });
        states.find(|&progress| progress != Progress::Moving).unwrap_or(Progress::Moving)
    }

    #[track_caller]
    fn assert_arrives(&mut self, world: &World, cell: Cell) {
        assert_eq!((self.run(world, 1200), self.body.cell()), (Progress::Arrived, cell));
    }
}

fn floor() -> World {
    heights(&["00000000000000000000"; 20])
}

#[test]
fn corners_are_cut_on_open_floor() {
    let (world, mut mob, mut way) = (floor(), Mob::bound_for([7, 0, 3]), 0.0);
    for _ in 0..300 {
        let before = mob.body.feet();
        mob.run(&world, 1);
        let [x, z] = [0, 2].map(|i| mob.body.feet()[i] - before[i]);
        way += (x * x + z * z).sqrt();
    }
    // Straight there is 7.62, and from cell to cell 8.24.
    assert!((7.6..7.8).contains(&way), "{way}");
}

#[test]
fn an_overhanging_body_walks_back_onto_its_cell() {
    let mut mob = Mob { body: body_at(4.2, 0.0), ..Mob::bound_for([3, 0, 0]) };
    mob.assert_arrives(&side_view(&["####"]), [3, 0, 0]);
}

#[test]
fn it_plans_again_after_a_knock_back_on_the_way_or_at_the_goal() {
    let (world, mut mob) = (floor(), Mob::bound_for([15, 0, 0]));
    mob.run(&world, 60);
    for plans in [2, 3] {
        mob.body.knock_back([0.0, 8.0, 12.0]).unwrap();
        (0..10).for_each(|_| _ = mob.run(&world, 1));
        mob.assert_arrives(&world, [15, 0, 0]);
        assert_eq!(mob.follower.plans(), plans);
    }
}

#[test]
fn it_plans_again_only_for_an_edit_in_its_way() {
    let (mut world, mut mob) = (floor(), Mob::bound_for([15, 0, 0]));
    mob.run(&world, 30);
    world.set([9, 0, 2], Block::SOLID).unwrap();
    assert_eq!((mob.run(&world, 10), mob.follower.plans()), (Progress::Moving, 1));
    world.fill([6, 0, 0], [6, 2, 8], Block::SOLID).unwrap();
    mob.assert_arrives(&world, [15, 0, 0]);
    assert_eq!(mob.follower.plans(), 2);
}

#[test]
fn with_no_path_it_goes_near_and_waits_for_an_edit() {
    let (mut world, mut mob) = (heights(&["0000300"]), Mob::bound_for([6, 0, 0]));
    assert_eq!((mob.run(&world, 600), mob.body.cell()), (Progress::NoPath, [3, 0, 0]));
    (0..50).for_each(|_| assert_eq!(mob.run(&world, 1), Progress::NoPath));
    assert_eq!(mob.follower.plans(), 2, "one at the start, and one at the wall");
    world.fill([4, 0, 0], [4, 1, 0], Block::AIR).unwrap();
    mob.assert_arrives(&world, [6, 0, 0]);
}

#[test]
fn a_way_that_opens_while_it_goes_near_is_taken() {
    let (mut world, mut mob) = (heights(&["0000300"]), Mob::bound_for([6, 0, 0]));
    assert_eq!(mob.run(&world, 5), Progress::Moving);
    world.fill([4, 0, 0], [4, 2, 0], Block::AIR).unwrap();
    mob.assert_arrives(&world, [6, 0, 0]);
}

#[test]
fn it_is_stuck_at_a_door_that_stays_shut_until_that_opens() {
    let (mut world, mut mob) = (side_view(&["   #", "   D", "   D", "######"]), Mob::bound_for([5, 0, 0]));
    assert_eq!(mob.run(&world, 900), Progress::Stuck);
    (0..2).for_each(|y| _ = world.set_door([3, y, 0], true));
    (0..60).for_each(|_| _ = mob.run(&world, 1));
    mob.assert_arrives(&world, [5, 0, 0]);
}

#[test]
fn a_small_budget_gets_there_in_stages() {
    let mut mob = Mob::bound_for([19, 0, 19]);
    mob.follower = mob.follower.with_budget(5);
    mob.assert_arrives(&floor(), [19, 0, 19]);
    assert!(mob.follower.plans() > 3);
}

#[test]
fn a_chaser_on_a_field_catches_a_moving_target() {
    let (mut world, mut mob, mut field) = (floor(), Mob::bound_for([0; 3]), FlowField::new());
    world.fill([8, 0, 0], [8, 2, 12], Block::SOLID).unwrap();
    let mut progress = Progress::Idle;
    for tick in 0..900 {
        if tick % 20 == 0 {
            field.build(&mut mob.planner, &world, [[17, 0, (19 - tick / 20).max(2)]], 500);
        }
        let advice = mob.follower.steer_along(&field, &mob.planner, &world, &mob.body, TICK);
        mob.body.tick(&world, advice.controls, TICK);
        progress = advice.progress;
    }
    assert_eq!((progress, mob.body.cell()), (Progress::Arrived, [17, 0, 2]));
}

#[test]
fn thirty_bodies_keep_apart_and_all_get_through_a_narrow_door() {
    let mut world = floor();
    world.fill([-1, 0, -1], [20, 3, 20], Block::SOLID).unwrap();
    for [low, high] in [[[0; 3], [8, 3, 19]], [[10, 0, 0], [19, 3, 19]], [[9, 0, 9], [9, 1, 9]]] {
        world.fill(low, high, Block::AIR).unwrap();
    }
    // The last run has no crowd, to show that the bodies would merge.
    for (on_field, shift, apart) in
        [(false, 0, true), (false, 6, true), (true, 0, true), (true, 6, true), (true, 0, false)]
    {
        let (mut planner, mut field, mut crowd) =
            (Planner::new(Profile::default()), FlowField::new(), Crowd::new());
        field.build(&mut planner, &world, [[16, 0, 9]], 1000);
        let feet = |i: i32| [f64::from(i % 5) + 1.5, 0.0, f64::from(i / 5 + shift) + 6.5];
        let mut bodies: Vec<_> = (0..30).map(|i| planner.profile().body(feet(i)).unwrap()).collect();
        let mut followers = vec![Mob::bound_for([16, 0, 9]).follower; 30];
        let mut merged = 0;
        for _ in 0..900 {
            for (body, follower) in bodies.iter_mut().zip(&mut followers) {
                let advice = if on_field {
                    follower.steer_along(&field, &planner, &world, body, TICK)
                } else {
                    follower.steer(&mut planner, &world, body, TICK)
                };
                body.tick(&world, advice.controls, TICK);
            }
            if apart {
                crowd.keep_apart(&world, &mut bodies, TICK);
            }
            let close = |a: &Body, b: &Body| [0, 2].iter().all(|&i| (a.feet()[i] - b.feet()[i]).abs() < 0.25);
            merged += (0..30).filter(|&i| bodies[..i].iter().any(|other| close(other, &bodies[i]))).count();
        }
        let through = bodies.iter().filter(|body| body.feet()[0] > 10.3).count();
        assert_eq!((through, merged < 900 * 30 / 20), (30, apart), "on a field: {on_field}, {merged} merged");
    }
}
