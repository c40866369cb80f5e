//! Driving one body along a path or down a flow field.

use tegotae::nav::{Advice, Follower, Goal, Progress};

use super::fields::Field;
use super::paths::{Planned, TgPathInfo};
use super::planner::TgPlanner;
use crate::prelude::*;
use crate::world::body::TgControls;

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

choices!(TgProgress => Progress,
    TG_PROGRESS_IDLE = Progress::Idle,
    TG_PROGRESS_MOVING = Progress::Moving,
    TG_PROGRESS_ARRIVED = Progress::Arrived,
    TG_PROGRESS_NO_PATH = Progress::NoPath,
    TG_PROGRESS_STUCK = Progress::Stuck,
);

handle! {
    /// Drives one body to a goal. It belongs with one planner.
    TgFollower => Following, copyable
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
    pub unused: Padding,
    /// The link that the body is at or on, or zero. The game takes it to the far end.
    pub link: TgLinkId,
}
grows!(TgAdvice);

#[derive(Clone)]
pub struct Following {
    follower: Follower,
    planner: TgPlanner,
}

impl ToC<TgAdvice> for Advice {
    fn to_c(self) -> TgAdvice {
        TgAdvice {
            controls: self.controls.to_c(),
            progress: self.progress.to_c(),
            open_door: self.open_door.is_some().into(),
            door: self.open_door.unwrap_or_default().to_c(),
            unused: 0,
            link: self.link.to_c(),
        }
    }
}

/// Creates a follower that spends at most `budget` nodes on a plan, or with 0 the default of 100,000.
pub fn tg_follower_create(planner: TgPlanner, budget: u64) -> Outcome<Following> {
    let follower = unless_zero(budget).map_or_else(Follower::new, |nodes| Follower::new().with_budget(nodes));
    planner.read().map(|_| Following { follower, planner })
}

/// Sets the most work that one `steer` gives to a plan; 1,500 by default.
pub fn tg_follower_set_work_budget(follower: &mut Following, work: u32) -> Outcome {
    follower.follower = std::mem::take(&mut follower.follower).with_work_budget(work);
    Ok(())
}

/// Sets the goal. It plans when it next steers.
pub fn tg_follower_go_to(follower: &mut Following, goal: Goal) -> Outcome {
    follower.follower.go_to(goal);
    Ok(())
}

/// Sets the cheapest of several cells as the goal.
pub fn tg_follower_go_to_any(follower: &mut Following, goals: &[[i32; 3]]) -> Outcome {
    tg_follower_go_to(follower, Goal::Any(goals.into()))
}

/// Follows a copy of a path that begins where the body is.
pub fn tg_follower_follow(follower: &mut Following, path: &Planned) -> Outcome {
    same(follower.planner, path.planner)?;
    follower.follower.follow(&path.path);
    Ok(())
}

/// Forgets the goal.
pub fn tg_follower_stop(follower: &mut Following) -> Outcome {
    follower.follower.stop();
    Ok(())
}

/// Gives what a body should do for the next `seconds`. It plans again after a knock-back or an edit.
pub fn tg_follower_steer(follower: &mut Following, body: &Body, seconds: Duration) -> Outcome<Advice> {
    follower.planner.write()?.with(|planner, blocks| follower.follower.steer(planner, &blocks, body, seconds))
}

/// Gives what a body should do to go down a field. It only reads the field and the planner, so threads can
/// share them.
pub fn tg_follower_steer_along(
    follower: &mut Following,
    field: &Field,
    body: &Body,
    seconds: Duration,
) -> Outcome<Advice> {
    let Following { follower, planner } = follower;
    same(*planner, field.planner)?;
    planner
        .read()?
        .looking(|planner, blocks| follower.steer_along(&field.field, planner, &blocks, body, seconds))
}

/// Gives what is known of the path that it is on.
pub fn tg_follower_path_info(follower: &Following) -> Outcome<TgPathInfo> {
    Ok(follower.follower.path().to_c())
}

/// Lists where the feet are along the path that it is on.
pub fn tg_follower_path(follower: &Following, out: List<TgDVec3>) -> Outcome {
    out.put(follower.follower.path().points())
}

/// Gives how many plans it has begun itself.
pub fn tg_follower_plans(follower: &Following) -> Outcome<u32> {
    Ok(follower.follower.plans())
}
