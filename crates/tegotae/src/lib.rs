//! The gameplay core for action games.

pub mod hit;
pub mod time;
pub mod voxel;
