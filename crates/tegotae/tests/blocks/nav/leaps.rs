//! Leaps are offered where the body can make them, and it makes them.

use fastrand::Rng;
use tegotae::body::Movement;
use tegotae::nav::{Moves, Path, Planner, Profile, Request, Status};
use tegotae::voxel::{Block, BlockKind, Direction, Walker, World};

use super::at_random::{self, one_of};
use super::walks::{paths_in_level, walk_in_frames};
use super::{effects, through, walk};
use crate::agility;
use crate::levels::{self, side_view};

pub(super) fn leaping(profile: Profile) -> Profile {
    profile.with_moves(profile.moves() | Moves::LEAP)
}

fn jumping(blocks: u32) -> Profile {
    leaping(Profile::new(Walker::default().with_jump(blocks).unwrap()))
}

/// The cost of the path, if there is one. It must be walked at any tick rate.
fn cost(world: &mut World, profile: Profile, to: [i32; 3]) -> Option<u32> {
    let (mut planner, mut path) = (Planner::new(profile), Path::new());
    let is_found = planner.find(world, &Request::new([0, 0, 0], to), &mut path) == Status::Found;
    for rate in [20, 23, 30, 60, 144, 1000].into_iter().filter(|_| is_found) {
        walk(world, &mut planner, &path, rate).unwrap();
    }
    is_found.then_some(path.cost())
}

/// The cost from one stone to another, with nothing else around.
fn between_stones(profile: Profile, to: [i32; 3]) -> Option<u32> {
    let mut world = World::new();
    world.set([0, -1, 0], Block::SOLID).unwrap();
    world.set([to[0], to[1] - 1, to[2]], Block::SOLID).unwrap();
    cost(&mut world, profile, to)
}

#[test]
fn a_leap_costs_its_cells_and_levels_and_a_gap() {
    assert_eq!(between_stones(jumping(1), [2, 0, 1]), Some(10 + 14 + 10));
    assert_eq!(between_stones(jumping(1), [-2, -2, 2]), Some(2 * 14 + 2 * 2 + 10));
    assert_eq!(between_stones(jumping(1), [1, 1, -3]), Some(2 * 10 + 14 + 5 + 10));
    assert_eq!(between_stones(Profile::default(), [2, 0, 1]), None);
}

#[test]
fn a_high_jump_gets_onto_a_platform_overhead() {
    for to in [[1, 3, 0], [2, 3, 0], [1, 4, 1], [3, 4, 2], [2, 2, 0]] {
        assert!(between_stones(jumping(4), to).is_some(), "{to:?}");
    }
    assert_eq!(between_stones(jumping(4), [2, 5, 0]), None);
}

#[test]
fn a_run_up_clears_a_gap_that_a_standing_jump_does_not() {
    assert_eq!(between_stones(Profile::default(), [4, 0, 0]), None);
    assert_eq!(between_stones(jumping(1), [4, 0, 0]), Some(50));
    assert_eq!(between_stones(jumping(1), [5, 0, 0]), None);
    // Longer than any gap that is planned without leaps.
    let fast = Movement::default().with_speed(30.0).unwrap().with_air_acceleration(1000.0).unwrap();
    let fast = jumping(1).with_movement(fast.with_acceleration(1000.0).unwrap());
    assert_eq!(between_stones(fast, [12, 0, 0]), Some(130));
}

#[test]
fn a_body_that_hardly_steers_in_the_air_needs_room_to_run_and_to_stop() {
    let movement = Movement::default().with_speed(8.0).unwrap().with_acceleration(16.0).unwrap();
    let heavy = jumping(1).with_movement(movement.with_air_acceleration(0.5).unwrap());
    let mut world = side_view(&["#    #####"]);
    assert_eq!(cost(&mut world, heavy, [5, 0, 0]), None);
    world.fill([-3, -1, 0], [0, -1, 0], Block::SOLID).unwrap();
    assert_eq!(cost(&mut world, heavy, [5, 0, 0]), Some(60));
    world.fill([6, -1, 0], [9, -1, 0], Block::AIR).unwrap();
    assert_eq!(cost(&mut world, heavy, [5, 0, 0]), None);
}

