//! Sponge schematics, `.schem`, which WorldEdit writes.

use tegotae::voxel::Block;

use super::{Volume, check_palette_len};
use crate::builder::Builder;
use crate::bytes::Bytes;
use crate::error::{Fault, Result};
use crate::minecraft::States;
use crate::nbt::{Compound, Value, optional, required};

pub(crate) fn read(root: Compound, builder: &mut Builder) -> Result<()> {
    let [version, palette, data, blocks] = root.fields(["Version", "Palette", "BlockData", "Blocks"]);
    let version = optional(version, "Version", Value::int)?.unwrap_or(1);
    if !(1..=3).contains(&version) {
        return Err(Fault::unsupported(format!(
            "a Sponge schematic of version {version}; 1 to 3 can be read"
        )));
    }
    let volume = Volume::of(root, builder.limits())?;
    let ([palette, data], data_name) = match optional(blocks, "Blocks", Value::compound)? {
        Some(blocks) => (blocks.fields(["Palette", "Data"]), "Data"),
        // It may hold only biomes or entities.
        None if version == 3 && data.is_none() => return Ok(()),
        None => ([palette, data], "BlockData"),
    };
    let mut data = Bytes(required(data, data_name, Value::byte_array)?);
    if palette.is_none() && version < 3 {
        return Err(Fault::unsupported(
            "it has no `Palette`, so its blocks are numbers that only its server knows",
        ));
    }
    let palette = read_palette(required(palette, "Palette", Value::compound)?, builder)?;
    volume.fill(builder, |_| {
        let index = read_varint(&mut data)?;
        palette.get(index as usize).copied().flatten().ok_or_else(|| Fault::past_palette(index.into()))
    })?;
    if !data.0.is_empty() {
        return Err(Fault::damaged(format!("`{data_name}` goes on after its {} cells", volume.cells())));
    }
    Ok(())
}

/// The file maps each state's text to its index, and may leave gaps.
fn read_palette(entries: Compound, builder: &mut Builder) -> Result<Vec<Option<Block>>> {
    let mut palette = Vec::new();
    for (text, index) in entries.entries() {
        let text = str::from_utf8(text).map_err(|_| Fault::damaged("a block state is not text"))?;
        let index = required(Some(index), "Palette", Value::int)?;
        let index =
            usize::try_from(index).map_err(|_| Fault::damaged(format!("a palette index of {index}")))?;
        check_palette_len(index + 1)?;
        palette.resize(palette.len().max(index + 1), None);
        let block = States::named(text, builder)?;
        if palette[index].replace(block).is_some_and(|other| other != block) {
            return Err(Fault::damaged(format!("two states have the palette index {index}")));
        }
    }
    Ok(palette)
}

/// Seven bits a byte, the low ones first.
#[inline]
fn read_varint(data: &mut Bytes) -> Result<u32> {
    let mut value = 0;
    for shift in [0, 7, 14, 21] {
        let byte = data.u8()?;
        value |= u32::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Ok(value);
        }
    }
    Err(Fault::damaged("a palette index is longer than four bytes"))
}
