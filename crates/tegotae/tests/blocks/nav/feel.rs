//! The promise holds for bodies that jump, climb and cling as those of platformers do.

use std::ops::Range;

use fastrand::Rng;
use tegotae::nav::{FlowField, Navigator, Path, Planner, Profile, Progress, Request, Status};
use tegotae::voxel::{Block, Walker, World, cells_between};

use super::at_random::{self, one_of};
use super::walk;
use super::walks::{paths_for, walk_in_frames};
use crate::agility;
use crate::levels::{self, side_view};

fn with_walker(profile: Profile, walker: Walker) -> Profile {
    Profile::new(walker).with_movement(*profile.movement()).with_moves(profile.moves())
}

fn any_jump_height(rng: &mut Rng) -> Profile {
    let profile = at_random::profile(rng);
    // A jump just above a whole or half block has the least to spare.
    let barely = f64::from(rng.u32(..8)) / 2.0 + 1.0 / 32.0;
    let heights = [barely, barely, rng.f64(), rng.f64() * 5.0, rng.f64() * 5.0, rng.f64() * 30.0];
    with_walker(profile, profile.walker().with_jump_height(one_of(rng, &heights)).unwrap())
}

pub(super) fn any_agility(rng: &mut Rng) -> Profile {
    let profile = if rng.bool() { any_jump_height(rng) } else { at_random::profile(rng) };
    profile.with_movement(agility::at_random(rng, *profile.movement()))
}

pub(super) fn in_a_plane(rng: &mut Rng) -> Profile {
    let profile = any_agility(rng);
    with_walker(profile, profile.walker().with_keep_to_plane(true))
}

/// Walks the paths of a random profile and level for each seed.
fn walk_at_random(draw: fn(&mut Rng) -> Profile, seeds: Range<u64>) {
    let (mut walked, mut failures) = (0, Vec::new());
    for seed in seeds.clone() {
        paths_for(draw, seed, |world, planner, path, frames| {
            walked += 1;
            let is_flat = path.cells().iter().all(|cell| cell[2] == path.cells()[0][2]);
            assert!(is_flat || !planner.profile().walker().keeps_to_plane(), "seed {seed}");
            walk_in_frames(world, planner, path, frames).unwrap_or_else(|why| {
                failures.push(format!("seed {seed}: {why}\nfor {:?}", planner.profile()));
                usize::MAX
            })
        });
    }
    assert!(failures.is_empty(), "{} of {walked} not walked:\n{}", failures.len(), failures.join("\n"));
    assert!(walked > 10 * seeds.count(), "only {walked} paths");
}

/// Whether there is a path, which must then be walked.
fn gets_there(world: &mut World, profile: Profile, from: [i32; 3], to: [i32; 3]) -> bool {
    let (mut planner, mut path) = (Planner::new(profile), Path::new());
    let is_found = planner.find(world, &Request::new(from, to), &mut path) == Status::Found;
    if is_found {
        walk(world, &mut planner, &path, 60).unwrap();
    }
    is_found
}

fn jumping(height: f64) -> Profile {
    Profile::new(Walker::default().with_jump_height(height).unwrap())
}

#[test]
fn a_ledge_has_a_path_if_the_jump_is_a_little_higher() {
    let mut ledge = side_view(&["  _", "  #", "  #", "###"]);
    assert!(gets_there(&mut ledge, jumping(2.55), [0, 0, 0], [2, 2, 0]));
    assert!(!gets_there(&mut ledge, jumping(2.5), [0, 0, 0], [2, 2, 0]));

    let mut tower = side_view(&["###"]);
    tower.fill([2, 0, 0], [2, 253, 0], Block::SOLID).unwrap();
    assert!(gets_there(&mut tower, jumping(255.0), [0, 0, 0], [2, 254, 0]));
}

