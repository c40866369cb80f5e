//! A tile map, and the bodies, platforms and followers on it.
//!
//! All of these have Y up, as Bevy does. Where the map has Y down, its sign changes at the border to the library.

mod body;
mod follower;
mod platform;

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_math::{DVec3, IVec2, Vec2};
use bevy_reflect::prelude::*;
pub use body::{TileBody, TileControls, TileReport};
pub use follower::{TileFollower, TileLink};
pub use platform::TilePlatform;
use tegotae::tiles::{Tile, TileError, TileGrid, TileMap};
use tegotae::voxel::SolidId;

use crate::motion::{Level, Order, Refusal, SolidEntities};

/// A point or a vector of Bevy's, in a grid's own pixels.
fn to_grid(grid: TileGrid, Vec2 { x, y }: Vec2) -> [f32; 2] {
    // A subtraction gives no −0.
    [x, if grid.is_y_up() { y } else { 0.0 - y }]
}

fn from_grid(grid: TileGrid, pixels: [f32; 2]) -> Vec2 {
    to_grid(grid, pixels.into()).into()
}

/// The tiles that each [`TileBody`] moves over. It is made from the library's [`TileMap`], and dereferences to it.
///
/// Bodies wait until you insert it. Edit or replace it at any time. A map with Y down hangs below the X axis: its
/// pixel `[x, y]` is at `(x, −y)`. The map's own methods take and give its own pixels.
#[derive(Resource, Reflect, Clone, Debug)]
#[reflect(opaque)]
#[reflect(Resource, Clone, Debug)]
pub struct TileWorld {
    map: TileMap,
    entities: SolidEntities,
}

impl From<TileMap> for TileWorld {
    fn from(map: TileMap) -> Self {
        Self { map, entities: SolidEntities::default() }
    }
}

impl TileWorld {
    /// The tile at a column and a row, which are an `IVec2` or an array.
    pub fn get(&self, at: impl Into<IVec2>) -> Tile {
        self.map.get(at.into().into())
    }

    /// Puts a tile at a column and a row.
    ///
    /// # Errors
    /// As for [`TileMap::set`].
    // Through `Deref` alone, this would be taken for `Reflect::set`.
    pub fn set(&mut self, at: impl Into<IVec2>, tile: Tile) -> Result<(), TileError> {
        self.map.set(at.into().into(), tile)
    }

    /// The column and row of the tile that holds a point.
    pub fn tile_at(&self, point: Vec2) -> IVec2 {
        self.grid().tile_at(self.to_map(point)).into()
    }

    /// Where the feet are of a body that stands in a tile.
    pub fn feet_in(&self, at: impl Into<IVec2>) -> Vec2 {
        self.to_bevy(self.grid().feet_in(at.into().into()))
    }

    /// A point or a vector in the map's own pixels, as for its casts.
    pub fn to_map(&self, point: Vec2) -> [f32; 2] {
        to_grid(self.grid(), point)
    }

    /// The inverse of [`to_map`](Self::to_map).
    pub fn to_bevy(&self, pixels: [f32; 2]) -> Vec2 {
        from_grid(self.grid(), pixels)
    }

    /// The entity with the [`TilePlatform`] that a contact or a cast names.
    pub fn platform_entity(&self, platform: SolidId) -> Option<Entity> {
        self.entities.entity(platform)
    }

    /// The map's position for a platform with this middle and size.
    fn corner(&self, center: DVec3, size: DVec3) -> [f32; 2] {
        let center = Vec2::from(self.to_map(center.truncate().as_vec2()));
        (center - size.truncate().as_vec2() / 2.0).into()
    }
}

impl std::ops::Deref for TileWorld {
    type Target = TileMap;

    fn deref(&self) -> &TileMap {
        &self.map
    }
}

impl std::ops::DerefMut for TileWorld {
    fn deref_mut(&mut self) -> &mut TileMap {
        &mut self.map
    }
}

impl Level for TileWorld {
    type Solid = TilePlatform;

    fn entities(&self) -> &SolidEntities {
        &self.entities
    }

    fn entities_mut(&mut self) -> &mut SolidEntities {
        &mut self.entities
    }

    fn has_solids(&self) -> bool {
        self.map.platforms().next().is_some()
    }

    fn add_solid(&mut self, center: DVec3, size: DVec3, is_one_way: bool) -> Result<SolidId, Refusal> {
        let corner = self.corner(center, size);
        let add = if is_one_way { TileMap::add_one_way_platform } else { TileMap::add_platform };
        Ok(add(&mut self.map, corner, size.truncate().as_vec2().into())?)
    }

    fn remove_solid(&mut self, solid: SolidId) {
        self.map.remove_platform(solid);
    }

    fn order_solid(&mut self, solid: SolidId, size: DVec3, order: Order) -> Result<(), Refusal> {
        match order {
            Order::Velocity(velocity) => {
                let velocity = self.to_map(velocity.truncate().as_vec2());
                Ok(self.map.set_platform_velocity(solid, velocity)?)
            }
            Order::MoveTo { center, speed } => {
                let corner = self.corner(center, size);
                Ok(self.map.move_platform_to(solid, corner, speed as f32)?)
            }
        }
    }

    fn solid_state(&self, solid: SolidId) -> Option<(DVec3, bool)> {
        let platform = self.map.platform(solid)?;
        let center = Vec2::from(platform.position) + Vec2::from(platform.size) / 2.0;
        Some((self.to_bevy(center.into()).as_dvec2().extend(0.0), platform.is_moving))
    }

    fn tick_solids(&mut self, step: Duration) {
        self.map.tick_platforms(step);
    }
}
