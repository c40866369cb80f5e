//! The NBT of one Minecraft chunk: a column of sections, each of which becomes one of our chunks.

use super::section::{self, Section};
use crate::error::{Fault, Result};
use crate::limits::checked_cell;
use crate::nbt::{self, Value, optional, required};

pub(super) struct Column<'a> {
    /// x and z, in chunks.
    pub(super) position: [i32; 2],
    pub(super) sections: Vec<Section<'a>>,
}

/// Gives `None` for a chunk that the game has not finished generating.
pub(super) fn parse(document: &[u8]) -> Result<Option<Column<'_>>> {
    let [x, z, sections, level, entities, points_of_interest, old_status, status, old_upgrade, upgrade] =
        nbt::parse(document)?.fields([
            "xPos",
            "zPos",
            "sections",
            "Level",
            "Entities",
            "Sections",
            "Status",
            "status",
            "below_zero_retrogen",
            "retrogen",
        ]);
    // 26.4 renames these.
    let (status, upgrade) = (old_status.or(status), old_upgrade.or(upgrade));
    if sections.is_none() && level.is_some() {
        return parse_before_1_18(level);
    }
    if status.is_none() && entities.or(points_of_interest).or_else(|| old_points(document)).is_some() {
        return Err(Fault::unsupported("entities or points of interest, not blocks; those are in `region`"));
    }
    if !is_finished(status)? && !was_finished(upgrade) {
        return Ok(None);
    }
    let position = position(x, z)?;
    assemble(position, required(sections, "sections", Value::list)?).map(Some)
}

/// Points of interest lie under `Data` before 1.18.
fn old_points(document: &[u8]) -> Option<Value<'_>> {
    nbt::parse(document).ok()?.fields(["Data"])[0]?.compound()?.fields(["Sections"])[0]
}

fn parse_before_1_18(level: Option<Value<'_>>) -> Result<Option<Column<'_>>> {
    let [status, x, z, sections, blocks] =
        required(level, "Level", Value::compound)?.fields(["Status", "xPos", "zPos", "Sections", "Blocks"]);
    if sections.is_none() && blocks.is_some() {
        return Err(Fault::unsupported(super::MC_REGION));
    }
    // Before 1.13 there is no status, and every chunk counts.
    if status.is_some() && !is_finished(status)? {
        return Ok(None);
    }
    assemble(position(x, z)?, optional(sections, "Sections", Value::list)?.into_iter().flatten()).map(Some)
}

fn is_finished(status: Option<Value>) -> Result<bool> {
    let status = required(status, "Status", Value::str)?;
    Ok(matches!(status, "full" | "minecraft:full" | "fullchunk" | "postprocessed"))
}

/// 1.18 sets an older chunk's status back until it has made the ground below 0, and notes how far the chunk had come.
fn was_finished(upgrade: Option<Value>) -> bool {
    let reached = upgrade.and_then(|upgrade| upgrade.compound()?.fields(["target_status"])[0]?.str());
    reached.is_some_and(|status| {
        matches!(status.trim_start_matches("minecraft:"), "heightmaps" | "spawn" | "full")
    })
}

fn position(x: Option<Value>, z: Option<Value>) -> Result<[i32; 2]> {
    let [x, z] = [required(x, "xPos", Value::int)?, required(z, "zPos", Value::int)?];
    checked_cell([x, 0, z].map(|chunks| i64::from(chunks) * 16))?;
    checked_cell([x, 0, z].map(|chunks| i64::from(chunks) * 16 + 15))?;
    Ok([x, z])
}

fn assemble<'a>(position: [i32; 2], listed: impl Iterator<Item = Value<'a>>) -> Result<Column<'a>> {
    let mut sections: Vec<Section> = Vec::new();
    for section in listed {
        let Some(section) = section::parse(section)? else { continue };
        if sections.iter().any(|other| other.y == section.y) {
            return Err(Fault::damaged(format!("two sections have Y = {}", section.y)));
        }
        sections.push(section);
    }
    Ok(Column { position, sections })
}
