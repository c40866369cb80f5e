//! Names for what lives inside an object. Zero names nothing, and none is destroyed.

use crate::prelude::*;

id! {
    /// An actor of one simulation, combat or set of clocks. It is part of the state, so it holds across snapshots and
    /// between peers.
    TgActor(u64) => ActorId, to ActorId::to_bits, from ActorId::from_bits
}

id! {
    /// A hit stop of one clock, combat or simulation.
    TgStopId(u64) => HitStopId,
    to |stop| stop.to_bits().wrapping_add(1), from |id| HitStopId::from_bits(id.wrapping_sub(1))
}

id! {
    /// A body that one navigator finds the way for.
    TgMover(u64) => MoverId, to MoverId::to_bits, from MoverId::from_bits
}

id! {
    /// A link of one planner, navigator or simulation.
    TgLinkId(u64) => LinkId, to LinkId::to_bits, from LinkId::from_bits
}

id! {
    /// A moving solid, or a platform of a tile map.
    TgSolidId(u64) => SolidId, to SolidId::to_bits, from SolidId::from_bits
}

/// Declares an id that counts from 1.
macro_rules! counted_id {
    ($(#[$doc:meta])* $c:ident($number:ty) => $rust:ident) => {
        id! {
            $(#[$doc])* $c($number) => $rust,
            to |id| (id.index() as u32).wrapping_add(1), from |id| $rust::from_index(id.wrapping_sub(1) as usize)
        }
    };
}

counted_id! {
    /// A kind of actor in one simulation. Ids count from 1 in the order of adding.
    TgActorKindId(u32) => ActorKindId
}

counted_id! {
    /// An attack in one simulation or combat. Ids count from 1 in the order of adding.
    TgAttackId(u32) => AttackId
}

counted_id! {
    /// A kind of projectile in one simulation or pool. Ids count from 1 in the order of adding.
    TgProjectileKindId(u32) => ProjectileKindId
}

counted_id! {
    /// A hurtbox in one simulation or combat. Ids count from 1 in the order of adding.
    TgHurtboxId(u32) => HurtboxId
}

counted_id! {
    /// The parts of hurtboxes that have one name, in one simulation or combat.
    TgPartId(u32) => PartId
}
