//! A real body, driven only by the follower's inputs: for `--walk`, and for the arcs in pictures.

use std::time::Duration;

use tegotae::nav::{Follower, Path, Planner, Profile, Progress, Request};
use tegotae::voxel::World;

use crate::args::typed;
use crate::navigation::{Cell, Point};

const TICKS_A_SECOND: u32 = 60;

/// A world and a planner apart from those of the searches, so that the doors of one walk change no other path.
pub(crate) struct Track {
    world: World,
    planner: Planner,
}

impl Track {
    pub(crate) fn new(world: &World, profile: &Profile) -> Self {
        Self { world: world.clone(), planner: Planner::new(*profile) }
    }

    /// How long the body took to arrive, or what went wrong and where.
    pub(crate) fn walk(&mut self, path: &Path) -> Result<Duration, String> {
        self.drive(path, |_| ())
    }

    /// Where the feet are in each tick of the way between two cells, or `None` if the body does not arrive.
    pub(crate) fn trace(&mut self, [from, to]: [Cell; 2]) -> Option<Vec<Point>> {
        let mut path = Path::new();
        self.planner.find(&self.world, &Request::new(from, to), &mut path);
        let mut points: Vec<_> = path.points().take(1).collect();
        self.drive(&path, |feet| points.push(feet)).ok()?;
        points.extend(path.points().last());
        Some(points)
    }

    fn drive(&mut self, path: &Path, mut watch: impl FnMut(Point)) -> Result<Duration, String> {
        let Self { world, planner } = self;
        let start = path.points().next().ok_or("there is no path")?;
        let mut body = planner.profile().body(start).map_err(|error| error.to_string())?;
        let allowed = planner.travel_time(world, path) * 3 + Duration::from_secs(2);
        let (tick, mut time) = (Duration::from_secs(1) / TICKS_A_SECOND, Duration::ZERO);
        let (mut follower, mut opened) = (Follower::new(), Vec::new());
        follower.follow(path);
        let stands_at_goal =
            path.cells().last().is_some_and(|&goal| planner.standing_point(world, goal).is_some());
        let ends_on_ground = stands_at_goal && !planner.profile().movement().flying();
        let outcome = loop {
            let advice = follower.steer(planner, world, &body, tick);
            opened.extend(advice.open_door.filter(|&door| world.set_door(door, true)));
            let report = body.tick(world, advice.controls, tick);
            time += tick;
            watch(body.feet());
            let is_at_rest = body.on_ground() || !ends_on_ground;
            break match advice.progress {
                _ if time > allowed => Err("ran out of time"),
                _ if report.harmed => Err("was harmed"),
                _ if report.pushed_out => Err("was inside a block"),
                _ if follower.plans() > 0 => Err("needed a new plan"),
                Progress::Moving => continue,
                Progress::Arrived if is_at_rest && path.cells().last() == Some(&body.cell()) => Ok(time),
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
