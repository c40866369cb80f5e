//! Finding paths.

use tegotae::nav::{Goal, Location, Path, PathSearch, Request, Status};

use super::planner::TgPlanner;
use crate::prelude::*;
use crate::world::body::TgBody;
use crate::world::profile::TgMoves;

/// Where a path ends: a `TG_GOAL_` value.
pub type TgGoalKind = i32;
/// In the cell.
pub const TG_GOAL_CELL: TgGoalKind = 0;
/// Standing within `distance` of the cell.
pub const TG_GOAL_NEAR: TgGoalKind = 1;
/// Standing at the cell's X and Z, at any height.
pub const TG_GOAL_COLUMN: TgGoalKind = 2;
/// Standing at least `distance` from the cell, measured on the level.
pub const TG_GOAL_AWAY: TgGoalKind = 3;

/// How a search ended: a `TG_PATH_STATUS_` value.
pub type TgPathStatus = i32;
/// There is no path.
pub const TG_PATH_STATUS_UNREACHABLE: TgPathStatus = 0;
/// The path is a cheapest one.
pub const TG_PATH_STATUS_FOUND: TgPathStatus = 1;
/// The nodes ran out.
pub const TG_PATH_STATUS_OUT_OF_BUDGET: TgPathStatus = 2;
/// The walker can't be at the start.
pub const TG_PATH_STATUS_BAD_START: TgPathStatus = 3;
/// The walker can't be at the goal.
pub const TG_PATH_STATUS_BAD_GOAL: TgPathStatus = 4;

choices!(TgPathStatus => Status,
    TG_PATH_STATUS_UNREACHABLE = Status::Unreachable,
    TG_PATH_STATUS_FOUND = Status::Found,
    TG_PATH_STATUS_OUT_OF_BUDGET = Status::OutOfBudget,
    TG_PATH_STATUS_BAD_START = Status::BadStart,
    TG_PATH_STATUS_BAD_GOAL = Status::BadGoal,
);

/// Where to go.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgGoal {
    pub cell: TgCell,
    pub kind: TgGoalKind,
    pub distance: u32,
}

handle! {
    /// A path, and the memory for the next one. It belongs with one planner.
    TgPath => Planned, copyable
}

/// What a search is asked.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgRequest {
    pub size: StructSize,
    pub start: TgCell,
    /// If this is set, the path starts at the body and not at `start`.
    pub body: TgBody,
    /// The most nodes to visit, or 0 for no limit. Set one in a world without end.
    pub budget: u64,
    pub goal: TgGoal,
    /// If the goal is not reached, asks for a path to the cell nearest to it.
    pub partial: TgBool,
}
settings!(TgRequest);

/// What a search found.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgPathInfo {
    pub status: TgPathStatus,
    pub cost: u32,
    /// How many cells it has, with the start.
    pub length: u64,
}
grows!(TgPathInfo);

handle! {
    /// A search that is spread over ticks. It starts again by itself if an edit gets in its way.
    TgPathSearch => Searching, copyable
}

#[derive(Clone)]
pub struct Planned {
    pub(crate) path: Path,
    pub(crate) planner: TgPlanner,
}

#[derive(Clone)]
pub struct Searching {
    search: PathSearch,
    planner: TgPlanner,
}

impl FromC<TgGoal> for Goal {
    fn from_c(goal: TgGoal, _: &str) -> Outcome<Self> {
        let (cell, distance) = (goal.cell.into(), goal.distance);
        Ok(match goal.kind {
            TG_GOAL_CELL => Goal::Cell(cell),
            TG_GOAL_NEAR => Goal::Near { cell, radius: distance },
            TG_GOAL_COLUMN => Goal::Column([goal.cell.x, goal.cell.z]),
            TG_GOAL_AWAY => Goal::Away { cell, distance },
            other => return Err(bad_enum("TgGoalKind", other)),
        })
    }
}

impl ToC<TgPathInfo> for &Path {
    fn to_c(self) -> TgPathInfo {
        TgPathInfo { status: self.status().to_c(), cost: self.cost(), length: self.cells().len() as u64 }
    }
}

