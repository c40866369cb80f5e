//! An actor as combat sees it.

use serde::{Deserialize, Serialize};

use super::transform::Transform;
use super::{AttackId, HurtboxId};

/// The steps in a knock-back of 1.
pub(super) const KNOCK_BACK_UNIT: f32 = (1 << 24) as f32;

/// An attack under way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Swing {
    pub attack: AttackId,
    /// The ticks of it that have been played.
    pub age: u32,
    pub landed: bool,
}

/// The hit stop that a fighter is in, for drawing its [`Shake`](crate::time::Shake).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reel {
    /// The world ticks of it that have begun.
    pub elapsed: u32,
    /// Its length.
    pub length: u32,
    /// Whether it took the blow, and did not only deal it.
    pub is_victim: bool,
    /// The way that the blow went. Z is 0 in 2D.
    pub direction: [f32; 3],
}

/// An actor's side, health and present state.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fighter {
    pub(crate) hurtbox: HurtboxId,
    pub(crate) team: u8,
    pub(crate) health: u32,
    pub(crate) place: Transform,
    /// Its place at the end of the last tick.
    pub(crate) before: Transform,
    pub(super) swing: Option<Swing>,
    /// How many attacks it has begun.
    pub(super) swings: u32,
    /// The attack that it has asked for, and for how many more of its ticks that counts.
    pub(super) buffered: Option<(AttackId, u32)>,
    pub(super) stun: u32,
    pub(crate) invulnerable: u32,
    pub(super) reel: Option<Reel>,
    /// Knock-back that waits for the stop to end, in whole steps so that it adds up alike in any order.
    pub(super) knock_back: [i64; 3],
    /// How many hits it has taken since it was last free of stun.
    #[serde(default)]
    pub(crate) combo: u32,
}

impl Fighter {
    pub(super) fn new(hurtbox: HurtboxId, team: u8, health: u32, place: Transform) -> Fighter {
        Fighter {
            hurtbox,
            team,
            health,
            place,
            before: place,
            swing: None,
            swings: 0,
            buffered: None,
            stun: 0,
            invulnerable: 0,
            reel: None,
            knock_back: [0; 3],
            combo: 0,
        }
    }

    /// Actors of one team don't hit each other. Teams 0 to 31 are also the groups `1 << team` of stops.
    pub fn team(&self) -> u8 {
        self.team
    }

    /// What is left of its health.
    pub fn health(&self) -> u32 {
        self.health
    }

    /// Its attack, and how many ticks of that it has played.
    pub fn attack(&self) -> Option<(AttackId, u32)> {
        self.swing.map(|swing| (swing.attack, swing.age))
    }

    /// Whether a blow or a throw keeps it from acting.
    pub fn is_stunned(&self) -> bool {
        self.stun > 0
    }

    /// Whether it is alive, not stunned and not in an attack.
    pub fn is_free(&self) -> bool {
        self.health > 0 && !self.is_stunned() && self.swing.is_none()
    }

    /// Whether blows pass through it.
    pub fn is_invulnerable(&self) -> bool {
        self.invulnerable > 0
    }

    /// How many hits the combo on it has. That is 0 once their stun has run out.
    pub fn combo(&self) -> u32 {
        self.combo
    }

    /// The stop of the last blow that it dealt or took, while that lasts.
    pub fn reel(&self) -> Option<Reel> {
        self.reel
    }

    #[inline]
    pub(crate) fn can_be_hit(&self) -> bool {
        self.health > 0 && self.invulnerable == 0
    }

    /// How far it has moved in this tick.
    #[inline]
    pub(crate) fn motion(&self) -> [f32; 3] {
        let (now, before) = (self.place.exact(), self.before.exact());
        crate::voxel::fixed::each(|i| (now[i] - before[i]) as f32)
    }
}
