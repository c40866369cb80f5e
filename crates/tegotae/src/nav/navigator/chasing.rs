//! A chaser that is not in a pack has no field. It plans a path to its target, and again when that has moved.

use super::Mover;
use crate::nav::Goal;
use crate::nav::metered::Work;
use crate::nav::sliced::{LOCATING, Slice};
use crate::voxel::fixed::{self, Fixed};

/// A chaser looks at a target that has moved after so many ticks: at the end of its path; if the target has moved by a
/// good part of the way; and in any case.
pub(super) const SOON: u8 = 4;
pub(super) const RENEWAL: u8 = 15;
pub(super) const AT_LAST: u8 = 60;
/// That part is one in this many.
const GOOD_PART: i32 = 4;

/// Where a target was when the way to it was last planned.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Sighting {
    pub cell: [i32; 3],
    /// In ticks, up to `AT_LAST`.
    pub age: u8,
    /// An edit since then may have opened a better way.
    pub have_blocks_changed: bool,
    pub stance: Stance,
}

/// What a mover is doing about the one that it chases or flees from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Stance {
    /// A chaser goes by its path or field. One that flees is far enough off.
    #[default]
    Far,
    /// It is so near that it goes straight, or stands.
    Close,
    Retreating,
}

impl Sighting {
    pub(super) fn of(target: [Fixed; 3]) -> Sighting {
        Sighting { cell: target.map(fixed::to_cell), ..Sighting::default() }
    }

    pub(super) fn grow_older(&mut self) {
        self.age = self.age.saturating_add(1).min(AT_LAST);
    }

    /// By how many cells the target has moved, along the axis where that is most.
    pub(super) fn drift(&self, target: [Fixed; 3]) -> i32 {
        cells_apart(self.cell, target.map(fixed::to_cell))
    }
}

fn cells_apart(a: [i32; 3], b: [i32; 3]) -> i32 {
    (0..3).map(|i| (a[i] - b[i]).abs()).max().unwrap_or(0)
}

impl Mover {
    /// Whether a lone chaser at `feet` should look where its target is now.
    pub(super) fn is_sighting_due(&self, feet: [Fixed; 3], target: [Fixed; 3]) -> bool {
        let (sighting, follower) = (&self.sighting, &self.follower);
        let drift = sighting.drift(target);
        let way = cells_apart(feet.map(fixed::to_cell), sighting.cell);
        match sighting.age {
            _ if follower.goal().is_none() => true,
            AT_LAST.. => drift > 0 || (sighting.have_blocks_changed && !follower.needs_planning()),
            _ if drift == 0 || follower.needs_planning() => false,
            RENEWAL.. if drift * GOOD_PART >= way => true,
            age => age >= SOON && follower.is_near_its_end(),
        }
    }

    /// Heads for the spot that the target is on or above. If this mover could not be there, its search finds the
    /// nearest where it can.
    pub(super) fn sight(&mut self, target: [Fixed; 3], slice: &mut Slice) {
        let terrain = slice.terrain;
        let feet = terrain.locate_target(target).map_or(target, |spot| spot.feet);
        slice.spend(LOCATING * slice.terrain.profile.walker().footprint() as Work);
        self.sighting = Sighting::of(target);
        self.follower.head_for(Goal::Cell(terrain.profile.walker().cell_at(feet)), slice.spares);
    }
}
