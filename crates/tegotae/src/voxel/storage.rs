//! The one trait through which blocks are read.

use std::ops::RangeInclusive;

use super::{Block, BlockKinds, World};

/// Somewhere that blocks are kept: a [`World`], or a game's own chunks.
pub trait BlockStorage {
    /// The block in `cell`, or `None` where it is not loaded. Only cells within
    /// [`levels`](Self::levels) are asked for.
    fn block(&self, cell: [i32; 3]) -> Option<Block>;

    /// The lowest and the highest `y` that can hold a block. All else is air.
    fn levels(&self) -> RangeInclusive<i32>;

    /// What the blocks are like. By default id 0 is air and all others are full cubes.
    fn kinds(&self) -> &BlockKinds {
        static PLAIN: BlockKinds = BlockKinds::new();
        &PLAIN
    }

    /// Lets the library read a [`World`] a column at a time.
    #[doc(hidden)]
    fn as_world(&self) -> Option<&World> {
        None
    }
}

impl<S: BlockStorage + ?Sized> BlockStorage for &S {
    fn block(&self, cell: [i32; 3]) -> Option<Block> {
        (**self).block(cell)
    }

    fn levels(&self) -> RangeInclusive<i32> {
        (**self).levels()
    }

    fn kinds(&self) -> &BlockKinds {
        (**self).kinds()
    }

    fn as_world(&self) -> Option<&World> {
        (**self).as_world()
    }
}
