//! Tile maps and their bodies to and from bytes.

use super::tile::TileShape;
use super::{Body2, Tile, TileGrid, TileMap};
use crate::body::Body;
use crate::stored::file::FileType;
use crate::stored::layout::tiles as layout;
use crate::stored::{Reader, StoredError, Writer};
use crate::voxel::Solids;

impl Body2 {
    /// All of it but its grid, in a versioned format with a checksum that every later release reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.body.to_bytes()
    }

    /// Reads what [`to_bytes`](Self::to_bytes) gave. The body is at the same place among the tiles, so it stays right if
    /// those have been scaled or moved since. To take up a patch's settings, call [`set_profile`](Self::set_profile).
    ///
    /// # Errors
    /// The bytes are of something else or of the other view, are cut or damaged, or are from a later release.
    pub fn from_bytes(grid: TileGrid, bytes: &[u8]) -> Result<Body2, StoredError> {
        let body = Body::from_bytes(bytes)?;
        if body.walker().keeps_to_plane() == grid.is_side() {
            Ok(Body2 { body, grid })
        } else {
            Err(StoredError::WrongType { expected: "a `Body2` of this view" })
        }
    }
}

impl TileMap {
    /// Its platforms, and the tiles that have been [`set`](Self::set) since it was made, in a versioned format with a
    /// checksum that every later release reads. The level itself is the setup, which it does not hold.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut sections = Writer::new();
        self.solids.write(&mut sections);
        sections.value(layout::FROM_ABOVE, !self.grid.is_side());
        sections.rows(layout::EDITS, self.edits.iter().map(|(&at, (_, tile))| (at, tile.to_record())));
        FileType::TILE_MAP.seal(sections.bytes())
    }

    /// Takes up what [`to_bytes`](Self::to_bytes) gave, on a map of the same level. Its own edits and platforms go.
    /// Only the tiles that differ are set, so paths elsewhere are not planned again.
    ///
    /// # Errors
    /// The bytes are of something else or of the other view, are cut or damaged, or are from a later release. Or they
    /// hold a tile that this map refuses.
    pub fn restore_bytes(&mut self, bytes: &[u8]) -> Result<(), StoredError> {
        let mut sections = Reader::new(FileType::TILE_MAP.open(bytes)?.1)?;
        let mut restored = self.clone();
        restored.solids = Solids::read(&mut sections)?;
        if sections.value(layout::FROM_ABOVE)? == self.grid.is_side() {
            return Err(StoredError::WrongType { expected: "a `TileMap` of this view" });
        }
        let mut unsaved = self.edits.clone();
        for (at, tile) in sections.rows(layout::EDITS)? {
            unsaved.remove(&at);
            restored.set(at, Tile::from_record(&tile)).map_err(|_| layout::EDITS.damaged())?;
        }
        for (at, (at_first, _)) in unsaved {
            restored.edits.remove(&at);
            self.grid.cell_of(at).into_iter().for_each(|cell| restored.put(cell, at_first));
        }
        sections.finish()?;
        *self = restored;
        Ok(())
    }
}

impl Tile {
    fn to_record(self) -> layout::Tile {
        let Tile { is_one_way, is_ladder, is_water, is_harmful, .. } = self;
        let Tile { friction, speed_factor, bounce, carry, path_cost, .. } = self;
        let shape = match self.shape {
            TileShape::Empty => layout::Shape::Empty,
            TileShape::Full => layout::Shape::Full,
            TileShape::Rect(corners) => layout::Shape::Rect(corners),
            TileShape::Spikes(corners) => layout::Shape::Spikes(corners),
            TileShape::Slope(heights) => layout::Shape::Slope(heights),
            TileShape::CeilingSlope(depths) => layout::Shape::Ceiling(depths),
        };
        let flags = [is_one_way, is_ladder, is_water, is_harmful];
        layout::Tile { shape, flags, friction, speed_factor, bounce, carry, path_cost }
    }

    fn from_record(record: &layout::Tile) -> Tile {
        let layout::Tile { flags, friction, speed_factor, bounce, carry, path_cost, .. } = *record;
        let [is_one_way, is_ladder, is_water, is_harmful] = flags;
        let shape = match record.shape {
            layout::Shape::Empty => TileShape::Empty,
            layout::Shape::Full => TileShape::Full,
            layout::Shape::Rect(corners) => TileShape::Rect(corners),
            layout::Shape::Spikes(corners) => TileShape::Spikes(corners),
            layout::Shape::Slope(heights) => TileShape::Slope(heights),
            layout::Shape::Ceiling(depths) => TileShape::CeilingSlope(depths),
        };
        let natured = Tile { is_one_way, is_ladder, is_water, is_harmful, ..Tile::of(shape) };
        Tile { friction, speed_factor, bounce, carry, path_cost, ..natured }
    }
}
