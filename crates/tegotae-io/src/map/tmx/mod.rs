//! Tiled's maps, as XML or JSON. [`files`] has the `tiled` crate read one, and this lays its layers on a sheet.

mod data;
mod element;
mod files;
mod json;
mod outline;
mod rewrite;
mod traits;
mod xml;

use std::collections::HashMap;

use tegotae::tiles::View;
use tiled::{ChunkData, Layer, LayerTile, LayerType, Map, Object, ObjectLayer, ObjectShape, TileLayer};

use self::traits::{Catalogue, nature_of, nature_of_object};
use super::choice::{self, Candidate, Content, Share};
use super::nature::Nature;
use super::shape::{Point, Shape, around};
use super::sheet::{Place, Sheet};
use super::sources::Sources;
use super::tile::Tile;
use super::{Selection, tidy};
use crate::builder::Builder;
use crate::error::{Fault, Result};

/// A layer of tiles or objects, with what it takes from the groups that it is in.
struct Leaf<'a> {
    layer: Layer<'a>,
    /// The names of its groups, and then its own.
    names: Vec<String>,
    /// In pixels.
    offset: Point,
    nature: Nature,
}

pub(super) fn read(
    file: &str,
    bytes: &[u8],
    sources: Sources,
    selection: &Selection,
    builder: &mut Builder,
) -> Result<()> {
    if selection.level.is_some() {
        return Err(Fault::unsupported("a Tiled map has no levels to choose from"));
    }
    let map = files::load(bytes, sources, builder.limits())?;
    let view = selection.view.unwrap_or_default();
    let mut sheet = Sheet::new(file, builder, [map.tile_width, map.tile_height], view)?;
    let mut catalogue = Catalogue::new(sheet.tile_size(), view);
    let mut leaves = Vec::new();
    for layer in map.layers() {
        gather(layer, None, view, &mut leaves)?;
    }
    let candidates: Vec<_> = leaves.iter().map(|leaf| leaf.candidate(&mut catalogue)).collect();
    let shares = choice::choose(&candidates, &selection.layers)?;

    let (first, size) = extent(&map, &leaves);
    sheet.add_level("", first, size)?;
    for ((leaf, &share), candidate) in leaves.iter().zip(&shares).zip(&candidates) {
        let place = format!("layer \"{}\"", candidate.path);
        let outcome = match leaf.layer.as_object_layer() {
            Some(objects) => leaf.put_objects(objects, share, &place, &mut sheet),
            None if share == Share::Nothing => Ok(()),
            None => leaf.put_tiles(share, sheet.offset(&place, leaf.offset), &mut catalogue, &mut sheet),
        };
        outcome.map_err(|fault| fault.within(place))?;
    }
    sheet.finish(&candidates, &shares, Vec::new())
}

/// Adds a layer to `leaves`, or all that a group holds.
fn gather<'a>(layer: Layer<'a>, group: Option<&Leaf>, view: View, leaves: &mut Vec<Leaf<'a>>) -> Result<()> {
    let nature = Nature::of_name(&layer.name, view) | nature_of(&layer.user_type, &layer.properties, view);
    let offset = [layer.offset_x, layer.offset_y].map(f64::from);
    let mut leaf = Leaf { layer, names: vec![layer.name.clone()], offset, nature };
    if let Some(group) = group {
        leaf.names.splice(..0, group.names.iter().cloned());
        leaf.offset = [0, 1].map(|i| offset[i] + group.offset[i]);
        leaf.nature = nature | group.nature;
    }
    match layer.layer_type() {
        LayerType::Group(inner) => {
            inner.layers().try_for_each(|layer| gather(layer, Some(&leaf), view, leaves))
        }
        _ => {
            leaves.push(leaf);
            choice::check_layers(leaves.len())
        }
    }
}

/// The first tile of the map, and its columns and rows. An infinite map reaches as far as its tiles.
fn extent(map: &Map, leaves: &[Leaf]) -> (Place, [u32; 2]) {
    if !map.infinite() {
        return ([0; 2], [map.width, map.height]);
    }
    let boxes = leaves.iter().flat_map(Leaf::tiles).map(|(place, _)| [place; 2]);
    let join = |[low, high]: [Place; 2], [place, _]: [Place; 2]| {
        [[0, 1].map(|i| low[i].min(place[i])), [0, 1].map(|i| high[i].max(place[i]))]
    };
    let [first, last] = boxes.reduce(join).unwrap_or([[0; 2], [-1; 2]]);
    (first, [0, 1].map(|i| u32::try_from(last[i] - first[i] + 1).unwrap_or(u32::MAX)))
}

