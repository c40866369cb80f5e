//! A simulation's ticks, stops, projectiles and blocks.

use tegotae::sim::Shooter;
use tegotae::time::Cap;

use crate::casts::TgBlockHit;
use crate::handles::Handle;
use crate::ids::{TgActor, TgProjectileKindId, TgStopId};
use crate::pairs::shape3;
use crate::pointers::{List, Out};
use crate::scope::TgScope;
use crate::shapes3::TgShape3;
use crate::sim_setup::{TgSim, TgStop};
use crate::sized::SizedOut;
use crate::status::{TgStatus, bad_enum, guard};
use crate::values::{TgBool, TgCell, TgDVec3, byte, truth};
use crate::world::{Blocks, TgBlock, TgWorld, block_of};

/// A projectile in flight.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgProjectile {
    pub number: u64,
    pub position: TgDVec3,
    pub drawn_position: TgDVec3,
    pub kind: TgProjectileKindId,
    pub team: u32,
}

/// Runs one tick.
#[unsafe(no_mangle)]
pub extern "C" fn tg_sim_tick(sim: TgSim) -> TgStatus {
    guard("tg_sim_tick", || {
        sim.write()?.tick();
        Ok(())
    })
}

/// Gives how many ticks have run.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_ticks(sim: TgSim, out: *mut u64) -> TgStatus {
    guard("tg_sim_ticks", || Out::new(out)?.put(sim.read()?.ticks()))
}

/// Starts a stop at the end of the next tick, with an event that gives its id and names `by`, which may be
/// zero.
#[unsafe(no_mangle)]
pub extern "C" fn tg_sim_start_stop(sim: TgSim, by: TgActor, scope: TgScope, stop: TgStop) -> TgStatus {
    guard("tg_sim_start_stop", || {
        let mut sim = sim.write()?;
        if let Some(gone) = [by, scope.actor, scope.except_actor]
            .into_iter()
            .filter_map(TgActor::get)
            .find(|&id| sim.actor(id).is_none())
        {
            return Err(tegotae::combat::CombatError::StaleActor(gone).into());
        }
        sim.start_stop(by.get(), scope.get()?, stop.get()?);
        Ok(())
    })
}

/// Ends a stop at once, and gives whether it was running. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_cancel_stop(sim: TgSim, stop: TgStopId, out: *mut TgBool) -> TgStatus {
    guard("tg_sim_cancel_stop", || Out::optional(out).put(sim.write()?.cancel_stop(stop.into())))
}

/// Whoever has spent `longest_ticks` in stops ignores them for `rest_ticks`. A longest of 0 lifts the cap.
#[unsafe(no_mangle)]
pub extern "C" fn tg_sim_set_cap(sim: TgSim, longest_ticks: u32, rest_ticks: u32) -> TgStatus {
    guard("tg_sim_set_cap", || {
        sim.write()?.set_cap((longest_ticks != 0).then(|| Cap::new(longest_ticks, rest_ticks)));
        Ok(())
    })
}

/// Fires an actor's projectile, and gives its number. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_fire(
    sim: TgSim,
    kind: TgProjectileKindId,
    shooter: TgActor,
    position: TgDVec3,
    velocity: TgDVec3,
    out: *mut u64,
) -> TgStatus {
    guard("tg_sim_fire", || {
        Out::optional(out).put(sim.write()?.fire(
            kind.into(),
            Shooter::Actor(shooter.into()),
            position.into(),
            velocity.into(),
        )?)
    })
}

/// Fires a projectile that has a team and no shooter, and gives its number. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_fire_for_team(
    sim: TgSim,
    kind: TgProjectileKindId,
    team: u32,
    position: TgDVec3,
    velocity: TgDVec3,
    out: *mut u64,
) -> TgStatus {
    guard("tg_sim_fire_for_team", || {
        Out::optional(out).put(sim.write()?.fire(
            kind.into(),
            Shooter::Team(byte(team, "team")?),
            position.into(),
            velocity.into(),
        )?)
    })
}

/// Removes the projectiles in an area that is given from `at`, and gives how many. A `spared_team` of -1
/// spares none. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_clear_projectiles(
    sim: TgSim,
    area: *const TgShape3,
    at: TgDVec3,
    spared_team: i32,
    out: *mut u64,
) -> TgStatus {
    guard("tg_sim_clear_projectiles", || {
        let spared = (spared_team != -1)
            .then(|| u8::try_from(spared_team).map_err(|_| bad_enum("team", spared_team)))
            .transpose()?;
        Out::optional(out)
            .put(sim.write()?.clear_projectiles(&shape3(area, "area")?, at.into(), spared)? as u64)
    })
}

/// Lists the projectiles, oldest first. `between` is as for `tg_sim_drawn_feet`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_projectiles(
    sim: TgSim,
    between: f32,
    out: *mut TgProjectile,
    out_size: usize,
    capacity: usize,
    out_count: *mut usize,
) -> TgStatus {
    guard("tg_sim_projectiles", || {
        let sim = sim.read()?;
        let lead = sim.combat().clocks().world().lead(between);
        List::sized(out, out_size, capacity, out_count)?.put(sim.projectiles().iter().map(|shot| {
            TgProjectile {
                number: shot.number(),
                position: shot.position().into(),
                drawn_position: shot.drawn_position(lead).into(),
                kind: shot.kind().into(),
                team: shot.team().into(),
            }
        }))
    })
}

/// Gives the block in a cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_block(sim: TgSim, cell: TgCell, out: *mut TgBlock) -> TgStatus {
    guard("tg_sim_block", || Out::new(out)?.put(sim.read()?.world().get(cell.into()).id()))
}

/// Puts a block in a cell. Snapshots hold such edits.
#[unsafe(no_mangle)]
pub extern "C" fn tg_sim_set_block(sim: TgSim, cell: TgCell, block: TgBlock) -> TgStatus {
    guard("tg_sim_set_block", || Ok(sim.write()?.set_block(cell.into(), block_of(block)?)?))
}

/// Opens or closes the door in a cell, and gives whether anything changed. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_set_door(
    sim: TgSim,
    cell: TgCell,
    open: TgBool,
    out: *mut TgBool,
) -> TgStatus {
    guard("tg_sim_set_door", || {
        Out::optional(out).put(sim.write()?.set_door(cell.into(), truth(open, "open")?))
    })
}

/// Gives the first block along a ray, as `tg_world_cast_ray` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_cast_ray(
    sim: TgSim,
    origin: TgDVec3,
    direction: TgDVec3,
    max_distance: f64,
    out: *mut TgBlockHit,
    out_size: usize,
) -> TgStatus {
    guard("tg_sim_cast_ray", || {
        SizedOut::new(out, out_size)?.put(tegotae::voxel::cast_ray(
            sim.read()?.world(),
            origin.into(),
            direction.into(),
            max_distance,
        ))
    })
}

/// Creates a world with a copy of its blocks as they are now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_copy_world(sim: TgSim, out: *mut TgWorld) -> TgStatus {
    guard("tg_sim_copy_world", || {
        Out::new(out)?.put(TgWorld::create(Blocks::of(sim.read()?.world().clone())))
    })
}
