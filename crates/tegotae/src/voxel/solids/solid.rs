//! One solid, and how it moves.

use crate::voxel::fixed::{self, Aabb, Fixed, each};
use crate::voxel::{LIMIT, VoxelError};

/// In blocks a second, along each axis. It is that of bodies, which take on the speed of a solid.
pub(super) const MAX_SPEED: f64 = 10_000.0;
/// The least and the greatest length of a side, in blocks.
pub(super) const SIZES: std::ops::RangeInclusive<f64> = 1.0 / 64.0..=4096.0;

/// A box off the grid that carries and pushes bodies. Its position is its low corner. Add it to [`Solids`](super::Solids).
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(alias("moving platform", "kinematic platform", "elevator"))]
pub struct Solid {
    pub(crate) aabb: Aabb,
    /// How far its last tick took it.
    pub(crate) travel: [Fixed; 3],
    pub(crate) velocity: [f64; 3],
    /// The position that it is bound for, and its speed. Without one, it keeps its velocity.
    pub(super) destination: Option<([Fixed; 3], f64)>,
    pub(crate) is_one_way: bool,
}

impl Solid {
    /// One at rest between a low and a high corner.
    ///
    /// # Errors
    /// A corner is NaN or beyond [`LIMIT`], or a side is not from 1/64 to 4,096 long.
    pub fn new(min: [f64; 3], max: [f64; 3]) -> Result<Solid, VoxelError> {
        let min = fixed::position("a solid's corner", min)?;
        let max = fixed::position("a solid's corner", max)?;
        for axis in 0..3 {
            VoxelError::check("a solid's size", fixed::to_blocks(max[axis] - min[axis]), SIZES)?;
        }
        let aabb = Aabb { min, max };
        Ok(Solid { aabb, travel: [0; 3], velocity: [0.0; 3], destination: None, is_one_way: false })
    }

    /// Sets whether only its top is solid, and only to a body that comes from above. A body can drop through it. It
    /// crushes nobody, and stops no line of sight, projectile or blow.
    #[must_use]
    pub fn with_one_way(self, is_one_way: bool) -> Solid {
        Solid { is_one_way, ..self }
    }

    /// Whether only its top is solid.
    pub fn is_one_way(&self) -> bool {
        self.is_one_way
    }

    /// Its low corner.
    pub fn position(&self) -> [f64; 3] {
        self.aabb.min.map(fixed::to_blocks)
    }

    /// Its low and high corner.
    pub fn bounds(&self) -> [[f64; 3]; 2] {
        [self.aabb.min, self.aabb.max].map(|corner| corner.map(fixed::to_blocks))
    }

    /// In blocks a second. After [`move_to`](Self::move_to), it is that of its last tick.
    pub fn velocity(&self) -> [f64; 3] {
        self.velocity
    }

    /// Whether its next tick will move it: it has a velocity of its own, or has yet to get where it was sent.
    pub fn is_moving(&self) -> bool {
        self.destination.map_or(self.velocity != [0.0; 3], |(position, _)| position != self.aabb.min)
    }

    /// Moves it at a steady velocity from its next tick on.
    ///
    /// # Errors
    /// A part is NaN or beyond ±10,000.
    pub fn set_velocity(&mut self, velocity: [f64; 3]) -> Result<(), VoxelError> {
        for part in velocity {
            VoxelError::check("a solid's velocity", part, -MAX_SPEED..=MAX_SPEED)?;
        }
        self.velocity = velocity;
        self.destination = None;
        Ok(())
    }

    /// Sends it in a straight line to a position, at `speed` blocks a second. It stops exactly there. For a path of
    /// your own, give each tick's position at the highest speed.
    ///
    /// # Errors
    /// The position is NaN or takes it beyond [`LIMIT`], or the speed is not from 0.001 to 10,000.
    pub fn move_to(&mut self, position: [f64; 3], speed: f64) -> Result<(), VoxelError> {
        let speed = VoxelError::check("a solid's speed", speed, 0.001..=MAX_SPEED)?;
        self.destination = Some((self.placed_at(position)?.min, speed));
        Ok(())
    }

    /// Puts it somewhere else, at rest. It carries and pushes nobody on the way.
    ///
    /// # Errors
    /// The position is NaN or takes it beyond [`LIMIT`].
    pub fn teleport(&mut self, position: [f64; 3]) -> Result<(), VoxelError> {
        let aabb = self.placed_at(position)?;
        *self = Solid { aabb, travel: [0; 3], velocity: [0.0; 3], destination: None, ..*self };
        Ok(())
    }

    fn placed_at(&self, position: [f64; 3]) -> Result<Aabb, VoxelError> {
        let min = fixed::position("a solid's position", position)?;
        let aabb = self.shifted(each(|i| min[i] - self.aabb.min[i]));
        fixed::position("a solid's corner", aabb.max.map(fixed::to_blocks)).map(|_| aabb)
    }

    /// Its box, moved.
    #[inline]
    pub(crate) fn shifted(&self, by: [Fixed; 3]) -> Aabb {
        Aabb { min: each(|i| self.aabb.min[i] + by[i]), max: each(|i| self.aabb.max[i] + by[i]) }
    }

    /// The box around all of its last move.
    pub(crate) fn swept(&self) -> Aabb {
        self.aabb.union(&self.shifted(self.travel.map(|by| -by)))
    }

    pub(super) fn advance(&mut self, seconds: f64) {
        if seconds == 0.0 {
            self.travel = [0; 3];
            return;
        }
        let wanted = match self.destination {
            Some((position, speed)) => toward(each(|i| position[i] - self.aabb.min[i]), speed * seconds),
            None => self.velocity.map(|speed| fixed::from_blocks(speed * seconds)),
        };
        let edge = fixed::from_cell(LIMIT);
        self.travel = each(|i| wanted[i].clamp(-edge - self.aabb.min[i], edge - self.aabb.max[i]));
        self.aabb = self.shifted(self.travel);
        if self.destination.is_some() || self.travel != wanted {
            self.velocity =
                self.travel.map(|by| (fixed::to_blocks(by) / seconds).clamp(-MAX_SPEED, MAX_SPEED));
        }
    }
}

/// As much of a way as is at most `blocks` long.
fn toward(way: [Fixed; 3], blocks: f64) -> [Fixed; 3] {
    let [x, y, z] = way.map(fixed::to_blocks);
    let length = (x * x + y * y + z * z).sqrt();
    if length <= blocks { way } else { [x, y, z].map(|part| fixed::from_blocks(part / length * blocks)) }
}
