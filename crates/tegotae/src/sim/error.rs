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
    #[error("this kind of {0} was not added to this simulation")]
    UnknownKind(&'static str),
    /// A snapshot is of a simulation that was set up in another way.
    #[error("the snapshot is of a simulation with {0}")]
    OtherSetup(&'static str),
    /// The bytes are not a whole snapshot.
    #[error("not a whole snapshot: {0}")]
    BadSnapshot(&'static str),
    /// A snapshot was written by a later release.
    #[error("the snapshot has format version {0}, and this release reads up to {max}", max = super::snapshot::FORMAT_VERSION)]
    NewerSnapshot(u16),
    /// A snapshot was written under a later [`RULES_VERSION`](super::RULES_VERSION).
    #[error("the snapshot has rules version {0}, and this release has {max}", max = super::RULES_VERSION)]
    NewerRules(u16),
}
