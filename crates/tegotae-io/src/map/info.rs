//! What a tile map holds besides its blocks.

use tegotae::tiles::{TileGrid, View};

/// What a Tiled or LDtk file says besides its tiles. [`Level::map`](crate::Level::map) gives it.
#[derive(Clone, Debug)]
pub struct MapInfo {
    pub(super) grid: TileGrid,
    pub(super) layers: Vec<String>,
    pub(super) all_layers: Vec<String>,
    pub(super) levels: Vec<(String, [[i32; 2]; 2])>,
    pub(super) all_levels: Vec<String>,
    pub(super) markers: Vec<Marker>,
}

impl MapInfo {
    /// The size of its tiles, and the view that it was read for. Y points down, as in the editors.
    pub fn grid(&self) -> TileGrid {
        self.grid
    }

    /// The layers that its blocks come from. One in a group is named `group/layer`.
    pub fn layers(&self) -> impl Iterator<Item = &str> {
        self.layers.iter().map(String::as_str)
    }

    /// All the layers that [`Loader::with_layer`](crate::Loader::with_layer) can choose.
    pub fn all_layers(&self) -> impl Iterator<Item = &str> {
        self.all_layers.iter().map(String::as_str)
    }

    /// The levels that were read, each with its first and last `[column, row]`. A Tiled map is one level with no name.
    pub fn levels(&self) -> impl Iterator<Item = (&str, [[i32; 2]; 2])> {
        self.levels.iter().map(|(name, tiles)| (name.as_str(), *tiles))
    }

    /// All the levels that [`Loader::with_level`](crate::Loader::with_level) can choose. In a project of several worlds,
    /// a level is named `world/level`.
    pub fn all_levels(&self) -> impl Iterator<Item = &str> {
        self.all_levels.iter().map(String::as_str)
    }

    /// Tiled's objects or LDtk's entities, of every layer and in the order of the file.
    pub fn markers(&self) -> &[Marker] {
        &self.markers
    }

    /// The first marker with this name, or else of this class.
    pub fn marker(&self, name: &str) -> Option<&Marker> {
        let of_class = || self.markers.iter().find(|marker| marker.class == name);
        self.markers.iter().find(|marker| marker.name == name).or_else(of_class)
    }
}

/// An object of a Tiled map or an entity of an LDtk level, in pixels with Y down.
#[derive(Clone, Debug, PartialEq)]
pub struct Marker {
    pub(super) name: String,
    pub(super) class: String,
    pub(super) layer: String,
    pub(super) corners: [[f32; 2]; 2],
    pub(super) view: View,
}

impl Marker {
    /// Its name. One that has none goes by its class, or else by its layer.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its class in Tiled, which may be empty, or its entity's identifier in LDtk.
    pub fn class(&self) -> &str {
        &self.class
    }

    /// The name of its layer.
    pub fn layer(&self) -> &str {
        &self.layer
    }

    /// The top left and bottom right corner of the box around it. For a point they are the same.
    pub fn corners(&self) -> [[f32; 2]; 2] {
        self.corners
    }

    /// Where to put the feet of a body: the middle of its lower edge, or seen from above its middle.
    pub fn feet(&self) -> [f32; 2] {
        let [[left, top], [right, bottom]] = self.corners;
        [left.midpoint(right), if self.view == View::Side { bottom } else { top.midpoint(bottom) }]
    }
}
