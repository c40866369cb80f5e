//! Moves that the game adds and carries out itself: teleporters, lifts, jump pads and ropes.
//!
//! A link is an edge of the graph like any other, so every search finds it. But it breaks two things that hold for the
//! moves that blocks make:
//!
//! - Its ends may lie far apart, so an edit at one end bears on the other. [`planning`] sees to that.
//! - It may cost less than its length, so the distance is no lower bound of a way. [`estimate`] gives one that is.

mod estimate;
mod planning;
mod table;

pub(super) use estimate::LinkEstimate;
pub(super) use table::Links;

use serde::{Deserialize, Serialize};

use crate::voxel::VoxelError;

/// Names a [`Link`]. The same calls give the same ids, and none is given twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct LinkId(u64);

impl LinkId {
    /// It as one number, for a script, a file or another language. It is never 0.
    pub const fn to_bits(self) -> u64 {
        self.0
    }

    /// The inverse of [`to_bits`](Self::to_bits). A number that names nothing gives a stale handle.
    pub const fn from_bits(bits: u64) -> LinkId {
        LinkId(bits)
    }
}

/// A move from one cell to another that the game carries out, such as a teleporter, a lift, a jump pad or a rope.
///
/// It goes one way, and counts while the walker can be in both its cells. Only a profile with
/// [`Moves::LINK`](super::Moves::LINK) uses it.
///
/// ```
/// use tegotae::nav::{Link, Moves, Path, Planner, Profile, Request};
/// use tegotae::voxel::{Block, World};
///
/// let mut world = World::new();
/// world.fill([0, -1, 0], [99, -1, 0], Block::SOLID)?;
/// let mut planner = Planner::new(Profile::default().with_moves(Moves::ALL | Moves::LINK));
/// planner.add_link(Link::new([0, 0, 0], [99, 0, 0], 25)?)?;
///
/// let mut path = Path::new();
/// planner.find(&world, &Request::new([1, 0, 0], [98, 0, 0]), &mut path);
/// assert_eq!(path.cells(), [[1, 0, 0], [0, 0, 0], [99, 0, 0], [98, 0, 0]]);
/// assert_eq!(path.cost(), 45);
/// # Ok::<(), tegotae::voxel::VoxelError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias("off-mesh link", "nav link", "teleporter"))]
pub struct Link {
    start: [i32; 3],
    end: [i32; 3],
    cost: u16,
}

impl Link {
    /// One from `start` to `end`. `cost` is all that a path pays for it; a cell of level ground costs 10.
    ///
    /// # Errors
    /// A cell is beyond [`LIMIT`](crate::voxel::LIMIT), both are the same, or the cost is not from 1 to 65,535.
    pub fn new(start: [i32; 3], end: [i32; 3], cost: u32) -> Result<Link, VoxelError> {
        VoxelError::check_cell(start.map(i64::from))?;
        VoxelError::check_cell(end.map(i64::from))?;
        let length = (0..3).map(|i| start[i].abs_diff(end[i])).max().unwrap_or(0);
        VoxelError::check("the length of a link", length.into(), 1.0..=f64::from(2 * crate::voxel::LIMIT))?;
        VoxelError::check("the cost of a link", cost.into(), 1.0..=u16::MAX.into())?;
        Ok(Link { start, end, cost: cost as u16 })
    }

    /// The cell in which it is entered.
    pub fn start(&self) -> [i32; 3] {
        self.start
    }

    /// The cell that it leads to.
    pub fn end(&self) -> [i32; 3] {
        self.end
    }

    /// What a path pays for it.
    pub fn cost(&self) -> u32 {
        self.cost.into()
    }

    /// The link back, at the same cost.
    #[must_use]
    pub fn reversed(self) -> Link {
        Link { start: self.end, end: self.start, cost: self.cost }
    }
}
