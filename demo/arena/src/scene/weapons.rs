//! Attacks, projectiles and their blows.

use std::ops::RangeInclusive;

use tegotae::combat::{Attack, Blow};
use tegotae::hit::{AnyShape3, Capsule3, Cuboid, Sphere};
use tegotae::sim::ProjectileKind;
use tegotae::time::{Scale, StopLength};

use super::Names;
use super::look;
use super::value::{Read, Table, Value};
use crate::Feel;
use crate::feel::Stop;

const MOST_CANCELS: usize = 64;
const BLOW_KEYS: &str = "damage knock_back stun invulnerable hit_stop attacker_stop victim_stop world_stop";

#[derive(Clone, Debug)]
pub(crate) struct Move {
    pub attack: Attack<AnyShape3, 3>,
    pub harm: Harm,
    pub cancels: Vec<Link>,
    /// The share of its speed at which the attacker can walk.
    pub walk: f32,
    /// The speed at which it is carried forward as the hitbox comes out.
    pub lunge: f64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shot {
    pub kind: ProjectileKind,
    pub harm: Harm,
    pub color: Option<[u8; 3]>,
}

/// A blow whose stops are yet to be tuned.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Harm {
    blow: Blow,
    /// The attacker's, the victim's and the world's.
    stops: [Stop; 3],
}

impl Harm {
    pub(crate) fn tuned(self, feel: Feel) -> Blow {
        let [attacker, victim, world] = self.stops.map(|stop| stop.tuned(feel));
        self.blow.with_attacker_stop(attacker).with_victim_stop(victim).with_world_stop(world)
    }
}

impl Default for Shot {
    fn default() -> Shot {
        let harm = Harm { blow: Blow::new(1), stops: Default::default() };
        Shot { kind: ProjectileKind::new(harm.blow), harm, color: None }
    }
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
    let table =
        value.table(&format!("hitbox ticks arc thrust priority rehit cancels walk lunge {BLOW_KEYS}"))?;
    let [startup, active, recovery] = table.need("ticks")?.array(|ticks| ticks.whole_in(0..=1_000_000))?;
    if active == 0 {
        return Err(table.need("ticks")?.fault("an attack needs at least one active tick"));
    }
    let [from, to] = table.or("arc", [0.0; 2], Value::floats)?;
    let (hitbox, harm) = (shape(table.need("hitbox")?)?, blow(table, length)?);
    let attack = Attack::new(hitbox, harm.blow)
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
        harm,
        cancels: table.list("cancels", MOST_CANCELS, link)?,
        walk: table.or("walk", 1.0, |share| share.number_in(0.0..=1.0))? as f32,
        lunge: table.or("lunge", 0.0, |speed| speed.number_in(0.0..=1000.0))?,
    })
}

pub(super) fn projectile(value: Value<'_>, length: StopLength) -> Read<Shot> {
    let table = value.table(&format!("radius gravity lifetime pierce color {BLOW_KEYS}"))?;
    let harm = blow(table, length)?;
    let kind = ProjectileKind::new(harm.blow);
    let kind = table.set("radius", kind, |kind, to| to.check(kind.with_radius(to.float()?)))?;
    let kind = table.set("gravity", kind, |kind, to| to.check(kind.with_gravity(to.number()?)))?;
    let kind = table.set("lifetime", kind, |kind, to| Ok(kind.with_lifetime(to.whole_in(1..=1_000_000)?)))?;
    let kind = table.set("pierce", kind, |kind, to| Ok(kind.with_pierce(to.whole_in(0..=u32::MAX)?)))?;
    Ok(Shot { kind, harm, color: table.maybe("color", look::color)? })
}

/// What harmful blocks do.
pub(super) fn hazard(value: Value<'_>, length: StopLength) -> Read<Harm> {
    blow(value.table(BLOW_KEYS)?, length)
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

fn blow(table: Table<'_>, length: StopLength) -> Read<Harm> {
    let damage = table.need("damage")?.whole()?;
    let read_stop = |value: Value<'_>| stop(value, damage, length);
    let both = table.or("hit_stop", Stop::default(), read_stop)?;
    let stops = [
        table.or("attacker_stop", both, read_stop)?,
        table.or("victim_stop", both, read_stop)?,
        table.or("world_stop", Stop::default(), read_stop)?,
    ];
    let blow = Blow::new(damage).with_stun(table.or("stun", 0, Value::whole)?).with_invulnerable(table.or(
        "invulnerable",
        0,
        Value::whole,
    )?);
    let blow = table.set("knock_back", blow, |blow, speeds| {
        let [away, up] = speeds.floats()?;
        speeds.check(blow.with_knock_back(away, up))
    })?;
    Ok(Harm { blow, stops })
}

pub(super) fn stop(value: Value<'_>, damage: u32, length: StopLength) -> Read<Stop> {
    let ticks = |value: Value<'_>, factor: f64| match value.raw.is_str() {
        true => value.one_of("length", &["damage"]).map(|_| length.ticks(damage.into(), factor)),
        false => value.whole().map(|ticks| (f64::from(ticks) * factor) as u32),
    };
    if !value.raw.is_table() {
        return Ok(Stop { ticks: ticks(value, 1.0)?, ..Stop::default() });
    }
    let table = value.table("ticks factor scale ease_out")?;
    let factor = table.or("factor", 1.0, |factor| factor.number_in(0.0..=100.0))?;
    Ok(Stop {
        ticks: ticks(table.need("ticks")?, factor)?,
        scale: table
            .maybe("scale", |scale| scale.check(Scale::from_f32(scale.number_in(0.0..=1.0)? as f32)))?,
        ease_out: table.or("ease_out", 0, Value::whole)?,
    })
}
