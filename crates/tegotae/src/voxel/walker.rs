//! The size and reach of something that walks, and what it can do from one cell to the next.

use serde::{Deserialize, Serialize};

use super::fixed::{self, Aabb, Fixed, ONE};
use super::geometry::SLOPE_STRIDE;
use super::view::View;
use super::{BlockStorage, Direction, VoxelError};

/// The highest jump, in blocks.
const HIGHEST_JUMP: f64 = 255.0;

/// How a walker gets into the next cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// It fits there. There may be no ground: see [`Walker::landing`].
    Walk,
    /// It has to jump onto a ledge.
    Jump,
    /// It can't.
    Blocked,
    /// The way leads through a cell that is not loaded.
    NotLoaded,
}

/// Where a fall ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Landing {
    /// With the feet in this cell.
    Ground([i32; 3]),
    /// Nowhere: there is nothing below.
    Void,
    /// The walker does not fit where the fall would start.
    Blocked,
    /// The fall leads into a cell that is not loaded.
    NotLoaded,
}

/// The size and reach of something that walks. The same value shapes its body and plans its paths.
///
/// A walker's cell is the one that holds its feet; for one wider than a cell, the low corner of its
/// footprint. The default is 0.6 wide and 1.8 tall, steps up 0.6, jumps onto 1 block and drops 3.
///
/// ```
/// use tegotae::voxel::Walker;
///
/// let brute = Walker::default().with_size(1.4, 2.7)?.with_jump(0)?;
/// assert_eq!(brute.center([0, 5, 0]), [1.0, 5.0, 1.0]);
/// # Ok::<(), tegotae::voxel::VoxelError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Walker {
    pub(crate) half_width: Fixed,
    pub(crate) height: Fixed,
    pub(crate) step_height: Fixed,
    /// The highest ledge of whole blocks that it jumps onto.
    pub(crate) jump: u8,
    pub(crate) drop: u8,
    pub(crate) needs_headroom: bool,
    /// How much higher it jumps than [`Walker::with_jump`] makes it for that ledge, in units of position.
    #[serde(default)]
    pub(crate) extra_jump: i32,
    #[serde(default)]
    pub(crate) keeps_to_plane: bool,
    /// How much less than its half width its box reaches along Z. It is kept, since each tick makes many boxes.
    #[serde(default)]
    pub(crate) depth_trim: Fixed,
}

impl Walker {
    const DEFAULT: Walker = Walker {
        half_width: fixed::from_blocks(0.3),
        height: fixed::from_blocks(1.8),
        step_height: fixed::from_blocks(0.6),
        jump: 1,
        drop: 3,
        needs_headroom: true,
        extra_jump: 0,
        keeps_to_plane: false,
        depth_trim: 0,
    };

    /// For games that hop from cell to cell: the default walker, but it jumps without room above its
    /// own head. No body can follow its paths.
    pub const GRID: Walker = Walker { needs_headroom: false, ..Walker::DEFAULT };

    /// Sets the width and height in blocks.
    ///
    /// # Errors
    /// Each must be from 1/64 to 64.
    pub fn with_size(self, width: f64, height: f64) -> Result<Walker, VoxelError> {
        let width = VoxelError::check("width", width, 1.0 / 64.0..=64.0)?;
        let height = VoxelError::check("height", height, 1.0 / 64.0..=64.0)?;
        Ok(Walker { half_width: fixed::from_blocks(width / 2.0), height: fixed::from_blocks(height), ..self }
            .trimmed())
    }

    /// Sets the highest rise, in blocks, that it walks up without a jump.
    ///
    /// # Errors
    /// It must be from 0 to 16.
    pub fn with_step_height(self, blocks: f64) -> Result<Walker, VoxelError> {
        Ok(Walker {
            step_height: fixed::from_blocks(VoxelError::check("step height", blocks, 0.0..=16.0)?),
            ..self
        })
    }

    /// Sets the highest ledge that it jumps onto. The jump's apex is a quarter block above that.
    ///
    /// # Errors
    /// It must be at most 16. [`with_jump_height`](Self::with_jump_height) goes higher.
    pub fn with_jump(self, blocks: u32) -> Result<Walker, VoxelError> {
        let jump = VoxelError::check("jump", blocks.into(), 0.0..=16.0)? as u8;
        Ok(Walker { jump, extra_jump: 0, ..self })
    }

