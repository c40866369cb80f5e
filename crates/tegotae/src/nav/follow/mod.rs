//! Turning a path into a player's controls.

mod advice;
mod course;
mod drive;
mod follower;
mod jostled;
mod planning;
mod steering;
pub(super) mod stored;

pub use advice::{Advice, Progress};
pub use follower::Follower;
