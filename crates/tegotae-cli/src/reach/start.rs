//! Where `reach` starts if it is not told.

use tegotae::nav::Planner;
use tegotae_arena::start_marker;
use tegotae_io::Level;

use super::survey::{self, Floors};
use crate::navigation::{self, Cell};
use crate::plane::Plane;

/// How far below a marker in mid-air its floor is looked for.
const DEEPEST_FALL: i32 = 255;

pub(super) fn default_start(level: &Level, planner: &Planner, floors: &Floors) -> Option<Cell> {
    let plane = Plane::of(level);
    let marked = match plane {
        Some(_) => start_marker(level).and_then(|cell| settled(level, planner, cell)),
        None => level.marker("spawn"),
    };
    let is_inside = |cell| plane.is_none_or(|plane| plane.contains(cell));
    marked.or_else(|| survey::likely_start(level.world(), floors, is_inside))
}

/// Markers are placed by eye, so the walker starts where it comes down from one, or else as near as it can stand.
fn settled(level: &Level, planner: &Planner, [x, y, z]: Cell) -> Option<Cell> {
    let world = level.world();
    let is_open = |&cell: &Cell| world.kinds().get(world.get(cell)).boxes().next().is_none();
    let fall = (0..DEEPEST_FALL).map(|depth| [x, y - depth, z]).take_while(is_open);
    let landing = fall.into_iter().find(|&cell| planner.standing_point(world, cell).is_some());
    let is_walker = !planner.profile().movement().flying();
    let nearest =
        || navigation::nearest_standing(world, planner, navigation::whole_area(level, planner), [x, y, z]);
    landing.filter(|_| is_walker).or_else(nearest)
}
