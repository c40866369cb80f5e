//! Translations that both the plugin and the game write.

use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_transform::components::Transform;

use super::Refusal;
use crate::{Hit, Teleported};

/// A component that writes its entity's translation.
pub(crate) trait Placed: Component<Mutability = Mutable> {
    /// For warnings.
    const NAME: &str;
    /// Whether Z is left to the game, which sorts its sprites by it.
    const IS_FLAT: bool;

    /// The translation that it last gave the entity. Any other is a teleport.
    fn shown(&mut self) -> &mut Option<Vec3>;

    fn place(&mut self, at: Vec3) -> Result<(), Refusal>;
}

/// Gives an entity a translation that does not count as a teleport.
pub(super) fn show<P: Placed>(placed: &mut P, transform: &mut Mut<Transform>, at: Vec3) {
    *placed.shown() = Some(at);
    let translation = if P::IS_FLAT { at.with_z(transform.translation.z) } else { at };
    if transform.translation != translation {
        transform.translation = translation;
    }
}

/// Takes each to a translation that the game has written.
pub(super) fn teleport<P: Placed>(
    mut commands: Commands,
    hits: Option<Res<Messages<Hit>>>,
    mut all: Query<(Entity, &mut P, &mut Transform)>,
) {
    for (entity, mut placed, mut transform) in &mut all {
        let shown = *placed.bypass_change_detection().shown();
        let written = if P::IS_FLAT { transform.translation.with_z(0.0) } else { transform.translation };
        if shown == Some(written) {
            continue;
        }
        if let Err(error) = placed.place(written) {
            let back = shown.unwrap_or(Vec3::ZERO);
            transform.translation = if P::IS_FLAT { back.with_z(transform.translation.z) } else { back };
            log::warn!("the {} of {entity} is put back at {back}: {error}", P::NAME);
            continue;
        }
        *placed.shown() = Some(written);
        // Without hit detection, nothing would remove the mark.
        if shown.is_some() && hits.is_some() {
            commands.entity(entity).try_insert(Teleported);
        }
    }
}
