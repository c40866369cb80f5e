//! The shapes in which actors can be hit.

use super::transform::Transform;
use super::vector::{ball_around, length, padded};
use super::{Combat, Fighter};
use crate::counted_id::counted_id;
use crate::hit::{Placed, Shape, Sphere};

counted_id! {
    /// Names a hurtbox that has been added to a fight.
    HurtboxId
}

#[derive(Clone, Debug)]
pub(super) struct Hurtbox<S> {
    shape: S,
    turns: bool,
    around: Sphere,
    pub graze: f32,
}

impl<S> Hurtbox<S> {
    pub(super) fn new<const N: usize>(shape: S, turns: bool) -> Option<Self>
    where
        S: Shape<N>,
    {
        Some(Hurtbox { around: ball_around(&shape)?, shape, turns, graze: 0.0 })
    }

    #[inline]
    fn place(&self, place: &Transform) -> Transform {
        if self.turns { *place } else { Transform { position: place.position, ..Transform::default() } }
    }
}

impl<S: Shape<N> + Clone, const N: usize> Combat<S, N> {
    #[inline]
    pub(crate) fn hurtbox_of(&self, fighter: &Fighter) -> Placed<&S, N> {
        let hurtbox = &self.hurtboxes[fighter.hurtbox.index()];
        hurtbox.place(&fighter.place).pose().place(&hurtbox.shape)
    }

    /// How near a projectile has to come to graze it.
    #[inline]
    pub(crate) fn graze_of(&self, fighter: &Fighter) -> f32 {
        self.hurtboxes[fighter.hurtbox.index()].graze
    }

    /// A ball around all that its hurtbox passes through in this tick.
    #[inline]
    pub(crate) fn hurt_ball(&self, fighter: &Fighter) -> Sphere {
        let hurtbox = &self.hurtboxes[fighter.hurtbox.index()];
        padded(
            hurtbox.place(&fighter.place).point::<N>(hurtbox.around.center),
            hurtbox.around.radius + length(fighter.motion()),
        )
    }
}
