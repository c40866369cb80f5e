//! The tiles of a level.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Tile, TileError, TileGrid};
use crate::voxel::{Block, BlockKind, BlockStorage, Solids, World};

/// The most tiles along a side of a new map, or of one that gets walls.
const LONGEST_SIDE: usize = 1 << 16;
/// The most tiles of a new map.
const MOST_TILES: usize = 1 << 24;
/// The most unlike tiles that can be put in one map. Each edit looks through them.
const MOST_UNLIKE: usize = 4096;

/// The block in a tile's own cell, and the floor under it if it is seen from above.
pub(super) type Blocks = [Block; 2];

/// A level of tiles, with its moving platforms. A clone is a snapshot for rollback.
///
/// Seen from the side, all around it is empty, and tiles may be set there too. Seen from above, it is walled in.
///
/// ```
/// use tegotae::tiles::{Tile, TileGrid, TileMap, View};
///
/// let grid = TileGrid::new([8.0, 8.0], View::Side)?;
/// let ids: [u8; 6] = [0, 2, 0, 1, 1, 1];
/// let mut map = TileMap::from_slice(grid, 3, &ids, |&id| [Tile::EMPTY, Tile::SOLID, Tile::LADDER][usize::from(id)])?;
/// map.set([2, 1], Tile::WATER)?;
/// assert!(map.get([1, 0]).is_ladder() && map.get([2, 1]).is_water());
/// # Ok::<(), tegotae::tiles::TileError>(())
/// ```
#[derive(Clone, Debug)]
pub struct TileMap {
    pub(super) grid: TileGrid,
    pub(super) world: World,
    pub(super) solids: Solids,
    /// The first and last tile of the level as it was made.
    bounds: [[i32; 2]; 2],
    /// Each tile that has been put in, with its blocks.
    palette: Arc<Vec<(Tile, Blocks)>>,
    /// For each tile that differs from the level as it was made, its blocks then and what it is now.
    pub(super) edits: BTreeMap<[i32; 2], (Blocks, Tile)>,
}

impl TileMap {
    /// An empty map of so many columns and rows.
    ///
    /// # Errors
    /// It may have 65,536 tiles along a side, and 2²⁴ in all.
    pub fn new(grid: TileGrid, [columns, rows]: [usize; 2]) -> Result<TileMap, TileError> {
        check_sides([columns, rows])?;
        if columns.saturating_mul(rows) > MOST_TILES {
            return Err(TileError::TooMany { what: "tiles in a map", limit: MOST_TILES });
        }
        let last = [columns as i32 - 1, rows as i32 - 1];
        let mut world = World::new();
        if !grid.is_side() && columns * rows > 0 {
            world.fill([0, -1, 0], [last[0], -1, last[1]], Block::SOLID).map_err(TileError::unscaled)?;
        }
        TileMap::within(grid, world, [[0; 2], last])
    }

    /// A map of a game's own values, row by row from the top. `tile_of` says what each value is.
    ///
    /// # Errors
    /// The last row is not full, the map is too large for [`new`](Self::new), or a tile is refused by [`set`](Self::set).
    pub fn from_slice<T>(
        grid: TileGrid,
        columns: usize,
        values: &[T],
        mut tile_of: impl FnMut(&T) -> Tile,
    ) -> Result<TileMap, TileError> {
        let rows = values.len().checked_div(columns).unwrap_or(0);
        if rows * columns != values.len() {
            return Err(TileError::UnevenRow { row: rows, length: values.len() - rows * columns, columns });
        }
        let mut map = TileMap::new(grid, [columns, rows])?;
        for (index, value) in values.iter().enumerate() {
            let blocks = map.blocks_for(tile_of(value))?;
            map.put(grid.cell_of([(index % columns) as i32, (index / columns) as i32])?, blocks);
        }
        Ok(map)
    }

