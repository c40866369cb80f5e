//! What a hit does.

use serde::{Deserialize, Serialize};

use super::CombatError;
use crate::time::HitStop;

/// What a hit does, whether a blade, a projectile or the game deals it.
///
/// ```
/// use tegotae::combat::Blow;
///
/// let uppercut = Blow::new(12).with_hit_stop(8).with_stun(20).with_knock_back(2.0, 9.0)?;
/// assert_eq!((uppercut.damage(), uppercut.victim_stop().length()), (12, 8));
/// # Ok::<(), tegotae::combat::CombatError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[must_use]
pub struct Blow {
    pub(super) damage: u32,
    /// Away and up.
    pub(super) knock_back: [f32; 2],
    pub(super) stun: u32,
    pub(super) invulnerable: u32,
    pub(super) attacker_stop: HitStop,
    pub(super) victim_stop: HitStop,
    pub(super) world_stop: HitStop,
}

impl Blow {
    /// A blow that does damage and no more.
    pub fn new(damage: u32) -> Blow {
        let none = HitStop::new(0);
        Blow {
            damage,
            knock_back: [0.0; 2],
            stun: 0,
            invulnerable: 0,
            attacker_stop: none,
            victim_stop: none,
            world_stop: none,
        }
    }

    /// Sets the health that it takes, and leaves the rest.
    pub fn with_damage(self, damage: u32) -> Blow {
        Blow { damage, ..self }
    }

    /// Throws the victim when its stop ends: `away` in the direction that the attacker faces or the projectile
    /// flies, and `up` along +Y, or along −Y if the fight is [told so](super::Combat::set_y_down).
    ///
    /// # Errors
    /// A speed is NaN or beyond ±10⁹.
    pub fn with_knock_back(self, away: f32, up: f32) -> Result<Blow, CombatError> {
        CombatError::check("knock-back", &[away, up]).map(|()| Blow { knock_back: [away, up], ..self })
    }

    /// Breaks off the victim's attack, and keeps it from acting for so many of its own ticks. Its stop gives it few
    /// or none of those.
    pub fn with_stun(self, ticks: u32) -> Blow {
        Blow { stun: ticks, ..self }
    }

    /// Keeps the victim from being hit again for so many of its own ticks.
    pub fn with_invulnerable(self, ticks: u32) -> Blow {
        Blow { invulnerable: ticks, ..self }
    }

    /// Stops attacker and victim alike, at the usual scale.
    pub fn with_hit_stop(self, ticks: u32) -> Blow {
        self.with_attacker_stop(HitStop::new(ticks)).with_victim_stop(HitStop::new(ticks))
    }

    /// Sets the attacker's stop. It starts once in a tick, however many are hit.
    pub fn with_attacker_stop(self, attacker_stop: HitStop) -> Blow {
        Blow { attacker_stop, ..self }
    }

    /// Sets the victim's stop.
    pub fn with_victim_stop(self, victim_stop: HitStop) -> Blow {
        Blow { victim_stop, ..self }
    }

    /// Sets a stop for the whole world. It starts once in a tick, however many are hit.
    pub fn with_world_stop(self, world_stop: HitStop) -> Blow {
        Blow { world_stop, ..self }
    }

    /// The health that it takes.
    pub fn damage(&self) -> u32 {
        self.damage
    }

    /// How fast it throws the victim: away, and up.
    pub fn knock_back(&self) -> [f32; 2] {
        self.knock_back
    }

    /// The ticks for which the victim can't act.
    pub fn stun(&self) -> u32 {
        self.stun
    }

    /// The ticks for which the victim can't be hit again.
    pub fn invulnerable(&self) -> u32 {
        self.invulnerable
    }

    /// The attacker's stop, of length 0 if there is none.
    pub fn attacker_stop(&self) -> HitStop {
        self.attacker_stop
    }

    /// The victim's stop, of length 0 if there is none.
    pub fn victim_stop(&self) -> HitStop {
        self.victim_stop
    }

    /// The world's stop, of length 0 if there is none.
    pub fn world_stop(&self) -> HitStop {
        self.world_stop
    }
}
