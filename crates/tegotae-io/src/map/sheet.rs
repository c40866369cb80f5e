//! Lays tiles and markers into the level that is being built.

use std::collections::HashMap;

use tegotae::tiles::{TileGrid, View};
use tegotae::voxel::{Block, BlockKind, cells_between};

use super::choice::{Candidate, Share};
use super::info::{MapInfo, Marker};
use super::shape::Point;
use super::tidy;
use super::tile::Tile;
use crate::builder::Builder;
use crate::error::{Fault, Result};
use crate::level::Look;
use crate::limits::Limits;
use crate::text::check_markers;

/// The most tiles of all layers together, empty ones included.
const MAX_TILES: u64 = 1 << 24;
/// The distance of a tile from the origin, and the side of a map that is seen from above. A `TileMap` takes no more.
const FARTHEST: i64 = 1 << 24;
const LONGEST_SIDE: i32 = 1 << 16;
const FLOOR_COLOR: [u8; 3] = [205, 195, 170];

/// A `[column, row]` that is not yet known to be within the limits.
pub(super) type Place = [i64; 2];

/// Counts tiles before they take time or memory.
pub(super) struct TileBudget {
    limit: u64,
    spent: u64,
}

impl TileBudget {
    pub(super) fn new(limits: Limits) -> Self {
        Self { limit: limits.cells.min(MAX_TILES), spent: 0 }
    }

    pub(super) fn spend(&mut self, tiles: u64) -> Result<()> {
        self.spent = self.spent.saturating_add(tiles);
        if self.spent > self.limit {
            return Err(Fault::too_large(format!("the map has more than the limit of {} tiles", self.limit)));
        }
        Ok(())
    }
}

pub(super) struct Sheet<'a> {
    file: &'a str,
    builder: &'a mut Builder,
    info: MapInfo,
    pub(super) budget: TileBudget,
    /// The floor has a budget of its own, so that a map can be read in either view.
    floor_budget: TileBudget,
    floor: Option<Block>,
    blocks: HashMap<Tile, Block>,
    tiles: HashMap<Block, Tile>,
    /// What two blocks in one cell make.
    merged: HashMap<[Block; 2], Block>,
}

impl<'a> Sheet<'a> {
    pub(super) fn new(
        file: &'a str,
        builder: &'a mut Builder,
        tile_size: [u32; 2],
        view: View,
    ) -> Result<Self> {
        let grid = TileGrid::new(tile_size.map(|side| side as f32), view);
        let info = MapInfo {
            grid: grid.map_err(|error| Fault::damaged(error.to_string()))?,
            layers: Vec::new(),
            all_layers: Vec::new(),
            levels: Vec::new(),
            all_levels: Vec::new(),
            markers: Vec::new(),
        };
        let floor_look = Look { state: "floor".into(), color: FLOOR_COLOR };
        let floor = (view != View::Side).then(|| builder.add(BlockKind::SOLID, floor_look)).transpose()?;
        Ok(Self {
            file,
            budget: TileBudget::new(builder.limits()),
            floor_budget: TileBudget::new(builder.limits()),
            builder,
            info,
            floor,
            blocks: HashMap::new(),
            tiles: HashMap::new(),
            merged: HashMap::new(),
        })
    }

    pub(super) fn view(&self) -> View {
        self.info.grid.view()
    }

    pub(super) fn tile_size(&self) -> Point {
        self.info.grid.tile_size().map(f64::from)
    }

    pub(super) fn warn(&mut self, message: String) {
        self.builder.warn(self.file, message);
    }

    /// The whole tiles nearest to the `pixels` that something is moved by. It warns if that is not exact.
    pub(super) fn offset(&mut self, what: &str, pixels: Point) -> Place {
        let size = self.tile_size();
        let tiles = [0, 1].map(|i| (pixels[i] / size[i] + 0.5).floor());
        if (0..2).any(|i| tiles[i] * size[i] != pixels[i]) {
            let [x, y] = pixels;
            self.warn(format!(
                "{what} lies at {x},{y} pixels, which is off the grid; it is moved to the nearest tile"
            ));
        }
        tiles.map(|tiles| i64::from(tiles as i32))
    }

    pub(super) fn block(&mut self, tile: Tile) -> Result<Block> {
        if let Some(&block) = self.blocks.get(&tile) {
            return Ok(block);
        }
        let kind = tile.kind(self.view()).map_err(|error| Fault::damaged(error.to_string()))?;
        let look = Look { state: tile.name.as_str().into(), color: tile.color.unwrap_or(tile.usual_color()) };
        let block = self.builder.add(kind, look)?;
        self.blocks.insert(tile.clone(), block);
        self.tiles.insert(block, tile);
        Ok(block)
    }

