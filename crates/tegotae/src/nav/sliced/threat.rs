//! What a mover gets away from, and how that bends its search.

use super::Slice;
use crate::nav::metered::{Step, Work};
use crate::nav::terrain::Spot;
use crate::voxel::fixed::{Fixed, ONE, each};

/// No move goes nearer to a threat within this of touching it.
const SHUNNED: Fixed = 3 * ONE / 4;
/// Within this of touching it, such a move costs `DREAD` times as much. Farther out it costs twice as much.
const DREADED: Fixed = 5 * ONE / 2;
const DREAD: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::nav) struct Threat {
    pub feet: [Fixed; 3],
    /// How far apart their feet are when the mover touches it.
    pub touching: Fixed,
    /// The mover has to end where it sees the point this far above those feet.
    pub watched_at: Option<Fixed>,
}

impl Threat {
    fn distance_squared(&self, feet: [Fixed; 3]) -> i128 {
        (0..3).map(|i| i128::from(feet[i] - self.feet[i]).pow(2)).sum()
    }

    /// What a move counts as to one who flees, unless it passes too near.
    pub(super) fn cost_of(&self, from: &Spot, step: &Step) -> Option<u32> {
        // A leap or a diagonal may pass nearer in the middle than at either end.
        let middle = each(|i| from.feet[i].midpoint(step.spot.feet[i]));
        let nearest = self.distance_squared(middle).min(self.distance_squared(step.spot.feet));
        let is_within = |more: Fixed| nearest < i128::from(self.touching + more).pow(2);
        let factor = match nearest < self.distance_squared(from.feet) {
            false => 1,
            true if is_within(SHUNNED) => return None,
            true if is_within(DREADED) => DREAD,
            true => 2,
        };
        Some(factor * u32::from(step.cost))
    }

    /// Whether a path may end at a spot.
    pub(super) fn allows_end_at(&self, spot: &Spot, slice: &mut Slice) -> bool {
        let Some(height) = self.watched_at else { return true };
        let raised = |[x, y, z]: [Fixed; 3], by| [x, y + by, z];
        slice.spend(1 + (self.distance_squared(spot.feet).isqrt() / i128::from(4 * ONE)) as Work);
        let chest = raised(spot.feet, slice.terrain.profile.walker().height / 2);
        slice.terrain.view.sees(chest, raised(self.feet, height))
    }
}
