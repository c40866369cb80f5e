//! Actors, and the orders that they take.

use tegotae::body::Controls;
use tegotae::nav::Goal;
use tegotae::sim::Actor;

use crate::nav::following::TgProgress;
use crate::prelude::*;
use crate::time::clocks::pace_of;
use crate::world::body::{TgBodyState, TgContacts, TgControls, contacts_of};
use crate::world::profile::TgProfile;

/// An actor's part in the fight. For its body, see `tg_sim_actor_body`, and for more of the fight `tg_sim_combat`.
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
    pub actor: TgActor,
    /// The link that it is on, or zero.
    pub link: TgLinkId,
    /// It is out of every activation range.
    pub dormant: TgBool,
    pub unused: Padding,
}
grows!(TgActorState);

pub(super) fn actor_of(sim: &Simulation, actor: ActorId) -> Outcome<&Actor> {
    sim.actor(actor).ok_or_else(|| stale("TgActor"))
}

fn state(sim: &Simulation, id: ActorId, actor: &Actor) -> Option<TgActorState> {
    let (fighter, pace) = sim.combat().fighter(id).zip(sim.combat().clocks().of(id))?;
    Some(TgActorState {
        feet: actor.body().feet().to_c(),
        kind: actor.kind().to_c(),
        team: fighter.team().into(),
        health: fighter.health(),
        facing: actor.facing(),
        attack: fighter.attack().map(|(attack, _)| attack).to_c(),
        attack_tick: fighter.attack().map_or(0, |(_, tick)| tick),
        stunned: fighter.is_stunned().into(),
        invulnerable: fighter.is_invulnerable().into(),
        progress: actor.progress().to_c(),
        in_hit_stop: pace.in_hit_stop().into(),
        scale: pace.scale().to_f32(),
        own_ticks: pace.ticks(),
        actor: id.to_c(),
        link: sim.link_of(id).to_c(),
        dormant: sim.is_dormant(id).into(),
        unused: 0,
    })
}

/// Adds an actor. Those of one team, from 0 to 255, don't hit each other.
pub fn tg_sim_spawn(sim: &mut Simulation, kind: ActorKindId, team: u8, feet: [f64; 3]) -> Outcome<ActorId> {
    Ok(sim.spawn(kind, team, feet)?)
}

/// Removes an actor.
pub fn tg_sim_despawn(sim: &mut Simulation, actor: ActorId) -> Outcome {
    removed(sim.despawn(actor), "TgActor")
}

/// Lists the actors.
pub fn tg_sim_actors(sim: &Simulation, out: List<TgActor>) -> Outcome {
    out.put(sim.actors().map(|(id, _)| id))
}

/// Gives an actor's part in the fight.
pub fn tg_sim_actor_state(sim: &Simulation, actor: ActorId) -> Outcome<TgActorState> {
    state(sim, actor, actor_of(sim, actor)?).ok_or_else(|| stale("TgActor"))
}

/// Lists that of every actor, in the order of `actors`.
pub fn tg_sim_actor_states(sim: &Simulation, out: List<TgActorState>) -> Outcome {
    out.put(sim.actors().filter_map(|(id, actor)| state(sim, id, actor)))
}

/// Gives the state of an actor's body.
pub fn tg_sim_actor_body(sim: &Simulation, actor: ActorId) -> Outcome<TgBodyState> {
    Ok(actor_of(sim, actor)?.body().to_c())
}

/// Lists that of every actor, in the order of `actors`.
pub fn tg_sim_actor_bodies(sim: &Simulation, out: List<TgBodyState>) -> Outcome {
    out.put(sim.actors().map(|(_, actor)| actor.body()))
}

/// Creates a copy of an actor's body, as a server does to send it to the client that predicts it.
pub fn tg_sim_copy_body(sim: &Simulation, actor: ActorId) -> Outcome<Body> {
    Ok(actor_of(sim, actor)?.body().clone())
}

/// Gives the blocks and moving solids that an actor touches now.
pub fn tg_sim_actor_contacts(sim: &Simulation, actor: ActorId) -> Outcome<TgContacts> {
    Ok(contacts_of(actor_of(sim, actor)?.body(), sim))
}

/// Lists where the feet are along an actor's path.
pub fn tg_sim_actor_path(sim: &Simulation, actor: ActorId, out: List<TgDVec3>) -> Outcome {
    out.put(actor_of(sim, actor)?.path().points())
}

