//! Walkers that keep to a plane, as in a game seen from the side.
//!
//! The plane is that of X and Y, through the middle of one layer of cells. However wide such a walker is, it is no
//! deeper than that layer. So its cell has the Z of the layer, and the blocks of other layers are never in its way.

use super::fixed::{self, Fixed, ONE};
use super::{LIMIT, Walker};

impl Walker {
    /// Sets whether it keeps to the plane of X and Y, for a game seen from the side. By default it doesn't.
    ///
    /// Its body is put in the middle of its cell in Z, and nothing but a teleport moves it along Z. Its paths stay in
    /// the layer of cells that they start in. Its box is at most one block deep, however wide it is.
    ///
    /// ```
    /// use tegotae::body::Body;
    /// use tegotae::voxel::Walker;
    ///
    /// let mut hero = Body::new(Walker::default().with_keep_to_plane(true), [3.0, 1.0, 0.0])?;
    /// hero.knock_back([4.0, 2.0, 9.0])?;
    /// assert_eq!((hero.feet(), hero.velocity()), ([3.0, 1.0, 0.5], [4.0, 2.0, 0.0]));
    /// # Ok::<(), tegotae::voxel::VoxelError>(())
    /// ```
    #[must_use]
    pub fn with_keep_to_plane(self, keeps_to_plane: bool) -> Walker {
        Walker { keeps_to_plane, ..self }.trimmed()
    }

    /// Whether it keeps to the plane of X and Y.
    pub fn keeps_to_plane(&self) -> bool {
        self.keeps_to_plane
    }

    /// The horizontal axes that it moves along.
    #[inline]
    pub(crate) fn level_axes(&self) -> &'static [usize] {
        if self.keeps_to_plane { &[0] } else { &[0, 2] }
    }

    /// Whether it may go this far along Z.
    #[inline(always)]
    pub(crate) fn may_shift_in_z(&self, by: Fixed) -> bool {
        !self.keeps_to_plane || by == 0
    }

    /// As much of a direction, a move or a velocity as it can follow.
    #[inline(always)]
    pub(crate) fn along_plane<T: Default>(&self, [x, y, z]: [T; 3]) -> [T; 3] {
        [x, y, if self.keeps_to_plane { T::default() } else { z }]
    }

    /// The nearest place at which its feet can be.
    #[inline]
    pub(crate) fn on_plane(&self, [x, y, z]: [Fixed; 3]) -> [Fixed; 3] {
        let middle = fixed::from_cell(fixed::to_cell(z).min(LIMIT - 1)) + ONE / 2;
        [x, y, if self.keeps_to_plane { middle } else { z }]
    }

    /// Half of its size along Z.
    #[inline(always)]
    pub(crate) fn half_depth(&self) -> Fixed {
        self.half_width - self.depth_trim
    }

    /// The same walker, with its depth worked out for its present width and plane.
    pub(super) fn trimmed(self) -> Walker {
        let depth_trim = if self.keeps_to_plane { (self.half_width - ONE / 2).max(0) } else { 0 };
        Walker { depth_trim, ..self }
    }

    /// In X and Z, how far its feet are from the middle of its cell when it stands squarely on its footprint.
    #[inline]
    pub(crate) fn inset(&self) -> [Fixed; 2] {
        let inset = fixed::from_cell(self.footprint() - 1) / 2;
        [inset, if self.keeps_to_plane { 0 } else { inset }]
    }
}
