//! What a hit does.

use serde::{Deserialize, Serialize};

use super::{Attributes, CombatError};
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
#[serde(default = "Blow::harmless")]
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
    pub(super) tag: u64,
    pub(super) attributes: Attributes,
    pub(super) away: Away,
    /// What is left of it against a guard.
    pub(super) chip: u32,
    pub(super) guard_stun: u32,
    pub(super) guard_push: f32,
    pub(super) guard_stop: Option<HitStop>,
    /// The damage and the stun that a counter hit adds.
    pub(super) counter: [u32; 2],
    pub(super) juggle: u32,
}

/// What "away" means for a blow's knock-back. In 3D it is a level direction, but for a [`Blast`](super::Blast).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Away {
    /// The way that the attacker faces or the projectile flies.
    #[default]
    Forward,
    /// From the middle of the attacker to that of the victim, as a spinning attack needs.
    FromAttacker,
    /// From the point of contact to the middle of the victim. Of a hitbox, the point nearest to that middle counts, and
    /// one that covers the middle throws away from the attacker.
    FromContact,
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
            tag: 0,
            attributes: Attributes::MID,
            away: Away::Forward,
            chip: 0,
            guard_stun: 0,
            guard_push: 0.0,
            guard_stop: None,
            counter: [0; 2],
            juggle: 1,
        }
    }

    fn harmless() -> Blow {
        Blow::new(0)
    }

    /// Sets the health that it takes, and leaves the rest.
    pub fn with_damage(self, damage: u32) -> Blow {
        Blow { damage, ..self }
    }

    /// Throws the victim when its stop ends: [`away`](Self::with_away), which as a rule is the way that the attacker faces or the
    /// projectile flies, and `up` along +Y, or along −Y if the fight is [told so](super::Combat::set_y_down).
    ///
    /// # Errors
    /// A speed is NaN or beyond ±10⁹.
    #[doc(alias = "knockback")]
    pub fn with_knock_back(self, away: f32, up: f32) -> Result<Blow, CombatError> {
        CombatError::check("knock-back", &[away, up]).map(|()| Blow { knock_back: [away, up], ..self })
    }

    /// Breaks off the victim's attack, and keeps it from acting for so many of its own ticks. Its stop gives it few
    /// or none of those.
    #[doc(alias = "hitstun")]
    pub fn with_stun(self, ticks: u32) -> Blow {
        Blow { stun: ticks, ..self }
    }

    /// Keeps the victim from being hit again for so many of its own ticks.
    #[doc(alias("i-frames", "iframes"))]
    pub fn with_invulnerable(self, ticks: u32) -> Blow {
        Blow { invulnerable: ticks, ..self }
    }

    /// Stops attacker and victim alike, at the usual scale.
    #[doc(alias("hitstop", "hitlag"))]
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

    /// Puts a number of the game's own on it, such as for its sound or its element. Its events carry that.
    pub fn with_tag(self, tag: u64) -> Blow {
        Blow { tag, ..self }
    }

    /// Sets what sort it is of; [`MID`](Attributes::MID) by default.
    pub fn with_attributes(self, attributes: Attributes) -> Blow {
        Blow { attributes, ..self }
    }

    /// Sets what "away" means for its knock-back. Where that gives no direction, it is forward.
    pub fn with_away(self, away: Away) -> Blow {
        Blow { away, ..self }
    }

    /// Sets what it does to one who guards: the `chip` damage, the ticks of guard stun, and the speed of the `push`
    /// away. By default all are 0.
    ///
    /// # Errors
    /// The speed is NaN or beyond ±10⁹.
    #[doc(alias("blockstun", "chip damage"))]
    pub fn with_guard(self, chip: u32, stun: u32, push: f32) -> Result<Blow, CombatError> {
        CombatError::check("a guard's push", &[push])?;
        Ok(Blow { chip, guard_stun: stun, guard_push: push, ..self })
    }

    /// Sets the stop of both when it is guarded. By default each gets its usual one. The world gets none.
    pub fn with_guard_stop(self, stop: HitStop) -> Blow {
        Blow { guard_stop: Some(stop), ..self }
    }

    /// Adds so much damage and stun to a counter hit: one on a victim whose own attack has a hitbox out or to come.
    pub fn with_counter(self, damage: u32, stun: u32) -> Blow {
        Blow { counter: [damage, stun], ..self }
    }

    /// Sets what it costs of a combo's [juggle points](super::Combos::with_juggle_limit); 1 by default.
    pub fn with_juggle(self, points: u32) -> Blow {
        Blow { juggle: points, ..self }
    }

    /// What is left of it against a guard.
    pub fn guarded(self) -> Blow {
        Blow {
            damage: self.chip,
            knock_back: [self.guard_push, 0.0],
            stun: self.guard_stun,
            invulnerable: 0,
            attacker_stop: self.guard_stop.unwrap_or(self.attacker_stop),
            victim_stop: self.guard_stop.unwrap_or(self.victim_stop),
            world_stop: HitStop::new(0),
            ..self
        }
    }

    pub(super) fn with_damage_times(self, factor: f64) -> Blow {
        Blow { damage: (f64::from(self.damage) * factor + 0.5) as u32, ..self }
    }

    /// With its damage and its knock-back times a factor, guarded or not.
    pub(super) fn times(self, factor: f64) -> Blow {
        let faster = |speed: f32| (f64::from(speed) * factor).clamp(-1e9, 1e9) as f32;
        let (knock_back, guard_push) = (self.knock_back.map(faster), faster(self.guard_push));
        let chip = (f64::from(self.chip) * factor + 0.5) as u32;
        Blow { knock_back, guard_push, chip, ..self.with_damage_times(factor) }
    }

    /// The game's own number on it.
    pub fn tag(&self) -> u64 {
        self.tag
    }

    /// What sort it is of.
    pub fn attributes(&self) -> Attributes {
        self.attributes
    }

    /// What "away" means for its knock-back.
    pub fn away(&self) -> Away {
        self.away
    }

    /// The stop of both when it is guarded, if it has one of its own. For the rest, see [`guarded`](Self::guarded).
    pub fn guard_stop(&self) -> Option<HitStop> {
        self.guard_stop
    }

    /// The damage and the stun that a counter hit adds.
    pub fn counter(&self) -> [u32; 2] {
        self.counter
    }

    /// What it costs of a combo's juggle points.
    pub fn juggle(&self) -> u32 {
        self.juggle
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
