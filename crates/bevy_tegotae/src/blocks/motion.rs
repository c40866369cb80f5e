//! The systems that move bodies and write their transforms.

use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_time::{Fixed, Time, Virtual};
use bevy_transform::components::Transform;
use tegotae::body::Report;

use super::follower::Planners;
use super::{BlockBody, BlockWorld, BodyControls, BodyReport, PathFollower};
use crate::{Hit, LocalTime, Teleported};

/// Takes each body to a translation that the game has written.
pub(super) fn teleport(
    mut commands: Commands,
    hits: Option<Res<Messages<Hit>>>,
    mut bodies: Query<(Entity, &mut BlockBody, &mut Transform)>,
) {
    for (entity, mut body, mut transform) in &mut bodies {
        let shown = body.shown;
        if shown == Some(transform.translation) {
            continue;
        }
        match body.place(transform.translation) {
            // Without hit detection, nothing would remove the mark.
            Ok(()) if shown.is_some() && hits.is_some() => _ = commands.entity(entity).try_insert(Teleported),
            Ok(()) => {}
            Err(error) => {
                transform.translation = shown.unwrap_or(Vec3::ZERO);
                log::warn!("the BlockBody of {entity} is put back at {}: {error}", transform.translation);
            }
        }
    }
}

/// A local clock changes how many ticks a body gets and never their length, so slow motion doesn't change a jump.
pub(super) fn tick(
    fixed: Res<Time<Fixed>>,
    time: LocalTime,
    mut blocks: ResMut<BlockWorld>,
    mut planners: Option<ResMut<Planners>>,
    mut bodies: Query<(Entity, &mut BlockBody, Option<&BodyControls>, Option<&mut PathFollower>)>,
    mut reports: MessageWriter<BodyReport>,
    mut warned: Local<bool>,
) {
    let step = fixed.delta();
    if step.is_zero() {
        return;
    }
    for (entity, mut body, controls, mut follower) in &mut bodies {
        if follower.is_some() && planners.is_none() && !std::mem::replace(&mut *warned, true) {
            log::warn!("the PathFollower of {entity} does nothing: add PathPlugin to the app");
        }
        let controls = controls.copied().unwrap_or_default();
        body.watch_jump(controls.jump);
        body.owed += time.delta(entity);
        while body.owed >= step {
            body.owed -= step;
            let by_hand = body.take_controls(&controls);
            let steered = (follower.as_mut().zip(planners.as_mut()))
                .and_then(|(follower, planners)| follower.steer(planners, &mut blocks, &body.body, step));
            let report = body.tick(&blocks, steered.unwrap_or(by_hand), step);
            if report != Report::default() {
                reports.write(BodyReport { entity, report });
            }
        }
    }
}

pub(super) fn interpolate(
    fixed: Res<Time<Fixed>>,
    virt: Res<Time<Virtual>>,
    time: LocalTime,
    blocks: Res<BlockWorld>,
    mut bodies: Query<(Entity, &mut BlockBody, Option<&BodyControls>, &mut Transform)>,
) {
    for (entity, mut body, controls, mut transform) in &mut bodies {
        let body = body.bypass_change_detection();
        // A press in a pause menu is not meant for the body.
        if !virt.is_paused() {
            body.watch_jump(controls.is_some_and(|controls| controls.jump));
        }
        let overstep = time.overstep(entity).unwrap_or(fixed.overstep());
        let translation = body.drawn_at(&blocks, overstep, fixed.timestep());
        body.shown = Some(translation);
        if transform.translation != translation {
            transform.translation = translation;
        }
    }
}
