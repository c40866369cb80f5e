//! What a tick reports.

use crate::combat::event::tag;
use crate::combat::{self, AttackId, Cause, EventKey, PartId};
use crate::nav::LinkId;
use crate::time::{ActorId, HitStopId, Scope};
use crate::voxel::SolidId;

/// Something that happened in the last tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event {
    /// The same when a rolled-back tick is played again.
    pub key: EventKey,
    /// Whom it happened to; for a stop, who caused it.
    pub actor: Option<ActorId>,
    /// What it was.
    pub kind: EventKind,
}

/// What happened. Each kind may gain fields, so match it with `{ .. }`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum EventKind {
    /// It took a blow.
    #[non_exhaustive]
    Hit {
        /// Who dealt it, if anyone.
        attacker: Option<ActorId>,
        /// With what.
        cause: Cause,
        /// The blow's damage.
        damage: u32,
        /// Where in the world.
        point: [f64; 3],
        /// The part of the hurtbox that was hit.
        part: PartId,
        /// The blow's [tag](combat::Blow::with_tag).
        tag: u64,
        /// How many hits the combo on it has now, with all of this tick.
        combo: u32,
        /// Whether it was a counter hit.
        is_counter: bool,
        /// Whether armour took its stun and knock-back.
        is_armored: bool,
    },
    /// A stop begins with the next tick.
    #[non_exhaustive]
    Stop {
        /// Whom it slows.
        scope: Scope,
        /// Its handle.
        stop: HitStopId,
    },
    /// It began an attack.
    #[non_exhaustive]
    Attacked {
        /// Which.
        attack: AttackId,
    },
    /// Its stop has ended, and it has been thrown: this velocity has replaced its own.
    #[non_exhaustive]
    KnockedBack {
        /// The sum of the blows' knock-back.
        velocity: [f32; 3],
    },
    /// Its health ran out. It stays until it is despawned.
    #[non_exhaustive]
    Defeated,
    /// A projectile came near it.
    #[non_exhaustive]
    Grazed {
        /// The projectile's [`number`](super::Projectile::number).
        projectile: u64,
    },
    /// It jumped.
    #[non_exhaustive]
    Jumped,
    /// It came down on the ground.
    #[non_exhaustive]
    Landed {
        /// How many blocks below the top of its fall.
        height: f64,
    },
    /// It is in or against a harmful block. What that costs is for the game to say.
    #[non_exhaustive]
    Harmed,
    /// It is below the world. This comes in each of its own ticks there, until the game moves or removes it.
    #[non_exhaustive]
    FellOut,
    /// It opened a door.
    #[non_exhaustive]
    OpenedDoor {
        /// The door's cell.
        cell: [i32; 3],
    },
    /// It came down on a block that bounces, and was thrown back up.
    #[non_exhaustive]
    Bounced,
    /// It has come to a link, and waits for the game to take it to the far end.
    #[non_exhaustive]
    AtLink {
        /// Which.
        link: LinkId,
    },
    /// It walks against a moving solid, such as a crate for the game to shift. This comes in each tick that it does.
    #[non_exhaustive]
    Pushing {
        /// Which.
        solid: SolidId,
    },
    /// A moving solid has squeezed it against a block or another solid. What that costs is for the game to say. Its next
    /// tick pushes it out.
    #[non_exhaustive]
    Crushed {
        /// Which.
        solid: SolidId,
    },
    /// It guarded a blow.
    #[non_exhaustive]
    Guarded {
        /// Who dealt it, if anyone.
        attacker: Option<ActorId>,
        /// With what.
        cause: Cause,
        /// The chip damage.
        damage: u32,
        /// Where in the world.
        point: [f64; 3],
        /// The blow's tag.
        tag: u64,
    },
    /// It parried a blow.
    #[non_exhaustive]
    Parried {
        /// Who dealt it, if anyone.
        attacker: Option<ActorId>,
        /// With what.
        cause: Cause,
        /// Where in the world.
        point: [f64; 3],
        /// The blow's tag.
        tag: u64,
    },
    /// A blow passed through it as it dodged.
    #[non_exhaustive]
    Dodged {
        /// Who dealt it, if anyone.
        attacker: Option<ActorId>,
        /// With what.
        cause: Cause,
        /// Where in the world.
        point: [f64; 3],
        /// The blow's tag.
        tag: u64,
    },
    /// Its attack clashed with another's. Each of the two has this.
    #[non_exhaustive]
    Clashed {
        /// Whose.
        other: ActorId,
        /// Whether its own attack is spent.
        is_beaten: bool,
        /// Where in the world.
        point: [f64; 3],
    },
    /// A throw has taken hold of it. Its `Hit` comes when that lets go.
    #[non_exhaustive]
    Grabbed {
        /// Who holds it.
        attacker: ActorId,
    },
    /// A throw on it has failed or been broken.
    #[non_exhaustive]
    Escaped {
        /// Whose throw it was.
        attacker: ActorId,
    },
    /// Its attack has played a tick that has a [cue](combat::Attack::with_cue).
    #[non_exhaustive]
    Cue {
        /// Which attack.
        attack: AttackId,
        /// The tick, counted from 0 at its start.
        tick: u32,
    },
}

