//! Actors, and the orders that they take.

use crate::body::{TgBodyState, TgControls};
use crate::following::{TgProgress, progress_of};
use crate::handles::Handle;
use crate::ids::{TgActor, TgActorKindId, TgAttackId};
use crate::planner::TgGoal;
use crate::pointers::{List, Out};
use crate::profile::TgProfile;
use crate::sim_setup::{TgBlow, TgSim, blow_of};
use crate::sized::{Settings, SizedOut};
use crate::status::{Failure, TG_ERROR_HANDLE, TgStatus, guard};
use crate::values::{TgBool, TgDVec3, TgVec3, byte};

/// An actor's part in the fight. For its body, see `tg_sim_actor_body`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgActorState {
    pub feet: TgDVec3,
    pub kind: TgActorKindId,
    pub team: u32,
    pub health: u32,
    /// In degrees about Y: 0 is -Z, and positive turns left.
    pub facing: f32,
    /// The attack under way, or zero.
    pub attack: TgAttackId,
    pub attack_tick: u32,
    pub stunned: TgBool,
    pub invulnerable: TgBool,
    pub progress: TgProgress,
    pub in_hit_stop: TgBool,
    /// How fast its clock ran in the last tick, for animation.
    pub scale: f32,
    /// How many ticks it got in the last tick of the world.
    pub own_ticks: u32,
}

fn stale() -> Failure {
    Failure(TG_ERROR_HANDLE, "the TgActor has been despawned, or was never spawned".into())
}

/// Adds an actor. Those of one team, from 0 to 255, don't hit each other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_spawn(
    sim: TgSim,
    kind: TgActorKindId,
    team: u32,
    feet: TgDVec3,
    out: *mut TgActor,
) -> TgStatus {
    guard("tg_sim_spawn", || {
        Out::new(out)?.put(sim.write()?.spawn(kind.into(), byte(team, "team")?, feet.into())?)
    })
}

/// Removes an actor.
#[unsafe(no_mangle)]
pub extern "C" fn tg_sim_despawn(sim: TgSim, actor: TgActor) -> TgStatus {
    guard("tg_sim_despawn", || sim.write()?.despawn(actor.into()).then_some(()).ok_or_else(stale))
}

/// Lists the actors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_actors(
    sim: TgSim,
    out: *mut TgActor,
    capacity: usize,
    out_count: *mut usize,
) -> TgStatus {
    guard("tg_sim_actors", || {
        List::new(out, capacity, out_count)?.put(sim.read()?.actors().map(|(id, _)| id))
    })
}

/// Gives an actor's part in the fight.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_actor_state(
    sim: TgSim,
    actor: TgActor,
    out: *mut TgActorState,
    out_size: usize,
) -> TgStatus {
    guard("tg_sim_actor_state", || {
        let (sim, id) = (sim.read()?, actor.into());
        let (actor, fighter) = sim.actor(id).zip(sim.combat().fighter(id)).ok_or_else(stale)?;
        let pace = sim.combat().clocks().of(id).ok_or_else(stale)?;
        let (attack, attack_tick) =
            fighter.attack().map(|(attack, tick)| (attack.into(), tick)).unwrap_or_default();
        SizedOut::new(out, out_size)?.put(TgActorState {
            feet: actor.body().feet().into(),
            kind: actor.kind().into(),
            team: fighter.team().into(),
            health: fighter.health(),
            facing: actor.facing(),
            attack,
            attack_tick,
            stunned: fighter.is_stunned().into(),
            invulnerable: fighter.is_invulnerable().into(),
            progress: progress_of(actor.progress()),
            in_hit_stop: pace.in_hit_stop().into(),
            scale: pace.scale().to_f32(),
            own_ticks: pace.ticks(),
        })
    })
}

/// Gives the state of an actor's body.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_actor_body(
    sim: TgSim,
    actor: TgActor,
    out: *mut TgBodyState,
    out_size: usize,
) -> TgStatus {
    guard("tg_sim_actor_body", || {
        SizedOut::new(out, out_size)?.put(sim.read()?.actor(actor.into()).ok_or_else(stale)?.body())
    })
}

