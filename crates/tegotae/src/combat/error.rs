//! Why combat refused a call.

use super::{AttackId, HurtboxId};
use crate::time::ActorId;

/// A refused call. Nothing has changed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum CombatError {
    /// A number is NaN or beyond ±10⁹. It is named.
    #[error("{0} must be a number from -1e9 to 1e9")]
    BadNumber(&'static str),
    /// A shape has a NaN, an infinity or a negative radius. It is named.
    #[error("{0} has a NaN, an infinity or a negative radius")]
    BadShape(&'static str),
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
    pub(crate) fn check(name: &'static str, numbers: &[f32]) -> Result<(), CombatError> {
        if numbers.iter().all(|number| number.abs() <= 1e9) {
            Ok(())
        } else {
            Err(CombatError::BadNumber(name))
        }
    }
}
