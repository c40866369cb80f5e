//! LDtk projects.

mod json;
mod layout;

use std::collections::HashMap;

use tegotae::tiles::View;
use tegotae::voxel::Block;

use self::json::{Layer, LayerDefinition, Level, Project, World};
use super::choice::{self, Candidate, Content, Share};
use super::nature::Nature;
use super::shape::Point;
use super::sheet::{Place, Sheet};
use super::sources::Sources;
use super::tile::Tile;
use super::{Selection, from_json, text_of, tidy};
use crate::builder::Builder;
use crate::error::{Fault, Result};

const INT_GRID: &str = "IntGrid";
const ENTITIES: &str = "Entities";

/// A layer that becomes blocks.
struct Chosen<'a> {
    definition: &'a LayerDefinition,
    candidate: &'a Candidate,
    share: Share,
    /// How many tiles each of its cells is wide and high. The finest of the chosen layers sets the size of a tile.
    scale: u32,
    /// The index of each value's definition.
    values: HashMap<u32, usize>,
    /// The block of each value that has been met, or `None` if that is left out.
    blocks: HashMap<Option<u32>, Option<Block>>,
}

pub(super) fn read(
    file: &str,
    bytes: &[u8],
    mut sources: Sources,
    selection: &Selection,
    builder: &mut Builder,
) -> Result<()> {
    let Project { defs, levels, world_layout, mut worlds } = from_json(&text_of(bytes)?)?;
    if worlds.is_empty() {
        worlds.push(World { identifier: "World".into(), levels, world_layout });
    }
    choice::check_layers(defs.layers.len())?;
    let view = selection.view.unwrap_or_default();
    let definitions: Vec<_> = defs.layers.iter().filter(|layer| layer.sort != ENTITIES).collect();
    let has_grids = definitions.iter().any(|layer| layer.sort == INT_GRID);
    let candidates: Vec<_> = definitions.iter().map(|layer| candidate(layer, has_grids, view)).collect();
    let shares = choice::choose(&candidates, &selection.layers)?;

    let taken = || (0..shares.len()).filter(|&index| shares[index] != Share::Nothing);
    let tile_size = taken().map(|index| definitions[index].grid_size).min().unwrap_or(0);
    let mut sheet = Sheet::new(file, builder, [tile_size; 2], view)?;
    let mut chosen = HashMap::new();
    for index in taken() {
        let layer = Chosen::new(definitions[index], &candidates[index], shares[index], tile_size)?;
        chosen.insert(definitions[index].identifier.as_str(), layer);
    }

    let names = layout::level_names(&worlds)?;
    let layout = layout::choose(&worlds, &names, selection.level.as_deref(), &mut sheet)?;
    let levels_before: usize = worlds[..layout.world].iter().map(|world| world.levels.len()).sum();
    for (index, corner) in layout.levels {
        let level = &mut worlds[layout.world].levels[index];
        let name = &names[levels_before + index];
        let place = format!("level \"{name}\"");
        let first = sheet.offset(&place, corner);
        let size = [level.px_wid, level.px_hei].map(|pixels| pixels.div_ceil(tile_size));
        sheet.add_level(name, first, size).map_err(|fault| fault.within(&place))?;
        read_level(level, first, &mut chosen, &mut sources, &mut sheet)
            .map_err(|fault| fault.within(&place))?;
    }
    sheet.finish(&candidates, &shares, names)
}

/// Collision is nearly always an IntGrid, so other layers are guessed only in a project that has none.
fn candidate(layer: &LayerDefinition, has_grids: bool, view: View) -> Candidate {
    let names = layer.int_grid_values.iter().filter_map(|value| value.identifier.as_deref());
    let of_values = names.fold(Nature::NONE, |nature, name| nature | Nature::of_name(name, view));
    let content = match layer.sort.as_str() {
        INT_GRID if of_values.has_any(Nature::SOLID | Nature::COLLIDES) => Content::NamedWalls,
        INT_GRID if of_values.has_any(Nature::SPECIAL) => Content::SomeSpecial,
        sort if sort == INT_GRID || !has_grids => Content::Plain,
        _ => Content::Unlikely,
    };
    let nature = Nature::of_name(&layer.identifier, view);
    Candidate { path: tidy(&layer.identifier), aliases: Vec::new(), nature, content }
}

fn read_level(
    level: &mut Level,
    first: Place,
    chosen: &mut HashMap<&str, Chosen>,
    sources: &mut Sources,
    sheet: &mut Sheet,
) -> Result<()> {
    let tile_size = sheet.tile_size()[0];
    for layer in take_layers(level, sources)? {
        let offset = [layer.offset_x, layer.offset_y].map(f64::from);
        mark_entities(&layer, [0, 1].map(|i| first[i] as f64 * tile_size + offset[i]), sheet)?;
        if let Some(chosen) = chosen.get_mut(layer.identifier.as_str()) {
            let place = format!("layer \"{}\"", chosen.candidate.path);
            let moved = sheet.offset(&format!("{place} of level \"{}\"", tidy(&level.identifier)), offset);
            let first = [0, 1].map(|i| first[i] + moved[i]);
            chosen.read(&layer, first, sheet).map_err(|fault| fault.within(place))?;
        }
    }
    Ok(())
}

