//! A region on disk, of which only the table of slots is kept in memory.

use std::fmt;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::column::{self, Wanted};
use super::region::{self, HEADER_BYTES, Region, SECTOR_BYTES, Slot};
use crate::error::{Fault, Result};
use crate::folder::Folder;
use crate::limits::MAX_CHUNK_BYTES;

/// How many chunks are asked where a region lies, before its name is believed.
const CHUNKS_ASKED: usize = 8;

#[derive(Clone)]
pub(super) struct RegionFile {
    path: PathBuf,
    /// The first sector, or nothing if the file is empty.
    table: Vec<u8>,
}

impl RegionFile {
    pub(super) fn open(path: &Path) -> Result<Self> {
        let mut header = Vec::new();
        File::open(path)?.take(HEADER_BYTES as u64).read_to_end(&mut header)?;
        if !header.is_empty() && !region::is_region(&header) {
            return Err(Fault::damaged(super::BAD_HEADER));
        }
        Ok(Self { path: path.into(), table: header.get(..SECTOR_BYTES).unwrap_or_default().to_vec() })
    }

    pub(super) fn name(&self) -> String {
        self.path.display().to_string()
    }

    /// Where it lies, in regions. A file on its own may have been renamed, so its chunks are asked first.
    pub(super) fn position(&self) -> Result<[i32; 2]> {
        let ask = |slot: Slot| {
            let document = self.document(slot).ok()?;
            slot.region_of(column::parse(&document, Wanted::All).ok()??.position)
        };
        let found = self.slots().take(CHUNKS_ASKED).find_map(ask);
        found
            .or_else(|| region::position_in_name(&self.name()))
            .or_else(|| self.slots().next().is_none().then_some([0, 0]))
            .ok_or_else(|| Fault::damaged("its first chunks can't be read, and it is not named r.X.Z.mca"))
    }

    pub(super) fn slots(&self) -> impl Iterator<Item = Slot> {
        region::slots(&self.table)
    }

    /// The slot of a chunk of this region, if it is in use.
    pub(super) fn slot(&self, chunk: [i32; 2]) -> Option<Slot> {
        region::slot_of(&self.table, chunk)
    }

    /// The NBT of a chunk.
    pub(super) fn document(&self, slot: Slot) -> Result<Vec<u8>> {
        let mut file = File::open(&self.path)?;
        file.seek(SeekFrom::Start(slot.start()? as u64))?;
        let mut stored = Vec::new();
        (&file).take(4).read_to_end(&mut stored)?;
        let length = stored.first_chunk().map_or(0, |&bytes| u32::from_be_bytes(bytes) as usize);
        file.take(length.min(MAX_CHUNK_BYTES) as u64).read_to_end(&mut stored)?;

        let folder = self.path.parent().map(|parent| Folder::Disk(parent.into()));
        let region = Region { name: &self.name(), bytes: &[], folder: folder.as_ref(), in_save: true };
        let (method, data) = slot.payload_from(&stored, &region)?;
        let mut document = Vec::new();
        method.expand(&data, MAX_CHUNK_BYTES, &mut document)?;
        Ok(document)
    }
}

impl fmt::Debug for RegionFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(f)
    }
}
