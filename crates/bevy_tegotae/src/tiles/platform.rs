//! A box that moves over a tile map.

use bevy_ecs::prelude::*;
use bevy_math::{Vec2, Vec3};
use bevy_reflect::prelude::*;
use bevy_transform::components::Transform;

use crate::motion::{Mover, Order, Placed, Refusal, SolidComponent};

/// A moving platform, crate or crusher for each [`TileBody`](crate::TileBody).
///
/// It is a [`BlockSolid`](crate::BlockSolid) in pixels, and leaves the Z of its translation to you.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(opaque)]
#[reflect(Component, Clone, Debug)]
#[require(Transform)]
pub struct TilePlatform(Mover);

impl TilePlatform {
    /// One at rest, of this width and height.
    pub fn new(size: Vec2) -> Self {
        Self(Mover::new(size.extend(0.0)))
    }

    /// Sets whether only its top is solid, and only to a body that comes from above.
    pub fn with_one_way(mut self, is_one_way: bool) -> Self {
        self.0.is_one_way = is_one_way;
        self
    }

    /// Its width and height.
    pub fn size(&self) -> Vec2 {
        self.0.size.truncate().as_vec2()
    }

    /// Its middle after its last tick, which the transform is within a tick of.
    pub fn center(&self) -> Vec2 {
        self.0.center.truncate().as_vec2()
    }

    /// Whether it has a velocity, or has yet to get where it was sent.
    pub fn is_moving(&self) -> bool {
        self.0.is_moving()
    }

    /// Moves it steadily, in pixels a second.
    pub fn set_velocity(&mut self, velocity: Vec2) {
        self.0.order = Order::Velocity(velocity.as_dvec2().extend(0.0));
    }

    /// Sends its middle in a straight line to a place, at `speed` pixels a second. It stops exactly there.
    pub fn move_to(&mut self, center: Vec2, speed: f32) {
        self.0.order = Order::MoveTo { center: center.as_dvec2().extend(0.0), speed: speed.into() };
    }
}

impl Placed for TilePlatform {
    const NAME: &str = "TilePlatform";
    const IS_FLAT: bool = true;

    fn shown(&mut self) -> &mut Option<Vec3> {
        &mut self.0.shown
    }

    fn place(&mut self, at: Vec3) -> Result<(), Refusal> {
        self.0.place(at)
    }
}

impl SolidComponent for TilePlatform {
    fn mover(&mut self) -> &mut Mover {
        &mut self.0
    }
}
