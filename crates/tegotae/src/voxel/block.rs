//! Blocks, and what each kind of them is like.

use std::borrow::Cow;

use super::Error;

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

/// What a block does to bodies and rays.
#[derive(Clone, Debug, PartialEq)]
pub struct BlockKind {
    solid: bool,
}

impl BlockKind {
    /// A full cube.
    pub const SOLID: BlockKind = BlockKind { solid: true };
    /// Something that stops nothing, such as grass.
    pub const PASSABLE: BlockKind = BlockKind { solid: false };

    /// Whether it fills its cell.
    pub fn is_full_cube(&self) -> bool {
        self.solid
    }
}

/// The kind of each [`Block`]. A block that is not in the table counts as a full cube.
#[derive(Clone, Debug, PartialEq)]
pub struct BlockKinds {
    kinds: Cow<'static, [BlockKind]>,
}

static BUILT_IN: [BlockKind; 2] = [BlockKind::PASSABLE, BlockKind::SOLID];

impl BlockKinds {
    /// A table of [`Block::AIR`] and [`Block::SOLID`].
    pub const fn new() -> BlockKinds {
        BlockKinds { kinds: Cow::Borrowed(&BUILT_IN) }
    }

    /// Gives `kind` the next free id.
    ///
    /// # Errors
    /// A table holds at most 65,536 kinds.
    pub fn add(&mut self, kind: BlockKind) -> Result<Block, Error> {
        let id = u16::try_from(self.kinds.len())
            .map_err(|_| Error::TooMany { what: "block kinds", limit: 1 << 16 })?;
        self.kinds.to_mut().push(kind);
        Ok(Block(id))
    }

    /// The kind of `block`.
    #[inline]
    pub fn get(&self, block: Block) -> &BlockKind {
        self.kinds.get(usize::from(block.0)).unwrap_or(&BUILT_IN[1])
    }

    pub(super) fn check(&self, block: Block) -> Result<(), Error> {
        if usize::from(block.0) < self.kinds.len() { Ok(()) } else { Err(Error::UnknownBlock { block }) }
    }
}

impl Default for BlockKinds {
    fn default() -> BlockKinds {
        BlockKinds::new()
    }
}
