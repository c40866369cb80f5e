//! Profiles for tile maps, in pixels.

use super::actor::{costs, moves};
use super::node::{Node, Read};
use crate::tiles::{Profile2, TileError};

const KEYS: &str =
    "width height step_height jump_height time_to_apex drop movement moves costs chase_range tactics";

type Setter = fn(Profile2, f32) -> Result<Profile2, TileError>;

const MOVEMENT: [(&str, Setter); 19] = [
    ("speed", Profile2::with_speed),
    ("sprint_speed", Profile2::with_sprint_speed),
    ("crouch_speed", Profile2::with_crouch_speed),
    ("climb_speed", Profile2::with_climb_speed),
    ("swim_speed", Profile2::with_swim_speed),
    ("sinking", Profile2::with_sinking),
    ("fall_speed", Profile2::with_fall_speed),
    ("acceleration", Profile2::with_acceleration),
    ("air_acceleration", Profile2::with_air_acceleration),
    ("crouch_height", Profile2::with_crouch_height),
    ("coyote_time", Profile2::with_coyote_time),
    ("jump_buffer", Profile2::with_jump_buffer),
    ("jump_cut", Profile2::with_jump_cut),
    ("corner_correction", Profile2::with_corner_correction),
    ("air_jump_height", Profile2::with_air_jump_height),
    ("wall_slide_speed", Profile2::with_wall_slide_speed),
    ("wall_jump_speed", Profile2::with_wall_jump_speed),
    ("wall_jump_time", Profile2::with_wall_jump_time),
    ("stunned_air_control", Profile2::with_stunned_air_control),
];

fn movement(mut profile: Profile2, node: Node<'_>) -> Read<Profile2> {
    let table = node.table_with("air_jumps auto_jump auto_grab", &MOVEMENT.map(|it| it.0))?;
    for (key, set) in MOVEMENT {
        profile = table.set(key, profile, |it, to| to.check(set(it, to.float()?)))?;
    }
    profile = table.set("auto_jump", profile, |it, to| Ok(it.with_auto_jump(to.flag()?)))?;
    profile = table.set("auto_grab", profile, |it, to| Ok(it.with_auto_grab(to.flag()?)))?;
    table.set("air_jumps", profile, |it, to| to.check(it.with_air_jumps(to.whole()?)))
}

fn tactics(mut profile: Profile2, node: Node<'_>) -> Read<Profile2> {
    let table = node.table("stop_distance retreat_distance surround")?;
    profile = table.set("stop_distance", profile, |it, to| to.check(it.with_stop_distance(to.float()?)))?;
    profile =
        table.set("retreat_distance", profile, |it, to| to.check(it.with_retreat_distance(to.float()?)))?;
    table.set("surround", profile, |it, to| Ok(it.with_surround(to.flag()?)))
}

pub(super) fn profile(node: Node<'_>) -> Read<Profile2> {
    let no_grid =
        || node.fault("a profile in 2D needs the map's grid; read the file with `Reader::with_grid`");
    let (grid, table) = (node.file.reader.grid.ok_or_else(no_grid)?, node.table_in("profiles", KEYS)?);
    if table.get("jump_height").is_none() {
        table.refuse("time_to_apex", "this has no effect without `jump_height`")?;
    }
    let size = [table.need("width")?.float()?, table.need("height")?.float()?];
    let mut profile = node.check(Profile2::new(grid, size))?;
    profile = table.set("jump_height", profile, |it, to| {
        to.check(it.with_jump(to.float()?, table.need("time_to_apex")?.float()?))
    })?;
    profile = table.set("step_height", profile, |it, to| to.check(it.with_step_height(to.float()?)))?;
    profile = table.set("drop", profile, |it, to| to.check(it.with_drop(to.float()?)))?;
    profile = table.set("moves", profile, |it, to| Ok(it.with_moves(moves(to)?)))?;
    profile = table.set("costs", profile, |it, to| Ok(it.with_costs(costs(*it.costs(), to)?)))?;
    profile = table.set("chase_range", profile, |it, to| Ok(it.with_chase_range(to.whole()?)))?;
    table.set("tactics", table.set("movement", profile, movement)?, tactics)
}
