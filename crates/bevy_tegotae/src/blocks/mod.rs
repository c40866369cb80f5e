//! A block world, and the bodies, solids and followers in it.

mod body;
mod follower;
mod solid;

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_math::{DVec3, IVec3};
use bevy_reflect::prelude::*;
pub use body::{BlockBody, BodyControls, BodyReport};
pub use follower::{PathFollower, PathLink};
pub use solid::BlockSolid;
use tegotae::voxel::{self, Block, BlockStorage, Solid, SolidId, Solids};

use crate::motion::{Level, Order, Refusal, SolidEntities};

/// The blocks that bodies move through. It is made from the library's [`World`](voxel::World), and dereferences to it.
///
/// Edit or replace it at any time: bodies are pushed out of new blocks, and followers find new ways.
#[derive(Resource, Reflect, Clone, Debug, Default)]
#[reflect(opaque)]
#[reflect(Resource, Clone, Debug, Default)]
pub struct BlockWorld {
    world: voxel::World,
    solids: Solids,
    entities: SolidEntities,
}

impl From<voxel::World> for BlockWorld {
    fn from(world: voxel::World) -> Self {
        Self { world, ..Self::default() }
    }
}

// Through `Deref` alone, `set` would be taken for `Reflect::set`.
impl BlockWorld {
    /// The block in a cell, which is an `IVec3` or an array.
    pub fn get(&self, cell: impl Into<IVec3>) -> Block {
        self.world.get(cell.into().into())
    }

    /// Puts a block in a cell.
    ///
    /// # Errors
    /// As for [`World::set`](voxel::World::set).
    pub fn set(&mut self, cell: impl Into<IVec3>, block: Block) -> Result<(), voxel::VoxelError> {
        self.world.set(cell.into().into(), block)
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
        self.world.fill(corner.into().into(), opposite.into().into(), block)
    }

    /// The blocks and each [`BlockSolid`] as one storage, for the library's casts and lines of sight.
    pub fn obstacles(&self) -> impl BlockStorage {
        self.solids.among(&self.world)
    }

    /// The entity with the [`BlockSolid`] that a contact or a cast names.
    pub fn solid_entity(&self, solid: SolidId) -> Option<Entity> {
        self.entities.entity(solid)
    }
}

impl std::ops::Deref for BlockWorld {
    type Target = voxel::World;

    fn deref(&self) -> &voxel::World {
        &self.world
    }
}

impl std::ops::DerefMut for BlockWorld {
    fn deref_mut(&mut self) -> &mut voxel::World {
        &mut self.world
    }
}

impl Level for BlockWorld {
    type Solid = BlockSolid;

    fn entities(&self) -> &SolidEntities {
        &self.entities
    }

    fn entities_mut(&mut self) -> &mut SolidEntities {
        &mut self.entities
    }

    fn has_solids(&self) -> bool {
        self.solids.iter().next().is_some()
    }

    fn add_solid(&mut self, center: DVec3, size: DVec3, is_one_way: bool) -> Result<SolidId, Refusal> {
        let solid = Solid::new((center - size / 2.0).into(), (center + size / 2.0).into())?;
        Ok(self.solids.add(solid.with_one_way(is_one_way))?)
    }

    fn remove_solid(&mut self, solid: SolidId) {
        self.solids.remove(solid);
    }

    fn order_solid(&mut self, solid: SolidId, size: DVec3, order: Order) -> Result<(), Refusal> {
        let solid = self.solids.get_mut(solid).ok_or("it is not in the world")?;
        match order {
            Order::Velocity(velocity) => Ok(solid.set_velocity(velocity.into())?),
            Order::MoveTo { center, speed } => Ok(solid.move_to((center - size / 2.0).into(), speed)?),
        }
    }

    fn solid_state(&self, solid: SolidId) -> Option<(DVec3, bool)> {
        let solid = self.solids.get(solid)?;
        let [low, high] = solid.bounds().map(DVec3::from);
        Some((low.midpoint(high), solid.is_moving()))
    }

    fn tick_solids(&mut self, step: Duration) {
        self.solids.tick(step);
    }
}
