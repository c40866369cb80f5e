//! Names for what lives inside a clock or a simulation. Zero names nothing, and none is destroyed.

use serde::Serialize;
use serde::de::DeserializeOwned;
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

/// The library's ids are opaque, but snapshots store them as plain numbers, so that form is stable.
fn recast<T: DeserializeOwned>(id: impl Serialize) -> T {
    let mut bytes = [0; 16];
    postcard::to_slice(&id, &mut bytes)
        .and_then(|bytes| postcard::from_bytes(bytes))
        .expect("an id is whole numbers")
}

impl From<ActorId> for TgActor {
    fn from(actor: ActorId) -> Self {
        let (index, generation): (u32, u32) = recast(actor);
        Self { id: u64::from(generation) << 32 | u64::from(index) }
    }
}

impl From<TgActor> for ActorId {
    fn from(actor: TgActor) -> Self {
        recast((actor.id as u32, (actor.id >> 32) as u32))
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

macro_rules! counted {
    ($ours:ident, $theirs:ident, $number:ty) => {
        impl From<$theirs> for $ours {
            fn from(id: $theirs) -> Self {
                Self { id: recast::<$number>(id).wrapping_add(1) }
            }
        }

        impl From<$ours> for $theirs {
            fn from(id: $ours) -> Self {
                recast(id.id.wrapping_sub(1))
            }
        }
    };
}

counted!(TgStopId, HitStopId, u64);
counted!(TgActorKindId, ActorKindId, u32);
counted!(TgAttackId, AttackId, u32);
counted!(TgProjectileKindId, ProjectileKindId, u32);
