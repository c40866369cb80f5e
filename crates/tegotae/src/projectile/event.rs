//! What a tick reports of projectiles.

use super::Projectile;
use super::coordinate::Coordinate;
use crate::combat::event::tag;
use crate::combat::{Cause, EventKey};
use crate::time::ActorId;

/// Something that happened to a projectile in the last tick. It is an `Event<f32, 2>` in 2D.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event<T = f64, const N: usize = 3> {
    /// What it was.
    pub kind: EventKind<N>,
    /// The projectile at that moment, with the velocity that it came with.
    pub projectile: Projectile<T, N>,
    /// Where it touched a target, a wall, the bounds or another shot. If it touched nothing, its centre, or the tip
    /// of a straight laser that expires.
    pub point: [T; N],
    /// The unit vector out of what it touched. It is zero if there was nothing, or if it began inside a wall.
    pub normal: [f32; N],
    /// The point on a target as hit shapes see it, with no rounding on the way there and back.
    pub(super) relative_point: [f32; N],
    pub(super) tick: u64,
    /// Tells the bounces of one tick apart.
    pub(super) turn: u32,
}

/// What happened. Each kind may gain fields, so match it with `{ .. }`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum EventKind<const N: usize> {
    /// It hit a target. If that ends it, `Ended` follows.
    #[non_exhaustive]
    Hit {
        /// The target's id. For an actor, those are the [bits](ActorId::to_bits) of its handle.
        target: u64,
    },
    /// It came within a target's graze distance.
    #[non_exhaustive]
    Grazed {
        /// The target's id.
        target: u64,
    },
    /// It bounced off a wall. A straight laser has this in each of its ticks, for each wall that it bounces off.
    #[non_exhaustive]
    Bounced {
        /// The block or the tile, if the wall is one.
        cell: Option<[i32; N]>,
    },
    /// It is a straight laser, and a wall cuts it short. It has this in each of its ticks while that is so.
    #[non_exhaustive]
    Blocked {
        /// The block or the tile, if the wall is one.
        cell: Option<[i32; N]>,
    },
    /// It is gone. Each projectile has this once, as its last event.
    #[non_exhaustive]
    Ended {
        /// Why.
        cause: End<N>,
    },
}

/// Why a projectile has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum End<const N: usize> {
    /// It hit a target, and could pierce no more.
    #[non_exhaustive]
    Hit {
        /// The target's id.
        target: u64,
    },
    /// It met a wall, and could bounce no more.
    #[non_exhaustive]
    Wall {
        /// The block or the tile, if the wall is one.
        cell: Option<[i32; N]>,
    },
    /// It met a shot that was at least as strong.
    #[non_exhaustive]
    Cancelled {
        /// The number of that one.
        by: u64,
    },
    /// Its lifetime ran out.
    Expired,
    /// It left the pool's bounds.
    OutOfBounds,
    /// The game removed it, before this tick.
    Cleared,
}

impl<T: Coordinate<N>, const N: usize> Event<T, N> {
    /// The same when a rolled-back tick is played again.
    pub fn key(&self) -> EventKey {
        let (kind, target) = match self.kind {
            EventKind::Hit { target } => (0, target),
            EventKind::Grazed { target } => (1, target),
            EventKind::Bounced { .. } => (2, 0),
            EventKind::Blocked { .. } => (2, 1),
            EventKind::Ended { .. } => (3, 0),
        };
        EventKey {
            tick: self.tick,
            kind: tag::PROJECTILE + kind,
            actors: [self.turn.into(), target].map(|bits| Some(ActorId::from_bits(bits))),
            cause: Some(Cause::Projectile(self.projectile.number())),
            group: 0,
        }
    }
}
