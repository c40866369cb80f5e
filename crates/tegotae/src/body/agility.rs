//! The settings that platformers add to a [`Movement`]: air jumps, walls, and ladders that are grabbed on purpose.

use serde::{Deserialize, Serialize};

use super::Movement;
use super::movement::MAX_SPEED;
use crate::voxel::VoxelError;

/// A [`Movement`] holds one only if it differs from the default, so other bodies skip all of it with one test.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Agility {
    pub air_jumps: u8,
    pub air_jump_height: f64,
    pub wall_slide_speed: Option<f64>,
    pub wall_jump_speed: f64,
    pub wall_jump_time: f64,
    pub stunned_air_control: f64,
    pub auto_jump: bool,
    pub auto_grab: bool,
}

impl Agility {
    pub(super) const DEFAULT: Agility = Agility {
        air_jumps: 0,
        air_jump_height: 1.0,
        wall_slide_speed: None,
        wall_jump_speed: 0.0,
        wall_jump_time: 0.15,
        stunned_air_control: 1.0,
        auto_jump: true,
        auto_grab: true,
    };
}

impl Movement {
    #[inline]
    pub(crate) fn agility(&self) -> &Agility {
        self.agility.as_ref().unwrap_or(&Agility::DEFAULT)
    }

    fn with_agility(self, agility: Agility) -> Movement {
        Movement { agility: (agility != Agility::DEFAULT).then_some(agility), ..self }
    }

    /// Sets how many more times it can jump before it lands: 1 is a double jump. The ground, a ladder, a liquid and a
    /// [`launch`](super::Body::launch) give them all back. It is 0 by default.
    ///
    /// # Errors
    /// It must be at most 255.
    #[doc(alias = "double jump")]
    pub fn with_air_jumps(self, count: u32) -> Result<Movement, VoxelError> {
        let air_jumps = VoxelError::check("air_jumps", count.into(), 0.0..=255.0)? as u8;
        Ok(self.with_agility(Agility { air_jumps, ..*self.agility() }))
    }

    /// See [`with_air_jumps`](Self::with_air_jumps).
    pub fn air_jumps(&self) -> u32 {
        self.agility().air_jumps.into()
    }

    /// Sets how high an air jump goes, as a share of a jump from the ground. It is 1 by default.
    ///
    /// # Errors
    /// It must be from 0 to 4.
    pub fn with_air_jump_height(self, share: f64) -> Result<Movement, VoxelError> {
        let air_jump_height = VoxelError::check("air_jump_height", share, 0.0..=4.0)?;
        Ok(self.with_agility(Agility { air_jump_height, ..*self.agility() }))
    }

    /// See [`with_air_jump_height`](Self::with_air_jump_height).
    pub fn air_jump_height(&self) -> f64 {
        self.agility().air_jump_height
    }

    /// Sets the speed at which it slides down a wall that it pushes against, unless the stick is also pulled down. At
    /// 0 it clings. With `None`, the default, it falls past walls.
    ///
    /// # Errors
    /// It must be from 0 to 10,000.
    pub fn with_wall_slide_speed(self, speed: impl Into<Option<f64>>) -> Result<Movement, VoxelError> {
        let check = |speed| VoxelError::check("wall_slide_speed", speed, 0.0..=MAX_SPEED);
        let wall_slide_speed = speed.into().map(check).transpose()?;
        Ok(self.with_agility(Agility { wall_slide_speed, ..*self.agility() }))
    }

    /// See [`with_wall_slide_speed`](Self::with_wall_slide_speed).
    pub fn wall_slide_speed(&self) -> Option<f64> {
        self.agility().wall_slide_speed
    }

    /// Lets it jump off a wall that is within an eighth of a block, as high as from the ground, and sets the speed at
    /// which it leaves the wall. At 0, the default, it has no wall jump.
    ///
    /// # Errors
    /// It must be from 0 to 10,000.
    pub fn with_wall_jump_speed(self, speed: f64) -> Result<Movement, VoxelError> {
        let wall_jump_speed = VoxelError::check("wall_jump_speed", speed, 0.0..=MAX_SPEED)?;
        Ok(self.with_agility(Agility { wall_jump_speed, ..*self.agility() }))
    }

    /// See [`with_wall_jump_speed`](Self::with_wall_jump_speed).
    pub fn wall_jump_speed(&self) -> f64 {
        self.agility().wall_jump_speed
    }

    /// Sets how long after a wall jump the stick has no effect. It is 0.15 by default.
    ///
    /// # Errors
    /// It must be from 0 to 1.
    pub fn with_wall_jump_time(self, seconds: f64) -> Result<Movement, VoxelError> {
        let wall_jump_time = VoxelError::check("wall_jump_time", seconds, 0.0..=1.0)?;
        Ok(self.with_agility(Agility { wall_jump_time, ..*self.agility() }))
    }

    /// See [`with_wall_jump_time`](Self::with_wall_jump_time).
    pub fn wall_jump_time(&self) -> f64 {
        self.agility().wall_jump_time
    }

    /// Sets the share of its air acceleration that brakes it while it is stunned, which is when it has
    /// [`let_go`](super::Controls::let_go) and hands off the stick. At 0 a knock-back carries it until it lands. It is 1
    /// by default.
    ///
    /// # Errors
    /// It must be from 0 to 1.
    pub fn with_stunned_air_control(self, share: f64) -> Result<Movement, VoxelError> {
        let stunned_air_control = VoxelError::check("stunned_air_control", share, 0.0..=1.0)?;
        Ok(self.with_agility(Agility { stunned_air_control, ..*self.agility() }))
    }

    /// See [`with_stunned_air_control`](Self::with_stunned_air_control).
    pub fn stunned_air_control(&self) -> f64 {
        self.agility().stunned_air_control
    }

    /// Sets whether it jumps again on landing while jump is held, as it does by default. If not, each jump takes a press.
    #[must_use]
    pub fn with_auto_jump(self, auto_jump: bool) -> Movement {
        self.with_agility(Agility { auto_jump, ..*self.agility() })
    }

    /// See [`with_auto_jump`](Self::with_auto_jump).
    pub fn auto_jump(&self) -> bool {
        self.agility().auto_jump
    }

    /// Sets whether it takes hold of every ladder that it touches, as it does by default. If not, it grabs one when the
    /// stick is at least halfway up or down, jumps off it at a press of jump, and climbs or falls onto its top to
    /// stand there.
    #[must_use]
    pub fn with_auto_grab(self, auto_grab: bool) -> Movement {
        self.with_agility(Agility { auto_grab, ..*self.agility() })
    }

    /// See [`with_auto_grab`](Self::with_auto_grab).
    pub fn auto_grab(&self) -> bool {
        self.agility().auto_grab
    }
}
