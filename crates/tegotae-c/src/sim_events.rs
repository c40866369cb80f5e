//! What a tick reports.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use tegotae::combat::Cause;
use tegotae::sim::{Event, EventKind};

use crate::handles::Handle;
use crate::ids::{TgActor, TgAttackId, TgStopId};
use crate::pointers::List;
use crate::scope::TgScope;
use crate::sim_setup::TgSim;
use crate::status::{TgStatus, guard};
use crate::values::{TgCell, TgDVec3, TgVec3};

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

/// What dealt a hit: a `TG_CAUSE_` value.
pub type TgCause = i32;
/// The event's `attack`.
pub const TG_CAUSE_ATTACK: TgCause = 1;
/// The projectile with the event's `number`.
pub const TG_CAUSE_PROJECTILE: TgCause = 2;
/// A call of `tg_sim_strike` with the event's `number`.
pub const TG_CAUSE_STRIKE: TgCause = 3;

/// Something that happened in the last tick. The fields that its kind does not name are zero.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgEvent {
    pub kind: TgEventKind,
    pub cause: TgCause,
    /// The same when a rolled-back tick is played again, so that a hit can sound once. It holds only within one
    /// run of a program, so don't save or send it.
    pub key: u64,
    pub tick: u64,
    /// Whom it happened to.
    pub actor: TgActor,
    pub attacker: TgActor,
    pub number: u64,
    pub stop: TgStopId,
    pub scope: TgScope,
    pub point: TgDVec3,
    pub height: f64,
    pub damage: u32,
    pub attack: TgAttackId,
    pub cell: TgCell,
    pub velocity: TgVec3,
}

fn flatten(event: &Event) -> Option<TgEvent> {
    let key = BuildHasherDefault::<DefaultHasher>::new().hash_one(event.key);
    let of = |kind| TgEvent {
        kind,
        key,
        tick: event.key.tick(),
        actor: TgActor::of(event.actor),
        ..TgEvent::default()
    };
    Some(match event.kind {
        EventKind::Hit { attacker, cause, damage, point, .. } => {
            let hit =
                TgEvent { attacker: TgActor::of(attacker), damage, point: point.into(), ..of(TG_EVENT_HIT) };
            match cause {
                Cause::Attack(attack) => TgEvent { cause: TG_CAUSE_ATTACK, attack: attack.into(), ..hit },
                Cause::Projectile(number) => TgEvent { cause: TG_CAUSE_PROJECTILE, number, ..hit },
                Cause::Other(number) => TgEvent { cause: TG_CAUSE_STRIKE, number, ..hit },
                _ => hit,
            }
        }
        EventKind::Stop { stop, scope, .. } => {
            TgEvent { stop: stop.into(), scope: scope.into(), ..of(TG_EVENT_STOP) }
        }
        EventKind::Attacked { attack, .. } => TgEvent { attack: attack.into(), ..of(TG_EVENT_ATTACKED) },
        EventKind::KnockedBack { velocity, .. } => {
            TgEvent { velocity: velocity.into(), ..of(TG_EVENT_KNOCKED_BACK) }
        }
        EventKind::Defeated { .. } => of(TG_EVENT_DEFEATED),
        EventKind::Grazed { projectile: number, .. } => TgEvent { number, ..of(TG_EVENT_GRAZED) },
        EventKind::Jumped { .. } => of(TG_EVENT_JUMPED),
        EventKind::Landed { height, .. } => TgEvent { height, ..of(TG_EVENT_LANDED) },
        EventKind::Harmed { .. } => of(TG_EVENT_HARMED),
        EventKind::FellOut { .. } => of(TG_EVENT_FELL_OUT),
        EventKind::OpenedDoor { cell, .. } => TgEvent { cell: cell.into(), ..of(TG_EVENT_OPENED_DOOR) },
        _ => return None,
    })
}

/// Lists what happened in the last tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_events(
    sim: TgSim,
    out: *mut TgEvent,
    out_size: usize,
    capacity: usize,
    out_count: *mut usize,
) -> TgStatus {
    guard("tg_sim_events", || {
        List::sized(out, out_size, capacity, out_count)?.put(sim.read()?.events().iter().filter_map(flatten))
    })
}
