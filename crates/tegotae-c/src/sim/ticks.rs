//! A simulation's ticks and stops, and the parts that it lends.

use tegotae::time::Cap;

use super::setup::TgSim;
use crate::prelude::*;
use crate::three::either::combat_setup::TgCombatN as TgCombat3;
use crate::three::either::combat_ticks::{JudgeN as Judge3, judged};
use crate::three::either::projectiles::TgProjectilesN as TgProjectiles3;
use crate::time::clocks::check_actors;
use crate::world::TgWorld;
use crate::world::solids::TgSolids;

/// How much each step of the last tick had to do. These are counts, the same on every machine, for finding what is slow.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgTickWork {
    /// The first five are as in a `TgPlanning`.
    pub edit_work: u32,
    pub search_work: u32,
    pub field_work: u32,
    pub finished: u32,
    pub waiting: u32,
    pub body_ticks: u32,
    pub crowd_pairs: u32,
    pub projectile_strides: u32,
    pub projectile_sweeps: u32,
    pub hitbox_sweeps: u32,
}
grows!(TgTickWork);

/// Runs one tick.
pub fn tg_sim_tick(sim: &mut Simulation) -> Outcome {
    sim.tick();
    Ok(())
}

/// Runs one tick with a judge. The points of its hits are measured from `origin`.
pub fn tg_sim_tick_judged(sim: &mut Simulation, judge: Callback<Judge3>) -> Outcome {
    judged(judge, |judge| sim.tick_judged(judge))
}

/// Gives how many ticks have run.
pub fn tg_sim_ticks(sim: &Simulation) -> Outcome<u64> {
    Ok(sim.ticks())
}

/// Gives how much the last tick had to do.
pub fn tg_sim_work(sim: &Simulation) -> Outcome<TgTickWork> {
    let work = sim.work();
    Ok(TgTickWork {
        edit_work: work.planning.edit_work,
        search_work: work.planning.search_work,
        field_work: work.planning.field_work,
        finished: work.planning.finished,
        waiting: work.planning.waiting,
        body_ticks: work.body_ticks,
        crowd_pairs: work.crowd_pairs,
        projectile_strides: work.projectile_strides,
        projectile_sweeps: work.projectile_sweeps,
        hitbox_sweeps: work.hitbox_sweeps,
    })
}

/// Starts a stop at the end of the next tick, with an event that gives its id and names `by`, which may be
/// zero.
pub fn tg_sim_start_stop(sim: &mut Simulation, by: Option<ActorId>, scope: Scope, stop: HitStop) -> Outcome {
    check_actors(sim.combat().clocks(), by, scope)?;
    sim.start_stop(by, scope, stop);
    Ok(())
}

/// Ends a stop at once, and gives whether it was running.
pub fn tg_sim_cancel_stop(sim: &mut Simulation, stop: HitStopId) -> Outcome<Ignorable<bool>> {
    Ok(sim.cancel_stop(stop))
}

/// Whoever has spent `longest_ticks` in stops ignores them for `rest_ticks`. A longest of 0 lifts the cap.
pub fn tg_sim_set_cap(sim: &mut Simulation, longest_ticks: u32, rest_ticks: u32) -> Outcome {
    sim.set_cap(unless_zero(longest_ticks).map(|longest| Cap::new(longest, rest_ticks)));
    Ok(())
}

/// Lends its combat, to be read: fighters, hitboxes, frame data and clocks. Its places are measured from `origin`.
pub fn tg_sim_combat(sim: TgSim) -> Outcome<TgCombat3> {
    sim.lend()
}

/// Gives the cell near the fight from whose low corner the places of its combat are measured.
pub fn tg_sim_origin(sim: &Simulation) -> Outcome<[i32; 3]> {
    Ok(sim.origin())
}

/// Lends its pool of projectiles, to be read and drawn, with their own events.
pub fn tg_sim_projectile_pool(sim: TgSim) -> Outcome<TgProjectiles3> {
    sim.lend()
}

/// Lends its world, to be read. Casts, bodies and planners can use it.
pub fn tg_sim_world(sim: TgSim) -> Outcome<TgWorld> {
    sim.lend()
}

/// Lends its moving solids, to add, send on their way and remove. Its ticks move them.
pub fn tg_sim_solids(sim: TgSim) -> Outcome<TgSolids> {
    sim.lend()
}
