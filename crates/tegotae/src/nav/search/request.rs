//! What a search is asked.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::body::Body;
use crate::nav::terrain::{Spot, Terrain};
use crate::voxel::fixed::Fixed;

/// Where a path begins or a flow field spreads from: a cell, or wherever a [`Body`] is. Both convert into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location(pub(in crate::nav) Origin);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::nav) enum Origin {
    Cell([i32; 3]),
    Feet([Fixed; 3]),
}

impl Origin {
    /// The cell that it is in, which for a body in mid-air is far above its spot.
    pub(in crate::nav) fn cell(&self, terrain: &Terrain) -> [i32; 3] {
        match *self {
            Origin::Cell(cell) => cell,
            Origin::Feet(feet) => terrain.profile.walker.cell_at(feet),
        }
    }

    /// Visits the spots that it stands for: in a cell those that stand, or if there are none, the others.
    pub(in crate::nav) fn spots(&self, terrain: &Terrain, mut visit: impl FnMut(Spot)) {
        match *self {
            Origin::Feet(feet) => terrain.locate(feet, None).into_iter().for_each(visit),
            Origin::Cell(cell) => {
                let mut any = false;
                for standing in [true, false] {
                    terrain.spots_in(cell, |spot| {
                        if spot.standing == standing && terrain.is_clear_of_doors(&spot) {
                            any = true;
                            visit(spot);
                        }
                    });
                    if any {
                        return;
                    }
                }
            }
        }
    }
}

impl Location {
    pub(crate) fn at_feet(feet: [Fixed; 3]) -> Location {
        Location(Origin::Feet(feet))
    }
}

impl From<[i32; 3]> for Location {
    fn from(cell: [i32; 3]) -> Location {
        Location(Origin::Cell(cell))
    }
}

/// The path begins where the body stands, even if it hangs over a ledge; or in mid-air, where it would come down.
impl From<&Body> for Location {
    fn from(body: &Body) -> Location {
        Location(Origin::Feet(body.feet))
    }
}

/// Where a path may end. A cell converts into it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Goal {
    /// In this cell: standing if the walker can, and otherwise afloat or on a ladder.
    Cell([i32; 3]),
    /// In any of these cells, as for one.
    Any(Arc<[[i32; 3]]>),
    /// Standing no farther than `radius` from `cell`.
    Near {
        /// The middle.
        cell: [i32; 3],
        /// In cells, in a straight line.
        radius: u32,
    },
    /// Standing at this X and Z, at any height. At sea, that is on the bed.
    Column([i32; 2]),
    /// Standing at least `distance` from `cell`.
    Away {
        /// What to flee.
        cell: [i32; 3],
        /// In cells, on the level.
        distance: u32,
    },
}

impl From<[i32; 3]> for Goal {
    fn from(cell: [i32; 3]) -> Goal {
        Goal::Cell(cell)
    }
}

/// A start and a goal.
///
/// ```
/// use tegotae::nav::{Goal, Path, Planner, Profile, Request};
/// use tegotae::voxel::{Block, World};
///
/// let mut world = World::new();
/// world.fill([0, -1, 0], [9, -1, 0], Block::SOLID)?;
/// let within_bowshot = Request::new([0, 0, 0], Goal::Near { cell: [9, 0, 0], radius: 6 });
/// let mut path = Path::new();
/// Planner::new(Profile::default()).find(&world, &within_bowshot, &mut path);
/// assert_eq!(path.cells().last(), Some(&[3, 0, 0]));
/// # Ok::<(), tegotae::voxel::VoxelError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Request {
    pub(in crate::nav) start: Location,
    pub(in crate::nav) goal: Goal,
    pub(in crate::nav) partial: bool,
    pub(in crate::nav) budget: u64,
}

impl Request {
    /// With no budget, and no partial path.
    pub fn new(start: impl Into<Location>, goal: impl Into<Goal>) -> Request {
        Request { start: start.into(), goal: goal.into(), partial: false, budget: u64::MAX }
    }

    /// Where the goal is not reached, asks for the cheapest path to the cell nearest to it.
    pub fn with_partial(self, partial: bool) -> Request {
        Request { partial, ..self }
    }

    /// Stops each call after this many nodes. In a world without end, a search with no budget for a goal that
    /// can't be reached goes on until memory runs out.
    pub fn with_budget(self, nodes: u64) -> Request {
        Request { budget: nodes, ..self }
    }

    /// Where the path begins.
    pub fn start(&self) -> Location {
        self.start
    }

    /// Where it may end.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// Whether a partial path is asked for.
    pub fn is_partial(&self) -> bool {
        self.partial
    }

    /// The most nodes for each call; `u64::MAX` if there is no budget.
    pub fn budget(&self) -> u64 {
        self.budget
    }
}
