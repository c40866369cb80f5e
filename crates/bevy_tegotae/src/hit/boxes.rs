//! The components that hit and are hit.

use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use bevy_transform::components::Transform;

use super::HitShape;
use super::track::Track;

/// A shape that deals hits. It follows the entity's transform, and is swept from where it was a frame ago.
///
/// It hits a victim once for each contact, however many hurtboxes the victim has.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(Component, Clone, Debug)]
#[require(Transform)]
pub struct Hitbox {
    /// Its shape, in the entity's space.
    pub shape: HitShape,
    /// One bit for each layer that it hits. All are set by default.
    pub mask: u32,
    active: bool,
    #[entities]
    owner: Option<Entity>,
    #[reflect(ignore, clone)]
    pub(super) track: Track,
    /// The victims that it touched when the last frame ended, sorted.
    #[reflect(ignore, clone)]
    pub(super) contacts: Vec<Entity>,
}

impl Hitbox {
    /// An active hitbox that hits every layer.
    pub fn new(shape: impl Into<HitShape>) -> Self {
        let (track, contacts) = Default::default();
        Self { shape: shape.into(), mask: u32::MAX, active: true, owner: None, track, contacts }
    }

    /// Sets the layers that it hits.
    pub fn with_mask(self, mask: u32) -> Self {
        Self { mask, ..self }
    }

    /// Names its attacker, whom it never hits. This is for a shot, which is no child of its shooter.
    pub fn with_owner(self, owner: Entity) -> Self {
        Self { owner: Some(owner), ..self }
    }

    /// Switches it on or off.
    pub fn with_active(mut self, active: bool) -> Self {
        self.set_active(active);
        self
    }

    /// The attacker that was named, if any.
    pub fn owner(&self) -> Option<Entity> {
        self.owner
    }

    /// Names another attacker, as when a shot is turned back.
    pub fn set_owner(&mut self, owner: Option<Entity>) {
        self.owner = owner;
    }

    /// Whether it is switched on.
    pub fn is_active(&self) -> bool {
        self.active
    }

    /// Switches it on or off. Switching it off ends its contacts, so off and on again begins a new attack.
    pub fn set_active(&mut self, active: bool) {
        self.active = active;
        if !active {
            self.track.forget();
            self.contacts.clear();
        }
    }
}

/// A shape that takes hits. It follows the entity's transform, and is swept from where it was a frame ago.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(Component, Clone, Debug)]
#[require(Transform)]
pub struct Hurtbox {
    /// Its shape, in the entity's space.
    pub shape: HitShape,
    /// One bit for each layer that it is on. The default is 1, and with 0 nothing hits it.
    pub layers: u32,
    #[reflect(ignore, clone)]
    pub(super) track: Track,
}

impl Hurtbox {
    /// A hurtbox on the first layer.
    pub fn new(shape: impl Into<HitShape>) -> Self {
        Self { shape: shape.into(), layers: 1, track: Track::default() }
    }

    /// Sets the layers that it is on.
    pub fn with_layers(self, layers: u32) -> Self {
        Self { layers, ..self }
    }
}

/// Marks whom the boxes on and below this entity belong to. Boxes with the same root never hit each other.
///
/// A box with no such mark above it belongs to the top of its hierarchy. So the mark is needed only where several
/// fighters share a parent, such as a level. A [`BlockBody`](crate::BlockBody) brings one along.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Component, Clone, Debug, Default)]
pub struct HitRoot;

/// Insert this as you move an entity, and the boxes on and below it skip the way there.
///
/// [`HitboxPlugin`](crate::HitboxPlugin) removes it once it is seen. A body inserts it by itself.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Component, Clone, Debug, Default)]
#[component(storage = "SparseSet")]
pub struct Teleported;
