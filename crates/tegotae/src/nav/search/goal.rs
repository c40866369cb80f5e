//! A goal made ready for a search: when it is reached, and the least that reaching it can cost.

use super::Goal;
use crate::nav::costs::CostFloor;
use crate::nav::graph::{Graph, Node};
use crate::nav::links::{LinkEstimate, Links};
use crate::nav::prepared::{GoalLanes, Landmarks};
use crate::nav::terrain::Terrain;
use crate::voxel::LIMIT;
use crate::voxel::edits::{self, Cells};

/// No estimate is greater than this, which leaves room to add a cost to it.
const MAX_ESTIMATE: u32 = u32::MAX / 2;
/// Takes a little off an estimate made with floats, so that rounding can't make it too much.
const ROUNDING_MARGIN: f64 = 0.999;

/// The goal test and the heuristic of one search.
#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::nav) struct PreparedGoal {
    test: Test,
    /// A box around all that passes the test.
    pub bounds: Cells,
    floor: CostFloor,
    by_links: LinkEstimate,
    /// The cells of a goal that lists them, sorted, and whether the walker stands in each.
    cells: Vec<([i32; 3], bool)>,
    /// The goal as the landmarks see it, if there are any and the goal lists its cells.
    pub(super) lanes: Option<GoalLanes>,
    /// It lists cells, and the walker can be in none of them.
    pub is_bad: bool,
}

/// How to tell that a node is a goal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Test {
    /// It is one of the listed cells.
    #[default]
    Listed,
    /// It stands within the bounds.
    InBounds,
    /// It stands within a radius of a cell.
    Near([i32; 3], u32),
    /// It stands at least a horizontal distance from a cell.
    Away([i32; 3], u32),
}

/// Adds `plus` to each coordinate, and clamps it: far enough out for every cell, and near enough that no difference
/// overflows.
fn clamped(cell: [i32; 3], plus: i64) -> [i32; 3] {
    cell.map(|c| (i64::from(c) + plus).clamp(-2 * i64::from(LIMIT), 2 * i64::from(LIMIT)) as i32)
}

/// The square of the distance between two cells, counting only these axes.
fn distance_squared(a: [i32; 3], b: [i32; 3], axes: &[usize]) -> u128 {
    axes.iter().map(|&i| u128::from(a[i].abs_diff(b[i])).pow(2)).sum()
}

impl PreparedGoal {
    /// Makes this stand for `goal`, in the memory that it has.
    pub(super) fn prepare(
        &mut self,
        goal: &Goal,
        terrain: &Terrain,
        graph: &mut Graph,
        landmarks: Option<&Landmarks>,
    ) {
        self.cells.clear();
        self.floor = *terrain.floor;
        self.lanes = None;
        self.is_bad = false;
        self.take(goal, |this, cells| this.list(cells, terrain, graph, landmarks));
        self.allow_for_links(terrain.links);
    }

    /// The same, as if the walker stood in every cell that the goal lists.
    pub(in crate::nav) fn prepare_without_blocks(&mut self, goal: &Goal, floor: &CostFloor) {
        self.cells.clear();
        self.floor = *floor;
        self.take(goal, |this, cells| {
            this.cells.extend(cells.iter().map(|&cell| (cell, true)));
            this.cells.sort_unstable();
        });
    }

    /// Lowers its estimates to what these links may make of them.
    #[inline]
    pub(in crate::nav) fn allow_for_links(&mut self, links: &Links) {
        if links.is_empty() && self.by_links.is_empty() {
            return;
        }
        self.by_links = LinkEstimate::new(
            links.all().iter().map(|entry| entry.1),
            |cell| self.estimate_without_links(cell),
            |from, to| self.estimate_to(from, [to; 2]),
        );
    }

    /// Sets the test and the bounds. `list` takes in the cells of a goal that lists them.
    fn take(&mut self, goal: &Goal, list: impl FnOnce(&mut PreparedGoal, &[[i32; 3]])) {
        let listed = |cells: &[[i32; 3]]| {
            list(self, cells);
            let around = cells
                .iter()
                .fold(edits::NO_CELLS, |bounds, &cell| edits::including(bounds, clamped(cell, 0)));
            (Test::Listed, if cells.is_empty() { [[0; 3]; 2] } else { around })
        };
        (self.test, self.bounds) = match *goal {
            Goal::Cell(cell) => listed(&[cell]),
            Goal::Any(ref cells) => listed(cells),
            Goal::Near { cell, radius } => {
                (Test::Near(cell, radius), [-1, 1].map(|sign| clamped(cell, sign * i64::from(radius))))
            }
            Goal::Column([x, z]) => (Test::InBounds, [-LIMIT, LIMIT].map(|y| clamped([x, y, z], 0))),
            Goal::Away { cell, distance } => (Test::Away(cell, distance), [[-LIMIT; 3], [LIMIT; 3]]),
        };
    }

    pub(in crate::nav) fn bounds(&self) -> Cells {
        self.bounds
    }

    /// Takes in the cells of a goal that lists them, leaving out those in which the walker can't be.
    fn list(
        &mut self,
        cells: &[[i32; 3]],
        terrain: &Terrain,
        graph: &mut Graph,
        landmarks: Option<&Landmarks>,
    ) {
        self.lanes = landmarks.and_then(Landmarks::blank_goal);
        for &cell in cells {
            let mut stands = None;
            terrain.spots_in(cell, |spot| {
                stands = stands.max(Some(spot.standing));
                if let (Some(lanes), Some(landmarks)) = (&mut self.lanes, landmarks) {
                    let node = graph.node(&spot);
                    lanes.include(landmarks.lanes(graph, node));
                }
            });
            self.cells.extend(stands.map(|stands| (cell, stands)));
        }
        self.cells.sort_unstable();
        self.is_bad = self.cells.is_empty();
        if self.is_bad {
            self.lanes = None;
        }
    }

