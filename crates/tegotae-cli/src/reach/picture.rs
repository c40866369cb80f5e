//! Draws the floors coloured by their access: from outside, and then in cuts that lay hidden floors bare.

use std::collections::BTreeMap;

use tegotae::nav::Planner;
use tegotae::voxel::BlockKind;
use tegotae_io::Level;
use tegotae_play::raster::Image;

use super::survey::{Access, Survey};
use crate::args::typed;
use crate::navigation::Cell;
use crate::picture::{Caption, Color, LevelLooks, Look, Picture, PictureError, Stage};
use crate::png;

pub(super) const START: Color = [255, 255, 255];
/// In the order of [`Access::ALL`]. They differ for the colour-blind too.
pub(super) const KINDS: [(Color, &str); 3] =
    [([70, 190, 235], "there and back"), ([255, 205, 40], "no way back"), ([225, 70, 90], "unreachable")];
const PANEL_SIZE: [u32; 2] = [1400, 900];
const MOST_CUTS: usize = 3;
/// A cut shows the floors at its own level, and so many under it.
const CUT_DEPTH: i32 = 2;

pub(super) fn png(
    level: &Level,
    planner: &Planner,
    survey: &Survey,
    start: Cell,
) -> Result<Vec<u8>, PictureError> {
    let world = level.world();
    let [min, max] = world.bounds().unwrap_or_default();
    let kinds = LevelLooks::new(level);
    let looks = |cell| kinds.at(cell);
    // Water is left out, since the walker also stands under it.
    let is_water = |kind: &BlockKind| kind.is_liquid() && !kind.is_harmful() && kind.boxes().next().is_none();
    let water: Vec<_> = world.kinds().iter().map(|(_, kind)| is_water(kind)).collect();
    let colored = |cell| looks(cell).filter(|_| !water[usize::from(world.get(cell).id())]);
    // Grey, so that no block is taken for a result.
    let look = |cell| {
        colored(cell).map(|look| Look { color: look.color.map(|c| 50 + c / 5 + look.color[1] / 3), ..look })
    };
    let labels = Access::ALL.map(|access| format!("{} ({})", KINDS[access as usize].1, survey.count(access)));
    let kinds = KINDS.iter().zip(&labels).map(|(kind, label)| (kind.0, label.as_str()));
    let legend: Vec<_> = [(START, "start")].into_iter().chain(kinds).collect();
    let floors: Vec<_> = survey
        .cells()
        .filter_map(|(cell, access)| {
            Some((cell, planner.standing_point(world, cell)?, KINDS[access as usize].0))
        })
        .collect();

    let is_covered = |[x, y, z]: Cell| (y + 2..=max[1]).any(|y| colored([x, y, z]).is_some());
    let mut sheet = Image::filled([PANEL_SIZE[0] as usize, 0], [0; 3]);
    for cut_above in [None].into_iter().chain(cuts(survey, is_covered).into_iter().map(Some)) {
        let mut picture = Picture::new(&Stage { min, max, cut_above, size: PANEL_SIZE }, look)?;
        let is_shown = |cell: Cell| cut_above.is_none_or(|level| cell[1] <= level);
        for &(_, feet, color) in floors.iter().filter(|floor| is_shown(floor.0)) {
            picture.tint_floor(feet, color);
        }
        if let Some(feet) = planner.standing_point(world, start).filter(|_| is_shown(start)) {
            picture.draw_pin(feet, START);
        }
        let title = cut_above.map_or_else(
            || format!("reach from {}", typed(start)),
            |level| format!("cut away above y = {level}"),
        );
        sheet = sheet.over(picture.to_image(&Caption { title: &title, legend: &legend }));
    }
    Ok(png::encode(sheet.pixels.as_flattened(), sheet.size)?)
}

/// The levels at which cuts show the most covered floors, from the top down. Those of pits count for more.
fn cuts(survey: &Survey, is_covered: impl Fn(Cell) -> bool) -> Vec<i32> {
    let mut hidden = BTreeMap::<i32, usize>::new();
    for (cell, access) in survey.cells().filter(|&(cell, _)| is_covered(cell)) {
        *hidden.entry(cell[1]).or_default() += if access == Access::Trapped { 3 } else { 1 };
    }
    let (mut cuts, mut most_shown) = (Vec::new(), 0);
    while cuts.len() < MOST_CUTS {
        // A floor counts most in the cut right above it, where no wall hides it.
        let shown = |level: i32| -> usize {
            let floors = hidden.range(level - CUT_DEPTH..=level);
            floors.map(|(&y, count)| count * if y == level { 3 } else { 1 }).sum()
        };
        let Some(best) = hidden.keys().copied().max_by_key(|&level| shown(level)) else { break };
        most_shown = shown(best).max(most_shown);
        if shown(best) < most_shown / 5 {
            break;
        }
        hidden.retain(|y, _| !(best - CUT_DEPTH..=best + 1).contains(y));
        cuts.push(best);
    }
    cuts.sort_unstable_by(|a, b| b.cmp(a));
    cuts
}
