//! The chunks of a world, found by their coordinates, each with the bit columns that movement reads.

use super::{Block, BlockKinds, Chunk};

/// One bit a cell. Entry `16 * z + x` is a column, and its bit `y` a cell.
pub(super) type Columns = [u16; 256];

/// A chunk in its place in a world.
#[derive(Clone, Debug)]
pub(super) struct Placed {
    /// Full cubes.
    pub cubes: Columns,
    pub blocks: Chunk,
    /// How many cells of each level are not air.
    pub counts: [u16; 16],
    pub key: [i32; 3],
}

impl Placed {
    pub(super) fn new(key: [i32; 3], blocks: Chunk, kinds: &BlockKinds) -> Placed {
        let cells = blocks.unpack();
        let columns = |test: &dyn Fn(Block) -> bool| -> Columns {
            let bits: Vec<u16> = blocks.palette().iter().map(|&block| u16::from(test(block))).collect();
            if bits.iter().all(|&bit| bit == bits[0]) {
                return [bits[0].wrapping_neg(); 256];
            }
            let mut columns = [0; 256];
            for (y, level) in cells.as_chunks::<256>().0.iter().enumerate() {
                for (column, &slot) in columns.iter_mut().zip(level) {
                    *column |= bits[usize::from(slot)] << y;
                }
            }
            columns
        };
        let filled = columns(&|block| block != Block::AIR);
        let counts = std::array::from_fn(|y| filled.iter().map(|column| column >> y & 1).sum());
        Placed { cubes: columns(&|block| kinds.get(block).is_full_cube()), blocks, counts, key }
    }

    /// Returns the block that was there.
    pub(super) fn set(&mut self, cell: [i32; 3], block: Block, kinds: &BlockKinds) -> Block {
        let index = Chunk::index(cell);
        let (column, y) = (index & 255, index >> 8);
        let old = self.blocks.get(index);
        if old != block {
            self.blocks.set(index, block);
            self.cubes[column] =
                self.cubes[column] & !(1 << y) | u16::from(kinds.get(block).is_full_cube()) << y;
            self.counts[y] = self.counts[y] + u16::from(old == Block::AIR) - u16::from(block == Block::AIR);
        }
        old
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
}

impl ChunkMap {
    pub(super) fn new() -> ChunkMap {
        ChunkMap { slots: vec![Slot { key: [0; 3], chunk: VACANT }; 16], chunks: Vec::new() }
    }

    #[inline]
    fn home(&self, key: [i32; 3]) -> usize {
        let [x, y, z] = key.map(|c| c as u64);
        let mixed = x
            .wrapping_mul(0xD1B5_4A32_D192_ED03)
            .wrapping_add(y.wrapping_mul(0xABC9_8388_FB8F_AC03))
            .wrapping_add(z.wrapping_mul(0x8CB9_2BA7_2F3D_8DD7));
        (mixed >> (64 - self.slots.len().trailing_zeros())) as usize
    }

    /// The slot that holds `key`, or the vacant one where it would go.
    #[inline]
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

    #[inline]
    pub(super) fn get(&self, key: [i32; 3]) -> Option<&Placed> {
        self.chunks.get(self.slots[self.find(key)].chunk as usize)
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
