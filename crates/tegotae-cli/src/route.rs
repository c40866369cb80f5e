//! The lines that show a path in a picture, coloured by its moves.

use std::collections::HashMap;

use tegotae::nav::{Moves, Path, Planner};
use tegotae::voxel::World;

use crate::navigation::{Cell, Point};
use crate::picture::Color;
use crate::track::Track;

/// A kind of move, as a picture shows it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Kind {
    pub(crate) moves: Moves,
    pub(crate) color: Color,
    pub(crate) name: &'static str,
}

/// The moves in which a walker is in the air.
pub(crate) fn airborne() -> Moves {
    Moves::JUMP | Moves::DROP | Moves::GAP | Moves::LEAP
}

const WALK: Kind = Kind { moves: Moves::ALL, color: [255, 230, 50], name: "walk" };
/// A move is of the first kind that it uses.
pub(crate) const KINDS: [Kind; 10] = [
    Kind { moves: Moves::DOOR, color: [255, 255, 255], name: "door" },
    Kind { moves: Moves::THROUGH, color: [20, 200, 160], name: "through" },
    Kind { moves: Moves::LEAP, color: [255, 175, 205], name: "leap" },
    Kind { moves: Moves::CLIMB, color: [175, 110, 255], name: "climb" },
    Kind { moves: Moves::SWIM, color: [60, 235, 255], name: "swim" },
    Kind { moves: Moves::FLY, color: [200, 255, 130], name: "fly" },
    Kind { moves: Moves::GAP, color: [255, 80, 200], name: "gap" },
    Kind { moves: Moves::JUMP, color: [255, 125, 20], name: "jump" },
    Kind { moves: Moves::DROP, color: [60, 120, 255], name: "drop" },
    WALK,
];

/// One move of a path.
pub(crate) struct Stroke {
    pub(crate) kind: Kind,
    /// The cells that it leads from and to.
    pub(crate) cells: [Cell; 2],
    /// Whether a real body has traced it.
    pub(crate) is_arc: bool,
    /// The line that the feet take, with at least its two ends.
    pub(crate) points: Vec<Point>,
}

/// Turns paths into strokes.
pub(crate) struct Tracer<'a> {
    world: &'a World,
    track: Track,
    /// The moves that are drawn as a real body makes them. The others are straight lines.
    traced: Moves,
    /// Paths share many moves, and each is made only once.
    arcs: HashMap<[Cell; 2], Option<Vec<Point>>>,
}

impl<'a> Tracer<'a> {
    pub(crate) fn new(world: &'a World, planner: &Planner, traced: Moves) -> Self {
        Self { world, track: Track::new(world, planner.profile()), traced, arcs: HashMap::new() }
    }

    pub(crate) fn strokes(&mut self, planner: &Planner, path: &Path) -> Vec<Stroke> {
        let points: Vec<_> = path.points().collect();
        let mut strokes = Vec::new();
        for (index, moves) in planner.moves_along(self.world, path).enumerate() {
            let kind = KINDS.into_iter().find(|kind| moves.intersects(kind.moves)).unwrap_or(WALK);
            let cells = [path.cells()[index], path.cells()[index + 1]];
            let arc = moves.intersects(self.traced).then(|| self.arc(cells)).flatten();
            let is_arc = arc.is_some();
            let points = arc.unwrap_or_else(|| points[index..index + 2].to_vec());
            strokes.push(Stroke { kind, cells, is_arc, points });
        }
        strokes
    }

    fn arc(&mut self, cells: [Cell; 2]) -> Option<Vec<Point>> {
        self.arcs.entry(cells).or_insert_with(|| self.track.trace(cells)).clone()
    }
}

/// The colours and names of the kinds that `strokes` use, the plainest first.
pub(crate) fn legend(strokes: &[Stroke]) -> impl Iterator<Item = (Color, &'static str)> {
    let used = KINDS.into_iter().rev().filter(|&kind| strokes.iter().any(|stroke| stroke.kind == kind));
    used.map(|kind| (kind.color, kind.name))
}