#[test]
fn hazards_and_water_are_jumped_over() {
    let dry = jumping(1).with_moves((Moves::ALL - Moves::SWIM) | Moves::LEAP);
    for rows in [["     ", "##!##"], ["     ", "##~##"], ["     ", "##x##"], ["     ", "#!!##"]] {
        assert!(cost(&mut side_view(&rows), dry, [4, 0, 0]).is_some(), "{rows:?}");
    }
    let mut wall_of_fire = side_view(&["  !  ", "  !  ", "#####"]);
    assert_eq!(cost(&mut wall_of_fire, dry, [4, 0, 0]), None);
    assert!(cost(&mut wall_of_fire, jumping(3), [4, 0, 0]).is_some());
}

#[test]
fn a_leap_in_a_tunnel_counts_on_hitting_the_ceiling() {
    let tunnel = |floor| side_view(&["#######", "       ", "       ", "       ", floor]);
    assert!(cost(&mut tunnel("##!!###"), jumping(3), [6, 0, 0]).is_some());
    assert_eq!(cost(&mut tunnel("##!!!!#"), jumping(3), [6, 0, 0]), None);
}

#[test]
fn a_body_slides_down_a_wall_into_an_opening_that_it_only_just_fits() {
    let mut cave = side_view(&["   ##", "   ##", "   ##", "     ", "     ", "#  ##"]);
    for profile in [jumping(1), jumping(4), jumping(2).with_moves(Moves::WALK | Moves::LEAP)] {
        assert_eq!(cost(&mut cave, profile, [4, 0, 0]), Some(50));
    }
}

#[test]
fn leaps_start_and_end_on_slopes_that_face_either_way() {
    let profile = jumping(2).with_moves(Moves::WALK | Moves::STEP | Moves::LEAP);
    for islands in ["#  /  \\  \\  /  /  #", "#  \\  /  #"] {
        let mut world = side_view(&[islands]);
        let end = islands.len() as i32 - 1;
        assert!(cost(&mut world, profile, [end, 0, 0]).is_some(), "{islands}");
    }
}

#[test]
fn a_leap_gets_onto_a_slope_that_hangs_over_level_ground() {
    let mut world = World::new();
    world.fill([-2, -1, 0], [6, -1, 0], Block::SOLID).unwrap();
    let slope = world.add_kind(BlockKind::slope(Direction::Right, 0.0, 1.0).unwrap()).unwrap();
    world.fill([3, 2, 0], [4, 2, 0], Block::SOLID).unwrap();
    world.set([3, 3, 0], slope).unwrap();
    // It is too long to be got onto from its other end.
    world.fill([4, 3, 0], [9, 3, 0], Block::SOLID).unwrap();
    assert!(cost(&mut world, jumping(4), [5, 4, 0]).is_some());
}

#[test]
fn a_body_runs_off_an_edge_under_spikes_that_a_jump_would_hit() {
    let mut passage = side_view(&["xxxxxx", "      ", "      ", "##    ", "##    ", "##    ", "##!###"]);
    let (mut planner, mut path) = (Planner::new(jumping(2)), Path::new());
    assert_eq!(planner.find(&passage, &Request::new([0, 3, 0], [5, 0, 0]), &mut path), Status::Found);
    for rate in [20, 23, 60, 1000] {
        walk(&mut passage, &mut planner, &path, rate).unwrap();
    }
}

fn any_leaper(rng: &mut Rng) -> Profile {
    let profile = at_random::profile(rng);
    let mut walker = profile.walker().with_keep_to_plane(rng.u32(..8) == 0);
    if rng.u32(..4) == 0 {
        walker = walker.with_jump_height(rng.f64() * 5.0).unwrap();
    }
    let movement =
        if rng.u32(..3) == 0 { agility::at_random(rng, *profile.movement()) } else { *profile.movement() };
    // With fewer other moves, more paths have leaps.
    let without =
        one_of(rng, &[Moves::NONE, Moves::GAP, Moves::GAP | Moves::JUMP | Moves::DROP | Moves::SWIM]);
    let added = one_of(rng, &[Moves::NONE, Moves::THROUGH, Moves::THROUGH, Moves::STRAIGHT]);
    Profile::new(walker).with_movement(movement).with_moves((profile.moves() - without) | Moves::LEAP | added)
}

