//! What a tick reports.

use tegotae::combat::Cause;
use tegotae::sim::{Event, EventKind};

use crate::combat::events::*;
use crate::prelude::*;
use crate::time::scope::TgScope;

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
    /// The blow's own.
    pub tag: u64,
    pub link: TgLinkId,
    pub solid: TgSolidId,
    pub attack_tick: u32,
    pub part: TgPartId,
    pub combo: u32,
    pub counter: TgBool,
    pub armored: TgBool,
    pub beaten: TgBool,
}
grows!(TgEvent);

fn flatten(event: &Event) -> Option<TgEvent> {
    let plain = TgEvent {
        key: key_of(event.key),
        tick: event.key.tick(),
        actor: event.actor.to_c(),
        ..TgEvent::default()
    };
    let of = |kind| TgEvent { kind, ..plain };
    let by = |kind, attacker: ActorId| TgEvent { attacker: attacker.to_c(), ..of(kind) };
    let blow = |kind, attacker: Option<ActorId>, cause: Cause, point: [f64; 3], tag| {
        let (cause, attack, number) = cause_of(cause);
        TgEvent { attacker: attacker.to_c(), cause, attack, number, point: point.to_c(), tag, ..of(kind) }
    };
    Some(match event.kind {
        EventKind::Hit {
            attacker, cause, damage, point, part, tag, combo, is_counter, is_armored, ..
        } => TgEvent {
            damage,
            part: part.to_c(),
            combo,
            counter: is_counter.into(),
            armored: is_armored.into(),
            ..blow(TG_EVENT_HIT, attacker, cause, point, tag)
        },
        EventKind::Guarded { attacker, cause, damage, point, tag, .. } => {
            TgEvent { damage, ..blow(TG_EVENT_GUARDED, attacker, cause, point, tag) }
        }
        EventKind::Parried { attacker, cause, point, tag, .. } => {
            blow(TG_EVENT_PARRIED, attacker, cause, point, tag)
        }
        EventKind::Dodged { attacker, cause, point, tag, .. } => {
            blow(TG_EVENT_DODGED, attacker, cause, point, tag)
        }
        EventKind::Clashed { other, is_beaten, point, .. } => {
            TgEvent { beaten: is_beaten.into(), point: point.to_c(), ..by(TG_EVENT_CLASHED, other) }
        }
        EventKind::Grabbed { attacker, .. } => by(TG_EVENT_GRABBED, attacker),
        EventKind::Escaped { attacker, .. } => by(TG_EVENT_ESCAPED, attacker),
        EventKind::Stop { stop, scope, .. } => {
            TgEvent { stop: stop.to_c(), scope: scope.to_c(), ..of(TG_EVENT_STOP) }
        }
        EventKind::Attacked { attack, .. } => TgEvent { attack: attack.to_c(), ..of(TG_EVENT_ATTACKED) },
        EventKind::Cue { attack, tick, .. } => {
            TgEvent { attack: attack.to_c(), attack_tick: tick, ..of(TG_EVENT_CUE) }
        }
        EventKind::KnockedBack { velocity, .. } => {
            TgEvent { velocity: velocity.to_c(), ..of(TG_EVENT_KNOCKED_BACK) }
        }
        EventKind::Defeated { .. } => of(TG_EVENT_DEFEATED),
        EventKind::Grazed { projectile: number, .. } => TgEvent { number, ..of(TG_EVENT_GRAZED) },
        EventKind::Jumped { .. } => of(TG_EVENT_JUMPED),
        EventKind::Landed { height, .. } => TgEvent { height, ..of(TG_EVENT_LANDED) },
        EventKind::Bounced { .. } => of(TG_EVENT_BOUNCED),
        EventKind::Harmed { .. } => of(TG_EVENT_HARMED),
        EventKind::FellOut { .. } => of(TG_EVENT_FELL_OUT),
        EventKind::OpenedDoor { cell, .. } => TgEvent { cell: cell.to_c(), ..of(TG_EVENT_OPENED_DOOR) },
        EventKind::AtLink { link, .. } => TgEvent { link: link.to_c(), ..of(TG_EVENT_AT_LINK) },
        EventKind::Pushing { solid, .. } => TgEvent { solid: solid.to_c(), ..of(TG_EVENT_PUSHING) },
        EventKind::Crushed { solid, .. } => TgEvent { solid: solid.to_c(), ..of(TG_EVENT_CRUSHED) },
        _ => return None,
    })
}

/// Lists what happened in the last tick.
pub fn tg_sim_events(sim: &Simulation, out: List<TgEvent>) -> Outcome {
    out.put(sim.events().iter().filter_map(flatten))
}
