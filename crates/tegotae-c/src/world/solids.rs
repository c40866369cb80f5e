//! Boxes off the grid that carry and push bodies: lifts, crates and crushers.

use std::any::Any;

use tegotae::body::Report;
use tegotae::voxel::{Solid, Solids};

use super::{Blocks, HasBlocks, Terrain, TgWorld};
use crate::prelude::*;

handle! {
    /// The moving solids of a world or a simulation, which lends them. Bodies, casts, blows and projectiles meet them, and
    /// paths don't. In each tick of a world of your own, move the bodies, `tick` the solids, and carry each body.
    TgSolids => Solids, part solids_of, part_mut solids_of_mut, copyable
}

fn solids_of(owner: &dyn Any) -> Option<&Solids> {
    let of_world = owner.downcast_ref::<Blocks>().map(HasBlocks::solids);
    of_world.or(super::terrain_of(owner).map(HasBlocks::solids))
}

fn solids_of_mut(owner: &mut dyn Any) -> Option<&mut Solids> {
    if owner.is::<Blocks>() {
        owner.downcast_mut::<Blocks>().map(|world| &mut world.solids)
    } else {
        owner.downcast_mut().map(Simulation::solids_mut)
    }
}

/// A moving solid. Its position is its low corner.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgSolid {
    pub id: TgSolidId,
    pub min: TgDVec3,
    pub max: TgDVec3,
    pub velocity: TgDVec3,
    /// Its next tick will move it.
    pub moving: TgBool,
    pub one_way: TgBool,
}
grows!(TgSolid);

fn flatten((id, solid): (SolidId, &Solid)) -> TgSolid {
    let [min, max] = solid.bounds().map(ToC::to_c);
    let (moving, one_way) = (solid.is_moving().into(), solid.is_one_way().into());
    TgSolid { id: id.to_c(), min, max, velocity: solid.velocity().to_c(), moving, one_way }
}

fn solid_of(solids: &mut Solids, solid: SolidId) -> Outcome<&mut Solid> {
    solids.get_mut(solid).ok_or_else(|| stale("TgSolidId"))
}

/// Lends its moving solids.
pub fn tg_world_solids(world: TgWorld) -> Outcome<TgSolids> {
    world.lend()
}

/// Lets the last tick of its solids carry and push a body. Call it once for each body, even one that a hit stop has frozen.
pub fn tg_world_carry(world: &Terrain, body: &mut Body) -> Outcome<Ignorable<Report>> {
    Ok(world.solids().carry(&world.blocks(), body))
}

/// Adds a solid at rest between a low and a high corner. Of one that is `one_way`, only the top is solid.
pub fn tg_solids_add(solids: &mut Solids, min: [f64; 3], max: [f64; 3], one_way: bool) -> Outcome<SolidId> {
    Ok(solids.add(Solid::new(min, max)?.with_one_way(one_way))?)
}

/// Removes a solid, and its riders fall.
pub fn tg_solids_remove(solids: &mut Solids, solid: SolidId) -> Outcome {
    removed(solids.remove(solid), "TgSolidId")
}

/// Gives a solid.
pub fn tg_solids_get(solids: &Solids, solid: SolidId) -> Outcome<TgSolid> {
    solids.get(solid).map(|found| flatten((solid, found))).ok_or_else(|| stale("TgSolidId"))
}

/// Lists them all.
pub fn tg_solids_list(solids: &Solids, out: List<TgSolid>) -> Outcome {
    out.put(solids.iter().map(flatten))
}

/// Moves a solid at a steady velocity from its next tick on.
pub fn tg_solids_set_velocity(solids: &mut Solids, solid: SolidId, velocity: [f64; 3]) -> Outcome {
    Ok(solid_of(solids, solid)?.set_velocity(velocity)?)
}

/// Sends a solid in a straight line to a position. It stops exactly there.
pub fn tg_solids_move_to(solids: &mut Solids, solid: SolidId, position: [f64; 3], speed: f64) -> Outcome {
    Ok(solid_of(solids, solid)?.move_to(position, speed)?)
}

/// Puts a solid somewhere else, at rest. It carries and pushes nobody on the way.
pub fn tg_solids_teleport(solids: &mut Solids, solid: SolidId, position: [f64; 3]) -> Outcome {
    Ok(solid_of(solids, solid)?.teleport(position)?)
}

/// Moves each on by some game time. A simulation does that itself.
pub fn tg_solids_tick(solids: &mut Solids, seconds: Duration) -> Outcome {
    solids.tick(seconds);
    Ok(())
}

/// Gives the solid that a body stands on, or zero.
pub fn tg_solids_under(solids: &Solids, body: &Body) -> Outcome<Option<SolidId>> {
    Ok(solids.under(body))
}

/// Lists them as bytes that every later release reads.
pub fn tg_solids_to_bytes(solids: &Solids, out: List<u8>) -> Outcome {
    out.copy(&solids.to_bytes())
}

/// Replaces them with those in such bytes, with the same ids.
pub fn tg_solids_restore_bytes(solids: &mut Solids, bytes: &[u8]) -> Outcome {
    *solids = Solids::from_bytes(bytes)?;
    Ok(())
}
