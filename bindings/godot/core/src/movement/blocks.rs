//! The blocks of a level, and what the game calls them.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use tegotae::voxel::{Block, BlockKind, LIMIT, World};

use super::Cell;
use super::pieces::{self, Nature, Piece};
use crate::refusal::Outcome;

/// What the game has put in a cell: an item and its orientation, a tile, or the number of a block.
pub(super) type Key = i64;
pub(super) const EMPTY: Key = -1;

/// How far the floor of a map that is seen from above reaches beyond all that is on it, in tiles.
const FLOOR_MARGIN: i32 = 16;
const LONGEST_FLOOR: i32 = 4096;

#[derive(Clone, Default)]
pub(super) struct Blocks {
    pub(super) world: World,
    /// By the id of a block. Empty for a level of items, which draws itself.
    pub(super) colors: Vec<[u8; 3]>,
    /// For each cell that has been edited, what it held at first and what it holds now.
    pub(super) edits: BTreeMap<Cell, [Key; 2]>,
    /// Counts the changes.
    pub(super) version: u32,
    /// The cells of a `TileMapLayer` as they were last read.
    pub(super) tile_data: Vec<u8>,
    /// In a level of numbered blocks, the id of a block less its number.
    id_offset: Option<u16>,
    items: Items,
    floor: Option<[Cell; 2]>,
}

/// Items with shapes of their own, which may reach into the cells around.
#[derive(Clone, Default)]
struct Items {
    placed: HashMap<Cell, Key>,
    /// The pieces of each item, as indices, by the offset of their cell.
    known: HashMap<Key, BTreeMap<Cell, usize>>,
    pieces: Vec<Piece>,
    /// All offsets that any item has.
    offsets: BTreeSet<Cell>,
    /// The block for each set of pieces that have shared a cell.
    blocks: HashMap<Vec<usize>, Block>,
}

impl Blocks {
    pub(super) fn of_file(name: &str, bytes: &[u8]) -> Outcome<Blocks> {
        let level = tegotae_io::load_bytes(name, bytes)?;
        for warning in level.warnings() {
            godot::global::godot_warn!("{name}: {warning}");
        }
        let color = |(block, _)| level.color(block).unwrap_or([160; 3]);
        let colors = level.world().kinds().iter().map(color).collect();
        Ok(Blocks { world: level.into_world(), colors, id_offset: Some(0), ..Blocks::default() })
    }

    /// X counts fastest in `values`, then Z, then Y. `natures` goes by the value.
    pub(super) fn of_voxels(size: Cell, values: &[u8], natures: &[u8]) -> Outcome<Blocks> {
        let count: i128 = size.iter().map(|&side| i128::from(side)).product();
        if size.iter().any(|&side| side < 0) || count != values.len() as i128 {
            return Err(format!("a size of {size:?} does not fit {} bytes", values.len()).into());
        }
        let mut blocks = Blocks { colors: vec![[160; 3]; 2], id_offset: Some(1), ..Blocks::default() };
        for value in 1..=u8::MAX {
            let nature = Nature(natures.get(usize::from(value)).copied().unwrap_or(0));
            let is_passable = nature.has(Nature::LADDER | Nature::WATER);
            let shape = if is_passable { BlockKind::PASSABLE } else { BlockKind::SOLID };
            blocks.world.add_kind(nature.give_to(shape)?)?;
            blocks.colors.push([53, 97, 29].map(|step| 80 + value.wrapping_mul(step) / 2));
        }
        for (row, values) in values.chunks(size[0].max(1) as usize).enumerate() {
            let [y, z] = [row / size[2] as usize, row % size[2] as usize].map(|part| part as i32);
            let mut x = 0;
            for run in values.chunk_by(|a, b| a == b) {
                let end = x + run.len() as i32;
                if run[0] != 0 {
                    blocks.world.fill([x, y, z], [end - 1, y, z], Block::from_id(u16::from(run[0]) + 1))?;
                }
                x = end;
            }
        }
        Ok(blocks)
    }

    pub(super) fn knows(&self, key: Key) -> bool {
        match self.id_offset {
            Some(offset) => (EMPTY..self.colors.len() as Key - Key::from(offset)).contains(&key),
            None => key == EMPTY || self.items.known.contains_key(&key),
        }
    }

    pub(super) fn define(&mut self, key: Key, pieces: Vec<(Cell, Piece)>) {
        let mut indices = BTreeMap::new();
        for (offset, piece) in pieces {
            let all = &mut self.items.pieces;
            let index = all.iter().position(|known| *known == piece).unwrap_or_else(|| {
                all.push(piece);
                all.len() - 1
            });
            self.items.offsets.insert(offset);
            indices.insert(offset, index);
        }
        self.items.known.insert(key, indices);
    }

