//! What keeps a combo from going on for ever.

use super::{Blow, CombatError};

/// How the later hits of a combo are weakened. A combo lasts while its victim is stunned by it. By default nothing is
/// weakened, and juggles have no limit.
///
/// ```
/// use tegotae::combat::{Combat2, Combos};
///
/// // The third hit does 90%, the fourth 80%, and none less than 30%.
/// let mut combat = Combat2::new();
/// combat.set_combos(Combos::default().with_scaling(2, 0.1, 0.3)?.with_juggle_limit(3));
/// # Ok::<(), tegotae::combat::CombatError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
#[doc(alias("proration", "damage scaling"))]
pub struct Combos {
    full_hits: u32,
    step: f32,
    min_factor: f32,
    stun_decay: u32,
    pub(crate) juggle_limit: Option<u32>,
}

impl Combos {
    /// After `full_hits`, each hit loses another share `step` of its damage, down to the share `min_factor`. A blow that does
    /// damage always does at least 1.
    ///
    /// # Errors
    /// Each share must be from 0 to 1.
    pub fn with_scaling(self, full_hits: u32, step: f32, min_factor: f32) -> Result<Combos, CombatError> {
        let step = CombatError::check_within("a combo's step", step, 0.0..=1.0)?;
        let min_factor = CombatError::check_within("a combo's least share", min_factor, 0.0..=1.0)?;
        Ok(Combos { full_hits, step, min_factor, ..self })
    }

    /// Takes so many ticks off a blow's stun for each hit that has come before it.
    pub fn with_stun_decay(self, ticks: u32) -> Combos {
        Combos { stun_decay: ticks, ..self }
    }

    /// Limits the [juggle points](Blow::with_juggle) that a combo may spend on a victim that is
    /// [in the air](super::Combat::set_airborne). A blow that would go over passes through it.
    pub fn with_juggle_limit(self, points: u32) -> Combos {
        Combos { juggle_limit: Some(points), ..self }
    }

    /// A blow that comes after so many `hits`.
    pub(super) fn weakened(&self, blow: Blow, hits: u32) -> Blow {
        let lost = f64::from(self.step) * f64::from(hits.saturating_add(1).saturating_sub(self.full_hits));
        let share = crate::float::max(1.0 - lost, self.min_factor.into());
        let damage = blow.with_damage_times(share).damage.max(blow.damage.min(1));
        Blow { damage, stun: blow.stun.saturating_sub(self.stun_decay.saturating_mul(hits)), ..blow }
    }
}
