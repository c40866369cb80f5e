//! The NBT of one Minecraft chunk: a column of sections, each of which becomes one of our chunks.

use crate::error::{Fault, Result};
use crate::limits::checked_cell;
use crate::nbt::{self, List, Value, required};

pub(super) struct Column<'a> {
    /// x and z, in chunks.
    pub(super) position: [i32; 2],
    pub(super) sections: Vec<Section<'a>>,
}

pub(super) struct Section<'a> {
    /// In chunks.
    pub(super) y: i32,
    pub(super) palette: List<'a>,
    /// Packed indices into the palette. A palette of one needs none.
    pub(super) data: &'a [[u8; 8]],
}

/// Gives `None` for a chunk that the game has not finished generating.
pub(super) fn parse(document: &[u8]) -> Result<Option<Column<'_>>> {
    let [status, x, z, sections, level, entities, points_of_interest] =
        nbt::parse(document)?.fields(["Status", "xPos", "zPos", "sections", "Level", "Entities", "Sections"]);
    if sections.is_none() && level.is_some() {
        return Err(Fault::unsupported("chunks saved before Minecraft 1.18 cannot be read"));
    }
    if status.is_none() && entities.or(points_of_interest).is_some() {
        return Err(Fault::unsupported("entities or points of interest, not blocks; those are in `region`"));
    }
    if !matches!(required(status, "Status", Value::str)?, "full" | "minecraft:full") {
        return Ok(None);
    }

    let position = [required(x, "xPos", Value::int)?, required(z, "zPos", Value::int)?];
    checked_cell([position[0], 0, position[1]].map(|chunks| i64::from(chunks) * 16))?;
    let mut column = Column { position, sections: Vec::new() };
    for section in required(sections, "sections", Value::list)? {
        let Some(section) = parse_section(section)? else { continue };
        if column.sections.iter().any(|other| other.y == section.y) {
            return Err(Fault::damaged(format!("two sections have Y = {}", section.y)));
        }
        column.sections.push(section);
    }
    Ok(Some(column))
}

/// Gives `None` for a section that holds only light or biomes.
fn parse_section(section: Value<'_>) -> Result<Option<Section<'_>>> {
    let [y, states] = required(Some(section), "sections", Value::compound)?.fields(["Y", "block_states"]);
    if states.is_none() {
        return Ok(None);
    }
    let [palette, data] = required(states, "block_states", Value::compound)?.fields(["palette", "data"]);
    if palette.or(data).is_none() {
        return Ok(None);
    }
    let y = required(y, "Y", Value::int)?;
    if i8::try_from(y).is_err() {
        return Err(Fault::damaged(format!("a section has Y = {y}, outside -128 to 127")));
    }
    let palette = required(palette, "palette", Value::list)?;
    let data = if palette.len() > 1 { required(data, "data", Value::longs)? } else { &[] };
    Ok(Some(Section { y, palette, data }))
}
