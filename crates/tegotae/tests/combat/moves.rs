//! Random moves that between them use all that an attack can say.

use std::ops::RangeInclusive;

use fastrand::Rng;
use tegotae::combat::{Attack, Attributes, Away, Blow, Defense, Hitbox, HurtboxId};
use tegotae::time::{HitStop, Scale, Stacking};

use crate::ring::Space;

pub(crate) fn one_in(rng: &mut Rng, cases: u32) -> bool {
    rng.u32(..cases) == 0
}

/// From a freeze to haste.
pub(crate) fn any_stop(rng: &mut Rng) -> HitStop {
    let (numerator, denominator) =
        rng.choice([(0, 1), (0, 1), (1, 20), (1, 3), (3, 4), (3, 2), (3, 1)]).unwrap();
    let stacking = rng.choice([Stacking::Slowest, Stacking::Replace, Stacking::Extend]).unwrap();
    let stop = HitStop::new(rng.u32(..6)).with_scale(Scale::new(numerator, denominator).unwrap());
    stop.with_ease_out(rng.u32(..3)).with_stacking(stacking)
}

pub(crate) fn any_blow(rng: &mut Rng) -> Blow {
    let heights =
        [Attributes::HIGH, Attributes::MID, Attributes::MID, Attributes::LOW, Attributes::UNBLOCKABLE];
    let blow = Blow::new(rng.u32(1..20))
        .with_stun(rng.u32(..14))
        .with_invulnerable(rng.u32(..2))
        .with_attacker_stop(any_stop(rng))
        .with_victim_stop(any_stop(rng))
        .with_tag(rng.u64(..8))
        .with_attributes(rng.choice(heights).unwrap())
        .with_away(rng.choice([Away::Forward, Away::FromAttacker, Away::FromContact]).unwrap())
        .with_counter(rng.u32(..5), rng.u32(..5))
        .with_juggle(rng.u32(..3));
    let blow = blow.with_knock_back(rng.f32(), rng.f32()).unwrap();
    let blow = blow.with_guard(rng.u32(..3), rng.u32(..9), rng.f32()).unwrap();
    match rng.u8(..6) {
        0 => blow.with_world_stop(any_stop(rng)),
        1 | 2 => blow.with_guard_stop(any_stop(rng)),
        _ => blow,
    }
}

pub(crate) fn any_defense(rng: &mut Rng) -> Defense {
    match rng.u8(..6) {
        0 => Defense::guard(),
        1 => Defense::guard().against(Attributes::LOW | Attributes::MID).with_arc(120.0).unwrap(),
        2 => Defense::parry(rng.u32(..6), any_stop(rng)),
        3 => Defense::dodge(),
        4 => Defense::dodge().against(Attributes::THROW | Attributes::PROJECTILE),
        _ => Defense::armor(rng.u32(1..3), 15),
    }
}

fn any_window(rng: &mut Rng) -> RangeInclusive<u32> {
    let first = rng.u32(..5);
    first..=first + rng.u32(..4)
}

fn any_hitbox<S: Space<N>, const N: usize>(rng: &mut Rng) -> Hitbox<S, N> {
    let (blow, ticks, shape) =
        (any_blow(rng), any_window(rng), S::span(0.5 + rng.f32(), 2.0 + 3.0 * rng.f32()));
    let hitbox = match rng.u8(..6) {
        0 => Hitbox::blade(0.2, blow, ticks),
        1 => Hitbox::new(shape, blow, ticks).with_throw(rng.u32(..6), S::vector(6.0 * rng.f32() - 3.0, 0.0)),
        2 => Hitbox::new(shape, blow, ticks).with_arc(-40.0, 50.0),
        3 => Hitbox::new(shape, blow, ticks).with_thrust(S::vector(2.0, 0.0)),
        _ => Hitbox::new(shape, blow, ticks),
    };
    hitbox.with_group(rng.u8(..2))
}

/// For a fight with two hurtboxes.
pub(crate) fn any_attack<S: Space<N>, const N: usize>(rng: &mut Rng) -> Attack<S, N> {
    let mut attack = Attack::empty(rng.u32(..10)).with_priority(rng.i32(0..2)).with_one_stop(rng.bool());
    for _ in 0..rng.u8(1..4) {
        attack = attack.with_hitbox(any_hitbox(rng));
    }
    for feature in 0..7 {
        attack = match one_in(rng, 3).then_some(feature) {
            Some(0) => attack.with_rehit(rng.u32(1..4)),
            Some(1) => attack.with_defense(any_window(rng), any_defense(rng)),
            Some(2) => attack.with_hurtbox(any_window(rng), HurtboxId::from_index(1)),
            Some(3) => attack.with_root_motion(any_window(rng), S::vector(2.0 * rng.f32(), 0.0)),
            Some(4) => attack.with_charge(rng.u32(..3), rng.u32(..6), 2.0),
            Some(5 | 6) => attack.with_clash(rng.u8(..2), any_blow(rng)),
            _ => attack,
        };
    }
    S::pitched(attack)
}