    /// Whether a node is a goal. It is asked only of nodes whose [`estimate`](Self::estimate) is 0.
    pub(super) fn is_reached(&self, node: &Node) -> bool {
        self.is_reached_in(node.cell, node.is_standing())
    }

    /// Whether a spot in `here` is a goal.
    pub(in crate::nav) fn is_reached_in(&self, here: [i32; 3], is_standing: bool) -> bool {
        match self.test {
            Test::Listed => self.cells.binary_search(&(here, is_standing)).is_ok(),
            _ if !is_standing => false,
            Test::InBounds => edits::meet(&self.bounds, &[here; 2]),
            Test::Near(cell, radius) => distance_squared(cell, here, &[0, 1, 2]) <= u128::from(radius).pow(2),
            Test::Away(cell, distance) => {
                distance_squared(cell, here, &[0, 2]) >= u128::from(distance).pow(2)
            }
        }
    }

    /// The least cost from a cell, were there no blocks in the way.
    #[inline(always)]
    pub(in crate::nav) fn estimate(&self, cell: [i32; 3]) -> u32 {
        // The usual search, of a walker with no links, has nothing else in its inner loop.
        let is_usual =
            self.by_links.is_empty() & (self.floor.corner == 0) & !matches!(self.test, Test::Away(..));
        if is_usual { self.estimate_on_foot(cell, self.bounds) } else { self.estimate_in_general(cell) }
    }

    #[inline(never)]
    fn estimate_in_general(&self, cell: [i32; 3]) -> u32 {
        let plain = self.estimate_without_links(cell);
        if self.by_links.is_empty() {
            return plain;
        }
        self.by_links.lower(plain, |entrance| self.estimate_to(cell, [entrance; 2]))
    }

    #[inline]
    fn estimate_without_links(&self, cell: [i32; 3]) -> u32 {
        if let Test::Away(from, distance) = self.test {
            return self.estimate_away(cell, from, distance);
        }
        let to_bounds = self.estimate_to(cell, self.bounds);
        match self.test {
            // In the air, a search would try every way within what the corners of the bounds take off.
            Test::Near(middle, radius) if self.floor.corner != 0 => {
                to_bounds.max(self.floor.aloft_to_ball(cell, middle, radius).min(MAX_ESTIMATE.into()) as u32)
            }
            _ => to_bounds,
        }
    }

    /// The least cost from a cell to a box.
    #[inline]
    fn estimate_to(&self, cell: [i32; 3], [min, max]: Cells) -> u32 {
        let floor = self.floor;
        if floor.corner != 0 {
            let nearest = [0, 1, 2].map(|i| cell[i].max(min[i]).min(max[i]));
            return floor.aloft_between(cell, nearest).min(MAX_ESTIMATE.into()) as u32;
        }
        self.estimate_on_foot(cell, [min, max])
    }

    /// The octile distance to a box, plus the levels. The longer side is paid straight, and each cell of the shorter side
    /// turns one of those into a diagonal.
    #[inline(always)]
    fn estimate_on_foot(&self, cell: [i32; 3], [min, max]: Cells) -> u32 {
        let floor = self.floor;
        let beyond = |i: usize| (min[i] - cell[i]).max(cell[i] - max[i]).max(0) as u64;
        let x = beyond(0);
        let z = beyond(2);
        let per_level = if cell[1] < min[1] { floor.up } else { floor.down };
        let level =
            x.max(z) * u64::from(floor.straight) + x.min(z) * u64::from(floor.diagonal - floor.straight);
        (level + beyond(1) * u64::from(per_level)).min(u64::from(MAX_ESTIMATE)) as u32
    }

    /// The least cost to get `distance` away from the cell `from`.
    #[inline(never)]
    fn estimate_away(&self, cell: [i32; 3], from: [i32; 3], distance: u32) -> u32 {
        // The least cost of a block in any direction. A diagonal covers √2, and 70 / 99 is just under 1 / √2.
        let per_block = f64::from(self.floor.straight.min(self.floor.diagonal * 70 / 99)) * ROUNDING_MARGIN;
        let left = f64::from(distance) - (distance_squared(cell, from, &[0, 2]) as f64).sqrt();
        ((left * per_block) as u32).min(MAX_ESTIMATE)
    }

    /// A rank that is lower the nearer a cell is to the goal, for the choice of a partial path.
    pub(in crate::nav) fn remoteness(&self, cell: [i32; 3]) -> u128 {
        match self.test {
            Test::Away(from, _) => u128::MAX - distance_squared(cell, from, &[0, 2]),
            Test::Near(middle, _) => distance_squared(cell, middle, &[0, 1, 2]),
            Test::Listed if !self.is_bad => {
                self.cells.iter().map(|goal| distance_squared(cell, goal.0, &[0, 1, 2])).min().unwrap_or(0)
            }
            _ => distance_squared(
                cell,
                [0, 1, 2].map(|i| cell[i].clamp(self.bounds[0][i], self.bounds[1][i])),
                &[0, 1, 2],
            ),
        }
    }
}
