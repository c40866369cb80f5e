//! Draws paths, coloured by their moves.

use tegotae::nav::{Moves, Path, Planner};
use tegotae::voxel::World;
use tegotae_io::Level;

use super::Query;
use super::report::Tally;
use crate::navigation::{Cell, Point};
use crate::picture::{Caption, Color, Cutaway, Flat, LevelLooks, Picture, PictureError, Stage, tile_legend};
use crate::plane::Plane;
use crate::route::{self, Stroke, Tracer};

/// More would be a tangle.
pub(super) const MOST_PATHS: usize = 20;
/// Cells drawn around the paths, and below and above them.
const MARGIN: Cell = [12, 3, 12];
/// The same for the tiles of a flat picture.
const FLAT_MARGIN: i32 = 16;
/// Blocks kept in view over a place in the air, which may have a pin on it.
const PIN_HEIGHT: f64 = 2.0;
const START: Color = [60, 255, 110];
const GOAL: Color = [255, 50, 50];

/// Takes each query with its path, which may be empty, and its line of text.
pub(super) fn png(
    level: &Level,
    planner: &Planner,
    answers: &[(Query, Path, String)],
    tally: &Tally,
) -> Result<Vec<u8>, PictureError> {
    let world = level.world();
    let title = title(answers, tally);
    if let Some(plane) = Plane::of(level) {
        return flat_png(world, plane, planner, answers, &title);
    }
    let [low, high] = world.bounds().unwrap_or_default();
    // A bad start or goal may lie anywhere, but only the world is drawn.
    let cells: Vec<Cell> = (answers.iter().flat_map(|(query, path, _)| query.iter().chain(path.cells())))
        .map(|cell| [0, 1, 2].map(|i| cell[i].clamp(low[i], high[i] + 1)))
        .collect();
    let along = |i: usize| cells.iter().map(move |cell| cell[i]);
    let min = [0, 1, 2].map(|i| along(i).min().map_or(low[i], |least| low[i].max(least - MARGIN[i])));
    let mut max = [0, 1, 2].map(|i| along(i).max().map_or(high[i], |most| high[i].min(most + MARGIN[i])));
    // Paths that lie far under the surface are shown in a slice of the world, and not down a shaft.
    let cut_above = Some(max[1] + 12).filter(|&level| level < high[1]);
    max[1] = cut_above.unwrap_or(high[1]);
    let stage = Stage { min, max, cut_above, size: [1600, 1200] };

    let kinds = LevelLooks::new(level);
    let look = |cell| kinds.at(cell);
    let margin = 2 + (max[0] - min[0]).max(max[2] - min[2]) / 100;
    let cutaway = Cutaway::revealing(&cells, margin.min(6), &stage, |cell| look(cell).is_some());
    let mut tracer = Tracer::new(world, planner, Moves::LEAP);
    let strokes: Vec<_> = answers.iter().flat_map(|(_, path, _)| tracer.strokes(planner, path)).collect();
    let in_the_air = strokes.iter().filter(|stroke| stroke.is_arc || stroke.kind.moves == Moves::FLY);
    let aloft: Vec<_> = in_the_air
        .flat_map(|stroke| &stroke.points)
        .flat_map(|&[x, y, z]| [[x, y, z], [x, y + PIN_HEIGHT, z]])
        .collect();
    let mut picture = Picture::including(&stage, cutaway.apply(look), &aloft)?;

    let radius = libm::fmax(0.11, 2.2 * picture.pixel());
    for stroke in &strokes {
        let points: Vec<_> =
            clear_of_ledges(stroke).into_iter().map(|[x, y, z]| [x, y + 0.15 + radius, z]).collect();
        for ends in points.windows(2) {
            picture.draw_line(ends[0], ends[1], radius, stroke.kind.color);
        }
    }
    pins(world, planner, answers).for_each(|(feet, color)| picture.draw_pin(feet, color));
    let legend: Vec<_> =
        [(START, "start"), (GOAL, "goal")].into_iter().chain(route::legend(&strokes)).collect();
    picture.to_png(&Caption { title: &title, legend: &legend })
}

fn flat_png(
    world: &World,
    plane: Plane,
    planner: &Planner,
    answers: &[(Query, Path, String)],
    title: &str,
) -> Result<Vec<u8>, PictureError> {
    let cells = answers.iter().flat_map(|(query, path, _)| query.iter().chain(path.cells()));
    let along = |i: usize| cells.clone().map(move |&cell| plane.tile(cell)[i]);
    let first = [0, 1].map(|i| along(i).min().unwrap_or(i32::MIN).saturating_sub(FLAT_MARGIN));
    let last = [0, 1].map(|i| along(i).max().unwrap_or(i32::MAX).saturating_add(FLAT_MARGIN));
    let mut flat = Flat::new(world, plane, Some([first, last]))?;
    flat.draw_markers();

    let mut tracer = Tracer::new(world, planner, route::airborne());
    let strokes: Vec<_> = answers.iter().flat_map(|(_, path, _)| tracer.strokes(planner, path)).collect();
    strokes.iter().for_each(|stroke| flat.draw_line(&stroke.points, stroke.kind.color));
    pins(world, planner, answers).for_each(|(feet, color)| flat.draw_pin(feet, color));
    let kinds = route::legend(&strokes).chain(tile_legend(world));
    let legend: Vec<_> = [(START, "start"), (GOAL, "goal")].into_iter().chain(kinds).collect();
    flat.to_png(&Caption { title, legend: &legend })
}

/// The feet and the colour of each start and goal.
fn pins(
    world: &World,
    planner: &Planner,
    answers: &[(Query, Path, String)],
) -> impl Iterator<Item = (Point, Color)> {
    answers.iter().flat_map(|(query, ..)| query.iter().zip([START, GOAL])).map(|(&cell, color)| {
        let middle = [f64::from(cell[0]) + 0.5, cell[1].into(), f64::from(cell[2]) + 0.5];
        (planner.standing_point(world, cell).unwrap_or(middle), color)
    })
}

fn title(answers: &[(Query, Path, String)], tally: &Tally) -> String {
    match answers {
        [(.., line)] => line.clone(),
        _ if answers.len() < tally.queries => format!("{tally}; the first {} are drawn", answers.len()),
        _ => tally.to_string(),
    }
}

/// A straight line would pass through a ledge, so it goes by way of the corner over its lower end.
fn clear_of_ledges(stroke: &Stroke) -> Vec<Point> {
    match stroke.points[..] {
        [from, to] if stroke.kind.moves != Moves::FLY => {
            let (lower, upper) = if from[1] < to[1] { (from, to) } else { (to, from) };
            vec![lower, [lower[0], upper[1], lower[2]], upper]
        }
        _ => stroke.points.clone(),
    }
}
