//! A projectile in flight.

use serde::{Deserialize, Serialize};

use crate::sim::ProjectileKindId;
use crate::sim::actors::relative;
use crate::time::ActorId;
use crate::voxel::fixed::{self, Fixed, each};

/// Who fires a projectile. It hits all other teams. An actor's handle converts into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shooter {
    /// An actor, whom its hits name.
    Actor(ActorId),
    /// No one in particular, such as a turret.
    Team(u8),
}

impl From<ActorId> for Shooter {
    fn from(actor: ActorId) -> Shooter {
        Shooter::Actor(actor)
    }
}

/// A projectile in flight.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Projectile {
    pub(super) position: [Fixed; 3],
    /// How far it flies in its next tick.
    pub(super) stride: [i32; 3],
    pub(super) number: u64,
    pub(super) kind: ProjectileKindId,
    pub(super) owner: Option<ActorId>,
    pub(super) ticks_left: u32,
    pub(super) team: u8,
    pub(super) pierce: u16,
    /// Nothing solid was in its cell when it last moved. That only saves a look, and changes no result.
    #[serde(skip)]
    pub(super) in_open_cell: bool,
}

impl Projectile {
    /// A wider count would take a projectile past one cache line.
    pub(super) const PIERCES_ALL: u16 = u16::MAX;

    #[inline(always)]
    pub(super) fn next_position(&self) -> [Fixed; 3] {
        each(|i| self.position[i] + Fixed::from(self.stride[i]))
    }

    /// Its start and its motion in this tick, as hit shapes see them.
    #[inline]
    pub(super) fn flight(&self, origin: [i32; 3], moving: bool) -> ([f32; 3], [f32; 3]) {
        (
            relative(self.position, origin),
            each(|i| if moving { self.stride[i] as f32 / fixed::ONE as f32 } else { 0.0 }),
        )
    }

    /// Where its centre is.
    pub fn position(&self) -> [f64; 3] {
        self.position.map(fixed::to_blocks)
    }

    /// Where to draw it, for the [`lead`](crate::time::Pace::lead) of the world's clock.
    pub fn drawn_position(&self, lead: f32) -> [f64; 3] {
        each(|i| {
            fixed::to_blocks(self.position[i]) + fixed::to_blocks(self.stride[i].into()) * f64::from(lead)
        })
    }

    /// The kind that it was fired as.
    pub fn kind(&self) -> ProjectileKindId {
        self.kind
    }

    /// The team that it does not hit.
    pub fn team(&self) -> u8 {
        self.team
    }

    /// Made of the tick that it was fired in and its turn in that. So it stays the same after a rollback that
    /// changes what was fired in other ticks.
    pub fn number(&self) -> u64 {
        self.number
    }
}
