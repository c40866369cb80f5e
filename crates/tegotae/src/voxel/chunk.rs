//! A cube of 16 × 16 × 16 blocks, packed against a palette.

use std::hash::Hasher;
use std::sync::Arc;

use super::{Block, VoxelError};
use crate::mix::Mixer;

const CELLS: usize = 4096;

/// A cube of 16 × 16 × 16 blocks, made apart from any world so that threads can load them.
/// [`World::set_chunk`](super::World::set_chunk) puts it in place.
///
/// ```
/// use tegotae::voxel::{Block, Chunk, World};
///
/// let mut cells = [0; 4096];
/// cells[..256].fill(1); // the lowest level
/// let mut world = World::new();
/// world.set_chunk([1, 0, 0], Chunk::from_palette(&[Block::AIR, Block::SOLID], &cells)?)?;
/// assert_eq!(world.bounds(), Some([[16, 0, 0], [31, 0, 15]]));
/// # Ok::<(), tegotae::voxel::VoxelError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Chunk {
    palette: Vec<Block>,
    /// Bits a cell: 0, 1, 2, 4, 8 or 16, so that no cell spans two words.
    bits: u32,
    /// Shared with clones until one of them is edited.
    words: Arc<[u64]>,
}

impl Chunk {
    /// A chunk in which the cell `[x, y, z]` holds `palette[cells[256 * y + 16 * z + x]]`.
    ///
    /// # Errors
    /// A cell points past the end of the palette.
    pub fn from_palette(palette: &[Block], cells: &[u16; CELLS]) -> Result<Chunk, VoxelError> {
        let highest = cells.iter().fold(0, |a, &b| a.max(b));
        VoxelError::check("a palette index", f64::from(highest), 0.0..=palette.len() as f64 - 1.0)?;
        Ok(Chunk::pack(palette[..=usize::from(highest)].to_vec(), cells))
    }

    /// A chunk of one block throughout.
    pub fn filled(block: Block) -> Chunk {
        Chunk { palette: vec![block], bits: 0, words: Arc::new([0]) }
    }

    fn pack(palette: Vec<Block>, cells: &[u16; CELLS]) -> Chunk {
        fn words<const PER_WORD: usize>(cells: &[u16; CELLS]) -> Arc<[u64]> {
            let word =
                |run: &[u16; PER_WORD]| run.iter().rev().fold(0, |w, &c| w << (64 / PER_WORD) | u64::from(c));
            cells.as_chunks().0.iter().map(word).collect()
        }
        let (bits, words) = match palette.len() {
            1 => return Chunk::filled(palette[0]),
            2 => (1, words::<64>(cells)),
            3..=4 => (2, words::<32>(cells)),
            5..=16 => (4, words::<16>(cells)),
            17..=256 => (8, words::<8>(cells)),
            _ => (16, words::<4>(cells)),
        };
        Chunk { palette, bits, words }
    }

    /// Where in a chunk a cell of the world lies.
    #[inline]
    pub(super) fn index(cell: [i32; 3]) -> usize {
        ((cell[1] & 15) << 8 | (cell[2] & 15) << 4 | (cell[0] & 15)) as usize
    }

    pub(super) fn palette(&self) -> &[Block] {
        &self.palette
    }

    #[inline]
    fn slot(&self, index: usize) -> usize {
        let bit = index * self.bits as usize;
        (self.words[bit / 64] >> (bit % 64)) as usize & ((1 << self.bits) - 1)
    }

    /// Each cell's place in the palette.
    pub(super) fn unpack(&self) -> [u16; CELLS] {
        fn spread<const PER_WORD: usize>(words: &[u64], cells: &mut [u16; CELLS]) {
            let bits = 64 / PER_WORD;
            for (run, word) in cells.as_chunks_mut::<PER_WORD>().0.iter_mut().zip(words) {
                *run = std::array::from_fn(|i| (word >> (i * bits) & ((1 << bits) - 1)) as u16);
            }
        }
        let mut cells = [0; CELLS];
        match self.bits {
            0 => {}
            1 => spread::<64>(&self.words, &mut cells),
            2 => spread::<32>(&self.words, &mut cells),
            4 => spread::<16>(&self.words, &mut cells),
            8 => spread::<8>(&self.words, &mut cells),
            _ => spread::<4>(&self.words, &mut cells),
        }
        cells
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> Block {
        self.palette[self.slot(index)]
    }

    pub(super) fn set(&mut self, index: usize, block: Block) {
        let slot = match self.palette.iter().position(|&b| b == block) {
            Some(slot) => slot,
            None if self.palette.len() < CELLS.min(1 << self.bits) => {
                self.palette.push(block);
                self.palette.len() - 1
            }
            None => return self.repack_with(index, block),
        };
        let bit = index * self.bits as usize;
        let word = &mut Arc::make_mut(&mut self.words)[bit / 64];
        *word = *word & !(((1 << self.bits) - 1) << (bit % 64)) | (slot as u64) << (bit % 64);
    }

    /// Sets a cell when the palette is full, dropping the entries that no cell uses any more.
    fn repack_with(&mut self, index: usize, block: Block) {
        let mut cells = self.unpack();
        let mut palette = vec![block];
        let mut new_slots = vec![None; self.palette.len()];
        for (i, cell) in cells.iter_mut().enumerate() {
            let old = usize::from(*cell);
            *cell = if i == index {
                0
            } else {
                *new_slots[old].get_or_insert_with(|| {
                    palette.push(self.palette[old]);
                    (palette.len() - 1) as u16
                })
            };
        }
        *self = Chunk::pack(palette, &cells);
    }

    /// Whether it holds nothing but air.
    pub(super) fn is_air(&self) -> bool {
        let is_air = |&slot: &u16| self.palette[usize::from(slot)] == Block::AIR;
        self.palette.contains(&Block::AIR) && self.unpack().iter().all(is_air)
    }

    /// A hash of a place, and of which block is in each cell. Files hold it, so it must never change.
    pub(super) fn content_hash(&self, key: [i32; 3]) -> u64 {
        let mut hasher = Mixer::default();
        key.into_iter().for_each(|c| hasher.write_u64(c as u64));
        for run in self.unpack().as_chunks::<4>().0 {
            hasher.write_u64(
                run.iter()
                    .fold(0, |word, &slot| word << 16 | u64::from(self.palette[usize::from(slot)].id())),
            );
        }
        hasher.finish()
    }

    pub(super) fn fingerprint(&self) -> impl std::hash::Hash {
        (&self.palette, &self.words)
    }

    pub(super) fn heap_bytes(&self) -> usize {
        size_of_val(&*self.words) + self.palette.capacity() * size_of::<Block>()
    }
}
