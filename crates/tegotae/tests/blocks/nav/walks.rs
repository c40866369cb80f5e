//! Holding a body to the promise.

use std::time::Duration;

use fastrand::Rng;
use tegotae::nav::{Follower, Moves, Path, Planner, Profile, Progress, Request, Status};
use tegotae::voxel::{BlockKind, World};

use super::{at_random, feel};

/// Drives a real body along a path, in frames whose lengths repeat. It must be in the last cell, on the ground or held,
/// unharmed and with no new plan, within three times the travel time plus two seconds. Gives the frames that it took.
pub(crate) fn walk_in_frames(
    world: &mut World,
    planner: &mut Planner,
    path: &Path,
    frames: &[Duration],
) -> Result<usize, String> {
    let allowed = planner.travel_time(world, path) * 3 + Duration::from_secs(2);
    let mut body = planner.profile().body(path.points().next().unwrap()).unwrap();
    let (mut follower, mut opened, mut time) = (Follower::new(), Vec::new(), Duration::ZERO);
    follower.follow(path);
    let outcome = frames.iter().cycle().enumerate().find_map(|(count, &frame)| {
        let advice = follower.steer(planner, world, &body, frame);
        if let Some(door) = advice.open_door {
            assert!(world.set_door(door, true));
            opened.push(door);
        }
        let report = body.tick(world, advice.controls, frame);
        time += frame;
        let is_at_rest = body.on_ground() || body.is_climbing() || body.is_swimming() || body.is_flying();
        Some(match advice.progress {
            _ if report.harmed || report.pushed_out => Err("harmed"),
            _ if report.out_of_world => Err("fell"),
            _ if follower.plans() > 0 => Err("planned again"),
            _ if time > allowed => Err("too slow"),
            Progress::Moving => return None,
            Progress::Arrived if is_at_rest && Some(&body.cell()) == path.cells().last() => Ok(count),
            _ => Err("stopped short"),
        })
    });
    opened.into_iter().for_each(|door| _ = world.set_door(door, false));
    outcome.unwrap().map_err(|why| {
        let points: Vec<_> = path.points().collect();
        format!("{why} at {:.4?} after {time:?}, in frames of {frames:?}, along {points:.4?}", body.feet())
    })
}

/// Finds short paths for one random profile in one random level, and has `walk` take each. That returns the frames
/// that it took, so that a very slow body can be given fewer paths.
pub(crate) fn paths_at_random(
    seed: u64,
    walk: impl FnMut(&mut World, &mut Planner, &Path, &[Duration]) -> usize,
) {
    paths_for(at_random::profile, seed, walk);
}

/// The same, for a profile that `draw` gives.
pub(crate) fn paths_for(
    draw: impl Fn(&mut Rng) -> Profile,
    seed: u64,
    walk: impl FnMut(&mut World, &mut Planner, &Path, &[Duration]) -> usize,
) {
    let rng = &mut Rng::with_seed(seed);
    let profile = draw(rng);
    let level = at_random::level(rng, profile.walker());
    paths_in_level(rng, profile, level, walk);
}

/// The same in a given level, which has its far corner.
pub(crate) fn paths_in_level(
    rng: &mut Rng,
    profile: Profile,
    (mut world, corner): (World, [i32; 3]),
    mut walk: impl FnMut(&mut World, &mut Planner, &Path, &[Duration]) -> usize,
) {
    let (mut planner, mut path, mut cells) = (Planner::new(profile), Path::new(), Vec::new());
    planner.standing_cells(&world, [0, -1, 0], corner, &mut cells).unwrap();
    let mut frames_left: usize = if cells.is_empty() { 0 } else { 12_000 };
    for _ in 0..120 {
        if frames_left == 0 {
            break;
        }
        let start = at_random::one_of(rng, &cells);
        let distance = |cell: &[i32; 3]| (cell[0] - start[0]).abs() + (cell[2] - start[2]).abs();
        let others = [(); 3].map(|()| at_random::one_of(rng, &cells));
        let mut goal = others.into_iter().min_by_key(distance).unwrap();
        // Above the ground there may be a ladder or a liquid to end in.
        goal[1] += if rng.u32(..6) == 0 { rng.i32(1..4) } else { 0 };
        let frames = at_random::frames(rng);
        if planner.find(&world, &Request::new(start, goal), &mut path) == Status::Found
            && path.cells().len() > 1
        {
            frames_left = frames_left.saturating_sub(walk(&mut world, &mut planner, &path, &frames));
        }
    }
}

/// Takes so many walks, by random profiles with these moves added, in random levels strewn with blocks that `kind`
/// draws. Gives how many of the walks went through a one-way platform.
pub(crate) fn walk_among(
    kind: fn(&mut Rng) -> BlockKind,
    added: Moves,
    first_seed: u64,
    count: usize,
) -> usize {
    let (mut walked, mut through, mut failures) = (0, 0, Vec::new());
    for seed in first_seed.. {
        let rng = &mut Rng::with_seed(seed);
        let draw =
            [at_random::profile, at_random::profile, feel::any_agility, feel::in_a_plane][seed as usize % 4];
        let profile = draw(rng);
        let profile = profile.with_moves(profile.moves() | added);
        let (mut world, corner) = at_random::level(rng, profile.walker());
        let blocks = [(); 4].map(|()| world.add_kind(kind(rng)).unwrap());
        for _ in 0..rng.u32(4..30) {
            let y = rng.i32(-1..=corner[1]).min(rng.i32(-1..=corner[1]));
            let low = [rng.i32(0..=corner[0]), y, rng.i32(0..=corner[2])];
            let high = [(low[0] + rng.i32(0..4)).min(corner[0]), y, (low[2] + rng.i32(0..3)).min(corner[2])];
            world.fill(low, high, at_random::one_of(rng, &blocks)).unwrap();
        }
        paths_in_level(rng, profile, (world, corner), |world, planner, path, frames| {
            walked += 1;
            through +=
                usize::from(planner.moves_along(world, path).any(|moves| moves.contains(Moves::THROUGH)));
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
    through
}
