#![doc = include_str!("../README.md")]

mod blocks;
#[cfg(feature = "gizmos")]
mod gizmos;
mod hit;
mod plugins;
mod time;

pub use blocks::{
    BlockBody, BlockWorld, BodyControls, BodyPlugin, BodyReport, PathFollower, PathPlugin, PathProgress,
};
#[cfg(feature = "gizmos")]
pub use gizmos::{TegotaeGizmoPlugin, TegotaeGizmos};
pub use hit::{Hit, HitRoot, HitShape, Hitbox, HitboxPlugin, Hurtbox, Teleported};
pub use plugins::{TegotaePlugins, TegotaeSystems};
pub use tegotae;
pub use time::{HitStopCommandsExt, HitStopPlugin, LocalClock, LocalTime, WorldClock};

/// All that this crate defines, and the library's most used types. No name clashes with Bevy's prelude.
pub mod prelude {
    pub use tegotae::body::Movement;
    pub use tegotae::nav::{Goal, Progress};
    pub use tegotae::time::{HitStop, Scale};
    pub use tegotae::voxel::{Block, Walker};

    pub use crate::{
        BlockBody, BlockWorld, BodyControls, BodyPlugin, BodyReport, Hit, HitRoot, HitShape,
        HitStopCommandsExt, HitStopPlugin, Hitbox, HitboxPlugin, Hurtbox, LocalClock, LocalTime,
        PathFollower, PathPlugin, PathProgress, TegotaePlugins, TegotaeSystems, Teleported, WorldClock,
    };
    #[cfg(feature = "gizmos")]
    pub use crate::{TegotaeGizmoPlugin, TegotaeGizmos};
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/bevy.md")]
struct Manual;
