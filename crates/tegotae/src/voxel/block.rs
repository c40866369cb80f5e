//! Blocks, and the table that gives each its kind.

use std::borrow::Cow;

use super::kind::Door;
use super::{BlockKind, VoxelError};

/// What fills a cell: a number that a [`BlockKinds`] table gives a meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Block(u16);

impl Block {
    /// Nothing. Its id is 0 in every table.
    pub const AIR: Block = Block(0);
    /// A plain full cube. Its id is 1 in every table.
    pub const SOLID: Block = Block(1);

    /// The block with this id.
    pub const fn from_id(id: u16) -> Block {
        Block(id)
    }

    /// The block's place in its table. Ids count up from 0 in the order that kinds were added.
    pub const fn id(self) -> u16 {
        self.0
    }
}

/// The kind of each [`Block`]. A block that is not in the table counts as a full cube.
///
/// ```
/// use tegotae::voxel::{BlockKind, BlockKinds};
///
/// let mut kinds = BlockKinds::new();
/// let water = kinds.add(BlockKind::PASSABLE.with_liquid(true))?;
/// assert!(water.id() == 2 && kinds.get(water).is_liquid());
/// # Ok::<(), tegotae::voxel::VoxelError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct BlockKinds {
    kinds: Cow<'static, [BlockKind]>,
    /// Whether any kind reaches into the cell above it.
    pub(super) has_tall: bool,
}

static BUILT_IN: [BlockKind; 2] = [BlockKind::PASSABLE, BlockKind::SOLID];

impl BlockKinds {
    /// A table of [`Block::AIR`] and [`Block::SOLID`].
    pub const fn new() -> BlockKinds {
        BlockKinds { kinds: Cow::Borrowed(&BUILT_IN), has_tall: false }
    }

    /// Gives `kind` the next free id.
    ///
    /// # Errors
    /// A table holds at most 65,536 kinds.
    pub fn add(&mut self, kind: BlockKind) -> Result<Block, VoxelError> {
        self.room_for(1)?;
        Ok(self.push(kind, None))
    }

    /// Adds a door or gate in its two states, and returns `[closed, open]`. Paths lead through closed doors,
    /// and a follower asks for them to be opened.
    ///
    /// # Errors
    /// A table holds at most 65,536 kinds.
    pub fn add_door(&mut self, closed: BlockKind, open: BlockKind) -> Result<[Block; 2], VoxelError> {
        self.room_for(2)?;
        let first = self.kinds.len() as u16;
        let door = Some(Door { closed: Block(first), open: Block(first + 1) });
        Ok([self.push(closed, door), self.push(open, door)])
    }

    fn room_for(&self, more: usize) -> Result<(), VoxelError> {
        let limit = 1 << 16;
        if self.kinds.len() + more <= limit {
            Ok(())
        } else {
            Err(VoxelError::TooMany { what: "block kinds", limit })
        }
    }

    fn push(&mut self, kind: BlockKind, door: Option<Door>) -> Block {
        self.has_tall |= kind.is_tall();
        self.kinds.to_mut().push(BlockKind { door, ..kind });
        Block((self.kinds.len() - 1) as u16)
    }

    /// Every block in the table with its kind, by id.
    pub fn iter(&self) -> impl Iterator<Item = (Block, &BlockKind)> {
        (0..=u16::MAX).map(Block).zip(self.kinds.iter())
    }

    /// The kind of `block`.
    #[inline]
    pub fn get(&self, block: Block) -> &BlockKind {
        self.kinds.get(usize::from(block.0)).unwrap_or(&BUILT_IN[1])
    }

    pub(super) fn check(&self, block: Block) -> Result<(), VoxelError> {
        if usize::from(block.0) < self.kinds.len() { Ok(()) } else { Err(VoxelError::UnknownBlock { block }) }
    }
}

impl Default for BlockKinds {
    fn default() -> BlockKinds {
        BlockKinds::new()
    }
}
