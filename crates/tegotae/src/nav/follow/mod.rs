//! Turning a path into a player's controls.

mod course;
mod follower;
mod steering;

pub use follower::{Advice, Follower, Progress};
