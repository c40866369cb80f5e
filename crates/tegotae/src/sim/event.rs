//! What a tick reports.

use crate::combat::event::tag;
use crate::combat::{self, AttackId, Cause, EventKey};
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
            key: EventKey { tick, kind: tag::MORE + number, actors: [None, Some(actor)], cause },
            actor: Some(actor),
            kind,
        }
    }

    pub(super) fn of_combat(event: &combat::Event<3>, origin: [i32; 3]) -> Event {
        let (actor, kind) = match event.kind {
            combat::EventKind::Hit { attacker, cause, victim, damage, point } => {
                let point = [0, 1, 2].map(|i| f64::from(origin[i]) + f64::from(point[i]));
                (Some(victim), EventKind::Hit { attacker, cause, damage, point })
            }
            combat::EventKind::Stop { by, scope, stop } => (by, EventKind::Stop { scope, stop }),
            combat::EventKind::Attacked { actor, attack } => (Some(actor), EventKind::Attacked { attack }),
            combat::EventKind::KnockedBack { actor, velocity } => {
                (Some(actor), EventKind::KnockedBack { velocity })
            }
            combat::EventKind::Defeated { actor } => (Some(actor), EventKind::Defeated),
        };
        Event { key: event.key, actor, kind }
    }
}
