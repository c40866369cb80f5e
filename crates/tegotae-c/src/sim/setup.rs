//! A simulation, and the kinds and attacks that are added before it runs.

use tegotae::combat::{Attack3, Combos};
use tegotae::hit::AnyShape3;
use tegotae::sim::ActorKind;

use crate::combat::projectile_kinds::TgProjectileKind;
use crate::combat::rules::cancel;
use crate::hit::shapes3::TgShape3;
use crate::nav::navigator::tactics;
use crate::prelude::*;
use crate::three::either::attacks::{PartsN as Parts3, TgPartsN as TgParts3};
use crate::world::Terrain;

handle! {
    /// A fight at a fixed tick: actors, attacks and projectiles in a block world.
    TgSim => Simulation, copyable
}

/// A kind of actor.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TgActorKind {
    pub size: StructSize,
    pub health: u32,
    /// A projectile that comes within this distance of the hurtbox grazes it.
    pub graze: f32,
    pub push_apart: TgBool,
    /// The greatest path cost from which it finds the one that it chases.
    pub chase_range: u32,
    pub unused: Padding,
    /// Given from its feet. If the `kind` is 0, as by default, its body serves.
    pub hurtbox: TgShape3,
    /// A hurtbox of named parts, in place of `hurtbox`, or zero.
    pub parts: TgParts3,
    /// A chaser stops once it is this near and sees its target. With 0 it comes until the two touch.
    pub stop_distance: f64,
    /// A chaser backs away from a target that it sees nearer than this.
    pub retreat_distance: f64,
    /// Chasers spread out evenly around their target.
    pub surround: TgBool,
    /// The lighter of two actors gives way more.
    pub mass: f32,
    /// Others can neither push it nor walk through it.
    pub immovable: TgBool,
    pub unused2: Padding,
}

settings!(TgActorKind);

impl Default for TgActorKind {
    fn default() -> Self {
        let kind = ActorKind::new(Profile::default(), 100);
        Self {
            size: 0,
            health: kind.health(),
            graze: kind.graze(),
            push_apart: kind.pushes_apart().into(),
            chase_range: kind.chase_range(),
            unused: 0,
            hurtbox: TgShape3::default(),
            parts: TgParts3::default(),
            stop_distance: kind.tactics().stop_distance(),
            retreat_distance: kind.tactics().retreat_distance(),
            surround: kind.tactics().surrounds().into(),
            mass: kind.mass(),
            immovable: kind.is_immovable().into(),
            unused2: 0,
        }
    }
}

impl TgActorKind {
    fn with(&self, profile: Profile) -> Outcome<ActorKind> {
        let kind = ActorKind::new(profile, self.health)
            .with_graze(self.graze)?
            .with_push_apart(self.push_apart.checked("push_apart")?)
            .with_chase_range(self.chase_range)
            .with_tactics(tactics(
                self.stop_distance,
                self.retreat_distance,
                self.surround.checked("surround")?,
            )?)
            .with_mass(self.mass)?
            .with_immovable(self.immovable.checked("immovable")?);
        Ok(match self.parts.read_optional()? {
            Some(parts) => kind.with_hurtbox_parts(parts.0.clone()),
            None if self.hurtbox.kind != 0 => {
                kind.with_hurtbox(self.hurtbox.checked::<AnyShape3>("hurtbox")?)
            }
            None => kind,
        })
    }
}

/// An attack with one hitbox; a `TgAttack3` can do more. Its ticks are the attacker's own.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TgAttack {
    pub size: StructSize,
    pub startup_ticks: u32,
    pub active_ticks: u32,
    pub recovery_ticks: u32,
    /// The hitbox turns about the attacker between these degrees while it is active.
    pub arc_from: f32,
    pub arc_to: f32,
    /// How far the hitbox moves while it is active.
    pub thrust: TgVec3,
    /// When two hit each other in one tick, the higher lands and equals trade.
    pub priority: i32,
    /// After so many of its ticks a victim can be hit again; 0 for never.
    pub rehit_ticks: u32,
    pub unused: Padding,
    /// Given from the feet of an actor that faces -Z. It must be set.
    pub hitbox: TgShape3,
}

settings!(TgAttack);

impl Default for TgAttack {
    fn default() -> Self {
        Self {
            size: 0,
            startup_ticks: 0,
            active_ticks: 1,
            recovery_ticks: 0,
            arc_from: 0.0,
            arc_to: 0.0,
            thrust: TgVec3::default(),
            priority: 0,
            rehit_ticks: 0,
            unused: 0,
            hitbox: TgShape3::default(),
        }
    }
}

/// Creates an empty fight in a copy of a world, at 20 to 1,000 ticks a second. A custom world is refused.
pub fn tg_sim_create(world: &Terrain, ticks_per_second: u32) -> Outcome<Simulation> {
    let mut sim = Simulation::new(world.stored()?.clone()).with_tick_rate(ticks_per_second)?;
    sim.solids_mut().clone_from(world.solids());
    Ok(sim)
}

/// Adds a kind of actor.
pub fn tg_sim_add_actor_kind(
    sim: &mut Simulation,
    kind: OrDefault<TgActorKind>,
    profile: OrDefault<Profile>,
) -> Outcome<ActorKindId> {
    Ok(sim.add_actor_kind(kind.with(*profile)?)?)
}

