//! What one tile is like.

use tegotae::tiles::{Tile, TileShape};

use crate::prelude::*;

/// The shape of a tile: a `TG_TILE_SHAPE_` value. Its numbers are in pixels, right and down from its top left corner.
pub type TgTileShape = i32;
/// It stops nothing, as air, water or a ladder.
pub const TG_TILE_SHAPE_EMPTY: TgTileShape = 0;
/// It fills the tile.
pub const TG_TILE_SHAPE_FULL: TgTileShape = 1;
/// The box from `min` to `max`.
pub const TG_TILE_SHAPE_BOX: TgTileShape = 2;
/// That box harms, and stops nothing.
pub const TG_TILE_SHAPE_SPIKES: TgTileShape = 3;
/// Ground that is `left` and `right` high at its two edges.
pub const TG_TILE_SHAPE_SLOPE: TgTileShape = 4;
/// A ceiling that hangs down by `left` and `right`.
pub const TG_TILE_SHAPE_CEILING_SLOPE: TgTileShape = 5;

/// What a tile does to bodies, rays and paths. Start from `tg_tile`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgTile {
    pub shape: TgTileShape,
    pub min: TgVec2,
    pub max: TgVec2,
    pub left: f32,
    pub right: f32,
    /// Only its top stops a body, and only one that comes down.
    pub one_way: TgBool,
    pub ladder: TgBool,
    pub water: TgBool,
    pub harmful: TgBool,
    /// Scales how fast a body on it speeds up and stops; about 0.1 suits ice.
    pub friction: f32,
    /// Scales the speed of a body on it or in it, as mud does.
    pub speed_factor: f32,
    /// The share of its falling speed that a body bounces back with.
    pub bounce: f32,
    /// The velocity at which it carries a body, as a belt does.
    pub carry: TgVec2,
    /// Added to each move that ends on it or in it. A tile of level ground costs 10.
    pub path_cost: u32,
    /// Room for later settings. It must be zero.
    pub unused: [Padding; 7],
}

impl FromC<TgTile> for Tile {
    fn from_c(given: TgTile, _: &str) -> Outcome<Self> {
        // A later release could not give these a meaning if programs left garbage in them.
        if given.unused != [0; 7] {
            return Err(bad_value("a tile's `unused` fields are not zero; start from `tg_tile`"));
        }
        let shape = match given.shape {
            TG_TILE_SHAPE_EMPTY => Tile::EMPTY,
            TG_TILE_SHAPE_FULL => Tile::SOLID,
            TG_TILE_SHAPE_BOX => Tile::rect(given.min.into(), given.max.into()),
            TG_TILE_SHAPE_SPIKES => Tile::spikes(given.min.into(), given.max.into()),
            TG_TILE_SHAPE_SLOPE => Tile::slope(given.left, given.right),
            TG_TILE_SHAPE_CEILING_SLOPE => Tile::ceiling_slope(given.left, given.right),
            other => return Err(bad_enum("TgTileShape", other)),
        };
        Ok(shape
            .with_one_way(given.one_way.checked("one_way")?)
            .with_ladder(given.ladder.checked("ladder")?)
            .with_water(given.water.checked("water")?)
            .with_harmful(given.harmful.checked("harmful")?)
            .with_friction(given.friction)
            .with_speed_factor(given.speed_factor)
            .with_bounce(given.bounce)
            .with_carry(given.carry.into())
            .with_path_cost(given.path_cost))
    }
}

impl ToC<TgTile> for Tile {
    fn to_c(self) -> TgTile {
        let (no_box, no_slope) = ([[0.0; 2]; 2], [0.0; 2]);
        let (shape, [min, max], [left, right]) = match self.shape() {
            TileShape::Empty => (TG_TILE_SHAPE_EMPTY, no_box, no_slope),
            TileShape::Rect(corners) => (TG_TILE_SHAPE_BOX, corners, no_slope),
            TileShape::Spikes(corners) => (TG_TILE_SHAPE_SPIKES, corners, no_slope),
            TileShape::Slope(heights) => (TG_TILE_SHAPE_SLOPE, no_box, heights),
            TileShape::CeilingSlope(depths) => (TG_TILE_SHAPE_CEILING_SLOPE, no_box, depths),
            _ => (TG_TILE_SHAPE_FULL, no_box, no_slope),
        };
        TgTile {
            shape,
            min: min.to_c(),
            max: max.to_c(),
            left,
            right,
            one_way: self.is_one_way().into(),
            ladder: self.is_ladder().into(),
            water: self.is_water().into(),
            harmful: self.is_harmful().into(),
            friction: self.friction(),
            speed_factor: self.speed_factor(),
            bounce: self.bounce(),
            carry: self.carry().to_c(),
            path_cost: self.path_cost(),
            unused: [0; _],
        }
    }
}

/// A plain tile of a shape. Spikes are harmful.
pub fn tg_tile(shape: TgTileShape) -> TgTile {
    TgTile { shape, harmful: (shape == TG_TILE_SHAPE_SPIKES).into(), ..Tile::EMPTY.to_c() }
}
