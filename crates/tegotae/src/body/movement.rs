//! How a body moves: its speeds and gravity.

use crate::voxel::Error;

/// No body moves faster than this along any axis, in blocks a second.
pub(crate) const MAX_SPEED: f64 = 10_000.0;

/// Speeds in blocks a second, and accelerations in blocks a second squared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Movement {
    pub(crate) speed: f64,
    pub(crate) acceleration: f64,
    pub(crate) air_acceleration: f64,
    pub(crate) gravity: f64,
}

impl Movement {
    /// Sets the walking speed; 5 by default.
    ///
    /// # Errors
    /// It must be from 0 to 10,000.
    pub fn with_speed(self, speed: f64) -> Result<Movement, Error> {
        Ok(Movement { speed: Error::check("speed", speed, 0.0..=MAX_SPEED)?, ..self })
    }

    /// Sets the gravity; 40 by default.
    ///
    /// # Errors
    /// It must be from 0 to 10,000.
    pub fn with_gravity(self, gravity: f64) -> Result<Movement, Error> {
        Ok(Movement { gravity: Error::check("gravity", gravity, 0.0..=10_000.0)?, ..self })
    }
}

impl Default for Movement {
    fn default() -> Movement {
        Movement { speed: 5.0, acceleration: 80.0, air_acceleration: 40.0, gravity: 40.0 }
    }
}