/// Gives where to draw an actor's feet, smoothly at any scale. `between` is how far the frame is to the next
/// tick, from 0 to 1.
pub fn tg_sim_drawn_feet(sim: &Simulation, actor: ActorId, between: f32) -> Outcome<[f64; 3]> {
    Ok(actor_of(sim, actor)?.drawn_feet(pace_of(sim.combat().clocks(), Some(actor))?.lead(between)))
}

/// Lists that of every actor, in the order of `actors`.
pub fn tg_sim_all_drawn_feet(sim: &Simulation, between: f32, out: List<TgDVec3>) -> Outcome {
    let clocks = sim.combat().clocks();
    out.put(sim.actors().filter_map(|(id, actor)| Some(actor.drawn_feet(clocks.of(id)?.lead(between)))))
}

/// Drives an actor by hand, until it is told otherwise.
pub fn tg_sim_control(sim: &mut Simulation, actor: ActorId, controls: Controls) -> Outcome {
    Ok(sim.control(actor, controls)?)
}

/// Gives each actor its controls, or none if one is refused.
pub fn tg_sim_control_all(sim: &mut Simulation, actors: &[TgActor], controls: &[TgControls]) -> Outcome {
    in_step(actors, controls, "`actors` and `controls`")?;
    for (index, (&actor, &controls)) in actors.iter().zip(controls).enumerate() {
        item("actors", index, actor_of(sim, actor.checked("actors")?))?;
        let controls: Controls = item("controls", index, controls.checked("controls"))?;
        item("controls", index, check_sizes(&controls.direction))?;
    }
    actors.iter().zip(controls).try_for_each(|(&actor, &controls)| {
        Ok(sim.control(actor.checked("actors")?, controls.checked("controls")?)?)
    })
}

/// Drives an actor by hand while it is on a link, as onto a lift and off it. It keeps its order.
pub fn tg_sim_control_on_link(sim: &mut Simulation, actor: ActorId, controls: Controls) -> Outcome {
    Ok(sim.control_on_link(actor, controls)?)
}

/// Sends an actor to a goal, or as near as it gets.
pub fn tg_sim_go_to(sim: &mut Simulation, actor: ActorId, goal: Goal) -> Outcome {
    Ok(sim.go_to(actor, goal)?)
}

/// Sends an actor to the cheapest of several cells.
pub fn tg_sim_go_to_any(sim: &mut Simulation, actor: ActorId, goals: &[[i32; 3]]) -> Outcome {
    Ok(sim.go_to(actor, Goal::Any(goals.into()))?)
}

/// Sends an actor after another.
pub fn tg_sim_chase(sim: &mut Simulation, actor: ActorId, target: ActorId) -> Outcome {
    Ok(sim.chase(actor, target)?)
}

/// Keeps an actor at least `distance` blocks from another.
pub fn tg_sim_flee(sim: &mut Simulation, actor: ActorId, threat: ActorId, distance: u32) -> Outcome {
    Ok(sim.flee(actor, threat, distance)?)
}

/// Turns an actor, and its attacks with it: 0 degrees is -Z, and positive turns left.
pub fn tg_sim_face(sim: &mut Simulation, actor: ActorId, degrees: f32) -> Outcome {
    Ok(sim.face(actor, degrees)?)
}

/// Replaces an actor's velocity, as a dash does.
pub fn tg_sim_set_velocity(sim: &mut Simulation, actor: ActorId, velocity: [f64; 3]) -> Outcome {
    Ok(sim.set_velocity(actor, velocity)?)
}

/// Replaces an actor's velocity as if it had jumped by itself, as a spring does.
pub fn tg_sim_launch(sim: &mut Simulation, actor: ActorId, velocity: [f64; 3]) -> Outcome {
    Ok(sim.launch(actor, velocity)?)
}

/// Makes an actor move as a profile does. Its size, its step and jump, and its paths are still those of its kind.
pub fn tg_sim_set_movement(sim: &mut Simulation, actor: ActorId, profile: &TgProfile) -> Outcome {
    Ok(sim.set_movement(actor, profile.movement()?)?)
}

/// Puts an actor somewhere else, at rest, with no sweep on the way.
pub fn tg_sim_teleport(sim: &mut Simulation, actor: ActorId, feet: [f64; 3]) -> Outcome {
    Ok(sim.teleport(actor, feet)?)
}

/// Makes an actor keep the actors active that are within so many blocks along X and Z, or with -1 no longer. While any actor
/// has a range, those outside all ranges are dormant.
pub fn tg_sim_set_activation_range(sim: &mut Simulation, actor: ActorId, blocks: i32) -> Outcome {
    Ok(sim.set_activation_range(actor, u32::try_from(blocks).ok())?)
}
