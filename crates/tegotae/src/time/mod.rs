//! Hit stop and game time.
//!
//! A [`HitStop`] slows the game almost to a halt for a moment, so that a blow is felt. [`Clock`] does this for a
//! loop that measures its frames. [`Clocks`] does it at a fixed tick, for the world, for groups and for single
//! actors; [`FixedStep`] turns frames into such ticks.
//!
//! In both, each stop is an entry of its own that runs out by itself, and the slowest one sets the pace. No
//! scale is saved and restored, so no order of stops can leave the game slow.

mod actor_id;
mod cap;
mod clock;
mod clocks;
mod error;
mod fixed_step;
mod hit_stop;
mod input_buffer;
mod motion;
mod pace;
mod remainder;
mod running;
mod scale;
mod scope;
mod shake;
mod span;
mod stop_length;
pub(crate) mod stored;
mod timer;

use std::num::NonZeroU32;

pub use actor_id::ActorId;
pub use cap::Cap;
pub use clock::Clock;
pub use clocks::Clocks;
pub use error::TimeError;
pub use fixed_step::FixedStep;
pub use hit_stop::{HitStop, HitStopId, Stacking};
pub use input_buffer::InputBuffer;
pub use motion::{Motion, MotionBuffer};
pub use pace::Pace;
pub use scale::{HIT_STOP_SCALE, Scale};
pub use scope::Scope;
pub use shake::Shake;
pub use span::Span;
pub use stop_length::StopLength;
pub use timer::Timer;

/// The usual rate of a fixed tick.
pub const TICKS_PER_SECOND: NonZeroU32 = NonZeroU32::new(60).unwrap();