impl Event {
    /// For a kind that combat does not know.
    pub(super) fn new(tick: u64, actor: ActorId, kind: EventKind) -> Event {
        let (number, cause) = match kind {
            EventKind::Grazed { projectile } => (0, Some(Cause::Projectile(projectile))),
            EventKind::Jumped => (1, None),
            EventKind::Landed { .. } => (2, None),
            EventKind::Harmed => (3, None),
            EventKind::FellOut => (4, None),
            EventKind::Bounced => (8, None),
            EventKind::AtLink { .. } => (70, None),
            EventKind::Pushing { .. } => (71, None),
            EventKind::Crushed { .. } => (72, None),
            _ => (5, None),
        };
        Event {
            key: EventKey::new(tick, tag::MORE + number, [None, Some(actor)], cause),
            actor: Some(actor),
            kind,
        }
    }

    /// `None` for what only says how to move a body, which the simulation does itself. `point` is where in the world it was.
    pub(super) fn of_combat(event: &combat::Event<3>, point: [f64; 3]) -> Option<Event> {
        let (actor, kind) = match event.kind {
            combat::EventKind::Hit {
                attacker,
                cause,
                victim,
                damage,
                part,
                tag,
                combo,
                is_counter,
                is_armored,
                ..
            } => (
                Some(victim),
                EventKind::Hit { attacker, cause, damage, point, part, tag, combo, is_counter, is_armored },
            ),
            combat::EventKind::Guarded { attacker, cause, victim, damage, tag, .. } => {
                (Some(victim), EventKind::Guarded { attacker, cause, damage, point, tag })
            }
            combat::EventKind::Parried { attacker, cause, victim, tag, .. } => {
                (Some(victim), EventKind::Parried { attacker, cause, point, tag })
            }
            combat::EventKind::Dodged { attacker, cause, victim, tag, .. } => {
                (Some(victim), EventKind::Dodged { attacker, cause, point, tag })
            }
            combat::EventKind::Clashed { actor, other, is_beaten, .. } => {
                (Some(actor), EventKind::Clashed { other, is_beaten, point })
            }
            combat::EventKind::Grabbed { attacker, victim } => {
                (Some(victim), EventKind::Grabbed { attacker })
            }
            combat::EventKind::Escaped { attacker, victim } => {
                (Some(victim), EventKind::Escaped { attacker })
            }
            combat::EventKind::RootMotion { .. } | combat::EventKind::Carried { .. } => return None,
            combat::EventKind::Cue { actor, attack, tick } => (Some(actor), EventKind::Cue { attack, tick }),
            combat::EventKind::Stop { by, scope, stop } => (by, EventKind::Stop { scope, stop }),
            combat::EventKind::Attacked { actor, attack } => (Some(actor), EventKind::Attacked { attack }),
            combat::EventKind::KnockedBack { actor, velocity } => {
                (Some(actor), EventKind::KnockedBack { velocity })
            }
            combat::EventKind::Defeated { actor } => (Some(actor), EventKind::Defeated),
        };
        Some(Event { key: event.key, actor, kind })
    }
}