impl TgRequest {
    fn toward(&self, goal: Goal) -> Outcome<Request> {
        let body = self.body.read_optional()?;
        let start =
            body.map_or_else(|| Location::from(<[i32; 3]>::from(self.start)), |body| Location::from(&*body));
        let budget = unless_zero(self.budget).unwrap_or(u64::MAX);
        Ok(Request::new(start, goal).with_partial(self.partial.checked("partial")?).with_budget(budget))
    }
}

impl FromC<TgRequest> for Request {
    fn from_c(request: TgRequest, _: &str) -> Outcome<Self> {
        request.toward(request.goal.checked("goal")?)
    }
}

/// Creates an empty path, which can be used for as long as the planner lives.
pub fn tg_path_create(planner: TgPlanner) -> Outcome<Planned> {
    planner.read().map(|_| Planned { path: Path::new(), planner })
}

/// Replaces it with a cheapest path. To find none is no error: see the `status` of what it gives.
pub fn tg_path_find(path: &mut Planned, request: &Request) -> Outcome<TgPathInfo> {
    path.planner.write()?.with(|planner, blocks| planner.find(&blocks, request, &mut path.path))?;
    tg_path_info(path)
}

/// Replaces it with a path to the cheapest of several cells, which stand in for the request's goal.
pub fn tg_path_find_any(path: &mut Planned, request: &TgRequest, goals: &[[i32; 3]]) -> Outcome<TgPathInfo> {
    tg_path_find(path, &request.toward(Goal::Any(goals.into()))?)
}

/// Gives what its search found.
pub fn tg_path_info(path: &Planned) -> Outcome<TgPathInfo> {
    Ok((&path.path).to_c())
}

/// Lists the start, and a cell for each move.
pub fn tg_path_cells(path: &Planned, out: List<TgCell>) -> Outcome {
    out.copy(path.path.cells())
}

/// Lists where the middle of the feet is in each cell.
pub fn tg_path_points(path: &Planned, out: List<TgDVec3>) -> Outcome {
    out.put(path.path.points())
}

/// Lists its points, less those that a straight line over bare floor passes by.
pub fn tg_path_straight_points(path: &Planned, out: List<TgDVec3>) -> Outcome {
    let mut points = Vec::new();
    path.planner
        .read()?
        .looking(|planner, blocks| planner.straight_points(&blocks, &path.path, &mut points))?;
    out.copy(&points)
}

/// Lists what each move takes, or 0 for one that can no longer be made.
pub fn tg_path_moves(path: &Planned, out: List<TgMoves>) -> Outcome {
    path.planner.read()?.looking(|planner, blocks| out.put(planner.moves_along(&blocks, &path.path)))?
}

/// Gives about how many seconds the body takes along it, from rest to rest.
pub fn tg_path_travel_time(path: &Planned) -> Outcome<Duration> {
    path.planner.read()?.looking(|planner, blocks| planner.travel_time(&blocks, &path.path))
}

/// Gives whether every move can still be made.
pub fn tg_path_still_holds(path: &mut Planned) -> Outcome<bool> {
    path.planner.write()?.with(|planner, blocks| planner.still_holds(&blocks, &mut path.path))
}

/// Creates a search, which can be used for as long as the planner lives. Each `resume` spends the request's budget.
pub fn tg_path_search_create(planner: TgPlanner, request: &Request) -> Outcome<Searching> {
    planner.read().map(|_| Searching { search: PathSearch::new(request.clone()), planner })
}

/// Begins another search, in the memory of this one.
pub fn tg_path_search_restart(search: &mut Searching, request: &Request) -> Outcome {
    search.search.restart(request.clone());
    Ok(())
}

/// Searches on, and puts what it has in `path`. It is not done while the status is `TG_PATH_STATUS_OUT_OF_BUDGET`.
pub fn tg_path_search_resume(search: &mut Searching, path: &mut Planned) -> Outcome<TgPathInfo> {
    same(search.planner, path.planner)?;
    path.planner.write()?.with(|planner, blocks| search.search.resume(planner, &blocks, &mut path.path))?;
    tg_path_info(path)
}

/// Gives how many nodes it has expanded since it last began.
pub fn tg_path_search_nodes(search: &Searching) -> Outcome<u64> {
    Ok(search.search.nodes())
}