/// Gives where to draw an actor's feet, smoothly at any scale. `between` is how far the frame is to the next
/// tick, from 0 to 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_drawn_feet(
    sim: TgSim,
    actor: TgActor,
    between: f32,
    out: *mut TgDVec3,
) -> TgStatus {
    guard("tg_sim_drawn_feet", || {
        let (sim, id) = (sim.read()?, actor.into());
        let (actor, pace) = sim.actor(id).zip(sim.combat().clocks().of(id)).ok_or_else(stale)?;
        Out::new(out)?.put(actor.drawn_feet(pace.lead(between)))
    })
}

/// Drives an actor by hand, until it is told otherwise.
#[unsafe(no_mangle)]
pub extern "C" fn tg_sim_control(sim: TgSim, actor: TgActor, controls: TgControls) -> TgStatus {
    guard("tg_sim_control", || Ok(sim.write()?.control(actor.into(), controls.get()?)?))
}

/// Sends an actor to a goal, or as near as it gets.
#[unsafe(no_mangle)]
pub extern "C" fn tg_sim_go_to(sim: TgSim, actor: TgActor, goal: TgGoal) -> TgStatus {
    guard("tg_sim_go_to", || Ok(sim.write()?.go_to(actor.into(), goal.get()?)?))
}

/// Sends an actor after another.
#[unsafe(no_mangle)]
pub extern "C" fn tg_sim_chase(sim: TgSim, actor: TgActor, target: TgActor) -> TgStatus {
    guard("tg_sim_chase", || Ok(sim.write()?.chase(actor.into(), target.into())?))
}

/// Turns an actor, and its attacks with it: 0 degrees is -Z, and positive turns left.
#[unsafe(no_mangle)]
pub extern "C" fn tg_sim_face(sim: TgSim, actor: TgActor, degrees: f32) -> TgStatus {
    guard("tg_sim_face", || Ok(sim.write()?.face(actor.into(), degrees)?))
}

/// Starts an attack as soon as the actor can, if that is within the attack buffer.
#[unsafe(no_mangle)]
pub extern "C" fn tg_sim_attack(sim: TgSim, actor: TgActor, attack: TgAttackId) -> TgStatus {
    guard("tg_sim_attack", || Ok(sim.write()?.attack(actor.into(), attack.into())?))
}

/// Deals a blow in the next tick, as a trap does. `by` may be zero. Give each on one victim in one tick its
/// own `number`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_strike(
    sim: TgSim,
    by: TgActor,
    victim: TgActor,
    blow: *const TgBlow,
    direction: TgVec3,
    number: u64,
) -> TgStatus {
    guard("tg_sim_strike", || {
        Ok(sim.write()?.strike(by.get(), victim.into(), blow_of(blow)?, direction.into(), number)?)
    })
}

/// Replaces an actor's velocity, as a dash does.
#[unsafe(no_mangle)]
pub extern "C" fn tg_sim_set_velocity(sim: TgSim, actor: TgActor, velocity: TgDVec3) -> TgStatus {
    guard("tg_sim_set_velocity", || Ok(sim.write()?.set_velocity(actor.into(), velocity.into())?))
}

/// Gives an actor a profile's fields from `speed` to `corner_correction`. Its paths are still those of its
/// kind.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sim_set_movement(
    sim: TgSim,
    actor: TgActor,
    profile: *const TgProfile,
) -> TgStatus {
    guard("tg_sim_set_movement", || {
        Ok(sim.write()?.set_movement(actor.into(), TgProfile::read(profile, "profile")?.movement()?)?)
    })
}

/// Puts an actor somewhere else, at rest, with no sweep on the way.
#[unsafe(no_mangle)]
pub extern "C" fn tg_sim_teleport(sim: TgSim, actor: TgActor, feet: TgDVec3) -> TgStatus {
    guard("tg_sim_teleport", || Ok(sim.write()?.teleport(actor.into(), feet.into())?))
}

/// Sets an actor's health. At 0 it is defeated, which the next tick reports.
#[unsafe(no_mangle)]
pub extern "C" fn tg_sim_set_health(sim: TgSim, actor: TgActor, health: u32) -> TgStatus {
    guard("tg_sim_set_health", || Ok(sim.write()?.set_health(actor.into(), health)?))
}

/// Lets blows and projectiles pass through an actor for so many of its own ticks. One that is invulnerable for
/// longer already stays so. 0 ends it at once.
#[unsafe(no_mangle)]
pub extern "C" fn tg_sim_set_invulnerable(sim: TgSim, actor: TgActor, ticks: u32) -> TgStatus {
    guard("tg_sim_set_invulnerable", || Ok(sim.write()?.set_invulnerable(actor.into(), ticks)?))
}
