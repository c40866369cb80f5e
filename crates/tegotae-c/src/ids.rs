//! Names for what lives inside a clock or a simulation. Zero names nothing, and none is destroyed.

use tegotae::combat::AttackId;
use tegotae::sim::{ActorKindId, ProjectileKindId};
use tegotae::time::{ActorId, HitStopId};

/// An actor of one simulation. It is part of the state, so it holds across snapshots and between peers.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgActor {
    pub id: u64,
}

/// A hit stop of one clock or simulation.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgStopId {
    pub id: u64,
}

/// A kind of actor in one simulation. Ids count from 1 in the order of adding.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgActorKindId {
    pub id: u32,
}

/// An attack in one simulation. Ids count from 1 in the order of adding.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgAttackId {
    pub id: u32,
}

/// A kind of projectile in one simulation. Ids count from 1 in the order of adding.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgProjectileKindId {
    pub id: u32,
}

impl From<ActorId> for TgActor {
    fn from(actor: ActorId) -> Self {
        Self { id: actor.to_bits() }
    }
}

impl From<TgActor> for ActorId {
    fn from(actor: TgActor) -> Self {
        Self::from_bits(actor.id)
    }
}

impl TgActor {
    pub(crate) fn of(actor: Option<ActorId>) -> Self {
        actor.map(Self::from).unwrap_or_default()
    }

    pub(crate) fn get(self) -> Option<ActorId> {
        (self.id != 0).then(|| self.into())
    }
}

impl From<HitStopId> for TgStopId {
    fn from(stop: HitStopId) -> Self {
        Self { id: stop.to_bits().wrapping_add(1) }
    }
}

impl From<TgStopId> for HitStopId {
    fn from(stop: TgStopId) -> Self {
        Self::from_bits(stop.id.wrapping_sub(1))
    }
}

macro_rules! counted {
    ($ours:ident, $theirs:ident) => {
        impl From<$theirs> for $ours {
            fn from(id: $theirs) -> Self {
                Self { id: (id.index() as u32).wrapping_add(1) }
            }
        }

        impl From<$ours> for $theirs {
            fn from(id: $ours) -> Self {
                Self::from_index(id.id.wrapping_sub(1) as usize)
            }
        }
    };
}

counted!(TgActorKindId, ActorKindId);
counted!(TgAttackId, AttackId);
counted!(TgProjectileKindId, ProjectileKindId);
