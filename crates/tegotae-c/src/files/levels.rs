//! What a world's file says besides its blocks.

use tegotae::tiles::TileMap;
use tegotae_io::{Format, Level, MapInfo, Marker};

use super::{labels_of, lines};
use crate::prelude::*;
use crate::tiles::map::TgTileBounds;
use crate::world::Terrain;

/// The format of a world file: a `TG_FORMAT_` value.
pub type TgFormat = i32;
/// The world was not loaded from a file.
pub const TG_FORMAT_NONE: TgFormat = 0;
/// Minecraft's regions.
pub const TG_FORMAT_ANVIL: TgFormat = 1;
/// A Sponge schematic.
pub const TG_FORMAT_SPONGE: TgFormat = 2;
/// An MCEdit schematic.
pub const TG_FORMAT_MCEDIT: TgFormat = 3;
/// A Litematica schematic.
pub const TG_FORMAT_LITEMATIC: TgFormat = 4;
/// A Minecraft structure.
pub const TG_FORMAT_STRUCTURE: TgFormat = 5;
/// MagicaVoxel's.
pub const TG_FORMAT_VOX: TgFormat = 6;
/// A text level.
pub const TG_FORMAT_TEXT: TgFormat = 7;
/// A Tiled map.
pub const TG_FORMAT_TILED: TgFormat = 8;
/// An LDtk project.
pub const TG_FORMAT_LDTK: TgFormat = 9;

/// A list of names in a Tiled or LDtk file: a `TG_NAMES_` value.
pub type TgNames = i32;
/// The layers that its blocks come from.
pub const TG_NAMES_LAYERS: TgNames = 0;
/// All layers that a loader can choose.
pub const TG_NAMES_ALL_LAYERS: TgNames = 1;
/// The levels that were read.
pub const TG_NAMES_LEVELS: TgNames = 2;
/// All levels that a loader can choose.
pub const TG_NAMES_ALL_LEVELS: TgNames = 3;
/// The name of each marker. One that has none goes by its class, or else by its layer.
pub const TG_NAMES_MARKERS: TgNames = 4;
/// The class of each marker.
pub const TG_NAMES_MARKER_CLASSES: TgNames = 5;
/// The layer of each marker.
pub const TG_NAMES_MARKER_LAYERS: TgNames = 6;

/// A marker: an object of a Tiled map or an entity of an LDtk level, in pixels with Y down.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgMapMarker {
    pub min: TgVec2,
    pub max: TgVec2,
    /// Where to put the feet of a body.
    pub feet: TgVec2,
    /// Its index for `tg_world_map_name`, which gives its name, class and layer.
    pub index: u32,
}
grows!(TgMapMarker);

fn level_of(world: &Terrain) -> Option<&Level> {
    labels_of(world).level.as_deref()
}

fn map_of(world: &Terrain) -> Outcome<&MapInfo> {
    level_of(world).and_then(Level::map).ok_or_else(no_map)
}

fn no_map() -> Failure {
    bad_value("the world was not loaded from a Tiled or LDtk file")
}

fn names_of(map: &MapInfo, names: TgNames) -> Outcome<Vec<&str>> {
    Ok(match names {
        TG_NAMES_LAYERS => map.layers().collect(),
        TG_NAMES_ALL_LAYERS => map.all_layers().collect(),
        TG_NAMES_LEVELS => map.levels().map(|(name, _)| name).collect(),
        TG_NAMES_ALL_LEVELS => map.all_levels().collect(),
        TG_NAMES_MARKERS => map.markers().iter().map(Marker::name).collect(),
        TG_NAMES_MARKER_CLASSES => map.markers().iter().map(Marker::class).collect(),
        TG_NAMES_MARKER_LAYERS => map.markers().iter().map(Marker::layer).collect(),
        other => return Err(bad_enum("TgNames", other)),
    })
}

