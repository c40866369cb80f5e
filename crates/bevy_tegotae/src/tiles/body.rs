//! The components of a body on a tile map.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_math::{DVec3, Vec2, Vec3};
use bevy_reflect::prelude::*;
use bevy_transform::components::Transform;
use tegotae::tiles::{Body2, Contacts2, Controls2, Profile2, Report2, TileGrid};
use tegotae::voxel::SolidId;

use super::{TileWorld, from_grid, to_grid};
use crate::HitRoot;
use crate::motion::{BodyComponent, Buttons, Placed, Refusal, Track};

/// A box that runs, jumps, climbs and swims in the [`TileWorld`], driven by its [`TileControls`].
///
/// The entity's translation is in pixels: the middle of its feet, or seen from above of its box. The body starts there,
/// and from then on writes X and Y, interpolated between ticks. On a slope they are those of
/// [`Body2::sprite_feet`]. Write them yourself to teleport the body. Z, rotation and scale are left to you.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(opaque)]
#[reflect(Component, Clone, Debug)]
#[require(Transform, TileControls, HitRoot)]
pub struct TileBody {
    body: Body2,
    profile: Profile2,
    track: Track<Controls2>,
    has_warned: bool,
}

impl TileBody {
    /// A body of this profile, which must have the grid of the map.
    pub fn new(profile: Profile2) -> Self {
        let body = Body2::new(&profile, profile.grid().origin()).expect("the origin is a valid position");
        Self { body, profile, track: Track::default(), has_warned: false }
    }

    /// Its size, and how it moves and finds its way.
    pub fn profile(&self) -> &Profile2 {
        &self.profile
    }

    /// Changes its profile. A [`TileFollower`](crate::TileFollower) then plans again, so don't change it each frame.
    /// One of another grid is logged, and nothing changes.
    pub fn set_profile(&mut self, profile: Profile2) {
        match self.body.set_profile(&profile) {
            Ok(()) => self.profile = profile,
            Err(error) => log::warn!("a TileBody's new profile is ignored: {error}"),
        }
    }

    /// Its feet after its last tick.
    pub fn feet(&self) -> Vec2 {
        from_grid(self.grid(), self.body.feet())
    }

    /// In pixels a second. While it stands on a platform, this is measured from that.
    pub fn velocity(&self) -> Vec2 {
        from_grid(self.grid(), self.body.velocity())
    }

    /// Whether its last tick ended on the ground.
    pub fn on_ground(&self) -> bool {
        self.body.on_ground()
    }

    /// The entity with the [`TilePlatform`](crate::TilePlatform) that it stands on.
    pub fn standing_on(&self) -> Option<Entity> {
        self.track.standing_on
    }

    /// The tiles and platforms that it touches now, whether it pushes against them or not.
    pub fn contacts(&self, tiles: &TileWorld) -> Contacts2 {
        self.body.contacts(tiles)
    }

    /// The library's body, in the map's own pixels. It tells whether it swims, climbs, crouches or slides down a wall.
    pub fn state(&self) -> &Body2 {
        &self.body
    }

    /// Replaces its velocity. A part that is NaN or beyond 10,000 tiles a second is logged, and nothing changes.
    pub fn set_velocity(&mut self, velocity: Vec2) {
        if let Err(error) = self.body.set_velocity(to_grid(self.grid(), velocity)) {
            log::warn!("a TileBody's new velocity is ignored: {error}");
        }
    }

    /// Adds to its velocity, within the limits of [`set_velocity`](Self::set_velocity). In a stop, it flies off as
    /// the stop ends.
    pub fn knock_back(&mut self, velocity: Vec2) {
        if let Err(error) = self.body.knock_back(to_grid(self.grid(), velocity)) {
            log::warn!("a TileBody's knock-back is ignored: {error}");
        }
    }

    /// Throws it as a spring or a pogo does, within the same limits. See [`Body2::launch`].
    pub fn launch(&mut self, velocity: Vec2) {
        match self.body.launch(to_grid(self.grid(), velocity)) {
            Ok(()) => self.track.has_been_launched = true,
            Err(error) => log::warn!("a TileBody's launch is ignored: {error}"),
        }
    }

    fn grid(&self) -> TileGrid {
        self.profile.grid()
    }
}

