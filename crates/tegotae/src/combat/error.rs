//! Why combat refused a call.

use std::ops::RangeInclusive;

use super::{AttackId, HurtboxId};
use crate::time::ActorId;

/// A refused call. Nothing has changed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum CombatError {
    /// A number is NaN or beyond ±10⁹.
    #[error("{name} must be a number from -1e9 to 1e9, not {value:?}")]
    #[non_exhaustive]
    BadNumber {
        /// What the number was meant for.
        name: &'static str,
        /// The number.
        value: f32,
    },
    /// A shape has a NaN, an infinity or a negative radius.
    #[error("{name} has a NaN, an infinity or a negative radius")]
    #[non_exhaustive]
    BadShape {
        /// What the shape was meant for.
        name: &'static str,
    },
    /// A setting is NaN or outside its range.
    #[error("{name} is {value}, but must be from {min} to {max}")]
    #[non_exhaustive]
    OutOfRange {
        /// What the number was meant for.
        name: &'static str,
        /// The number.
        value: f32,
        /// The least that is allowed.
        min: f32,
        /// The greatest that is allowed.
        max: f32,
    },
    /// The actor has been removed.
    #[error("actor {} has been removed", .0.index())]
    StaleActor(ActorId),
    /// The attack was not added here.
    #[error("attack {} was not added to this fight", .0.index())]
    UnknownAttack(AttackId),
    /// The hurtbox was not added here.
    #[error("hurtbox {} was not added to this fight", .0.index())]
    UnknownHurtbox(HurtboxId),
}

impl CombatError {
    /// Passes `value` on if it is in `range`.
    pub(crate) fn check_within(
        name: &'static str,
        value: f32,
        range: RangeInclusive<f32>,
    ) -> Result<f32, CombatError> {
        let error = CombatError::OutOfRange { name, value, min: *range.start(), max: *range.end() };
        if range.contains(&value) { Ok(value) } else { Err(error) }
    }

    pub(crate) fn check(name: &'static str, numbers: &[f32]) -> Result<(), CombatError> {
        let bad = numbers.iter().find(|number| !(-1e9..=1e9).contains(*number));
        bad.map_or(Ok(()), |&value| Err(CombatError::BadNumber { name, value }))
    }
}
