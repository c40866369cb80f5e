//! The chunks of a world, found by their coordinates, each with the bit columns that movement reads.

use std::collections::HashSet;
use std::hash::BuildHasherDefault;

use super::shape::Shape;
use super::{Block, BlockKind, BlockKinds, Chunk};
use crate::mix::Mixer;

/// Two bits a cell. Entry `16 * z + x` is a column. Its bit `y` is [`SOLID`], and its bit `16 + y` [`SPECIAL`].
pub(super) type Columns = [u32; 256];

/// The cell may stop things. With this bit alone, it is a plain cube.
pub(super) const SOLID: u32 = 1;
/// The cell's kind has to be looked up: for its nature, and if it is also [`SOLID`], for its shape.
pub(super) const SPECIAL: u32 = 1 << 16;

pub(super) fn flags(kind: &BlockKind) -> u32 {
    // What differs from its mirror image counts as a shape, even if it stops nothing.
    let solid = kind.shape != Shape::Empty || kind.door.is_some() || kind.effects.has_sides();
    let special = kind.has_nature() || (solid && !kind.is_full_cube());
    (u32::from(solid) * SOLID) | (u32::from(special) * SPECIAL)
}

/// A chunk in its place in a world.
#[derive(Clone, Debug)]
pub(super) struct Placed {
    pub columns: Columns,
    pub blocks: Chunk,
    /// How many cells of each level are not air.
    pub counts: [u16; 16],
    pub key: [i32; 3],
    /// Whether its top level may hold a block that reaches into the chunk above.
    pub shaped_on_top: bool,
    /// It stands in for one that is not loaded. Its blocks are air, and all its bits are set, so that no quick way takes it.
    pub is_missing: bool,
}

impl Placed {
    /// The block at an index, unless it is missing.
    #[inline]
    pub(super) fn block(&self, index: usize) -> Option<Block> {
        (!self.is_missing).then(|| self.blocks.get(index))
    }

    pub(super) fn new(key: [i32; 3], blocks: Chunk, kinds: &BlockKinds) -> Placed {
        let cells = blocks.unpack();
        let slot_flags: Vec<_> = blocks.palette().iter().map(|&block| flags(kinds.get(block))).collect();
        let (mut columns, mut counts) = ([0; 256], [0; 16]);
        let levels = cells.as_chunks::<256>().0;
        if slot_flags.iter().all(|&flags| flags == slot_flags[0]) {
            columns.fill(slot_flags[0] * 0xFFFF);
        } else {
            for (y, level) in levels.iter().enumerate() {
                columns
                    .iter_mut()
                    .zip(level)
                    .for_each(|(column, &slot)| *column |= slot_flags[usize::from(slot)] << y);
            }
        }
        for (slot, _) in (0..=u16::MAX).zip(blocks.palette()).filter(|&(_, &block)| block == Block::AIR) {
            for (count, level) in counts.iter_mut().zip(levels) {
                *count += level.iter().map(|&cell| u16::from(cell == slot)).sum::<u16>();
            }
        }
        let shaped_on_top = columns.iter().any(|column| column >> 15 & (SOLID | SPECIAL) == SOLID | SPECIAL);
        Placed { columns, shaped_on_top, blocks, counts: counts.map(|air| 256 - air), key, is_missing: false }
    }

    pub(super) fn set(&mut self, cell: [i32; 3], block: Block, kinds: &BlockKinds) {
        let index = Chunk::index(cell);
        let (column, y) = (index & 255, index >> 8);
        let old = self.blocks.get(index);
        if old != block {
            self.blocks.set(index, block);
            self.columns[column] =
                self.columns[column] & !((SOLID | SPECIAL) << y) | flags(kinds.get(block)) << y;
            self.shaped_on_top |= y == 15 && kinds.get(block).is_tall();
            self.counts[y] = self.counts[y] + u16::from(old == Block::AIR) - u16::from(block == Block::AIR);
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.counts == [0; 16]
    }
}

const VACANT: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Slot {
    key: [i32; 3],
    chunk: u32,
}

/// An open-addressed table. Every ray and every step of a body starts with a look-up here, and this
/// one takes a multiplication and, nearly always, one comparison.
#[derive(Clone, Debug)]
pub(super) struct ChunkMap {
    /// A power of two long, and at most a quarter full.
    slots: Vec<Slot>,
    chunks: Vec<Placed>,
    streamed: Option<Box<Streamed>>,
}

/// What tells air from what is not loaded.
#[derive(Clone, Debug)]
struct Streamed {
    /// The lowest and the highest chunk of a column.
    heights: [i32; 2],
    loaded: HashSet<u64, BuildHasherDefault<Mixer>>,
    missing: Placed,
}

#[inline]
fn column_key([x, z]: [i32; 2]) -> u64 {
    u64::from(x as u32) << 32 | u64::from(z as u32)
}

impl Streamed {
    #[inline(never)]
    fn stand_in(&self, x: i32, height: i32, z: i32) -> Option<&Placed> {
        let is_within = (self.heights[0]..=self.heights[1]).contains(&height);
        (is_within && !self.loaded.contains(&column_key([x, z]))).then_some(&self.missing)
    }
}

impl ChunkMap {
    pub(super) fn new() -> ChunkMap {
        ChunkMap { slots: vec![Slot { key: [0; 3], chunk: VACANT }; 16], chunks: Vec::new(), streamed: None }
    }

