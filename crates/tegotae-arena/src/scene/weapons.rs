//! Attacks, projectiles and their blows.

use std::ops::RangeInclusive;

use tegotae::combat::{Attack, Blow};
use tegotae::hit::{AnyShape3, Capsule3, Cuboid, Sphere};
use tegotae::sim::ProjectileKind;
use tegotae::time::{HitStop, Scale, StopLength};

use super::Names;
use super::value::{Read, Table, Value};

const BLOW_KEYS: &str = "damage knock_back stun invulnerable hit_stop attacker_stop victim_stop world_stop";

#[derive(Clone, Debug)]
pub(crate) struct Move {
    pub attack: Attack<AnyShape3, 3>,
    pub cancels: Vec<Link>,
}

/// A cancel into another attack of the scene.
#[derive(Clone, Debug)]
pub(crate) struct Link {
    pub into: usize,
    pub window: RangeInclusive<u32>,
    pub needs_hit: bool,
}

pub(super) fn stop_length(value: Value<'_>) -> Read<StopLength> {
    let table = value.table("base slope cap")?;
    let (base, slope) = (table.need("base")?.number()?, table.need("slope")?.number()?);
    value.check(StopLength::new(base, slope, table.need("cap")?.whole()?))
}

pub(super) fn attack(value: Value<'_>, names: &Names<'_>, length: StopLength) -> Read<Move> {
    let table = value.table(&format!("hitbox ticks arc thrust priority rehit cancels {BLOW_KEYS}"))?;
    let [startup, active, recovery] = table.need("ticks")?.array(|ticks| ticks.whole_in(0..=1_000_000))?;
    if active == 0 {
        return Err(table.need("ticks")?.fault("an attack needs at least one active tick"));
    }
    let [from, to] = table.or("arc", [0.0; 2], Value::floats)?;
    let attack = Attack::new(shape(table.need("hitbox")?)?, blow(table, length)?)
        .with_ticks(startup, active, recovery)
        .with_arc(from, to)
        .with_thrust(table.or("thrust", [0.0; 3], Value::floats)?)
        .with_priority(table.or("priority", 0, |priority| priority.whole_in(i32::MIN..=i32::MAX))?);
    let link = |value: Value<'_>| {
        let table = value.table("into window needs_hit")?;
        let window = table.need("window")?;
        let ([first, last], ticks) = (window.array(Value::whole)?, startup + active + recovery);
        if first > last || first > ticks {
            return Err(
                window.fault(format!("expected a first and a last tick, within the attack's {ticks}"))
            );
        }
        Ok(Link {
            into: table.need("into")?.one_of("attack", &names.attacks)?,
            window: first..=last,
            needs_hit: table.or("needs_hit", false, Value::flag)?,
        })
    };
    Ok(Move {
        attack: table.set("rehit", attack, |attack, ticks| Ok(attack.with_rehit(ticks.whole()?)))?,
        cancels: table.list("cancels", link)?,
    })
}

pub(super) fn projectile(value: Value<'_>, length: StopLength) -> Read<ProjectileKind> {
    let table = value.table(&format!("radius gravity lifetime pierce {BLOW_KEYS}"))?;
    let kind = ProjectileKind::new(blow(table, length)?);
    let kind = table.set("radius", kind, |kind, to| to.check(kind.with_radius(to.float()?)))?;
    let kind = table.set("gravity", kind, |kind, to| to.check(kind.with_gravity(to.number()?)))?;
    let kind = table.set("lifetime", kind, |kind, to| Ok(kind.with_lifetime(to.whole_in(1..=1_000_000)?)))?;
    table.set("pierce", kind, |kind, to| Ok(kind.with_pierce(to.whole_in(0..=u8::MAX)?)))
}

pub(super) fn shape(value: Value<'_>) -> Read<AnyShape3> {
    let table = value.table("shape from to center radius")?;
    let shapes = ["capsule", "sphere", "box"];
    let point = |key| table.need(key)?.floats();
    let radius = || Ok(table.need("radius")?.number_in(0.0..=64.0)? as f32);
    let (shape, keys) = match shapes[table.need("shape")?.one_of("shape", &shapes)?] {
        "capsule" => (Capsule3::new(point("from")?, point("to")?, radius()?).into(), "shape from to radius"),
        "sphere" => (Sphere::new(point("center")?, radius()?).into(), "shape center radius"),
        _ => (Cuboid::new(point("from")?, point("to")?).into(), "shape from to"),
    };
    value.table(keys).map(|_| shape)
}

fn blow(table: Table<'_>, length: StopLength) -> Read<Blow> {
    let damage = table.need("damage")?.whole()?;
    let read_stop = |value: Value<'_>| stop(value, damage, length);
    let both = table.or("hit_stop", HitStop::new(0), read_stop)?;
    let blow = Blow::new(damage)
        .with_stun(table.or("stun", 0, Value::whole)?)
        .with_invulnerable(table.or("invulnerable", 0, Value::whole)?)
        .with_attacker_stop(table.or("attacker_stop", both, read_stop)?)
        .with_victim_stop(table.or("victim_stop", both, read_stop)?)
        .with_world_stop(table.or("world_stop", HitStop::new(0), read_stop)?);
    table.set("knock_back", blow, |blow, speeds| {
        let [away, up] = speeds.floats()?;
        speeds.check(blow.with_knock_back(away, up))
    })
}

fn stop(value: Value<'_>, damage: u32, length: StopLength) -> Read<HitStop> {
    let ticks = |value: Value<'_>, factor: f64| match value.raw.is_str() {
        true => value.one_of("length", &["damage"]).map(|_| length.ticks(damage.into(), factor)),
        false => value.whole().map(|ticks| (f64::from(ticks) * factor) as u32),
    };
    if !value.raw.is_table() {
        return ticks(value, 1.0).map(HitStop::new);
    }
    let table = value.table("ticks factor scale ease_out")?;
    let factor = table.or("factor", 1.0, |factor| factor.number_in(0.0..=100.0))?;
    let stop = HitStop::new(ticks(table.need("ticks")?, factor)?);
    table.set("scale", stop.with_ease_out(table.or("ease_out", 0, Value::whole)?), |stop, scale| {
        Ok(stop.with_scale(scale.check(Scale::from_f32(scale.number_in(0.0..=1.0)? as f32))?))
    })
}
