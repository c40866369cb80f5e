//! Guards, parries, dodges and armour.

use super::{Attributes, CombatError};
use crate::hit;
use crate::time::HitStop;

/// Which of the constructors of [`Defense`] made one, and with what.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum DefenseKind {
    /// See [`Defense::guard`].
    Guard,
    /// See [`Defense::parry`].
    Parry {
        /// The attacker's stun, in ticks.
        stun: u32,
        /// The stop of both.
        stop: HitStop,
    },
    /// See [`Defense::dodge`].
    Dodge,
    /// See [`Defense::armor`].
    Armor {
        /// How many hits it absorbs.
        hits: u32,
        /// The most damage of a hit that it absorbs.
        max_damage: u32,
    },
}

/// A way not to take a blow in full. An actor [holds one](super::Combat::set_defense), or has it
/// [in some ticks of an attack](super::Attack::with_defense).
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Defense {
    pub(super) kind: DefenseKind,
    pub(super) attributes: Attributes,
    pub(super) arc: f32,
}

impl Defense {
    /// Turns a blow of any height from the front into its [guarded form](super::Blow::with_guard).
    #[doc(alias = "block")]
    pub fn guard() -> Defense {
        Defense { kind: DefenseKind::Guard, attributes: Attributes::ANY_HEIGHT, arc: 180.0 }
    }

    /// Stops a blow of any height from the front altogether. Both get the `stop`. An attacker whose hitbox it was is
    /// stunned for so many ticks, and with 0 its attack goes on.
    pub fn parry(stun: u32, stop: HitStop) -> Defense {
        Defense { kind: DefenseKind::Parry { stun, stop }, ..Defense::guard() }
    }

    /// Lets every blow pass through. These are the i-frames of a roll or a reversal.
    #[doc(alias("i-frames", "iframes"))]
    pub fn dodge() -> Defense {
        Defense { kind: DefenseKind::Dodge, attributes: Attributes::ALL, arc: 360.0 }
    }

    /// Takes the damage and the stop of a blow of any height, but neither its stun nor its knock-back. That holds for
    /// so many `hits`, of at most so much damage each. The count starts anew with each attack, and when the actor takes
    /// up another defence outside an attack that has armour.
    #[doc(alias("super armor", "hyper armor", "poise"))]
    pub fn armor(hits: u32, max_damage: u32) -> Defense {
        Defense {
            kind: DefenseKind::Armor { hits, max_damage },
            attributes: Attributes::ANY_HEIGHT,
            arc: 360.0,
        }
    }

    /// Sets the blows that it works against.
    pub fn against(self, attributes: Attributes) -> Defense {
        Defense { attributes, ..self }
    }

    /// Sets the whole angle, around the way that the actor faces, from which it works. In 3D only the level direction
    /// counts.
    ///
    /// # Errors
    /// It must be from 0 to 360.
    pub fn with_arc(self, degrees: f32) -> Result<Defense, CombatError> {
        CombatError::check_within("a defence's arc", degrees, 0.0..=360.0).map(|arc| Defense { arc, ..self })
    }

    /// Whether it is a guard, a parry, a dodge or armour.
    pub fn kind(&self) -> DefenseKind {
        self.kind
    }

    /// The blows that it works against.
    pub fn attributes(&self) -> Attributes {
        self.attributes
    }

    /// The angle from which it works.
    pub fn arc(&self) -> f32 {
        self.arc
    }

    /// Whether it covers a blow that comes from a direction, for an actor that faces along a unit vector. A blow from
    /// nowhere counts as coming from the front.
    pub(super) fn covers(&self, attributes: Attributes, source: [f32; 3], facing: [f32; 3]) -> bool {
        let ahead = source[0] * facing[0] + source[1] * facing[1] + source[2] * facing[2];
        let is_within = || ahead >= hit::cos_degrees(self.arc / 2.0) * super::vector::length(source);
        self.attributes.intersects(attributes) && (self.arc == 360.0 || is_within())
    }
}
