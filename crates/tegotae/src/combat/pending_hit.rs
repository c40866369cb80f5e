//! The hit of an attack, as the simpler of the two judges sees it.

use super::{AttackId, Blow};
use crate::time::ActorId;

/// A hitbox has met a hurtbox, and [`Combat::resolve`](super::Combat::resolve) asks what comes of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PendingHit<const N: usize> {
    /// Whose hitbox it is.
    pub attacker: ActorId,
    /// Whose hurtbox it is.
    pub victim: ActorId,
    /// The attack.
    pub attack: AttackId,
    /// What the hit does as a rule.
    pub blow: Blow,
    /// The middle of the attacker's hurtbox.
    pub from: [f32; N],
    /// One of the points where they met. A wall may hide it and not the others.
    pub point: [f32; N],
}
