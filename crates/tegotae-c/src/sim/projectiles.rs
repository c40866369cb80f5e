//! A simulation's projectiles. To read or draw many, use the pool that it lends.

use tegotae::hit::AnyShape3;
use tegotae::projectile::Volley;
use tegotae::sim::Shooter;

use crate::combat::projectile_kinds::TgChanges;
use crate::prelude::*;
use crate::three::either::shots::{
    ShotN as Shot3, TgProjectileN as TgProjectile3, TgShotN as TgShot3, change_of, changes_of,
};

/// A projectile in flight, for drawing.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgProjectile {
    pub number: u64,
    pub position: TgDVec3,
    pub drawn_position: TgDVec3,
    pub kind: TgProjectileKindId,
    pub team: u32,
}
grows!(TgProjectile);

/// Fires an actor's projectile, and gives its number.
pub fn tg_sim_fire(
    sim: &mut Simulation,
    kind: ProjectileKindId,
    shooter: ActorId,
    position: [f64; 3],
    velocity: [f64; 3],
) -> Outcome<Ignorable<u64>> {
    Ok(sim.fire(kind, Shooter::Actor(shooter), position, velocity)?)
}

/// Fires a projectile that has a team and no shooter, and gives its number.
pub fn tg_sim_fire_for_team(
    sim: &mut Simulation,
    kind: ProjectileKindId,
    team: u8,
    position: [f64; 3],
    velocity: [f64; 3],
) -> Outcome<Ignorable<u64>> {
    Ok(sim.fire(kind, Shooter::Team(team), position, velocity)?)
}

/// Fires several shots, and gives the number of the first. The others count on from it.
pub fn tg_sim_fire_all(sim: &mut Simulation, shots: &[TgShot3]) -> Outcome<Ignorable<u64>> {
    Ok(sim.fire_all(&convert(shots, "shots")?)?.start)
}

/// Fires a ring or a fan of copies of a shot, and gives the number of the first.
pub fn tg_sim_fire_volley(sim: &mut Simulation, shot: &Shot3, volley: &Volley) -> Outcome<Ignorable<u64>> {
    Ok(sim.fire_volley(*shot, *volley)?.start)
}

/// As `tg_projectiles3_fire_aimed`.
pub fn tg_sim_fire_aimed(
    sim: &mut Simulation,
    shot: &Shot3,
    point: [f64; 3],
    its_velocity: [f64; 3],
    speed: f64,
    volley: OrDefault<Volley>,
) -> Outcome<Ignorable<u64>> {
    Ok(sim.fire_volley(shot.aimed_at(point, its_velocity, speed), *volley)?.start)
}

/// As `tg_projectiles3_change`.
pub fn tg_sim_change_projectile(
    sim: &mut Simulation,
    projectile: &TgProjectile3,
    fields: TgChanges,
) -> Outcome<Ignorable<bool>> {
    Ok(sim.change_projectile(projectile.number, change_of(projectile, fields)?)?)
}

/// As `tg_projectiles3_change_all`.
pub fn tg_sim_change_projectiles(
    sim: &mut Simulation,
    projectiles: &[TgProjectile3],
    fields: TgChanges,
) -> Outcome<Ignorable<usize>> {
    Ok(sim.change_projectiles(changes_of(projectiles, fields)?)?)
}

/// Removes the projectiles in an area that is given from `at`, and gives how many. A `spared_team` of -1
/// spares none.
pub fn tg_sim_clear_projectiles(
    sim: &mut Simulation,
    area: &AnyShape3,
    at: [f64; 3],
    spared_team: Option<u8>,
) -> Outcome<Ignorable<usize>> {
    Ok(sim.clear_projectiles(area, at, spared_team)?)
}

/// Ends each projectile that is outside the box between two corners, and flying away from it.
pub fn tg_sim_set_projectile_bounds(sim: &mut Simulation, corner: [f64; 3], opposite: [f64; 3]) -> Outcome {
    Ok(sim.set_projectile_bounds(Some([corner, opposite]))?)
}

/// Takes those bounds away.
pub fn tg_sim_clear_projectile_bounds(sim: &mut Simulation) -> Outcome {
    Ok(sim.set_projectile_bounds(None)?)
}

/// Lists the projectiles, oldest first. `between` is as for `tg_sim_drawn_feet`.
pub fn tg_sim_projectiles(sim: &Simulation, between: f32, out: List<TgProjectile>) -> Outcome {
    let lead = sim.combat().clocks().world().lead(between);
    out.put(sim.projectile_pool().iter().map(|shot| TgProjectile {
        number: shot.number(),
        position: shot.position().to_c(),
        drawn_position: shot.drawn_position(lead).to_c(),
        kind: shot.kind().to_c(),
        team: shot.team().into(),
    }))
}
