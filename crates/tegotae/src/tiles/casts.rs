//! Rays, boxes and circles cast against the true shapes of tiles and platforms.

use std::ops::RangeInclusive;

use super::{Surface2, TileMap};
use crate::voxel::{self, Block, BlockHit, BlockKinds, BlockStorage, Solids};

/// Casts run through the middle of the tiles' cells, on the axis that the game doesn't see.
const MIDDLE: f64 = 0.5;
/// A box reaches this far from there, so it stays within those cells.
const HALF_DEPTH: f64 = 0.25;

/// Where a cast meets a tile or a platform.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TileHit {
    /// What it meets.
    pub surface: Surface2,
    /// Where the ray ends, or where the middle of the box or circle then is.
    pub point: [f32; 2],
    /// A unit vector out of the face that it meets. Zero if the cast starts inside.
    pub normal: [f32; 2],
    /// From the start, in pixels.
    pub distance: f32,
}

/// A direction may have any length. A cast with a NaN or no direction hits nothing. One that starts in contact slides
/// along the face or leaves it. A one-way platform stops only what comes down on it.
impl TileMap {
    /// The first thing within `max_distance` along a ray.
    #[must_use]
    #[doc(alias = "raycast")]
    pub fn cast_ray(&self, origin: [f32; 2], direction: [f32; 2], max_distance: f32) -> Option<TileHit> {
        self.cast(origin, direction, max_distance, |from, way, most| {
            voxel::cast_ray(&self.storage(), from, way, most)
        })
    }

    /// The first thing that an upright box meets. It may be up to 128 tiles across, and goes up to 65,536.
    #[must_use]
    #[doc(alias = "shape cast")]
    pub fn cast_box(
        &self,
        center: [f32; 2],
        half_size: [f32; 2],
        direction: [f32; 2],
        max_distance: f32,
    ) -> Option<TileHit> {
        let [x, y] =
            [f64::from(half_size[0]) / self.grid.width(), f64::from(half_size[1]) / self.grid.height()];
        let mut half = [x, HALF_DEPTH, HALF_DEPTH];
        half[self.grid.y_axis().0] = y;
        self.cast(center, direction, max_distance, |from, way, most| {
            voxel::cast_box(&self.storage(), from, half, way, most)
        })
    }

    /// The first thing that a circle meets, with the limits of [`cast_box`](Self::cast_box). Among oblong tiles it is an
    /// ellipse of their proportions, with this radius along X.
    #[must_use]
    #[doc(alias = "shape cast")]
    pub fn cast_circle(
        &self,
        center: [f32; 2],
        radius: f32,
        direction: [f32; 2],
        max_distance: f32,
    ) -> Option<TileHit> {
        let radius = f64::from(radius) / self.grid.width();
        self.cast(center, direction, max_distance, |from, way, most| {
            if self.grid.is_side() {
                voxel::cast_sphere(&self.storage(), from, radius, way, most)
            } else {
                voxel::cast_sphere(&WithoutFloor(self.storage()), from, radius, way, most)
            }
        })
    }

    /// Whether nothing solid lies between two points. One-way platforms hide nothing.
    #[must_use]
    pub fn line_of_sight(&self, from: [f32; 2], to: [f32; 2]) -> bool {
        let [from, to] = [from, to].map(|point| self.grid.point_to_blocks(point, MIDDLE));
        voxel::line_of_sight(&self.storage(), from, to)
    }

    fn cast(
        &self,
        origin: [f32; 2],
        direction: [f32; 2],
        max_distance: f32,
        in_blocks: impl FnOnce([f64; 3], [f64; 3], f64) -> Option<BlockHit>,
    ) -> Option<TileHit> {
        let [x, y] = direction.map(f64::from);
        let length = (x * x + y * y).sqrt();
        let heading = [x / length, y / length];
        let way = self.grid.vector_to_blocks(heading);
        let blocks_per_pixel = way.iter().map(|part| part * part).sum::<f64>().sqrt();
        let from = self.grid.point_to_blocks(origin, MIDDLE);
        let hit = in_blocks(from, way, f64::from(max_distance) * blocks_per_pixel)?;
        let distance = hit.distance / blocks_per_pixel;
        Some(TileHit {
            surface: hit.solid.map_or(Surface2::Tile(self.grid.tile_of(hit.cell)), Surface2::Platform),
            point: [0, 1].map(|i| (f64::from(origin[i]) + heading[i] * distance) as f32),
            normal: self.grid.normal_to_pixels(hit.normal),
            distance: distance as f32,
        })
    }
}

/// A map that is seen from above, without the floor that a large sphere would touch.
struct WithoutFloor<S>(S);

impl<S: BlockStorage> BlockStorage for WithoutFloor<S> {
    fn block(&self, cell: [i32; 3]) -> Option<Block> {
        self.0.block(cell)
    }

    fn levels(&self) -> RangeInclusive<i32> {
        0..=0
    }

    fn kinds(&self) -> &BlockKinds {
        self.0.kinds()
    }

    fn moving_solids(&self) -> Option<&Solids> {
        self.0.moving_solids()
    }
}
