//! Moves bodies and solids, and lets followers steer, in block worlds and on tile maps alike.
//!
//! The systems are written once. What differs between the two kinds of level is behind the traits of this module, which
//! speak in Bevy's axes and in three dimensions. On a tile map, Z is 0 throughout.

mod bodies;
mod following;
mod placing;
mod solids;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ScheduleConfigs;
use bevy_ecs::system::ScheduleSystem;
pub(crate) use bodies::{BodyComponent, Buttons, Track};
pub use following::PathProgress;
use following::Planners;
pub(crate) use following::{FollowerComponent, Journey, Steering};
pub(crate) use placing::Placed;
pub(crate) use solids::{Level, Mover, Order, SolidComponent, SolidEntities};

use crate::TegotaeSystems::{DetectHits, InterpolateBodies, MoveBodies};
use crate::plugins::{SharedPlugin, require};
use crate::{
    BlockBody, BlockSolid, BlockWorld, BodyControls, BodyReport, PathFollower, PathLink, TileBody,
    TileControls, TileFollower, TileLink, TilePlatform, TileReport, TileWorld,
};

/// Why the library has refused a value.
pub(crate) type Refusal = Box<dyn std::error::Error>;

/// Moves each [`BlockBody`] and [`BlockSolid`] in the [`BlockWorld`], and each [`TileBody`] and [`TilePlatform`] in the
/// [`TileWorld`].
#[derive(Clone, Copy, Debug, Default)]
pub struct BodyPlugin;

impl Plugin for BodyPlugin {
    fn build(&self, app: &mut App) {
        require(app, MotionPlugin);
    }
}

/// Lets each [`PathFollower`] and [`TileFollower`] steer its body. Bodies move with or without [`BodyPlugin`] beside it.
#[derive(Clone, Copy, Debug, Default)]
pub struct PathPlugin;

impl Plugin for PathPlugin {
    fn build(&self, app: &mut App) {
        require(app, MotionPlugin);
        app.init_resource::<Planners<PathFollower>>()
            .init_resource::<Planners<TileFollower>>()
            .add_message::<PathProgress>()
            .register_type::<PathFollower>()
            .register_type::<PathLink>()
            .register_type::<TileFollower>()
            .register_type::<TileLink>();
    }
}

struct MotionPlugin;

impl Plugin for MotionPlugin {
    fn build(&self, app: &mut App) {
        require(app, SharedPlugin);
        let fixed = (fixed_step::<PathFollower>(), fixed_step::<TileFollower>());
        let drawing = (draw::<BlockBody>(), draw::<TileBody>());
        let teleports = (teleport::<BlockBody>(), teleport::<TileBody>());
        app.init_resource::<BlockWorld>()
            .add_message::<BodyReport>()
            .add_message::<TileReport>()
            .register_type::<BlockWorld>()
            .register_type::<BlockBody>()
            .register_type::<BlockSolid>()
            .register_type::<BodyControls>()
            .register_type::<TileWorld>()
            .register_type::<TileBody>()
            .register_type::<TilePlatform>()
            .register_type::<TileControls>()
            .add_systems(FixedPostUpdate, fixed.chain().in_set(MoveBodies))
            .add_systems(RunFixedMainLoop, drawing.chain().in_set(InterpolateBodies))
            .add_systems(PostUpdate, teleports.chain().before(DetectHits));
    }
}

type LevelOf<F> = <<F as FollowerComponent>::Body as BodyComponent>::Level;

/// Bodies move among the solids, then the solids move, and then they carry the bodies.
fn fixed_step<F: FollowerComponent>() -> ScheduleConfigs<ScheduleSystem> {
    (
        teleport::<F::Body>(),
        solids::give_orders::<LevelOf<F>>,
        following::update_links::<F>.run_if(resource_exists::<Planners<F>>),
        bodies::tick::<F>,
        solids::tick::<LevelOf<F>>,
        bodies::carry::<F::Body>,
        following::report_progress::<F>.run_if(resource_exists::<Planners<F>>),
    )
        .chain()
        .run_if(resource_exists::<LevelOf<F>>)
}

fn draw<B: BodyComponent>() -> ScheduleConfigs<ScheduleSystem> {
    (teleport::<B>(), bodies::interpolate::<B>, solids::interpolate::<B::Level>)
        .chain()
        .run_if(resource_exists::<B::Level>)
}

fn teleport<B: BodyComponent>() -> ScheduleConfigs<ScheduleSystem> {
    (placing::teleport::<B>, placing::teleport::<<B::Level as Level>::Solid>).chain_ignore_deferred()
}
