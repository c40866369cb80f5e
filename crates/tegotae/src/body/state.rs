//! A body, and what can be read from it or done to it between ticks.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Movement;
use super::acrobatics::Acrobatics;
use super::jostle::Jostle;
use super::movement::check_velocity;
use super::sleep::Bed;
use crate::cached::Cached;
use crate::voxel::fixed::{self, Aabb, Fixed};
use crate::voxel::{VoxelError, Walker};

/// What carries a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Medium {
    Air,
    Ladder,
    Liquid,
    Flight,
}

/// What a jump remembers from tick to tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Jump {
    pub held: bool,
    /// It is on the way up from a jump that can still be cut short.
    pub rising: bool,
    /// Seconds left in which a jump is allowed off the ground.
    pub coyote: f64,
    /// Seconds left in which the last press counts.
    pub buffer: f64,
}

/// An upright box in a block world.
///
/// ```
/// use std::time::Duration;
/// use tegotae::body::{Body, Controls};
/// use tegotae::voxel::{Block, Walker, World};
///
/// let mut world = World::new();
/// world.set([0, -1, 0], Block::SOLID)?;
/// let mut body = Body::new(Walker::default(), [0.5, 3.0, 0.5])?;
/// let fall = (0..60).find_map(|_| body.tick(&world, Controls::default(), Duration::from_secs(1) / 60).landed);
/// assert_eq!((fall, body.feet()), (Some(3.0), [0.5, 0.0, 0.5]));
/// # Ok::<(), tegotae::voxel::VoxelError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
// The fields keep their order, so that the feet lie next to what an actor puts before its body.
#[repr(C)]
#[doc(alias("character controller", "kinematic body", "KCC"))]
pub struct Body {
    /// The middle of the box's underside.
    pub(crate) feet: [Fixed; 3],
    /// Shared with its clones, and in a simulation with all of its kind, so that a crowd takes less of the cache.
    pub(crate) movement: Arc<Movement>,
    pub(crate) velocity: [f64; 3],
    /// The walker's height, or less in a crouch.
    pub(crate) height: Fixed,
    pub(crate) on_ground: bool,
    pub(crate) at_wall: bool,
    pub(crate) medium: Medium,
    pub(crate) walker: Walker,
    pub(crate) jump: Jump,
    /// The highest that its feet have been since it was last on the ground, on a ladder or in a liquid.
    pub(crate) peak: Fixed,
    pub(crate) jostle: Jostle,
    #[serde(default)]
    pub(crate) acrobatics: Acrobatics,
    /// The velocity in X and Z that it has kept from a moving solid, on top of its own.
    #[serde(default)]
    pub(crate) inherited: [f32; 2],
    #[serde(skip)]
    pub(super) bed: Cached<Bed>,
}

impl Body {
    /// A body at rest with the middle of its feet at `feet`.
    ///
    /// # Errors
    /// The position is NaN or beyond [`LIMIT`](crate::voxel::LIMIT).
    pub fn new(walker: Walker, feet: [f64; 3]) -> Result<Body, VoxelError> {
        Ok(Body::at_rest(walker, Arc::default(), fixed::position("a body's position", feet)?))
    }

    pub(crate) fn at_rest(walker: Walker, movement: Arc<Movement>, feet: [Fixed; 3]) -> Body {
        let feet = walker.on_plane(feet);
        Body {
            walker,
            movement,
            feet,
            velocity: [0.0; 3],
            height: walker.height,
            on_ground: false,
            at_wall: false,
            medium: Medium::Air,
            jump: Jump::default(),
            peak: feet[1],
            jostle: Jostle::at(feet),
            acrobatics: Acrobatics::default(),
            inherited: [0.0; 2],
            bed: Cached::default(),
        }
    }

    /// Sets how it moves.
    #[must_use]
    pub fn with_movement(mut self, movement: Movement) -> Body {
        self.set_movement(movement);
        self
    }

