//! What a hit does.

use serde::{Deserialize, Serialize};

use super::CombatError;
use crate::time::HitStop;

/// What a hit does, whether a blade, a projectile or the game deals it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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

    /// Throws the victim when its stop ends: `away` in the direction that the attacker faces or the projectile
    /// flies, and `up` along +Y.
    ///
    /// # Errors
    /// A speed is NaN or beyond ±10⁹.
    pub fn with_knock_back(self, away: f32, up: f32) -> Result<Blow, CombatError> {
        CombatError::check("knock-back", &[away, up]).map(|()| Blow { knock_back: [away, up], ..self })
    }

    /// Breaks off the victim's attack, and keeps it from acting for so many of its ticks after its stop.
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
}