impl Placed for TileBody {
    const NAME: &str = "TileBody";
    const IS_FLAT: bool = true;

    fn shown(&mut self) -> &mut Option<Vec3> {
        &mut self.track.shown
    }

    fn place(&mut self, feet: Vec3) -> Result<(), Refusal> {
        let velocity = self.body.velocity();
        self.body.teleport(to_grid(self.grid(), feet.truncate()))?;
        if self.track.shown.is_none() {
            // It may have been thrown as it was spawned.
            let throw = if self.track.has_been_launched { Body2::launch } else { Body2::set_velocity };
            throw(&mut self.body, velocity)?;
        }
        self.track.jump_to(feet.as_dvec3());
        Ok(())
    }
}

impl BodyComponent for TileBody {
    type Level = TileWorld;
    type Input = TileControls;
    type Controls = Controls2;
    type Report = Report2;
    type Message = TileReport;

    fn track(&mut self) -> &mut Track<Controls2> {
        &mut self.track
    }

    fn anchor(&self, tiles: &TileWorld) -> DVec3 {
        from_grid(self.grid(), self.body.sprite_feet(tiles)).as_dvec2().extend(0.0)
    }

    fn held(input: &TileControls) -> Buttons {
        Buttons { jump: input.jump, drop_through: input.drop_through }
    }

    fn controls(&self, input: &TileControls, pressed: Buttons) -> Controls2 {
        Controls2::toward(to_grid(self.grid(), input.direction))
            .with_jump(input.jump || pressed.jump)
            .with_drop_through(input.drop_through || pressed.drop_through)
            .with_crouch(input.crouch)
            .with_sprint(input.sprint)
            .with_let_go(input.let_go)
    }

    fn release_jump(&mut self) {
        self.body.release_jump();
    }

    fn tick(&mut self, tiles: &TileWorld, controls: Controls2, step: Duration) -> Report2 {
        if self.grid() != tiles.grid() && !std::mem::replace(&mut self.has_warned, true) {
            log::warn!(
                "a TileBody's profile has another grid than the TileWorld, so it is drawn out of place"
            );
        }
        self.body.tick(tiles, controls, step)
    }

    fn carry(&mut self, tiles: &TileWorld) -> (Report2, Option<SolidId>) {
        let report = tiles.carry(&mut self.body);
        (report, report.standing_on)
    }

    fn message(&self, entity: Entity, mut report: Report2, tiles: &TileWorld) -> Option<TileReport> {
        let mut uneventful = Report2::default();
        uneventful.standing_on = report.standing_on;
        if !self.grid().is_y_up() {
            report.wall = report.wall.map(|[x, y]| [x, -y]);
        }
        let entity_of = |platform: Option<SolidId>| tiles.platform_entity(platform?);
        (report != uneventful).then(|| TileReport {
            entity,
            report,
            pushing: entity_of(report.pushing),
            crushed_by: entity_of(report.crushed_by),
        })
    }
}

/// The stick and buttons of a [`TileBody`]. They hold until you change them.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq)]
#[reflect(Component, Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct TileControls {
    /// Where to go, with Y up. Length 1 is full speed, and NaN is no direction. Seen from the side, Y counts only at a
    /// ladder, in water and in flight.
    pub direction: Vec2,
    /// Whether jump is held. A press between two ticks, or in a hit stop, counts in the next tick.
    pub jump: bool,
    /// Whether it drops through the one-way platform that it stands on. A press is kept as one of jump is.
    pub drop_through: bool,
    /// Whether crouch is held.
    pub crouch: bool,
    /// Whether sprint is held.
    pub sprint: bool,
    /// Whether it lets go of ladders and stops flying, as a body that is stunned or defeated should.
    pub let_go: bool,
}

/// Written for each tick in which something happened to a [`TileBody`]: it jumped, landed, met a wall, and so on.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TileReport {
    /// The entity with the body.
    pub entity: Entity,
    /// What happened. The normal of a wall has Y up.
    pub report: Report2,
    /// The entity with the [`TilePlatform`](crate::TilePlatform) that it walks against.
    pub pushing: Option<Entity>,
    /// The one that has squeezed it against a tile or another platform.
    pub crushed_by: Option<Entity>,
}
