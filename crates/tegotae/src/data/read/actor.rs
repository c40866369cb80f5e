//! Profiles and kinds of actor.

use std::collections::BTreeMap;

use super::node::{Node, Read, Table};
use super::shape;
use crate::body::Movement;
use crate::hit::AnyShape3;
use crate::nav::{Costs, Moves, Profile, Tactics};
use crate::sim::ActorKind;
use crate::voxel::{VoxelError, Walker};

const PROFILE_KEYS: &str =
    "width height step_height jump jump_height drop keep_to_plane movement moves costs";
const ACTOR_KEYS: &str = "health profile hurtbox graze push_apart mass immovable chase_range tactics";

type Setter<T, To> = fn(T, To) -> Result<T, VoxelError>;

const MOVEMENT: [(&str, Setter<Movement, f64>); 20] = [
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

const COSTS: [(&str, Setter<Costs, u32>); 9] = [
    ("walk", Costs::with_walk),
    ("diagonal", Costs::with_diagonal),
    ("climb", Costs::with_climb),
    ("swim", Costs::with_swim),
    ("up", Costs::with_up),
    ("down", Costs::with_down),
    ("gap", Costs::with_gap),
    ("door", Costs::with_door),
    ("through", Costs::with_through),
];

pub(super) fn moves(node: Node<'_>) -> Read<Moves> {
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
    let named = node.list(usize::MAX, |name| name.choice("move", &choices))?;
    Ok(named.into_iter().fold(Moves::NONE, |all, one| all | one))
}

fn movement(mut movement: Movement, node: Node<'_>) -> Read<Movement> {
    let keys: Vec<_> = MOVEMENT.iter().map(|it| it.0).chain(SWITCHES.iter().map(|it| it.0)).collect();
    let table = node.table_with("air_jumps", &keys)?;
    for (key, set) in MOVEMENT {
        movement = table.set(key, movement, |it, to| to.check(set(it, to.number()?)))?;
    }
    for (key, set) in SWITCHES {
        movement = table.set(key, movement, |it, to| Ok(set(it, to.flag()?)))?;
    }
    table.set("air_jumps", movement, |it, to| to.check(it.with_air_jumps(to.whole()?)))
}

pub(super) fn costs(costs: Costs, node: Node<'_>) -> Read<Costs> {
    let table = node.table_with("", &COSTS.map(|it| it.0))?;
    COSTS
        .into_iter()
        .try_fold(costs, |costs, (key, set)| table.set(key, costs, |it, to| to.check(set(it, to.whole()?))))
}

fn walker(mut walker: Walker, table: Table<'_>) -> Read<Walker> {
    if table.get("jump").is_some() {
        table.refuse("jump_height", "`jump` sets this too; give only one of them")?;
    }
    walker = table.set("width", walker, |it, to| to.check(it.with_size(to.number()?, it.height())))?;
    walker = table.set("height", walker, |it, to| to.check(it.with_size(it.width(), to.number()?)))?;
    walker = table.set("step_height", walker, |it, to| to.check(it.with_step_height(to.number()?)))?;
    walker = table.set("jump", walker, |it, to| to.check(it.with_jump(to.whole()?)))?;
    walker = table.set("jump_height", walker, |it, to| to.check(it.with_jump_height(to.number()?)))?;
    walker = table.set("keep_to_plane", walker, |it, to| Ok(it.with_keep_to_plane(to.flag()?)))?;
    table.set("drop", walker, |it, to| to.check(it.with_drop(to.whole()?)))
}

/// A profile that is `base` but for what the table says.
fn profile(base: Profile, table: Table<'_>) -> Read<Profile> {
    // It flies if either its moves or its movement say so. The flight of the base is kept in the movement alone, so
    // that either key can take it away.
    let keeps_flight = base.movement().flying() && table.get("moves").is_none();
    Ok(Profile::new(walker(*base.walker(), table)?)
        .with_moves(table.or("moves", base.moves() - Moves::FLY, moves)?)
        .with_movement(table.set("movement", base.movement().with_flying(keeps_flight), movement)?)
        .with_costs(table.set("costs", *base.costs(), costs)?))
}

pub(super) fn named_profile(node: Node<'_>) -> Read<Profile> {
    profile(Profile::default(), node.table_in("profiles", PROFILE_KEYS)?)
}

fn tactics(node: Node<'_>) -> Read<Tactics> {
    let table = node.table("stop_distance retreat_distance surround")?;
    let tactics = Tactics::default().with_surround(table.or("surround", false, Node::flag)?);
    let tactics =
        table.set("stop_distance", tactics, |it, to| to.check(it.with_stop_distance(to.number()?)))?;
    table.set("retreat_distance", tactics, |it, to| to.check(it.with_retreat_distance(to.number()?)))
}

pub(super) fn kind(node: Node<'_>, profiles: &BTreeMap<String, Profile>) -> Read<ActorKind> {
    let table = node.table_in("actors", &format!("{ACTOR_KEYS} {PROFILE_KEYS}"))?;
    let base = table.or("profile", Profile::default(), |name| {
        Ok(profiles[name.one_of("profile", &profiles.keys().map(String::as_str).collect::<Vec<_>>())?])
    })?;
    let mut kind = ActorKind::new(profile(base, table)?, table.need("health")?.whole_in(1..=u32::MAX)?)
        .with_hurtbox_parts(table.or("hurtbox", Vec::new(), shape::hurtbox::<AnyShape3, 3>)?)
        .with_push_apart(table.or("push_apart", true, Node::flag)?)
        .with_immovable(table.or("immovable", false, Node::flag)?)
        .with_tactics(table.or("tactics", Tactics::default(), tactics)?);
    kind = table.set("graze", kind, |it, to| to.check(it.with_graze(to.float()?)))?;
    kind = table.set("mass", kind, |it, to| to.check(it.with_mass(to.float()?)))?;
    table.set("chase_range", kind, |it, to| Ok(it.with_chase_range(to.whole()?)))
}
