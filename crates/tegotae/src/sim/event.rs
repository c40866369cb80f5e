//! What a tick reports.

use super::ActorId;

/// Something that happened in the last tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A blade or projectile landed.
    #[non_exhaustive]
    Hit {
        /// Who swung; `None` for a projectile.
        attacker: Option<ActorId>,
        /// Who was hit.
        victim: ActorId,
    },
    /// A hit stop began.
    HitStop,
    /// An actor jumped.
    Jumped(ActorId),
    /// An actor's health ran out. It stays until it is despawned.
    Defeated(ActorId),
    /// An actor is below the world.
    FellOut(ActorId),
}