/// The usual random level, with holes and hazards in much of its floor.
fn broken_level(rng: &mut Rng, walker: &Walker) -> (World, [i32; 3]) {
    let (mut world, corner) = at_random::level(rng, walker);
    let gaps = [Block::AIR, Block::AIR, levels::add(&mut world, '!'), levels::add(&mut world, 'x')];
    for _ in 0..rng.i32(0..=(corner[0] + 1) * (corner[2] + 1) / 3) {
        let low = [rng.i32(0..=corner[0]), -1, rng.i32(0..=corner[2])];
        let high = [low[0] + rng.i32(0..3), -1, low[2] + rng.i32(0..3)];
        world.fill(low, high, one_of(rng, &gaps)).unwrap();
        world.fill([low[0], 0, low[2]], [high[0], rng.i32(0..8), high[2]], Block::AIR).unwrap();
    }
    if rng.bool() {
        let kinds =
            [through::platform(rng), through::platform(rng), effects::with_effect(rng), effects::spikes(rng)];
        let blocks = kinds.map(|kind| world.add_kind(kind).unwrap());
        for _ in 0..rng.u32(4..20) {
            let low = [rng.i32(0..=corner[0]), rng.i32(-1..3), rng.i32(0..=corner[2])];
            world.fill(low, [low[0] + rng.i32(0..2), low[1], low[2]], one_of(rng, &blocks)).unwrap();
        }
    }
    if rng.u32(..4) == 0 {
        let slopes = [levels::add(&mut world, '/'), levels::add(&mut world, '\\')];
        for _ in 0..rng.u32(4..30) {
            let cell = [rng.i32(0..=corner[0]), rng.i32(-1..2), rng.i32(0..=corner[2])];
            world.set(cell, one_of(rng, &slopes)).unwrap();
        }
    }
    (world, corner)
}

fn walk_at_random(seeds: impl Iterator<Item = u64> + Clone) {
    let (mut leaps, mut failures) = (0, Vec::new());
    for seed in seeds.clone() {
        let rng = &mut Rng::with_seed(seed);
        let profile = any_leaper(rng);
        let level = broken_level(rng, profile.walker());
        paths_in_level(rng, profile, level, |world, planner, path, frames| {
            let count = planner.moves_along(world, path).filter(|moves| moves.contains(Moves::LEAP)).count();
            leaps += count;
            if count == 0 && !planner.profile().moves().contains(Moves::STRAIGHT) {
                return 0;
            }
            walk_in_frames(world, planner, path, frames).unwrap_or_else(|why| {
                failures.push(format!("seed {seed}: {why}\nfor {:?}", planner.profile()));
                usize::MAX
            })
        });
    }
    assert!(
        failures.is_empty(),
        "{} not walked, with {leaps} leaps:\n{}",
        failures.len(),
        failures.join("\n")
    );
    assert!(leaps > 5 * seeds.count(), "only {leaps} leaps");
}

#[test]
fn leaps_are_made_by_random_profiles_in_even_and_uneven_frames() {
    walk_at_random(0..50);
}

#[test]
fn leaps_are_made_in_rare_places() {
    let slits = [3037, 4198, 5061, 5609];
    let crest_beside_a_hazard = 4672;
    let letting_go_with_little_control = 4691;
    let letting_go_beside_a_ledge = [314, 937, 3744];
    let others = [crest_beside_a_hazard, letting_go_with_little_control];
    walk_at_random(slits.into_iter().chain(others).chain(letting_go_beside_a_ledge));
}

#[test]
#[ignore = "takes some minutes"]
fn leaps_are_made_by_random_profiles_at_length() {
    walk_at_random(50..6000);
}
