//! Bodies that move through a block world, and followers that steer them.

mod body;
mod follower;
mod motion;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::IVec3;
use bevy_reflect::prelude::*;
pub use body::{BlockBody, BodyControls, BodyReport};
pub use follower::{PathFollower, PathProgress};
use tegotae::voxel::{self, Block};

use crate::TegotaeSystems::{DetectHits, InterpolateBodies, MoveBodies};
use crate::plugins::{SharedPlugin, require};

/// The blocks that bodies move through. It is made from the library's [`World`](voxel::World), and dereferences to it.
///
/// Edit or replace it at any time: bodies are pushed out of new blocks, and followers find new ways.
#[derive(Resource, Reflect, Clone, Debug, Default)]
#[reflect(opaque)]
#[reflect(Resource, Clone, Debug, Default)]
pub struct BlockWorld(voxel::World);

impl From<voxel::World> for BlockWorld {
    fn from(world: voxel::World) -> Self {
        Self(world)
    }
}

// Through `Deref` alone, `set` would be taken for `Reflect::set`.
impl BlockWorld {
    /// The block in a cell, which is an `IVec3` or an array.
    pub fn get(&self, cell: impl Into<IVec3>) -> Block {
        self.0.get(cell.into().into())
    }

    /// Puts a block in a cell.
    ///
    /// # Errors
    /// As for [`World::set`](voxel::World::set).
    pub fn set(&mut self, cell: impl Into<IVec3>, block: Block) -> Result<(), voxel::VoxelError> {
        self.0.set(cell.into().into(), block)
    }

    /// Fills the cells from one corner to the other, both included.
    ///
    /// # Errors
    /// As for [`World::fill`](voxel::World::fill).
    pub fn fill(
        &mut self,
        corner: impl Into<IVec3>,
        opposite: impl Into<IVec3>,
        block: Block,
    ) -> Result<(), voxel::VoxelError> {
        self.0.fill(corner.into().into(), opposite.into().into(), block)
    }
}

impl std::ops::Deref for BlockWorld {
    type Target = voxel::World;

    fn deref(&self) -> &voxel::World {
        &self.0
    }
}

impl std::ops::DerefMut for BlockWorld {
    fn deref_mut(&mut self) -> &mut voxel::World {
        &mut self.0
    }
}

/// Moves each [`BlockBody`] through the [`BlockWorld`].
#[derive(Clone, Copy, Debug, Default)]
pub struct BodyPlugin;

impl Plugin for BodyPlugin {
    fn build(&self, app: &mut App) {
        require(app, MotionPlugin);
    }
}

/// Lets each [`PathFollower`] steer its body. Bodies move with or without [`BodyPlugin`] beside it.
#[derive(Clone, Copy, Debug, Default)]
pub struct PathPlugin;

impl Plugin for PathPlugin {
    fn build(&self, app: &mut App) {
        require(app, MotionPlugin);
        app.init_resource::<follower::Planners>()
            .add_message::<PathProgress>()
            .register_type::<PathFollower>()
            .add_systems(FixedPostUpdate, follower::report_progress.after(motion::tick).in_set(MoveBodies));
    }
}

struct MotionPlugin;

impl Plugin for MotionPlugin {
    fn build(&self, app: &mut App) {
        require(app, SharedPlugin);
        app.init_resource::<BlockWorld>()
            .add_message::<BodyReport>()
            .register_type::<BlockWorld>()
            .register_type::<BlockBody>()
            .register_type::<BodyControls>()
            .add_systems(FixedPostUpdate, (motion::teleport, motion::tick).chain().in_set(MoveBodies))
            .add_systems(
                RunFixedMainLoop,
                (motion::teleport, motion::interpolate).chain().in_set(InterpolateBodies),
            )
            .add_systems(PostUpdate, motion::teleport.before(DetectHits));
    }
}
