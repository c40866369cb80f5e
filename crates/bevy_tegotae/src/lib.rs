#![doc = include_str!("../README.md")]

mod blocks;
#[cfg(feature = "gizmos")]
mod gizmos;
mod hit;
mod motion;
mod plugins;
mod tiles;
mod time;

pub use blocks::{BlockBody, BlockSolid, BlockWorld, BodyControls, BodyReport, PathFollower, PathLink};
#[cfg(feature = "gizmos")]
pub use gizmos::{TegotaeGizmoPlugin, TegotaeGizmos};
pub use hit::{Hit, HitRoot, HitShape, Hitbox, HitboxPlugin, Hurtbox, Teleported};
pub use motion::{BodyPlugin, PathPlugin, PathProgress};
pub use plugins::{TegotaePlugins, TegotaeSystems};
pub use tegotae;
pub use tiles::{TileBody, TileControls, TileFollower, TileLink, TilePlatform, TileReport, TileWorld};
pub use time::{HitStopCommandsExt, HitStopPlugin, LocalClock, LocalTime, WorldClock};

/// All that this crate defines, and the library's most used types. No name clashes with Bevy's prelude.
pub mod prelude {
    pub use tegotae::body::Movement;
    pub use tegotae::nav::{Goal, Moves, Progress};
    pub use tegotae::time::{HitStop, Scale};
    pub use tegotae::voxel::{Block, Walker};

    pub use crate::{
        BlockBody, BlockSolid, BlockWorld, BodyControls, BodyPlugin, BodyReport, Hit, HitRoot, HitShape,
        HitStopCommandsExt, HitStopPlugin, Hitbox, HitboxPlugin, Hurtbox, LocalClock, LocalTime,
        PathFollower, PathLink, PathPlugin, PathProgress, TegotaePlugins, TegotaeSystems, Teleported,
        TileBody, TileControls, TileFollower, TileLink, TilePlatform, TileReport, TileWorld, WorldClock,
    };
    #[cfg(feature = "gizmos")]
    pub use crate::{TegotaeGizmoPlugin, TegotaeGizmos};
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/bevy.md")]
struct Manual;
