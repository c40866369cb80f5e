//! The region container: a table of 32 × 32 slots, each of which may point to one compressed chunk.

use std::borrow::Cow;

use crate::bytes::Bytes;
use crate::compression::Compression;
use crate::error::{Fault, Result};
use crate::folder::Folder;
use crate::limits::MAX_CHUNK_BYTES;

pub(super) const SECTOR_BYTES: usize = 4096;
/// The table of slots, and one of timestamps.
const HEADER_SECTORS: usize = 2;
pub(super) const HEADER_BYTES: usize = HEADER_SECTORS * SECTOR_BYTES;
/// Where a region would end if each of its chunks were as large as a slot can say.
const MAX_SECTORS: usize = HEADER_SECTORS + 1024 * 255;

/// The chunks of a sound region add up to less than its size. This leaves room for damage.
const MAX_SHARING: u64 = 8;

/// Added to a chunk's compression number if its data is in an `.mcc` file.
const EXTERNAL: u8 = 128;

pub(crate) struct Region<'a> {
    pub(crate) name: &'a str,
    pub(crate) bytes: &'a [u8],
    /// Where its `.mcc` files are.
    pub(crate) folder: Option<&'a Folder<'a>>,
    pub(crate) in_save: bool,
}

/// The x and z, in regions, of a path that ends in `r.X.Z.mca`.
pub(crate) fn position_in_name(path: &str) -> Option<[i32; 2]> {
    let name = path.rsplit(['/', '\\']).next()?.to_ascii_lowercase();
    let (x, z) = name.strip_prefix("r.")?.strip_suffix(".mca")?.split_once('.')?;
    // Its chunks need positions too.
    let number = |text: &str| text.parse::<i32>().ok().filter(|regions| regions.checked_mul(32).is_some());
    Some([number(x)?, number(z)?])
}

/// A region has no magic number, so this asks whether most of the slots in use make sense.
pub(crate) fn is_region(file: &[u8]) -> bool {
    let sound = slots(file).filter(|slot| (HEADER_SECTORS..MAX_SECTORS).contains(&slot.sector)).count();
    file.len() >= HEADER_BYTES && 2 * sound >= slots(file).count()
}

/// The slots in use.
pub(super) fn slots(file: &[u8]) -> impl Iterator<Item = Slot> {
    let table = file.get(..SECTOR_BYTES).unwrap_or_default().as_chunks().0;
    table.iter().enumerate().filter_map(|(index, &entry)| Slot::new(index, entry))
}

/// The slot that a chunk has in its region, if that is in use.
pub(super) fn slot_of(file: &[u8], [x, z]: [i32; 2]) -> Option<Slot> {
    let index = ((x & 31) + 32 * (z & 31)) as usize;
    Slot::new(index, *file.as_chunks().0.get(index)?)
}

/// Refuses slots that point at the same data over and over: that may expand to nothing, and so meet no other limit.
pub(super) fn check_sharing(file: &[u8]) -> Result<()> {
    let stored: u64 = slots(file).filter_map(|slot| slot.stored(file).ok()).map(|it| it.1.len() as u64).sum();
    if stored > MAX_SHARING * file.len() as u64 {
        return Err(Fault::too_large(format!(
            "its chunks overlap, to more than {MAX_SHARING} times its size"
        )));
    }
    Ok(())
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    index: usize,
    sector: usize,
}

impl Slot {
    fn new(index: usize, entry: [u8; 4]) -> Option<Self> {
        // An entry's last byte counts sectors. The chunk's own header gives the exact length.
        (entry != [0; 4]).then_some(Self { index, sector: u32::from_be_bytes(entry) as usize >> 8 })
    }

    /// x and z from the region's corner.
    fn offset(self) -> [i32; 2] {
        [self.index as i32 % 32, self.index as i32 / 32]
    }

    /// The position in the world, in chunks, of this slot of a region.
    pub(super) fn chunk_in(self, region: [i32; 2]) -> [i32; 2] {
        [0, 1].map(|axis| 32 * region[axis] + self.offset()[axis])
    }

    /// The region that has `chunk` in this slot, if any does.
    pub(super) fn region_of(self, chunk: [i32; 2]) -> Option<[i32; 2]> {
        (chunk.map(|c| c & 31) == self.offset()).then_some(chunk.map(|c| c >> 5))
    }

    /// A damaged chunk cannot say where in the world it is, so that takes the region's position.
    pub(super) fn describe(self, region: Option<[i32; 2]>) -> String {
        let [x, z] = self.chunk_in(region.unwrap_or_default()).map(i64::from);
        match region {
            Some(_) => {
                format!("chunk {x},{z} (x {} to {}, z {} to {})", 16 * x, 16 * x + 15, 16 * z, 16 * z + 15)
            }
            None => format!("chunk {x},{z} from the region's corner"),
        }
    }

    pub(super) fn is_external(self, file: &[u8]) -> bool {
        self.stored(file).is_ok_and(|(method, _)| method >= EXTERNAL)
    }

    /// The chunk's compressed data.
    pub(super) fn payload<'a>(self, region: &Region<'a>) -> Result<(Compression, Cow<'a, [u8]>)> {
        self.payload_from(region.bytes.get(self.start()?..).unwrap_or_default(), region)
    }

    /// The same, given the bytes of the region from the chunk's [`start`](Self::start) on.
    pub(super) fn payload_from<'a>(
        self,
        rest: &'a [u8],
        region: &Region<'a>,
    ) -> Result<(Compression, Cow<'a, [u8]>)> {
        let (method, data) = split_stored(rest)?;
        let compression = match method & !EXTERNAL {
            1 => Compression::Gzip,
            2 => Compression::Zlib,
            3 => Compression::Raw,
            4 => Compression::Lz4,
            127 => return Err(Fault::unsupported("chunks in a server's own compression cannot be read")),
            _ => return Err(Fault::damaged(format!("unknown compression {method}"))),
        };
        Ok((compression, if method < EXTERNAL { data.into() } else { self.external(region)? }))
    }

    /// The byte of the file at which the chunk begins.
    pub(super) fn start(self) -> Result<usize> {
        if self.sector < HEADER_SECTORS {
            return Err(Fault::damaged("it is said to lie inside the header"));
        }
        Ok(self.sector.saturating_mul(SECTOR_BYTES))
    }

    fn stored(self, file: &[u8]) -> Result<(u8, &[u8])> {
        split_stored(file.get(self.start()?..).unwrap_or_default())
    }

    fn external<'a>(self, region: &Region<'a>) -> Result<Cow<'a, [u8]>> {
        let (folder, position) = region.folder.zip(position_in_name(region.name)).ok_or_else(|| {
            Fault::damaged("it is in an .mcc file, which is found only beside a region named r.X.Z.mca")
        })?;
        let [x, z] = self.chunk_in(position);
        let name = format!("c.{x}.{z}.mcc");
        folder.read(&name, MAX_CHUNK_BYTES as u64).map_err(|fault| fault.within(name))
    }
}

/// The compression's number and the data of the chunk that `rest` begins with.
fn split_stored(rest: &[u8]) -> Result<(u8, &[u8])> {
    if rest.is_empty() {
        return Err(Fault::damaged("it lies past the end of the file"));
    }
    let mut bytes = Bytes(rest);
    let length = bytes.u32_be()? as usize;
    let mut chunk = Bytes(bytes.take(length)?);
    Ok((chunk.u8()?, chunk.0))
}
