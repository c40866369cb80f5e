//! A box that walks, jumps, climbs and swims through blocks, and never enters one.
//!
//! ```
//! use std::time::Duration;
//! use tegotae::body::{Body, Controls};
//! use tegotae::voxel::{Block, Walker, World};
//!
//! let mut world = World::new();
//! world.fill([-4, -1, -4], [4, -1, 4], Block::SOLID)?;
//! world.fill([3, 0, -4], [3, 2, 4], Block::SOLID)?;
//!
//! let mut body = Body::new(Walker::default().with_size(0.5, 1.8)?, [0.5, 0.0, 0.5])?;
//! for _ in 0..60 {
//!     body.tick(&world, Controls::toward([1.0, 0.0, 0.0]), Duration::from_secs(1) / 60);
//! }
//! assert_eq!(body.feet(), [2.75, 0.0, 0.5]); // against the wall, exactly
//! # Ok::<(), tegotae::voxel::VoxelError>(())
//! ```

mod acrobatics;
mod agility;
mod air;
mod carry;
pub(crate) mod clearance;
mod contacts;
mod controls;
mod effects;
pub(crate) mod flight;
mod grip;
mod ground;
pub(crate) mod jostle;
mod ladders;
pub(crate) mod movement;
mod packed;
mod platforms;
mod push_out;
mod report;
mod riding;
pub(crate) mod shove;
mod sleep;
mod slide;
mod state;
pub(crate) mod stored;
mod stored_agility;
mod tick;

pub use contacts::{Contacts, Surface};
pub use controls::Controls;
pub use movement::Movement;
pub use report::Report;
pub use state::Body;
pub(crate) use tick::seconds;