    /// Sets how high its feet go in a full jump, in blocks. Its paths take ledges up to 1/32 of a block below that.
    /// This replaces [`with_jump`](Self::with_jump): a jump of 1 is a jump height of 1.25.
    ///
    /// # Errors
    /// It must be from 0 to 255.
    pub fn with_jump_height(self, blocks: f64) -> Result<Walker, VoxelError> {
        let apex = fixed::from_blocks(VoxelError::check("jump height", blocks, 0.0..=HIGHEST_JUMP)?);
        let jump = fixed::to_cell(Walker::reach_of(apex)) as u8;
        let for_whole_blocks = Walker { jump, extra_jump: 0, ..self };
        Ok(Walker { extra_jump: (apex - for_whole_blocks.jump_apex()) as i32, ..for_whole_blocks })
    }

    /// Sets the deepest drop that its paths take.
    ///
    /// # Errors
    /// It must be at most 255.
    pub fn with_drop(self, blocks: u32) -> Result<Walker, VoxelError> {
        Ok(Walker { drop: VoxelError::check("drop", blocks.into(), 0.0..=255.0)? as u8, ..self })
    }

    /// The width in blocks.
    pub fn width(&self) -> f64 {
        fixed::to_blocks(2 * self.half_width)
    }

    /// The height in blocks.
    pub fn height(&self) -> f64 {
        fixed::to_blocks(self.height)
    }

    /// The highest rise that it walks up, in blocks.
    pub fn step_height(&self) -> f64 {
        fixed::to_blocks(self.step_height)
    }

    /// The highest ledge that it jumps onto, in whole blocks.
    pub fn jump(&self) -> u32 {
        self.jump.into()
    }

    /// How high its feet go in a full jump, in blocks.
    pub fn jump_height(&self) -> f64 {
        fixed::to_blocks(self.jump_apex())
    }

    /// The deepest drop that its paths take, in blocks.
    pub fn drop(&self) -> u32 {
        self.drop.into()
    }

    /// Where the middle of its feet is when it stands squarely on the floor of `cell`.
    pub fn center(&self, cell: [i32; 3]) -> [f64; 3] {
        self.feet_in(cell).map(fixed::to_blocks)
    }

    /// How it gets from the middle of `cell` to the middle of the next one, judged on the blocks' true shapes.
    pub fn step(&self, blocks: &impl BlockStorage, cell: [i32; 3], direction: Direction) -> Step {
        if VoxelError::check_cell([0, 1, 2].map(|i| i64::from(cell[i]) + i64::from(direction.offset()[i])))
            .is_err()
        {
            return Step::Blocked;
        }
        let (view, (axis, positive)) = (View::new(blocks), direction.along());
        if !self.level_axes().contains(&axis) {
            return Step::Blocked;
        }
        let start = self.rest_in(&view, cell).unwrap_or(self.box_in(cell));
        let sign = if positive { 1 } else { -1 };
        let left = |at: &Aabb| start.min[axis] + sign * ONE - at.min[axis];
        let stopped = view.stride(&start, axis, left(&start), self.step_height);
        if left(&stopped) == 0 {
            return Step::Walk;
        }
        let wall = stopped.ahead(axis, sign);
        if view.awaits_loading(&wall) {
            return Step::NotLoaded;
        }
        let lift = view.escape(&wall, 1, self.jump_reach());
        let raised = lift
            .filter(|&lift| !self.needs_headroom || view.slide(&stopped, 1, lift) == lift)
            .map(|lift| stopped.moved(1, lift));
        match raised.map(|raised| left(&view.stride(&raised, axis, left(&raised), self.step_height))) {
            Some(0) => Step::Jump,
            _ => Step::Blocked,
        }
    }

    /// Whether it walks or jumps from `cell` into the next one.
    pub fn can_move(&self, blocks: &impl BlockStorage, cell: [i32; 3], direction: Direction) -> bool {
        matches!(self.step(blocks, cell, direction), Step::Walk | Step::Jump)
    }

