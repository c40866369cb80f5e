//! How pixels and tiles lie among blocks. No other file of this module knows which axis is which.
//!
//! | view | the tile at `[column, row]` is the cell | down the screen is |
//! |---|---|---|
//! | side | `[column, -1 - row, 0]` | −Y |
//! | top | `[column, 0, row]`, on a floor at −1 | +Z |
//!
//! A tile is one block whatever its shape. That stretches each axis by itself, which keeps straight lines straight and
//! parabolas parabolas.

use super::TileError;
use crate::voxel::LIMIT;
use crate::voxel::fixed::each;

/// Tiles and places lie within this many tiles of the origin. The rest of the world is room for any body and any move.
pub(super) const FARTHEST: i32 = LIMIT / 2;
/// The highest speed along an axis, in tiles a second.
const FASTEST: f64 = crate::body::movement::MAX_SPEED;

/// From where a game is seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum View {
    /// From the side, as a platformer is. Bodies fall down the screen.
    #[default]
    Side,
    /// From above. Bodies walk every way, and neither jump nor fall.
    Top,
}

/// How tiles lie in a game's pixels.
///
/// A tile is named by `[column, row]`, and rows count down the screen, as in a level editor. By default Y grows down
/// the screen too, and the top left corner of tile `[0, 0]` is at `[0, 0]`.
///
/// ```
/// use tegotae::tiles::{TileGrid, View};
///
/// let grid = TileGrid::new([16.0, 16.0], View::Side)?;
/// assert_eq!(grid.tile_at([40.0, 20.0]), [2, 1]);
///
/// // Ten rows, with Y up from the bottom left corner.
/// let upright = grid.with_y_up(true).with_origin([0.0, 160.0])?;
/// assert_eq!(upright.center([0, 9]), [8.0, 8.0]);
/// # Ok::<(), tegotae::tiles::TileError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct TileGrid {
    tile_size: [f32; 2],
    origin: [f32; 2],
    view: View,
    is_y_up: bool,
}

impl TileGrid {
    /// For tiles of this width and height in pixels.
    ///
    /// # Errors
    /// Each must be from 1/1,024 to 65,536.
    pub fn new(tile_size: [f32; 2], view: View) -> Result<TileGrid, TileError> {
        TileError::check("a tile's width", tile_size[0], 1.0 / 1024.0..=65_536.0)?;
        TileError::check("a tile's height", tile_size[1], 1.0 / 1024.0..=65_536.0)?;
        Ok(TileGrid { tile_size, origin: [0.0; 2], view, is_y_up: false })
    }

    /// Sets whether Y grows up the screen, in every place, velocity and direction. Rows still count down.
    pub fn with_y_up(self, is_y_up: bool) -> TileGrid {
        TileGrid { is_y_up, ..self }
    }

    /// Sets where the top left corner of tile `[0, 0]` is.
    ///
    /// # Errors
    /// A part is NaN or beyond ±10⁹.
    pub fn with_origin(self, origin: [f32; 2]) -> Result<TileGrid, TileError> {
        for part in origin {
            TileError::check("a grid's origin", part, -1e9..=1e9)?;
        }
        Ok(TileGrid { origin, ..self })
    }

    /// The width and height of a tile.
    pub fn tile_size(&self) -> [f32; 2] {
        self.tile_size
    }

    /// From where the game is seen.
    pub fn view(&self) -> View {
        self.view
    }

    /// Whether Y grows up the screen.
    pub fn is_y_up(&self) -> bool {
        self.is_y_up
    }

    /// Where the top left corner of tile `[0, 0]` is.
    pub fn origin(&self) -> [f32; 2] {
        self.origin
    }

    /// The tile that holds a point. One on a border belongs to the tile to the right of it, or below it.
    pub fn tile_at(&self, point: [f32; 2]) -> [i32; 2] {
        self.tiles_from_origin(point).map(|tiles| tiles.floor() as i32)
    }

    /// The middle of a tile.
    pub fn center(&self, tile: [i32; 2]) -> [f32; 2] {
        self.pixels_at(tile.map(|index| f64::from(index) + 0.5))
    }

    /// Where the feet are of a body that stands in a tile: the middle of its lower edge, or seen from above its middle.
    pub fn feet_in(&self, [column, row]: [i32; 2]) -> [f32; 2] {
        let down = if self.is_side() { 1.0 } else { 0.5 };
        self.pixels_at([f64::from(column) + 0.5, f64::from(row) + down])
    }

    pub(crate) fn is_side(&self) -> bool {
        self.view == View::Side
    }

    /// The pixels that a tile is wide.
    pub(super) fn width(&self) -> f64 {
        self.tile_size[0].into()
    }

    /// The pixels that a tile is high.
    pub(super) fn height(&self) -> f64 {
        self.tile_size[1].into()
    }

    /// By how much X grows from one column to the next, and Y from one row to the next.
    #[inline]
    pub(crate) fn pitch(&self) -> [f64; 2] {
        [self.width(), if self.is_y_up { -self.height() } else { self.height() }]
    }

