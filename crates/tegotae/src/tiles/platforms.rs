//! Moving platforms: the [`Solids`](crate::voxel::Solids) of a tile map.

use std::time::Duration;

use super::{Body2, Report2, TileError, TileGrid, TileMap};
use crate::body::movement::MAX_SPEED;
use crate::float;
use crate::voxel::fixed::each;
use crate::voxel::{Solid, SolidId};

/// The least speed of a platform that is sent somewhere, in tiles a second.
const SLOWEST: f64 = 0.001;

/// A moving platform as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Platform {
    /// Its corner with the least X and Y.
    pub position: [f32; 2],
    /// Its width and height.
    pub size: [f32; 2],
    /// In pixels a second.
    pub velocity: [f32; 2],
    /// Whether its next tick will move it.
    pub is_moving: bool,
    /// Whether only its top is solid.
    pub is_one_way: bool,
}

impl Platform {
    fn of(solid: &Solid, grid: &TileGrid) -> Platform {
        let [low, high] = solid.bounds();
        Platform {
            position: grid.box_to_pixels([low, high])[0],
            size: grid.vector_to_pixels(each(|i| high[i] - low[i])).map(f32::abs),
            velocity: grid.vector_to_pixels(solid.velocity()),
            is_moving: solid.is_moving(),
            is_one_way: solid.is_one_way(),
        }
    }
}

/// In each tick, move the bodies. Then [`tick_platforms`](Self::tick_platforms), and [`carry`](Self::carry) each body.
impl TileMap {
    /// Adds a box that the game moves: a lift, a crate or a crusher. `position` is its corner with the least X and Y.
    ///
    /// # Errors
    /// The position is NaN or too far out, a side is not from 1/64 to 4,096 tiles long, or there are 16,384 already.
    pub fn add_platform(&mut self, position: [f32; 2], size: [f32; 2]) -> Result<SolidId, TileError> {
        self.solids.add(self.solid(position, size)?).map_err(TileError::unscaled)
    }

    /// Adds a platform of which only the top is solid, and only to a body that comes down on it.
    ///
    /// # Errors
    /// As for [`add_platform`](Self::add_platform), or the map is seen from above.
    pub fn add_one_way_platform(&mut self, position: [f32; 2], size: [f32; 2]) -> Result<SolidId, TileError> {
        if !self.grid.is_side() {
            return Err(TileError::Unsupported {
                why: "a map that is seen from above has no one-way platforms",
            });
        }
        self.solids.add(self.solid(position, size)?.with_one_way(true)).map_err(TileError::unscaled)
    }

    /// Removes a platform, and its riders fall. Returns `false` if the handle is stale.
    pub fn remove_platform(&mut self, platform: SolidId) -> bool {
        self.solids.remove(platform)
    }

    /// A platform, unless the handle is stale.
    pub fn platform(&self, platform: SolidId) -> Option<Platform> {
        self.solids.get(platform).map(|solid| Platform::of(solid, &self.grid))
    }

    /// Every platform, by index.
    pub fn platforms(&self) -> impl Iterator<Item = (SolidId, Platform)> {
        self.solids.iter().map(|(id, solid)| (id, Platform::of(solid, &self.grid)))
    }

    /// Sends a platform in a straight line to a position, at `speed` pixels a second. It stops exactly there.
    ///
    /// # Errors
    /// The handle is stale, the position is NaN or too far out, or the speed is not from 0.001 to 10,000 tiles a second.
    pub fn move_platform_to(
        &mut self,
        platform: SolidId,
        position: [f32; 2],
        speed: f32,
    ) -> Result<(), TileError> {
        let (grid, solid) = (self.grid, self.solid_mut(platform)?);
        let to = low_corner(&grid, position, size_of(solid))?;
        // If tiles are oblong, how many pixels a block is depends on the direction.
        let [right, down] = grid.flattened(each(|i| to[i] - solid.position()[i]));
        let [x, y] = [right * grid.width(), down * grid.height()];
        let is_oblong = grid.width() != grid.height() && [right, down] != [0.0; 2];
        let pixels =
            if is_oblong { ((x * x + y * y) / (right * right + down * down)).sqrt() } else { grid.width() };
        let speeds = (SLOWEST * pixels) as f32..=(MAX_SPEED * pixels) as f32;
        let speed = TileError::check("a platform's speed", speed, speeds)? / pixels;
        solid.move_to(to, speed.clamp(SLOWEST, MAX_SPEED)).map_err(TileError::unscaled)
    }

    /// Moves a platform at a steady velocity from its next tick on.
    ///
    /// # Errors
    /// The handle is stale, or a part is NaN or beyond 10,000 tiles a second.
    pub fn set_platform_velocity(&mut self, platform: SolidId, velocity: [f32; 2]) -> Result<(), TileError> {
        let velocity = self.grid.velocity_to_blocks("a platform's velocity", velocity)?;
        self.solid_mut(platform)?.set_velocity(velocity).map_err(TileError::unscaled)
    }

    /// Puts a platform somewhere else, at rest. It carries and pushes nobody on the way.
    ///
    /// # Errors
    /// The handle is stale, or the position is NaN or too far out.
    pub fn teleport_platform(&mut self, platform: SolidId, position: [f32; 2]) -> Result<(), TileError> {
        let (grid, solid) = (self.grid, self.solid_mut(platform)?);
        solid.teleport(low_corner(&grid, position, size_of(solid))?).map_err(TileError::unscaled)
    }

    /// Moves each platform on by `elapsed` game time, of which at most a second counts. Nothing stops one.
    pub fn tick_platforms(&mut self, elapsed: Duration) {
        self.solids.tick(elapsed);
    }

    /// Lets the platforms' last move carry and push a body. Call it once for each body, even one that a hit stop has
    /// frozen. The report has `standing_on`, `crushed_by`, `ceiling` and `landed`.
    pub fn carry(&self, body: &mut Body2) -> Report2 {
        Report2::of(&self.solids.carry(&self.world, &mut body.body), &self.grid)
    }

    fn solid(&self, position: [f32; 2], size: [f32; 2]) -> Result<Solid, TileError> {
        for (side, tile) in size.into_iter().zip(self.grid.tile_size()) {
            TileError::check("a platform's size", side, tile / 64.0..=tile * 4096.0)?;
        }
        let in_tiles = [f64::from(size[0]) / self.grid.width(), f64::from(size[1]) / self.grid.height()];
        let size = self.grid.lifted(in_tiles, 1.0).map(f64::abs);
        let low = low_corner(&self.grid, position, size)?;
        Solid::new(low, each(|i| low[i] + size[i])).map_err(TileError::unscaled)
    }

    fn solid_mut(&mut self, platform: SolidId) -> Result<&mut Solid, TileError> {
        self.solids.get_mut(platform).ok_or(TileError::StalePlatform(platform))
    }
}

fn size_of(solid: &Solid) -> [f64; 3] {
    let [low, high] = solid.bounds();
    each(|i| high[i] - low[i])
}

/// The low corner in blocks of a solid of this size, whose corner with the least pixels is at `position`.
fn low_corner(grid: &TileGrid, position: [f32; 2], size: [f64; 3]) -> Result<[f64; 3], TileError> {
    let mut corner = grid.place_to_blocks("a platform's position", position, 0.0)?;
    let (axis, sign) = grid.y_axis();
    corner[axis] += float::min(f64::from(sign) * size[axis], 0.0);
    Ok(corner)
}
