//! The handle of an actor.

use serde::{Deserialize, Serialize};

/// Names an actor. It goes stale when the actor is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ActorId {
    pub(super) index: u32,
    pub(super) generation: u32,
}

impl ActorId {
    /// A small number for a game's own arrays. A later actor may get it once this one is removed.
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// It as one number, for a script, a file or another language. The same in every release.
    pub const fn to_bits(self) -> u64 {
        (self.generation as u64) << 32 | self.index as u64
    }

    /// The inverse of [`to_bits`](Self::to_bits). A number that names nothing gives a stale handle.
    pub const fn from_bits(bits: u64) -> Self {
        Self { index: bits as u32, generation: (bits >> 32) as u32 }
    }
}
