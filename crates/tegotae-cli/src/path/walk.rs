//! `--walk`: a real body, driven only by the follower's inputs.

use std::time::Duration;

use tegotae::nav::{Follower, Path, Planner, Profile, Progress};
use tegotae::voxel::World;

use crate::args::typed;

const TICKS_A_SECOND: u32 = 60;

/// A world and a planner apart from those of the searches, so that the doors of one walk change no other path.
pub(super) struct Track {
    world: World,
    planner: Planner,
}

impl Track {
    pub(super) fn new(world: &World, profile: &Profile) -> Self {
        Self { world: world.clone(), planner: Planner::new(*profile) }
    }

    /// How long the body took to arrive, or what went wrong and where.
    pub(super) fn walk(&mut self, path: &Path) -> Result<Duration, String> {
        let Self { world, planner } = self;
        let start = path.points().next().ok_or("there is no path")?;
        let mut body = planner.profile().body(start).map_err(|error| error.to_string())?;
        let allowed = planner.travel_time(world, path) * 3 + Duration::from_secs(2);
        let (tick, mut time) = (Duration::from_secs(1) / TICKS_A_SECOND, Duration::ZERO);
        let (mut follower, mut opened) = (Follower::new(), Vec::new());
        follower.follow(path);
        let outcome = loop {
            let advice = follower.steer(planner, world, &body, tick);
            opened.extend(advice.open_door.filter(|&door| world.set_door(door, true)));
            let report = body.tick(world, advice.controls, tick);
            time += tick;
            break match advice.progress {
                _ if time > allowed => Err("ran out of time"),
                _ if report.harmed => Err("was harmed"),
                _ if report.pushed_out => Err("was inside a block"),
                _ if follower.plans() > 0 => Err("needed a new plan"),
                Progress::Moving => continue,
                Progress::Arrived if body.on_ground() && path.cells().last() == Some(&body.cell()) => {
                    Ok(time)
                }
                _ => Err("stopped short"),
            };
        };
        for door in opened {
            world.set_door(door, false);
        }
        outcome.map_err(|what| format!("the body {what} at {}", typed(body.cell())))
    }
}

#[cfg(test)]
mod tests {
    use tegotae::nav::Request;
    use tegotae::voxel::Block;

    use super::*;

    #[test]
    fn a_path_that_is_walled_up_is_not_walked() {
        let (mut world, mut planner, mut path) =
            (World::new(), Planner::new(Profile::default()), Path::new());
        world.fill([0, -1, 0], [9, -1, 0], Block::SOLID).unwrap();
        planner.find(&world, &Request::new([0, 0, 0], [9, 0, 0]), &mut path);
        assert!(Track::new(&world, planner.profile()).walk(&path).is_ok());
        world.fill([5, 0, 0], [5, 3, 0], Block::SOLID).unwrap();
        assert!(Track::new(&world, planner.profile()).walk(&path).is_err());
    }
}
