//! Attacks, defences and blows in a simulation.

use tegotae::combat::Defense;

use crate::combat::rules::TgBlast;
use crate::prelude::*;

/// Starts an attack as soon as the actor can, if that is within the attack buffer.
pub fn tg_sim_attack(sim: &mut Simulation, actor: ActorId, attack: AttackId) -> Outcome {
    Ok(sim.attack(actor, attack)?)
}

/// Ends an actor's attack at once, and forgets one that waits to start.
pub fn tg_sim_abort_attack(sim: &mut Simulation, actor: ActorId) -> Outcome {
    Ok(sim.abort_attack(actor)?)
}

/// Sets whether an actor holds the button that charges its attack.
pub fn tg_sim_set_charging(sim: &mut Simulation, actor: ActorId, charging: bool) -> Outcome {
    Ok(sim.set_charging(actor, charging)?)
}

/// Sets how far an actor looks up, for the attacks that follow that.
pub fn tg_sim_set_pitch(sim: &mut Simulation, actor: ActorId, degrees: f32) -> Outcome {
    Ok(sim.set_pitch(actor, degrees)?)
}

/// Puts the two ends of the blade that has this index in an actor's attack. They are given from its feet.
pub fn tg_sim_place_blade(
    sim: &mut Simulation,
    actor: ActorId,
    hitbox: usize,
    start: [f32; 3],
    end: [f32; 3],
) -> Outcome {
    Ok(sim.place_blade(actor, hitbox, [start, end])?)
}

/// Sets the defence that an actor holds. One of the kind `TG_DEFENSE_NONE` takes it away.
pub fn tg_sim_set_defense(sim: &mut Simulation, actor: ActorId, defense: &Option<Defense>) -> Outcome {
    Ok(sim.set_defense(actor, *defense)?)
}

/// Gives an actor another hurtbox, as for a crouch, or with zero that of its kind.
pub fn tg_sim_set_hurtbox(sim: &mut Simulation, actor: ActorId, hurtbox: Option<HurtboxId>) -> Outcome {
    Ok(sim.set_hurtbox(actor, hurtbox)?)
}

/// Lets an actor break the throw that it is held in, and gives whether it was held.
pub fn tg_sim_break_throw(sim: &mut Simulation, victim: ActorId) -> Outcome<Ignorable<bool>> {
    Ok(sim.break_throw(victim)?)
}

/// Judges an actor's attacks and hitscan shots against the hurtboxes as they were so many ticks ago.
pub fn tg_sim_set_lag(sim: &mut Simulation, actor: ActorId, ticks: u32) -> Outcome {
    Ok(sim.set_lag(actor, ticks)?)
}

/// Deals a blow in the next tick, as a trap does. `by` may be zero. Give each on one victim in one tick its
/// own `number`.
pub fn tg_sim_strike(
    sim: &mut Simulation,
    by: Option<ActorId>,
    victim: ActorId,
    blow: &Blow,
    direction: [f32; 3],
    number: u64,
) -> Outcome {
    Ok(sim.strike(by, victim, *blow, direction, number)?)
}

/// Sets off an explosion in the next tick. `by` and `number` are as for a strike.
pub fn tg_sim_blast(
    sim: &mut Simulation,
    by: Option<ActorId>,
    blast: &TgBlast,
    blow: &Blow,
    center: [f64; 3],
    number: u64,
) -> Outcome {
    Ok(sim.blast(by, blast.with(*blow)?, center, number)?)
}

/// Fires a hitscan shot in the next tick. It hits the first hurtbox of another team on the line, as far as blocks allow.
pub fn tg_sim_hitscan(
    sim: &mut Simulation,
    by: ActorId,
    blow: &Blow,
    from: [f64; 3],
    to: [f64; 3],
    number: u64,
) -> Outcome {
    Ok(sim.hitscan(by, *blow, [from, to], number)?)
}

/// Sets an actor's health. At 0 it is defeated, which the next tick reports.
pub fn tg_sim_set_health(sim: &mut Simulation, actor: ActorId, health: u32) -> Outcome {
    Ok(sim.set_health(actor, health)?)
}

/// Lets blows and projectiles pass through an actor for so many of its own ticks. One that is invulnerable for
/// longer already stays so. 0 ends it at once.
pub fn tg_sim_set_invulnerable(sim: &mut Simulation, actor: ActorId, ticks: u32) -> Outcome {
    Ok(sim.set_invulnerable(actor, ticks)?)
}
