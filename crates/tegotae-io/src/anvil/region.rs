//! The region container: a table of 32 × 32 slots, each of which may point to one compressed chunk.

use std::fmt;

use crate::bytes::Bytes;
use crate::compression::Compression;
use crate::error::{Fault, Result};

const SECTOR_BYTES: usize = 4096;
/// The table of slots, and one of timestamps.
const HEADER_SECTORS: usize = 2;
/// Where a region would end if each of its chunks were as large as a slot can say.
const MAX_SECTORS: usize = HEADER_SECTORS + 1024 * 255;

/// A region has no magic number, so this asks whether most of the slots in use make sense.
pub(crate) fn is_region(file: &[u8]) -> bool {
    let sound = slots(file).filter(|slot| (HEADER_SECTORS..MAX_SECTORS).contains(&slot.sector)).count();
    file.len() >= HEADER_SECTORS * SECTOR_BYTES && 2 * sound >= slots(file).count()
}

/// The slots in use.
pub(super) fn slots(file: &[u8]) -> impl Iterator<Item = Slot> {
    let table = file.get(..SECTOR_BYTES).unwrap_or_default().as_chunks().0;
    // An entry's last byte counts sectors. The chunk's own header gives the exact length.
    let entries = table.iter().map(|&entry| u32::from_be_bytes(entry)).enumerate();
    entries.filter(|&(_, entry)| entry != 0).map(|(index, entry)| Slot { index, sector: entry as usize >> 8 })
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    index: usize,
    sector: usize,
}

impl Slot {
    /// The chunk as it is stored.
    pub(super) fn payload(self, file: &[u8]) -> Result<(Compression, &[u8])> {
        if self.sector < HEADER_SECTORS {
            return Err(Fault::damaged("it is said to lie inside the header"));
        }
        let stored = file.get(self.sector.saturating_mul(SECTOR_BYTES)..).filter(|rest| !rest.is_empty());
        let mut bytes = Bytes(stored.ok_or_else(|| Fault::damaged("it lies past the end of the file"))?);
        let length = bytes.u32_be()? as usize;
        let mut chunk = Bytes(bytes.take(length)?);
        let compression = match chunk.u8()? {
            1 => Compression::Gzip,
            2 => Compression::Zlib,
            3 => Compression::Raw,
            4 => Compression::Lz4,
            129..=132 => return Err(Fault::unsupported("chunks in separate .mcc files cannot be read")),
            other => return Err(Fault::damaged(format!("unknown compression {other}"))),
        };
        Ok((compression, chunk.0))
    }
}

/// Counted from the region's corner: a damaged chunk cannot say where in the world it is.
impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "chunk {},{}", self.index % 32, self.index / 32)
    }
}
