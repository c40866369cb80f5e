//! The actors of a fight in ND.

use tegotae::combat::{Defense, Fighter};
use tegotae::hit::{Placed, Pose};
use tegotae::time::{Pace, Shake};

use super::prelude::*;
use crate::time::clocks::pace_of;

/// An actor's side, health and present state.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgFighterN {
    pub actor: TgActor,
    pub pose: TgPoseN,
    pub team: u32,
    pub health: u32,
    /// The attack under way, or zero.
    pub attack: TgAttackId,
    pub attack_tick: u32,
    /// For how many ticks it has charged that attack.
    pub charge: u32,
    /// How many hits the combo on it has.
    pub combo: u32,
    /// It is alive, not stunned and not in an attack.
    pub free: TgBool,
    pub stunned: TgBool,
    /// Its stun is from a blow that it guarded.
    pub guard_stunned: TgBool,
    pub invulnerable: TgBool,
    pub in_hit_stop: TgBool,
    /// How fast its clock ran in the last tick, for animation.
    pub scale: f32,
    /// How many ticks it got in the last tick of the world.
    pub own_ticks: u32,
    /// For how many more of its holder's ticks it is held in a throw.
    pub held_ticks: u32,
    pub unused: PaddingIn3D,
    /// Who holds it in a throw, or zero.
    pub held_by: TgActor,
}

/// A hitbox, or a part of a hurtbox, for drawing.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgPlacedShapeN {
    /// It is given at the origin. A figure is given as the box around it.
    pub shape: TgShapeN,
    pub pose: TgPoseN,
    /// Zero for a hitbox.
    pub part: TgPartId,
    pub unused: PaddingIn2D,
}
grows!(TgFighterN, TgPlacedShapeN);

fn fighter_of(combat: &CombatN, actor: ActorId) -> Outcome<&Fighter> {
    combat.fighter(actor).ok_or_else(|| stale("TgActor"))
}

fn state(combat: &CombatN, actor: ActorId, fighter: &Fighter, pace: &Pace) -> TgFighterN {
    let (attack, held) = (fighter.attack(), combat.held_by(actor));
    TgFighterN {
        actor: actor.to_c(),
        pose: combat.pose(actor).unwrap_or_default().to_c(),
        team: fighter.team().into(),
        health: fighter.health(),
        attack: attack.map(|(attack, _)| attack).to_c(),
        attack_tick: attack.map_or(0, |(_, tick)| tick),
        charge: combat.charge(actor),
        combo: fighter.combo(),
        free: fighter.is_free().into(),
        stunned: fighter.is_stunned().into(),
        guard_stunned: combat.is_guard_stunned(actor).into(),
        invulnerable: fighter.is_invulnerable().into(),
        in_hit_stop: pace.in_hit_stop().into(),
        scale: pace.scale().to_f32(),
        own_ticks: pace.ticks(),
        held_ticks: held.map_or(0, |(_, ticks)| ticks),
        unused: [0; _],
        held_by: held.map(|(holder, _)| holder).to_c(),
    }
}

fn placed_shape(part: Option<PartId>, placed: Placed<&AnyShapeN, N>) -> TgPlacedShapeN {
    TgPlacedShapeN { shape: placed.shape.to_c(), pose: placed.pose.to_c(), part: part.to_c(), unused: [0; _] }
}

/// Adds an actor. Those of one team, from 0 to 255, don't hit each other.
pub fn tg_combatN_spawn(
    combat: &mut CombatN,
    hurtbox: HurtboxId,
    team: u8,
    health: u32,
    pose: Pose<N>,
) -> Outcome<ActorId> {
    Ok(combat.spawn(hurtbox, team, health, pose)?)
}

/// Removes an actor.
pub fn tg_combatN_despawn(combat: &mut CombatN, actor: ActorId) -> Outcome {
    removed(combat.despawn(actor), "TgActor")
}

/// Gives an actor's state.
pub fn tg_combatN_fighter(combat: &CombatN, actor: ActorId) -> Outcome<TgFighterN> {
    Ok(state(combat, actor, fighter_of(combat, actor)?, pace_of(combat.clocks(), Some(actor))?))
}

/// Lists the states of all actors.
pub fn tg_combatN_fighters(combat: &CombatN, out: List<TgFighterN>) -> Outcome {
    let each = combat.clocks().actors();
    out.put(each.filter_map(|(actor, pace)| Some(state(combat, actor, combat.fighter(actor)?, pace))))
}

/// Moves an actor. Its hitboxes and its hurtbox are swept from where it was in the last tick.
pub fn tg_combatN_place(combat: &mut CombatN, actor: ActorId, pose: Pose<N>) -> Outcome {
    Ok(combat.place(actor, pose)?)
}

/// Places each actor at its pose, or none if one is refused.
pub fn tg_combatN_place_all(combat: &mut CombatN, actors: &[TgActor], poses: &[TgPoseN]) -> Outcome {
    in_step(actors, poses, "`actors` and `poses`")?;
    for (index, (&actor, &pose)) in actors.iter().zip(poses).enumerate() {
        item("actors", index, fighter_of(combat, actor.checked("actors")?))?;
        let pose: Pose<N> = item("poses", index, pose.checked("poses"))?;
        item("poses", index, check_sizes(pose.position.iter().chain([&pose.turn])))?;
    }
    actors
        .iter()
        .zip(poses)
        .try_for_each(|(&actor, &pose)| Ok(combat.place(actor.checked("actors")?, pose.checked("poses")?)?))
}

