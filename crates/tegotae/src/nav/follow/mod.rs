//! Turning a path into a player's controls.

mod advice;
pub(super) mod approach;
mod buttons;
mod course;
mod crossing;
mod detour;
mod drive;
mod effects;
mod flying;
mod follower;
mod head_start;
mod jostled;
mod leaping;
mod nearest;
mod obstructed;
mod planning;
mod steering;
pub(super) mod stored;
mod straight;
mod taking_off;
mod timing;

pub use advice::{Advice, Progress};
pub(super) use detour::DETOUR_WORK;
pub(super) use flying::Pilot;
pub use follower::Follower;
pub(super) use straight::pull_string;
pub(super) use timing::travel_time;
