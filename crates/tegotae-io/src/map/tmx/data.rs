//! The tiles of a layer or a chunk, in any of Tiled's encodings.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use super::element::{self, Element};
use crate::compression::Compression;
use crate::error::{ErrorKind, Fault, Result};
use crate::map::tidy;

/// The numbers of the `count` tiles in `holder`, which is the element `data` or one of its chunks.
pub(super) fn gids(data: &Element, holder: &Element, count: usize) -> Result<Vec<u32>> {
    let text = holder.text.trim();
    let gids: Vec<_> = match data.get("encoding").unwrap_or_default() {
        _ if text.is_empty() => holder.gids.clone(),
        "csv" => {
            text.strip_suffix(',').unwrap_or(text).split(',').map(element::gid).collect::<Result<_>>()?
        }
        "base64" => {
            let bytes = expanded(text, data.get("compression").unwrap_or_default(), count)?;
            bytes.as_chunks().0.iter().map(|&gid| u32::from_le_bytes(gid)).collect()
        }
        other => return Err(Fault::unsupported(format!("the encoding \"{}\" is not known", tidy(other)))),
    };
    if gids.len() != count {
        return Err(Fault::damaged(format!("it has {} tiles, and its size calls for {count}", gids.len())));
    }
    Ok(gids)
}

fn expanded(base64: &str, compression: &str, count: usize) -> Result<Vec<u8>> {
    let compression = match compression {
        "" => Compression::Raw,
        "gzip" => Compression::Gzip,
        "zlib" => Compression::Zlib,
        "zstd" => Compression::Zstd,
        other => return Err(Fault::unsupported(format!("the compression \"{}\" is not known", tidy(other)))),
    };
    let letters: String = base64.trim_end_matches('=').split_ascii_whitespace().collect();
    let packed =
        STANDARD_NO_PAD.decode(letters).map_err(|cause| Fault::damaged(format!("bad base64 ({cause})")))?;
    let mut bytes = Vec::new();
    match compression.expand(&packed, count * size_of::<u32>(), &mut bytes) {
        Err(fault) if fault.kind == ErrorKind::TooLarge => {
            Err(Fault::damaged(format!("it has more tiles than the {count} that its size calls for")))
        }
        outcome => outcome.map(|()| bytes),
    }
}
