//! A section's palette indices, packed into longs.

use crate::builder::CHUNK_CELLS;
use crate::error::{Fault, Result};

/// Unpacks indices that fill each long from its low end and never span two.
pub(super) fn unpack(longs: &[[u8; 8]], palette_len: usize, out: &mut [u16; CHUNK_CELLS]) -> Result<()> {
    if palette_len == 1 {
        out.fill(0);
        return Ok(());
    }
    let bits = palette_len.next_power_of_two().ilog2().max(4) as usize;
    let needed = CHUNK_CELLS.div_ceil(64 / bits);
    if longs.len() != needed {
        let found = longs.len();
        return Err(Fault::damaged(format!("a palette of {palette_len} needs {needed} longs, not {found}")));
    }
    // Nearly every section has one of these widths, and a constant width lets the loop unroll.
    match bits {
        4 => unpack_width(longs, 4, out),
        5 => unpack_width(longs, 5, out),
        6 => unpack_width(longs, 6, out),
        _ => unpack_width(longs, bits, out),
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
