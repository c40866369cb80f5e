//! The names of the events of a combat and of a simulation.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use tegotae::combat::{Cause, EventKey};

use crate::prelude::*;

/// What happened: a `TG_EVENT_` value. Skip those that you don't know, for later versions may add some.
pub type TgEventKind = i32;
/// It took `damage` at `point` from `attacker`, who may be zero. See `cause`.
pub const TG_EVENT_HIT: TgEventKind = 1;
/// The stop `stop` of `scope` begins with the next tick. The actor caused it, and may be zero.
pub const TG_EVENT_STOP: TgEventKind = 2;
/// It began `attack`.
pub const TG_EVENT_ATTACKED: TgEventKind = 3;
/// Its stop has ended, and it has been thrown at `velocity`.
pub const TG_EVENT_KNOCKED_BACK: TgEventKind = 4;
/// Its health ran out. It stays until it is despawned.
pub const TG_EVENT_DEFEATED: TgEventKind = 5;
/// The projectile `number` came near it.
pub const TG_EVENT_GRAZED: TgEventKind = 6;
/// It jumped.
pub const TG_EVENT_JUMPED: TgEventKind = 7;
/// It came down from `height`.
pub const TG_EVENT_LANDED: TgEventKind = 8;
/// It is in or against a harmful block.
pub const TG_EVENT_HARMED: TgEventKind = 9;
/// It is below the world.
pub const TG_EVENT_FELL_OUT: TgEventKind = 10;
/// It opened the door in `cell`.
pub const TG_EVENT_OPENED_DOOR: TgEventKind = 11;
/// It guarded a blow, and took `damage` all the same. The rest is as for a hit.
pub const TG_EVENT_GUARDED: TgEventKind = 12;
/// It parried a blow.
pub const TG_EVENT_PARRIED: TgEventKind = 13;
/// A blow passed through it as it dodged.
pub const TG_EVENT_DODGED: TgEventKind = 14;
/// Its attack clashed with that of `attacker` at `point`, and may be `beaten`. Each of the two has this.
pub const TG_EVENT_CLASHED: TgEventKind = 15;
/// A throw of `attacker` has taken hold of it. The hit comes when that lets go.
pub const TG_EVENT_GRABBED: TgEventKind = 16;
/// A throw of `attacker` on it has failed or been broken.
pub const TG_EVENT_ESCAPED: TgEventKind = 17;
/// Its `attack` has played the `attack_tick` that has a cue.
pub const TG_EVENT_CUE: TgEventKind = 18;
/// In a combat: its attack carries it. Move it by `offset` in this tick.
pub const TG_EVENT_ROOT_MOTION: TgEventKind = 19;
/// In a combat: it is held in a throw. Move it by `offset`, and in no other way.
pub const TG_EVENT_CARRIED: TgEventKind = 20;
/// It came down on a block that bounces, and was thrown back up.
pub const TG_EVENT_BOUNCED: TgEventKind = 21;
/// It has come to `link`, and waits for the game to take it to the far end.
pub const TG_EVENT_AT_LINK: TgEventKind = 22;
/// It walks against the moving `solid`.
pub const TG_EVENT_PUSHING: TgEventKind = 23;
/// The moving `solid` has squeezed it.
pub const TG_EVENT_CRUSHED: TgEventKind = 24;

/// What dealt a hit: a `TG_CAUSE_` value.
pub type TgCause = i32;
/// The event's `attack`.
pub const TG_CAUSE_ATTACK: TgCause = 1;
/// The projectile with the event's `number`.
pub const TG_CAUSE_PROJECTILE: TgCause = 2;
/// A strike, a blast or a hitscan shot with the event's `number`.
pub const TG_CAUSE_STRIKE: TgCause = 3;

/// The cause, with the attack or the number that goes with it.
pub(crate) fn cause_of(cause: Cause) -> (TgCause, TgAttackId, u64) {
    match cause {
        Cause::Attack(attack) => (TG_CAUSE_ATTACK, attack.to_c(), 0),
        Cause::Projectile(number) => (TG_CAUSE_PROJECTILE, TgAttackId::default(), number),
        Cause::Other(number) => (TG_CAUSE_STRIKE, TgAttackId::default(), number),
        _ => Default::default(),
    }
}

pub(crate) fn key_of(key: EventKey) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(key)
}
