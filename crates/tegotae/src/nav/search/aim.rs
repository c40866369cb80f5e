//! A goal made ready for a search: when it is reached, and the least that reaching it can cost.

use super::Goal;
use crate::nav::costs::CostFloor;
use crate::nav::graph::{Graph, Node};
use crate::nav::landmarks::{Bearing, Landmarks};
use crate::nav::terrain::Terrain;
use crate::voxel::LIMIT;
use crate::voxel::edits::{self, Cells};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Aim {
    test: Test,
    /// A box around all that passes the test.
    bounds: Cells,
    floor: CostFloor,
    /// The cells of a goal that lists them, sorted, and whether the walker stands in each.
    cells: Vec<([i32; 3], bool)>,
    pub bearing: Option<Bearing>,
    /// It lists cells, and the walker can be in none of them.
    pub is_bad: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Test {
    #[default]
    Listed,
    InBounds,
    Near([i32; 3], u32),
    Away([i32; 3], u32),
}

/// Far enough out for every cell, and near enough that no difference overflows.
fn tame(cell: [i32; 3], plus: i64) -> [i32; 3] {
    cell.map(|c| (i64::from(c) + plus).clamp(-2 * i64::from(LIMIT), 2 * i64::from(LIMIT)) as i32)
}

fn squared(a: [i32; 3], b: [i32; 3], axes: &[usize]) -> u128 {
    axes.iter().map(|&i| u128::from(a[i].abs_diff(b[i])).pow(2)).sum()
}

impl Aim {
    pub(super) fn take(
        &mut self,
        goal: &Goal,
        terrain: &Terrain,
        graph: &mut Graph,
        landmarks: Option<&Landmarks>,
    ) {
        self.cells.clear();
        (self.floor, self.bearing, self.is_bad) = (*terrain.floor, None, false);
        (self.test, self.bounds) = match *goal {
            Goal::Cell(cell) => self.list(&[cell], terrain, graph, landmarks),
            Goal::Any(ref cells) => self.list(cells, terrain, graph, landmarks),
            Goal::Near { cell, radius } => {
                (Test::Near(cell, radius), [-1, 1].map(|sign| tame(cell, sign * i64::from(radius))))
            }
            Goal::Column([x, z]) => (Test::InBounds, [-LIMIT, LIMIT].map(|y| tame([x, y, z], 0))),
            Goal::Away { cell, distance } => (Test::Away(cell, distance), [[-LIMIT; 3], [LIMIT; 3]]),
        };
    }

    fn list(
        &mut self,
        cells: &[[i32; 3]],
        terrain: &Terrain,
        graph: &mut Graph,
        landmarks: Option<&Landmarks>,
    ) -> (Test, Cells) {
        self.bearing = landmarks.and_then(Landmarks::bearing);
        for &cell in cells {
            let mut stands = None;
            terrain.spots_in(cell, |spot| {
                stands = stands.max(Some(spot.standing));
                if let (Some(bearing), Some(landmarks)) = (&mut self.bearing, landmarks) {
                    let node = graph.node(&spot);
                    bearing.include(landmarks.lanes(graph, node));
                }
            });
            self.cells.extend(stands.map(|stands| (cell, stands)));
        }
        self.cells.sort_unstable();
        self.is_bad = self.cells.is_empty();
        if self.is_bad {
            self.bearing = None;
        }
        let around =
            cells.iter().fold(edits::NO_CELLS, |bounds, &cell| edits::including(bounds, tame(cell, 0)));
        (Test::Listed, if cells.is_empty() { [[0; 3]; 2] } else { around })
    }

    /// For a node whose [`estimate`](Self::estimate) is 0.
    pub(super) fn is_reached(&self, node: &Node) -> bool {
        match self.test {
            Test::Listed => self.cells.binary_search(&(node.cell, node.is_standing())).is_ok(),
            _ if !node.is_standing() => false,
            Test::InBounds => edits::meet(&self.bounds, &[node.cell; 2]),
            Test::Near(cell, radius) => squared(cell, node.cell, &[0, 1, 2]) <= u128::from(radius).pow(2),
            Test::Away(cell, distance) => squared(cell, node.cell, &[0, 2]) >= u128::from(distance).pow(2),
        }
    }

    /// The least cost from a cell, were there no blocks in the way.
    #[inline]
    pub(super) fn estimate(&self, cell: [i32; 3]) -> u32 {
        if let Test::Away(from, distance) = self.test {
            return self.estimate_flight(cell, from, distance);
        }
        let ([min, max], floor) = (self.bounds, self.floor);
        let beyond = |i: usize| (min[i] - cell[i]).max(cell[i] - max[i]).max(0) as u64;
        let (x, z, per_level) = (beyond(0), beyond(2), if cell[1] < min[1] { floor.up } else { floor.down });
        let level =
            x.max(z) * u64::from(floor.straight) + x.min(z) * u64::from(floor.diagonal - floor.straight);
        (level + beyond(1) * u64::from(per_level)).min(u64::from(u32::MAX / 2)) as u32
    }

    #[inline(never)]
    fn estimate_flight(&self, cell: [i32; 3], from: [i32; 3], distance: u32) -> u32 {
        // A little under the cost of a block in any direction, so that rounding can't make it too much.
        let per_block = f64::from(self.floor.straight.min(self.floor.diagonal * 70 / 99)) * 0.999;
        let left = f64::from(distance) - (squared(cell, from, &[0, 2]) as f64).sqrt();
        ((left * per_block) as u32).min(u32::MAX / 2)
    }

    /// How near a cell is to the goal, for the choice of a partial path.
    pub(super) fn nearness(&self, cell: [i32; 3]) -> u128 {
        match self.test {
            Test::Away(from, _) => u128::MAX - squared(cell, from, &[0, 2]),
            Test::Near(middle, _) => squared(cell, middle, &[0, 1, 2]),
            Test::Listed if !self.is_bad => {
                self.cells.iter().map(|goal| squared(cell, goal.0, &[0, 1, 2])).min().unwrap_or(0)
            }
            _ => squared(
                cell,
                [0, 1, 2].map(|i| cell[i].clamp(self.bounds[0][i], self.bounds[1][i])),
                &[0, 1, 2],
            ),
        }
    }
}
