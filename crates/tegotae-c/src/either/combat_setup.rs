//! A fight in ND for a game with its own loop, and what is added to it before it runs.

use tegotae::combat::{Advantage, Combos};
use tegotae::time::Cap;

use super::attacks::PartsN;
use super::prelude::*;
use crate::combat::rules::{TgFrameData, cancel};

handle! {
    /// Actors with hurtboxes, their attacks and their clocks. In each tick call `begin_tick`, move and place the actors,
    /// and call `resolve`.
    TgCombatN => CombatN, part combat_of, copyable
}

/// Creates an empty fight.
pub fn tg_combatN_create() -> Outcome<CombatN> {
    Ok(CombatN::new())
}

/// Adds a hurtbox, given for an actor at the origin. It turns and is mirrored with the actor.
pub fn tg_combatN_add_hurtbox(combat: &mut CombatN, shape: &AnyShapeN) -> Outcome<HurtboxId> {
    Ok(combat.add_hurtbox(shape.clone())?)
}

/// Adds a hurtbox of several parts. A blow hits the part that it reaches first.
pub fn tg_combatN_add_hurtbox_parts(combat: &mut CombatN, parts: &PartsN) -> Outcome<HurtboxId> {
    Ok(combat.add_hurtbox_parts(parts.0.clone())?)
}

/// Puts other parts in the place of a hurtbox's, for the actors that have it too.
pub fn tg_combatN_replace_hurtbox(combat: &mut CombatN, hurtbox: HurtboxId, parts: &PartsN) -> Outcome {
    Ok(combat.replace_hurtbox(hurtbox, parts.0.clone())?)
}

/// Makes a projectile that comes within `distance` of a hurtbox graze it.
pub fn tg_combatN_set_graze(combat: &mut CombatN, hurtbox: HurtboxId, distance: f32) -> Outcome {
    Ok(combat.set_graze(hurtbox, distance)?)
}

/// Gives the id of the parts that have a name, or zero.
pub fn tg_combatN_part(combat: &CombatN, name: &str) -> Outcome<Option<PartId>> {
    Ok(combat.part(name))
}

/// Gives the name of a part. It is empty for a hurtbox of one shape.
pub fn tg_combatN_part_name(combat: &CombatN, part: PartId) -> Outcome<String> {
    Ok(combat.part_name(part).into())
}

/// Adds a copy of an attack, which any actor can use.
pub fn tg_combatN_add_attack(combat: &mut CombatN, attack: &AttackN) -> Outcome<AttackId> {
    Ok(combat.add_attack(attack.clone())?)
}

/// Puts another attack in the place of one while the game runs. Its cancels stay.
pub fn tg_combatN_replace_attack(combat: &mut CombatN, attack: AttackId, by: &AttackN) -> Outcome {
    Ok(combat.replace_attack(attack, by.clone())?)
}

/// Changes what the first hitbox of an attack does from now on.
pub fn tg_combatN_set_attack_blow(combat: &mut CombatN, attack: AttackId, blow: &Blow) -> Outcome {
    Ok(combat.set_attack_blow(attack, *blow)?)
}

/// Gives what a hitbox of an attack does. Hitboxes count from 0.
pub fn tg_combatN_attack_blow(combat: &CombatN, attack: AttackId, hitbox: usize) -> Outcome<Blow> {
    let hitboxes = combat.attack_of(attack).ok_or_else(|| stale("TgAttackId"))?.hitboxes();
    hitboxes
        .get(hitbox)
        .map(|it| it.blow())
        .ok_or_else(|| bad_value(format!("the attack has no hitbox {hitbox}")))
}

/// Gives an attack's ticks, and its advantage if the hitbox with this index connects in its first tick.
pub fn tg_combatN_frame_data(combat: &CombatN, attack: AttackId, hitbox: usize) -> Outcome<TgFrameData> {
    let whole = combat.attack_of(attack).ok_or_else(|| stale("TgAttackId"))?;
    let [startup_ticks, active_ticks, recovery_ticks] = whole.ticks();
    let advantage = combat.advantage(attack, hitbox);
    let [on_hit, on_counter, on_guard] = advantage
        .map_or([0; 3], |Advantage { on_hit, on_counter, on_guard, .. }| [on_hit, on_counter, on_guard]);
    Ok(TgFrameData {
        on_hit,
        on_counter,
        on_guard,
        has_advantage: advantage.is_some().into(),
        startup_ticks,
        active_ticks,
        recovery_ticks,
        hitboxes: whole.hitboxes().len() as u32,
        priority: whole.priority(),
    })
}

/// Lets `into` break off `attack` from its `first_tick` to its `last_tick`, always or only after a hit.
pub fn tg_combatN_add_cancel(
    combat: &mut CombatN,
    attack: AttackId,
    into: AttackId,
    first_tick: u32,
    last_tick: u32,
    needs_hit: bool,
) -> Outcome {
    Ok(combat.add_cancel(attack, cancel(into, first_tick, last_tick, needs_hit))?)
}

/// Takes all cancels off an attack.
pub fn tg_combatN_clear_cancels(combat: &mut CombatN, attack: AttackId) -> Outcome {
    Ok(combat.clear_cancels(attack)?)
}

/// Sets for how many of an actor's ticks an attack that can't start yet is tried; 6 by default.
pub fn tg_combatN_set_attack_buffer(combat: &mut CombatN, ticks: u32) -> Outcome {
    combat.set_attack_buffer(ticks);
    Ok(())
}

/// Sets how the later hits of a combo are weakened.
pub fn tg_combatN_set_combos(combat: &mut CombatN, combos: &Combos) -> Outcome {
    combat.set_combos(*combos);
    Ok(())
}

/// Keeps the hurtboxes of so many past ticks, which is the most lag that is made up for.
pub fn tg_combatN_set_max_lag(combat: &mut CombatN, ticks: u32) -> Outcome {
    Ok(combat.set_max_lag(ticks)?)
}

/// Whoever has spent `longest_ticks` in stops ignores them for `rest_ticks`. A longest of 0 lifts the cap.
pub fn tg_combatN_set_cap(combat: &mut CombatN, longest_ticks: u32, rest_ticks: u32) -> Outcome {
    combat.set_cap(unless_zero(longest_ticks).map(|longest| Cap::new(longest, rest_ticks)));
    Ok(())
}

/// Gives a hash of all that can change a later tick. It is the same on every platform and in every language.
pub fn tg_combatN_hash(combat: &CombatN) -> Outcome<u64> {
    Ok(combat.hash())
}

/// Lists its state as bytes that every later release reads. They don't hold the attacks and hurtboxes.
pub fn tg_combatN_to_bytes(combat: &CombatN, out: List<u8>) -> Outcome {
    out.copy(&combat.to_bytes())
}

/// Takes up the state in such bytes, with the same ids.
pub fn tg_combatN_restore_bytes(combat: &mut CombatN, bytes: &[u8]) -> Outcome {
    Ok(combat.restore_bytes(bytes)?)
}
