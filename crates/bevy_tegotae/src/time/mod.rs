//! Hit stop, for the world and for single entities.

mod commands;
mod local;
mod world;

use std::time::Duration;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
pub use commands::HitStopCommandsExt;
pub use local::{LocalClock, LocalTime};
use tegotae::time::{Clock, HitStop, HitStopId};
pub use world::WorldClock;

use crate::TegotaeSystems::AdvanceClocks;
use crate::plugins::{SharedPlugin, require};

/// The highest speed or scale. Haste means more ticks a frame, so without a limit it could hang the game.
const FASTEST: f32 = 16.0;

/// Runs the [`WorldClock`] and every [`LocalClock`].
#[derive(Clone, Copy, Debug, Default)]
pub struct HitStopPlugin;

impl Plugin for HitStopPlugin {
    fn build(&self, app: &mut App) {
        require(app, SharedPlugin);
        app.init_resource::<WorldClock>()
            .init_resource::<local::Cursor>()
            .register_type::<WorldClock>()
            .register_type::<LocalClock>()
            .add_systems(First, (world::slow_virtual_time, local::begin_frame).chain().in_set(AdvanceClocks))
            .add_systems(FixedFirst, local::reach_fixed_step.in_set(AdvanceClocks))
            .add_systems(RunFixedMainLoop, local::reach_frame_end.in_set(AdvanceClocks));
    }
}

fn start(clock: &mut Clock, stop: HitStop<Duration>) -> HitStopId {
    if stop.scale().to_f32() > FASTEST {
        log::warn!("a hit stop with the scale {} is ignored: the most is {FASTEST}", stop.scale());
        return clock.start(HitStop::new(Duration::ZERO));
    }
    clock.start(stop)
}
