//! What a search gives.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Planner;
use super::edit_mark::EditMark;
use super::sliced::Edited;
use super::terrain::{MoveKind, Spot, Terrain};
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
// The fields keep their order, so that a check of whether a copy is up to date reads only the first.
#[repr(C)]
pub struct Path {
    pub(super) spots: Vec<Spot>,
    /// Counts its changes, so that a copy of it can be kept up to date without a comparison.
    #[serde(skip)]
    pub(super) revision: u32,
    pub(super) status: Status,
    pub(super) cost: u32,
    pub(super) cells: Vec<[i32; 3]>,
    /// The kind of the move into each spot, as far as that is known.
    #[serde(skip)]
    pub(super) kinds: Vec<MoveKind>,
    /// When the path was last known to hold.
    #[serde(skip)]
    pub(super) checked: EditMark,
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

    /// A spot, with the kind of the move into it.
    #[inline]
    pub(super) fn step(&self, index: usize) -> (Spot, MoveKind) {
        (self.spots[index], self.kinds.get(index).copied().unwrap_or_default())
    }

    /// Looks again at those of some spots that are in `edited` cells, and gives the first that is gone, or whose move
    /// on is. It brings the kinds of the others up to date by `kind_between`.
    pub(super) fn first_break(
        &mut self,
        spots: Range<usize>,
        edited: &Edited,
        terrain: &Terrain,
        mut kind_between: impl FnMut(&Spot, &Spot) -> Option<MoveKind>,
    ) -> Option<usize> {
        if edited.is_empty() {
            return None;
        }
        self.kinds.resize(self.spots.len(), MoveKind::UNKNOWN);
        spots.clone().filter(|&index| edited.holds(self.cells[index])).find(|&index| {
            let from = &self.spots[index];
            let Some(to) = self.spots[..spots.end].get(index + 1) else { return !terrain.is_spot(from.feet) };
            let kind = kind_between(from, to).filter(|_| terrain.is_spot(from.feet));
            self.kinds[index + 1] = kind.unwrap_or_default();
            kind.is_none()
        })
    }

    /// Copies into the memory that it has.
    pub(super) fn copy(&mut self, from: &Path) {
        self.cells.clone_from(&from.cells);
        self.spots.clone_from(&from.spots);
        self.kinds.clone_from(&from.kinds);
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
    #[inline]
    pub(crate) fn is_blank(&self) -> bool {
        self.spots.is_empty() && self.status == Status::Unreachable
    }

    /// Empties it for a request that was refused before any search, and passes the status on.
    pub(crate) fn refuse(&mut self, status: Status) -> Status {
        self.clear();
        self.status = status;
        status
    }

    pub(super) fn clear(&mut self) {
        self.cells.clear();
        self.spots.clear();
        self.kinds.clear();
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
        let graph = &planner.graph;
        let mut nodes = backward.peekable();
        let steps = std::iter::from_fn(|| {
            let node = nodes.next()?;
            let kind = nodes.peek().map_or(MoveKind::UNKNOWN, |&before| graph.kind_of(before, node));
            Some((graph.nodes[node as usize].cell, graph.spot(node), kind))
        });
        self.set(status, cost, steps);
        self.checked = planner.edit_mark();
    }

    /// Takes each spot from the last to the first, with its cell and the kind of the move into it.
    pub(super) fn set(
        &mut self,
        status: Status,
        cost: u32,
        backward: impl Iterator<Item = ([i32; 3], Spot, MoveKind)>,
    ) {
        self.clear();
        for (cell, spot, kind) in backward {
            self.cells.push(cell);
            self.spots.push(spot);
            self.kinds.push(kind);
        }
        self.cells.reverse();
        self.spots.reverse();
        self.kinds.reverse();
        self.status = status;
        self.cost = cost;
        self.checked = EditMark::default();
    }
}

impl PartialEq for Path {
    fn eq(&self, other: &Path) -> bool {
        (self.status, self.cost, &self.spots) == (other.status, other.cost, &other.spots)
    }
}
