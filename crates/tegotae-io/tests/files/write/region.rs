//! Writes Anvil regions of 1.18 and later.

use std::io::Read;

use flate2::Compression;
use flate2::read::{GzEncoder, ZlibEncoder};

use super::nbt::{Tag, byte, compound, document, int, list, longs, string};

pub(crate) const GZIP: u8 = 1;
pub(crate) const ZLIB: u8 = 2;
pub(crate) const RAW: u8 = 3;
pub(crate) const LZ4: u8 = 4;

/// A state is written `name key=value key=value`. Cells beyond `indices` get index 0.
pub(crate) fn section(y: i8, states: &[&str], indices: &[usize]) -> Tag {
    let entry = |state: &&str| {
        let mut words = state.split(' ');
        let name = string(words.next().unwrap());
        let properties = words.map(|word| word.split_once('=').unwrap()).map(|(key, to)| (key, string(to)));
        compound([("Name", name), ("Properties", compound(properties))])
    };
    let mut fields = vec![("palette", list(states.iter().map(entry).collect()))];
    if states.len() > 1 {
        let bits = (4..).find(|bits| 1 << bits >= states.len()).unwrap();
        let per_long = 64 / bits;
        let mut data = vec![0; 4096_usize.div_ceil(per_long)];
        for (cell, &index) in indices.iter().enumerate() {
            data[cell / per_long] |= (index as u64) << (cell % per_long * bits);
        }
        fields.push(("data", longs(&data)));
    }
    compound([("block_states", compound(fields)), ("Y", byte(y))])
}

pub(crate) fn column([x, z]: [i32; 2], status: &str, sections: Vec<Tag>) -> Vec<u8> {
    document([("sections", list(sections)), ("xPos", int(x)), ("zPos", int(z)), ("Status", string(status))])
}

/// A finished chunk with 4,096 blocks of stone.
pub(crate) fn stone(x: i32) -> Vec<u8> {
    column([x, 0], "minecraft:full", vec![section(0, &["minecraft:stone"], &[])])
}

/// The compression's number, then the compressed data.
pub(crate) fn compress(method: u8, data: &[u8]) -> Vec<u8> {
    let mut out = vec![method];
    match method {
        GZIP => _ = GzEncoder::new(data, Compression::fast()).read_to_end(&mut out).unwrap(),
        ZLIB => _ = ZlibEncoder::new(data, Compression::fast()).read_to_end(&mut out).unwrap(),
        LZ4 => out.extend(data.chunks(1024).chain([&[][..]]).flat_map(lz4_block)),
        _ => out.extend(data),
    }
    out
}

fn lz4_block(data: &[u8]) -> Vec<u8> {
    let packed = lz4_flex::block::compress(data);
    let (token, body) = if packed.len() < data.len() { (0x20, &packed[..]) } else { (0x10, data) };
    let checksum =
        if data.is_empty() { 0 } else { twox_hash::XxHash32::oneshot(0x9747_b28c, data) << 4 >> 4 };
    let header = [body.len() as u32, data.len() as u32, checksum].map(u32::to_le_bytes);
    [b"LZ4Block", &[token][..], header.as_flattened(), body].concat()
}

/// Puts compressed chunks in the first slots. The last is not padded to a whole sector.
pub(crate) fn region(chunks: &[Vec<u8>]) -> Vec<u8> {
    let mut file = vec![0; 8192];
    for (slot, chunk) in chunks.iter().enumerate() {
        file.resize(file.len().next_multiple_of(4096), 0);
        let entry = (file.len() / 4096) << 8 | (chunk.len() + 4).div_ceil(4096).min(255);
        file[slot * 4..][..4].copy_from_slice(&(entry as u32).to_be_bytes());
        file.extend((chunk.len() as u32).to_be_bytes());
        file.extend(chunk);
    }
    file
}

/// A region of one finished chunk at the origin.
pub(crate) fn region_of(sections: Vec<Tag>) -> Vec<u8> {
    region(&[compress(ZLIB, &column([0, 0], "full", sections))])
}
