//! Block worlds, and where a walker can step in them.
//!
//! Y is up. Cell `[x, y, z]` fills `[x, x + 1)` on each axis, and a cell that was never set is air.
//!
//! ```
//! use tegotae::voxel::{Block, Direction, Step, Walker, World};
//!
//! let mut world = World::new();
//! world.fill([-4, 0, -4], [4, 0, 4], Block::SOLID)?;
//! world.set([1, 1, 0], Block::SOLID)?;
//! assert_eq!(Walker::default().step(&world, [0, 1, 0], Direction::Right), Step::Jump);
//! # Ok::<(), tegotae::voxel::VoxelError>(())
//! ```

mod among_cubes;
mod block;
mod cast;
mod chunk;
mod chunk_map;
mod column;
mod direction;
mod doors;
pub(crate) mod drift;
pub(crate) mod edits;
mod effects;
mod error;
pub(crate) mod fixed;
pub(crate) mod geometry;
mod kind;
mod plane;
pub(crate) mod reads;
pub(crate) mod shape;
mod solids;
pub(crate) mod stacks;
mod storage;
pub(crate) mod streaming;
pub(crate) mod surroundings;
pub(crate) mod view;
mod walker;
pub(crate) mod world;

pub use block::{Block, BlockKinds};
pub use cast::{BlockHit, cast_box, cast_ray, cast_sphere, line_of_sight};
pub(crate) use cast::{Viewpoint, cast_ball, cast_line_of_fire};
pub use chunk::Chunk;
pub use column::Column;
pub use direction::Direction;
pub use error::VoxelError;
pub use kind::BlockKind;
pub use solids::{Solid, SolidId, Solids};
pub use storage::BlockStorage;
pub use walker::{Landing, Step, Walker};
pub use world::{World, cells_between};

/// Cells and bodies lie within this many blocks of the origin, on every axis.
pub const LIMIT: i32 = 1 << 25;
