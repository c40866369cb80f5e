//! Planning that is spread over ticks: a navigator with no simulation, and a plain follower.

use fastrand::Rng;
use tegotae::body::Body;
use tegotae::nav::{
    FlowField, Follower, MoverId, NavError, Navigator, Path, Planner, Profile, Progress, Request, Status,
};
use tegotae::voxel::{Block, BlockStorage, Walker, World};

use crate::levels::{self, TICK};
use crate::own_storage::Streamed;

fn floor(half: i32) -> World {
    let mut world = World::new();
    world.fill([-half, -1, -half], [half, -1, half], Block::SOLID).unwrap();
    world
}

fn add(navigator: &mut Navigator, feet: [f64; 3]) -> (MoverId, Body) {
    let body = Profile::default().body(feet).unwrap();
    (navigator.add(Profile::default(), &body), body)
}

fn tick(navigator: &mut Navigator, blocks: &impl BlockStorage, mobs: &mut [(MoverId, Body)]) {
    navigator.plan(blocks, mobs.iter().map(|(mover, body)| (*mover, body)));
    for (mover, body) in mobs {
        let advice = navigator.steer(*mover, blocks, body, TICK);
        body.tick(blocks, advice.controls, TICK);
    }
}

/// The plain search runs once, on the blocks as they end up. The sliced one has them changed under it.
#[test]
fn a_search_under_edits_finds_a_cheapest_path_if_there_is_one() {
    let (mut rng, mut found, mut edited_under_way) = (Rng::with_seed(3), 0, 0);
    for round in 0..300 {
        let mut world = if round % 2 == 0 {
            levels::strewn(&mut rng, 9)
        } else {
            levels::cluttered(&mut rng, 9, [0; 3], 0.5)
        };
        let [start, goal] = [-8, 8].map(|x| [x, 0, rng.i32(-8..=8)]);
        for [x, y, z] in [start, goal] {
            world.fill([x, y, z], [x, y + 2, z], Block::AIR).unwrap();
        }
        let mut navigator = Navigator::new();
        navigator.set_work_budget(rng.u32(50..400));
        let (mover, body) = add(&mut navigator, [-7.5, 0.0, f64::from(start[2]) + 0.5]);
        navigator.go_to(mover, goal).unwrap();
        for tick in 0.. {
            navigator.plan(&world, [(mover, &body)]);
            if navigator.planning().waiting == 0 {
                break;
            }
            assert!(tick < 10_000, "round {round} never ends");
            if tick < 6 {
                let [x, y, z] = [rng.i32(-7..=7), rng.i32(0..2), rng.i32(-8..=8)];
                world
                    .fill([x, y, z - 1], [x, y + 1, z + 1], [Block::SOLID, Block::AIR][rng.usize(..2)])
                    .unwrap();
                edited_under_way += 1;
            }
        }
        let (path, mut plain) = (navigator.path(mover).unwrap(), Path::new());
        let status = Planner::new(Profile::default()).find(&world, &Request::new(&body, goal), &mut plain);
        assert_eq!(path.status(), status, "round {round}");
        if status == Status::Found {
            assert_eq!(path.cost(), plain.cost(), "round {round}");
            found += 1;
        }
    }
    assert!(found > 200 && edited_under_way > 1000, "{found} found, {edited_under_way} edits");
}

#[test]
fn a_pen_that_opens_during_the_search_is_entered() {
    for opens_at in 0..40 {
        let mut world = floor(30);
        world.fill([8, 0, -2], [12, 2, 2], Block::SOLID).unwrap();
        world.fill([9, 0, -1], [11, 2, 1], Block::AIR).unwrap();
        let mut navigator = Navigator::new();
        navigator.set_work_budget(200);
        let mut mobs = [add(&mut navigator, [0.5, 0.0, 0.5])];
        navigator.go_to(mobs[0].0, [10, 0, 0]).unwrap();
        for now in 0..900 {
            if now == opens_at * 2 {
                world.fill([12, 0, 0], [12, 1, 0], Block::AIR).unwrap();
            }
            tick(&mut navigator, &world, &mut mobs);
        }
        assert_eq!(navigator.progress(mobs[0].0), Some(Progress::Arrived), "opened at {opens_at}");
    }
}

#[test]
fn a_mover_keeps_walking_while_its_next_path_is_planned() {
    let mut world = floor(60);
    world.fill([-50, 0, 5], [50, 3, 5], Block::SOLID).unwrap();
    let mut navigator = Navigator::new();
    navigator.set_work_budget(100);
    let mut mobs = [add(&mut navigator, [0.5, 0.0, 0.5])];
    navigator.go_to(mobs[0].0, [40, 0, 0]).unwrap();
    (0..60).for_each(|_| tick(&mut navigator, &world, &mut mobs));
    navigator.go_to(mobs[0].0, [0, 0, 9]).unwrap();
    let before = mobs[0].1.feet()[0];
    (0..60).for_each(|_| tick(&mut navigator, &world, &mut mobs));
    assert_eq!(navigator.planning().waiting, 1);
    assert!(mobs[0].1.feet()[0] - before > 4.9);
    (0..3000).for_each(|_| tick(&mut navigator, &world, &mut mobs));
    assert_eq!(mobs[0].1.cell(), [0, 0, 9]);
}