    pub(super) fn get(&self, cell: Cell) -> Key {
        match self.id_offset {
            Some(_) if self.world.is_air(cell) => EMPTY,
            Some(offset) => Key::from(self.world.get(cell).id() - offset),
            None => self.items.placed.get(&cell).copied().unwrap_or(EMPTY),
        }
    }

    /// Changes a cell, and keeps that among the edits.
    pub(super) fn edit(&mut self, cell: Cell, key: Key) -> Outcome {
        let at_first = self.edits.get(&cell).map_or(self.get(cell), |edit| edit[0]);
        self.put(cell, key)?;
        match self.get(cell) {
            now if now == at_first => self.edits.remove(&cell),
            now => self.edits.insert(cell, [at_first, now]),
        };
        Ok(())
    }

    /// The changes after which the level holds these items and no others, in the order of the cells.
    pub(super) fn changes_to(&self, items: &HashMap<Cell, Key>) -> Vec<(Cell, Key)> {
        let gone = self.items.placed.keys().filter(|cell| !items.contains_key(*cell));
        let changed = items.iter().filter(|(cell, key)| self.get(**cell) != **key);
        let mut changes: Vec<_> = gone.map(|&cell| (cell, EMPTY)).collect();
        changes.extend(changed.map(|(&cell, &key)| (cell, key)));
        changes.sort_unstable();
        changes
    }

    pub(super) fn check(&self, cell: Cell, key: Key) -> Outcome {
        if cell.iter().any(|part| part.unsigned_abs() > LIMIT as u32 / 2) {
            Err(format!("the cell {cell:?} is too far from the origin").into())
        } else if self.knows(key) {
            Ok(())
        } else {
            Err(format!("this world has no block {key}").into())
        }
    }

    pub(super) fn put(&mut self, cell: Cell, key: Key) -> Outcome {
        self.check(cell, key)?;
        if self.get(cell) == key {
            return Ok(());
        }
        self.version = self.version.wrapping_add(1);
        if let Some(offset) = self.id_offset {
            let block = if key <= 0 { Block::AIR } else { Block::from_id(key as u16 + offset) };
            return Ok(self.world.set(cell, block)?);
        }
        let old = match key {
            EMPTY => self.items.placed.remove(&cell),
            _ => self.items.placed.insert(cell, key),
        };
        let both = [old, Some(key)].into_iter().filter_map(|key| self.items.known.get(&key?));
        let offsets: Vec<_> = both.flat_map(|pieces| pieces.keys().copied()).collect();
        offsets.iter().try_for_each(|offset| self.compose([0, 1, 2].map(|i| cell[i] + offset[i])))
    }

    /// Gives a cell the block for all the pieces that reach into it.
    fn compose(&mut self, cell: Cell) -> Outcome {
        let Items { placed, known, pieces, offsets, blocks } = &mut self.items;
        let piece_from = |offset: &Cell| {
            let key = placed.get(&[0, 1, 2].map(|i| cell[i] - offset[i]))?;
            known.get(key)?.get(offset).copied()
        };
        let indices: Vec<_> = offsets.iter().filter_map(piece_from).collect();
        let block = match blocks.get(&indices) {
            Some(&block) => block,
            None => {
                let block = match pieces::kind_of(&indices.iter().map(|&i| &pieces[i]).collect::<Vec<_>>())? {
                    kind if kind == BlockKind::PASSABLE => Block::AIR,
                    kind if kind == BlockKind::SOLID => Block::SOLID,
                    kind => self.world.add_kind(kind)?,
                };
                *blocks.entry(indices).or_insert(block)
            }
        };
        if self.world.get(cell) != block {
            self.world.set(cell, block)?;
        }
        Ok(())
    }

    /// The floor that a map seen from above needs so as to reach well around a cell, unless it has that.
    pub(super) fn floor_for(&self, [x, _, z]: Cell) -> Option<[Cell; 2]> {
        let around = |by: i32| [-by, by].map(|by| [x.saturating_add(by), -1, z.saturating_add(by)]);
        let with_floor = |[low, high]: [Cell; 2]| {
            let [first, last] = self.floor.unwrap_or([low, high]);
            [[0, 1, 2].map(|i| low[i].min(first[i])), [0, 1, 2].map(|i| high[i].max(last[i]))]
        };
        let [low, high] = with_floor(around(FLOOR_MARGIN));
        let fits = (0..3).all(|i| high[i].saturating_sub(low[i]) < LONGEST_FLOOR);
        (fits && self.floor != Some(with_floor(around(FLOOR_MARGIN / 4)))).then_some([low, high])
    }

    pub(super) fn lay_floor(&mut self, [low, high]: [Cell; 2]) -> Outcome {
        self.world.fill(low, high, Block::SOLID)?;
        self.floor = Some([low, high]);
        Ok(())
    }
}
