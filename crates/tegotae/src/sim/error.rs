//! Why a simulation, or a pool of projectiles, refused a call.

use super::ActorKindId;
use crate::combat::CombatError;
use crate::stored::StoredError;
use crate::stored::file::FORMAT_VERSION;
use crate::voxel;

/// A refused call. Nothing has changed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SimError {
    /// A position, block or setting was refused.
    #[error(transparent)]
    Value(#[from] voxel::VoxelError),
    /// A handle, attack or shape was refused.
    #[error(transparent)]
    Combat(#[from] CombatError),
    /// A kind of actor or projectile was not added here.
    #[error("this kind of {of} was not added here")]
    #[non_exhaustive]
    UnknownKind {
        /// `"actor"` or `"projectile"`.
        of: &'static str,
    },
    /// A snapshot is of a simulation that was set up in another way.
    #[error("the snapshot is of a simulation with {what}")]
    #[non_exhaustive]
    OtherSetup {
        /// What differs, in words.
        what: &'static str,
    },
    /// The bytes are not a whole snapshot.
    #[error("not a whole snapshot: {why}")]
    #[non_exhaustive]
    BadSnapshot {
        /// The cause, in words.
        why: &'static str,
    },
    /// A snapshot was written by a later release.
    #[error("the snapshot has format version {version}, and this release reads up to {max}", max = FORMAT_VERSION)]
    #[non_exhaustive]
    NewerSnapshot {
        /// Its format version.
        version: u16,
    },
    /// A snapshot was written under a later [`RULES_VERSION`](super::RULES_VERSION).
    #[error("the snapshot has rules version {version}, and this release has {max}", max = super::RULES_VERSION)]
    #[non_exhaustive]
    NewerRules {
        /// Its rules version.
        version: u16,
    },
    /// A kind of actor is no longer what a snapshot's actors are of.
    #[error("kind of actor {} no longer fits the snapshot's actors: {why}", kind.index())]
    #[non_exhaustive]
    KindChanged {
        /// The kind, as the snapshot names it.
        kind: ActorKindId,
        /// How it differs, in words.
        why: String,
    },
    /// A kind of actor can't be replaced by that one while there are actors of it.
    #[error("kind of actor {} would no longer fit its actors: {why}", kind.index())]
    #[non_exhaustive]
    KindInUse {
        /// The kind.
        kind: ActorKindId,
        /// How it would differ, in words.
        why: String,
    },
    /// A snapshot of a streamed world can't be restored until some columns are loaded as they were.
    #[error("the snapshot needs {} columns that are not loaded as they were, such as {:?}", columns.len(), columns.first().unwrap_or(&[0; 2]))]
    #[non_exhaustive]
    NeedsColumns {
        /// Their positions, in order.
        columns: Vec<[i32; 2]>,
    },
    /// A snapshot was refused for a cause that has no variant of its own here.
    #[error(transparent)]
    Stored(StoredError),
}

impl From<StoredError> for SimError {
    fn from(error: StoredError) -> SimError {
        match error {
            StoredError::WrongType { .. } => SimError::BadSnapshot { why: "it does not begin as one" },
            StoredError::CutShort => SimError::BadSnapshot { why: "it is cut short" },
            StoredError::Damaged { why } => SimError::BadSnapshot { why },
            StoredError::NewerFormat { version } => SimError::NewerSnapshot { version },
            StoredError::NewerRules { version } => SimError::NewerRules { version },
            StoredError::OtherSetup { what } => SimError::OtherSetup { what },
            StoredError::NewerSection { .. } => SimError::Stored(error),
        }
    }
}
