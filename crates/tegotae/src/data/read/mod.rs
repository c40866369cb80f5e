//! From a [`Value`] to definitions. Each file reads one kind of table, and leaves what it can to the library's setters.

mod actor;
mod attack;
mod blow;
mod node;
mod projectile;
mod shape;
mod tile_profile;
mod words;

use std::collections::BTreeMap;

use blow::Conventions;
use node::{File, Node, Read, Table};
use shape::Geometry;

use super::{Definitions, Ids, Reader, Value};
use crate::combat::{Combat, Combos};
use crate::time::Motion;

const FORMAT_VERSION: u32 = 1;
const KEYS: &str = "tegotae_data stop_length stop_scale attributes combos hurtboxes attacks projectiles blows stops defenses \
                    motions profiles";

pub(super) fn definitions<S: Geometry<N>, const N: usize>(
    reader: &Reader,
    value: &Value,
) -> Read<Definitions<S, N>> {
    let file = File { reader, root: value };
    // A newer file may have keys that are unknown here, so its version comes first.
    if let Some(version) = file.root().get("tegotae_data")
        && version.whole_in(1..=u32::MAX)? > FORMAT_VERSION
    {
        return Err(
            version.fault(format!("this release reads version {FORMAT_VERSION}; a newer one is needed"))
        );
    }
    let root = file.root().table_in("", &format!("{KEYS} {}", if N == 3 { "actors" } else { "" }))?;
    let conventions = &Conventions::of(root)?;
    let names = attack::Names { attacks: names(root, "attacks")?, hurtboxes: names(root, "hurtboxes")? };
    let (profiles, tile_profiles) = match N {
        2 => (BTreeMap::new(), section(root, "profiles", tile_profile::profile)?),
        _ => (section(root, "profiles", actor::named_profile)?, BTreeMap::new()),
    };
    let definitions = Definitions {
        hurtboxes: section(root, "hurtboxes", shape::hurtbox)?,
        actors: section(root, "actors", |node| actor::kind(node, &profiles))?,
        profiles,
        tile_profiles,
        attacks: section(root, "attacks", |node| attack::attack(node, &names, conventions))?,
        projectiles: section(root, "projectiles", |node| projectile::kind(node, conventions))?,
        blows: section(root, "blows", |node| conventions.blow(node.table_in("blows", blow::KEYS)?, None))?,
        stops: section(root, "stops", |node| conventions.stop(Some(node), 0))?,
        defenses: section(root, "defenses", |node| conventions.defense(node, &node.own_keys("defenses")))?,
        motions: section(root, "motions", motion)?,
        combos: root.maybe("combos", combos)?,
    };
    // A fight has the last word on what it takes. Asking it now keeps a reload from failing halfway.
    definitions.install(&mut Combat::new(), &mut Ids::new())?;
    Ok(definitions)
}

fn names<'a>(root: Table<'a>, key: &str) -> Read<Vec<&'a str>> {
    let mut names: Vec<_> = root.or(key, Vec::new(), Node::entries)?.iter().map(|entry| entry.0).collect();
    names.sort_unstable();
    Ok(names)
}

fn section<'a, T>(
    root: Table<'a>,
    key: &str,
    read: impl Fn(Node<'a>) -> Read<T>,
) -> Read<BTreeMap<String, T>> {
    let mut named = BTreeMap::new();
    for (name, node) in root.or(key, Vec::new(), Node::entries)? {
        if named.insert(name.into(), read(node)?).is_some() {
            return Err(node.fault("this name is there twice"));
        }
    }
    Ok(named)
}

fn motion(node: Node<'_>) -> Read<Motion> {
    let notation = |node: Node<'_>| node.check(Motion::new(node.text()?));
    if !node.is_table() {
        return notation(node);
    }
    let table = node.table_in("motions", "directions ticks charge")?;
    let motion = notation(table.need("directions")?)?;
    let motion = table.set("ticks", motion, |it, to| Ok(it.with_ticks(to.whole()?)))?;
    table.set("charge", motion, |it, to| Ok(it.with_charge(to.whole()?)))
}

fn combos(node: Node<'_>) -> Read<Combos> {
    let table = node.table("full_hits step min_factor stun_decay juggle_limit")?;
    let share = |key| table.or(key, 0.0, |share| share.float_in(0.0..=1.0));
    let scaled = Combos::default().with_scaling(
        table.or("full_hits", 0, Node::whole)?,
        share("step")?,
        share("min_factor")?,
    );
    let combos = node.check(scaled)?.with_stun_decay(table.or("stun_decay", 0, Node::whole)?);
    table.set("juggle_limit", combos, |it, to| Ok(it.with_juggle_limit(to.whole()?)))
}
