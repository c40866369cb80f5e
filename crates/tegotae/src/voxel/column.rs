//! A column of chunks, which is what a streamed world loads and unloads.

use std::sync::Arc;

use super::{Block, Chunk};

/// The blocks of 16 × 16 cells from the bottom of a world to its top, made apart from any world so that threads can
/// load them. [`World::load`](super::World::load) puts it in place. Clones share their blocks.
///
/// ```
/// use tegotae::voxel::{Block, Chunk, Column};
///
/// let plain = Column::new([(-1, Chunk::filled(Block::SOLID))]);
/// assert_eq!([-1, 0].map(|y| plain.get([3, y, 5])), [Block::SOLID, Block::AIR]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Column {
    /// From the lowest up, without those of air alone.
    chunks: Arc<[(i32, Chunk)]>,
    /// Of which block is in each cell, however they came there.
    hash: u64,
}

impl Column {
    /// Takes each chunk with its height, which is its lowest `y` divided by 16. All else is air. Of two at one height,
    /// the first counts.
    pub fn new(chunks: impl IntoIterator<Item = (i32, Chunk)>) -> Column {
        let mut chunks: Vec<_> = chunks.into_iter().collect();
        chunks.sort_by_key(|&(height, _)| height);
        chunks.dedup_by_key(|&mut (height, _)| height);
        chunks.retain(|(_, chunk)| !chunk.is_air());
        let hashes = chunks.iter().map(|(height, chunk)| chunk.content_hash([0, *height, 0]));
        Column { hash: hashes.fold(0, u64::wrapping_add), chunks: chunks.into() }
    }

    /// Its chunks that hold any block, from the lowest up.
    pub fn chunks(&self) -> &[(i32, Chunk)] {
        &self.chunks
    }

    /// The block in a cell. Of X and Z, only the place within the column counts.
    pub fn get(&self, cell: [i32; 3]) -> Block {
        let place = self.chunks.binary_search_by_key(&(cell[1] >> 4), |&(height, _)| height);
        place.map_or(Block::AIR, |place| self.chunks[place].1.get(Chunk::index(cell)))
    }

    /// It with other blocks in some cells, which are given as for [`get`](Self::get).
    #[must_use]
    pub fn edited(&self, edits: impl IntoIterator<Item = ([i32; 3], Block)>) -> Column {
        let mut edits = edits.into_iter().peekable();
        if edits.peek().is_none() {
            return self.clone();
        }
        let mut chunks = self.chunks.to_vec();
        for (cell, block) in edits {
            let place =
                chunks.binary_search_by_key(&(cell[1] >> 4), |&(height, _)| height).unwrap_or_else(|place| {
                    chunks.insert(place, (cell[1] >> 4, Chunk::filled(Block::AIR)));
                    place
                });
            chunks[place].1.set(Chunk::index(cell), block);
        }
        Column::new(chunks)
    }

    pub(crate) fn content_hash(&self) -> u64 {
        self.hash
    }
}
