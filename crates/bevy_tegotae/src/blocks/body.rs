//! The components of a body.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_math::{DVec3, IVec3, Vec3};
use bevy_reflect::prelude::*;
use bevy_transform::components::Transform;
use tegotae::body::{Body, Controls, Movement, Report};
use tegotae::voxel::{Walker, World};

use crate::HitRoot;

/// An upright box that moves through the [`BlockWorld`](crate::BlockWorld), driven by its [`BodyControls`].
///
/// The entity's translation is the middle of its feet, in blocks. The body starts there, and from then on writes it,
/// interpolated between ticks. Write it yourself to teleport the body. Rotation and scale are left to you, and do
/// not change the box.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(opaque)]
#[reflect(Component, Clone, Debug, Default)]
#[require(Transform, BodyControls, HitRoot)]
pub struct BlockBody {
    pub(super) body: Body,
    /// The translation that it last gave the entity. Any other is a teleport.
    pub(super) shown: Option<Vec3>,
    /// Its own time since its last tick, up to the last fixed step.
    pub(super) owed: Duration,
    /// Its feet before its last tick.
    behind: DVec3,
    /// Its feet after its next tick, if the controls stay.
    ahead: Option<DVec3>,
    last_controls: Controls,
    jump_held: bool,
    /// Jump has been pressed since its last tick, which in a stop may be long ago.
    jump_pressed: bool,
}

impl BlockBody {
    /// A body of the walker's size and reach.
    pub fn new(walker: Walker) -> Self {
        Self {
            body: Body::new(walker, [0.0; 3]).expect("the origin is a valid position"),
            shown: None,
            owed: Duration::ZERO,
            behind: DVec3::ZERO,
            ahead: None,
            last_controls: Controls::default(),
            jump_held: false,
            jump_pressed: false,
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

    /// In blocks a second.
    pub fn velocity(&self) -> Vec3 {
        DVec3::from(self.body.velocity()).as_vec3()
    }

    /// Whether its last tick ended on the ground.
    pub fn on_ground(&self) -> bool {
        self.body.on_ground()
    }

    /// The library's body, which tells the rest: its size, its exact place, whether it swims, climbs or crouches.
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

    pub(super) fn place(&mut self, feet: Vec3) -> Result<(), tegotae::voxel::VoxelError> {
        let velocity = self.body.velocity();
        self.body.teleport(feet.as_dvec3().into())?;
        if self.shown.is_none() {
            // It may have been thrown as it was spawned.
            self.body.set_velocity(velocity)?;
        }
        (self.shown, self.behind, self.ahead) = (Some(feet), self.body.feet().into(), None);
        Ok(())
    }

    pub(super) fn watch_jump(&mut self, held: bool) {
        self.jump_pressed |= held && !self.jump_held;
        self.jump_held = held;
    }

    pub(super) fn take_controls(&mut self, controls: &BodyControls) -> Controls {
        Controls::toward(controls.direction.into())
            .with_jump(std::mem::take(&mut self.jump_pressed) | controls.jump)
            .with_crouch(controls.crouch)
            .with_sprint(controls.sprint)
            .with_let_go(controls.let_go)
    }

    pub(super) fn tick(&mut self, blocks: &World, controls: Controls, step: Duration) -> Report {
        (self.behind, self.ahead, self.last_controls) = (self.body.feet().into(), None, controls);
        self.body.tick(blocks, controls, step)
    }

    /// Where to draw it, when `overstep` of its own time has passed since the last fixed step.
    pub(super) fn drawn_at(&mut self, blocks: &World, overstep: Duration, step: Duration) -> Vec3 {
        let (feet, ticks) = (DVec3::from(self.body.feet()), (self.owed + overstep).div_duration_f64(step));
        if ticks <= 1.0 {
            return (self.behind + (feet - self.behind) * ticks).as_vec3();
        }
        // A stop leaves its ticks out of phase with the fixed loop, so the next is due before it is run. A trial
        // tick keeps the motion even, and unlike a straight line keeps it out of the floor.
        let ahead = *self.ahead.get_or_insert_with(|| {
            let mut trial = self.body.clone();
            trial.tick(blocks, self.last_controls, step);
            trial.feet().into()
        });
        (feet + (ahead - feet) * (ticks - 1.0).clamp(0.0, 1.0)).as_vec3()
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
    /// Where to go. Length 1 is full speed, Y counts only on a ladder or in a liquid, and NaN is no direction.
    pub direction: Vec3,
    /// Whether jump is held. A press between two ticks, or in a hit stop, counts in the next tick.
    pub jump: bool,
    /// Whether crouch is held.
    pub crouch: bool,
    /// Whether sprint is held.
    pub sprint: bool,
    /// Whether it lets go of ladders, as a body that is stunned or defeated should.
    pub let_go: bool,
}

/// Written for each tick in which something happened to a body: it jumped, landed, met a wall, and so on.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BodyReport {
    /// The entity with the body.
    pub entity: Entity,
    /// What happened.
    pub report: Report,
}
