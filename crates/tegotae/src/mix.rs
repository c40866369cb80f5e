//! A quick hasher that gives the same bits on every platform.

use std::hash::Hasher;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mixer(u64);

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for run in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..run.len()].copy_from_slice(run);
            self.write_u64(u64::from_le_bytes(word));
        }
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        let mixed = (self.0 ^ word).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        self.0 = mixed ^ mixed >> 29;
    }

    #[inline]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}

impl postcard::ser_flavors::Flavor for Mixer {
    type Output = u64;

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.write_u64(byte.into());
        Ok(())
    }

    #[inline]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        self.write(bytes);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<u64> {
        Ok(self.0)
    }
}

/// A hash of all that a snapshot file would hold of a value.
pub(crate) fn digest(value: &impl serde::Serialize) -> u64 {
    // Only a sequence of unknown length can fail, and state has none.
    postcard::serialize_with_flavor(value, Mixer::default()).unwrap_or(0)
}