impl<'a> Leaf<'a> {
    /// Its tiles, in an order that depends only on the file.
    fn tiles(&self) -> Box<dyn Iterator<Item = (Place, LayerTile<'a>)> + 'a> {
        let grid = |width: u32, height: u32| {
            (0..height as i32).flat_map(move |y| (0..width as i32).map(move |x| [x, y]))
        };
        match self.layer.as_tile_layer() {
            None => Box::new(std::iter::empty()),
            Some(TileLayer::Finite(layer)) => Box::new(
                grid(layer.width(), layer.height())
                    .filter_map(move |[x, y]| Some(([x, y].map(i64::from), layer.get_tile(x, y)?))),
            ),
            Some(TileLayer::Infinite(layer)) => {
                let mut chunks: Vec<_> = layer.chunks().collect();
                chunks.sort_by_key(|chunk| chunk.0);
                Box::new(chunks.into_iter().flat_map(move |((column, row), chunk)| {
                    let first = [column * ChunkData::WIDTH as i32, row * ChunkData::HEIGHT as i32];
                    grid(ChunkData::WIDTH, ChunkData::HEIGHT).filter_map(move |[x, y]| {
                        Some(([first[0] + x, first[1] + y].map(i64::from), chunk.get_tile(x, y)?))
                    })
                }))
            }
        }
    }

    /// Objects are mostly things that move, so their layer is guessed only if it says that it is for collision.
    fn candidate(&self, catalogue: &mut Catalogue) -> Candidate {
        let has_objects = self.layer.as_object_layer().is_some_and(|layer| layer.objects().len() > 0);
        let of_objects = (has_objects && self.nature.has_any(Nature::COLLIDES)).then_some(Content::Plain);
        let of_tiles = self.tiles().map(|(_, tile)| {
            let index = catalogue.index_of(tile);
            catalogue.traits[index].content()
        });
        let content = of_tiles.max().or(of_objects).unwrap_or(Content::Unlikely);
        Candidate { path: self.names.join("/"), aliases: self.names.clone(), nature: self.nature, content }
    }

    fn tile(&self, class: &str, own: Nature, shape: Option<Shape>) -> Tile {
        Tile::new(&tidy(if class.is_empty() { &self.layer.name } else { class }), own, self.nature, shape)
    }

    fn put_tiles(
        &self,
        share: Share,
        moved: Place,
        catalogue: &mut Catalogue,
        sheet: &mut Sheet,
    ) -> Result<()> {
        let mut blocks = HashMap::new();
        for (place, tile) in self.tiles() {
            let index = catalogue.index_of(tile);
            let traits = &catalogue.traits[index];
            if share == Share::Marked && traits.content() == Content::Plain {
                continue;
            }
            let block = match blocks.get(&index) {
                Some(&block) => block,
                None => sheet.block(self.tile(&traits.class, traits.nature, traits.shape.clone()))?,
            };
            blocks.insert(index, block);
            sheet.put([0, 1].map(|i| place[i] + moved[i]), block)?;
        }
        Ok(())
    }

    /// Marks each object. If the layer is chosen, their shapes become blocks too.
    fn put_objects(&self, layer: ObjectLayer, share: Share, place: &str, sheet: &mut Sheet) -> Result<()> {
        let mut open_lines = 0;
        for object in layer.objects() {
            let tileset = object.get_tile().map(|tile| tile.get_tileset());
            let outline = outline::outline(&object, tileset);
            let outline: Vec<_> =
                outline.iter().map(|point| [0, 1].map(|i| point[i] + self.offset[i])).collect();
            let class = class_of(&object);
            sheet.mark(&object.name, &class, &self.layer.name, around(&outline).unwrap_or_default())?;
            match object.shape {
                _ if share == Share::Nothing => {}
                ObjectShape::Polyline { .. } if outline.first() != outline.last() => open_lines += 1,
                _ => self.put_polygon(&outline, &class, nature_of_object(&object, sheet.view()), sheet)?,
            }
        }
        if open_lines > 0 {
            sheet.warn(format!("{place}: lines that are not closed stop nothing, and it has {open_lines}"));
        }
        Ok(())
    }

    fn put_polygon(&self, pixels: &[Point], class: &str, own: Nature, sheet: &mut Sheet) -> Result<()> {
        let polygon: Vec<_> =
            pixels.iter().map(|point| [0, 1].map(|i| point[i] / sheet.tile_size()[i])).collect();
        let [low, high] = around(&polygon).unwrap_or_default();
        let first = low.map(|tiles| tiles.floor() as i64);
        let [columns, rows] = [0, 1].map(|i| high[i].ceil() as i64 - first[i]);
        // Each tile looks at every corner.
        sheet
            .budget
            .spend([columns, rows, polygon.len() as i64].into_iter().fold(1, i64::saturating_mul) as u64)?;
        for index in 0..columns * rows {
            let place = [first[0] + index % columns, first[1] + index / columns];
            let in_tile: Vec<_> =
                polygon.iter().map(|point| [0, 1].map(|i| point[i] - place[i] as f64)).collect();
            if let Some(shape) = Shape::of_polygon(&in_tile) {
                let block = sheet.block(self.tile(class, own, Some(shape)))?;
                sheet.put(place, block)?;
            }
        }
        Ok(())
    }
}

/// An object that shows a tile has that tile's class, unless it has one of its own.
fn class_of(object: &Object) -> String {
    let tile = object.get_tile().and_then(|tile| tile.get_tile()).filter(|_| object.user_type.is_empty());
    tile.map_or_else(|| object.user_type.clone(), |tile| tile.user_type.clone())
}
