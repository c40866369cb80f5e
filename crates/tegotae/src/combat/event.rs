//! What a tick reports.

use serde::{Deserialize, Serialize};

use super::{AttackId, PartId};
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
    /// The hit group, which tells the blows of one attack apart.
    pub(crate) group: u8,
}

impl EventKey {
    pub(crate) fn new(tick: u64, kind: u8, actors: [Option<ActorId>; 2], cause: Option<Cause>) -> EventKey {
        EventKey { tick, kind, actors, cause, group: 0 }
    }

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
        /// The part of the hurtbox that was hit.
        part: PartId,
        /// The blow's [tag](super::Blow::with_tag).
        tag: u64,
        /// How many hits the combo on this victim has now, with all of this tick.
        combo: u32,
        /// Whether it was a counter hit.
        is_counter: bool,
        /// Whether armour took its stun and knock-back.
        is_armored: bool,
    },
    /// A blow was guarded.
    #[non_exhaustive]
    Guarded {
        /// Who dealt it, if anyone.
        attacker: Option<ActorId>,
        /// With what.
        cause: Cause,
        /// Who guarded.
        victim: ActorId,
        /// The chip damage.
        damage: u32,
        /// Where.
        point: [f32; N],
        /// The blow's tag.
        tag: u64,
    },
    /// A blow was parried.
    #[non_exhaustive]
    Parried {
        /// Who dealt it, if anyone.
        attacker: Option<ActorId>,
        /// With what.
        cause: Cause,
        /// Who parried.
        victim: ActorId,
        /// Where.
        point: [f32; N],
        /// The blow's tag.
        tag: u64,
    },
    /// A blow passed through one who dodged. It comes once for each projectile, or hit group of a swing.
    #[non_exhaustive]
    Dodged {
        /// Who dealt it, if anyone.
        attacker: Option<ActorId>,
        /// With what.
        cause: Cause,
        /// Who dodged.
        victim: ActorId,
        /// Where it would have hit.
        point: [f32; N],
        /// The blow's tag.
        tag: u64,
    },
    /// An actor's attack clashed with another's. Each of the two has this.
    #[non_exhaustive]
    Clashed {
        /// Whose.
        actor: ActorId,
        /// The other.
        other: ActorId,
        /// Whether its attack is spent.
        is_beaten: bool,
        /// Where.
        point: [f32; N],
    },
    /// A throw has taken hold. Its `Hit` comes when it lets go.
    #[non_exhaustive]
    Grabbed {
        /// Who holds.
        attacker: ActorId,
        /// Who is held.
        victim: ActorId,
    },
    /// A throw has failed or been broken, and its blow does not land.
    #[non_exhaustive]
    Escaped {
        /// Whose throw it was.
        attacker: ActorId,
        /// Who is free.
        victim: ActorId,
    },
    /// An attack carries its owner: move it so far in this tick. It is there as soon as the tick has begun.
    #[non_exhaustive]
    RootMotion {
        /// Who.
        actor: ActorId,
        /// How far.
        offset: [f32; N],
    },
    /// An actor is held in a throw: move it so far, and in no other way. It is there as soon as the tick has begun.
    #[non_exhaustive]
    Carried {
        /// Who.
        actor: ActorId,
        /// How far it is from where it is held.
        offset: [f32; N],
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
    /// An attack has played a tick that has a [cue](super::Attack::with_cue).
    #[non_exhaustive]
    Cue {
        /// Whose.
        actor: ActorId,
        /// Which.
        attack: AttackId,
        /// The tick, counted from 0 at its start.
        tick: u32,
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
    pub(crate) const GUARDED: u8 = 8;
    pub(crate) const PARRIED: u8 = 9;
    pub(crate) const DODGED: u8 = 10;
    pub(crate) const CLASHED: u8 = 11;
    pub(crate) const GRABBED: u8 = 12;
    pub(crate) const ESCAPED: u8 = 13;
    pub(crate) const ROOT_MOTION: u8 = 14;
    pub(crate) const CARRIED: u8 = 15;
    /// The stops of one whose attack has been parried, and of the loser and the winner of a clash.
    pub(crate) const PARRIED_STOP: u8 = 16;
    pub(crate) const BEATEN_STOP: u8 = 17;
    pub(crate) const WINNER_STOP: u8 = 18;
    /// One attack can both land and be parried in a tick, and each may stop the world.
    pub(crate) const PARRY_WORLD_STOP: u8 = 19;
    pub(crate) const CUE: u8 = 20;
    /// The first of four.
    pub(crate) const PROJECTILE: u8 = 224;
    pub(crate) const MORE: u8 = 32;
}
