//! Tells a file's format from its content.

use std::fmt;

use crate::error::{Fault, Result};
use crate::{anvil, bedrock, map, save, vox};

/// A kind of world file. It prints as a short lower-case name, such as `anvil` or `vox`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A region of Minecraft's Java edition, `.mca`, or a folder of them.
    Anvil,
    /// A Sponge schematic, `.schem`, as WorldEdit writes.
    Sponge,
    /// An MCEdit schematic, `.schematic`.
    McEdit,
    /// A Litematica schematic, `.litematic`.
    Litematic,
    /// What Minecraft's structure block saves, `.nbt`.
    Structure,
    /// A MagicaVoxel scene, `.vox`.
    Vox,
    /// A text level: layers of letters, under the heading `tegotae level 1`.
    Text,
    /// A map of the Tiled editor, as XML (`.tmx`) or as JSON.
    Tiled,
    /// A project of the LDtk editor, `.ldtk`.
    Ldtk,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Anvil => "anvil",
            Self::Sponge => "sponge",
            Self::McEdit => "mcedit",
            Self::Litematic => "litematic",
            Self::Structure => "structure",
            Self::Vox => "vox",
            Self::Text => "text",
            Self::Tiled => "tiled",
            Self::Ldtk => "ldtk",
        })
    }
}

const READABLE: &str = "Minecraft Java saves, .mca, .schem, .schematic, .litematic, .nbt, .vox, Tiled and LDtk maps \
    and text levels can be read";

/// For files that are not NBT. The name counts only where the content tells nothing.
pub(crate) fn detect(name: &str, bytes: &[u8]) -> Result<Format> {
    let named_region = save::has_extension(name, "mca");
    match bytes {
        _ if bytes.starts_with(vox::MAGIC) => Ok(Format::Vox),
        _ if crate::text::is_text_level(bytes) => Ok(Format::Text),
        _ if bedrock::is_file(bytes) => Err(bedrock::refusal()),
        _ if bytes.starts_with(bedrock::ZIP_MAGIC) => {
            Err(Fault::unsupported("a zip archive; unpack it first"))
        }
        _ if anvil::is_region(bytes) => Ok(Format::Anvil),
        // Minecraft leaves files of no length for regions that it opened and never wrote to.
        [] if named_region => Ok(Format::Anvil),
        [] => Err(Fault::damaged("the file is empty")),
        _ if named_region => Err(Fault::damaged(anvil::BAD_HEADER)),
        _ => map::detect(bytes)?
            .ok_or_else(|| Fault::unsupported(format!("not a known world format; {READABLE}"))),
    }
}
