//! Blocks that slow, bounce, carry or stick to a body, and hazards with boxes of their own.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::fixed::{self, Aabb};
use super::kind::boxes_within;
use super::{BlockKind, VoxelError};

/// The fastest that a block carries a body along an axis, in blocks a second. A stick is an `f32`, and against anything
/// faster it would be too coarse to hold a body on one place.
const FASTEST_CARRY: f64 = 64.0;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Effects {
    pub speed_factor: f64,
    pub bounce: f64,
    pub carry: [f64; 3],
    /// If it is sticky, the fastest that a body falls in its cell.
    pub sticky: Option<f64>,
    /// If there are any, they alone harm.
    pub harmful_boxes: Option<Arc<[Aabb]>>,
}

impl Effects {
    pub(super) const NONE: Effects =
        Effects { speed_factor: 1.0, bounce: 0.0, carry: [0.0; 3], sticky: None, harmful_boxes: None };

    /// Whether it slows, carries or sticks.
    #[inline]
    pub(super) fn drifts(&self) -> bool {
        self.speed_factor != 1.0 || self.carry != [0.0; 3] || self.sticky.is_some()
    }

    /// Whether its mirror image may act otherwise.
    pub(super) fn has_sides(&self) -> bool {
        self.carry[0] != 0.0 || self.carry[2] != 0.0 || self.harmful_boxes.is_some()
    }
}

/// Snapshots hold a hash of the world's kinds, to which a kind with no effects adds nothing.
impl Hash for Effects {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        if *self != Effects::NONE {
            let [x, y, z] = self.carry;
            [self.speed_factor, self.bounce, x, y, z].iter().for_each(|value| value.to_bits().hash(hasher));
            self.sticky.iter().for_each(|speed| speed.to_bits().hash(hasher));
            self.harmful_boxes.iter().flat_map(|boxes| boxes.iter()).for_each(|part| part.hash(hasher));
        }
    }
}

impl BlockKind {
    /// Scales the speed of a body that stands on it, as mud does. A kind that is passable, liquid or climbable slows
    /// what is in its cell. It is 1 by default. Add a [path cost](Self::with_path_cost) if paths should go around it.
    ///
    /// # Errors
    /// It must be from 0.01 to 1.
    pub fn with_speed_factor(mut self, factor: f64) -> Result<BlockKind, VoxelError> {
        self.effects.speed_factor = VoxelError::check("a block's speed factor", factor, 0.01..=1.0)?;
        Ok(self)
    }

    /// Throws a body that lands on it back up, with this share of its falling speed, as slime does. It is 0 by default.
    ///
    /// # Errors
    /// It must be from 0 to 1.
    pub fn with_bounce(mut self, share: f64) -> Result<BlockKind, VoxelError> {
        self.effects.bounce = VoxelError::check("a block's bounce", share, 0.0..=1.0)?;
        Ok(self)
    }

    /// Adds a velocity, in blocks a second, to that of a body that stands on it, as a belt does. A kind that is
    /// passable, liquid or climbable carries what is in its cell, as wind and currents do. Y counts only for a body
    /// that swims, climbs or flies.
    ///
    /// ```
    /// use tegotae::voxel::BlockKind;
    ///
    /// let belt = BlockKind::SOLID.with_carry([2.0, 0.0, 0.0])?;
    /// let waterfall = BlockKind::PASSABLE.with_liquid(true).with_carry([0.0, -6.0, 0.0])?;
    /// # Ok::<(), tegotae::voxel::VoxelError>(())
    /// ```
    ///
    /// # Errors
    /// Each part must be from −64 to 64.
    pub fn with_carry(mut self, velocity: [f64; 3]) -> Result<BlockKind, VoxelError> {
        for part in velocity {
            VoxelError::check("a block's carry", part, -FASTEST_CARRY..=FASTEST_CARRY)?;
        }
        self.effects.carry = velocity;
        Ok(self)
    }

    /// Makes it sticky, as honey and webs are. A body in its cell falls no faster than `fall_speed`, in blocks a
    /// second. A body that stands on it jumps a quarter as high, and so does one in the cell of a kind that is
    /// passable. Paths take no jump from there.
    ///
    /// ```
    /// use tegotae::voxel::BlockKind;
    ///
    /// let web = BlockKind::PASSABLE.with_speed_factor(0.25)?.with_sticky(0.1)?;
    /// assert_eq!(web.sticky_fall_speed(), Some(0.1));
    /// # Ok::<(), tegotae::voxel::VoxelError>(())
    /// ```
    ///
    /// # Errors
    /// The speed must be from 0.01 to 64.
    pub fn with_sticky(mut self, fall_speed: f64) -> Result<BlockKind, VoxelError> {
        self.effects.sticky =
            Some(VoxelError::check("a sticky block's fall speed", fall_speed, 0.01..=64.0)?);
        Ok(self)
    }

    /// Makes it a hazard that harms only what is in or against one of these boxes. They are given as for
    /// [`from_boxes`](Self::from_boxes), and stop nothing. With no boxes, it is as harmful as
    /// [`with_harmful`](Self::with_harmful) makes it.
    ///
    /// ```
    /// use tegotae::voxel::BlockKind;
    ///
    /// let spikes = BlockKind::PASSABLE.with_harmful_boxes(&[[[0.125, 0.0, 0.125], [0.875, 0.375, 0.875]]])?;
    /// assert!(spikes.is_harmful());
    /// # Ok::<(), tegotae::voxel::VoxelError>(())
    /// ```
    ///
    /// # Errors
    /// There may be 64 boxes. Each lies from 0 to 1 on every axis, and has some thickness.
    pub fn with_harmful_boxes(mut self, boxes: &[[[f64; 3]; 2]]) -> Result<BlockKind, VoxelError> {
        let boxes = boxes_within(boxes, 1.0)?;
        self.effects.harmful_boxes = (!boxes.is_empty()).then(|| boxes.into());
        Ok(self.with_harmful(true))
    }

    /// What it scales the speed of a body by.
    pub fn speed_factor(&self) -> f64 {
        self.effects.speed_factor
    }

    /// The share of its falling speed that a body bounces back with.
    pub fn bounce(&self) -> f64 {
        self.effects.bounce
    }

    /// The velocity at which it carries a body.
    pub fn carry(&self) -> [f64; 3] {
        self.effects.carry
    }

    /// If it is sticky, the fastest that a body falls in its cell.
    pub fn sticky_fall_speed(&self) -> Option<f64> {
        self.effects.sticky
    }

    /// The boxes that harm, as low and high corner, if it was given any.
    pub fn harmful_boxes(&self) -> impl Iterator<Item = [[f64; 3]; 2]> {
        let boxes = self.effects.harmful_boxes.iter().flat_map(|boxes| boxes.iter());
        boxes.map(|part| [part.min, part.max].map(|corner| corner.map(fixed::to_blocks)))
    }
}
