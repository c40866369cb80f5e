//! What a scene's kinds of actor have beyond the library's.

use tegotae::nav::Profile;
use tegotae::sim::ActorKind;

use super::value::{Read, Table, Value};
use super::{Look, Names, look};
use crate::Buttons;

pub(super) const OWN_KEYS: [&str; 12] = [
    "mind", "attacks", "emitters", "at_once", "reach", "range", "dash", "weight", "score", "linger",
    "figure", "color",
];

/// Each actor keeps the state of each of its own.
const MOST_EMITTERS: usize = 16;
/// The fallen don't count as a crowd's actors, so nothing else bounds how many there are.
const MOST_LINGER: u32 = 3600;

/// How an enemy moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mind {
    Chase,
    /// Chases until it has the hero in range.
    Shoot,
    Stand,
    /// Hovers above the hero, and attacks from there.
    Swoop,
}

#[derive(Clone, Debug)]
pub(crate) struct Role {
    pub profile: Profile,
    pub kind: ActorKind,
    /// Without one of its own, it gets one that covers the fight's ground.
    pub has_chase_range: bool,
    pub mind: Mind,
    pub attacks: Vec<usize>,
    pub emitters: Vec<usize>,
    /// Within these of a foe it attacks, and fires.
    pub reach: f64,
    pub range: f64,
    /// As an enemy, it waits its turn while so many others are attacking.
    pub at_once: Option<usize>,
    pub dash: Option<Dash>,
    /// Divides its knock-back.
    pub weight: f64,
    pub score: u32,
    /// Ticks for which it stays once it is defeated.
    pub linger: u32,
    pub look: Look,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Dash {
    pub speed: f64,
    pub ticks: u32,
    /// From its end to the next.
    pub rest: u32,
    pub invulnerable: u32,
}

fn dash(value: Value<'_>) -> Read<Dash> {
    let table = value.table("speed ticks rest invulnerable")?;
    Ok(Dash {
        speed: table.or("speed", 20.0, |speed| speed.number_in(0.0..=1000.0))?,
        ticks: table.or("ticks", 10, Value::whole)?,
        rest: table.or("rest", 20, Value::whole)?,
        invulnerable: table.or("invulnerable", 0, Value::whole)?,
    })
}

pub(super) fn role(table: Table<'_>, kind: &ActorKind, names: &Names<'_>, is_hero: bool) -> Read<Role> {
    let attacks =
        table.list("attacks", Buttons::ATTACKS.len(), |name| name.one_of("attack", &names.attacks))?;
    let minds =
        [("chase", Mind::Chase), ("shoot", Mind::Shoot), ("stand", Mind::Stand), ("swoop", Mind::Swoop)];
    let distance = |value: Value<'_>| value.number_in(0.0..=10_000.0);
    Ok(Role {
        profile: *kind.profile(),
        kind: kind.clone(),
        has_chase_range: table.get("chase_range").is_some(),
        mind: table.or("mind", Mind::Chase, |mind| mind.choice("mind", &minds))?,
        attacks,
        emitters: table.list("emitters", MOST_EMITTERS, |name| name.one_of("emitter", &names.emitters))?,
        reach: table.or("reach", 1.5, distance)?,
        range: table.or("range", 12.0, distance)?,
        at_once: table.maybe("at_once", |count| count.whole_in(1..=100_000))?,
        dash: table.maybe("dash", dash)?,
        weight: table.or("weight", 1.0, |weight| weight.number_in(1.0..=1000.0))?,
        score: table.or("score", 0, Value::whole)?,
        linger: table.or("linger", 0, |ticks| ticks.whole_in(0..=MOST_LINGER))?,
        look: look::look(table, is_hero, kind.health())?,
    })
}
