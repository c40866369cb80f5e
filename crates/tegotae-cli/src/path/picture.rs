//! Draws paths, coloured by their moves.

use tegotae::nav::{Moves, Path, Planner};
use tegotae_io::Level;

use super::Query;
use super::report::Tally;
use crate::navigation::Cell;
use crate::picture::{Caption, Color, Cutaway, LevelLooks, Picture, PictureError, Stage};

/// More would be a tangle.
pub(super) const MOST_PATHS: usize = 20;
/// Cells drawn around the paths, and below and above them.
const MARGIN: Cell = [12, 3, 12];
const START: Color = [60, 255, 110];
const GOAL: Color = [255, 50, 50];
/// A move has the colour of the first kind that it uses.
const KINDS: [(Moves, Color, &str); 7] = [
    (Moves::DOOR, [255, 255, 255], "door"),
    (Moves::CLIMB, [175, 110, 255], "climb"),
    (Moves::SWIM, [60, 235, 255], "swim"),
    (Moves::GAP, [255, 80, 200], "gap"),
    (Moves::JUMP, [255, 125, 20], "jump"),
    (Moves::DROP, [60, 120, 255], "drop"),
    (Moves::ALL, [255, 230, 50], "walk"),
];

/// Takes each query with its path, which may be empty, and its line of text.
pub(super) fn png(
    level: &Level,
    planner: &Planner,
    answers: &[(Query, Path, String)],
    tally: &Tally,
) -> Result<Vec<u8>, PictureError> {
    let world = level.world();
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
    let mut picture = Picture::new(&stage, cutaway.apply(look))?;

    let radius = libm::fmax(0.11, 2.2 * picture.pixel());
    let mut used = [false; KINDS.len()];
    for (query, path, _) in answers {
        let points: Vec<_> = path.points().map(|[x, y, z]| [x, y + 0.15 + radius, z]).collect();
        for (moves, ends) in planner.moves_along(world, path).zip(points.windows(2)) {
            let kind = KINDS.iter().position(|kind| moves.intersects(kind.0)).unwrap_or(KINDS.len() - 1);
            used[kind] = true;
            // By way of the corner over the lower end, so that the line does not pass through the ledge.
            let (lower, upper) =
                if ends[0][1] < ends[1][1] { (ends[0], ends[1]) } else { (ends[1], ends[0]) };
            let corner = [lower[0], upper[1], lower[2]];
            for end in [lower, upper] {
                picture.draw_line(end, corner, radius, KINDS[kind].1);
            }
        }
        for (&cell, color) in query.iter().zip([START, GOAL]) {
            let middle = [f64::from(cell[0]) + 0.5, cell[1].into(), f64::from(cell[2]) + 0.5];
            picture.draw_pin(planner.standing_point(world, cell).unwrap_or(middle), color);
        }
    }

    let title = match answers {
        [(.., line)] => line.clone(),
        _ if answers.len() < tally.queries => format!("{tally}; the first {} are drawn", answers.len()),
        _ => tally.to_string(),
    };
    let kinds = KINDS.iter().zip(used).rev().filter(|(_, used)| *used).map(|(kind, _)| (kind.1, kind.2));
    let legend: Vec<_> = [(START, "start"), (GOAL, "goal")].into_iter().chain(kinds).collect();
    picture.to_png(&Caption { title: &title, legend: &legend })
}
