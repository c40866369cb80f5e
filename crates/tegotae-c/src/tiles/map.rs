//! Tile maps. A tile is named by a `TgPoint` of its column and its row, and rows count down the screen.

use tegotae::tiles::{Surface2, Tile, TileGrid, TileHit, TileMap, View};

use super::tile::TgTile;
use crate::prelude::*;
use crate::world::{Terrain, TgWorld};

/// From where a map is seen: a `TG_VIEW_` value.
pub type TgView = i32;
/// From the side, with gravity.
pub const TG_VIEW_SIDE: TgView = 0;
/// From above.
pub const TG_VIEW_TOP: TgView = 1;

choices!(TgView => View,
    TG_VIEW_SIDE = View::Side,
    TG_VIEW_TOP = View::Top,
);

/// How tiles lie in a game's pixels. Only `tile_size` must be set.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgTileGrid {
    pub tile_size: TgVec2,
    pub view: TgView,
    /// Y grows up the screen. Rows still count down.
    pub y_up: TgBool,
    /// Where the top left corner of the first tile is.
    pub origin: TgVec2,
}

handle! {
    /// A level of tiles, with its moving platforms.
    TgTileMap => TileMap, copyable
}

/// The first and the last tile of a map or a level, both included.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgTileBounds {
    pub first: TgPoint,
    pub last: TgPoint,
}

/// What a letter stands for in the text of a map.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgLetter {
    /// Its number in Unicode.
    pub letter: u32,
    pub tile: TgTile,
}

/// What is met or touched: a moving platform, or else a tile.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgSurface2 {
    pub platform: TgSolidId,
    pub tile: TgPoint,
    /// If this is 0, so is all else.
    pub touches: TgBool,
    pub unused: Padding,
}

/// The first tile or platform in the way.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgTileHit {
    pub surface: TgSurface2,
    /// Where the ray ends, or where the middle of the box or circle then is.
    pub point: TgVec2,
    /// Zero if it starts inside.
    pub normal: TgVec2,
    pub distance: f32,
    /// If this is 0, so is all else.
    pub hit: TgBool,
}
grows!(TgTileHit);

impl FromC<TgTileGrid> for TileGrid {
    fn from_c(grid: TgTileGrid, _: &str) -> Outcome<Self> {
        let plain = TileGrid::new(grid.tile_size.into(), grid.view.checked("view")?)?;
        Ok(plain.with_y_up(grid.y_up.checked("y_up")?).with_origin(grid.origin.into())?)
    }
}

impl ToC<TgTileGrid> for TileGrid {
    fn to_c(self) -> TgTileGrid {
        let (tile_size, origin) = (self.tile_size().to_c(), self.origin().to_c());
        TgTileGrid { tile_size, view: self.view().to_c(), y_up: self.is_y_up().into(), origin }
    }
}

impl ToC<TgTileBounds> for [[i32; 2]; 2] {
    fn to_c(self) -> TgTileBounds {
        TgTileBounds { first: self[0].to_c(), last: self[1].to_c() }
    }
}

impl FromC<TgLetter> for (char, Tile) {
    fn from_c(TgLetter { letter, tile }: TgLetter, name: &str) -> Outcome<Self> {
        Ok((
            char::from_u32(letter).ok_or_else(|| bad_value(format!("{letter} is not a letter")))?,
            tile.checked(name)?,
        ))
    }
}

impl ToC<TgSurface2> for Option<Surface2> {
    fn to_c(self) -> TgSurface2 {
        let touched = TgSurface2 { touches: self.is_some().into(), ..TgSurface2::default() };
        match self {
            Some(Surface2::Tile(tile)) => TgSurface2 { tile: tile.to_c(), ..touched },
            Some(Surface2::Platform(platform)) => TgSurface2 { platform: platform.to_c(), ..touched },
            _ => touched,
        }
    }
}

impl ToC<TgTileHit> for Option<TileHit> {
    fn to_c(self) -> TgTileHit {
        self.map_or_else(TgTileHit::default, |hit| TgTileHit {
            surface: Some(hit.surface).to_c(),
            point: hit.point.to_c(),
            normal: hit.normal.to_c(),
            distance: hit.distance,
            hit: 1,
        })
    }
}

/// Creates an empty map.
pub fn tg_tile_map_create(grid: TileGrid, columns: usize, rows: usize) -> Outcome<TileMap> {
    Ok(TileMap::new(grid, [columns, rows])?)
}

