//! What a tick of a fight in ND reports.

use tegotae::combat::{Cause, Event, EventKind};

use super::prelude::*;
use crate::combat::events::*;
use crate::time::scope::TgScope;

/// Something that has happened in this tick of a fight. The fields that its kind does not name are zero.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgCombatEventN {
    pub kind: TgEventKind,
    pub cause: TgCause,
    /// The same when a rolled-back tick is played again, so that a hit can sound once. It holds only within one run of a
    /// program, so don't save or send it.
    pub key: u64,
    pub tick: u64,
    /// Whom it happened to.
    pub actor: TgActor,
    pub attacker: TgActor,
    pub number: u64,
    /// The blow's own.
    pub tag: u64,
    pub stop: TgStopId,
    pub scope: TgScope,
    pub point: TgVecN,
    pub velocity: TgVecN,
    pub offset: TgVecN,
    pub damage: u32,
    pub attack: TgAttackId,
    pub attack_tick: u32,
    pub part: TgPartId,
    pub combo: u32,
    pub counter: TgBool,
    pub armored: TgBool,
    pub beaten: TgBool,
    pub unused: PaddingIn3D,
}
grows!(TgCombatEventN);

fn flatten(event: &Event<N>) -> Option<TgCombatEventN> {
    let plain =
        TgCombatEventN { key: key_of(event.key), tick: event.key.tick(), ..TgCombatEventN::default() };
    let of = |kind, actor: ActorId| TgCombatEventN { kind, actor: actor.to_c(), ..plain };
    let by =
        |kind, victim, attacker: ActorId| TgCombatEventN { attacker: attacker.to_c(), ..of(kind, victim) };
    let blow = |kind, victim, attacker: Option<ActorId>, cause: Cause, point: [f32; N], tag| {
        let (cause, attack, number) = cause_of(cause);
        TgCombatEventN {
            attacker: attacker.to_c(),
            cause,
            attack,
            number,
            point: point.to_c(),
            tag,
            ..of(kind, victim)
        }
    };
    Some(match event.kind {
        EventKind::Hit {
            attacker,
            cause,
            victim,
            damage,
            point,
            part,
            tag,
            combo,
            is_counter,
            is_armored,
            ..
        } => TgCombatEventN {
            damage,
            part: part.to_c(),
            combo,
            counter: is_counter.into(),
            armored: is_armored.into(),
            ..blow(TG_EVENT_HIT, victim, attacker, cause, point, tag)
        },
        EventKind::Guarded { attacker, cause, victim, damage, point, tag, .. } => {
            TgCombatEventN { damage, ..blow(TG_EVENT_GUARDED, victim, attacker, cause, point, tag) }
        }
        EventKind::Parried { attacker, cause, victim, point, tag, .. } => {
            blow(TG_EVENT_PARRIED, victim, attacker, cause, point, tag)
        }
        EventKind::Dodged { attacker, cause, victim, point, tag, .. } => {
            blow(TG_EVENT_DODGED, victim, attacker, cause, point, tag)
        }
        EventKind::Clashed { actor, other, is_beaten, point, .. } => TgCombatEventN {
            beaten: is_beaten.into(),
            point: point.to_c(),
            ..by(TG_EVENT_CLASHED, actor, other)
        },
        EventKind::Grabbed { attacker, victim, .. } => by(TG_EVENT_GRABBED, victim, attacker),
        EventKind::Escaped { attacker, victim, .. } => by(TG_EVENT_ESCAPED, victim, attacker),
        EventKind::RootMotion { actor, offset, .. } => {
            TgCombatEventN { offset: offset.to_c(), ..of(TG_EVENT_ROOT_MOTION, actor) }
        }
        EventKind::Carried { actor, offset, .. } => {
            TgCombatEventN { offset: offset.to_c(), ..of(TG_EVENT_CARRIED, actor) }
        }
        EventKind::Stop { by, scope, stop, .. } => TgCombatEventN {
            kind: TG_EVENT_STOP,
            actor: by.to_c(),
            scope: scope.to_c(),
            stop: stop.to_c(),
            ..plain
        },
        EventKind::Attacked { actor, attack, .. } => {
            TgCombatEventN { attack: attack.to_c(), ..of(TG_EVENT_ATTACKED, actor) }
        }
        EventKind::KnockedBack { actor, velocity, .. } => {
            TgCombatEventN { velocity: velocity.to_c(), ..of(TG_EVENT_KNOCKED_BACK, actor) }
        }
        EventKind::Defeated { actor, .. } => of(TG_EVENT_DEFEATED, actor),
        EventKind::Cue { actor, attack, tick, .. } => {
            TgCombatEventN { attack: attack.to_c(), attack_tick: tick, ..of(TG_EVENT_CUE, actor) }
        }
        _ => return None,
    })
}

/// Lists what has happened in this tick so far. A knock-back, a root motion and a carry are there after `begin_tick`.
pub fn tg_combatN_events(combat: &CombatN, out: List<TgCombatEventN>) -> Outcome {
    out.put(combat.events().iter().filter_map(flatten))
}