    /// Where it ends up if it is let fall from the middle of `cell`, however far down, and through liquids too.
    pub fn landing(&self, blocks: &impl BlockStorage, cell: [i32; 3]) -> Landing {
        if VoxelError::check_cell(cell.map(i64::from)).is_err() {
            return Landing::Void;
        }
        let view = View::new(blocks);
        match self.rest_in(&view, cell).map(|start| view.fall(&start)) {
            None if view.awaits_loading(&self.box_in(cell)) => Landing::NotLoaded,
            None => Landing::Blocked,
            Some(None) => Landing::Void,
            Some(Some(end)) if view.awaits_loading(&end.ahead(1, -1)) => Landing::NotLoaded,
            Some(Some(end)) => Landing::Ground([cell[0], fixed::to_cell(end.min[1]), cell[2]]),
        }
    }

    /// Its box in the middle of `cell`, as low as it fits; or on a one-way platform in the cell, if it would fall.
    fn rest_in(&self, view: &View, cell: [i32; 3]) -> Option<Aabb> {
        let lowest = self.box_in(cell);
        let lift = view.escape(&lowest, 1, ONE - 1)?;
        let place = lowest.moved(1, lift);
        let platform = view.platforms_above(&place, ONE - 1 - lift).map(|[height, _]| place.moved(1, height));
        let is_better = |on_top: &Aabb| view.is_free(on_top) && view.is_free(&place.ahead(1, -1));
        Some(platform.filter(is_better).unwrap_or(place))
    }

    /// The deepest step that it goes down without leaving the ground. Even with no step height, it follows a slope.
    #[inline]
    pub(crate) fn step_down(&self) -> Fixed {
        self.step_height.max(SLOPE_STRIDE + 1)
    }

    /// How high its jump goes.
    pub(crate) fn jump_apex(&self) -> Fixed {
        let for_whole_blocks = if self.jump == 0 { 0 } else { fixed::from_cell(self.jump.into()) + ONE / 4 };
        for_whole_blocks + Fixed::from(self.extra_jump)
    }

    /// The highest ledge that it is sure to get onto: a block with a carpet on it, for one.
    pub(crate) fn jump_reach(&self) -> Fixed {
        Walker::reach_of(self.jump_apex())
    }

    fn reach_of(apex: Fixed) -> Fixed {
        (apex - ONE / 32).max(0)
    }

    pub(crate) fn is_sound(&self) -> bool {
        let width = 2.0 * fixed::to_blocks(self.half_width);
        let has_sound_jump = self.with_jump_height(self.jump_height()).is_ok_and(|same| same == *self);
        has_sound_jump
            && self.with_size(width, self.height()).and(self.with_step_height(self.step_height())).is_ok()
    }

    /// How many cells wide it is.
    #[inline]
    pub(crate) fn footprint(&self) -> i32 {
        fixed::to_cell(2 * self.half_width + ONE - 1)
    }

    #[inline]
    pub(crate) fn feet_in(&self, cell: [i32; 3]) -> [Fixed; 3] {
        let [inset_x, inset_z] = self.inset();
        let [x, y, z] = fixed::each(|i| fixed::from_cell(cell[i]));
        [x + ONE / 2 + inset_x, y, z + ONE / 2 + inset_z]
    }

    /// The cell of a walker whose feet are at `feet`.
    #[inline]
    pub(crate) fn cell_at(&self, [x, y, z]: [Fixed; 3]) -> [i32; 3] {
        let [inset_x, inset_z] = self.inset();
        [fixed::to_cell(x - inset_x), fixed::to_cell(y), fixed::to_cell(z - inset_z)]
    }

    #[inline]
    pub(crate) fn box_at(&self, [x, y, z]: [Fixed; 3]) -> Aabb {
        let half = self.half_width;
        let deep = self.half_depth();
        Aabb { min: [x - half, y, z - deep], max: [x + half, y + self.height, z + deep] }
    }

    /// The inverse of [`box_at`](Self::box_at).
    #[inline]
    pub(crate) fn feet_of(&self, place: &Aabb) -> [Fixed; 3] {
        [place.min[0] + self.half_width, place.min[1], place.min[2] + self.half_depth()]
    }

    #[inline]
    pub(crate) fn box_in(&self, cell: [i32; 3]) -> Aabb {
        self.box_at(self.feet_in(cell))
    }
}

impl Default for Walker {
    fn default() -> Walker {
        Walker::DEFAULT
    }
}
