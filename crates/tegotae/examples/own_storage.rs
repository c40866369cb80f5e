//! A game that keeps its own chunks, and streams them in as the player walks.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use tegotae::body::{Body, Controls};
use tegotae::voxel::{Block, BlockKind, BlockKinds, BlockStorage, VoxelError, Walker};

/// Columns of 16 × 4 × 16 block ids.
struct Chunks {
    loaded: HashMap<[i32; 2], [[[u16; 16]; 16]; 4]>,
    kinds: BlockKinds,
}

impl BlockStorage for Chunks {
    fn block(&self, [x, y, z]: [i32; 3]) -> Option<Block> {
        let chunk = self.loaded.get(&[x >> 4, z >> 4])?;
        Some(Block::from_id(chunk[y as usize][(z & 15) as usize][(x & 15) as usize]))
    }

    fn levels(&self) -> RangeInclusive<i32> {
        0..=3
    }

    fn kinds(&self) -> &BlockKinds {
        &self.kinds
    }
}

fn main() -> Result<(), VoxelError> {
    let mut chunks = Chunks { loaded: HashMap::new(), kinds: BlockKinds::new() };
    let slab = chunks.kinds.add(BlockKind::layer(0.5)?)?;
    let mut chunk = [[[Block::AIR.id(); 16]; 16]; 4];
    chunk[0] = [[Block::SOLID.id(); 16]; 16];
    chunk[1][0][8..12].fill(slab.id());
    chunks.loaded.insert([0, 0], chunk);

    let mut player = Body::new(Walker::default(), [0.5, 1.0, 0.5])?;
    for tick in 1..=360 {
        let report = player.tick(&chunks, Controls::toward([1.0, 0.0, 0.0]), Duration::from_secs(1) / 60);
        if tick % 60 == 0 {
            println!(
                "{} s: feet at {:.2?}{}",
                tick / 60,
                player.feet(),
                if report.waiting { ", waiting" } else { "" }
            );
            if report.waiting {
                chunks.loaded.insert([1, 0], chunk);
            }
        }
    }
    Ok(())
}
