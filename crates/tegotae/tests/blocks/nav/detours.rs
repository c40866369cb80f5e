//! Ways out of hazards, and around gaps for a body that has been slowed.

use std::cell::Cell as Counter;

use tegotae::body::{Body, Movement, Report};
use tegotae::nav::{Advice, FlowField, Follower, Moves, Navigator, Planner, Profile, Progress};
use tegotae::voxel::{Block, BlockKinds, BlockStorage, World};

use super::plain::Cell;
use crate::levels::{self, TICK, body_at, heights, side_view};

type Guide<'a> = Box<dyn FnMut(&Body) -> Advice + 'a>;

/// The three ways to send a body to a goal: a follower that plans, one on a flow field, and a navigator.
fn guides<'a>(world: &'a World, profile: Profile, goal: Cell) -> [Guide<'a>; 3] {
    let (mut planner, mut follower) = (Planner::new(profile), Follower::new());
    follower.go_to(goal);
    let (mut field_planner, mut field, mut on_field) =
        (Planner::new(profile), FlowField::new(), Follower::new());
    field.build(&mut field_planner, world, [goal], 5000);
    let (mut navigator, mut mover) = (Navigator::new(), None);
    [
        Box::new(move |body| follower.steer(&mut planner, world, body, TICK)),
        Box::new(move |body| on_field.steer_along(&field, &field_planner, world, body, TICK)),
        Box::new(move |body| {
            let mover = *mover.get_or_insert_with(|| {
                let mover = navigator.add(profile, body);
                navigator.go_to(mover, goal).unwrap();
                mover
            });
            navigator.plan(world, [(mover, body)]);
            navigator.steer(mover, world, body, TICK)
        }),
    ]
}

/// Runs for some ticks or until the body has arrived, shows each tick to `watch`, and gives the last progress.
fn run(
    guide: &mut Guide,
    world: &World,
    body: &mut Body,
    ticks: u32,
    mut watch: impl FnMut(&Body, Report),
) -> Progress {
    let mut progress = Progress::Idle;
    for _ in 0..ticks {
        let advice = guide(body);
        let report = body.tick(world, advice.controls, TICK);
        watch(body, report);
        progress = advice.progress;
        if progress == Progress::Arrived {
            break;
        }
    }
    progress
}

/// Ground with its top at y = 0, and in it a square lake, 2 deep, that reaches `half` cells from the origin.
fn lake(letter: char, half: i32) -> World {
    let mut world = World::new();
    world.fill([-half - 3, -3, -half - 3], [half + 3, -1, half + 3], Block::SOLID).unwrap();
    let liquid = levels::add(&mut world, letter);
    world.fill([-half, -2, -half], [half, -1, half], liquid).unwrap();
    world
}

#[test]
fn a_body_leaves_lava_of_any_size_by_the_nearest_shore_and_then_goes_around() {
    for half in [2, 6, 20] {
        let (world, goal) = (lake('!', half), [half + 2, 0, 0]);
        for mut guide in guides(&world, Profile::default(), goal) {
            // The shore that faces the goal is farther than the one behind.
            let (mut body, mut last_burn) = (body_at(-0.5, -2.0), [0.0; 3]);
            let progress = run(&mut guide, &world, &mut body, 3000, |body, report| {
                last_burn = if report.harmed { body.feet() } else { last_burn };
            });
            assert_eq!((progress, body.cell()), (Progress::Arrived, goal), "{half}");
            assert!(last_burn[0] < f64::from(1 - half) && last_burn[2] == 0.5, "{half}: {last_burn:?}");
        }
    }
}

#[test]
fn the_way_out_goes_around_a_wall_and_passes_a_shore_that_is_too_high() {
    let mut world = lake('!', 5);
    world.fill([-6, 0, -6], [6, 4, 6], Block::SOLID).unwrap();
    world.fill([-5, 0, -5], [5, 4, 5], Block::AIR).unwrap();
    world.fill([6, 0, 0], [6, 4, 0], Block::AIR).unwrap();
    world.fill([2, -2, -3], [2, 4, 3], Block::SOLID).unwrap();
    for mut guide in guides(&world, Profile::default(), [8, 0, 0]) {
        assert_eq!(run(&mut guide, &world, &mut body_at(-4.5, -1.0), 900, |_, _| {}), Progress::Arrived);
    }
}

#[test]
fn a_body_that_must_not_swim_gets_out_of_a_lake_that_it_has_fallen_into() {
    let world = lake('~', 8);
    for mut guide in guides(&world, Profile::default().with_moves(Moves::ALL - Moves::SWIM), [10, 0, 0]) {
        assert_eq!(run(&mut guide, &world, &mut body_at(1.5, 3.0), 900, |_, _| {}), Progress::Arrived);
    }
}

