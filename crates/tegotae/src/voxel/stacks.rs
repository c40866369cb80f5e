//! Reads stacks of four cells from any storage, as the small keys under which answers are remembered.

use super::chunk_map::Columns;
use super::view::View;
use super::{Block, BlockKind, Chunk};
use crate::prefetch::prefetch_at;

/// A stack is this many cells, one above another.
pub(crate) const STACK_HEIGHT: i32 = 4;

/// Two bits for each cell of a stack: from bit 0 up whether it is solid, and from bit 4 up whether it is special. A
/// cell that is not loaded is both.
pub(crate) type Flags = u8;

static AIR: Columns = [0; 256];

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stack {
    bottom: [i32; 3],
    /// The generation of the cache in which it was read.
    generation: u32,
    flags: Flags,
    /// A bit for each cell that counts as air in a coarse read.
    pub unhindered: u8,
    /// An id for the kind of each cell in 16 bits, the lowest first. Cells that are not loaded have 0.
    pub ids: u64,
}

/// The stacks that were read last. Each place in the world has one slot, which it shares with places far away.
#[derive(Clone, Debug, Default)]
pub(crate) struct StackCache {
    slots: Vec<Stack>,
    generation: u32,
}

impl StackCache {
    /// Forgets what it has read. It must be called whenever a block may have changed.
    pub(crate) fn invalidate(&mut self) {
        self.generation = self.generation.wrapping_add(1);
        if self.generation == 0 {
            self.slots.clear();
        }
    }

    #[inline(always)]
    fn get(&mut self, view: &View, bottom: [i32; 3]) -> &Stack {
        let [x, y, z] = bottom;
        let slot = ((y & 15) << 6 | (z & 7) << 3 | x & 7) as usize;
        let is_it = |stack: &Stack| stack.bottom == bottom && stack.generation == self.generation;
        if !self.slots.get(slot).is_some_and(is_it) {
            self.fill(view, bottom, slot);
        }
        &self.slots[slot]
    }

    #[inline(never)]
    fn fill(&mut self, view: &View, bottom: [i32; 3], slot: usize) {
        if self.slots.is_empty() {
            self.slots.resize(16 * 8 * 8, Stack { bottom: [i32::MIN; 3], ..Stack::default() });
        }
        let mut blocks = [Some(Block::AIR); STACK_HEIGHT as usize];
        view.read_column(bottom, &mut blocks);
        let mut stack = Stack { bottom, generation: self.generation, ..Stack::default() };
        for (level, block) in blocks.into_iter().enumerate() {
            let kind = block.map(|block| view.kinds.get(block));
            let flags = view.kinds.flags(block);
            let id = block.map_or(0, |block| view.kinds.original(block).id());
            stack.unhindered |= u8::from(kind.is_some_and(BlockKind::is_no_hindrance)) << level;
            stack.flags |= ((flags | flags >> 12) as Flags) << level;
            stack.ids |= u64::from(id) << (16 * level);
        }
        self.slots[slot] = stack;
    }
}

/// Reads the stacks around one cell. In a [`World`](super::World), most come straight from the bit columns of two
/// chunks that it has looked up beforehand.
pub(crate) struct Stacks<'a> {
    view: &'a View<'a>,
    /// The low corner of the lower chunk; for a game's own storage, a place that no stack is near.
    corner: [i32; 3],
    chunks: [&'a Columns; 2],
}

impl<'a> Stacks<'a> {
    #[inline(always)]
    pub(crate) fn around(view: &'a View<'a>, [x, y, z]: [i32; 3]) -> Stacks<'a> {
        let Some(world) = view.world else {
            return Stacks { view, corner: [i32::MIN; 3], chunks: [&AIR; 2] };
        };
        // The two chunks hold at least eight levels below the cell and eight above.
        let lower = (y - 8) >> 4;
        let columns = |y| world.chunks.get([x >> 4, y, z >> 4]).map_or(&AIR, |chunk| &chunk.columns);
        let chunks = [columns(lower), columns(lower + 1)];
        // Questions come one after another, so each would wait in turn for its row of columns.
        for row in [z - 1, z + 1] {
            chunks.iter().for_each(|columns| prefetch_at(&columns[..], Chunk::index([x, 0, row])));
        }
        Stacks { view, corner: [x & !15, lower << 4, z & !15], chunks }
    }

    #[inline(always)]
    pub(crate) fn flags(&self, cache: &mut StackCache, bottom: [i32; 3]) -> Flags {
        let [x, y, z] = super::fixed::each(|i| bottom[i].wrapping_sub(self.corner[i]) as u32);
        if (x | z) < 16 && y <= 32 - STACK_HEIGHT as u32 {
            let at = (z << 4 | x) as usize & 255;
            flags_of(self.chunks[0][at], self.chunks[1][at], y)
        } else {
            self.flags_farther_off(cache, bottom)
        }
    }

    #[inline(never)]
    fn flags_farther_off(&self, cache: &mut StackCache, bottom: [i32; 3]) -> Flags {
        let Some(world) = self.view.world else { return cache.get(self.view, bottom).flags };
        let [x, y, z] = bottom;
        let at = Chunk::index([x, 0, z]);
        let column = |y: i32| world.chunks.get([x >> 4, y >> 4, z >> 4]).map_or(0, |chunk| chunk.columns[at]);
        flags_of(column(y), column(y + STACK_HEIGHT - 1), y as u32 & 15)
    }

    /// A stack with the kinds of its cells.
    #[inline(always)]
    pub(crate) fn whole<'c>(&self, cache: &'c mut StackCache, bottom: [i32; 3]) -> &'c Stack {
        cache.get(self.view, bottom)
    }
}

/// The flags of the stack that begins `level` cells up the bit columns of two chunks, one on top of the other.
#[inline(always)]
fn flags_of(lower: u32, upper: u32, level: u32) -> Flags {
    let solid = (lower & 0xFFFF | upper << 16) >> level & 15;
    let special = (lower >> 16 | upper & 0xFFFF_0000) >> level & 15;
    (solid | special << 4) as Flags
}