fn take_layers(level: &mut Level, sources: &mut Sources) -> Result<Vec<Layer>> {
    let layers = match (level.layer_instances.take(), &level.external_rel_path) {
        (None, Some(path)) => {
            let external = sources.read(path).and_then(|bytes| from_json::<Level>(&text_of(&bytes)?));
            external.map_err(|fault| fault.within(tidy(path)))?.layer_instances
        }
        (layers, _) => layers,
    };
    let layers = layers.ok_or_else(|| Fault::damaged("it has no `layerInstances`"))?;
    choice::check_layers(layers.len())?;
    Ok(layers)
}

/// `origin` is the layer's top left corner in pixels.
fn mark_entities(layer: &Layer, origin: Point, sheet: &mut Sheet) -> Result<()> {
    for entity in &layer.entity_instances {
        let size = [entity.width, entity.height].map(f64::from);
        let corner =
            [0, 1].map(|i| origin[i] + f64::from(entity.px[i]) - entity.pivot[i].clamp(0.0, 1.0) * size[i]);
        let opposite = [0, 1].map(|i| corner[i] + size[i]);
        sheet.mark(&entity.identifier, &entity.identifier, &layer.identifier, [corner, opposite])?;
    }
    Ok(())
}

impl<'a> Chosen<'a> {
    fn new(
        definition: &'a LayerDefinition,
        candidate: &'a Candidate,
        share: Share,
        tile_size: u32,
    ) -> Result<Self> {
        let size = definition.grid_size;
        if !size.is_multiple_of(tile_size) {
            return Err(Fault::unsupported(format!(
                "layer \"{}\" has cells of {size} pixels, which do not fit another's of {tile_size}; choose one of them",
                candidate.path
            )));
        }
        let numbered = definition.int_grid_values.iter().enumerate();
        let values =
            numbered.map(|(index, value)| (value.value.unwrap_or(index as u32 + 1), index)).collect();
        Ok(Self { definition, candidate, share, scale: size / tile_size, values, blocks: HashMap::new() })
    }

    /// Puts one level's cells of this layer on the sheet. `first` is the place of its top left tile.
    fn read(&mut self, layer: &Layer, first: Place, sheet: &mut Sheet) -> Result<()> {
        if self.definition.sort != INT_GRID {
            let size = i64::from(self.definition.grid_size);
            let mut tiles = layer.grid_tiles.iter().chain(&layer.auto_layer_tiles);
            let cell_of =
                |corner: [i32; 2]| corner.map(|pixels| (i64::from(pixels) + size / 2).div_euclid(size));
            return tiles.try_for_each(|tile| self.put(first, cell_of(tile.px), None, sheet));
        }
        let cells = u64::from(layer.columns) * u64::from(layer.rows);
        let columns = i64::from(layer.columns).max(1);
        let mut put =
            |index: i64, value| self.put(first, [index % columns, index / columns], Some(value), sheet);
        match (&layer.int_grid_csv, &layer.int_grid) {
            (Some(values), _) if values.len() as u64 == cells => (0..)
                .zip(values)
                .filter(|cell| *cell.1 != 0)
                .try_for_each(|(index, &value)| put(index, value)),
            (None, Some(old)) => {
                old.iter().try_for_each(|cell| put(cell.coord_id.into(), u32::from(cell.v) + 1))
            }
            (values, _) => {
                let count = values.as_ref().map_or(0, Vec::len);
                Err(Fault::damaged(format!(
                    "it has {count} values for {} by {} cells",
                    layer.columns, layer.rows
                )))
            }
        }
    }

    /// `value` is `None` in a layer of pictures.
    fn put(&mut self, first: Place, cell: Place, value: Option<u32>, sheet: &mut Sheet) -> Result<()> {
        if !self.blocks.contains_key(&value) {
            let block = self.tile(value, sheet.view()).map(|tile| sheet.block(tile)).transpose()?;
            self.blocks.insert(value, block);
        }
        sheet.budget.spend(u64::from(self.scale).pow(2))?;
        let Some(block) = self.blocks[&value] else { return Ok(()) };
        let scale = i64::from(self.scale);
        for part in 0..scale * scale {
            let within = [part % scale, part / scale];
            sheet.put([0, 1].map(|i| first[i] + cell[i] * scale + within[i]), block)?;
        }
        Ok(())
    }

    fn tile(&self, value: Option<u32>, view: View) -> Option<Tile> {
        let defined = value.and_then(|value| self.values.get(&value));
        let defined = defined.map(|&index| &self.definition.int_grid_values[index]);
        let name = defined.and_then(|value| value.identifier.as_deref()).map(tidy);
        let own = name.as_deref().map_or(Nature::NONE, |name| Nature::of_name(name, view));
        if self.share == Share::Marked && !own.has_any(Nature::SPECIAL) {
            return None;
        }
        let name =
            name.or(value.map(|value| value.to_string())).unwrap_or_else(|| self.candidate.path.clone());
        let mut tile = Tile::new(&name, own, self.candidate.nature, None);
        tile.color = defined.and_then(|value| color(&value.color));
        Some(tile)
    }
}

/// Reads `#rrggbb`.
fn color(text: &str) -> Option<[u8; 3]> {
    let [_, rgb @ ..] = u32::from_str_radix(text.strip_prefix('#')?, 16).ok()?.to_be_bytes();
    Some(rgb)
}
