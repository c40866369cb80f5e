//! Expands compressed data, up to a limit.

use std::io::{self, Read};

use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use crate::bytes::Bytes;
use crate::error::{ErrorKind, Fault, Result};
use crate::limits::reserve;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Compression {
    Gzip,
    Zlib,
    Raw,
    /// The block stream of lz4-java, which is not the standard LZ4 frame.
    Lz4,
    Zstd,
}

impl Compression {
    /// Replaces the contents of `out`. After a failure its length still tells how much work was done.
    pub(crate) fn expand(self, data: &[u8], limit: usize, out: &mut Vec<u8>) -> Result<()> {
        out.clear();
        match self {
            Self::Gzip => read_stream(Members::new(data), limit, out),
            Self::Zlib => read_stream(ZlibDecoder::new(data), limit, out),
            Self::Raw => read_stream(data, limit, out),
            Self::Zstd => read_stream(StreamingDecoder::new(data).map_err(corrupt)?, limit, out),
            Self::Lz4 => read_lz4_blocks(Bytes(data), limit, out),
        }
    }
}

/// Expands a whole gzip file. A large one is measured first, so that no memory is taken for one that is refused.
pub(crate) fn gunzip(data: &[u8], limit: u64) -> Result<Vec<u8>> {
    const UNMEASURED_BYTES: usize = 16 << 20;
    let limit = usize::try_from(limit).unwrap_or(usize::MAX).min(isize::MAX as usize);
    let mut out = Vec::new();
    match Compression::Gzip.expand(data, limit.min(UNMEASURED_BYTES), &mut out) {
        Err(fault) if fault.kind == ErrorKind::TooLarge => {
            let size = io::copy(&mut Members::new(data).take(limit as u64 + 1), &mut io::sink());
            let size = size.map_err(corrupt)? as usize;
            check_size(size, limit)?;
            out = reserve(size as u64)?;
            Compression::Gzip.expand(data, size, &mut out)?;
        }
        outcome => outcome?,
    }
    Ok(out)
}

/// A gzip file is a series of members. Bytes after the last are passed over, as the game does and `MultiGzDecoder`
/// does not.
struct Members<'a>(GzDecoder<&'a [u8]>);

impl<'a> Members<'a> {
    fn new(data: &'a [u8]) -> Self {
        Self(GzDecoder::new(data))
    }
}

impl Read for Members<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        loop {
            let (count, rest) = (self.0.read(out)?, *self.0.get_ref());
            if count > 0 || out.is_empty() || !rest.starts_with(&[0x1f, 0x8b]) {
                return Ok(count);
            }
            *self = Self::new(rest);
        }
    }
}

fn check_size(size: usize, limit: usize) -> Result<()> {
    if size > limit {
        return Err(Fault::too_large(format!("expands to more than the limit of {limit} bytes")));
    }
    Ok(())
}

fn corrupt(cause: impl std::fmt::Display) -> Fault {
    Fault::damaged(format!("bad compressed data ({cause})"))
}

fn read_stream(stream: impl Read, limit: usize, out: &mut Vec<u8>) -> Result<()> {
    stream.take((limit as u64).saturating_add(1)).read_to_end(out).map_err(corrupt)?;
    check_size(out.len(), limit)
}

fn read_lz4_blocks(mut data: Bytes, limit: usize, out: &mut Vec<u8>) -> Result<()> {
    const STORED: u8 = 1;
    const COMPRESSED: u8 = 2;
    const CHECKSUM_SEED: u32 = 0x9747_b28c;
    // lz4-java drops the top four bits of its checksums.
    const CHECKSUM_MASK: u32 = 0x0fff_ffff;

    while !data.0.is_empty() {
        if data.array()? != *b"LZ4Block" {
            return Err(corrupt("no LZ4 block header"));
        }
        let method = data.u8()? >> 4;
        let (packed_size, size, checksum) =
            (data.u32_le()? as usize, data.u32_le()? as usize, data.u32_le()?);
        if size == 0 {
            break;
        }
        let packed = data.take(packed_size)?;
        let start = out.len();
        check_size(start.saturating_add(size), limit)?;
        match method {
            STORED if packed_size == size => out.extend_from_slice(packed),
            COMPRESSED => {
                out.resize(start + size, 0);
                if lz4_flex::block::decompress_into(packed, &mut out[start..]).map_err(corrupt)? != size {
                    return Err(corrupt("an LZ4 block is shorter than its header says"));
                }
            }
            _ => return Err(corrupt("bad LZ4 block header")),
        }
        if (twox_hash::XxHash32::oneshot(CHECKSUM_SEED, &out[start..]) ^ checksum) & CHECKSUM_MASK != 0 {
            return Err(corrupt("wrong LZ4 checksum"));
        }
    }
    Ok(())
}
