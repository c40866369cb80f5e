//! Fliers and fish on their paths.

use std::ops::RangeInclusive;

use fastrand::Rng;
use tegotae::body::Body;
use tegotae::nav::{
    FlowField, Follower, Goal, Moves, Navigator, Path, Planner, Profile, Progress, Request, Status,
};
use tegotae::voxel::{Block, BlockKind, BlockStorage, Walker, World, cells_between};

use super::at_random::{self, one_of};
use super::feel;
use super::flight::{as_fish, bat};
use super::walks::walk_in_frames;
use crate::levels::{TICK, add, side_view};

/// Steers until the follower has no more to do. Gives what it then says, and the body after each tick.
fn fly(world: &World, profile: Profile, body: &mut Body, goal: [i32; 3]) -> (Progress, Vec<Body>) {
    let (mut planner, mut follower, mut trail) = (Planner::new(profile), Follower::new(), Vec::new());
    follower.go_to(goal);
    loop {
        let advice = follower.steer(&mut planner, world, body, TICK);
        if advice.progress != Progress::Moving || trail.len() > 3000 {
            return (advice.progress, trail);
        }
        body.tick(world, advice.controls, TICK);
        trail.push(body.clone());
    }
}

/// A one-way platform, a web, a current, a belt or spikes.
fn special_kind(rng: &mut Rng) -> BlockKind {
    let medium = BlockKind::PASSABLE.with_liquid(rng.bool());
    let carry = [(); 3].map(|()| one_of(rng, &[0.0, 0.0, 1.0, -1.5, 6.0]));
    let kind = match rng.u32(..5) {
        0 => BlockKind::layer(one_of(rng, &[0.5, 1.0])).unwrap().with_one_way(true),
        1 => medium.with_speed_factor(one_of(rng, &[0.1, 0.5])),
        2 => medium.with_carry(carry),
        3 => BlockKind::SOLID.with_carry(carry),
        _ => medium
            .with_harmful_boxes(&[[[0.0; 3], [one_of(rng, &[0.25, 1.0]), one_of(rng, &[0.25, 1.0]), 1.0]]]),
    };
    kind.unwrap()
}

/// A flier or a fish of any size and movement in a level of all kinds of block, and the far corner of that.
fn any_flight(rng: &mut Rng) -> (Profile, World, [i32; 3]) {
    let draw = [at_random::profile, at_random::profile, feel::any_agility, feel::in_a_plane][rng.usize(..4)];
    let walker = draw(rng);
    let (mut world, corner) = at_random::level(rng, walker.walker());
    for _ in 0..rng.u32(..2) * 20 {
        let (kind, low) = (special_kind(rng), corner.map(|most| rng.i32(0..=most)));
        let block = world.add_kind(kind).unwrap();
        world.fill(low, [low[0] + rng.i32(0..4), low[1] + rng.i32(0..2), low[2]], block).unwrap();
    }
    if rng.u32(..4) > 0 {
        let moves = one_of(rng, &[Moves::NONE, walker.moves()]) | Moves::FLY;
        return (walker.with_moves(moves), world, corner);
    }
    let water = add(&mut world, '~');
    for cell in cells_between([0, -1, 0], corner) {
        if world.get(cell) == Block::AIR {
            world.set(cell, water).unwrap();
        }
    }
    (as_fish(walker), world, corner)
}

#[test]
fn every_flight_of_any_flier_or_fish_is_flown() {
    let (mut flown, mut failures) = ([0; 2], Vec::new());
    for seed in 0..120 {
        let rng = &mut Rng::with_seed(seed);
        let (profile, mut world, corner) = any_flight(rng);
        let (mut planner, mut path, mut frames_left) = (Planner::new(profile), Path::new(), 6000_usize);
        for _ in 0..30 {
            let [start, mut goal] = [(); 2].map(|()| corner.map(|most| rng.i32(0..=most)));
            goal[2] = if profile.walker().keeps_to_plane() { start[2] } else { goal[2] };
            let frames = at_random::frames(rng);
            let is_found = planner.find(&world, &Request::new(start, goal), &mut path) == Status::Found;
            if is_found && frames_left > 0 && planner.travel_time(&world, &path).as_secs() < 200 {
                let taken = walk_in_frames(&mut world, &mut planner, &path, &frames).unwrap_or_else(|why| {
                    failures.push(format!("seed {seed}: {why}, for {profile:?}"));
                    usize::MAX
                });
                frames_left = frames_left.saturating_sub(taken);
                flown[usize::from(!profile.movement().flying())] += 1;
            }
        }
    }
    assert!(failures.is_empty(), "{flown:?}\n{}", failures.join("\n"));
    assert!(flown[0] > 500 && flown[1] > 50, "{flown:?}");
}

