//! Writes schematics and structures, uncompressed. Cells are listed along x, then z, then y.

use super::nbt::{Tag, byte_array, compound, document, int, list, palette, short, spanning, string};
use super::region::{GZIP, compress};

pub(crate) fn gzip(document: &[u8]) -> Vec<u8> {
    compress(GZIP, document).split_off(1)
}

fn sides([x, y, z]: [u16; 3]) -> Vec<(&'static str, Tag)> {
    vec![("Width", short(x)), ("Height", short(y)), ("Length", short(z))]
}

pub(crate) fn sponge(version: i32, size: [u16; 3], states: &[&str], indices: &[usize]) -> Vec<u8> {
    let varint = |&n: &usize| if n < 128 { vec![n as u8] } else { vec![n as u8 | 128, (n / 128) as u8] };
    let data = byte_array(&indices.iter().flat_map(varint).collect::<Vec<_>>());
    let palette =
        ("Palette", compound(states.iter().enumerate().rev().map(|(n, &state)| (state, int(n as i32)))));
    let mut fields = [sides(size), vec![("Version", int(version))]].concat();
    if version < 3 {
        return document([fields, vec![palette, ("BlockData", data)]].concat());
    }
    fields.push(("Blocks", compound([palette, ("Data", data)])));
    document([("Schematic", compound(fields))])
}

pub(crate) fn mcedit(size: [u16; 3], blocks: &[(u16, u8)], by_world_edit: bool) -> Vec<u8> {
    let (ids, data): (Vec<_>, Vec<_>) = blocks.iter().map(|&(id, data)| (id as u8, data)).unzip();
    let mut high = vec![0; blocks.len() / 2 + 1];
    for (cell, (id, _)) in blocks.iter().enumerate() {
        high[cell / 2] += (id / 256) as u8 * if (cell % 2 == 0) == by_world_edit { 1 } else { 16 };
    }
    let mut fields = sides(size);
    fields.extend([
        ("Materials", string("Alpha")),
        ("Blocks", byte_array(&ids)),
        ("Data", byte_array(&data)),
    ]);
    fields.push(("AddBlocks", byte_array(&high)));
    fields.extend(by_world_edit.then(|| ("WEOriginX", int(5))));
    document(fields)
}

pub(crate) fn litematic_region(position: [i32; 3], size: [i32; 3], names: &[&str], indices: &[usize]) -> Tag {
    let vector = |values: [i32; 3]| compound(["x", "y", "z"].into_iter().zip(values.map(int)));
    let bits = (2..).find(|bits| 1 << bits >= names.len()).unwrap();
    compound([
        ("Position", vector(position)),
        ("Size", vector(size)),
        ("BlockStatePalette", palette(names)),
        ("BlockStates", spanning(indices, bits)),
    ])
}

pub(crate) fn litematic(regions: Vec<Tag>) -> Vec<u8> {
    document([("Version", int(7)), ("Regions", compound(["c", "b", "a"].into_iter().zip(regions)))])
}

/// With `variants`, the palette is the first of two.
pub(crate) fn structure(
    size: [i32; 3],
    names: &[&str],
    blocks: &[([i32; 3], usize)],
    variants: bool,
) -> Vec<u8> {
    let vector = |values: [i32; 3]| list(values.map(int).into());
    let block =
        |&(cell, state): &([i32; 3], usize)| compound([("pos", vector(cell)), ("state", int(state as i32))]);
    let palettes = match variants {
        true => ("palettes", list(vec![palette(names), palette(&["dirt"])])),
        false => ("palette", palette(names)),
    };
    document([("size", vector(size)), palettes, ("blocks", list(blocks.iter().map(block).collect()))])
}
