//! Choosing where in a world the fight takes place.

use tegotae::nav::{FlowField, Link, Location, Moves, Planner, Profile};
use tegotae::voxel::{Landing, Walker, World};

/// Places tried along each side of the world, and if none of those will do.
const TRIES: i32 = 9;
const FINE_TRIES: i32 = 65;
/// The hero starts more than this many cells from the void, if the world has such a place.
const MARGIN: i32 = 3;

/// A flier comes in where it could have walked from. The air around would take long to count.
fn grounded(profile: Profile) -> Profile {
    if profile.moves().contains(Moves::FLY) { profile.with_moves(Moves::ALL) } else { profile }
}

/// A planner to [`survey`] with.
pub(crate) fn surveyor(profile: Profile, links: &[Link]) -> Planner {
    let mut planner = Planner::new(grounded(profile));
    for &link in links {
        planner.add_link(link).expect("a scene has fewer links than a planner holds");
    }
    planner
}

/// The cells that lead to `goal` at a cost of at most `range`, nearest first, and where to stand in each.
pub(crate) fn survey(
    world: &World,
    planner: &mut Planner,
    goal: impl Into<Location>,
    range: u32,
) -> (Vec<[i32; 3]>, Vec<[f64; 3]>) {
    let mut field = FlowField::new();
    field.build(planner, world, [goal.into()], range);
    let cells = field.cells(planner).map(|(cell, _)| cell);
    cells.filter_map(|cell| Some((cell, planner.standing_point(world, cell)?))).unzip()
}

/// The open-air cell that the most ground within `range` leads to; of equals, the nearest the middle. It is dry and
/// harmless if any of those tried is. If that is near the void, it is a [safer](away_from_void) one of the same ground.
pub(crate) fn roomiest(world: &World, profile: Profile, range: u32) -> Option<[i32; 3]> {
    // Leaps take long to plan, and add little room.
    let profile = grounded(profile.with_moves(profile.moves() - Moves::LEAP));
    // A sea would count as room, and take long to count.
    let on_foot = profile.with_moves(profile.moves() - Moves::SWIM);
    roomiest_for(world, on_foot, range, TRIES)
        .or_else(|| roomiest_for(world, on_foot, range, FINE_TRIES))
        .or_else(|| roomiest_for(world, profile, range / 4, TRIES))
}

fn roomiest_for(world: &World, profile: Profile, range: u32, side: i32) -> Option<[i32; 3]> {
    let [min, max] = world.bounds()?;
    let (mut planner, mut field) = (Planner::new(profile), FlowField::new());
    let mut tries: Vec<[i32; 2]> = (0..side * side).map(|i| [i % side, i / side]).collect();
    tries.sort_by_key(|at| at.iter().map(|c| (c - side / 2).pow(2)).sum::<i32>());
    let along = |i: usize, step: i32| {
        min[i] + (i64::from(max[i] - min[i] + 1) * i64::from(2 * step + 1) / i64::from(2 * side)) as i32
    };
    let mut best = None;
    for [x, z] in tries {
        if let Landing::Ground(cell) = profile.walker().landing(world, [along(0, x), max[1] + 1, along(2, z)])
            && planner.standing_point(world, cell).is_some()
        {
            field.build(&mut planner, world, [cell], range);
            let room = field.cells(&planner).count();
            best = best.filter(|&(most, _)| most * 11 / 10 >= room).or((room > 0).then_some((room, cell)));
        }
    }
    let (_, cell) = best?;
    if margin(world, profile.walker(), cell) == MARGIN {
        return Some(cell);
    }
    field.build(&mut planner, world, [cell], range);
    away_from_void(world, profile.walker(), field.cells(&planner).map(|(cell, _)| cell)).or(Some(cell))
}

/// Of the cells in the open air, one with the widest margin. Of equals, it is the nearest to the middle of the world's
/// front, so that what is built there lies ahead of the camera.
fn away_from_void(world: &World, walker: &Walker, cells: impl Iterator<Item = [i32; 3]>) -> Option<[i32; 3]> {
    let [min, max] = world.bounds()?;
    let is_open =
        |&[x, y, z]: &[i32; 3]| walker.landing(world, [x, max[1] + 1, z]) == Landing::Ground([x, y, z]);
    let from_front = |[x, _, z]: [i32; 3]| x.abs_diff(min[0].midpoint(max[0])) + z.abs_diff(max[2]);
    cells.filter(is_open).min_by_key(|&cell| (-margin(world, walker, cell), from_front(cell)))
}

/// How many rings of cells around `cell` have no drop into the void, up to [`MARGIN`].
fn margin(world: &World, walker: &Walker, [x, y, z]: [i32; 3]) -> i32 {
    let has_void = |ring: i32| {
        let mut around = (-ring..=ring).flat_map(|i| [[i, -ring], [i, ring], [-ring, i], [ring, i]]);
        around.any(|[i, k]| walker.landing(world, [x + i, y, z + k]) == Landing::Void)
    };
    (0..MARGIN).find(|inner| has_void(inner + 1)).unwrap_or(MARGIN)
}
