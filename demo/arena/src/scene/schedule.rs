//! What comes when: emitters, the yard and waves.

use super::Names;
use super::value::{Read, Value};
use crate::fight::MOST_ACTORS;

/// Each kind has a planner and a flow field of its own.
const MOST_KINDS_A_WAVE: usize = 32;

/// Fires volleys, from a place of its own or from the walkers that carry it.
#[derive(Clone, Debug)]
pub(crate) struct Emitter {
    pub projectile: usize,
    pub at: Option<[f64; 3]>,
    pub team: u8,
    /// Whether it points at a foe.
    pub aimed: bool,
    pub count: u32,
    /// In degrees: where the first projectile of a volley flies, the step to the next, and to the next volley.
    pub first: f64,
    pub step: f64,
    pub turn: f64,
    /// Level and upward.
    pub speed: f64,
    pub rise: f64,
    pub start: u32,
    pub every: u32,
    pub volleys: u32,
    /// After each so many volleys, it waits so many ticks longer.
    pub burst: u32,
    pub pause: u32,
    /// Of its muzzle, above its walker's feet.
    pub height: Option<f64>,
}

#[derive(Clone, Debug)]
pub(crate) struct Wave {
    /// Walkers, and how many of each.
    pub enemies: Vec<(usize, u32)>,
    pub delay: u32,
    /// The places where they come in, one after another.
    pub at: Vec<[f64; 3]>,
    /// The least and the greatest distance from the hero at which they come in.
    pub within: Option<[f64; 2]>,
    /// The health that the hero gets back as it begins.
    pub heal: u32,
    pub title: String,
}

/// One who stands in the yard.
#[derive(Clone, Debug)]
pub(crate) struct Post {
    pub walker: usize,
    /// From the hero's start.
    pub offset: [f64; 3],
}

pub(super) fn post(value: Value<'_>, names: &Names<'_>) -> Read<Post> {
    let table = value.table("walker offset")?;
    Ok(Post {
        walker: table.need("walker")?.one_of("walker", &names.walkers)?,
        offset: table.or("offset", [0.0, 0.0, -3.0], |offset| offset.array(Value::number))?,
    })
}

/// A place, or a list of them.
fn places(value: Value<'_>) -> Read<Vec<[f64; 3]>> {
    match value.raw.as_array().and_then(|items| items.first()) {
        Some(first) if first.get_ref().is_array() => value.list(Value::place),
        _ => Ok(vec![value.place()?]),
    }
}

pub(super) fn emitter(value: Value<'_>, names: &Names<'_>) -> Read<Emitter> {
    let table = value
        .table("projectile pattern at team aimed count facing spread turn speed rise start every volleys burst pause height")?;
    let count = table.or("count", 1, |count| count.whole_in(1..=10_000))?;
    let is_ring =
        table.or("pattern", false, |name| name.choice("pattern", &[("fan", false), ("ring", true)]))?;
    let (facing, spread) =
        (table.or("facing", 0.0, Value::number)?, table.or("spread", 30.0, Value::number)?);
    let (first, step) = match count {
        _ if is_ring => (facing, 360.0 / f64::from(count)),
        1 => (facing, 0.0),
        _ => (facing - spread / 2.0, spread / f64::from(count - 1)),
    };
    Ok(Emitter {
        projectile: table.need("projectile")?.one_of("projectile", &names.projectiles)?,
        at: table.maybe("at", Value::place)?,
        team: table.or("team", 1, |team| team.choice("team", &[("hero", 0), ("enemy", 1)]))?,
        aimed: table.or("aimed", false, Value::flag)?,
        count,
        first,
        step,
        turn: table.or("turn", 0.0, Value::number)?,
        speed: table.or("speed", 12.0, Value::number)?,
        rise: table.or("rise", 0.0, Value::number)?,
        start: table.or("start", 0, Value::whole)?,
        every: table.or("every", 60, |ticks| ticks.whole_in(1..=1_000_000))?,
        volleys: table.or("volleys", u32::MAX, Value::whole)?,
        burst: table.or("burst", 1, |volleys| volleys.whole_in(1..=1_000_000))?,
        pause: table.or("pause", 0, Value::whole)?,
        height: table.maybe("height", |height| height.number_in(0.0..=64.0))?,
    })
}

pub(super) fn wave(value: Value<'_>, names: &Names<'_>) -> Read<Wave> {
    let table = value.table("enemies delay at within heal title")?;
    let listed = table.need("enemies")?;
    let mut enemies = Vec::new();
    for (walker, count) in listed.keyed_by("walker", &names.walkers)? {
        enemies.push((walker, count.whole_in(0..=MOST_ACTORS)?));
    }
    if enemies.len() > MOST_KINDS_A_WAVE {
        return Err(listed.fault(format!("a wave holds at most {MOST_KINDS_A_WAVE} kinds of walker")));
    }
    if enemies.iter().map(|&(_, count)| u64::from(count)).sum::<u64>() > MOST_ACTORS.into() {
        return Err(listed.fault(format!("a wave holds at most {MOST_ACTORS}")));
    }
    let within = |value: Value<'_>| match value.array(|blocks| blocks.number_in(0.0..=100.0))? {
        [least, most] if least <= most => Ok([least, most]),
        _ => Err(value.fault("expected the least distance first")),
    };
    Ok(Wave {
        enemies,
        delay: table.or("delay", 0, Value::whole)?,
        at: table.or("at", Vec::new(), places)?,
        within: table.maybe("within", within)?,
        heal: table.or("heal", 0, Value::whole)?,
        title: table.or("title", "", Value::text)?.into(),
    })
}
