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
    pub fn index(self) -> usize {
        self.index as usize
    }
}
