//! Tells a file's format from its content.

use std::fmt;
use std::path::Path;

use crate::error::{Fault, Result};
use crate::{anvil, nbt, vox};

/// A kind of world file. It prints as a short lower-case name: `anvil` or `vox`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A region of Minecraft's Java edition, `.mca`.
    Anvil,
    /// A MagicaVoxel scene, `.vox`.
    Vox,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Anvil => "anvil",
            Self::Vox => "vox",
        })
    }
}

const READABLE: &str = "Minecraft Java regions (.mca) and MagicaVoxel files (.vox) can be read";

/// The name counts only where the content tells nothing.
pub(crate) fn detect(name: &str, bytes: &[u8]) -> Result<Format> {
    let named_region = Path::new(name).extension().is_some_and(|end| end.eq_ignore_ascii_case("mca"));
    match bytes {
        _ if bytes.starts_with(vox::MAGIC) => Ok(Format::Vox),
        _ if anvil::is_region(bytes) => Ok(Format::Anvil),
        // Minecraft leaves files of no length for regions that it opened and never wrote to.
        [] if named_region => Ok(Format::Anvil),
        [] => Err(Fault::damaged("the file is empty")),
        [0x1f, 0x8b, ..] | [nbt::COMPOUND, 0, ..] => {
            Err(Fault::unsupported(format!("a gzip or NBT file, such as a schematic; only {READABLE}")))
        }
        _ if named_region => Err(Fault::damaged("not a region, or its header is cut short or damaged")),
        _ => Err(Fault::unsupported(format!("not a known world format; {READABLE}"))),
    }
}
