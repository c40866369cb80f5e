//! A cube of 16 × 16 × 16 blocks, in each of the forms that Minecraft has given it.

use std::collections::BTreeMap;

use crate::builder::CHUNK_CELLS;
use crate::error::{Fault, Result};
use crate::minecraft::State;
use crate::nbt::{List, Value, optional, required, required_bytes};
use crate::packed::{nibble, unpack_section};

pub(super) struct Section<'a> {
    /// In chunks.
    pub(super) y: i32,
    pub(super) palette: Palette<'a>,
    pub(super) indices: Indices,
}

/// Each cell's place in the palette. A palette of one needs none.
pub(super) type Indices = Option<Box<[u16; CHUNK_CELLS]>>;

pub(super) enum Palette<'a> {
    States(List<'a>),
    /// Ids and data values, from before 1.13.
    Numbers(Vec<(u16, u8)>),
}

impl Palette<'_> {
    /// Whether it names any block but air.
    pub(super) fn has_blocks(self) -> bool {
        match self {
            Self::States(mut entries) => {
                entries.any(|it| State::from_palette(it).is_ok_and(|it| !it.is_air()))
            }
            Self::Numbers(numbers) => numbers.iter().any(|&(id, _)| id != 0),
        }
    }
}

/// Gives `None` for a section that holds only light or biomes.
pub(super) fn parse(section: Value<'_>) -> Result<Option<Section<'_>>> {
    let [y, states, old_palette, old_data, ids, values, high_ids] =
        required(Some(section), "sections", Value::compound)?.fields([
            "Y",
            "block_states",
            "Palette",
            "BlockStates",
            "Blocks",
            "Data",
            "Add",
        ]);
    let (names, [palette, data]) = match optional(states, "block_states", Value::compound)? {
        Some(states) => (["palette", "data"], states.fields(["palette", "data"])),
        None => (["Palette", "BlockStates"], [old_palette, old_data]),
    };
    if palette.or(data).or(ids).is_none() {
        return Ok(None);
    }
    let y = required(y, "Y", Value::int)?;
    if i8::try_from(y).is_err() {
        return Err(Fault::damaged(format!("a section has Y = {y}, outside -128 to 127")));
    }
    let blocks = if palette.or(data).is_some() {
        states_of(palette, data, names)
    } else {
        numbers_of(ids, values, high_ids)
    };
    let (palette, indices) = blocks.map_err(|fault| fault.within(format_args!("section {y}")))?;
    Ok(Some(Section { y, palette, indices }))
}

fn states_of<'a>(
    palette: Option<Value<'a>>,
    data: Option<Value>,
    [palette_name, data_name]: [&str; 2],
) -> Result<(Palette<'a>, Indices)> {
    let palette = required(palette, palette_name, Value::list)?;
    let indices = match palette.len() {
        1 => None,
        len @ 2..=CHUNK_CELLS => {
            let mut indices = Box::new([0; CHUNK_CELLS]);
            unpack_section(required(data, data_name, Value::longs)?, len, &mut indices)?;
            let highest = indices.iter().fold(0, |a, &b| a.max(b));
            if usize::from(highest) >= len {
                return Err(Fault::past_palette(highest.into()));
            }
            Some(indices)
        }
        len => return Err(Fault::damaged(format!("a palette of {len}"))),
    };
    Ok((Palette::States(palette), indices))
}

fn numbers_of(
    ids: Option<Value>,
    values: Option<Value>,
    high_ids: Option<Value>,
) -> Result<(Palette<'static>, Indices)> {
    let ids = required_bytes(ids, "Blocks", CHUNK_CELLS as u64)?;
    let nibbles = |field, name| required_bytes(field, name, CHUNK_CELLS as u64 / 2);
    let values = nibbles(values, "Data")?;
    let high_ids = if high_ids.is_some() { nibbles(high_ids, "Add")? } else { &[0; CHUNK_CELLS / 2] };

    let mut palette = Vec::new();
    let mut places = BTreeMap::new();
    let mut indices = Box::new([0; CHUNK_CELLS]);
    // Blocks come in runs, so most cells need no look-up.
    let (mut last, mut place) = (None, 0);
    for (cell, index) in indices.iter_mut().enumerate() {
        let number = (u16::from_be_bytes([nibble(high_ids, cell), ids[cell]]), nibble(values, cell));
        if last.replace(number) != Some(number) {
            place = *places.entry(number).or_insert_with(|| {
                palette.push(number);
                palette.len() as u16 - 1
            });
        }
        *index = place;
    }
    Ok((Palette::Numbers(palette), Some(indices)))
}
