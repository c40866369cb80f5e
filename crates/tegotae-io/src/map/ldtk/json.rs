//! The fields of an LDtk project that are read. Its schema is at <https://ldtk.io/json>.

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Project {
    pub(super) defs: Definitions,
    /// A project has either `levels` and their layout, or `worlds`.
    #[serde(default)]
    pub(super) levels: Vec<Level>,
    pub(super) world_layout: Option<String>,
    #[serde(default)]
    pub(super) worlds: Vec<World>,
}

#[derive(Deserialize)]
pub(super) struct Definitions {
    pub(super) layers: Vec<LayerDefinition>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LayerDefinition {
    pub(super) identifier: String,
    #[serde(rename = "__type")]
    pub(super) sort: String,
    pub(super) grid_size: u32,
    #[serde(default)]
    pub(super) int_grid_values: Vec<ValueDefinition>,
}

#[derive(Deserialize)]
pub(super) struct ValueDefinition {
    /// Before version 0.8, values count from 1 in the order of their list.
    pub(super) value: Option<u32>,
    pub(super) identifier: Option<String>,
    pub(super) color: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct World {
    pub(super) identifier: String,
    pub(super) levels: Vec<Level>,
    pub(super) world_layout: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Level {
    pub(super) identifier: String,
    #[serde(default)]
    pub(super) world_x: i32,
    #[serde(default)]
    pub(super) world_y: i32,
    #[serde(default)]
    pub(super) world_depth: i32,
    pub(super) px_wid: u32,
    pub(super) px_hei: u32,
    /// `None` if they are in the file at `external_rel_path`.
    pub(super) layer_instances: Option<Vec<Layer>>,
    pub(super) external_rel_path: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Layer {
    #[serde(rename = "__identifier")]
    pub(super) identifier: String,
    #[serde(rename = "__cWid")]
    pub(super) columns: u32,
    #[serde(rename = "__cHei")]
    pub(super) rows: u32,
    #[serde(rename = "__pxTotalOffsetX", default)]
    pub(super) offset_x: i32,
    #[serde(rename = "__pxTotalOffsetY", default)]
    pub(super) offset_y: i32,
    /// Row by row, with 0 for an empty cell.
    pub(super) int_grid_csv: Option<Vec<u32>>,
    /// The same before version 0.8.
    pub(super) int_grid: Option<Vec<OldCell>>,
    #[serde(default)]
    pub(super) grid_tiles: Vec<PlacedTile>,
    #[serde(default)]
    pub(super) auto_layer_tiles: Vec<PlacedTile>,
    #[serde(default)]
    pub(super) entity_instances: Vec<Entity>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct OldCell {
    /// Its index, row by row.
    pub(super) coord_id: u32,
    /// One less than its value.
    pub(super) v: u16,
}

#[derive(Deserialize)]
pub(super) struct PlacedTile {
    /// Its top left corner in its layer.
    pub(super) px: [i32; 2],
}

#[derive(Deserialize)]
pub(super) struct Entity {
    #[serde(rename = "__identifier")]
    pub(super) identifier: String,
    /// Where its pivot is in its layer.
    pub(super) px: [i32; 2],
    /// As shares of its width and height.
    #[serde(rename = "__pivot", default)]
    pub(super) pivot: [f64; 2],
    #[serde(default)]
    pub(super) width: u32,
    #[serde(default)]
    pub(super) height: u32,
}
