//! Attacks and hurtboxes in ND, before they are added to a fight.

use std::ops::RangeInclusive;

use tegotae::combat::{Defense, Hitbox, Part};

use super::prelude::*;

handle! {
    /// An attack that is being put together. Its ticks are the attacker's own, counted from 0 at its start. Its shapes
    /// are given for an attacker at the origin that faces +X in 2D, or -Z in 3D. A combat or a simulation takes
    /// a copy of it. A call that is refused changes nothing.
    TgAttackN => AttackN, copyable
}

handle! {
    /// The named parts of a hurtbox that is being put together. A combat or a simulation takes a copy of them.
    TgPartsN => PartsN, copyable
}

#[derive(Clone, Default)]
pub struct PartsN(pub(crate) Vec<Part<AnyShapeN>>);

/// A shape that is out in some ticks of an attack.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgHitboxN {
    pub size: StructSize,
    pub first_tick: u32,
    /// It must be set, unless this is a blade.
    pub shape: TgShapeN,
    pub last_tick: u32,
    /// The hitboxes of a group, from 0 to 255, hit a victim once between them.
    pub group: u32,
    /// It turns about the attacker between these degrees through its ticks.
    pub arc_from: f32,
    pub arc_to: f32,
    /// How far it moves through its ticks.
    pub thrust: TgVecN,
    /// Above 0, it is a blade: a capsule that the game places in each tick, in place of `shape`.
    pub blade_radius: f32,
    /// Above 0, it is a throw: it holds its victim at `throw_place` for so many ticks, and then its blow lands.
    pub throw_ticks: u32,
    pub throw_place: TgVecN,
}
settings!(TgHitboxN);

/// Only a combat checks an attack's numbers, so this adds the attack to an empty one.
fn check(attack: AttackN) -> Outcome {
    CombatN::new().add_attack(attack)?;
    Ok(())
}

/// The change is tried on an empty attack, since the real one may name hurtboxes that only its own combat knows.
fn change(attack: &mut AttackN, how: impl Fn(AttackN) -> AttackN) -> Outcome {
    check(how(AttackN::empty(1)))?;
    *attack = how(attack.clone());
    Ok(())
}

fn window(first_tick: u32, last_tick: u32) -> Outcome<RangeInclusive<u32>> {
    if first_tick > last_tick {
        return Err(bad_value(format!(
            "`first_tick` is {first_tick}, which is after the `last_tick` of {last_tick}"
        )));
    }
    Ok(first_tick..=last_tick)
}

/// Creates an attack with one hitbox, which can hit in the active ticks.
pub fn tg_attackN_create(
    hitbox: &AnyShapeN,
    blow: &Blow,
    startup_ticks: u32,
    active_ticks: u32,
    recovery_ticks: u32,
) -> Outcome<AttackN> {
    let attack = AttackN::new(hitbox.clone(), *blow).with_ticks(startup_ticks, active_ticks, recovery_ticks);
    check(attack.clone())?;
    Ok(attack)
}

/// Creates a move of so many ticks with no hitbox yet. As it is, it serves as a roll, a parry or a spell.
pub fn tg_attackN_create_empty(ticks: u32) -> Outcome<AttackN> {
    Ok(AttackN::empty(ticks))
}

/// Adds a hitbox. A combat refuses an attack that has more than 32.
pub fn tg_attackN_add_hitbox(attack: &mut AttackN, hitbox: &TgHitboxN, blow: &Blow) -> Outcome {
    let ticks = window(hitbox.first_tick, hitbox.last_tick)?;
    let mut new = match unless_zero(hitbox.blade_radius) {
        Some(radius) => Hitbox::blade(radius, *blow, ticks),
        None => Hitbox::new(hitbox.shape.checked::<AnyShapeN>("shape")?, *blow, ticks),
    };
    new = new.with_arc(hitbox.arc_from, hitbox.arc_to).with_thrust(hitbox.thrust.into());
    new = new.with_group(hitbox.group.checked("group")?);
    if hitbox.throw_ticks != 0 {
        new = new.with_throw(hitbox.throw_ticks, hitbox.throw_place.into());
    }
    change(attack, |it| it.with_hitbox(new.clone()))
}

