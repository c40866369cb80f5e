//! What a scene's attacks and projectiles have beyond the library's.

use tegotae::combat::Attack3;
use tegotae::sim::ProjectileKind;

use super::look;
use super::value::{Read, Table, Value};

pub(super) const OWN_ATTACK_KEYS: [&str; 3] = ["walk", "lunge", "pogo"];
pub(super) const OWN_PROJECTILE_KEYS: [&str; 1] = ["color"];

#[derive(Clone, Debug)]
pub(crate) struct Move {
    pub name: String,
    pub attack: Attack3,
    /// The share of its speed at which the attacker can walk.
    pub walk: f32,
    /// The speed at which it is carried forward as the hitbox comes out.
    pub lunge: f64,
    /// The speed at which a hit throws the attacker up.
    pub pogo: f64,
    /// Whether it only defends, as a parry does.
    pub is_stance: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Shot {
    pub name: String,
    pub kind: ProjectileKind,
    /// About how many blocks long it is, if it is a laser.
    pub length: f64,
    pub color: Option<[u8; 3]>,
}

pub(super) fn attack(table: Table<'_>, attack: Attack3) -> Read<Move> {
    Ok(Move {
        name: table.0.key.into(),
        is_stance: attack.hitboxes().is_empty() && table.get("defenses").is_some(),
        attack,
        pogo: table.or("pogo", 0.0, |speed| speed.number_in(0.0..=1000.0))?,
        walk: table.or("walk", 1.0, |share| share.number_in(0.0..=1.0))? as f32,
        lunge: table.or("lunge", 0.0, |speed| speed.number_in(0.0..=1000.0))?,
    })
}

pub(super) fn projectile(table: Table<'_>, kind: ProjectileKind) -> Read<Shot> {
    // A trail is given in ticks, and few shots fly more than a block in one.
    let length = table.get("beam").or(table.get("trail")).map_or(Ok(0.0), Value::number)?;
    Ok(Shot { name: table.0.key.into(), kind, length, color: table.maybe("color", look::color)? })
}