/// Moves an actor with no sweep on the way.
pub fn tg_combatN_teleport(combat: &mut CombatN, actor: ActorId, pose: Pose<N>) -> Outcome {
    Ok(combat.teleport(actor, pose)?)
}

/// Gives an actor another hurtbox, as for a crouch.
pub fn tg_combatN_set_hurtbox(combat: &mut CombatN, actor: ActorId, hurtbox: HurtboxId) -> Outcome {
    Ok(combat.set_hurtbox(actor, hurtbox)?)
}

/// Starts an attack as soon as the actor can, if that is within the attack buffer.
pub fn tg_combatN_attack(combat: &mut CombatN, actor: ActorId, attack: AttackId) -> Outcome {
    Ok(combat.attack(actor, attack)?)
}

/// Ends an actor's attack at once, and forgets one that waits to start.
pub fn tg_combatN_abort_attack(combat: &mut CombatN, actor: ActorId) -> Outcome {
    Ok(combat.abort_attack(actor)?)
}

/// Sets whether an actor holds the button that charges its attack.
pub fn tg_combatN_set_charging(combat: &mut CombatN, actor: ActorId, charging: bool) -> Outcome {
    Ok(combat.set_charging(actor, charging)?)
}

/// Puts the two ends of the blade that has this index in an actor's attack. They are given for an actor at the origin.
pub fn tg_combatN_place_blade(
    combat: &mut CombatN,
    actor: ActorId,
    hitbox: usize,
    start: [f32; N],
    end: [f32; N],
) -> Outcome {
    Ok(combat.place_blade(actor, hitbox, [start, end])?)
}

/// Sets the defence that an actor holds. One of the kind `TG_DEFENSE_NONE` takes it away.
pub fn tg_combatN_set_defense(combat: &mut CombatN, actor: ActorId, defense: &Option<Defense>) -> Outcome {
    Ok(combat.set_defense(actor, *defense)?)
}

/// Gives the defence that an actor holds.
pub fn tg_combatN_defense(combat: &CombatN, actor: ActorId) -> Outcome<Option<Defense>> {
    fighter_of(combat, actor).map(|_| combat.defense(actor))
}

/// Lets an actor break the throw that it is held in, and gives whether it was held.
pub fn tg_combatN_break_throw(combat: &mut CombatN, victim: ActorId) -> Outcome<Ignorable<bool>> {
    Ok(combat.break_throw(victim)?)
}

/// Sets whether an actor is in the air, where hits on it cost juggle points.
pub fn tg_combatN_set_airborne(combat: &mut CombatN, actor: ActorId, airborne: bool) -> Outcome {
    Ok(combat.set_airborne(actor, airborne)?)
}

/// Sets an actor's health. At 0 it is defeated, which the next `resolve` reports.
pub fn tg_combatN_set_health(combat: &mut CombatN, actor: ActorId, health: u32) -> Outcome {
    Ok(combat.set_health(actor, health)?)
}

/// Lets blows pass through an actor for at least so many of its own ticks. 0 ends that at once.
pub fn tg_combatN_set_invulnerable(combat: &mut CombatN, actor: ActorId, ticks: u32) -> Outcome {
    Ok(combat.set_invulnerable(actor, ticks)?)
}

/// Judges an actor's attacks and hitscan shots against the hurtboxes as they were so many ticks ago.
pub fn tg_combatN_set_lag(combat: &mut CombatN, actor: ActorId, ticks: u32) -> Outcome {
    Ok(combat.set_lag(actor, ticks)?)
}

/// Lists an actor's hitboxes that were out in the last tick, but for blades.
pub fn tg_combatN_hitboxes(combat: &CombatN, actor: ActorId, out: List<TgPlacedShapeN>) -> Outcome {
    fighter_of(combat, actor)?;
    out.put(combat.hitboxes(actor).map(|hitbox| placed_shape(None, hitbox)))
}

/// Lists the parts of the hurtbox that an actor shows now.
pub fn tg_combatN_hurtbox_parts(combat: &CombatN, actor: ActorId, out: List<TgPlacedShapeN>) -> Outcome {
    fighter_of(combat, actor)?;
    out.put(combat.hurtbox_parts(actor).map(|(part, shape)| placed_shape(Some(part), shape)))
}

/// Gives the offset to draw an actor at in the hit stop of a blow, which starts `size` to each side. `between` is how far
/// the frame is to the next tick, from 0 to 1.
pub fn tg_combatN_shake(
    combat: &CombatN,
    actor: ActorId,
    size: f32,
    between: f32,
    on_ground: bool,
) -> Outcome<[f32; N]> {
    let shake = Shake::new(size)?;
    Ok(fighter_of(combat, actor)?.reel().map_or([0.0; N], |reel| {
        let shake = if reel.is_victim { shake } else { shake.for_attacker() };
        let direction = on_ground.then(|| std::array::from_fn(|axis| reel.direction[axis]));
        shake.offset(reel.elapsed as f32 - 1.0 + between, reel.length as f32, direction)
    }))
}

/// Gives the offset to draw a fighter at, `elapsed` ticks into a stop of `length`. It starts `size` to each side. On the
/// ground give the `direction` of the blow, and in the air zeros. An attacker shakes less.
pub fn tg_shakeN(
    size: f32,
    elapsed: f32,
    length: f32,
    direction: [f32; N],
    attacker: bool,
) -> Outcome<[f32; N]> {
    let shake = Shake::new(size)?;
    Ok(if attacker { shake.for_attacker() } else { shake }.offset(elapsed, length, unless_zero(direction)))
}