#[test]
fn a_body_in_a_pit_of_lava_has_no_path_until_a_wall_is_dug_away() {
    let mut world = side_view(&["#    #", "#    #", "#    #", "#!!!!#", "########"]);
    let (mut planner, mut follower, mut body) =
        (Planner::new(Profile::default()), Follower::new(), body_at(1.5, 0.0));
    follower.go_to([7, 0, 0]);
    for expected in [Progress::NoPath, Progress::Arrived] {
        let mut guide: Guide = Box::new(|body| follower.steer(&mut planner, &world, body, TICK));
        assert_eq!(run(&mut guide, &world, &mut body, 300, |_, _| {}), expected);
        drop(guide);
        world.fill([5, 0, 0], [5, 3, 0], Block::AIR).unwrap();
    }
}

/// Lava without end, which counts how many of its cells are read.
struct LavaSea {
    kinds: World,
    lava: Block,
    reads: Counter<u32>,
}

impl BlockStorage for LavaSea {
    fn block(&self, [_, y, _]: Cell) -> Option<Block> {
        self.reads.set(self.reads.get() + 1);
        Some(if y == 0 { self.lava } else { Block::SOLID })
    }

    fn levels(&self) -> std::ops::RangeInclusive<i32> {
        -1..=0
    }

    fn kinds(&self) -> &BlockKinds {
        self.kinds.kinds()
    }
}

#[test]
fn the_search_for_a_way_out_does_bounded_work_in_a_tick() {
    let mut kinds = World::new();
    let sea = LavaSea { lava: levels::add(&mut kinds, '!'), kinds, reads: Counter::new(0) };
    let (mut planner, mut follower, body) =
        (Planner::new(Profile::default()), Follower::new(), body_at(0.5, 0.0));
    follower.go_to([0, 0, 0]);
    for _ in 0..100 {
        assert_eq!(follower.steer(&mut planner, &sea, &body, TICK).progress, Progress::Moving);
        assert!((1..30_000).contains(&sea.reads.take()));
    }
}

fn slowed() -> Movement {
    Movement::default().with_speed(1.5).unwrap()
}

#[test]
fn a_slowed_body_goes_around_a_gap_that_it_can_no_longer_clear() {
    let world = heights(&["0000  000", "0000  000", "0000  000", "0000  000", "000000000"]);
    // It is slowed before it sets out, on the way, and at the very edge; or not at all.
    for slowed_at in [0.0, 2.0, 4.26, f64::INFINITY] {
        for mut guide in guides(&world, Profile::default(), [8, 0, 0]) {
            let (mut body, mut has_jumped) = (body_at(0.5, 0.0), false);
            while slowed_at.is_finite() && body.feet()[0] < slowed_at {
                run(&mut guide, &world, &mut body, 1, |_, report| has_jumped |= report.jumped);
            }
            if slowed_at.is_finite() {
                body.set_movement(slowed());
            }
            let progress = run(&mut guide, &world, &mut body, 1500, |_, report| has_jumped |= report.jumped);
            assert_eq!((progress, has_jumped), (Progress::Arrived, slowed_at.is_infinite()), "{slowed_at}");
        }
    }
}

#[test]
fn with_no_way_around_a_slowed_body_waits_at_the_gap_until_it_recovers() {
    let world = side_view(&["###  ###"]);
    for mut guide in guides(&world, Profile::default(), [7, 0, 0]) {
        let mut body = body_at(0.5, 0.0).with_movement(slowed());
        let progress = run(&mut guide, &world, &mut body, 300, |body, _| assert!(body.on_ground()));
        assert_eq!((progress, body.cell()), (Progress::Stuck, [2, 0, 0]));
        body.set_movement(Movement::default());
        assert_eq!(run(&mut guide, &world, &mut body, 120, |_, _| {}), Progress::Arrived);
    }
}

#[test]
fn a_slowed_body_still_jumps_a_gap_that_it_can_clear_and_brakes_in_time() {
    let world = side_view(&["### ###"]);
    let sluggish = Movement::default().with_speed(3.0).unwrap().with_acceleration(4.0).unwrap();
    for mut guide in guides(&world, Profile::default(), [6, 0, 0]) {
        let mut body = body_at(0.5, 0.0).with_movement(sluggish);
        let progress = run(&mut guide, &world, &mut body, 900, |body, _| assert!(body.feet()[0] <= 6.5));
        assert_eq!(progress, Progress::Arrived);
    }
}