/// Gives the format of its file.
pub fn tg_world_format(world: &Terrain) -> Outcome<TgFormat> {
    Ok(match level_of(world).map(Level::format) {
        Some(Format::Anvil) => TG_FORMAT_ANVIL,
        Some(Format::Sponge) => TG_FORMAT_SPONGE,
        Some(Format::McEdit) => TG_FORMAT_MCEDIT,
        Some(Format::Litematic) => TG_FORMAT_LITEMATIC,
        Some(Format::Structure) => TG_FORMAT_STRUCTURE,
        Some(Format::Vox) => TG_FORMAT_VOX,
        Some(Format::Text) => TG_FORMAT_TEXT,
        Some(Format::Tiled) => TG_FORMAT_TILED,
        Some(Format::Ldtk) => TG_FORMAT_LDTK,
        _ => TG_FORMAT_NONE,
    })
}

/// Gives what was left out of its file, a line for each warning.
pub fn tg_world_warnings(world: &Terrain) -> Outcome<String> {
    Ok(lines(level_of(world).into_iter().flat_map(Level::warnings)))
}

/// Gives a block's name in its file, which is empty if it has none.
pub fn tg_world_block_name(world: &Terrain, block: Block) -> Outcome<String> {
    let given =
        labels_of(world).names.iter().rfind(|(named, _)| *named == block).map(|(_, name)| name.as_str());
    Ok(given.or(level_of(world).and_then(|level| level.state(block))).unwrap_or_default().into())
}

/// Gives a colour to draw a block in, as 0xRRGGBB in sRGB, or -1 if it has none.
pub fn tg_world_block_color(world: &Terrain, block: Block) -> Outcome<i32> {
    let given =
        labels_of(world).colors.iter().rfind(|(colored, _)| *colored == block).map(|&(_, color)| color);
    let color = given.or(level_of(world).and_then(|level| level.color(block)));
    Ok(color.map_or(-1, |[red, green, blue]| i32::from_be_bytes([0, red, green, blue])))
}

/// Lists the cells that a level marks with a name.
pub fn tg_world_markers(world: &Terrain, name: &str, out: List<TgCell>) -> Outcome {
    let added = labels_of(world).markers.iter().map(|(name, cell)| (name.as_str(), *cell));
    let all = level_of(world).into_iter().flat_map(Level::markers).chain(added);
    out.put(all.filter(|marker| marker.0 == name).map(|marker| marker.1))
}

/// Creates the tile map of a Tiled or LDtk file, for a 2D game with Y down.
pub fn tg_world_to_tile_map(world: &Terrain) -> Outcome<TileMap> {
    level_of(world).and_then(Level::to_tile_map).ok_or_else(no_map)
}

/// Lists the markers (Tiled's objects, LDtk's entities) that have this name or class, or with "" all of them.
pub fn tg_world_map_markers(world: &Terrain, name: &str, out: List<TgMapMarker>) -> Outcome {
    let all = map_of(world)?.markers().iter().zip(0..);
    out.put(all.filter(|(it, _)| name.is_empty() || it.name() == name || it.class() == name).map(
        |(it, index)| {
            let [min, max] = it.corners().map(ToC::to_c);
            TgMapMarker { min, max, feet: it.feet().to_c(), index }
        },
    ))
}

/// Lists the bounds of each level that was read from a Tiled or LDtk file.
pub fn tg_world_map_levels(world: &Terrain, out: List<TgTileBounds>) -> Outcome {
    out.put(map_of(world)?.levels().map(|(_, bounds)| bounds))
}

/// Gives how many names a list of a Tiled or LDtk file has.
pub fn tg_world_map_name_count(world: &Terrain, names: TgNames) -> Outcome<usize> {
    Ok(names_of(map_of(world)?, names)?.len())
}

/// Gives one of those names.
pub fn tg_world_map_name(world: &Terrain, names: TgNames, index: usize) -> Outcome<String> {
    let all = names_of(map_of(world)?, names)?;
    all.get(index)
        .map(|&name| name.into())
        .ok_or_else(|| bad_value(format!("`index` is {index}, and there are {} names", all.len())))
}