#[test]
fn a_low_jump_has_a_path_only_to_a_vine_that_it_reaches() {
    let mut world = side_view(&["v", "v", " ", " ", "#"]);
    assert!(gets_there(&mut world, jumping(0.5), [0, 0, 0], [0, 2, 0]));
    assert!(!gets_there(&mut world, jumping(0.15), [0, 0, 0], [0, 2, 0]));
}

#[test]
fn paths_are_walked_with_any_jump_height() {
    walk_at_random(any_jump_height, 0..60);
}

#[test]
fn paths_are_walked_by_agile_bodies() {
    walk_at_random(any_agility, 0..60);
}

#[test]
fn paths_stay_in_a_plane_and_are_walked() {
    walk_at_random(in_a_plane, 0..60);
}

#[test]
fn a_path_in_a_plane_costs_what_one_does_in_a_world_of_that_layer_alone() {
    let mut found = 0;
    for seed in 0..30 {
        let rng = &mut Rng::with_seed(seed);
        let deep = levels::strewn(rng, 8);
        let mut layer = World::new();
        cells_between([-8, -1, 0], [8, 6, 0]).for_each(|cell| layer.set(cell, deep.get(cell)).unwrap());
        let walker = Walker::default().with_size(0.6, 0.9).unwrap().with_jump(2).unwrap();
        let mut planners = [walker.with_keep_to_plane(true), walker].map(|it| Planner::new(Profile::new(it)));
        let (mut path, mut cells) = (Path::new(), Vec::new());
        planners[1].standing_cells(&layer, [-8, 0, 0], [8, 7, 0], &mut cells).unwrap();
        if seed % 2 == 0 {
            planners[0].build_landmarks(&deep, [-8, 0, -8], [8, 7, 8]).unwrap();
        }
        let mut field = FlowField::new();
        for _ in 0..20 {
            let [start, goal] = [(); 2].map(|()| one_of(rng, &cells));
            let request = Request::new(start, goal);
            let in_plane = (planners[0].find(&deep, &request, &mut path), path.cost());
            assert_eq!(in_plane, (planners[1].find(&layer, &request, &mut path), path.cost()));
            field.build(&mut planners[0], &deep, [goal], 10_000);
            assert_eq!(field.cost(&planners[0], start), (in_plane.0 == Status::Found).then_some(in_plane.1));
            found += usize::from(in_plane.0 == Status::Found);
        }
    }
    assert!(found > 300);
}

#[test]
fn a_mover_of_any_width_stays_in_its_layer_and_stops_abreast_of_a_goal_in_another() {
    for width in [0.6, 1.4, 3.0, 4.5] {
        let mut world = World::new();
        world.fill([0, -1, -5], [40, -1, 5], Block::SOLID).unwrap();
        world.fill([15, 0, 0], [15, 0, 0], Block::SOLID).unwrap();
        let profile = Profile::new(Walker::default().with_size(width, 2.0).unwrap().with_keep_to_plane(true));
        for (goal, end) in [([30, 0, 0], Progress::Arrived), ([30, 0, 3], Progress::NoPath)] {
            let mut body = profile.body([3.0, 0.0, 0.0]).unwrap();
            let mut navigator = Navigator::new();
            let mover = navigator.add(profile, &body);
            navigator.go_to(mover, goal).unwrap();
            for _ in 0..600 {
                navigator.plan(&world, [(mover, &body)]);
                let advice = navigator.steer(mover, &world, &body, levels::TICK);
                body.tick(&world, advice.controls, levels::TICK);
            }
            assert_eq!((body.cell(), navigator.progress(mover)), ([30, 0, 0], Some(end)), "{width} wide");
        }
    }
}

#[test]
#[ignore = "takes a minute"]
fn paths_are_walked_by_agile_bodies_at_length() {
    walk_at_random(any_agility, 60..1000);
    walk_at_random(in_a_plane, 1000..1500);
}

#[test]
#[ignore = "takes a minute"]
fn paths_are_walked_with_any_jump_height_at_length() {
    walk_at_random(any_jump_height, 60..1000);
}
