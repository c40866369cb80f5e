//! Hit stop and game time.
//!
//! A hit stop slows the game almost to a halt for a moment, so that a blow is felt. [`Clock`] does this for a
//! loop that measures its frames, and [`TickClock`] for one that runs at a fixed tick.
//!
//! In both, each stop is an entry of its own that runs out by itself, and the slowest one sets the pace. No
//! scale is saved and restored, so no order of stops can leave the game slow.

mod clock;
mod error;
mod hit_stop;
mod remainder;
mod scale;
mod tick_clock;

pub use clock::Clock;
pub use error::TimeError;
pub use hit_stop::HitStopId;
pub use scale::{HIT_STOP_SCALE, Scale};
pub use tick_clock::TickClock;