    /// Changes how it moves.
    pub fn set_movement(&mut self, movement: Movement) {
        if *self.movement != movement {
            *Arc::make_mut(&mut self.movement) = movement;
        }
    }

    /// How it moves.
    pub fn movement(&self) -> &Movement {
        &self.movement
    }

    /// Its size and reach.
    pub fn walker(&self) -> &Walker {
        &self.walker
    }

    /// The middle of its underside.
    #[inline]
    pub fn feet(&self) -> [f64; 3] {
        fixed::each(|i| fixed::to_blocks(self.feet[i]))
    }

    /// The low and high corner of its box.
    pub fn bounds(&self) -> [[f64; 3]; 2] {
        let Aabb { min, max } = self.aabb();
        [min, max].map(|corner| corner.map(fixed::to_blocks))
    }

    /// The cell that holds its feet; for a wide body, the low corner of its footprint.
    pub fn cell(&self) -> [i32; 3] {
        self.walker.cell_at(self.feet)
    }

    /// In blocks a second. While it stands on a moving solid, this is measured from that.
    pub fn velocity(&self) -> [f64; 3] {
        if self.inherited == [0.0; 2] {
            return self.velocity;
        }
        fixed::each(|i| self.velocity[i] + self.inherited_velocity()[i])
    }

    /// Whether its last move ended on the ground.
    pub fn on_ground(&self) -> bool {
        self.on_ground
    }

    /// Whether it was in a liquid in its last tick.
    pub fn is_swimming(&self) -> bool {
        self.medium == Medium::Liquid
    }

    /// Whether it hung on something climbable in its last tick.
    pub fn is_climbing(&self) -> bool {
        self.medium == Medium::Ladder && !self.on_ground
    }

    /// Whether it is crouching, by choice or for lack of room to stand up.
    pub fn is_crouching(&self) -> bool {
        self.height < self.walker.height
    }

    /// Replaces its velocity, as a spring or a dash does.
    ///
    /// # Errors
    /// A part is NaN or beyond ±10,000.
    pub fn set_velocity(&mut self, velocity: [f64; 3]) -> Result<(), VoxelError> {
        check_velocity("a body's velocity", velocity)?;
        self.throw(velocity);
        Ok(())
    }

    /// Adds to its velocity, as a blast does. It regains control at its acceleration.
    ///
    /// # Errors
    /// A part of the sum is NaN or beyond ±10,000.
    pub fn knock_back(&mut self, velocity: [f64; 3]) -> Result<(), VoxelError> {
        self.set_velocity([0, 1, 2].map(|i| self.velocity()[i] + velocity[i]))
    }

    /// Puts it somewhere else, at rest. If that is inside a block, its next tick pushes it out.
    ///
    /// # Errors
    /// The position is NaN or beyond [`LIMIT`](crate::voxel::LIMIT).
    pub fn teleport(&mut self, feet: [f64; 3]) -> Result<(), VoxelError> {
        let feet = self.walker.on_plane(fixed::position("a body's position", feet)?);
        let jostle = self.jostle.moved_to(feet);
        *self = Body { jostle, ..Body::at_rest(self.walker, Arc::clone(&self.movement), feet) };
        Ok(())
    }

    pub(crate) fn throw(&mut self, velocity: [f64; 3]) {
        if velocity[1] != self.velocity[1] {
            // It is no longer in a jump of its own, so letting go of the button must not cut the throw short.
            self.jump.rising = false;
            self.jump.coyote = 0.0;
        }
        self.velocity = self.walker.along_plane(velocity);
        self.inherited = [0.0; 2];
        self.jostle.stopped_short = false;
    }

    #[inline]
    pub(crate) fn aabb(&self) -> Aabb {
        let mut place = self.walker.box_at(self.feet);
        place.max[1] = place.min[1] + self.height;
        place
    }

    #[inline]
    pub(super) fn put(&mut self, place: &Aabb) {
        self.feet = self.walker.feet_of(place);
    }
}
