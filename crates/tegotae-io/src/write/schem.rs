//! Writes version 2 of the Sponge schematic, which the most tools read.

use std::collections::BTreeMap;
use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use tegotae::voxel::{Block, cells_between};

use super::{Writer, stand_in};
use crate::error::{Fault, Result};
use crate::minecraft::{self, State};
use crate::nbt::{BYTE_ARRAY, COMPOUND, END, INT, INT_ARRAY, LIST, SHORT};
use crate::text::describe;

pub(super) fn write(writer: &Writer) -> Result<Vec<u8>> {
    let [min, max] = writer.bounds()?;
    let mut out = Vec::new();
    field(&mut out, COMPOUND, "Schematic", &[]);
    field(&mut out, INT, "Version", &2i32.to_be_bytes());
    field(&mut out, INT, "DataVersion", &minecraft::data_version().to_be_bytes());
    for (axis, name) in ["Width", "Height", "Length"].into_iter().enumerate() {
        let side = max[axis] - min[axis] + 1;
        let too_long =
            |_| Fault::too_large(format!("a side of {side} cells passes the format's limit of 65535"));
        field(&mut out, SHORT, name, &u16::try_from(side).map_err(too_long)?.to_be_bytes());
    }
    field(&mut out, INT_ARRAY, "Offset", [3, min[0], min[1], min[2]].map(i32::to_be_bytes).as_flattened());

    let mut palette = BTreeMap::from([("minecraft:air".to_owned(), 0u32)]);
    let mut indices = vec![0; writer.world.kinds().iter().count()];
    for block in writer.blocks_in([min, max]) {
        let next = palette.len() as u32;
        indices[usize::from(block.id())] = *palette.entry(state_of(writer, block)?).or_insert(next);
    }
    field(&mut out, INT, "PaletteMax", &(palette.len() as u32).to_be_bytes());
    field(&mut out, COMPOUND, "Palette", &[]);
    for (state, index) in &palette {
        field(&mut out, INT, state, &index.to_be_bytes());
    }
    out.push(END);

    field(&mut out, BYTE_ARRAY, "BlockData", &[0; 4]);
    let start = out.len();
    cells_between(min, max).for_each(|cell| {
        // Seven bits a byte, the lowest first.
        let mut index = indices[usize::from(writer.world.get(cell).id())];
        while index >= 0x80 {
            out.push(index as u8 | 0x80);
            index >>= 7;
        }
        out.push(index as u8);
    });
    let length = (out.len() - start) as u32;
    out[start - 4..start].copy_from_slice(&length.to_be_bytes());
    field(&mut out, LIST, "BlockEntities", &[COMPOUND, 0, 0, 0, 0]);
    out.push(END);

    let mut packed = GzEncoder::new(Vec::new(), Compression::default());
    packed.write_all(&out)?;
    Ok(packed.finish()?)
}

pub(super) fn losses(writer: &Writer) -> Result<Vec<String>> {
    let mut losses = Vec::new();
    for block in writer.blocks_in(writer.bounds()?) {
        let state = state_of(writer, block)?;
        if !writer.plays_as(block, &State::parse(&state)?) {
            let name =
                writer.names.get(&block).map_or_else(|| format!("block {}", block.id()), |&name| name.into());
            let kind = describe(writer.world.kinds().get(block));
            losses.push(format!("{name} ({kind}) becomes {state}, which differs in shape or nature"));
        }
    }
    if !writer.markers.is_empty() {
        losses.push("markers are left out, since a .schem has none".into());
    }
    Ok(losses)
}

fn state_of(writer: &Writer, block: Block) -> Result<String> {
    match writer.state(block) {
        Some(state) => state.modernized().text(),
        None => stand_in::nearest(writer.world.kinds(), block, writer.colors.get(&block).copied()),
    }
}

/// `name` is ASCII, and no longer than a state may be.
fn field(out: &mut Vec<u8>, tag: u8, name: &str, payload: &[u8]) {
    out.push(tag);
    out.extend((name.len() as u16).to_be_bytes());
    out.extend(name.bytes().chain(payload.iter().copied()));
}
