//! MCEdit schematics, `.schematic`, with the numeric ids of Minecraft before 1.13.

use super::Volume;
use crate::bedrock;
use crate::builder::Builder;
use crate::error::{Fault, Result};
use crate::minecraft::States;
use crate::nbt::{Compound, Value, optional, required_bytes};
use crate::packed::nibble;

pub(crate) fn read(root: Compound, builder: &mut Builder) -> Result<()> {
    let [materials, ids, values, high_nibbles, high_bytes, origin, offset] =
        root.fields(["Materials", "Blocks", "Data", "AddBlocks", "Add", "WEOriginX", "WEOffsetX"]);
    match materials.and_then(Value::str) {
        Some("Pocket") => return Err(bedrock::refusal()),
        Some("Classic") => return Err(Fault::unsupported("its block ids are those of Minecraft Classic")),
        _ => {}
    }
    let volume = Volume::of(root, builder.limits())?;
    let ids = required_bytes(ids, "Blocks", volume.cells())?;
    let values = required_bytes(values, "Data", volume.cells())?;
    // Early versions of Schematica gave the high bits a byte each.
    let high_bytes = high_bytes.map(|_| required_bytes(high_bytes, "Add", volume.cells())).transpose()?;
    let high_nibbles = optional(high_nibbles, "AddBlocks", Value::byte_array)?;
    if let Some(short) = high_nibbles.filter(|nibbles| nibbles.len() < ids.len().div_ceil(2)) {
        return Err(Fault::damaged(format!("`AddBlocks` has {} bytes for {} cells", short.len(), ids.len())));
    }
    // WorldEdit puts a byte's first cell in its low half, and MCEdit and Schematica in its high half.
    let swap = usize::from(origin.or(offset).is_none());

    let mut states = States::default();
    let mut cell = 0;
    volume.fill(builder, |builder| {
        let high = match (high_nibbles, high_bytes) {
            (Some(nibbles), _) => nibble(nibbles, cell ^ swap),
            (None, Some(bytes)) => bytes[cell] & 15,
            (None, None) => 0,
        };
        let (id, value) = (u16::from_be_bytes([high, ids[cell]]), values[cell] & 15);
        cell += 1;
        states.numeric(id, value, builder)
    })
}