#[test]
fn a_flight_through_open_air_is_a_straight_line_at_full_speed() {
    let profile = Profile::default().with_moves(Moves::ALL | Moves::FLY);
    let mut body = profile.body([0.5, 0.0, 0.5]).unwrap();
    let (progress, trail) = fly(&side_view(&["#"]), profile, &mut body, [96, 24, 32]);
    assert_eq!((progress, body.feet()), (Progress::Arrived, [96.5, 24.0, 32.5]));
    for [x, y, z] in trail.iter().map(Body::feet) {
        assert!(
            (y - (x - 0.5) / 4.0).abs() < 0.01 && (z - 0.5 - (x - 0.5) / 3.0).abs() < 0.01,
            "{x} {y} {z}"
        );
    }
    let (mut planner, mut path, mut points) = (Planner::new(profile), Path::new(), Vec::new());
    planner.find(&World::new(), &Request::new([0; 3], [96, 24, 32]), &mut path);
    planner.straight_points(&World::new(), &path, &mut points);
    assert_eq!(points, [[0.5, 0.0, 0.5], [96.5, 24.0, 32.5]]);
    // The line is 104 blocks long.
    assert!(trail.len() < 104 * 60 / 5 + 20, "{}", trail.len());
}

#[test]
fn a_flier_rounds_a_wall_without_stopping_and_lands_on_its_goal() {
    let mut world = World::new();
    world.fill([-20, -1, -20], [20, -1, 20], Block::SOLID).unwrap();
    world.fill([0, 0, -20], [0, 5, 20], Block::SOLID).unwrap();
    let mut body = bat().body([-9.5, 0.0, 0.5]).unwrap();
    let (progress, trail) = fly(&world, bat(), &mut body, [9, 0, 4]);
    assert_eq!((progress, body.cell(), body.on_ground()), (Progress::Arrived, [9, 0, 4], true));
    let speeds = trail.iter().map(|body| body.velocity().iter().map(|part| part * part).sum::<f64>().sqrt());
    assert!(speeds.take(trail.len() - 20).skip(20).all(|speed| speed > 2.5));
}

#[test]
fn a_flier_gets_there_through_knock_backs_and_walls_that_are_built_in_its_way() {
    for seed in 0..20 {
        let rng = &mut Rng::with_seed(seed);
        let (mut world, mut planner, mut follower) = (World::new(), Planner::new(bat()), Follower::new());
        let mut body = bat().body([0.5, 0.0, 0.5]).unwrap();
        follower.go_to([40, 6, 9]);
        let ticks = (0..2000).position(|tick| {
            let [x, y, z] = body.cell();
            if tick % 70 == 30 && x < 34 {
                let ahead = x + rng.i32(2..5);
                world.fill([ahead, y - 2, z - 3], [ahead, y + 3, z + 3], Block::SOLID).unwrap();
            } else if tick % 50 == 0 && tick < 600 {
                body.knock_back([(); 3].map(|()| rng.f64() * 24.0 - 12.0)).unwrap();
            }
            let advice = follower.steer(&mut planner, &world, &body, TICK);
            body.tick(&world, advice.controls, TICK);
            assert!(matches!(advice.progress, Progress::Moving | Progress::Arrived), "seed {seed}");
            advice.progress == Progress::Arrived
        });
        assert!(ticks.is_some() && body.cell() == [40, 6, 9], "seed {seed}: {:?}", body.feet());
    }
}

#[test]
fn a_flier_leaves_lava_and_is_stuck_while_its_flight_is_off() {
    let mut world = World::new();
    let lava = add(&mut world, '!');
    world.fill([-9, -9, -9], [9, -1, 9], lava).unwrap();
    let mut body = bat().body([0.5, -4.0, 0.5]).unwrap();
    let (progress, trail) = fly(&world, bat(), &mut body, [8, 0, 8]);
    assert_eq!((progress, body.cell()), (Progress::Arrived, [8, 0, 8]));
    assert!(trail.iter().all(|body| body.feet()[1] >= 0.0 || body.cell()[0] == 0));

    body.set_movement(body.movement().with_flying(false));
    assert_eq!(fly(&world, bat(), &mut body, [0, 5, 0]).0, Progress::Stuck);
}

#[test]
fn a_fish_keeps_to_its_water_and_flops_back_into_it() {
    let world = side_view(&["   #      ", "#~~#~~####", "#~~#~~####", "#~~~~~####", "##########"]);
    let profile = as_fish(bat());
    let mut body = profile.body([1.5, 2.0, 0.5]).unwrap();
    let (progress, trail) = fly(&world, profile, &mut body, [9, 3, 0]);
    assert_eq!((progress, body.cell()), (Progress::NoPath, [5, 2, 0]));
    assert!(trail.iter().all(|body| body.bounds()[1][1] <= 3.0));

    body.teleport([8.5, 5.0, 0.5]).unwrap();
    assert_eq!((fly(&world, profile, &mut body, [1, 1, 0]).0, body.cell()), (Progress::Arrived, [1, 1, 0]));
}