    /// Adds a block of [`block`](Self::block) to whatever is at a place.
    pub(super) fn put(&mut self, place: Place, block: Block) -> Result<()> {
        let cell = self.cell(place)?;
        if let Some(floor) = self.floor {
            self.builder.place([cell[0], -1, cell[2]], floor)?;
        }
        let pair = [self.builder.level().world.get(cell), block];
        if pair[0] == Block::AIR {
            return self.builder.place(cell, block);
        }
        if !self.merged.contains_key(&pair) {
            let [under, over] = pair.map(|block| self.tiles[&block].clone());
            let merged = self.block(under.merged(over))?;
            self.merged.insert(pair, merged);
        }
        self.builder.set(cell, self.merged[&pair])
    }

    /// Notes a level of so many columns and rows. Seen from above, it gets its floor.
    pub(super) fn add_level(&mut self, name: &str, first: Place, size: [u32; 2]) -> Result<()> {
        if size.contains(&0) {
            return Ok(());
        }
        let last = [0, 1].map(|i| first[i] + i64::from(size[i]) - 1);
        let corners = [self.cell(first)?, self.cell(last)?];
        self.info.levels.push((name.into(), [first, last].map(|place| place.map(|i| i as i32))));
        let [min, max] = corners.map(|[x, _, z]| [x, -1, z]);
        let Some((floor, [min, max])) = self.floor.zip(self.builder.area().clip(min, max)) else {
            return Ok(());
        };
        self.floor_budget.spend([0, 2].map(|i| u64::from(max[i].abs_diff(min[i])) + 1).iter().product())?;
        for chunk in cells_between(min.map(|c| c >> 4), max.map(|c| c >> 4)) {
            self.builder.reserve_cell([0, 1, 2].map(|i| min[i].max(chunk[i] * 16)))?;
        }
        self.builder.fill(min, max, floor)
    }

    /// Adds a marker with the box between two corners, in pixels.
    pub(super) fn mark(&mut self, name: &str, class: &str, layer: &str, corners: [Point; 2]) -> Result<()> {
        let [name, class, layer] = [name, class, layer].map(tidy);
        let name = [&name, &class, &layer].into_iter().find(|name| !name.is_empty());
        let name = name.map_or("object", String::as_str).to_owned();
        let corners = corners.map(|corner| corner.map(|pixels| pixels as f32));
        let marker = Marker { name, class, layer, corners, view: self.view() };

        let [x, y] = [0, 1].map(|i| f64::from(marker.feet()[i]) / self.tile_size()[i]);
        // Seen from the side, feet on the line between two rows stand in the upper one.
        let row = if marker.view == View::Side { y.ceil() - 1.0 } else { y.floor() };
        let cell = self.cell([x.floor() as i64, row as i64]);
        let cell = cell.map_err(|fault| fault.within(format_args!("the marker \"{}\"", marker.name)))?;
        if self.builder.area().contains(cell) {
            check_markers(self.info.markers.len() + 1)?;
            self.builder.add_marker(&marker.name, cell);
            self.info.markers.push(marker);
        }
        Ok(())
    }

    pub(super) fn finish(
        mut self,
        layers: &[Candidate],
        shares: &[Share],
        all_levels: Vec<String>,
    ) -> Result<()> {
        let [min, max] = self.builder.level().world.bounds().unwrap_or_default();
        if self.floor.is_some() && [0, 2].iter().any(|&i| max[i] - min[i] >= LONGEST_SIDE) {
            let cause = format!("seen from above, a map has a limit of {LONGEST_SIDE} tiles along a side");
            return Err(Fault::too_large(cause));
        }
        let taken = layers.iter().zip(shares).filter(|(_, share)| **share != Share::Nothing);
        self.info.layers = taken.map(|(layer, _)| layer.path.clone()).collect();
        self.info.all_layers = layers.iter().map(|layer| layer.path.clone()).collect();
        self.info.all_levels = all_levels;
        self.builder.set_map(self.info);
        Ok(())
    }

    fn cell(&self, place: Place) -> Result<[i32; 3]> {
        if place.iter().any(|index| !(-FARTHEST..=FARTHEST).contains(index)) {
            return Err(Fault::too_large(format!("tile {place:?} lies beyond the limit of ±{FARTHEST}")));
        }
        let [column, row] = place.map(|index| index as i32);
        Ok(if self.view() == View::Side { [column, -1 - row, 0] } else { [column, 0, row] })
    }
}