    /// A map of typed rows, from the top.
    ///
    /// | letter | tile | letter | tile |
    /// |---|---|---|---|
    /// | `.` or a space | empty | `H` | ladder |
    /// | `#` | solid | `T` | ladder through a one-way platform |
    /// | `-` | one-way | `~` | water |
    /// | `/` `\` | slopes from corner to corner | `!` | hazard |
    ///
    /// # Errors
    /// The rows differ in length or hold another letter, or the map is too large for [`new`](Self::new).
    pub fn from_rows(grid: TileGrid, rows: &[&str]) -> Result<TileMap, TileError> {
        TileMap::from_rows_with(grid, rows, &[])
    }

    /// The same with letters of your own, which may replace those of [`from_rows`](Self::from_rows).
    ///
    /// # Errors
    /// As there, or a tile is refused by [`set`](Self::set).
    pub fn from_rows_with(
        grid: TileGrid,
        rows: &[&str],
        legend: &[(char, Tile)],
    ) -> Result<TileMap, TileError> {
        let columns = rows.first().map_or(0, |row| row.chars().count());
        let mut tiles = Vec::new();
        for (row, letters) in rows.iter().enumerate() {
            let length = letters.chars().count();
            if length != columns {
                return Err(TileError::UnevenRow { row, length, columns });
            }
            for (column, letter) in letters.chars().enumerate() {
                let own = legend.iter().find(|entry| entry.0 == letter).map(|entry| entry.1);
                let tile = own.or_else(|| Tile::of_letter(letter, grid.tile_size()[1]));
                tiles.push(tile.ok_or(TileError::UnknownLetter { letter, tile: [column, row] })?);
            }
        }
        TileMap::from_slice(grid, columns, &tiles, |&tile| tile)
    }

    /// A map of a block world, such as a reader of level files gives. Its bounds are those of the blocks.
    ///
    /// | view | the tile at `[column, row]` is the cell | around it |
    /// |---|---|---|
    /// | side | `[column, -1 - row, 0]` | nothing |
    /// | top | `[column, 0, row]` | a floor at −1 under the whole map |
    ///
    /// # Errors
    /// There are blocks in other cells. Or it is seen from above, and has more than 65,536 tiles along a side.
    pub fn from_world(grid: TileGrid, world: World) -> Result<TileMap, TileError> {
        let Some([low, high]) = world.bounds() else {
            return TileMap::within(grid, world, [[0; 2], [-1; 2]]);
        };
        if grid.is_side() && [low[2], high[2]] != [0; 2] {
            return Err(TileError::Unsupported {
                why: "a map that is seen from the side has blocks only at Z = 0",
            });
        } else if !grid.is_side() && low[1] != -1 {
            return Err(TileError::Unsupported {
                why: "a map that is seen from above needs its floor at Y = -1",
            });
        }
        let [a, b] = [low, high].map(|cell| grid.tile_of(cell));
        let [first, last] = [[a[0], a[1].min(b[1])], [b[0], a[1].max(b[1])]];
        grid.cell_of(first).and(grid.cell_of(last))?;
        TileMap::within(grid, world, [first, last])
    }

    fn within(grid: TileGrid, mut world: World, [first, last]: [[i32; 2]; 2]) -> Result<TileMap, TileError> {
        if !grid.is_side() {
            check_sides([0, 1].map(|i| (last[i] - first[i] + 1) as usize))?;
            let [[left, top], [right, bottom]] = [first.map(|i| i - 1), last.map(|i| i + 1)];
            let corners = [[left, 0, top], [right, 0, top], [right, 0, bottom], [left, 0, bottom]];
            for side in 0..corners.len() {
                let next = corners[(side + 1) % corners.len()];
                world.fill(corners[side], next, Block::SOLID).map_err(TileError::unscaled)?;
            }
        }
        let palette =
            Arc::new(vec![(Tile::EMPTY, [Block::AIR, Block::SOLID]), (Tile::SOLID, [Block::SOLID; 2])]);
        Ok(TileMap {
            grid,
            world,
            solids: Solids::new(),
            bounds: [first, last],
            palette,
            edits: BTreeMap::new(),
        })
    }

    /// How its tiles lie in pixels.
    pub fn grid(&self) -> TileGrid {
        self.grid
    }

    /// The first and the last tile of the level as it was made, both included.
    pub fn bounds(&self) -> [[i32; 2]; 2] {
        self.bounds
    }

