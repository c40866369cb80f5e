//! Attacks, with their hitboxes and cancels.

use std::ops::RangeInclusive;

use super::blow::{self, Conventions};
use super::node::{Node, Read, Table};
use super::shape::{self, Geometry};
use crate::combat::{Attack, Blow, Hitbox};
use crate::data::definitions::{AttackDefinition, CancelDefinition};

const KEYS: &str =
    "hitbox hitboxes ticks priority rehit cancels hurtboxes defenses root_motion cues charge clash one_stop";
/// Those of a hitbox, besides its shape, its ticks and its blow.
const HITBOX_KEYS: &str = "arc thrust group throw";
const MOST_HITBOXES: usize = 32;
/// Of cancels, hurtboxes, defences and root motions. A fight looks through these lists in each tick.
const MOST_WINDOWS: usize = 64;
const MOST_TICKS: u32 = 1_000_000;

/// What an attack can refer to.
pub(super) struct Names<'a> {
    pub attacks: Vec<&'a str>,
    pub hurtboxes: Vec<&'a str>,
}

pub(super) fn attack<S: Geometry<N>, const N: usize>(
    node: Node<'_>,
    names: &Names<'_>,
    conventions: &Conventions<'_>,
) -> Read<AttackDefinition<S, N>> {
    let table =
        node.table_in("attacks", &format!("{KEYS} {HITBOX_KEYS} {} {}", blow::KEYS, S::ATTACK_KEYS))?;
    let has_phases = table.need("ticks")?.is_list() && table.get("hitboxes").is_none();
    let (length, hitboxes) = match has_phases || table.get("hitbox").is_some() {
        true => one_hitbox(table, conventions)?,
        false => listed_hitboxes(table, conventions)?,
    };
    let mut attack = hitboxes
        .into_iter()
        .fold(Attack::empty(length), Attack::with_hitbox)
        .with_priority(table.or("priority", 0, |priority| priority.whole_in(i32::MIN..=i32::MAX))?)
        .with_one_stop(table.or("one_stop", false, Node::flag)?);
    attack = table.set("rehit", attack, |it, to| Ok(it.with_rehit(to.whole()?)))?;
    attack = table.set("charge", attack, |it, to| {
        let charge = to.table("tick max_ticks factor")?;
        let (tick, max_ticks) =
            (charge.need("tick")?.whole_in(0..=length - 1)?, charge.need("max_ticks")?.whole()?);
        Ok(it.with_charge(tick, max_ticks, charge.or("factor", 1.0, |factor| factor.float_in(0.0..=1000.0))?))
    })?;
    attack = table.set("clash", attack, |it, to| {
        let clash = to.table(&format!("strength {}", blow::KEYS))?;
        let recoil = conventions.blow_of(clash.or("damage", 0, Node::whole)?, clash, None)?;
        Ok(it.with_clash(clash.or("strength", 0, |strength| strength.whole_in(0..=u8::MAX))?, recoil))
    })?;
    for node in table.list("defenses", MOST_WINDOWS, Ok)? {
        let defense = conventions.defense(node, &["window"])?;
        attack = attack.with_defense(window(Table(node), length)?, defense);
    }
    for motion in table.list("root_motion", MOST_WINDOWS, |node| node.table("window offset"))? {
        attack = attack.with_root_motion(window(motion, length)?, motion.need("offset")?.floats()?);
    }
    for tick in table.list("cues", MOST_WINDOWS, |tick| tick.whole_in(0..=length.saturating_sub(1)))? {
        attack = attack.with_cue(tick);
    }
    let hurtboxes = table.list("hurtboxes", MOST_WINDOWS, |node| {
        let table = node.table("window hurtbox")?;
        Ok((window(table, length)?, table.need("hurtbox")?.one_of("hurtbox", &names.hurtboxes)?.into()))
    })?;
    let cancels = table.list("cancels", MOST_WINDOWS, |node| {
        let table = node.table("into window needs_hit")?;
        Ok(CancelDefinition {
            window: window(table, length)?,
            into: table.need("into")?.one_of("attack", &names.attacks)?.into(),
            needs_hit: table.or("needs_hit", false, Node::flag)?,
        })
    })?;
    Ok(AttackDefinition { attack: S::finish(attack, table)?, hurtboxes, cancels })
}

