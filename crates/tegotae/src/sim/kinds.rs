//! The kinds of actor that a simulation is set up with.

use super::SimError;
use crate::body::jostle::check_mass;
use crate::combat::Part;
use crate::counted_id::counted_id;
use crate::hit::AnyShape3;
use crate::nav::navigator::CHASE_RANGE;
use crate::nav::{Profile, Tactics};
use crate::voxel::VoxelError;

counted_id! {
    /// Names a kind of actor that has been added to a simulation.
    ActorKindId
}

/// What a kind of actor is like.
///
/// ```
/// use tegotae::hit::Sphere;
/// use tegotae::nav::Profile;
/// use tegotae::sim::ActorKind;
///
/// let heart = Sphere::new([0.0, 1.0, 0.0], 0.1);
/// let dodger = ActorKind::new(Profile::default(), 3).with_hurtbox(heart).with_graze(0.5)?;
/// assert_eq!((dodger.health(), dodger.graze()), (3, 0.5));
/// # Ok::<(), tegotae::sim::SimError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct ActorKind {
    pub(super) profile: Profile,
    pub(super) health: u32,
    /// None stand for its body.
    pub(super) parts: Vec<Part<AnyShape3>>,
    pub(super) graze: f32,
    pub(super) pushed_apart: bool,
    pub(super) mass: f32,
    pub(super) is_immovable: bool,
    pub(super) chase_range: u32,
    pub(super) tactics: Tactics,
}

impl ActorKind {
    /// One that moves and plans by `profile`, and whose hurtbox is its body.
    pub fn new(profile: Profile, health: u32) -> ActorKind {
        ActorKind {
            profile,
            health,
            parts: Vec::new(),
            graze: 0.0,
            pushed_apart: true,
            mass: 1.0,
            is_immovable: false,
            chase_range: CHASE_RANGE,
            tactics: Tactics::default(),
        }
    }

    /// Sets a hurtbox of its own, given from its feet. That turns as it does.
    pub fn with_hurtbox(self, shape: impl Into<AnyShape3>) -> ActorKind {
        self.with_hurtbox_parts([Part::new("", shape)])
    }

    /// Sets a hurtbox of [several named parts](crate::combat::Combat::add_hurtbox_parts). With none, it is its body.
    pub fn with_hurtbox_parts(self, parts: impl IntoIterator<Item = Part<AnyShape3>>) -> ActorKind {
        ActorKind { parts: parts.into_iter().collect(), ..self }
    }

    /// Makes a projectile that comes within `blocks` of its hurtbox graze it, once.
    ///
    /// # Errors
    /// It must be from 0 to 64.
    pub fn with_graze(self, blocks: f32) -> Result<ActorKind, SimError> {
        VoxelError::check("graze", blocks.into(), 0.0..=64.0)?;
        Ok(ActorKind { graze: blocks, ..self })
    }

    /// Sets whether it and others push each other apart, as they do by default.
    pub fn with_push_apart(self, pushed_apart: bool) -> ActorKind {
        ActorKind { pushed_apart, ..self }
    }

    /// Sets its mass among other actors; 1 by default. The lighter of two gives way more, and an actor ignores one of
    /// a tenth of its mass. Falls and knock-back stay the same.
    ///
    /// # Errors
    /// It must be from 10⁻⁶ to 10⁶.
    pub fn with_mass(self, mass: f32) -> Result<ActorKind, SimError> {
        Ok(ActorKind { mass: check_mass(mass)?, ..self })
    }

    /// Sets whether others can neither push it nor walk through it while it lives. By default they can. It has no
    /// effect on a kind that does not [push apart](Self::with_push_apart).
    pub fn with_immovable(self, is_immovable: bool) -> ActorKind {
        ActorKind { is_immovable, ..self }
    }

    /// Sets the greatest path cost from which it finds the one that it chases; 600 by default.
    pub fn with_chase_range(self, chase_range: u32) -> ActorKind {
        ActorKind { chase_range, ..self }
    }

    /// Sets how it behaves near the one that it chases.
    pub fn with_tactics(self, tactics: Tactics) -> ActorKind {
        ActorKind { tactics, ..self }
    }

    /// How it moves and plans.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// The health that it is spawned with.
    pub fn health(&self) -> u32 {
        self.health
    }

    /// The first part of its own hurtbox, or `None` if that is its body.
    pub fn hurtbox(&self) -> Option<&AnyShape3> {
        self.parts.first().map(Part::shape)
    }

    /// The parts of its own hurtbox.
    pub fn hurtbox_parts(&self) -> &[Part<AnyShape3>] {
        &self.parts
    }

    /// How near a projectile has to come to graze it, in blocks.
    pub fn graze(&self) -> f32 {
        self.graze
    }

    /// Whether it and others push each other apart.
    pub fn pushes_apart(&self) -> bool {
        self.pushed_apart
    }

    /// Its mass among other actors.
    pub fn mass(&self) -> f32 {
        self.mass
    }

    /// Whether others can neither push it nor walk through it.
    pub fn is_immovable(&self) -> bool {
        self.is_immovable
    }

    /// The greatest path cost from which it finds the one that it chases.
    pub fn chase_range(&self) -> u32 {
        self.chase_range
    }

    /// How it behaves near the one that it chases.
    pub fn tactics(&self) -> Tactics {
        self.tactics
    }
}
