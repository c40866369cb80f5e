//! The world's hit stop, through `Time<Virtual>`.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_time::{Real, Time, Virtual, update_virtual_time};
use tegotae::time::{Cap, Clock, HitStop, HitStopId};

/// The hit stops of the whole world. They slow `Time<Virtual>`, and so `Time` and the fixed loop.
///
/// Stops run down in real time, and pausing `Time<Virtual>` holds them. Its relative speed and its pause stay
/// yours to read and set at any moment: a stop shows only in its delta, elapsed time and effective speed.
#[derive(Resource, Reflect, Clone, Debug, Default)]
#[reflect(opaque)]
#[reflect(Resource, Clone, Debug, Default)]
pub struct WorldClock(Clock);

impl WorldClock {
    /// Starts a stop, which slows time from the next frame. One with a scale over 16 is logged and ignored.
    pub fn start(&mut self, stop: HitStop<Duration>) -> HitStopId {
        super::start(&mut self.0, stop)
    }

    /// Ends a stop that this clock started. Returns whether it was running.
    pub fn cancel(&mut self, stop: HitStopId) -> bool {
        self.0.cancel(stop)
    }

    /// Sets or lifts the cap on how long a chain of stops holds the world.
    pub fn set_cap(&mut self, cap: Option<Cap<Duration>>) {
        self.0.set_cap(cap);
    }

    /// Whether a stop has time left.
    pub fn in_hit_stop(&self) -> bool {
        self.0.in_hit_stop()
    }
}

/// Does again, with the stops, the advance that Bevy has just made. Setting a speed beforehand would not do: the
/// frame's length is not known then, and nor is the share of it that a stop takes.
pub(super) fn slow_virtual_time(
    mut clock: ResMut<WorldClock>,
    real: Res<Time<Real>>,
    mut virt: ResMut<Time<Virtual>>,
    mut time: ResMut<Time>,
) {
    if virt.is_paused() {
        return;
    }
    let frame = real.delta().min(virt.max_delta());
    if clock.in_hit_stop() {
        clock.set_changed();
    }
    let slowed = clock.bypass_change_detection().0.advance(frame);
    if slowed == frame {
        return;
    }
    let speed = virt.relative_speed_f64();
    let mut redone = Time::new_with(*virt.context());
    redone.set_wrap_period(virt.wrap_period());
    redone.advance_to(virt.elapsed().saturating_sub(virt.delta()));

    // Only Bevy's own update can set the effective speed, but it would round the delta.
    let mut scratch = redone;
    scratch.set_relative_speed_f64(speed * slowed.div_duration_f64(frame));
    update_virtual_time(&mut time, &mut scratch, &real);
    *redone.context_mut() = *scratch.context();
    redone.set_relative_speed_f64(speed);

    redone.advance_by(if speed == 1.0 { slowed } else { slowed.mul_f64(speed) });
    (*virt, *time) = (redone, redone.as_generic());
}
