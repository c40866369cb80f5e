//! The kinds of actor.

use tegotae::body::Movement;
use tegotae::nav::{Moves, Profile};
use tegotae::sim::ActorKind;
use tegotae::voxel::{self, Walker};

use super::value::{Read, Value};
use super::{Look, Names, look, weapons};
use crate::Buttons;

/// Each actor keeps the state of each of its own.
const MOST_EMITTERS: usize = 16;
/// The fallen don't count as a crowd's actors, so nothing else bounds how many there are.
const MOST_LINGER: u32 = 3600;
/// Surveying the ground takes time in proportion to a walker's volume.
const MOST_WIDTH: f64 = 8.0;
const MOST_HEIGHT: f64 = 16.0;
/// The apex of the highest `jump`.
const MOST_JUMP_HEIGHT: f64 = 16.25;

/// How an enemy moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mind {
    Chase,
    /// Chases until it has the hero in range.
    Shoot,
    Stand,
}

#[derive(Clone, Debug)]
pub(crate) struct Role {
    pub profile: Profile,
    pub kind: ActorKind,
    pub mind: Mind,
    pub attacks: Vec<usize>,
    pub emitters: Vec<usize>,
    /// Within these of a foe it attacks, and fires.
    pub reach: f64,
    pub range: f64,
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

type Setter = fn(Movement, f64) -> Result<Movement, voxel::VoxelError>;

const MOVEMENT: [(&str, Setter); 20] = [
    ("speed", Movement::with_speed),
    ("sprint_speed", Movement::with_sprint_speed),
    ("crouch_speed", Movement::with_crouch_speed),
    ("climb_speed", Movement::with_climb_speed),
    ("swim_speed", Movement::with_swim_speed),
    ("sinking", Movement::with_sinking),
    ("fall_speed", Movement::with_fall_speed),
    ("acceleration", Movement::with_acceleration),
    ("air_acceleration", Movement::with_air_acceleration),
    ("gravity", Movement::with_gravity),
    ("crouch_height", Movement::with_crouch_height),
    ("coyote_time", Movement::with_coyote_time),
    ("jump_buffer", Movement::with_jump_buffer),
    ("jump_cut", Movement::with_jump_cut),
    ("corner_correction", Movement::with_corner_correction),
    ("air_jump_height", Movement::with_air_jump_height),
    ("wall_slide_speed", Movement::with_wall_slide_speed),
    ("wall_jump_speed", Movement::with_wall_jump_speed),
    ("wall_jump_time", Movement::with_wall_jump_time),
    ("stunned_air_control", Movement::with_stunned_air_control),
];

type Switch = fn(Movement, bool) -> Movement;

const SWITCHES: [(&str, Switch); 4] = [
    ("auto_jump", Movement::with_auto_jump),
    ("auto_grab", Movement::with_auto_grab),
    ("flying", Movement::with_flying),
    ("free_swimming", Movement::with_free_swimming),
];

fn movement(value: Value<'_>) -> Read<Movement> {
    let numbers = MOVEMENT.map(|setting| setting.0).join(" ");
    let switches = SWITCHES.map(|setting| setting.0).join(" ");
    let table = value.table(&format!("{numbers} air_jumps {switches}"))?;
    let mut movement = Movement::default();
    for (key, set) in MOVEMENT {
        movement = table.set(key, movement, |it, to| to.check(set(it, to.number_in(-1e9..=1e9)?)))?;
    }
    for (key, set) in SWITCHES {
        movement = table.set(key, movement, |it, to| Ok(set(it, to.flag()?)))?;
    }
    table.set("air_jumps", movement, |it, to| to.check(it.with_air_jumps(to.whole()?)))
}

fn moves(value: Value<'_>) -> Read<Moves> {
    let choices = [
        ("walk", Moves::WALK | Moves::STEP),
        ("diagonal", Moves::DIAGONAL),
        ("jump", Moves::JUMP),
        ("drop", Moves::DROP),
        ("gap", Moves::GAP),
        ("climb", Moves::CLIMB),
        ("swim", Moves::SWIM),
        ("door", Moves::DOOR),
        ("all", Moves::ALL),
        ("leap", Moves::LEAP),
        ("through", Moves::THROUGH),
        ("fly", Moves::FLY),
        ("link", Moves::LINK),
        ("straight", Moves::STRAIGHT),
    ];
    Ok(value.list(|name| name.choice("move", &choices))?.into_iter().fold(Moves::NONE, |all, one| all | one))
}

pub(super) fn role(value: Value<'_>, names: &Names<'_>, is_hero: bool) -> Read<Role> {
    let table = value.table(
        "health width height step_height jump drop movement moves mind attacks emitters reach range hurtbox \
         graze push_apart dash weight score linger figure color jump_height keep_to_plane",
    )?;
    let walker = Walker::default();
    let walker = table.set("width", walker, |it, to| {
        to.check(it.with_size(to.number_in(0.0..=MOST_WIDTH)?, it.height()))
    })?;
    let walker = table.set("height", walker, |it, to| {
        to.check(it.with_size(it.width(), to.number_in(0.0..=MOST_HEIGHT)?))
    })?;
    let walker = table.set("step_height", walker, |it, to| to.check(it.with_step_height(to.number()?)))?;
    let walker = table.set("jump", walker, |it, to| to.check(it.with_jump(to.whole()?)))?;
    let walker = table.set("jump_height", walker, |it, to| match table.get("jump") {
        Some(_) => Err(to.fault("`jump` sets this too; give only one of them")),
        None => to.check(it.with_jump_height(to.number_in(0.0..=MOST_JUMP_HEIGHT)?)),
    })?;
    let walker = table.set("keep_to_plane", walker, |it, to| Ok(it.with_keep_to_plane(to.flag()?)))?;
    let walker = table.set("drop", walker, |it, to| to.check(it.with_drop(to.whole()?)))?;
    // In this order, it flies if either its moves or its movement say so.
    let profile = Profile::new(walker)
        .with_moves(table.or("moves", Moves::ALL, moves)?)
        .with_movement(table.or("movement", Movement::default(), movement)?);
    let health = table.need("health")?.whole_in(1..=u32::MAX)?;
    let kind = ActorKind::new(profile, health).with_push_apart(table.or("push_apart", true, Value::flag)?);
    let kind = table.set("hurtbox", kind, |kind, to| Ok(kind.with_hurtbox(weapons::shape(to)?)))?;
    let attacks =
        table.list("attacks", Buttons::ATTACKS.len(), |name| name.one_of("attack", &names.attacks))?;
    let minds = [("chase", Mind::Chase), ("shoot", Mind::Shoot), ("stand", Mind::Stand)];
    let distance = |value: Value<'_>| value.number_in(0.0..=10_000.0);
    Ok(Role {
        profile,
        kind: table.set("graze", kind, |kind, to| to.check(kind.with_graze(to.float()?)))?,
        mind: table.or("mind", Mind::Chase, |mind| mind.choice("mind", &minds))?,
        attacks,
        emitters: table.list("emitters", MOST_EMITTERS, |name| name.one_of("emitter", &names.emitters))?,
        reach: table.or("reach", 1.5, distance)?,
        range: table.or("range", 12.0, distance)?,
        dash: table.maybe("dash", dash)?,
        weight: table.or("weight", 1.0, |weight| weight.number_in(1.0..=1000.0))?,
        score: table.or("score", 0, Value::whole)?,
        linger: table.or("linger", 0, |ticks| ticks.whole_in(0..=MOST_LINGER))?,
        look: look::look(table, is_hero, health)?,
    })
}
