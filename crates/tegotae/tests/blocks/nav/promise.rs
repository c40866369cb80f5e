//! Every path is walked.

use fastrand::Rng;
use tegotae::nav::{Moves, Path, Planner, Profile, Request, Status};
use tegotae::voxel::Walker;

use super::walk;
use super::walks::{paths_at_random, walk_in_frames};
use crate::levels;

const SIZES: [[f64; 2]; 3] = [[0.6, 1.8], [0.4, 0.7], [1.4, 2.7]];
const KINDS: [Moves; 9] = [
    Moves::WALK,
    Moves::DIAGONAL,
    Moves::STEP,
    Moves::JUMP,
    Moves::DROP,
    Moves::GAP,
    Moves::CLIMB,
    Moves::SWIM,
    Moves::DOOR,
];

fn sized([width, height]: [f64; 2]) -> Profile {
    Profile::new(Walker::default().with_size(width, height).unwrap())
}

/// Walks paths in cluttered worlds, a hundred in each, and gives how often each kind of move was used.
fn walk_in_clutter(profile: Profile, worlds: std::ops::Range<u64>) -> [usize; 9] {
    let (mut used, mut failures) = ([0; 9], Vec::new());
    for seed in worlds {
        let mut rng = Rng::with_seed(seed);
        let density = (0.2 + rng.f64() * 1.3) / profile.walker().width().ceil();
        let mut world = levels::cluttered(&mut rng, 9, [0; 3], density);
        let (mut planner, mut path, mut cells) = (Planner::new(profile), Path::new(), Vec::new());
        planner.standing_cells(&world, [-9, 0, -9], [9, 8, 9], &mut cells).unwrap();
        let mut walked = 0;
        while walked < 100 {
            let request = Request::new(cells[rng.usize(..cells.len())], cells[rng.usize(..cells.len())]);
            if planner.find(&world, &request, &mut path) == Status::Found {
                walked += 1;
                for moves in planner.moves_along(&world, &path) {
                    used.iter_mut()
                        .zip(KINDS)
                        .for_each(|(count, kind)| *count += usize::from(moves.contains(kind)));
                }
                let rate = [20, 20, 23, 30, 60, 144][rng.usize(..6)];
                failures.extend(
                    walk(&mut world, &mut planner, &path, rate)
                        .err()
                        .map(|why| format!("world {seed}: {why}")),
                );
            }
        }
    }
    failures.sort_by_key(String::len);
    assert!(
        failures.is_empty(),
        "{} not walked, such as\n{}",
        failures.len(),
        failures[..failures.len().min(4)].join("\n")
    );
    used
}

#[test]
fn paths_in_clutter_are_walked_with_every_kind_of_move() {
    for size in SIZES {
        let used = walk_in_clutter(sized(size), 0..10);
        assert!(used.iter().all(|&count| count > 0), "{size:?}: {used:?}");
    }
}

#[test]
#[ignore = "takes a minute"]
fn paths_in_clutter_are_walked_by_each_of_three_sizes_at_length() {
    SIZES.into_iter().for_each(|size| _ = walk_in_clutter(sized(size), 10..110));
}

#[test]
fn paths_are_walked_by_tight_and_unusual_bodies() {
    let movement = tegotae::body::Movement::default();
    let (fast, floaty) = (
        movement.with_speed(7.0).unwrap().with_jump_cut(0.6).unwrap(),
        movement.with_speed(2.5).unwrap().with_gravity(12.0).unwrap(),
    );
    let profiles = [
        sized([1.0, 2.0]),
        sized([0.9, 1.9]),
        Profile::new(Walker::default().with_jump(2).unwrap().with_drop(6).unwrap()),
        Profile::new(Walker::default().with_jump(0).unwrap().with_step_height(1.0).unwrap()),
        Profile::new(Walker::default().with_step_height(0.0).unwrap()),
        Profile::default().with_movement(fast),
        Profile::default().with_movement(floaty),
    ];
    for (seed, profile) in (200..).step_by(3).zip(profiles) {
        walk_in_clutter(profile, seed..seed + 3);
    }
}

/// Takes so many walks, with a new random profile and level for every few dozen.
fn walk_at_random(first_seed: u64, count: usize) {
    let (mut walked, mut failures) = (0, Vec::new());
    for seed in first_seed.. {
        paths_at_random(seed, |world, planner, path, frames| {
            walked += 1;
            walk_in_frames(world, planner, path, frames).unwrap_or_else(|why| {
                failures.push(format!("seed {seed}: {why}"));
                usize::MAX
            })
        });
        if walked >= count {
            break;
        }
    }
    assert!(failures.is_empty(), "{} of {walked} not walked:\n{}", failures.len(), failures.join("\n"));
}

#[test]
fn paths_are_walked_by_random_profiles_in_even_and_uneven_frames() {
    walk_at_random(0, 5000);
}

#[test]
#[ignore = "takes about ten minutes in release"]
fn a_million_paths_are_walked_by_random_profiles_in_even_and_uneven_frames_at_length() {
    walk_at_random(1000, 1_000_000);
}