/// Sets its frame data: the ticks before its first hitbox can hit, those in which it can, and those after.
pub fn tg_attackN_set_ticks(attack: &mut AttackN, startup: u32, active: u32, recovery: u32) -> Outcome {
    change(attack, |it| it.with_ticks(startup, active, recovery))
}

/// Turns its first hitbox about the attacker through its active ticks, in degrees from where the attacker faces.
pub fn tg_attackN_set_arc(attack: &mut AttackN, from: f32, to: f32) -> Outcome {
    change(attack, |it| it.with_arc(from, to))
}

/// Moves its first hitbox by `offset` through its active ticks.
pub fn tg_attackN_set_thrust(attack: &mut AttackN, offset: [f32; N]) -> Outcome {
    change(attack, |it| it.with_thrust(offset))
}

/// When two hit each other in one tick, only the higher priority lands, and equals trade.
pub fn tg_attackN_set_priority(attack: &mut AttackN, priority: i32) -> Outcome {
    change(attack, |it| it.with_priority(priority))
}

/// Lets it hit a victim again after so many of the victim's own ticks.
pub fn tg_attackN_set_rehit(attack: &mut AttackN, ticks: u32) -> Outcome {
    change(attack, |it| it.with_rehit(ticks))
}

/// If set, only the first tick in which it lands gives the attacker and the world a hit stop. Each victim still gets its own.
pub fn tg_attackN_set_one_stop(attack: &mut AttackN, stops_once: bool) -> Outcome {
    change(attack, |it| it.with_one_stop(stops_once))
}

/// Lets it wait before a tick while the attacker charges, for up to `max_ticks`. Its damage and knock-back grow evenly
/// with the wait, up to `factor` times.
pub fn tg_attackN_set_charge(attack: &mut AttackN, tick: u32, max_ticks: u32, factor: f32) -> Outcome {
    change(attack, |it| it.with_charge(tick, max_ticks, factor))
}

/// Lets it clash with other attacks that can, at a `strength` from 0 to 255. The weaker, or each of two equals, hits no
/// more, and its owner takes the `recoil`.
pub fn tg_attackN_set_clash(attack: &mut AttackN, strength: u8, recoil: &Blow) -> Outcome {
    change(attack, |it| it.with_clash(strength, *recoil))
}

/// Gives the attacker another hurtbox in these ticks. The id is checked when the attack is added to a combat.
pub fn tg_attackN_add_hurtbox(
    attack: &mut AttackN,
    first_tick: u32,
    last_tick: u32,
    hurtbox: HurtboxId,
) -> Outcome {
    *attack = attack.clone().with_hurtbox(window(first_tick, last_tick)?, hurtbox);
    Ok(())
}

/// Gives the attacker a defence in these ticks.
pub fn tg_attackN_add_defense(
    attack: &mut AttackN,
    first_tick: u32,
    last_tick: u32,
    defense: &Defense,
) -> Outcome {
    let ticks = window(first_tick, last_tick)?;
    change(attack, |it| it.with_defense(ticks.clone(), *defense))
}

/// Carries the attacker by `offset`, evenly over these ticks.
pub fn tg_attackN_add_root_motion(
    attack: &mut AttackN,
    first_tick: u32,
    last_tick: u32,
    offset: [f32; N],
) -> Outcome {
    let ticks = window(first_tick, last_tick)?;
    change(attack, |it| it.with_root_motion(ticks.clone(), offset))
}

/// Makes it report `TG_EVENT_CUE` as it plays this tick.
pub fn tg_attackN_add_cue(attack: &mut AttackN, tick: u32) -> Outcome {
    change(attack, |it| it.with_cue(tick))
}

/// Creates a hurtbox with no parts yet.
pub fn tg_partsN_create() -> Outcome<PartsN> {
    Ok(PartsN::default())
}

/// Adds a part, given for an actor at the origin. The damage of a blow that lands on it is multiplied by `factor`,
/// from 0 to 1,000.
pub fn tg_partsN_add(parts: &mut PartsN, name: &str, shape: &AnyShapeN, factor: f32) -> Outcome {
    let part = Part::new(name, shape.clone()).with_damage_factor(factor);
    CombatN::new().add_hurtbox_parts(vec![part.clone()])?;
    parts.0.push(part);
    Ok(())
}
