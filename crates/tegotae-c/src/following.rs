//! Flow fields, and driving a body along one or along a path.

use tegotae::nav::{Advice, FlowField, Follower, Progress};

use crate::body::{TgBody, TgControls};
use crate::handles::{Handle, handle};
use crate::planner::{Planning, TgGoal, TgPath, TgPlanner};
use crate::pointers::{Out, slice};
use crate::sized::SizedOut;
use crate::status::{TgStatus, guard};
use crate::values::{TgBool, TgCell, duration};

/// How a walk is going: a `TG_PROGRESS_` value.
pub type TgProgress = i32;
/// It has no goal.
pub const TG_PROGRESS_IDLE: TgProgress = 0;
/// It is on its way.
pub const TG_PROGRESS_MOVING: TgProgress = 1;
/// It is at the goal.
pub const TG_PROGRESS_ARRIVED: TgProgress = 2;
/// It has gone as near as it can, or is off the field.
pub const TG_PROGRESS_NO_PATH: TgProgress = 3;
/// It has failed three times in one place, and keeps trying.
pub const TG_PROGRESS_STUCK: TgProgress = 4;

/// The ways from all around to some goals. It belongs with one planner.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgFlowField {
    pub id: u64,
}
handle!(TgFlowField, Field);

/// Drives one body to a goal. It belongs with one planner.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgFollower {
    pub id: u64,
}
handle!(TgFollower, Following);

/// What a flow field knows of a cell.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgFlow {
    /// If this is 0, so is all else.
    pub covered: TgBool,
    pub cost: u32,
    /// The next cell on the way; a goal's is itself.
    pub next: TgCell,
}

/// What a body should do next.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgAdvice {
    pub controls: TgControls,
    pub progress: TgProgress,
    /// Whether the game should open the door in the cell `door`.
    pub open_door: TgBool,
    pub door: TgCell,
}

pub(crate) struct Field {
    field: FlowField,
    planner: TgPlanner,
}

#[derive(Clone)]
pub(crate) struct Following {
    follower: Follower,
    planner: TgPlanner,
}

pub(crate) fn progress_of(progress: Progress) -> TgProgress {
    match progress {
        Progress::Moving => TG_PROGRESS_MOVING,
        Progress::Arrived => TG_PROGRESS_ARRIVED,
        Progress::NoPath => TG_PROGRESS_NO_PATH,
        Progress::Stuck => TG_PROGRESS_STUCK,
        _ => TG_PROGRESS_IDLE,
    }
}

impl From<Advice> for TgAdvice {
    fn from(advice: Advice) -> Self {
        Self {
            controls: advice.controls.into(),
            progress: progress_of(advice.progress),
            open_door: advice.open_door.is_some().into(),
            door: advice.open_door.unwrap_or_default().into(),
        }
    }
}

/// Creates a field that covers nothing, and can be used for as long as the planner lives.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_flow_field_create(planner: TgPlanner, out: *mut TgFlowField) -> TgStatus {
    guard("tg_flow_field_create", || {
        planner.read()?;
        Out::new(out)?.put(TgFlowField::create(Field { field: FlowField::new(), planner }))
    })
}

/// Covers every cell from which one of the goals costs at most `range`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_flow_field_build(
    field: TgFlowField,
    goals: *const TgCell,
    goals_count: usize,
    range: u32,
) -> TgStatus {
    guard("tg_flow_field_build", || {
        let goals = slice(goals.cast::<[i32; 3]>(), goals_count, "goals")?;
        let Field { field, planner } = &mut *field.write()?;
        planner.with(|planner, world| field.build(planner, world, goals.iter().copied(), range))
    })
}

/// Gives whether an edit calls for a new build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_flow_field_is_stale(field: TgFlowField, out: *mut TgBool) -> TgStatus {
    guard("tg_flow_field_is_stale", || {
        let Field { field, planner } = &*field.read()?;
        Out::new(out)?.put(planner.with(|planner, world| field.is_stale(planner, world))?)
    })
}