    /// From now on, the chunks of these heights are missing unless their column is loaded.
    pub(super) fn stream(&mut self, heights: [i32; 2]) {
        let air = Placed::new([0; 3], Chunk::filled(Block::AIR), &BlockKinds::new());
        let missing = Placed { columns: [u32::MAX; 256], is_missing: true, ..air };
        self.streamed = Some(Box::new(Streamed { heights, loaded: HashSet::default(), missing }));
    }

    #[inline]
    pub(super) fn is_streamed(&self) -> bool {
        self.streamed.is_some()
    }

    pub(super) fn has_column(&self, position: [i32; 2]) -> bool {
        self.streamed.as_ref().is_none_or(|streamed| streamed.loaded.contains(&column_key(position)))
    }

    pub(super) fn set_column(&mut self, position: [i32; 2], is_loaded: bool) {
        if let Some(Streamed { loaded, .. }) = self.streamed.as_deref_mut() {
            _ = if is_loaded {
                loaded.insert(column_key(position))
            } else {
                loaded.remove(&column_key(position))
            };
        }
    }

    /// The loaded ones, in no order.
    pub(super) fn columns(&self) -> impl Iterator<Item = [i32; 2]> {
        let keys = self.streamed.iter().flat_map(|streamed| &streamed.loaded);
        keys.map(|&key| [(key >> 32) as i32, key as i32])
    }

    #[inline(always)]
    fn home(&self, key: [i32; 3]) -> usize {
        let [x, y, z] = [key[0] as u64, key[1] as u64, key[2] as u64];
        let mixed = x
            .wrapping_mul(0xD1B5_4A32_D192_ED03)
            .wrapping_add(y.wrapping_mul(0xABC9_8388_FB8F_AC03))
            .wrapping_add(z.wrapping_mul(0x8CB9_2BA7_2F3D_8DD7));
        (mixed >> (64 - self.slots.len().trailing_zeros())) as usize
    }

    /// The slot that holds `key`, or the vacant one where it would go.
    #[inline(always)]
    fn find(&self, key: [i32; 3]) -> usize {
        let mut at = self.home(key);
        loop {
            let slot = &self.slots[at];
            let differs = (slot.key[0] ^ key[0]) | (slot.key[1] ^ key[1]) | (slot.key[2] ^ key[2]);
            if differs == 0 || slot.chunk == VACANT {
                return at;
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
    }

    /// `None` is air.
    #[inline(always)]
    pub(super) fn get(&self, key: [i32; 3]) -> Option<&Placed> {
        let found = self.chunks.get(self.slots[self.find(key)].chunk as usize);
        found.or_else(|| self.streamed.as_ref()?.stand_in(key[0], key[1], key[2]))
    }

    pub(super) fn get_mut(&mut self, key: [i32; 3]) -> Option<&mut Placed> {
        let chunk = self.slots[self.find(key)].chunk;
        self.chunks.get_mut(chunk as usize)
    }

    /// Adds a chunk where there is none.
    pub(super) fn insert(&mut self, chunk: Placed) -> &mut Placed {
        let index = self.chunks.len();
        if index == self.chunks.capacity() {
            // Doubling could leave half of a large world's memory unused.
            self.chunks.reserve_exact(index / 8 + 4);
        }
        self.chunks.push(chunk);
        let mut first_unlisted = index;
        if self.chunks.len() * 4 > self.slots.len() {
            self.slots = vec![Slot { key: [0; 3], chunk: VACANT }; self.slots.len() * 2];
            first_unlisted = 0;
        }
        for i in first_unlisted..=index {
            self.list(self.chunks[i].key, i as u32);
        }
        &mut self.chunks[index]
    }

    fn list(&mut self, key: [i32; 3], chunk: u32) {
        let at = self.find(key);
        self.slots[at] = Slot { key, chunk };
    }

    pub(super) fn remove(&mut self, key: [i32; 3]) -> Option<Placed> {
        let mut at = self.find(key);
        let index = std::mem::replace(&mut self.slots[at].chunk, VACANT);
        if index == VACANT {
            return None;
        }
        // The entries behind the gap may have been pushed past it, so they are listed again.
        loop {
            at = (at + 1) & (self.slots.len() - 1);
            let Slot { key, chunk } = self.slots[at];
            if chunk == VACANT {
                break;
            }
            self.slots[at].chunk = VACANT;
            self.list(key, chunk);
        }
        let removed = self.chunks.swap_remove(index as usize);
        if let Some(moved) = self.chunks.get(index as usize) {
            self.list(moved.key, index);
        }
        Some(removed)
    }

    /// In an order that depends on the history of edits.
    pub(super) fn all(&self) -> &[Placed] {
        &self.chunks
    }

    pub(super) fn heap_bytes(&self) -> usize {
        let blocks: usize = self.chunks.iter().map(|chunk| chunk.blocks.heap_bytes()).sum();
        size_of_val(&*self.slots) + self.chunks.capacity() * size_of::<Placed>() + blocks
    }
}
