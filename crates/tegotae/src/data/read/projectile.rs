//! Kinds of projectile.

use super::blow::{self, Conventions};
use super::node::{Node, Read};
use crate::projectile::ProjectileKind;

const KEYS: &str = "radius gravity lifetime pierce drag acceleration final_speed turn homing homing_range bounces \
                    restitution cancel rehit trail beam";

pub(super) fn kind(node: Node<'_>, conventions: &Conventions<'_>) -> Read<ProjectileKind> {
    let table = node.table_in("projectiles", &format!("{KEYS} {}", blow::KEYS))?;
    for (detail, main) in
        [("final_speed", "acceleration"), ("homing_range", "homing"), ("restitution", "bounces")]
    {
        if table.get(main).is_none() {
            table.refuse(detail, &format!("this has no effect without `{main}`"))?;
        }
    }
    if table.get("trail").is_some() {
        table.refuse("beam", "give either `trail` or `beam`")?;
    }
    let mut kind = ProjectileKind::new(conventions.blow(table, None)?);
    kind = table.set("radius", kind, |it, to| to.check(it.with_radius(to.float()?)))?;
    kind = table.set("gravity", kind, |it, to| to.check(it.with_gravity(to.number()?)))?;
    kind = table.set("lifetime", kind, |it, to| Ok(it.with_lifetime(to.whole_in(1..=u32::MAX)?)))?;
    kind = table.set("pierce", kind, |it, to| Ok(it.with_pierce(to.whole_in(0..=u32::MAX)?)))?;
    kind = table.set("drag", kind, |it, to| to.check(it.with_drag(to.number()?)))?;
    kind = table.set("acceleration", kind, |it, to| {
        to.check(it.with_acceleration(to.number()?, table.need("final_speed")?.number_in(0.0..=1e7)?))
    })?;
    kind = table.set("turn", kind, |it, to| to.check(it.with_turn(to.number()?)))?;
    kind = table.set("homing", kind, |it, to| {
        let range = table.or("homing_range", f64::INFINITY, |range| range.number_in(0.0..=f64::INFINITY))?;
        to.check(it.with_homing(to.number()?, range))
    })?;
    kind = table.set("bounces", kind, |it, to| {
        let restitution = table.or("restitution", 1.0, |share| share.number_in(0.0..=1.0))?;
        to.check(it.with_bounces(to.whole_in(0..=u32::MAX)?, restitution))
    })?;
    kind = table.set("cancel", kind, |it, to| Ok(it.with_cancel(to.whole_in(0..=u8::MAX)?)))?;
    kind = table.set("rehit", kind, |it, to| Ok(it.with_rehit(to.whole()?)))?;
    kind = table.set("trail", kind, |it, to| to.check(it.with_trail(to.whole()?)))?;
    table.set("beam", kind, |it, to| to.check(it.with_beam(to.number()?)))
}