#[test]
fn a_walker_that_could_swim_freely_or_fly_keeps_to_its_path_on_foot() {
    let world = side_view(&["   #    ", "#~~#~~##", "#~~#~~##", "#~~~~~##", "#~~~~~##", "########"]);
    let profile = Profile::default();
    let movements = [
        *profile.movement(),
        profile.movement().with_free_swimming(true),
        profile.movement().with_flying(true),
    ];
    let [plain, diver, flier] = movements.map(|movement| {
        let mut body = profile.body([0.5, 4.0, 0.5]).unwrap().with_movement(movement);
        let (progress, trail) = fly(&world, profile, &mut body, [4, 0, 0]);
        (progress, trail.iter().map(Body::feet).collect::<Vec<_>>())
    });
    assert!(plain.0 == Progress::Arrived && diver == plain && flier == plain);
}

#[test]
fn a_tall_flier_goes_down_a_field_over_carpets_through_a_door_and_up_stairs() {
    let mut world =
        side_view(&["######   ", "#####    ", "####     ", "      >##", " ,,D >###", "#########"]);
    let top = world.get([3, 0, 0]);
    world.set([3, 1, 0], top).unwrap();
    let profile =
        Profile::new(Walker::default().with_keep_to_plane(true)).with_moves(Moves::ALL | Moves::FLY);
    let (mut planner, mut field, mut follower) = (Planner::new(profile), FlowField::new(), Follower::new());
    field.build(&mut planner, &world, [[8, 2, 0]], 300);
    let mut body = profile.body([0.5, 0.0, 0.5]).unwrap();
    for _ in 0..300 {
        let advice = follower.steer_along(&field, &planner, &world, &body, TICK);
        advice.open_door.into_iter().for_each(|door| assert!(world.set_door(door, true)));
        body.tick(&world, advice.controls, TICK);
    }
    assert_eq!(body.feet(), [8.5, 2.0, 0.5]);
}

/// Ground with a ridge across it every 12 blocks, which is loaded up to some X.
struct Chunks {
    loaded_to: i32,
}

impl BlockStorage for Chunks {
    fn block(&self, [x, y, _]: [i32; 3]) -> Option<Block> {
        let is_solid = y < 0 || (x.rem_euclid(12) == 6 && y < 4);
        (x < self.loaded_to).then_some(if is_solid { Block::SOLID } else { Block::AIR })
    }

    fn levels(&self) -> RangeInclusive<i32> {
        -4..=200
    }
}

#[test]
fn a_flier_goes_on_as_a_games_own_chunks_load() {
    let (mut chunks, mut navigator) = (Chunks { loaded_to: 32 }, Navigator::new());
    let mut body = bat().body([0.5, 0.0, 0.5]).unwrap();
    let mover = navigator.add(bat(), &body);
    navigator.go_to(mover, [80, 0, 9]).unwrap();
    for _ in 0..1800 {
        if body.cell()[0] + 24 > chunks.loaded_to {
            navigator.changed([chunks.loaded_to, -4, -999], [chunks.loaded_to + 15, 200, 999]);
            chunks.loaded_to += 16;
        }
        navigator.plan(&chunks, [(mover, &body)]);
        let advice = navigator.steer(mover, &chunks, &body, TICK);
        assert!(!body.tick(&chunks, advice.controls, TICK).waiting);
    }
    assert_eq!((navigator.progress(mover), body.cell()), (Some(Progress::Arrived), [80, 0, 9]));
}

#[test]
fn goals_at_the_ends_of_the_world_are_answered() {
    let (mut planner, mut path, world) = (Planner::new(bat()), Path::new(), World::new());
    for cell in [[i32::MAX; 3], [i32::MIN; 3], [30_000_000, 0, -30_000_000]] {
        let goals = [
            Goal::Cell(cell),
            Goal::Near { cell, radius: 3 },
            Goal::Near { cell, radius: 99 },
            Goal::Away { cell, distance: u32::MAX },
        ];
        for goal in goals {
            let request = Request::new([0; 3], goal).with_budget(50).with_partial(true);
            assert_eq!(planner.find(&world, &request, &mut path), Status::OutOfBudget);
        }
    }
    assert_eq!(planner.find(&world, &Request::new([i32::MAX; 3], [0; 3]), &mut path), Status::BadStart);
    assert_eq!(planner.find(&world, &Request::new([0; 3], Goal::Any([].into())), &mut path), Status::BadGoal);
}