    fn tiles_from_origin(&self, point: [f32; 2]) -> [f64; 2] {
        [0, 1].map(|i| (f64::from(point[i]) - f64::from(self.origin[i])) / self.pitch()[i])
    }

    #[inline]
    fn pixels_at(&self, tiles: [f64; 2]) -> [f32; 2] {
        [0, 1].map(|i| (f64::from(self.origin[i]) + tiles[i] * self.pitch()[i]) as f32)
    }

    /// In blocks, what goes so far right and so far down the screen, and so far along the axis that the game doesn't see.
    pub(super) fn lifted(&self, [right, down]: [f64; 2], unseen: f64) -> [f64; 3] {
        if self.is_side() { [right, 0.0 - down, unseen] } else { [right, unseen, down] }
    }

    /// How far right and down the screen something in blocks goes.
    #[inline]
    pub(super) fn flattened(&self, [x, y, z]: [f64; 3]) -> [f64; 2] {
        [x, if self.is_side() { 0.0 - y } else { z }]
    }

    pub(crate) fn cell_of(&self, [column, row]: [i32; 2]) -> Result<[i32; 3], TileError> {
        if [column, row].iter().any(|index| !(-FARTHEST..=FARTHEST).contains(index)) {
            return Err(TileError::OutsideMap { tile: [column, row] });
        }
        Ok(if self.is_side() { [column, -1 - row, 0] } else { [column, 0, row] })
    }

    pub(crate) fn tile_of(&self, [x, y, z]: [i32; 3]) -> [i32; 2] {
        [x, if self.is_side() { -1 - y } else { z }]
    }

    /// A point in blocks, with `unseen` on the third axis.
    pub(crate) fn point_to_blocks(&self, point: [f32; 2], unseen: f64) -> [f64; 3] {
        self.lifted(self.tiles_from_origin(point), unseen)
    }

    /// The same for a point that must lie within the world.
    pub(super) fn place_to_blocks(
        &self,
        name: &'static str,
        point: [f32; 2],
        unseen: f64,
    ) -> Result<[f64; 3], TileError> {
        for (i, value) in point.into_iter().enumerate() {
            let reach = FARTHEST as f32 * self.tile_size[i];
            TileError::check(name, value, self.origin[i] - reach..=self.origin[i] + reach)?;
        }
        Ok(self.point_to_blocks(point, unseen))
    }

    /// Feet in blocks: in the middle of the layer, or on the floor.
    pub(super) fn feet_to_blocks(&self, name: &'static str, feet: [f32; 2]) -> Result<[f64; 3], TileError> {
        self.place_to_blocks(name, feet, if self.is_side() { 0.5 } else { 0.0 })
    }

    #[inline]
    pub(crate) fn point_to_pixels(&self, point: [f64; 3]) -> [f32; 2] {
        self.pixels_at(self.flattened(point))
    }

    /// The corners of a box with the least and the greatest pixels.
    #[inline]
    pub(super) fn box_to_pixels(&self, corners: [[f64; 3]; 2]) -> [[f32; 2]; 2] {
        let [a, b] = corners.map(|corner| self.point_to_pixels(corner));
        if a[1] <= b[1] { [a, b] } else { [[a[0], b[1]], [b[0], a[1]]] }
    }

    pub(super) fn vector_to_blocks(&self, vector: [f64; 2]) -> [f64; 3] {
        self.lifted([0, 1].map(|i| vector[i] / self.pitch()[i] + 0.0), 0.0)
    }

    /// A velocity in blocks, if it is not too fast.
    pub(super) fn velocity_to_blocks(
        &self,
        name: &'static str,
        velocity: [f32; 2],
    ) -> Result<[f64; 3], TileError> {
        for (value, size) in velocity.into_iter().zip(self.tile_size) {
            TileError::check(name, value, -FASTEST as f32 * size..=FASTEST as f32 * size)?;
        }
        let in_blocks = self.vector_to_blocks(velocity.map(f64::from));
        Ok(each(|i| in_blocks[i].clamp(-FASTEST, FASTEST)))
    }

    #[inline]
    pub(crate) fn vector_to_pixels(&self, vector: [f64; 3]) -> [f32; 2] {
        // Adding zero turns −0 into 0.
        [0, 1].map(|i| (self.flattened(vector)[i] * self.pitch()[i] + 0.0) as f32)
    }

    /// The unit normal of a face. Where an axis is stretched, a normal shrinks along it.
    pub(crate) fn normal_to_pixels(&self, normal: [f64; 3]) -> [f32; 2] {
        let [x, y] = [0, 1].map(|i| self.flattened(normal)[i] / self.pitch()[i]);
        let length = (x * x + y * y).sqrt();
        if length > 0.0 { [x, y].map(|part| (part / length + 0.0) as f32) } else { [0.0; 2] }
    }

    /// The axis of blocks that the game's Y lies along, and 1 or −1 as the two point the same way or not.
    pub(super) fn y_axis(&self) -> (usize, f32) {
        let axis = if self.is_side() { 1 } else { 2 };
        (axis, if self.is_side() == self.is_y_up { 1.0 } else { -1.0 })
    }
}