/// The `window` of a table. It may run past the attack's end, which is a way to say "from here on".
fn window(table: Table<'_>, length: u32) -> Read<RangeInclusive<u32>> {
    let node = table.need("window")?;
    match node.array(Node::whole)? {
        [first, last] if first <= last && first <= length => Ok(first..=last),
        _ => Err(node.fault(format!("expected a first and a last tick, within the attack's {length}"))),
    }
}

/// The length and the hitbox of an attack with `hitbox` and `ticks = [startup, active, recovery]`.
fn one_hitbox<S: Geometry<N>, const N: usize>(
    table: Table<'_>,
    conventions: &Conventions<'_>,
) -> Read<(u32, Vec<Hitbox<S, N>>)> {
    table.refuse("hitboxes", "give either `hitbox` or `hitboxes`")?;
    let ticks = table.need("ticks")?;
    let [startup, active, recovery] = ticks.array(|ticks| ticks.whole_in(0..=MOST_TICKS))?;
    if active == 0 {
        return Err(ticks.fault("an attack needs at least one active tick"));
    }
    let form = form(table.need("hitbox")?, "")?;
    let hitbox = hitbox(form, conventions.blow(table, None)?, startup..=startup + active - 1, table)?;
    Ok((startup + active + recovery, vec![hitbox]))
}

/// The same for one whose `ticks` are its length, and that has any number of `hitboxes`.
fn listed_hitboxes<S: Geometry<N>, const N: usize>(
    table: Table<'_>,
    conventions: &Conventions<'_>,
) -> Read<(u32, Vec<Hitbox<S, N>>)> {
    let ticks = table.need("ticks")?;
    if ticks.is_list() {
        return Err(ticks.fault("with `hitboxes`, this is one number: the attack's whole length"));
    }
    let length = ticks.whole_in(1..=MOST_TICKS)?;
    table.refuse(HITBOX_KEYS, "this belongs to a hitbox; put it in each of `hitboxes` that needs it")?;
    // The shared keys are checked even if every hitbox has its own.
    _ = conventions.blow_of(table.or("damage", 0, Node::whole)?, table, None)?;
    let hitboxes = table.list("hitboxes", MOST_HITBOXES, |node| {
        let (form, own) = (form(node, &format!("window {HITBOX_KEYS} {}", blow::KEYS))?, Table(node));
        let ticks = window(own, length)?;
        if *ticks.end() >= length {
            return Err(own.need("window")?.fault(format!("the attack's last tick is {}", length - 1)));
        }
        hitbox(form, conventions.blow(own, Some(table))?, ticks, own)
    })?;
    if hitboxes.is_empty() {
        table.refuse(blow::KEYS, "the attack has no hitbox to deal this")?;
    }
    Ok((length, hitboxes))
}

enum Form<S> {
    Shape(S),
    /// Of this radius.
    Blade(f32),
}

fn form<S: Geometry<N>, const N: usize>(node: Node<'_>, others: &str) -> Read<Form<S>> {
    match shape::which(node, &[S::SHAPES, &[("blade", "radius")]].concat(), others)? {
        ("blade", table) => table.need("radius")?.size().map(Form::Blade),
        (name, table) => S::read(name, table).map(Form::Shape),
    }
}

/// Applies the [`HITBOX_KEYS`] of a table.
fn hitbox<S: Geometry<N>, const N: usize>(
    form: Form<S>,
    blow: Blow,
    ticks: RangeInclusive<u32>,
    table: Table<'_>,
) -> Read<Hitbox<S, N>> {
    let hitbox = match form {
        Form::Shape(shape) => Hitbox::<S, N>::new(shape, blow, ticks),
        Form::Blade(radius) => Hitbox::blade(radius, blow, ticks),
    };
    let [from, to] = table.or("arc", [0.0; 2], Node::floats)?;
    let hitbox = hitbox
        .with_arc(from, to)
        .with_thrust(table.or("thrust", [0.0; N], Node::floats)?)
        .with_group(table.or("group", 0, |group| group.whole_in(0..=u8::MAX))?);
    table.set("throw", hitbox, |it, to| {
        let throw = to.table("ticks place")?;
        Ok(it.with_throw(throw.need("ticks")?.whole_in(1..=MOST_TICKS)?, throw.need("place")?.floats()?))
    })
}
