//! The components of a body.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_math::{DVec3, IVec3, Vec3};
use bevy_reflect::prelude::*;
use bevy_transform::components::Transform;
use tegotae::body::{Body, Contacts, Controls, Movement, Report};
use tegotae::voxel::{SolidId, Walker};

use super::BlockWorld;
use crate::HitRoot;
use crate::motion::{BodyComponent, Buttons, Placed, Refusal, Track};

/// An upright box that moves through the [`BlockWorld`], driven by its [`BodyControls`].
///
/// The entity's translation is the middle of its feet, in blocks. The body starts there, and from then on writes it,
/// interpolated between ticks. Write it yourself to teleport the body. Rotation and scale are left to you, and do
/// not change the box.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(opaque)]
#[reflect(Component, Clone, Debug, Default)]
#[require(Transform, BodyControls, HitRoot)]
pub struct BlockBody {
    body: Body,
    track: Track<Controls>,
}

impl BlockBody {
    /// A body of the walker's size and reach.
    pub fn new(walker: Walker) -> Self {
        Self {
            body: Body::new(walker, [0.0; 3]).expect("the origin is a valid position"),
            track: Track::default(),
        }
    }

    /// Sets how it moves.
    pub fn with_movement(mut self, movement: Movement) -> Self {
        self.set_movement(movement);
        self
    }

    /// Changes how it moves. A [`PathFollower`](crate::PathFollower) then plans again, so don't change it each frame.
    pub fn set_movement(&mut self, movement: Movement) {
        self.body.set_movement(movement);
    }

    /// The middle of its feet after its last tick, which the transform is within a tick of.
    pub fn feet(&self) -> Vec3 {
        DVec3::from(self.body.feet()).as_vec3()
    }

    /// The cell that holds its feet.
    pub fn cell(&self) -> IVec3 {
        self.body.cell().into()
    }

    /// In blocks a second. While it stands on a solid, this is measured from that.
    pub fn velocity(&self) -> Vec3 {
        DVec3::from(self.body.velocity()).as_vec3()
    }

    /// Whether its last tick ended on the ground.
    pub fn on_ground(&self) -> bool {
        self.body.on_ground()
    }

    /// The entity with the [`BlockSolid`](crate::BlockSolid) that it stands on.
    pub fn standing_on(&self) -> Option<Entity> {
        self.track.standing_on
    }

    /// The blocks and solids that it touches now, whether it pushes against them or not.
    pub fn contacts(&self, blocks: &BlockWorld) -> Contacts {
        self.body.contacts(&blocks.obstacles())
    }

    /// The library's body, which tells the rest: its size, its exact place, whether it swims, climbs, flies or crouches.
    pub fn state(&self) -> &Body {
        &self.body
    }

    /// Replaces its velocity. A part that is NaN or beyond ±10,000 is logged, and nothing changes.
    pub fn set_velocity(&mut self, velocity: Vec3) {
        if let Err(error) = self.body.set_velocity(velocity.as_dvec3().into()) {
            log::warn!("a BlockBody's new velocity is ignored: {error}");
        }
    }

    /// Adds to its velocity, within the limits of [`set_velocity`](Self::set_velocity). In a stop, it flies off as
    /// the stop ends.
    pub fn knock_back(&mut self, velocity: Vec3) {
        if let Err(error) = self.body.knock_back(velocity.as_dvec3().into()) {
            log::warn!("a BlockBody's knock-back is ignored: {error}");
        }
    }

    /// Throws it as a spring or a stomp does, within the same limits. See [`Body::launch`].
    pub fn launch(&mut self, velocity: Vec3) {
        match self.body.launch(velocity.as_dvec3().into()) {
            Ok(()) => self.track.has_been_launched = true,
            Err(error) => log::warn!("a BlockBody's launch is ignored: {error}"),
        }
    }
}

impl Placed for BlockBody {
    const NAME: &str = "BlockBody";
    const IS_FLAT: bool = false;

