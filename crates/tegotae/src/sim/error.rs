//! Why a simulation refused a call.

use crate::combat::CombatError;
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
    #[error("this kind of {of} was not added to this simulation")]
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
    #[error("the snapshot has format version {version}, and this release reads up to {max}", max = super::snapshot::FORMAT_VERSION)]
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
}
