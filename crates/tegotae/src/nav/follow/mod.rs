//! Turning a path into a player's controls.

mod advice;
mod course;
mod detour;
mod drive;
mod follower;
mod nearest;
mod planning;
mod steering;
pub(super) mod stored;
mod timing;

pub use advice::{Advice, Progress};
pub use follower::Follower;
pub(super) use timing::travel_time;
