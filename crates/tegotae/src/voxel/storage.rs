//! The one trait through which blocks are read.

use std::ops::RangeInclusive;
use std::rc::Rc;
use std::sync::Arc;

use super::{Block, BlockKinds, Solids, World};

/// Somewhere that blocks are kept: a [`World`], or a game's own chunks.
///
/// ```
/// use std::ops::RangeInclusive;
/// use tegotae::voxel::{Block, BlockStorage, Landing, Walker};
///
/// /// A floor without end, of which only the half with X from 0 up is loaded.
/// struct Plain;
///
/// impl BlockStorage for Plain {
///     fn block(&self, [x, _, _]: [i32; 3]) -> Option<Block> {
///         (x >= 0).then_some(Block::SOLID)
///     }
///
///     fn levels(&self) -> RangeInclusive<i32> {
///         -1..=-1
///     }
/// }
///
/// assert_eq!(Walker::default().landing(&Plain, [5, 9, 0]), Landing::Ground([5, 0, 0]));
/// assert_eq!(Walker::default().landing(&Plain, [-5, 9, 0]), Landing::NotLoaded);
/// ```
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

    /// Fills `blocks` with what [`block`](Self::block) gives for `bottom` and the cells straight above it. Only cells
    /// within [`levels`](Self::levels) are asked for.
    ///
    /// Bodies and planners read most blocks this way. The default asks for each cell in turn; a storage of chunks
    /// can do better by finding its chunk once.
    #[inline]
    fn read_column(&self, bottom: [i32; 3], blocks: &mut [Option<Block>]) {
        for (up, block) in blocks.iter_mut().enumerate() {
            *block = self.block([bottom[0], bottom[1].saturating_add(up as i32), bottom[2]]);
        }
    }

    /// The bit columns at the corners of a box of up to 16 levels, X first, each with its lowest level in its lowest bit. As this is
    /// compiled with the storage, that is read with no call for each cell. It is not part of the API: don't call or
    /// override it.
    #[doc(hidden)]
    fn corner_bits(&self, min: [i32; 3], max: [i32; 3]) -> [u32; 4] {
        let (kinds, levels) = (self.kinds(), self.levels());
        let (low, high) = (min[1].max(*levels.start()), max[1].min(*levels.end()));
        if low > high {
            return [0; 4];
        }
        let column = |x, z| {
            let blocks = &mut [None; 16][..=(high - low) as usize & 15];
            self.read_column([x, low, z], blocks);
            blocks.iter().rev().fold(0, |bits, &block| bits << 1 | kinds.flags(block)) << (low - min[1])
        };
        let row = |z| {
            let first = column(min[0], z);
            [first, if max[0] == min[0] { first } else { column(max[0], z) }]
        };
        let [a, b] = row(min[2]);
        let [c, d] = if max[2] == min[2] { [a, b] } else { row(max[2]) };
        [a, b, c, d]
    }

    /// Lets the library read a [`World`] a column at a time. It is not part of the API: don't call or override it.
    #[doc(hidden)]
    fn as_world(&self) -> Option<&World> {
        None
    }

    /// The solids of [`Solids::among`]. It is not part of the API: don't call or override it.
    #[doc(hidden)]
    fn moving_solids(&self) -> Option<&Solids> {
        None
    }
}

macro_rules! through {
    ($($pointer:ty),*) => {$(
        impl<S: BlockStorage + ?Sized> BlockStorage for $pointer {
            fn block(&self, cell: [i32; 3]) -> Option<Block> {
                (**self).block(cell)
            }

            fn levels(&self) -> RangeInclusive<i32> {
                (**self).levels()
            }

            fn kinds(&self) -> &BlockKinds {
                (**self).kinds()
            }

            fn read_column(&self, bottom: [i32; 3], blocks: &mut [Option<Block>]) {
                (**self).read_column(bottom, blocks);
            }

            fn corner_bits(&self, min: [i32; 3], max: [i32; 3]) -> [u32; 4] {
                (**self).corner_bits(min, max)
            }

            fn as_world(&self) -> Option<&World> {
                (**self).as_world()
            }

            fn moving_solids(&self) -> Option<&Solids> {
                (**self).moving_solids()
            }
        }
    )*};
}

through!(&S, &mut S, Box<S>, Rc<S>, Arc<S>);
