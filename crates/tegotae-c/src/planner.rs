//! Finding paths.

use tegotae::nav::{Goal, Location, Path, Planner, Request, Status};

use crate::body::TgBody;
use crate::handles::{Handle, handle};
use crate::pointers::{List, Out, slice};
use crate::profile::TgProfile;
use crate::sized::{Settings, SizedOut};
use crate::status::{Failure, Outcome, TG_ERROR_HANDLE, TgStatus, bad_enum, guard};
use crate::values::{TgBool, TgCell, TgDVec3, truth};
use crate::world::{Blocks, TgWorld};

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

/// Where to go.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgGoal {
    pub cell: TgCell,
    pub kind: TgGoalKind,
    pub distance: u32,
}

/// Finds paths for one profile in one world. Share it among all bodies of that profile.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgPlanner {
    pub id: u64,
}
handle!(TgPlanner, Planning);

/// A path, and the memory for the next one. It belongs with one planner.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgPath {
    pub id: u64,
}
handle!(TgPath, Planned);

/// What a search is asked.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TgRequest {
    /// Set by `tg_default_request` or `tg_request_init`.
    pub size: u32,
    pub start: TgCell,
    /// If this is set, the path starts at the body and not at `start`.
    pub body: TgBody,
    /// The most nodes to visit, or 0 for no limit. Set one in a world without end.
    pub budget: u64,
    pub goal: TgGoal,
    /// If the goal is not reached, asks for a path to the cell nearest to it.
    pub partial: TgBool,
}

impl Settings for TgRequest {
    fn defaults() -> Self {
        Self {
            size: 0,
            start: TgCell::default(),
            body: TgBody::default(),
            budget: 0,
            goal: TgGoal::default(),
            partial: 0,
        }
    }
}

/// Fills in the defaults, and the size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_request_init(out: *mut TgRequest, out_size: usize) -> TgStatus {
    guard("tg_request_init", || TgRequest::init(out, out_size))
}

/// What a search found.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgPathInfo {
    pub status: TgPathStatus,
    pub cost: u32,
    /// How many cells it has, with the start.
    pub length: u64,
}

pub(crate) struct Planning {
    pub(crate) planner: Planner,
    pub(crate) world: TgWorld,
}

pub(crate) struct Planned {
    pub(crate) path: Path,
    pub(crate) planner: TgPlanner,
}

impl TgGoal {
    pub(crate) fn get(self) -> Outcome<Goal> {
        let (cell, distance) = (self.cell.into(), self.distance);
        Ok(match self.kind {
            TG_GOAL_CELL => Goal::Cell(cell),
            TG_GOAL_NEAR => Goal::Near { cell, radius: distance },
            TG_GOAL_COLUMN => Goal::Column([self.cell.x, self.cell.z]),
            TG_GOAL_AWAY => Goal::Away { cell, distance },
            other => return Err(bad_enum("TgGoalKind", other)),
        })
    }
}

impl TgPlanner {
    /// Runs `work` on the planner and its world.
    pub(crate) fn with<T>(self, work: impl FnOnce(&mut Planner, &Blocks) -> T) -> Outcome<T> {
        let Planning { planner, world } = &mut *self.write()?;
        Ok(work(planner, &*world.read()?))
    }

    pub(crate) fn same_as(self, other: TgPlanner) -> Outcome {
        if self.id == other.id {
            Ok(())
        } else {
            Err(Failure(TG_ERROR_HANDLE, "the two belong with different planners".into()))
        }
    }
}

fn find(path: TgPath, request: TgRequest, goal: Goal) -> Outcome<TgPathInfo> {
    let start = if request.body.id == 0 {
        Location::from(<[i32; 3]>::from(request.start))
    } else {
        Location::from(&*request.body.read()?)
    };
    let budget = if request.budget == 0 { u64::MAX } else { request.budget };
    let request =
        Request::new(start, goal).with_partial(truth(request.partial, "partial")?).with_budget(budget);
    let Planned { path, planner } = &mut *path.write()?;
    let status = match planner.with(|planner, world| planner.find(world, &request, path))? {
        Status::Found => TG_PATH_STATUS_FOUND,
        Status::OutOfBudget => TG_PATH_STATUS_OUT_OF_BUDGET,
        Status::BadStart => TG_PATH_STATUS_BAD_START,
        Status::BadGoal => TG_PATH_STATUS_BAD_GOAL,
        _ => TG_PATH_STATUS_UNREACHABLE,
    };
    Ok(TgPathInfo { status, cost: path.cost(), length: path.cells().len() as u64 })
}

