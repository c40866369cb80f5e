//! What surrounds the sections of a file: a header that says what it is, and a checksum.

use super::StoredError;
use crate::mix;

/// The same calls give the same bits within one version of the rules. It rises only to correct a wrong result.
#[cfg_attr(not(feature = "full"), expect(unreachable_pub, reason = "only `sim` exports it"))]
pub const RULES_VERSION: u16 = 2;

pub(crate) const FORMAT_VERSION: u16 = 2;

/// What a file holds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FileType {
    magic: &'static [u8; 8],
    name: &'static str,
    /// The first format that it was written in.
    since: u16,
}

impl FileType {
    pub(crate) const SNAPSHOT: FileType = FileType { magic: b"TEGOSNAP", name: "a snapshot", since: 1 };
    pub(crate) const COMBAT: FileType = FileType { magic: b"TEGOCMBT", name: "a `Combat`", since: 2 };
    pub(crate) const CLOCKS: FileType = FileType { magic: b"TEGOCLKS", name: "a `Clocks`", since: 2 };
    pub(crate) const BODY: FileType = FileType { magic: b"TEGOBODY", name: "a `Body`", since: 2 };
    pub(crate) const SOLIDS: FileType = FileType { magic: b"TEGOSLDS", name: "a `Solids`", since: 2 };
    pub(crate) const PROJECTILES: FileType =
        FileType { magic: b"TEGOSHOT", name: "a `Projectiles`", since: 2 };
    pub(crate) const TILE_MAP: FileType = FileType { magic: b"TEGOTILE", name: "a `TileMap`", since: 2 };

    /// A whole file of these sections.
    pub(crate) fn seal(self, sections: &[u8]) -> Vec<u8> {
        let mut file = self.magic.to_vec();
        file.extend(FORMAT_VERSION.to_le_bytes());
        file.extend(RULES_VERSION.to_le_bytes());
        file.extend((sections.len() as u64).to_le_bytes());
        file.extend(sections);
        file.extend(mix::checksum(&file).to_le_bytes());
        file
    }

    /// The format version of a file, and what lies between its header and its checksum.
    pub(crate) fn open(self, file: &[u8]) -> Result<(u16, &[u8]), StoredError> {
        if file.iter().zip(self.magic).any(|(found, wanted)| found != wanted) {
            return Err(StoredError::WrongType { expected: self.name });
        }
        let mut rest = file;
        take::<8>(&mut rest)?;
        let format = u16::from_le_bytes(take(&mut rest)?);
        let rules = u16::from_le_bytes(take(&mut rest)?);
        if format > FORMAT_VERSION {
            return Err(StoredError::NewerFormat { version: format });
        }
        if rules > RULES_VERSION {
            return Err(StoredError::NewerRules { version: rules });
        }
        if format < self.since || rules == 0 {
            return Err(StoredError::Damaged { why: "no release has its version" });
        }
        // Format 1 does not state its length, so a cut in it can't be told from other damage.
        let length = if format == 1 { None } else { Some(u64::from_le_bytes(take(&mut rest)?)) };
        let (content, sum) = rest.split_last_chunk().ok_or(StoredError::CutShort)?;
        let is_intact = u64::from_le_bytes(*sum) == mix::checksum(&file[..file.len() - sum.len()]);
        let why = match length {
            Some(length) if length > content.len() as u64 => return Err(StoredError::CutShort),
            Some(length) if length < content.len() as u64 => "there is more after its end",
            _ if is_intact => return Ok((format, content)),
            Some(_) => "its checksum is wrong",
            None => "it is cut short, or its checksum is wrong",
        };
        Err(StoredError::Damaged { why })
    }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], StoredError> {
    let (first, rest) = bytes.split_first_chunk().ok_or(StoredError::CutShort)?;
    *bytes = rest;
    Ok(*first)
}
