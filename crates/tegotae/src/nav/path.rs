//! What a search gives.

use serde::{Deserialize, Serialize};

use super::Planner;
use super::terrain::Spot;
use crate::voxel::fixed;

/// How a search ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Status {
    /// The path is a cheapest one to the goal.
    Found,
    /// There is no path.
    #[default]
    Unreachable,
    /// The budget ran out before that was known.
    OutOfBudget,
    /// The walker can't be in the start cell, or the body is nowhere near a cell where it can.
    BadStart,
    /// The walker can't be in the goal cell.
    BadGoal,
}

/// A way through the world: one cell for the start, and one for each move.
///
/// It is empty unless its status is [`Status::Found`], or a partial path was asked for.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Path {
    pub(super) cells: Vec<[i32; 3]>,
    pub(super) spots: Vec<Spot>,
    pub(super) cost: u32,
    pub(super) status: Status,
    /// The planner's count of edits when the path was last known to hold.
    #[serde(skip, default = "Path::never")]
    pub(super) checked: u64,
    /// Counts its changes, so that a copy of it can be kept up to date without a comparison.
    #[serde(skip)]
    pub(super) revision: u32,
}

impl Path {
    /// An empty path, for a search to fill.
    pub fn new() -> Path {
        Path::default()
    }

    /// How the search ended.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The sum of its moves' costs.
    pub fn cost(&self) -> u32 {
        self.cost
    }

    /// The cells that hold the walker's feet; for a wide one, the low corner of its footprint.
    pub fn cells(&self) -> &[[i32; 3]] {
        &self.cells
    }

    /// Where the middle of the feet is in each cell.
    pub fn points(&self) -> impl ExactSizeIterator<Item = [f64; 3]> {
        self.spots.iter().map(|spot| spot.feet.map(fixed::to_blocks))
    }

    /// A count of edits that no planner has had.
    pub(super) fn never() -> u64 {
        u64::MAX / 2
    }

    /// Copies into the memory that it has.
    pub(super) fn copy(&mut self, from: &Path) {
        self.cells.clone_from(&from.cells);
        self.spots.clone_from(&from.spots);
        self.status = from.status;
        self.cost = from.cost;
        self.checked = from.checked;
        self.revision = self.revision.wrapping_add(1);
    }

    /// Copies it with its revision.
    pub(crate) fn mirror(&mut self, from: &Path) {
        self.copy(from);
        self.revision = from.revision;
    }

    pub(crate) fn revision(&self) -> u32 {
        self.revision
    }

    /// Whether it is as a new one.
    pub(crate) fn is_blank(&self) -> bool {
        self.spots.is_empty() && self.status == Status::Unreachable
    }

    pub(super) fn clear(&mut self) {
        self.cells.clear();
        self.spots.clear();
        self.status = Status::Unreachable;
        self.cost = 0;
        self.revision = self.revision.wrapping_add(1);
    }

    pub(super) fn fill(
        &mut self,
        planner: &Planner,
        status: Status,
        cost: u32,
        backward: impl Iterator<Item = u32>,
    ) {
        self.clear();
        for node in backward {
            self.cells.push(planner.graph.nodes[node as usize].cell);
            self.spots.push(planner.graph.spot(node));
        }
        self.cells.reverse();
        self.spots.reverse();
        self.status = status;
        self.cost = cost;
        self.checked = planner.edit_count();
    }
}

impl PartialEq for Path {
    fn eq(&self, other: &Path) -> bool {
        (self.status, self.cost, &self.spots) == (other.status, other.cost, &other.spots)
    }
}
