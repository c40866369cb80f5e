//! Which levels of a project are read, and where they lie.

use super::json::World;
use crate::error::{Fault, Result};
use crate::map::shape::Point;
use crate::map::sheet::Sheet;
use crate::map::{listed, named, tidy};

/// The most levels of a project.
const MAX_LEVELS: usize = 1 << 16;

pub(super) struct Layout {
    /// The index of the world that is read.
    pub(super) world: usize,
    /// The index of each level of it that is read, and its top left corner in pixels.
    pub(super) levels: Vec<(usize, Point)>,
}

/// The name of every level. Where there are several worlds, it is `world/level`.
pub(super) fn level_names(worlds: &[World]) -> Result<Vec<String>> {
    if worlds.iter().map(|world| world.levels.len()).sum::<usize>() > MAX_LEVELS {
        return Err(Fault::too_large(format!("more than the limit of {MAX_LEVELS} levels")));
    }
    let mut names = Vec::new();
    for world in worlds {
        let prefix = if worlds.len() > 1 { tidy(&world.identifier) + "/" } else { String::new() };
        names.extend(world.levels.iter().map(|level| prefix.clone() + &tidy(&level.identifier)));
    }
    Ok(names)
}

/// The level or the world that is `wanted`, or else the first world. `names` are the [`level_names`].
pub(super) fn choose(
    worlds: &[World],
    names: &[String],
    wanted: Option<&str>,
    sheet: &mut Sheet,
) -> Result<Layout> {
    let Some(wanted) = wanted else {
        if worlds.len() > 1 {
            let others: Vec<_> = worlds[1..].iter().map(|world| tidy(&world.identifier)).collect();
            let others = listed(others.iter().map(String::as_str));
            sheet.warn(format!("only the first world is read; choose another as the level: {others}"));
        }
        return Ok(whole_world(worlds, 0, sheet));
    };
    let levels_of = |world: usize| (0..worlds[world].levels.len()).map(move |level| (world, level));
    let all: Vec<_> = (0..worlds.len()).flat_map(levels_of).collect();
    let found = named(wanted, all.len(), |index| {
        let (world, level) = all[index];
        [names[index].as_str(), &worlds[world].levels[level].identifier]
    });
    let found_worlds = named(wanted, worlds.len(), |world| [worlds[world].identifier.as_str()]);
    match (&found[..], found_worlds.first()) {
        (&[index], _) => Ok(Layout { world: all[index].0, levels: vec![(all[index].1, [0.0; 2])] }),
        ([], Some(&world)) => Ok(whole_world(worlds, world, sheet)),
        ([], None) => {
            let names = listed(names.iter().map(String::as_str));
            Err(Fault::unsupported(format!("has no level \"{wanted}\"; its levels are: {names}")))
        }
        _ => {
            let names = listed(found.iter().map(|&index| names[index].as_str()));
            Err(Fault::unsupported(format!("several levels are called \"{wanted}\"; choose among: {names}")))
        }
    }
}

/// Levels at different depths overlap, and the editor shows one depth at a time. It starts with 0.
fn whole_world(worlds: &[World], world: usize, sheet: &mut Sheet) -> Layout {
    let World { levels, world_layout, .. } = &worlds[world];
    let depth = levels.iter().map(|level| level.world_depth).min_by_key(|depth| depth.unsigned_abs());
    let mut placed = Vec::new();
    let mut left_out = Vec::new();
    // A linear layout stores no places. Each of its levels starts where the one before ends.
    let mut end = [0.0; 2];
    for (index, level) in levels.iter().enumerate() {
        let corner = match world_layout.as_deref() {
            Some("LinearHorizontal") => [end[0], 0.0],
            Some("LinearVertical") => [0.0, end[1]],
            _ if Some(level.world_depth) == depth => [level.world_x, level.world_y].map(f64::from),
            _ => {
                left_out.push(tidy(&level.identifier));
                continue;
            }
        };
        // Rounding up keeps the next one on the grid.
        let size = [level.px_wid, level.px_hei].map(f64::from);
        end = [0, 1].map(|i| corner[i] + (size[i] / sheet.tile_size()[i]).ceil() * sheet.tile_size()[i]);
        placed.push((index, corner));
    }
    if !left_out.is_empty() {
        let names = listed(left_out.iter().map(String::as_str));
        sheet.warn(format!("left out the levels at another depth, which can be chosen one by one: {names}"));
    }
    Layout { world, levels: placed }
}
