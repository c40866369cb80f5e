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

/// Mixes bytes eight at a time, so that the result does not depend on how a serialiser splits them.
#[derive(Default)]
struct Stream {
    mixer: Mixer,
    word: u64,
    length: u64,
}

impl postcard::ser_flavors::Flavor for Stream {
    type Output = u64;

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        (self.word, self.length) = (self.word << 8 | u64::from(byte), self.length + 1);
        if self.length.is_multiple_of(8) {
            self.mixer.write_u64(self.word);
        }
        Ok(())
    }

    fn finalize(mut self) -> postcard::Result<u64> {
        self.mixer.write_u64(self.word);
        self.mixer.write_u64(self.length);
        Ok(self.mixer.finish())
    }
}

/// A hash of all that a snapshot file would hold of a value. Replays store it, so it must never change.
pub(crate) fn digest(value: &impl serde::Serialize) -> u64 {
    // Only a sequence of unknown length can fail, and state has none.
    postcard::serialize_with_flavor(value, Stream::default()).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::digest;

    #[test]
    fn a_digest_depends_on_every_byte_and_on_nothing_else() {
        let bytes: [u8; 12] = std::array::from_fn(|i| i as u8 * 7);
        let floats = [0, 4, 8].map(|at| f32::from_le_bytes(std::array::from_fn(|i| bytes[at + i])));
        assert_eq!(digest(&floats), digest(&bytes));
        for at in 0..bytes.len() {
            let mut changed = bytes;
            changed[at] ^= 1;
            assert_ne!(digest(&changed), digest(&bytes), "byte {at}");
        }
        assert_ne!(digest(&[0_u8; 3]), digest(&[0_u8; 4]));
    }
}
