//! Stops, blows and defences.

use super::node::{Node, Read, Table};
use crate::combat::{Attributes, Away, Blow, Defense};
use crate::data::Reader;
use crate::time::{HitStop, Scale, Stacking, StopLength};

pub(super) const KEYS: &str = "damage knock_back stun invulnerable hit_stop attacker_stop victim_stop world_stop \
                               tag attributes away guard counter juggle";

const ATTRIBUTES: [(&str, Attributes); 8] = [
    ("high", Attributes::HIGH),
    ("mid", Attributes::MID),
    ("low", Attributes::LOW),
    ("unblockable", Attributes::UNBLOCKABLE),
    ("throw", Attributes::THROW),
    ("projectile", Attributes::PROJECTILE),
    ("any_height", Attributes::ANY_HEIGHT),
    ("all", Attributes::ALL),
];
const AWAY: [(&str, Away); 3] =
    [("forward", Away::Forward), ("from_attacker", Away::FromAttacker), ("from_contact", Away::FromContact)];
const STACKING: [(&str, Stacking); 3] =
    [("slowest", Stacking::Slowest), ("replace", Stacking::Replace), ("extend", Stacking::Extend)];

/// What the top of a file says of all its blows.
pub(super) struct Conventions<'a> {
    reader: &'a Reader,
    stop_length: StopLength,
    stop_scale: Scale,
    /// The library's, and then the game's own.
    attributes: Vec<(&'a str, Attributes)>,
}

fn scale(node: Node<'_>) -> Read<Scale> {
    node.check(Scale::from_f32(node.float_in(0.0..=1000.0)?))
}

fn stop_length(node: Node<'_>) -> Read<StopLength> {
    let table = node.table("base slope cap")?;
    let (base, slope) = (table.need("base")?.number()?, table.need("slope")?.number()?);
    node.check(StopLength::new(base, slope, table.need("cap")?.whole()?))
}

impl<'a> Conventions<'a> {
    pub(super) fn of(root: Table<'a>) -> Read<Conventions<'a>> {
        let (reader, mut attributes) = (root.0.file.reader, Vec::from(ATTRIBUTES));
        for (bit, node) in root.list("attributes", 8, Ok)?.into_iter().enumerate() {
            let name = node.text()?;
            if attributes.iter().any(|known| (reader.are_alike)(known.0, name)) {
                return Err(node.fault(format!("there is an attribute `{name}` already")));
            }
            attributes.push((name, Attributes::custom(1 << bit)));
        }
        Ok(Conventions {
            reader,
            stop_length: root.or("stop_length", StopLength::default(), stop_length)?,
            stop_scale: root.or("stop_scale", reader.stop_scale, scale)?,
            attributes,
        })
    }

    /// The stop of a blow of so much damage. One that is left out has no length.
    pub(super) fn stop(&self, node: Option<Node<'_>>, damage: u32) -> Read<HitStop> {
        let of_length = |node: Node<'_>, factor: f64| {
            let ticks = match node.is_text() {
                true => {
                    node.one_of("length", &["damage"]).map(|_| self.stop_length.ticks(damage.into(), factor))
                }
                false => node.whole().map(|ticks| (f64::from(ticks) * factor) as u32),
            };
            ticks.map(|ticks| HitStop::new(ticks).with_scale(self.stop_scale))
        };
        let stop = match node {
            None => HitStop::new(0).with_scale(self.stop_scale),
            Some(node) if node.is_table() => {
                let table = node.table("ticks factor scale ease_out stacking")?;
                let factor = table.or("factor", 1.0, |factor| factor.number_in(0.0..=100.0))?;
                of_length(table.need("ticks")?, factor)?
                    .with_scale(table.or("scale", self.stop_scale, scale)?)
                    .with_ease_out(table.or("ease_out", 0, Node::whole)?)
                    .with_stacking(
                        table.or("stacking", Stacking::Slowest, |it| it.choice("stacking", &STACKING))?,
                    )
            }
            Some(node) => of_length(node, 1.0)?,
        };
        Ok((self.reader.change_stop)(stop))
    }

