//! Draws a tile map's floors coloured by their access, and the jumps by which the walker gets to them.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use tegotae::nav::{Goal, Path, Planner, Request, Status};
use tegotae::voxel::World;

use super::picture::{KINDS, START};
use super::survey::{Access, Survey};
use crate::args::typed;
use crate::navigation::{Cell, distance_squared};
use crate::picture::{Caption, Color, Flat, PictureError, tile_legend};
use crate::plane::Plane;
use crate::route::{self, Stroke, Tracer};

const OUTSIDE: Color = [84, 62, 78];
const ARC: Color = [232, 238, 248];
/// The ways to this many floors are drawn, the nearest first. Each takes a search.
const MOST_FLOORS: usize = 1000;

pub(super) fn png(
    world: &World,
    plane: Plane,
    planner: &mut Planner,
    survey: &Survey,
    start: Cell,
) -> Result<Vec<u8>, PictureError> {
    let mut flat = Flat::new(world, plane, None)?;
    let access: BTreeMap<_, _> = survey.cells().collect();
    let mut counts = [0; KINDS.len()];
    let mut outside = 0;
    for (&cell, &access) in &access {
        let (count, color) = match access {
            Access::Unreachable if !plane.contains(cell) => (&mut outside, OUTSIDE),
            _ => (&mut counts[access as usize], KINDS[access as usize].0),
        };
        *count += 1;
        planner.standing_point(world, cell).inspect(|&feet| flat.tint_floor(world, cell, feet, color));
    }
    flat.draw_markers();

    let jumps = if plane.is_side() { jumps(world, planner, &access, start) } else { Vec::new() };
    for (jump, color) in &jumps {
        flat.draw_line(&jump.points, *color);
    }
    planner.standing_point(world, start).inspect(|&feet| flat.draw_pin(feet, START));

    let mut labels: Vec<_> = KINDS
        .iter()
        .zip(counts)
        .map(|(&(color, name), count)| (color, format!("{name} ({count})")))
        .collect();
    labels.extend((outside > 0).then(|| (OUTSIDE, format!("outside the map ({outside})"))));
    let mut legend: Vec<_> = labels.iter().map(|(color, label)| (*color, label.as_str())).collect();
    legend.extend(tile_legend(world).map(|(color, name)| (color, name as &str)));
    let arcs = if jumps.is_empty() {
        ""
    } else {
        "; lines are the jumps and drops to each floor, in yellow if they lead into a pit"
    };
    flat.to_png(&Caption { title: &format!("reach from the pin at {}{arcs}", typed(start)), legend: &legend })
}

/// The moves through the air on the cheapest paths from the start to each floor that it reaches. One that leads
/// into a pit has the pit's colour.
fn jumps(
    world: &World,
    planner: &mut Planner,
    access: &BTreeMap<Cell, Access>,
    start: Cell,
) -> Vec<(Stroke, Color)> {
    let mut reached: Vec<_> =
        access.iter().filter(|cell| *cell.1 != Access::Unreachable).map(|cell| *cell.0).collect();
    reached.sort_by_key(|&[x, y, _]| (y, x));
    let mut floors: Vec<_> = reached.chunk_by(|a, b| [a[0] + 1, a[1]] == [b[0], b[1]]).collect();
    floors.sort_by_key(|floor| distance_squared(floor[0], start));

    let mut tracer = Tracer::new(world, planner, route::airborne());
    let mut path = Path::new();
    let mut jumps = Vec::new();
    // One way onto each cell is enough, and more would be a tangle.
    let mut landings = HashSet::new();
    for floor in floors.into_iter().take(MOST_FLOORS) {
        if planner.find(world, &Request::new(start, Goal::Any(floor.into())), &mut path) == Status::Found {
            let strokes = tracer.strokes(planner, &path);
            let into_pit = way_into_pit(&strokes, access);
            for (index, stroke) in strokes.into_iter().enumerate() {
                if stroke.is_arc && landings.insert(stroke.cells[1]) {
                    jumps.push((
                        stroke,
                        if into_pit.contains(&index) { KINDS[Access::Trapped as usize].0 } else { ARC },
                    ));
                }
            }
        }
    }
    jumps
}

/// The moves from the last floor that has a way back to the first that has none. Water or a ladder may lie between.
fn way_into_pit(strokes: &[Stroke], access: &BTreeMap<Cell, Access>) -> Range<usize> {
    let has = |cell: Cell, wanted| access.get(&cell) == Some(&wanted);
    let Some(last) = strokes.iter().position(|stroke| has(stroke.cells[1], Access::Trapped)) else {
        return 0..0;
    };
    let first = strokes[..=last].iter().rposition(|stroke| has(stroke.cells[0], Access::Free));
    first.unwrap_or(0)..last + 1
}
