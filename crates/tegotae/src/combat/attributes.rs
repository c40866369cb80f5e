//! What sort a blow is of, for defences that stop only some.

use std::ops::BitOr;

use serde::{Deserialize, Serialize};

/// A set of the sorts that a blow can be of. A [`Defense`](super::Defense) works against a blow that has any of its own.
///
/// ```
/// use tegotae::combat::{Attributes, Blow, Defense};
///
/// let sweep = Blow::new(8).with_attributes(Attributes::LOW);
/// let crouching = Defense::guard().against(Attributes::LOW | Attributes::MID);
/// assert!(crouching.attributes().intersects(sweep.attributes()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Attributes(pub(super) u16);

impl Attributes {
    /// An overhead.
    pub const HIGH: Attributes = Attributes(1);
    /// What a blow is by default.
    pub const MID: Attributes = Attributes(1 << 1);
    /// A sweep.
    pub const LOW: Attributes = Attributes(1 << 2);
    /// For a blow that no usual guard or parry stops.
    pub const UNBLOCKABLE: Attributes = Attributes(1 << 3);
    /// The blow of a hitbox that [throws](super::Hitbox::with_throw) has this in place of its own.
    pub const THROW: Attributes = Attributes(1 << 4);
    /// A projectile's blow has this beside its own.
    pub const PROJECTILE: Attributes = Attributes(1 << 5);
    /// High, mid and low.
    pub const ANY_HEIGHT: Attributes = Attributes(7);
    /// Every one, the game's own too.
    pub const ALL: Attributes = Attributes(u16::MAX);

    /// Eight more for the game's own use, such as fire or magic, as the bits of a byte.
    pub const fn custom(bits: u8) -> Attributes {
        Attributes((bits as u16) << 8)
    }

    /// As a number, for another language. The six named sorts are the lowest bits, in the order above.
    pub const fn to_bits(self) -> u16 {
        self.0
    }

    /// From what [`to_bits`](Self::to_bits) gave.
    pub const fn from_bits(bits: u16) -> Attributes {
        Attributes(bits)
    }

    /// Whether the two share any.
    pub const fn intersects(self, other: Attributes) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Attributes {
    type Output = Attributes;

    fn bitor(self, other: Attributes) -> Attributes {
        Attributes(self.0 | other.0)
    }
}