    /// One name, or a list of them.
    fn attributes(&self, node: Node<'_>) -> Read<Attributes> {
        let one = |node: Node<'_>| node.choice("attribute", &self.attributes);
        let all = if node.is_list() { node.list(usize::MAX, one)? } else { vec![one(node)?] };
        Ok(all.into_iter().fold(Attributes::custom(0), |all, one| all | one))
    }

    /// The blow of a table. What that leaves out is taken from `shared`.
    pub(super) fn blow(&self, own: Table<'_>, shared: Option<Table<'_>>) -> Read<Blow> {
        let holder = shared.filter(|shared| own.get("damage").is_none() && shared.get("damage").is_some());
        self.blow_of(holder.unwrap_or(own).need("damage")?.whole()?, own, shared)
    }

    /// The same with its damage given.
    pub(super) fn blow_of(&self, damage: u32, own: Table<'_>, shared: Option<Table<'_>>) -> Read<Blow> {
        let tables = || [Some(own), shared].into_iter().flatten();
        let get = |key: &str| tables().find_map(|table| table.get(key));
        let stop = |key: &str| self.stop(tables().find_map(|it| it.get(key).or(it.get("hit_stop"))), damage);
        let whole = |key: &str, default: u32| get(key).map_or(Ok(default), Node::whole);
        // It is checked even where both of the others take its place.
        _ = self.stop(own.get("hit_stop"), damage)?;
        let mut blow = Blow::new(damage)
            .with_stun(whole("stun", 0)?)
            .with_invulnerable(whole("invulnerable", 0)?)
            .with_juggle(whole("juggle", 1)?)
            .with_attacker_stop(stop("attacker_stop")?)
            .with_victim_stop(stop("victim_stop")?)
            .with_world_stop(self.stop(get("world_stop"), damage)?)
            .with_tag(get("tag").map_or(Ok(0), |tag| tag.whole_in(0..=u64::MAX))?)
            .with_attributes(get("attributes").map_or(Ok(Attributes::MID), |it| self.attributes(it))?)
            .with_away(get("away").map_or(Ok(Away::Forward), |it| it.choice("direction", &AWAY))?);
        if let Some(speeds) = get("knock_back") {
            let [away, up] = speeds.floats()?;
            blow = speeds.check(blow.with_knock_back(away, up))?;
        }
        if let Some(counter) = get("counter") {
            let table = counter.table("damage stun")?;
            blow = blow.with_counter(table.or("damage", 0, Node::whole)?, table.or("stun", 0, Node::whole)?);
        }
        get("guard").map_or(Ok(blow), |guard| self.guarded(blow, guard))
    }

    fn guarded(&self, blow: Blow, node: Node<'_>) -> Read<Blow> {
        let table = node.table("chip stun push stop")?;
        let (chip, stun) = (table.or("chip", 0, Node::whole)?, table.or("stun", 0, Node::whole)?);
        let blow = node.check(blow.with_guard(chip, stun, table.or("push", 0.0, Node::float)?))?;
        table.set("stop", blow, |it, to| Ok(it.with_guard_stop(self.stop(Some(to), it.damage())?)))
    }

    /// A defence, whose table may also hold the `others`.
    pub(super) fn defense(&self, node: Node<'_>, others: &[&str]) -> Read<Defense> {
        let table = node.table_with("kind against arc stun stop hits max_damage", others)?;
        let kind = table.need("kind")?.one_of("defence", &["guard", "parry", "dodge", "armor"])?;
        if kind != "parry" {
            table.refuse("stun stop", "only a parry has this")?;
        }
        if kind != "armor" {
            table.refuse("hits max_damage", "only armour has this")?;
        }
        let limit = |key| table.or(key, u32::MAX, Node::whole);
        let defense = match kind {
            "guard" => Defense::guard(),
            "parry" => Defense::parry(table.or("stun", 0, Node::whole)?, self.stop(table.get("stop"), 0)?),
            "dodge" => Defense::dodge(),
            _ => Defense::armor(limit("hits")?, limit("max_damage")?),
        };
        let defense = table.set("against", defense, |it, to| Ok(it.against(self.attributes(to)?)))?;
        table.set("arc", defense, |it, to| to.check(it.with_arc(to.float()?)))
    }
}
