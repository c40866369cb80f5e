//! The promise holds for bodies that jump, climb and cling as those of platformers do.

use std::ops::Range;

use fastrand::Rng;
use tegotae::nav::{Path, Planner, Profile, Request, Status};
use tegotae::voxel::{Block, Walker, World};

use super::at_random::{self, one_of};
use super::walk;
use super::walks::{paths_for, walk_in_frames};
use crate::levels::side_view;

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

/// Walks the paths of a random profile and level for each seed.
fn walk_at_random(draw: fn(&mut Rng) -> Profile, seeds: Range<u64>) {
    let (mut walked, mut failures) = (0, Vec::new());
    for seed in seeds.clone() {
        paths_for(draw, seed, |world, planner, path, frames| {
            walked += 1;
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
#[ignore = "takes a minute"]
fn paths_are_walked_with_any_jump_height_at_length() {
    walk_at_random(any_jump_height, 60..1000);
}
