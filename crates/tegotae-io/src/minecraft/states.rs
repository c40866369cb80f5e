//! From a palette entry to a block of a level.

use std::collections::HashMap;

use tegotae::voxel::Block;

use super::join::Sort;
use super::numeric;
use super::state::State;
use crate::builder::Builder;
use crate::error::Result;
use crate::limits::MAX_STATE_BYTES;
use crate::nbt::{Value, required};

/// Entries beyond this are spelt out each time, so that the cache stays small whatever the file holds.
const MAX_CACHED: usize = 1 << 14;

/// Remembers palette entries by their bytes: a region repeats a few hundred of them many thousand times.
#[derive(Default)]
pub(crate) struct States {
    by_bytes: HashMap<Box<[u8]>, Block>,
    /// By `id * 16 + data`.
    by_number: Vec<Option<Block>>,
    /// What [`States::unjoined`] has given for each block.
    unjoined: HashMap<Block, Block>,
}

impl States {
    /// The block for a compound of a name and properties, or, since 26.3, for the bare name of a default state.
    pub(crate) fn block(&mut self, entry: Value, builder: &mut Builder) -> Result<Block> {
        if let Some(name) = entry.str() {
            return builder.interned(name).map_or_else(|| Self::named(name, builder), Ok);
        }
        let entry = required(Some(entry), "palette", Value::compound)?;
        if let Some(&block) = self.by_bytes.get(entry.bytes()) {
            return Ok(block);
        }
        let block = intern(&State::from_nbt(entry)?, builder)?;
        if self.by_bytes.len() < MAX_CACHED && entry.bytes().len() <= MAX_STATE_BYTES {
            self.by_bytes.insert(entry.bytes().into(), block);
        }
        Ok(block)
    }

    /// The block for a numeric id and data value, as Minecraft saved them before 1.13. Cheap enough for every cell.
    #[inline]
    pub(crate) fn numeric(&mut self, id: u16, data: u8, builder: &mut Builder) -> Result<Block> {
        let place = usize::from(id) * 16 + usize::from(data & 15);
        if let Some(&Some(block)) = self.by_number.get(place) {
            return Ok(block);
        }
        let text = numeric::state(id, data & 15);
        let state = State::parse(&text)?;
        let block = intern(&state, builder)?;
        if Sort::of(&state).is_some_and(|sort| sort != Sort::Gate) {
            builder.mark_unjoined(block);
        }
        self.by_number.resize(self.by_number.len().max(place + 1), None);
        self.by_number[place] = Some(block);
        Ok(block)
    }

    /// For a fence, wall or stairs, a block of its own that is joined to its neighbours at the end, since the same
    /// state may stand elsewhere and be left alone. Any other block is given back.
    pub(crate) fn unjoined(&mut self, block: Block, builder: &mut Builder) -> Result<Block> {
        if let Some(&known) = self.unjoined.get(&block) {
            return Ok(known);
        }
        let mut copy = block;
        if let Some(state) = builder.level().state(block).map(State::parse).transpose()?
            && matches!(Sort::of(&state), Some(Sort::Fence | Sort::Wall | Sort::Stairs))
        {
            let (kind, look) = (state.kind(), state.look()?);
            copy = builder.add(kind, look)?;
            builder.mark_unjoined(copy);
        }
        self.unjoined.insert(block, copy);
        Ok(copy)
    }

    /// The block for a state's text, such as `minecraft:oak_slab[type=top]`.
    pub(crate) fn named(text: &str, builder: &mut Builder) -> Result<Block> {
        intern(&State::parse(text)?, builder)
    }
}

fn intern(state: &State, builder: &mut Builder) -> Result<Block> {
    if state.is_air() {
        return Ok(Block::AIR);
    }
    let text = state.text()?;
    if let Some(block) = builder.interned(&text) {
        return Ok(block);
    }
    if state.is_door() {
        let is_open = state.is_open();
        let swung = state.swung();
        let mut both = [state, &swung];
        both.rotate_left(usize::from(is_open));
        let looks = [both[0].look()?, both[1].look()?];
        let blocks = builder.add_door(both.map(State::kind), looks)?;
        blocks.into_iter().for_each(|block| builder.share(block));
        return Ok(blocks[usize::from(is_open)]);
    }
    let block = builder.intern(&text, || (state.kind(), state.color()))?;
    if state.entry().is_none() {
        builder.note_unknown(state.unknown_note());
        builder.mark_guessed(block);
    }
    if state.opens_by_hand() {
        builder.mark_unpaired(block);
    }
    Ok(block)
}
