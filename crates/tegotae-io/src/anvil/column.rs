//! The NBT of one Minecraft chunk: a column of sections, each of which becomes one of our chunks.

use super::section::{self, Section};
use crate::error::{Fault, Result};
use crate::limits::checked_cell;
use crate::nbt::{self, Value, optional, required};

pub(super) struct Column<'a> {
    /// x and z, in chunks.
    pub(super) position: [i32; 2],
    pub(super) sections: Vec<Section<'a>>,
    /// The game has upgraded it from before 1.13, and has yet to join its fences and stairs to their neighbours.
    pub(super) is_unjoined: bool,
}

/// Which chunks count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// Those that the game has finished generating.
    Finished,
    /// Also those that it has upgraded from before 1.13. Their status looks unfinished until a player comes near.
    #[default]
    FinishedOrUpgraded,
    All,
}

impl Wanted {
    /// Whether a chunk counts though its status says that it is not finished.
    fn takes_unfinished(self, upgrade_mark: Option<Value>) -> bool {
        let is_upgraded = upgrade_mark.and_then(Value::int).is_some_and(|mark| mark != 0);
        self == Self::All || (self == Self::FinishedOrUpgraded && is_upgraded)
    }
}

/// The field that the game adds to each chunk that it upgrades from before 1.13.
const UPGRADE_MARK: &str = "hasLegacyStructureData";

/// Gives `None` for a chunk that is not wanted.
pub(super) fn parse(document: &[u8], wanted: Wanted) -> Result<Option<Column<'_>>> {
    let [x, z, sections, level, entities, points_of_interest, old_status, status, old_upgrade, upgrade, mark] =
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
            UPGRADE_MARK,
        ]);
    // 26.4 renames these.
    let (status, upgrade) = (old_status.or(status), old_upgrade.or(upgrade));
    if sections.is_none() && level.is_some() {
        return parse_before_1_18(level, wanted);
    }
    if status.is_none() && entities.or(points_of_interest).or_else(|| old_points(document)).is_some() {
        return Err(Fault::unsupported("entities or points of interest, not blocks; those are in `region`"));
    }
    let is_unfinished = !is_finished(status)? && !was_finished(upgrade);
    if is_unfinished && !wanted.takes_unfinished(mark) {
        return Ok(None);
    }
    let position = position(x, z)?;
    assemble(position, required(sections, "sections", Value::list)?, is_unfinished).map(Some)
}

/// Points of interest lie under `Data` before 1.18.
fn old_points(document: &[u8]) -> Option<Value<'_>> {
    nbt::parse(document).ok()?.fields(["Data"])[0]?.compound()?.fields(["Sections"])[0]
}

fn parse_before_1_18(level: Option<Value<'_>>, wanted: Wanted) -> Result<Option<Column<'_>>> {
    let [status, x, z, sections, blocks, mark] = required(level, "Level", Value::compound)?.fields([
        "Status",
        "xPos",
        "zPos",
        "Sections",
        "Blocks",
        UPGRADE_MARK,
    ]);
    if sections.is_none() && blocks.is_some() {
        return Err(Fault::unsupported(super::MC_REGION));
    }
    // Before 1.13 there is no status, and every chunk counts.
    let is_unfinished = status.is_some() && !is_finished(status)?;
    if is_unfinished && !wanted.takes_unfinished(mark) {
        return Ok(None);
    }
    assemble(
        position(x, z)?,
        optional(sections, "Sections", Value::list)?.into_iter().flatten(),
        is_unfinished,
    )
    .map(Some)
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

fn assemble<'a>(
    position: [i32; 2],
    listed: impl Iterator<Item = Value<'a>>,
    is_unjoined: bool,
) -> Result<Column<'a>> {
    let mut sections: Vec<Section> = Vec::new();
    for section in listed {
        let Some(section) = section::parse(section)? else { continue };
        if sections.iter().any(|other| other.y == section.y) {
            return Err(Fault::damaged(format!("two sections have Y = {}", section.y)));
        }
        sections.push(section);
    }
    Ok(Column { position, sections, is_unjoined })
}
