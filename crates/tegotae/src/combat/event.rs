//! What a tick reports.

use serde::{Deserialize, Serialize};

use super::AttackId;
use crate::time::{ActorId, HitStopId, Scope};

/// What dealt a blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Cause {
    /// An attack.
    Attack(AttackId),
    /// A projectile, by its number.
    Projectile(u64),
    /// The game itself, with a number of its own choosing.
    Other(u64),
}

/// Tells an event from all others, and is the same when a rolled-back tick is played again. Keep the keys of the
/// last ticks in a set, and a hit sounds once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EventKey {
    pub(crate) tick: u64,
    pub(crate) kind: u8,
    pub(crate) actors: [Option<ActorId>; 2],
    pub(crate) cause: Option<Cause>,
}

impl EventKey {
    /// The tick in which it happened, counted from 0.
    pub fn tick(&self) -> u64 {
        self.tick
    }
}

/// Something that happened in the last tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event<const N: usize> {
    /// Its stable key.
    pub key: EventKey,
    /// What it was.
    pub kind: EventKind<N>,
}

/// What happened.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum EventKind<const N: usize> {
    /// A blow landed.
    #[non_exhaustive]
    Hit {
        /// Who dealt it, if anyone.
        attacker: Option<ActorId>,
        /// With what.
        cause: Cause,
        /// Who took it.
        victim: ActorId,
        /// The blow's damage.
        damage: u32,
        /// Where.
        point: [f32; N],
    },
    /// A stop begins with the next tick.
    #[non_exhaustive]
    Stop {
        /// Who asked for it or dealt the blow, if anyone.
        by: Option<ActorId>,
        /// Whom it slows.
        scope: Scope,
        /// Its handle.
        stop: HitStopId,
    },
    /// An attack began.
    #[non_exhaustive]
    Attacked {
        /// Whose.
        actor: ActorId,
        /// Which.
        attack: AttackId,
    },
    /// A victim's stop has ended, and it is thrown. It is there as soon as the tick has begun.
    #[non_exhaustive]
    KnockedBack {
        /// Who.
        actor: ActorId,
        /// The sum of the blows' knock-back.
        velocity: [f32; N],
    },
    /// An actor's health ran out. It takes no more hits, and stays until it is removed.
    #[non_exhaustive]
    Defeated {
        /// Who.
        actor: ActorId,
    },
}

/// The values of [`EventKey::kind`]. A simulation's own go on from `MORE`.
pub(crate) mod tag {
    pub(crate) const HIT: u8 = 0;
    pub(crate) const ASKED_STOP: u8 = 1;
    pub(crate) const ATTACKER_STOP: u8 = 2;
    pub(crate) const VICTIM_STOP: u8 = 3;
    pub(crate) const WORLD_STOP: u8 = 4;
    pub(crate) const ATTACKED: u8 = 5;
    pub(crate) const KNOCKED_BACK: u8 = 6;
    pub(crate) const DEFEATED: u8 = 7;
    /// The first of four.
    pub(crate) const PROJECTILE: u8 = 224;
    pub(crate) const MORE: u8 = 32;
}
