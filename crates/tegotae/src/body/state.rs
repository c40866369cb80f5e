//! A body, and what can be read from it or done to it between ticks.

use std::hash::Hasher;

use super::Movement;
use super::movement::MAX_SPEED;
use crate::voxel::fixed::{self, Aabb, Fixed};
use crate::voxel::{Error, Walker};

/// An upright box in a block world.
#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    pub(crate) walker: Walker,
    pub(crate) movement: Movement,
    /// The middle of the box's underside.
    pub(crate) feet: [Fixed; 3],
    pub(crate) velocity: [f64; 3],
    pub(crate) on_ground: bool,
}

impl Body {
    /// A body at rest with the middle of its feet at `feet`.
    ///
    /// # Errors
    /// The position is NaN or beyond [`LIMIT`](crate::voxel::LIMIT).
    pub fn new(walker: Walker, feet: [f64; 3]) -> Result<Body, Error> {
        let feet = fixed::position("a body's position", feet)?;
        Ok(Body { walker, movement: Movement::default(), feet, velocity: [0.0; 3], on_ground: false })
    }

    /// Sets its speeds and gravity.
    pub fn with_movement(self, movement: Movement) -> Body {
        Body { movement, ..self }
    }

    /// Its size and reach.
    pub fn walker(&self) -> &Walker {
        &self.walker
    }

    /// The middle of its underside.
    pub fn feet(&self) -> [f64; 3] {
        self.feet.map(fixed::to_blocks)
    }

    /// The cell that holds its feet.
    pub fn cell(&self) -> [i32; 3] {
        self.walker.cell_at(self.feet)
    }

    /// In blocks a second.
    pub fn velocity(&self) -> [f64; 3] {
        self.velocity
    }

    /// Whether its last move ended on the ground.
    pub fn on_ground(&self) -> bool {
        self.on_ground
    }

    /// Throws it, as a blow or a spring does.
    ///
    /// # Errors
    /// A part is NaN or beyond ±10,000.
    pub fn set_velocity(&mut self, velocity: [f64; 3]) -> Result<(), Error> {
        for part in velocity {
            Error::check("a body's velocity", part, -MAX_SPEED..=MAX_SPEED)?;
        }
        self.velocity = velocity;
        Ok(())
    }

    #[inline]
    pub(crate) fn aabb(&self) -> Aabb {
        self.walker.box_at(self.feet)
    }

    pub(crate) fn hash_state(&self, hasher: &mut impl Hasher) {
        self.feet.into_iter().for_each(|c| hasher.write_i64(c));
        self.velocity.into_iter().for_each(|v| hasher.write_u64(v.to_bits()));
        hasher.write_u8(self.on_ground.into());
    }
}