    fn shown(&mut self) -> &mut Option<Vec3> {
        &mut self.track.shown
    }

    fn place(&mut self, feet: Vec3) -> Result<(), Refusal> {
        let velocity = self.body.velocity();
        self.body.teleport(feet.as_dvec3().into())?;
        if self.track.shown.is_none() {
            // It may have been thrown as it was spawned.
            let throw = if self.track.has_been_launched { Body::launch } else { Body::set_velocity };
            throw(&mut self.body, velocity)?;
        }
        self.track.jump_to(self.body.feet().into());
        Ok(())
    }
}

impl BodyComponent for BlockBody {
    type Level = BlockWorld;
    type Input = BodyControls;
    type Controls = Controls;
    type Report = Report;
    type Message = BodyReport;

    fn track(&mut self) -> &mut Track<Controls> {
        &mut self.track
    }

    fn anchor(&self, _: &BlockWorld) -> DVec3 {
        self.body.feet().into()
    }

    fn held(input: &BodyControls) -> Buttons {
        Buttons { jump: input.jump, drop_through: input.drop_through }
    }

    fn controls(&self, input: &BodyControls, pressed: Buttons) -> Controls {
        Controls::toward(input.direction.into())
            .with_jump(input.jump || pressed.jump)
            .with_drop_through(input.drop_through || pressed.drop_through)
            .with_crouch(input.crouch)
            .with_sprint(input.sprint)
            .with_let_go(input.let_go)
            .with_grab(input.grab)
    }

    fn release_jump(&mut self) {
        self.body.release_jump();
    }

    fn tick(&mut self, blocks: &BlockWorld, controls: Controls, step: Duration) -> Report {
        self.body.tick(&blocks.obstacles(), controls, step)
    }

    fn carry(&mut self, blocks: &BlockWorld) -> (Report, Option<SolidId>) {
        let report = blocks.solids.carry(&blocks.world, &mut self.body);
        (report, report.standing_on)
    }

    fn message(&self, entity: Entity, report: Report, blocks: &BlockWorld) -> Option<BodyReport> {
        let mut uneventful = Report::default();
        uneventful.standing_on = report.standing_on;
        let entity_of = |solid: Option<SolidId>| blocks.solid_entity(solid?);
        (report != uneventful).then(|| BodyReport {
            entity,
            report,
            pushing: entity_of(report.pushing),
            crushed_by: entity_of(report.crushed_by),
        })
    }
}

impl Default for BlockBody {
    fn default() -> Self {
        Self::new(Walker::default())
    }
}

/// The stick and buttons of a [`BlockBody`]. They hold until you change them.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq)]
#[reflect(Component, Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct BodyControls {
    /// Where to go. Length 1 is full speed, Y counts only on a ladder, in a liquid or in flight, and NaN is no direction.
    pub direction: Vec3,
    /// Whether jump is held. A press between two ticks, or in a hit stop, counts in the next tick.
    pub jump: bool,
    /// Whether crouch is held.
    pub crouch: bool,
    /// Whether sprint is held.
    pub sprint: bool,
    /// Whether it lets go of ladders and stops flying, as a body that is stunned or defeated should.
    pub let_go: bool,
    /// Whether it takes hold of any ladder that it touches, even without [auto grab](Movement::with_auto_grab).
    pub grab: bool,
    /// Whether it drops through the one-way platform that it stands on. A press is kept as one of jump is.
    pub drop_through: bool,
}

/// Written for each tick in which something happened to a body: it jumped, landed, bounced, met a wall, and so on.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BodyReport {
    /// The entity with the body.
    pub entity: Entity,
    /// What happened.
    pub report: Report,
    /// The entity with the [`BlockSolid`](crate::BlockSolid) that it walks against, such as a crate to shift.
    pub pushing: Option<Entity>,
    /// The one that has squeezed it against a block or another solid.
    pub crushed_by: Option<Entity>,
}
