//! Paths, and walking them.

mod cheapest;
mod coverage;
mod following;
mod moves;
mod navigator;
mod plain;
mod prepared;
mod promise;
mod searches;
mod slices;
mod warming;

use std::time::Duration;

use tegotae::nav::{Follower, Path, Planner, Progress};
use tegotae::voxel::World;

/// Drives a real body along a path. It must be on the ground in the last cell, unharmed and with no new plan, within
/// three times the time that the path's length suggests plus two seconds.
fn walk(world: &mut World, planner: &mut Planner, path: &Path, rate: u32) -> Result<(), String> {
    let points: Vec<_> = path.points().collect();
    let allowed = planner.travel_time(world, path) * 3 + Duration::from_secs(2);
    let mut body = planner.profile().body(points[0]).unwrap();
    let (tick, mut follower, mut opened) = (Duration::from_secs(1) / rate, Follower::new(), Vec::new());
    follower.follow(path);
    let mut outcome = Err("too slow");
    let mut trail = Vec::new();
    for _ in 0..allowed.div_duration_f64(tick) as u32 {
        let advice = follower.steer(planner, world, &body, tick);
        if let Some(door) = advice.open_door {
            assert!(world.set_door(door, true));
            opened.push(door);
        }
        let report = body.tick(world, advice.controls, tick);
        trail.push((body.feet().map(|c| (c * 1e4).round() / 1e4), advice.controls.jump));
        outcome = match advice.progress {
            _ if report.harmed || report.pushed_out => Err("harmed"),
            _ if follower.plans() > 0 => Err("planned again"),
            Progress::Moving => continue,
            Progress::Arrived if body.on_ground() && Some(&body.cell()) == path.cells().last() => Ok(()),
            _ => Err("stopped short"),
        };
        break;
    }
    opened.into_iter().for_each(|door| _ = world.set_door(door, false));
    outcome.map_err(|why| {
        trail.dedup();
        let near = |point: &[f64; 3]| (0..3).all(|i| (point[i] - body.feet()[i]).abs() < 3.5);
        let moves: Vec<_> =
            planner.moves_along(world, path).zip(&points[1..]).filter(|step| near(step.1)).collect();
        let ending = &trail[trail.len().saturating_sub(10)..];
        format!("{why} at {rate} ticks a second, among the moves {moves:.4?}, ending {ending:?}")
    })
}
