//! Small numbers packed into bytes and longs.

use crate::builder::CHUNK_CELLS;
use crate::error::{Fault, Result};

/// The bits that an index into a palette takes.
pub(crate) fn index_bits(palette_len: usize, at_least: u32) -> usize {
    palette_len.next_power_of_two().ilog2().max(at_least) as usize
}

/// Four bits of an array that has the even places in the low half of each byte.
#[inline]
pub(crate) fn nibble(bytes: &[u8], place: usize) -> u8 {
    bytes[place / 2] >> (place % 2 * 4) & 15
}

/// The values of an unbroken stream of bits, in which one may span two longs. `bits` is at most 32.
pub(crate) fn spanning(longs: &[[u8; 8]], bits: usize) -> impl Iterator<Item = u32> {
    let mut longs = longs.iter();
    let (mut pending, mut pending_bits) = (0_u128, 0);
    std::iter::from_fn(move || {
        if pending_bits < bits {
            pending |= u128::from(u64::from_be_bytes(*longs.next()?)) << pending_bits;
            pending_bits += 64;
        }
        let value = pending & ((1 << bits) - 1);
        pending >>= bits;
        pending_bits -= bits;
        Some(value as u32)
    })
}

/// Unpacks a section's indices. They span longs before Minecraft 1.16, and not since. The two layouts have the
/// same length only where they are the same, so the length tells them apart, and no version need be trusted.
pub(crate) fn unpack_section(
    longs: &[[u8; 8]],
    palette_len: usize,
    out: &mut [u16; CHUNK_CELLS],
) -> Result<()> {
    let bits = index_bits(palette_len, 4);
    let needed = CHUNK_CELLS.div_ceil(64 / bits);
    if longs.len() == needed {
        // Nearly every section has one of these widths, and a constant width lets the loop unroll.
        match bits {
            4 => unpack_width(longs, 4, out),
            5 => unpack_width(longs, 5, out),
            6 => unpack_width(longs, 6, out),
            _ => unpack_width(longs, bits, out),
        }
    } else if longs.len() == CHUNK_CELLS * bits / 64 {
        out.iter_mut().zip(spanning(longs, bits)).for_each(|(index, value)| *index = value as u16);
    } else {
        let found = longs.len();
        return Err(Fault::damaged(format!("a palette of {palette_len} needs {needed} longs, not {found}")));
    }
    Ok(())
}

#[inline(always)]
fn unpack_width(longs: &[[u8; 8]], bits: usize, out: &mut [u16; CHUNK_CELLS]) {
    let spread = |long: &[u8; 8], indices: &mut [u16]| {
        let long = u64::from_be_bytes(*long);
        for (place, index) in indices.iter_mut().enumerate() {
            *index = ((long >> (place * bits)) & ((1 << bits) - 1)) as u16;
        }
    };
    let mut groups = out.chunks_exact_mut(64 / bits);
    for (indices, long) in groups.by_ref().zip(longs) {
        spread(long, indices);
    }
    if let Some(last) = longs.last() {
        spread(last, groups.into_remainder());
    }
}
