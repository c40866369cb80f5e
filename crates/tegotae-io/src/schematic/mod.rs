//! Minecraft builds in one NBT document. Each has the low corner of its box at 0, 0, 0.

pub(crate) mod litematic;
pub(crate) mod mcedit;
pub(crate) mod sponge;
pub(crate) mod structure;

use std::borrow::Cow;

use tegotae::voxel::Block;

use crate::builder::Builder;
use crate::compression::gunzip;
use crate::error::{Fault, Result};
use crate::format::Format;
use crate::limits::{Limits, MAX_PALETTE, checked_cell};
use crate::minecraft::States;
use crate::nbt::{self, Compound, List, Value, required};
use crate::{anvil, bedrock, save, text};

/// The file's NBT, if it starts as gzip or as NBT does.
pub(crate) fn document<'a>(name: &str, bytes: &'a [u8], limits: Limits) -> Result<Option<Cow<'a, [u8]>>> {
    // A region starts like these only if its first slot is damaged.
    if save::has_extension(name, "mca") && anvil::is_region(bytes) || bedrock::is_file(bytes) {
        return Ok(None);
    }
    let document = match bytes {
        [0x1f, 0x8b, ..] => Cow::Owned(gunzip(bytes, limits.bytes)?),
        // A blank line in UTF-16 starts so too.
        [nbt::COMPOUND, 0, ..] if !text::is_text_level(bytes) => Cow::Borrowed(bytes),
        _ => return Ok(None),
    };
    if document.first() != Some(&nbt::COMPOUND) {
        return Err(Fault::unsupported("a gzip file that holds no Minecraft schematic; unpack it first"));
    }
    Ok(Some(document))
}

/// Tells the format by its fields, and gives the compound that has them.
pub(crate) fn detect(document: &[u8]) -> Result<(Format, Compound<'_>)> {
    let root = nbt::parse(document)?;
    // Sponge 3 has one more level.
    let root = root.fields(["Schematic"])[0].and_then(Value::compound).unwrap_or(root);
    let [regions, width, blocks, size, data] = root.fields(["Regions", "Width", "Blocks", "size", "Data"]);
    let format = if regions.is_some() {
        Format::Litematic
    } else if blocks.and_then(Value::byte_array).is_some() {
        Format::McEdit
    } else if width.is_some() {
        Format::Sponge
    } else if size.is_some() {
        Format::Structure
    } else if data.and_then(Value::compound).is_some_and(|data| data.fields(["LevelName"])[0].is_some()) {
        return Err(Fault::unsupported("a save's level.dat, which holds no blocks; name its folder instead"));
    } else {
        return Err(Fault::unsupported("NBT data, but no schematic or structure"));
    };
    Ok((format, root))
}

/// Minecraft 1.13 renamed most blocks, and gave some of the old names to others.
pub(crate) fn warn_of_old_names(name: &str, root: Compound, builder: &mut Builder) {
    const FIRST_WITH_NEW_NAMES: i32 = 1451;
    let versions = root.fields(["DataVersion", "MinecraftDataVersion"]);
    if versions
        .into_iter()
        .flatten()
        .filter_map(Value::int)
        .any(|version| (1..FIRST_WITH_NEW_NAMES).contains(&version))
    {
        builder.warn(
            name,
            "its blocks have the names from before Minecraft 1.13, so some get a wrong shape".into(),
        );
    }
}

/// A box whose cells are listed along x first, then z, then y.
#[derive(Clone, Copy)]
struct Volume {
    corner: [i32; 3],
    size: [i32; 3],
}

impl Volume {
    fn new(corner: [i64; 3], size: [i64; 3]) -> Result<Self> {
        checked_cell([0, 1, 2].map(|axis| corner[axis] + size[axis] - 1))?;
        Ok(Self { corner: checked_cell(corner)?, size: size.map(|side| side as i32) })
    }

    /// From `Width`, `Height` and `Length`, which are shorts without a sign.
    fn of(root: Compound, limits: Limits) -> Result<Self> {
        let names = ["Width", "Height", "Length"];
        let mut size = [0; 3];
        for ((side, field), name) in size.iter_mut().zip(root.fields(names)).zip(names) {
            let stored = required(field, name, Value::int)?;
            *side = if stored < 0 { (stored as u16).into() } else { stored.into() };
        }
        let volume = Self::new([0; 3], size)?;
        limits.check_cells(volume.cells())?;
        Ok(volume)
    }

    fn cells(self) -> u64 {
        self.size.iter().fold(1, |cells, &side| cells.saturating_mul(side as u64))
    }

    /// Asks for each cell's block in turn. Air replaces nothing.
    fn fill(self, builder: &mut Builder, mut next: impl FnMut(&mut Builder) -> Result<Block>) -> Result<()> {
        if self.cells() == 0 {
            return Ok(());
        }
        let along = |axis: usize| self.corner[axis]..self.corner[axis] + self.size[axis];
        for y in along(1) {
            for z in along(2) {
                for x in along(0) {
                    let block =
                        next(builder).map_err(|fault| fault.within(format_args!("cell {x},{y},{z}")))?;
                    builder.place([x, y, z], block)?;
                }
            }
        }
        Ok(())
    }
}

fn check_palette_len(len: usize) -> Result<()> {
    if len > MAX_PALETTE {
        return Err(Fault::too_large(format!("a palette passes the limit of {MAX_PALETTE} entries")));
    }
    Ok(())
}

fn read_palette(entries: List, states: &mut States, builder: &mut Builder) -> Result<Vec<Block>> {
    check_palette_len(entries.len())?;
    entries.map(|entry| states.block(entry, builder)).collect()
}

fn look_up(palette: &[Block], index: i64) -> Result<Block> {
    let block = usize::try_from(index).ok().and_then(|index| palette.get(index));
    block.copied().ok_or_else(|| Fault::past_palette(index))
}
