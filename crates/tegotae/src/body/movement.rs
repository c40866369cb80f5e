//! How a body moves: its speeds, its gravity, and the small mercies that make a jump feel fair.

use std::ops::RangeInclusive;

use super::agility::Agility;
use super::flight::Flight;
use crate::voxel::VoxelError;
use crate::voxel::surroundings::Surroundings;

/// No body moves faster than this along any axis, in blocks a second.
pub(crate) const MAX_SPEED: f64 = 10_000.0;

const SPEEDS: RangeInclusive<f64> = 0.0..=MAX_SPEED;
const ACCELERATIONS: RangeInclusive<f64> = 0.0..=1e9;

pub(crate) fn check_velocity(name: &'static str, velocity: [f64; 3]) -> Result<(), VoxelError> {
    for part in velocity {
        VoxelError::check(name, part, -MAX_SPEED..=MAX_SPEED)?;
    }
    Ok(())
}

macro_rules! settings {
    ($($(#[$doc:meta])* $name:ident, $setter:ident, $default:expr, $range:expr;)*) => {
        /// How a body moves. Lengths are in blocks and times in seconds. Its size, step and jump are its
        /// [`Walker`](crate::voxel::Walker)'s.
        ///
        /// Each setter refuses a NaN, or a value outside its range, with an error that names it.
        ///
        /// ```
        /// use tegotae::body::Movement;
        ///
        /// let platformer = Movement::default().with_speed(8.0)?.with_jump_cut(0.4)?;
        /// assert_eq!(platformer.speed(), 8.0);
        /// # Ok::<(), tegotae::voxel::VoxelError>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        pub struct Movement {
            $(pub(crate) $name: f64,)*
            #[serde(default)]
            pub(crate) agility: Option<Agility>,
            #[serde(default)]
            pub(crate) flight: Flight,
        }

        impl Movement {
            pub(super) fn is_sound(&self) -> bool {
                $($range.contains(&self.$name))&&*
            }

            $(
                $(#[$doc])*
                #[doc = concat!("\n\nIt is ", stringify!($default), " by default.")]
                pub fn $setter(self, $name: f64) -> Result<Movement, VoxelError> {
                    Ok(Movement { $name: VoxelError::check(stringify!($name), $name, $range)?, ..self })
                }

                #[doc = concat!("See [`", stringify!($setter), "`](Self::", stringify!($setter), ").")]
                pub fn $name(&self) -> f64 {
                    self.$name
                }
            )*
        }

        impl Default for Movement {
            fn default() -> Movement {
                Movement { $($name: $default,)* agility: None, flight: Flight::default() }
            }
        }
    };
}

settings! {
    /// Sets the walking speed, from 0 to 10,000 like every speed.
    speed, with_speed, 5.0, SPEEDS;
    /// Sets the speed while sprint is held.
    sprint_speed, with_sprint_speed, 7.5, SPEEDS;
    /// Sets the speed while crouching.
    crouch_speed, with_crouch_speed, 1.5, SPEEDS;
    /// Sets the speed on a ladder.
    climb_speed, with_climb_speed, 3.0, SPEEDS;
    /// Sets the speed in a liquid.
    swim_speed, with_swim_speed, 3.0, SPEEDS;
    /// Sets how fast it sinks in a liquid with hands off, as a share of the swimming speed from 0 to 0.9.
    sinking, with_sinking, 0.2, 0.0..=0.9;
    /// Sets the speed that gravity does not take it past.
    fall_speed, with_fall_speed, 80.0, SPEEDS;
    /// Sets how fast it speeds up, turns and stops, from 0 to 10⁹. The ground's friction scales it.
    acceleration, with_acceleration, 80.0, ACCELERATIONS;
    /// Sets the same for when it is in the air.
    air_acceleration, with_air_acceleration, 40.0, ACCELERATIONS;
    /// Sets the gravity, from 0 to 10,000. It changes how long a jump takes, not how high it goes.
    gravity, with_gravity, 40.0, 0.0..=10_000.0;
    /// Sets the share of its height that is left when it crouches, from 0.1 to 1.
    crouch_height, with_crouch_height, 0.8, 0.1..=1.0;
    /// Sets how long after walking off a ledge it can still jump, from 0 to 1.
    coyote_time, with_coyote_time, 0.1, 0.0..=1.0;
    /// Sets how long before landing a press of jump still counts, from 0 to 1.
    jump_buffer, with_jump_buffer, 0.1, 0.0..=1.0;
    /// Sets the share of its upward speed that it loses when jump is let go early, from 0 to 1. Above 0, a tap is
    /// a low jump.
    jump_cut, with_jump_cut, 0.0, 0.0..=1.0;
    /// Sets how far it is nudged around a corner that it only clips, with its head or its side, from 0 to 1.
    corner_correction, with_corner_correction, 0.15, 0.0..=1.0;
}

/// The horizontal speed at full stick, and how fast the velocity can change.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MotionLimits {
    pub speed: f64,
    pub acceleration: f64,
}

impl Movement {
    /// The limits among these surroundings, for a body that would go at `speed` on dry ground.
    #[inline]
    pub(crate) fn limits(&self, speed: f64, around: &Surroundings, on_ground: bool) -> MotionLimits {
        match (around.liquid, on_ground, around.climbable) {
            (true, ..) => MotionLimits { speed: self.swim_speed, acceleration: self.acceleration },
            (_, true, _) => MotionLimits { speed, acceleration: self.acceleration * around.friction },
            (.., true) => MotionLimits { speed: self.climb_speed, acceleration: self.acceleration },
            _ => MotionLimits { speed, acceleration: self.air_acceleration },
        }
    }

    /// The speed at full stick up or down, on a ladder or in a liquid, and the share of it lost with hands off.
    pub(crate) fn held_speed_and_sinking(&self, around: &Surroundings) -> (f64, f64) {
        if around.climbable { (self.climb_speed, 0.0) } else { (self.swim_speed, self.sinking) }
    }
}
