//! The part of `bevy` that the listings and tests use, under the same paths.

pub use bevy_ecs as ecs;
pub use bevy_time as time;

pub mod prelude {
    pub use bevy_app::prelude::*;
    pub use bevy_ecs::prelude::*;
    pub use bevy_math::prelude::*;
    pub use bevy_reflect::prelude::*;
    pub use bevy_time::prelude::*;
    pub use bevy_transform::prelude::*;

    use bevy_app::{PluginGroupBuilder, ScheduleRunnerPlugin};

    /// Bevy's own group, but for its frame count.
    pub struct MinimalPlugins;

    impl PluginGroup for MinimalPlugins {
        fn build(self) -> PluginGroupBuilder {
            PluginGroupBuilder::start::<Self>()
                .add(TaskPoolPlugin::default())
                .add(bevy_time::TimePlugin)
                .add(ScheduleRunnerPlugin::default())
        }
    }
}