/// Gives the way on from a cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_flow_field_at(
    field: TgFlowField,
    cell: TgCell,
    out: *mut TgFlow,
    out_size: usize,
) -> TgStatus {
    guard("tg_flow_field_at", || {
        let Field { field, planner } = &*field.read()?;
        let planner = &planner.read()?.planner;
        let way = field.cost(planner, cell.into()).zip(field.next(planner, cell.into()));
        SizedOut::new(out, out_size)?.put(way.map_or_else(TgFlow::default, |(cost, next)| TgFlow {
            covered: 1,
            cost,
            next: next.into(),
        }))
    })
}

/// Creates a follower that spends at most `budget` nodes on a plan, or with 0 the default of 100,000.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_follower_create(
    planner: TgPlanner,
    budget: u64,
    out: *mut TgFollower,
) -> TgStatus {
    guard("tg_follower_create", || {
        planner.read()?;
        let follower = if budget == 0 { Follower::new() } else { Follower::new().with_budget(budget) };
        Out::new(out)?.put(TgFollower::create(Following { follower, planner }))
    })
}

/// Creates a copy, from which to play again after a rollback.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_follower_clone(follower: TgFollower, out: *mut TgFollower) -> TgStatus {
    guard("tg_follower_clone", || Out::new(out)?.put(TgFollower::create(follower.read()?.clone())))
}

/// Sets the goal. It plans when it next steers.
#[unsafe(no_mangle)]
pub extern "C" fn tg_follower_go_to(follower: TgFollower, goal: TgGoal) -> TgStatus {
    guard("tg_follower_go_to", || {
        follower.write()?.follower.go_to(goal.get()?);
        Ok(())
    })
}

/// Follows a copy of a path that begins where the body is.
#[unsafe(no_mangle)]
pub extern "C" fn tg_follower_follow(follower: TgFollower, path: TgPath) -> TgStatus {
    guard("tg_follower_follow", || {
        let (mut following, path) = (follower.write()?, path.read()?);
        following.planner.same_as(path.planner)?;
        following.follower.follow(&path.path);
        Ok(())
    })
}

/// Forgets the goal.
#[unsafe(no_mangle)]
pub extern "C" fn tg_follower_stop(follower: TgFollower) -> TgStatus {
    guard("tg_follower_stop", || {
        follower.write()?.follower.stop();
        Ok(())
    })
}

/// Gives what a body should do for the next `seconds`. It plans again after a knock-back or an edit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_follower_steer(
    follower: TgFollower,
    body: TgBody,
    seconds: f64,
    out: *mut TgAdvice,
    out_size: usize,
) -> TgStatus {
    guard("tg_follower_steer", || {
        let (out, body, elapsed) = (SizedOut::new(out, out_size)?, body.read()?, duration(seconds)?);
        let Following { follower, planner } = &mut *follower.write()?;
        out.put(planner.with(|planner, world| follower.steer(planner, world, &body, elapsed))?)
    })
}

/// Gives what a body should do to go down a field. It only reads the field and the planner, so threads can
/// share them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_follower_steer_along(
    follower: TgFollower,
    field: TgFlowField,
    body: TgBody,
    seconds: f64,
    out: *mut TgAdvice,
    out_size: usize,
) -> TgStatus {
    guard("tg_follower_steer_along", || {
        let (out, body, field) = (SizedOut::new(out, out_size)?, body.read()?, field.read()?);
        let Following { follower, planner } = &mut *follower.write()?;
        planner.same_as(field.planner)?;
        let Planning { planner, world } = &*planner.read()?;
        out.put(follower.steer_along(&field.field, planner, &*world.read()?, &body, duration(seconds)?))
    })
}

/// Destroys it. A zero handle is allowed, and does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn tg_flow_field_destroy(field: TgFlowField) -> TgStatus {
    guard("tg_flow_field_destroy", || field.destroy())
}

/// Destroys it. A zero handle is allowed, and does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn tg_follower_destroy(follower: TgFollower) -> TgStatus {
    guard("tg_follower_destroy", || follower.destroy())
}
