//! Blocks, and the table that gives each its kind.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};

use super::chunk_map::{self, SOLID, SPECIAL};
use super::fixed::Fixed;
use super::kind::Door;
use super::shape::Shape;
use super::{BlockKind, VoxelError};
use crate::mix::Mixer;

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
    /// The farthest that any kind reaches into the cell above it.
    pub(super) overhang: Fixed,
    /// Whether any kind is neither empty nor a cube.
    pub(crate) has_shapes: bool,
    /// Whether any kind is a one-way platform.
    pub(crate) has_one_way: bool,
    /// Whether any kind bounces.
    pub(crate) has_bounce: bool,
    /// Whether any kind has harmful boxes.
    pub(crate) has_harmful_boxes: bool,
    /// Whether any kind slows or carries.
    pub(crate) has_drift: bool,
    /// A hash of the table, which tells whether what was worked out from another table holds for this one.
    pub(crate) stamp: u64,
    /// For each block that was added, the first one of the very same kind.
    originals: Vec<Block>,
    /// The first blocks that were unlike all before them.
    distinct: Vec<Block>,
    /// By id, once any kind has been added.
    flags: Vec<u32>,
}

/// A new kind is compared with at most this many others, which keeps a vast table quick to fill.
const MOST_COMPARED: usize = 256;

static BUILT_IN: [BlockKind; 2] = [BlockKind::PASSABLE, BlockKind::SOLID];

impl BlockKinds {
    /// A table of [`Block::AIR`] and [`Block::SOLID`].
    pub const fn new() -> BlockKinds {
        BlockKinds {
            kinds: Cow::Borrowed(&BUILT_IN),
            has_tall: false,
            overhang: 0,
            has_shapes: false,
            has_one_way: false,
            has_bounce: false,
            has_harmful_boxes: false,
            has_drift: false,
            stamp: 0,
            originals: Vec::new(),
            distinct: Vec::new(),
            flags: Vec::new(),
        }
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

    /// Makes a door of each `[closed, open]` pair of kinds. It changes nothing if it fails.
    pub(super) fn pair_doors(&mut self, pairs: &[[Block; 2]]) -> Result<(), VoxelError> {
        let mut doors: Vec<_> = self.kinds.iter().map(|kind| kind.door).collect();
        for &[closed, open] in pairs {
            for block in [closed, open] {
                self.check(block)?;
                let id = usize::from(block.0);
                if id < BUILT_IN.len() || doors[id].replace(Door { closed, open }).is_some() {
                    return Err(VoxelError::CannotBeDoor { block });
                }
            }
        }
        // The stamp and the originals depend on the doors, so the table is filled anew.
        let old = std::mem::take(self);
        for (kind, door) in old.kinds.iter().zip(doors).skip(BUILT_IN.len()) {
            self.push(kind.clone(), door);
        }
        Ok(())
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
        self.overhang = self.overhang.max(kind.overhang());
        self.has_shapes |= !matches!(kind.shape, Shape::Empty | Shape::Cube);
        self.has_one_way |= kind.is_one_way();
        self.has_bounce |= kind.bounce() > 0.0;
        self.has_harmful_boxes |= kind.effects.harmful_boxes.is_some();
        self.has_drift |= kind.effects.drifts();
        let mut hasher = Mixer::default();
        (self.stamp, kind.fingerprint(), door.map(|door| door.closed)).hash(&mut hasher);
        self.stamp = hasher.finish();
        let kind = BlockKind { door, ..kind };
        let block = Block(self.kinds.len() as u16);
        let original = self.distinct.iter().copied().find(|&other| *self.get(other) == kind);
        if original.is_none() && self.distinct.len() < MOST_COMPARED {
            self.distinct.push(block);
        }
        self.originals.push(original.unwrap_or(block));
        self.kinds.to_mut().push(kind);
        self.flags.extend(self.kinds[self.flags.len()..].iter().map(chunk_map::flags));
        block
    }

    /// A block of the very same kind, which is mostly the same one for all of them: water for kelp, say.
    #[inline]
    pub(super) fn original(&self, block: Block) -> Block {
        self.originals.get(usize::from(block.0).wrapping_sub(BUILT_IN.len())).copied().unwrap_or(block)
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

    /// Whether another table goes on where this one ends.
    pub(super) fn lacks_some_of(&self, other: &BlockKinds) -> Result<bool, VoxelError> {
        if self.stamp == other.stamp {
            return Ok(false);
        }
        match self.iter().zip(other.iter()).find(|(own, theirs)| own != theirs) {
            Some(((block, _), _)) => Err(VoxelError::OtherKind { block }),
            None => Ok(other.kinds.len() > self.kinds.len()),
        }
    }

    /// The [bits](super::chunk_map::Columns) of a block, or of a cell that is not loaded.
    #[inline(always)]
    pub(super) fn flags(&self, block: Option<Block>) -> u32 {
        let Some(Block(id)) = block else { return SOLID | SPECIAL };
        self.flags.get(usize::from(id)).copied().unwrap_or(u32::from(id != 0) * SOLID)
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