/// Creates a planner, which can be used for as long as the world lives. `profile` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_planner_create(
    world: TgWorld,
    profile: *const TgProfile,
    out: *mut TgPlanner,
) -> TgStatus {
    guard("tg_planner_create", || {
        world.read()?;
        let planner = Planner::new(TgProfile::read_or_defaults(profile, "profile")?.get()?);
        Out::new(out)?.put(TgPlanner::create(Planning { planner, world }))
    })
}

/// Says that cells of your own storage were edited, loaded or unloaded. Other worlds need no such call.
#[unsafe(no_mangle)]
pub extern "C" fn tg_planner_changed(planner: TgPlanner, corner: TgCell, opposite: TgCell) -> TgStatus {
    guard("tg_planner_changed", || {
        planner.write()?.planner.changed(corner.into(), opposite.into());
        Ok(())
    })
}

/// Builds landmarks between two corners, which make long searches there much faster.
#[unsafe(no_mangle)]
pub extern "C" fn tg_planner_build_landmarks(
    planner: TgPlanner,
    corner: TgCell,
    opposite: TgCell,
) -> TgStatus {
    guard("tg_planner_build_landmarks", || {
        Ok(planner
            .with(|planner, world| planner.build_landmarks(world, corner.into(), opposite.into()))??)
    })
}

/// Mends the landmarks after edits for about `budget` nodes, and gives whether all is done. `out` may be
/// null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_planner_maintain(planner: TgPlanner, budget: u64, out: *mut TgBool) -> TgStatus {
    guard("tg_planner_maintain", || {
        Out::optional(out).put(planner.with(|planner, world| planner.maintain(world, budget))?)
    })
}

/// Forgets what it has learnt of the world, and frees that memory.
#[unsafe(no_mangle)]
pub extern "C" fn tg_planner_clear(planner: TgPlanner) -> TgStatus {
    guard("tg_planner_clear", || {
        planner.write()?.planner.clear();
        Ok(())
    })
}

/// Creates an empty path, which can be used for as long as the planner lives.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_path_create(planner: TgPlanner, out: *mut TgPath) -> TgStatus {
    guard("tg_path_create", || {
        planner.read()?;
        Out::new(out)?.put(TgPath::create(Planned { path: Path::new(), planner }))
    })
}

/// Replaces it with a cheapest path. To find none is no error: see the `status` of `out`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_path_find(
    path: TgPath,
    request: *const TgRequest,
    out: *mut TgPathInfo,
    out_size: usize,
) -> TgStatus {
    guard("tg_path_find", || {
        let request = TgRequest::read(request, "request")?;
        SizedOut::new(out, out_size)?.put(find(path, request, request.goal.get()?)?)
    })
}

/// Replaces it with a path to the cheapest of several cells, which stand in for the request's goal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_path_find_any(
    path: TgPath,
    request: *const TgRequest,
    goals: *const TgCell,
    goals_count: usize,
    out: *mut TgPathInfo,
    out_size: usize,
) -> TgStatus {
    guard("tg_path_find_any", || {
        let goal = Goal::Any(slice(goals.cast::<[i32; 3]>(), goals_count, "goals")?.into());
        SizedOut::new(out, out_size)?.put(find(path, TgRequest::read(request, "request")?, goal)?)
    })
}

/// Lists the start, and a cell for each move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_path_cells(
    path: TgPath,
    out: *mut TgCell,
    capacity: usize,
    out_count: *mut usize,
) -> TgStatus {
    guard("tg_path_cells", || {
        List::new(out, capacity, out_count)?.put(path.read()?.path.cells().iter().copied())
    })
}

/// Lists where the middle of the feet is in each cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_path_points(
    path: TgPath,
    out: *mut TgDVec3,
    capacity: usize,
    out_count: *mut usize,
) -> TgStatus {
    guard("tg_path_points", || List::new(out, capacity, out_count)?.put(path.read()?.path.points()))
}

/// Gives whether every move can still be made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_path_still_holds(path: TgPath, out: *mut TgBool) -> TgStatus {
    guard("tg_path_still_holds", || {
        let Planned { path, planner } = &mut *path.write()?;
        Out::new(out)?.put(planner.with(|planner, world| planner.still_holds(world, path))?)
    })
}

/// Destroys it. A zero handle is allowed, and does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn tg_planner_destroy(planner: TgPlanner) -> TgStatus {
    guard("tg_planner_destroy", || planner.destroy())
}

/// Destroys it. A zero handle is allowed, and does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn tg_path_destroy(path: TgPath) -> TgStatus {
    guard("tg_path_destroy", || path.destroy())
}