/// Puts another kind in the place of one while the game runs. Its actors keep their health.
pub fn tg_sim_replace_actor_kind(
    sim: &mut Simulation,
    kind: ActorKindId,
    by: OrDefault<TgActorKind>,
    profile: OrDefault<Profile>,
) -> Outcome {
    Ok(sim.replace_actor_kind(kind, by.with(*profile)?)?)
}

/// Gives the profile of a kind of actor.
pub fn tg_sim_profile(sim: &Simulation, kind: ActorKindId) -> Outcome<Profile> {
    sim.actor_kind(kind).map(|kind| *kind.profile()).ok_or_else(|| stale("TgActorKindId"))
}

/// Gives the health that a kind of actor is spawned with.
pub fn tg_sim_full_health(sim: &Simulation, kind: ActorKindId) -> Outcome<u32> {
    sim.actor_kind(kind).map(ActorKind::health).ok_or_else(|| stale("TgActorKindId"))
}

/// Adds a hurtbox, given from the feet, that an attack or the game can give to an actor.
pub fn tg_sim_add_hurtbox_parts(sim: &mut Simulation, parts: &Parts3) -> Outcome<HurtboxId> {
    Ok(sim.add_hurtbox_parts(parts.0.clone())?)
}

/// Puts other parts in the place of a hurtbox's.
pub fn tg_sim_replace_hurtbox(sim: &mut Simulation, hurtbox: HurtboxId, parts: &Parts3) -> Outcome {
    Ok(sim.replace_hurtbox(hurtbox, parts.0.clone())?)
}

/// Adds an attack.
pub fn tg_sim_add_attack(sim: &mut Simulation, attack: &TgAttack, blow: &Blow) -> Outcome<AttackId> {
    if attack.hitbox.kind == 0 {
        return Err(bad_value("the attack has no `hitbox`"));
    }
    let new = Attack3::new(attack.hitbox.checked::<AnyShape3>("hitbox")?, *blow)
        .with_ticks(attack.startup_ticks, attack.active_ticks, attack.recovery_ticks)
        .with_arc(attack.arc_from, attack.arc_to)
        .with_thrust(attack.thrust.into())
        .with_priority(attack.priority);
    Ok(sim.add_attack(if attack.rehit_ticks == 0 { new } else { new.with_rehit(attack.rehit_ticks) })?)
}

/// Adds a copy of an attack that has been put together.
pub fn tg_sim_add_attack3(sim: &mut Simulation, attack: &Attack3) -> Outcome<AttackId> {
    Ok(sim.add_attack(attack.clone())?)
}

/// Puts another attack in the place of one while the game runs. Its cancels stay.
pub fn tg_sim_replace_attack(sim: &mut Simulation, attack: AttackId, by: &Attack3) -> Outcome {
    Ok(sim.replace_attack(attack, by.clone())?)
}

/// Changes what the first hitbox of an attack does from now on.
pub fn tg_sim_set_attack_blow(sim: &mut Simulation, attack: AttackId, blow: &Blow) -> Outcome {
    Ok(sim.set_attack_blow(attack, *blow)?)
}

/// Lets `into` break off `attack` from its `first_tick` to its `last_tick`, always or only after a hit.
pub fn tg_sim_add_cancel(
    sim: &mut Simulation,
    attack: AttackId,
    into: AttackId,
    first_tick: u32,
    last_tick: u32,
    needs_hit: bool,
) -> Outcome {
    Ok(sim.add_cancel(attack, cancel(into, first_tick, last_tick, needs_hit))?)
}

/// Takes all cancels off an attack.
pub fn tg_sim_clear_cancels(sim: &mut Simulation, attack: AttackId) -> Outcome {
    Ok(sim.clear_cancels(attack)?)
}

/// Adds a kind of projectile.
pub fn tg_sim_add_projectile_kind(
    sim: &mut Simulation,
    kind: OrDefault<TgProjectileKind>,
    blow: &Blow,
) -> Outcome<ProjectileKindId> {
    Ok(sim.add_projectile_kind(kind.with(*blow)?))
}

/// Puts another kind of projectile in the place of one while the game runs.
pub fn tg_sim_replace_projectile_kind(
    sim: &mut Simulation,
    kind: ProjectileKindId,
    by: &TgProjectileKind,
    blow: &Blow,
) -> Outcome {
    Ok(sim.replace_projectile_kind(kind, by.with(*blow)?)?)
}

/// Changes what a kind of projectile does, for those in flight too.
pub fn tg_sim_set_projectile_blow(sim: &mut Simulation, kind: ProjectileKindId, blow: &Blow) -> Outcome {
    Ok(sim.set_projectile_blow(kind, *blow)?)
}

/// Sets for how many of an actor's ticks an attack that can't start yet is tried; 6 by default.
pub fn tg_sim_set_attack_buffer(sim: &mut Simulation, ticks: u32) -> Outcome {
    sim.set_attack_buffer(ticks);
    Ok(())
}

/// Sets how the later hits of a combo are weakened.
pub fn tg_sim_set_combos(sim: &mut Simulation, combos: &Combos) -> Outcome {
    sim.set_combos(*combos);
    Ok(())
}

/// Keeps the hurtboxes of so many past ticks, which is the most lag that is made up for.
pub fn tg_sim_set_max_lag(sim: &mut Simulation, ticks: u32) -> Outcome {
    Ok(sim.set_max_lag(ticks)?)
}

/// Sets the most work that searches and flow fields get in a tick. Peers must have the same.
pub fn tg_sim_set_work_budget(sim: &mut Simulation, work: u32) -> Outcome {
    sim.set_work_budget(work);
    Ok(())
}
