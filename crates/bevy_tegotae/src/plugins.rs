//! The plugin group, the system sets, and what all plugins share.

use bevy_app::prelude::*;
use bevy_app::{PluginGroupBuilder, RunFixedMainLoopSystems};
use bevy_ecs::prelude::*;
use bevy_time::{Fixed, Real, Time, TimePlugin, TimeSystems, Virtual};
use bevy_transform::TransformSystems;

use crate::{BodyPlugin, HitRoot, HitStopPlugin, HitboxPlugin, PathPlugin, Teleported};

/// [`HitStopPlugin`], [`HitboxPlugin`], [`BodyPlugin`] and [`PathPlugin`]. Each also works alone.
#[derive(Clone, Copy, Debug, Default)]
pub struct TegotaePlugins;

impl PluginGroup for TegotaePlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(HitStopPlugin)
            .add(HitboxPlugin)
            .add(BodyPlugin)
            .add(PathPlugin)
    }
}

/// Where the plugins' work is done, in the order of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TegotaeSystems {
    /// Clocks advance: in `First` within [`TimeSystems`], in `FixedFirst`, and after the fixed loop.
    AdvanceClocks,
    /// Followers steer and bodies move, in `FixedPostUpdate`.
    MoveBodies,
    /// Bodies' transforms are written, after the fixed loop and before `Update`.
    InterpolateBodies,
    /// Hits are found and sent, in `PostUpdate` after [`TransformSystems::Propagate`].
    DetectHits,
}

/// Adds a private plugin that several public ones need.
pub(crate) fn require<P: Plugin>(app: &mut App, plugin: P) {
    if !app.is_plugin_added::<P>() {
        app.add_plugins(plugin);
    }
}

pub(crate) struct SharedPlugin;

impl Plugin for SharedPlugin {
    fn build(&self, app: &mut App) {
        use TegotaeSystems::*;
        // `TimePlugin` keeps these if it comes later, and without it no system lacks a resource.
        app.init_resource::<Time>()
            .init_resource::<Time<Real>>()
            .init_resource::<Time<Virtual>>()
            .init_resource::<Time<Fixed>>()
            .register_type::<HitRoot>()
            .register_type::<Teleported>()
            .configure_sets(First, AdvanceClocks.in_set(TimeSystems).after(bevy_time::time_system))
            .configure_sets(
                RunFixedMainLoop,
                (AdvanceClocks, InterpolateBodies)
                    .chain()
                    .in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
            )
            .configure_sets(PostUpdate, DetectHits.after(TransformSystems::Propagate));
    }

    fn finish(&self, app: &mut App) {
        if !app.is_plugin_added::<TimePlugin>() {
            log::warn!("Bevy's TimePlugin is missing, so no time passes for hit stops and bodies");
        }
    }
}