    /// The block world that it is, laid out as for [`from_world`](Self::from_world).
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The tile at `[column, row]`. One that came from a world with several boxes is given as the box around them.
    pub fn get(&self, at: [i32; 2]) -> Tile {
        let Ok(cell) = self.grid.cell_of(at) else { return Tile::EMPTY };
        let blocks = self.blocks_in(cell);
        match self.palette.iter().find(|entry| entry.1 == blocks) {
            Some(&(tile, _)) => tile,
            None => Tile::of_kind(self.world.kinds().get(blocks[0]), &self.grid),
        }
    }

    /// Puts a tile at `[column, row]`. Paths take it in by themselves, and a body that is in its way is pushed out.
    ///
    /// # Errors
    /// A number of the tile is out of range, or the map has 4,096 unlike tiles already. Or the place is outside a map that
    /// is seen from above, or more than 2²⁴ tiles from the origin.
    pub fn set(&mut self, at: [i32; 2], tile: Tile) -> Result<(), TileError> {
        let cell = self.grid.cell_of(at)?;
        if !self.grid.is_side() && !self.holds(at) {
            return Err(TileError::OutsideMap { tile: at });
        }
        let blocks = self.blocks_for(tile)?;
        let at_first = self.edits.remove(&at).map_or(self.blocks_in(cell), |edit| edit.0);
        if blocks != at_first {
            self.edits.insert(at, (at_first, tile));
        }
        self.put(cell, blocks);
        Ok(())
    }

    /// Whether a tile is within its bounds.
    pub(super) fn holds(&self, at: [i32; 2]) -> bool {
        let [first, last] = self.bounds;
        (0..2).all(|i| (first[i]..=last[i]).contains(&at[i]))
    }

    pub(crate) fn solids(&self) -> &Solids {
        &self.solids
    }

    /// Its blocks and its platforms as one storage.
    #[inline]
    pub(super) fn storage(&self) -> impl BlockStorage {
        self.solids.among(&self.world)
    }

    fn blocks_in(&self, [x, y, z]: [i32; 3]) -> Blocks {
        let floor = if self.grid.is_side() { Block::SOLID } else { self.world.get([x, y - 1, z]) };
        [self.world.get([x, y, z]), floor]
    }

    /// Puts blocks of this world in a tile's cell.
    pub(super) fn put(&mut self, [x, y, z]: [i32; 3], blocks: Blocks) {
        let before = self.blocks_in([x, y, z]);
        for (layer, cell) in [[x, y, z], [x, y - 1, z]].into_iter().enumerate() {
            if blocks[layer] != before[layer] {
                let outcome = self.world.set(cell, blocks[layer]);
                debug_assert_eq!(outcome, Ok(()), "the cell and the block have been checked");
            }
        }
    }

    /// The blocks that stand for a tile. Their kinds are added to the world when they are first needed.
    fn blocks_for(&mut self, tile: Tile) -> Result<Blocks, TileError> {
        if let Some(&(_, blocks)) = self.palette.iter().find(|entry| entry.0 == tile) {
            return Ok(blocks);
        } else if self.palette.len() == MOST_UNLIKE {
            return Err(TileError::TooMany { what: "unlike tiles in a map", limit: MOST_UNLIKE });
        }
        let kind = tile.to_kind(&self.grid)?;
        let floor = if self.grid.is_side() { BlockKind::SOLID } else { tile.to_floor()? };
        let mut add = |kind: BlockKind| self.world.add_kind(kind).map_err(TileError::unscaled);
        let blocks = [add(kind)?, if floor == BlockKind::SOLID { Block::SOLID } else { add(floor)? }];
        Arc::make_mut(&mut self.palette).push((tile, blocks));
        Ok(blocks)
    }
}

fn check_sides(sides: [usize; 2]) -> Result<(), TileError> {
    if sides.iter().all(|&side| side <= LONGEST_SIDE) {
        Ok(())
    } else {
        Err(TileError::TooMany { what: "tiles along a side of a map", limit: LONGEST_SIDE })
    }
}
