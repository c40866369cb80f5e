//! Starts hit stops through `Commands`.

use std::time::Duration;

use bevy_ecs::prelude::*;
use tegotae::time::HitStop;

use super::{LocalClock, WorldClock};

const NO_PLUGIN: &str = "a hit stop is ignored: add HitStopPlugin or TegotaePlugins to the app";

/// Adds `hit_stop` to `Commands` and `EntityCommands`. It can't be implemented elsewhere.
pub trait HitStopCommandsExt: sealed::Sealed {
    /// On `Commands`, stops the world. On `EntityCommands`, stops that entity, and gives it a [`LocalClock`] if
    /// it has none. Unless you set its speed, that one counts only in its stops, and the entity then follows the
    /// clock above it again. Nothing happens if the entity is gone by then, as one that was just hit may well be.
    fn hit_stop(&mut self, stop: HitStop<Duration>) -> &mut Self;
}

mod sealed {
    pub trait Sealed {}
    impl Sealed for super::Commands<'_, '_> {}
    impl Sealed for super::EntityCommands<'_> {}
}

impl HitStopCommandsExt for Commands<'_, '_> {
    fn hit_stop(&mut self, stop: HitStop<Duration>) -> &mut Self {
        self.queue(move |world: &mut World| match world.get_resource_mut::<WorldClock>() {
            Some(mut clock) => _ = clock.start(stop),
            None => log::warn!("{NO_PLUGIN}"),
        });
        self
    }
}

impl HitStopCommandsExt for EntityCommands<'_> {
    fn hit_stop(&mut self, stop: HitStop<Duration>) -> &mut Self {
        self.queue_silenced(move |mut entity: EntityWorldMut| {
            if !entity.world().contains_resource::<WorldClock>() {
                log::warn!("{NO_PLUGIN}");
            } else if let Some(mut clock) = entity.get_mut::<LocalClock>() {
                clock.start(stop);
            } else {
                let mut clock = LocalClock::lent();
                clock.start(stop);
                entity.insert(clock);
            }
        })
    }
}
