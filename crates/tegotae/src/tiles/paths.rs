//! Paths on a tile map, and a follower for one body.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Body2, Controls2, Profile2, TileError, TileGrid, TileMap};
use crate::nav::{Advice, Follower, Goal, Link, LinkId, Location, Path, Planner, Progress, Request, Status};
use crate::voxel::fixed::{self, Fixed};

/// A search gives up after this many nodes. Only a flier, who has all the sky to look through, is likely to need them.
const MOST_NODES: u64 = 1_000_000;

/// Finds the cheapest paths for one [`Profile2`]. Share it among all bodies of that profile. It notices edits by itself.
///
/// A start or a goal is any point, and stands for where a body with its feet there would come to rest.
///
/// ```
/// use tegotae::nav::Status;
/// use tegotae::tiles::{Path2, Planner2, Profile2, TileGrid, TileMap, View};
///
/// let grid = TileGrid::new([16.0, 16.0], View::Side)?;
/// let map = TileMap::from_rows(grid, &["....#", "#...#"])?;
/// let profile = Profile2::new(grid, [12.0, 14.0])?.with_speed(100.0)?.with_jump(40.0, 0.35)?;
/// let mut path = Path2::new();
/// assert_eq!(Planner2::new(&profile).find(&map, [8.0, 8.0], [72.0, -8.0], &mut path), Status::Found);
/// assert_eq!(path.points(), [[8.0, 16.0], [72.0, 0.0]]); // one leap
/// # Ok::<(), tegotae::tiles::TileError>(())
/// ```
#[derive(Clone, Debug)]
#[doc(alias("pathfinding", "A*"))]
pub struct Planner2 {
    planner: Planner,
    grid: TileGrid,
}

/// A way over a tile map.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path2 {
    path: Path,
    points: Vec<[f32; 2]>,
}

/// Drives a body to a goal with only the controls that a player has. It plans again after a knock-back or an edit, and
/// spreads a long plan over several ticks. A clone is a snapshot for rollback.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Follower2 {
    follower: Follower,
    /// A goal that has yet to be found on the map.
    new_goal: Option<[f32; 2]>,
}

/// What to do in this tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Advice2 {
    /// For [`Body2::tick`].
    pub controls: Controls2,
    /// How it is getting on.
    pub progress: Progress,
    /// The link that the body is at, or on. The game should take it to the far end, in any way and time.
    pub link: Option<LinkId>,
}

impl Planner2 {
    /// A planner that has seen no map yet.
    pub fn new(profile: &Profile2) -> Planner2 {
        Planner2 { planner: Planner::new(profile.profile), grid: profile.grid }
    }

    /// Fills `path` with the cheapest way between two points. It gives up after a million places.
    pub fn find(&mut self, map: &TileMap, start: [f32; 2], goal: [f32; 2], path: &mut Path2) -> Status {
        path.points.clear();
        let Ok(start) = self.grid.feet_to_fixed(start) else { return path.path.refuse(Status::BadStart) };
        let Ok(goal) = self.grid.feet_to_fixed(goal) else { return path.path.refuse(Status::BadGoal) };
        let start = Location::at_feet(self.planner.place_near(&map.world, start));
        let request = Request::new(start, self.planner.cell_near(&map.world, goal)).with_budget(MOST_NODES);
        let status = self.planner.find(&map.world, &request, &mut path.path);
        path.points.extend(self.grid.points_of(&path.path));
        status
    }

    /// About how long a body takes for a path.
    pub fn travel_time(&self, map: &TileMap, path: &Path2) -> Duration {
        self.planner.travel_time(&map.world, &path.path)
    }

    /// Adds a move from one tile to another that the game carries out, such as a lift or a teleporter.
    ///
    /// # Errors
    /// A tile is too far out, the cost is not from 1 to 65,535, or there are 4,096 links already.
    pub fn add_link(&mut self, start: [i32; 2], end: [i32; 2], cost: u32) -> Result<LinkId, TileError> {
        self.planner.add_link(self.grid.link(start, end, cost)?).map_err(TileError::unscaled)
    }

    /// Removes a link. Returns `false` if the handle is stale.
    pub fn remove_link(&mut self, link: LinkId) -> bool {
        self.planner.remove_link(link)
    }
}

impl Path2 {
    /// An empty path, for a search to fill.
    pub fn new() -> Path2 {
        Path2::default()
    }

    /// How the search ended. Unless it has found the goal, the path is empty.
    pub fn status(&self) -> Status {
        self.path.status()
    }

    /// The sum of its moves' costs. A tile of level ground costs 10.
    pub fn cost(&self) -> u32 {
        self.path.cost()
    }

    /// Where the feet are at the start, and after each move.
    pub fn points(&self) -> &[[f32; 2]] {
        &self.points
    }
}

impl Follower2 {
    /// A follower with no goal.
    pub fn new() -> Follower2 {
        Follower2::default()
    }

    /// Sends it to where a body with its feet at `goal` would come to rest. It may be told a goal in every tick.
    pub fn go_to(&mut self, goal: [f32; 2]) {
        self.new_goal = Some(goal);
    }

    /// Follows a path that begins where the body is.
    pub fn follow(&mut self, path: &Path2) {
        self.new_goal = None;
        self.follower.follow(&path.path);
    }

    /// Forgets the goal.
    pub fn stop(&mut self) {
        self.new_goal = None;
        self.follower.stop();
    }

    /// Where the feet are along the path that it is on.
    pub fn path(&self, map: &TileMap) -> impl ExactSizeIterator<Item = [f32; 2]> + use<'_> {
        map.grid.points_of(self.follower.path())
    }

    /// What `body` should do for the next `elapsed`. It says `NoPath` for a goal that is NaN or too far out.
    pub fn steer(
        &mut self,
        planner: &mut Planner2,
        map: &TileMap,
        body: &Body2,
        elapsed: Duration,
    ) -> Advice2 {
        if let Some(goal) = self.new_goal {
            let Ok(feet) = planner.grid.feet_to_fixed(goal) else {
                self.follower.stop();
                return Advice2 { progress: Progress::NoPath, ..Advice2::default() };
            };
            let goal = Goal::Cell(planner.planner.cell_near(&map.world, feet));
            if self.follower.goal() != Some(&goal) {
                self.follower.go_to(goal);
            }
            self.new_goal = None;
        }
        Advice2::of(
            &self.follower.steer(&mut planner.planner, &map.storage(), &body.body, elapsed),
            &body.grid,
        )
    }
}

impl Advice2 {
    pub(super) fn of(advice: &Advice, grid: &TileGrid) -> Advice2 {
        Advice2 {
            controls: Controls2::of(advice.controls, grid),
            progress: advice.progress,
            link: advice.link,
        }
    }
}

impl TileGrid {
    pub(super) fn feet_to_fixed(&self, feet: [f32; 2]) -> Result<[Fixed; 3], TileError> {
        Ok(self.feet_to_blocks("a goal", feet)?.map(fixed::from_blocks))
    }

    pub(super) fn points_of(self, path: &Path) -> impl ExactSizeIterator<Item = [f32; 2]> {
        path.points().map(move |point| self.point_to_pixels(point))
    }

    pub(super) fn link(&self, start: [i32; 2], end: [i32; 2], cost: u32) -> Result<Link, TileError> {
        Link::new(self.cell_of(start)?, self.cell_of(end)?, cost).map_err(TileError::unscaled)
    }
}
