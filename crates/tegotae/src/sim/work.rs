//! How much each step of a tick had to do.

use crate::nav::Planning;

/// How much each step of the last tick had to do. These are counts, the same on every machine, for finding what makes
/// a tick slow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TickWork {
    /// What the navigator did.
    pub planning: Planning,
    /// How many ticks of their own the bodies were moved for, in all.
    pub body_ticks: u32,
    /// How many pairs of bodies were near enough to push each other.
    pub crowd_pairs: u32,
    /// How many strides of projectiles were traced through the blocks.
    pub projectile_strides: u32,
    /// How many times a projectile came near enough to an actor to be swept against it.
    pub projectile_sweeps: u32,
    /// How many times a hitbox did.
    pub hitbox_sweeps: u32,
}
