//! How a chaser behaves near its target.

use crate::voxel::VoxelError;
use crate::voxel::fixed::{self, Fixed, ONE};

/// The greatest distance of each setting, in blocks.
const FARTHEST: f64 = 64.0;

/// How a chaser behaves near its target. By default it comes until the two touch, from the side that it is on.
///
/// Distances are in blocks, from feet to feet.
///
/// ```
/// use tegotae::nav::Tactics;
///
/// let wolf = Tactics::default().with_stop_distance(1.5)?.with_surround(true);
/// let archer = Tactics::default().with_stop_distance(12.0)?.with_retreat_distance(6.0)?;
/// assert!(wolf.surrounds() && archer.stop_distance() == 12.0);
/// # Ok::<(), tegotae::voxel::VoxelError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Tactics {
    stop: Fixed,
    pub(super) retreat: Fixed,
    pub(super) surrounds: bool,
}

impl Tactics {
    /// Makes it stop once it is this near and has a line of sight from chest to chest.
    ///
    /// # Errors
    /// It must be from 0 to 64.
    pub fn with_stop_distance(self, blocks: f64) -> Result<Tactics, VoxelError> {
        VoxelError::check("a stop distance", blocks, 0.0..=FARTHEST)?;
        Ok(Tactics { stop: fixed::from_blocks(blocks), ..self })
    }

    /// Makes it back away from a target that it sees nearer than this, to a place from which it still sees it. It then
    /// stops at least a block farther out, whatever its stop distance.
    ///
    /// # Errors
    /// It must be from 0 to 64.
    pub fn with_retreat_distance(self, blocks: f64) -> Result<Tactics, VoxelError> {
        VoxelError::check("a retreat distance", blocks, 0.0..=FARTHEST)?;
        Ok(Tactics { retreat: fixed::from_blocks(blocks), ..self })
    }

    /// Sets whether chasers spread out evenly around their target. Those that don't fit wait in a ring behind.
    pub fn with_surround(self, surrounds: bool) -> Tactics {
        Tactics { surrounds, ..self }
    }

    /// How near it comes.
    pub fn stop_distance(&self) -> f64 {
        fixed::to_blocks(self.stop)
    }

    /// How near a target has to be for it to back away.
    pub fn retreat_distance(&self) -> f64 {
        fixed::to_blocks(self.retreat)
    }

    /// Whether it spreads out around its target with others.
    pub fn surrounds(&self) -> bool {
        self.surrounds
    }

    /// The stop distance, with room between it and the retreat distance, so that it doesn't go to and fro.
    pub(super) fn stop(&self) -> Fixed {
        if self.retreat > 0 { self.stop.max(self.retreat + ONE) } else { self.stop }
    }
}
