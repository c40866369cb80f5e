//! Hitboxes, hurtboxes and the hits between them.

mod boxes;
mod detect;
mod meet;
mod placed;
mod shape;
mod track;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_reflect::prelude::*;
pub use boxes::{HitRoot, Hitbox, Hurtbox, Teleported};
#[cfg(feature = "gizmos")]
pub(crate) use placed::Placed;
pub use shape::HitShape;

use crate::TegotaeSystems::DetectHits;
use crate::plugins::{SharedPlugin, require};

/// Finds where a [`Hitbox`] meets a [`Hurtbox`], and sends each [`Hit`].
#[derive(Clone, Copy, Debug, Default)]
pub struct HitboxPlugin;

impl Plugin for HitboxPlugin {
    fn build(&self, app: &mut App) {
        require(app, SharedPlugin);
        app.add_message::<Hit>()
            .init_resource::<detect::Detector>()
            .register_type::<Hit>()
            .register_type::<Hitbox>()
            .register_type::<Hurtbox>()
            .add_systems(FixedLast, detect::note_new_boxes)
            .add_systems(
                PostUpdate,
                (detect::forget_teleports, detect::find_hits).chain().in_set(DetectHits),
            );
    }
}

/// A hitbox has come into contact with a victim. It is written as a message, and triggered on the victim.
///
/// A frame's hits come in the order of their `fraction`, then of the hitbox's entity index, then the hurtbox's.
#[derive(Message, EntityEvent, Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// Who was hit: the [root](HitRoot) of the hurtbox.
    #[event_target]
    pub victim: Entity,
    /// Who hit: the hitbox's [owner](Hitbox::with_owner), or else its root.
    pub attacker: Entity,
    /// The entity with the [`Hitbox`].
    pub hitbox: Entity,
    /// The entity with the [`Hurtbox`]: of the victim's, the one that was met first.
    pub hurtbox: Entity,
    /// Where they met, in world space. In 2D, Z is that of the hurtbox.
    pub point: Vec3,
    /// The unit normal there, out of the hurtbox. Knock the victim back against it.
    pub normal: Vec3,
    /// How far through the frame's motion they met, from 0 to 1.
    pub fraction: f32,
}
