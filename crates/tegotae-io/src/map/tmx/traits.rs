//! What a tileset says of each of its tiles.

use std::collections::HashMap;

use tegotae::tiles::View;
use tiled::{LayerTile, ObjectData, Properties, PropertyValue, TileData, TileRenderSize};

use super::outline::outline;
use crate::map::choice::Content;
use crate::map::nature::Nature;
use crate::map::shape::{Point, Shape};

#[derive(Default)]
pub(super) struct Traits {
    pub(super) class: String,
    pub(super) nature: Nature,
    /// Its collision shapes as they are flipped, and cut to its cell.
    pub(super) shape: Option<Shape>,
}

impl Traits {
    /// What it says of a layer that it is in.
    pub(super) fn content(&self) -> Content {
        let is_wall =
            self.nature.has_any(Nature::COLLIDES | Nature::SOLID) || self.shape == Some(Shape::Full);
        match self.nature {
            nature if nature.has_any(Nature::SPECIAL) => Content::SomeSpecial,
            nature if nature.has_any(Nature::PASSABLE | Nature::SCENERY) => Content::Plain,
            _ if is_wall => Content::MarkedWalls,
            _ if self.shape.is_some() => Content::SomeSpecial,
            _ => Content::Plain,
        }
    }
}

/// The traits of the tiles that have been met, so that each is worked out once.
pub(super) struct Catalogue {
    cell_size: Point,
    view: View,
    /// The first stands for every tile that its tileset says nothing of.
    pub(super) traits: Vec<Traits>,
    /// By tileset, id and flips.
    indices: HashMap<(usize, u32, [bool; 3]), usize>,
}

impl Catalogue {
    pub(super) fn new(cell_size: Point, view: View) -> Self {
        Self { cell_size, view, traits: vec![Traits::default()], indices: HashMap::new() }
    }

    /// Where a tile's [`traits`](Self::traits) are.
    pub(super) fn index_of(&mut self, tile: LayerTile) -> usize {
        let Some(data) = tile.get_tile() else { return 0 };
        let key = (tile.tileset_index(), tile.id(), [tile.flip_d, tile.flip_h, tile.flip_v]);
        *self.indices.entry(key).or_insert_with(|| {
            self.traits.push(traits_of(tile, &data, self.cell_size, self.view));
            self.traits.len() - 1
        })
    }
}

fn traits_of(tile: LayerTile, data: &TileData, cell_size: Point, view: View) -> Traits {
    let objects = data.collision.as_ref().map_or(&[][..], |layer| layer.object_data());
    let of_shapes = objects.iter().map(|object| nature_of_object(object, view).only(Nature::SPECIAL));
    let nature = of_shapes.fold(nature_of(&data.user_type, &data.properties, view), |all, one| all | one);
    let shape_of = |object| {
        let in_cell = outline(object, None).into_iter().map(|point| in_cell(point, tile, data, cell_size));
        Shape::of_polygon(&in_cell.collect::<Vec<_>>())
    };
    Traits {
        class: data.user_type.clone(),
        nature,
        shape: objects.iter().filter_map(shape_of).reduce(Shape::union),
    }
}

/// Where a pixel of a tile's image is drawn, as shares of its cell.
fn in_cell(mut point: Point, tile: LayerTile, data: &TileData, cell_size: Point) -> Point {
    let tileset = tile.get_tileset();
    let of_tileset = [tileset.tile_width, tileset.tile_height].map(f64::from);
    let mut size = data.image_rect.map_or(of_tileset, |image| [image.width, image.height].map(f64::from));
    // The diagonal flip comes first. With one of the others, it makes a quarter turn.
    if tile.flip_d {
        point.reverse();
        size.reverse();
    }
    let is_flipped = [tile.flip_h, tile.flip_v];
    let point = [0, 1].map(|i| if is_flipped[i] { size[i] - point[i] } else { point[i] });
    if tileset.tile_render_size == TileRenderSize::Grid {
        return [0, 1].map(|i| point[i] / libm::fmax(size[i], 1.0));
    }
    // An image of another size than the cell shares its bottom left corner.
    let corner = [f64::from(tileset.offset_x), f64::from(tileset.offset_y) + cell_size[1] - size[1]];
    [0, 1].map(|i| (corner[i] + point[i]) / cell_size[i])
}

pub(super) fn nature_of_object(object: &ObjectData, view: View) -> Nature {
    Nature::of_name(&object.name, view) | nature_of(&object.user_type, &object.properties, view)
}

pub(super) fn nature_of(class: &str, properties: &Properties, view: View) -> Nature {
    let of_property = |(name, value): (&String, &PropertyValue)| match value {
        PropertyValue::StringValue(value) => Nature::of_property(name, value, view),
        _ => Nature::NONE,
    };
    properties.iter().map(of_property).fold(Nature::of_name(class, view), |all, one| all | one)
}