/// Creates a map from a text with a line for each row. `.` is empty, `#` solid, `-` one-way, `H` a ladder, `T` a ladder
/// through a platform, `~` water and `!` a hazard, and the two slashes are slopes. `legend` adds letters, or replaces these.
pub fn tg_tile_map_from_text(grid: TileGrid, text: &str, legend: &[TgLetter]) -> Outcome<TileMap> {
    let rows: Vec<_> = text.trim_start_matches('\u{feff}').lines().collect();
    Ok(TileMap::from_rows_with(grid, &rows, &convert(legend, "legend")?)?)
}

/// Creates a map from your own numbers, row by row from the top. Each is an index into `tiles`.
pub fn tg_tile_map_from_values(
    grid: TileGrid,
    columns: usize,
    values: &[u16],
    tiles: &[TgTile],
) -> Outcome<TileMap> {
    let tiles: Vec<Tile> = convert(tiles, "tiles")?;
    if let Some(index) = values.iter().position(|&value| usize::from(value) >= tiles.len()) {
        return item(
            "values",
            index,
            Err(bad_value(format!("it is {}, and there are {} tiles", values[index], tiles.len()))),
        );
    }
    Ok(TileMap::from_slice(grid, columns, values, |&value| tiles[usize::from(value)])?)
}

/// Creates a map from a copy of a block world.
pub fn tg_tile_map_from_world(grid: TileGrid, world: &Terrain) -> Outcome<TileMap> {
    Ok(TileMap::from_world(grid, world.stored()?.clone())?)
}

/// Lends the block world that it is, to be read. That has no platforms.
pub fn tg_tile_map_world(map: TgTileMap) -> Outcome<TgWorld> {
    map.lend()
}

/// Gives its grid.
pub fn tg_tile_map_grid(map: &TileMap) -> Outcome<TileGrid> {
    Ok(map.grid())
}

/// Gives the tiles of the level as it was made.
pub fn tg_tile_map_bounds(map: &TileMap) -> Outcome<[[i32; 2]; 2]> {
    Ok(map.bounds())
}

/// Gives the tile that holds a point.
pub fn tg_tile_map_tile_at(map: &TileMap, point: [f32; 2]) -> Outcome<[i32; 2]> {
    Ok(map.grid().tile_at(point))
}

/// Gives the middle of a tile.
pub fn tg_tile_map_center_of(map: &TileMap, tile: [i32; 2]) -> Outcome<[f32; 2]> {
    Ok(map.grid().center(tile))
}

/// Gives where the feet are of a body that stands in a tile.
pub fn tg_tile_map_feet_in(map: &TileMap, tile: [i32; 2]) -> Outcome<[f32; 2]> {
    Ok(map.grid().feet_in(tile))
}

/// Gives what a tile is like.
pub fn tg_tile_map_get(map: &TileMap, at: [i32; 2]) -> Outcome<Tile> {
    Ok(map.get(at))
}

/// Replaces a tile. Paths take that in by themselves, and a body that is in its way is pushed out.
pub fn tg_tile_map_set(map: &mut TileMap, at: [i32; 2], tile: &Tile) -> Outcome {
    Ok(map.set(at, *tile)?)
}

/// Gives the first thing along a ray. The direction may have any length.
pub fn tg_tile_map_cast_ray(
    map: &TileMap,
    origin: [f32; 2],
    direction: [f32; 2],
    max_distance: f32,
) -> Outcome<Option<TileHit>> {
    Ok(map.cast_ray(origin, direction, max_distance))
}

/// Gives the first thing that an upright box meets.
pub fn tg_tile_map_cast_box(
    map: &TileMap,
    center: [f32; 2],
    half_size: [f32; 2],
    direction: [f32; 2],
    max_distance: f32,
) -> Outcome<Option<TileHit>> {
    Ok(map.cast_box(center, half_size, direction, max_distance))
}

/// Gives the first thing that a circle meets.
pub fn tg_tile_map_cast_circle(
    map: &TileMap,
    center: [f32; 2],
    radius: f32,
    direction: [f32; 2],
    max_distance: f32,
) -> Outcome<Option<TileHit>> {
    Ok(map.cast_circle(center, radius, direction, max_distance))
}

/// Gives whether nothing solid lies between two points. One-way platforms hide nothing.
pub fn tg_tile_map_line_of_sight(map: &TileMap, from: [f32; 2], to: [f32; 2]) -> Outcome<bool> {
    Ok(map.line_of_sight(from, to))
}

/// Lists its platforms, and the tiles that have been set since it was made, as bytes that every later release reads.
pub fn tg_tile_map_to_bytes(map: &TileMap, out: List<u8>) -> Outcome {
    out.copy(&map.to_bytes())
}

/// Takes up such bytes, on a map of the same level. Its own edits and platforms go.
pub fn tg_tile_map_restore_bytes(map: &mut TileMap, bytes: &[u8]) -> Outcome {
    Ok(map.restore_bytes(bytes)?)
}
