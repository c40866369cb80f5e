//! A box that moves among the blocks.

use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_reflect::prelude::*;
use bevy_transform::components::Transform;

use crate::motion::{Mover, Order, Placed, Refusal, SolidComponent};

/// A box off the grid that carries and pushes each [`BlockBody`](crate::BlockBody): a lift, a crate or a crusher.
///
/// The entity's translation is its middle. It starts there, and from then on writes it, interpolated between ticks.
/// Write it yourself to teleport the solid, which carries nobody. Rotation and scale do not change the box.
///
/// A size, place or speed that a [`Solid`](tegotae::voxel::Solid) can't have is logged. A bad order stops it.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(opaque)]
#[reflect(Component, Clone, Debug)]
#[require(Transform)]
pub struct BlockSolid(Mover);

impl BlockSolid {
    /// One at rest, with sides of these lengths.
    pub fn new(size: Vec3) -> Self {
        Self(Mover::new(size))
    }

    /// Sets whether only its top is solid, and only to a body that comes from above.
    pub fn with_one_way(mut self, is_one_way: bool) -> Self {
        self.0.is_one_way = is_one_way;
        self
    }

    /// The lengths of its sides.
    pub fn size(&self) -> Vec3 {
        self.0.size.as_vec3()
    }

    /// Its middle after its last tick, which the transform is within a tick of.
    pub fn center(&self) -> Vec3 {
        self.0.center.as_vec3()
    }

    /// Whether it has a velocity, or has yet to get where it was sent.
    pub fn is_moving(&self) -> bool {
        self.0.is_moving()
    }

    /// Moves it steadily, in blocks a second.
    pub fn set_velocity(&mut self, velocity: Vec3) {
        self.0.order = Order::Velocity(velocity.as_dvec3());
    }

    /// Sends its middle in a straight line to a place, at `speed` blocks a second. It stops exactly there.
    pub fn move_to(&mut self, center: Vec3, speed: f32) {
        self.0.order = Order::MoveTo { center: center.as_dvec3(), speed: speed.into() };
    }
}

impl Placed for BlockSolid {
    const NAME: &str = "BlockSolid";
    const IS_FLAT: bool = false;

    fn shown(&mut self) -> &mut Option<Vec3> {
        &mut self.0.shown
    }

    fn place(&mut self, at: Vec3) -> Result<(), Refusal> {
        self.0.place(at)
    }
}

impl SolidComponent for BlockSolid {
    fn mover(&mut self) -> &mut Mover {
        &mut self.0
    }
}