#[test]
fn a_pack_follows_its_target_into_chunks_of_the_games_own_as_they_load() {
    let (world, mut navigator) = (floor(40), Navigator::new());
    let mut mobs: Vec<_> = (0..6).map(|nth| add(&mut navigator, [-30.5, 0.0, f64::from(nth)])).collect();
    let leader = mobs[0].0;
    navigator.go_to(leader, [30, 0, 0]).unwrap();
    mobs[1..].iter().for_each(|&(mover, _)| navigator.chase(mover, leader).unwrap());
    for edge in [-16, 0, 16, 32] {
        navigator.changed([edge - 16, -1, -40], [edge - 1, 40, 40]);
        (0..150).for_each(|_| tick(&mut navigator, &Streamed(&world, edge), &mut mobs));
    }
    (0..300).for_each(|_| tick(&mut navigator, &Streamed(&world, 32), &mut mobs));
    assert_eq!(mobs[0].1.cell(), [30, 0, 0]);
    assert!(mobs.iter().all(|(mover, _)| navigator.progress(*mover) == Some(Progress::Arrived)));
}

#[test]
fn a_clone_plays_on_as_the_navigator_does() {
    let (mut world, mut navigator) = (levels::strewn(&mut Rng::with_seed(1), 12), Navigator::new());
    navigator.set_work_budget(300);
    let mut mobs: Vec<_> = (0..6).map(|nth| add(&mut navigator, [-10.5, 7.0, f64::from(nth)])).collect();
    navigator.go_to(mobs[0].0, [11, 0, 11]).unwrap();
    mobs[1..].iter().for_each(|&(mover, _)| navigator.chase(mover, mobs[0].0).unwrap());
    for x in -9..9 {
        world.set([x, 0, 3], Block::SOLID).unwrap();
        let (mut clone, mut twins) = (navigator.clone(), mobs.clone());
        for _ in 0..20 {
            tick(&mut navigator, &world, &mut mobs);
            tick(&mut clone, &world, &mut twins);
        }
        assert_eq!(mobs, twins);
    }
    assert!(mobs[0].1.feet()[0] > 0.0);
}

#[test]
fn a_removed_mover_is_refused_and_no_longer_chased() {
    let (world, mut navigator) = (floor(9), Navigator::new());
    let mut mobs = [0.5, 7.5].map(|x| add(&mut navigator, [x, 0.0, 0.5]));
    let (wolf, sheep) = (mobs[0].0, mobs[1].0);
    navigator.chase(wolf, sheep).unwrap();
    tick(&mut navigator, &world, &mut mobs);
    assert!(navigator.remove(sheep) && !navigator.remove(sheep));
    let (lamb, _) = add(&mut navigator, [7.5, 0.0, 0.5]);
    assert_eq!(lamb.index(), sheep.index());
    assert_eq!(navigator.go_to(sheep, [0; 3]), Err(NavError::StaleMover(sheep)));
    assert_eq!(navigator.chase(wolf, sheep).unwrap_err().to_string(), "mover 1 has been removed");
    tick(&mut navigator, &world, &mut mobs);
    assert_eq!([wolf, sheep].map(|mover| navigator.progress(mover)), [Some(Progress::Idle), None]);
}

#[test]
fn a_plain_follower_spreads_a_long_plan_over_ticks_and_finds_the_same_cost() {
    let mut world = floor(60);
    world.fill([5, 0, -50], [5, 3, 50], Block::SOLID).unwrap();
    let plan = |mut follower: Follower| {
        let mut planner = Planner::new(Profile::default());
        let body = planner.profile().body([0.5, 0.0, 0.5]).unwrap();
        follower.go_to([10, 0, 0]);
        let mut ticks = 0;
        while follower.path().cells().is_empty() {
            assert_eq!(follower.steer(&mut planner, &world, &body, TICK).progress, Progress::Moving);
            ticks += 1;
        }
        (ticks, follower.path().cost())
    };
    let (at_once, spread) = (plan(Follower::new().with_work_budget(u32::MAX)), plan(Follower::new()));
    assert_eq!((at_once.0, at_once.1), (1, spread.1));
    assert!(spread.0 > 3, "{spread:?}");
}

#[test]
fn a_field_for_a_wide_walker_leads_to_a_small_body_by_a_low_wall_or_under_a_roof() {
    let wide = Profile::new(Walker::default().with_size(2.0, 2.0).unwrap());
    let rat = Profile::new(Walker::default().with_size(0.4, 0.4).unwrap());
    for (corners, feet, nearest) in [
        ([[6, 0, -9], [9, 1, 9]], [5.8, 0.0, 0.0], [4, 0, -1]),
        ([[6, 1, -9], [9, 1, 9]], [6.5, 0.0, 0.0], [4, 0, -1]),
    ] {
        let mut world = floor(9);
        world.fill(corners[0], corners[1], Block::SOLID).unwrap();
        let (mut planner, mut field) = (Planner::new(wide), FlowField::new());
        field.build(&mut planner, &world, [&rat.body(feet).unwrap()], 300);
        assert_eq!(field.cost(&planner, nearest), Some(0));
        assert_eq!(field.cost(&planner, [-4, 0, -1]), Some(80));
    }
}
