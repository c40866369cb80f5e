//! Recognises the files of Minecraft's Bedrock edition, so that the error can name it.

use crate::error::Fault;

pub(crate) const ZIP_MAGIC: &[u8] = b"PK\x03\x04";
const LEVELDB_TABLE_END: [u8; 8] = 0xdb47_7524_8b80_fb57_u64.to_le_bytes();
/// Little-endian NBT: a nameless compound that opens with an int.
const STRUCTURE_START: &[u8] = b"\x0a\0\0\x03\x0e\0format_version";

pub(crate) fn refusal() -> Fault {
    Fault::unsupported("made by Minecraft's Bedrock edition; only the Java edition's worlds can be read")
}

/// An `.mcworld` archive, an `.mcstructure`, or a world's `level.dat` or database table.
pub(crate) fn is_file(bytes: &[u8]) -> bool {
    let mentions = |name: &[u8]| bytes.windows(name.len()).any(|window| window == name);
    match *bytes {
        _ if bytes.starts_with(ZIP_MAGIC) => mentions(b"db/CURRENT") || mentions(b"levelname.txt"),
        // A version, the length of the rest, and a nameless compound.
        [1..=32, 0, 0, 0, a, b, c, d, 10, 0, 0, ..] => {
            u32::from_le_bytes([a, b, c, d]) as usize == bytes.len() - 8
        }
        _ => bytes.starts_with(STRUCTURE_START) || bytes.ends_with(&LEVELDB_TABLE_END),
    }
}
