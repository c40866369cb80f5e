//! Ticks bodies on their own clocks, lets solids carry them, and draws them between ticks.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_math::{DVec3, Vec3};
use bevy_time::{Fixed, Time, Virtual};
use bevy_transform::components::Transform;
use tegotae::voxel::SolidId;

use super::following::Planners;
use super::{FollowerComponent, Level, LevelOf, Placed, placing};
use crate::LocalTime;

/// A component that holds one of the library's bodies.
pub(crate) trait BodyComponent: Placed + Clone {
    type Level: Level;
    /// The component with its stick and buttons.
    type Input: Component + Copy + Default + PartialEq;
    /// The library's controls and report.
    type Controls: Copy;
    type Report;
    type Message: Message;

    fn track(&mut self) -> &mut Track<Self::Controls>;

    /// Where to draw it as it is now.
    fn anchor(&self, level: &Self::Level) -> DVec3;

    fn held(input: &Self::Input) -> Buttons;

    /// The controls for `input`, with the `pressed` buttons held too.
    fn controls(&self, input: &Self::Input, pressed: Buttons) -> Self::Controls;

    /// Makes the next jump that is held a new press.
    fn release_jump(&mut self);

    fn tick(&mut self, level: &Self::Level, controls: Self::Controls, step: Duration) -> Self::Report;

    /// Also gives the solid that it then stands on.
    fn carry(&mut self, level: &Self::Level) -> (Self::Report, Option<SolidId>);

    /// `None` if nothing has happened. Standing on a solid is no event.
    fn message(&self, entity: Entity, report: Self::Report, level: &Self::Level) -> Option<Self::Message>;
}

/// The buttons of which a tap must not be lost.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Buttons {
    pub jump: bool,
    pub drop_through: bool,
}

/// What the plugin remembers of a body from tick to tick.
#[derive(Clone, Debug, Default)]
pub(crate) struct Track<Controls> {
    pub shown: Option<Vec3>,
    pub standing_on: Option<Entity>,
    /// If so before it is first placed, that must not undo the launch.
    pub has_been_launched: bool,
    /// Its own time since its last tick, up to the last fixed step.
    owed: Duration,
    /// Its place before its last tick, now, and after its next tick if the controls stay. Solids carry all three.
    behind: DVec3,
    now: DVec3,
    ahead: Option<DVec3>,
    /// How far solids have carried it in the last fixed step.
    carried: DVec3,
    last_controls: Controls,
    held: Buttons,
    /// Those that have gone down since its last tick, which in a stop may be long ago.
    pressed: Buttons,
}

impl<Controls> Track<Controls> {
    /// Forgets where it was.
    pub(crate) fn jump_to(&mut self, place: DVec3) {
        self.behind = place;
        self.now = place;
        self.ahead = None;
        self.carried = DVec3::ZERO;
        self.standing_on = None;
    }

    fn watch(&mut self, held: Buttons) {
        self.pressed.jump |= held.jump && !self.held.jump;
        self.pressed.drop_through |= held.drop_through && !self.held.drop_through;
        self.held = held;
    }
}

type Movers<'a, B, F> = (Entity, &'a mut B, Option<&'a <B as BodyComponent>::Input>, Option<&'a mut F>);

/// A local clock changes how many ticks a body gets and never their length, so slow motion doesn't change a jump.
pub(super) fn tick<F: FollowerComponent>(
    fixed: Res<Time<Fixed>>,
    time: LocalTime,
    mut level: ResMut<LevelOf<F>>,
    mut planners: Option<ResMut<Planners<F>>>,
    mut bodies: Query<Movers<F::Body, F>>,
    mut messages: MessageWriter<<F::Body as BodyComponent>::Message>,
    mut warned: Local<bool>,
) {
    let step = fixed.delta();
    if step.is_zero() {
        return;
    }
    for (entity, body, input, mut follower) in &mut bodies {
        if follower.is_some() && planners.is_none() && !std::mem::replace(&mut *warned, true) {
            log::warn!("the follower of {entity} does nothing: add PathPlugin to the app");
        }
        let body = body.into_inner();
        let input = input.copied().unwrap_or_default();
        body.track().watch(F::Body::held(&input));
        body.track().owed += time.delta(entity);
        while body.track().owed >= step {
            body.track().owed -= step;
            let pressed = std::mem::take(&mut body.track().pressed);
            let steering = (follower.as_mut().zip(planners.as_mut()))
                .and_then(|(follower, planners)| planners.steer(follower, &mut level, body, step));
            // On a link, the game may steer the body itself, as onto a lift and off it.
            let is_hands_off = input == Default::default() && !pressed.jump && !pressed.drop_through;
            let controls = match steering {
                Some(steering) if steering.link.is_none() || is_hands_off => steering.controls,
                _ => {
                    if pressed.jump {
                        body.release_jump();
                    }
                    body.controls(&input, pressed)
                }
            };
            let report = body.tick(&level, controls, step);
            let now = body.anchor(&level);
            let track = body.track();
            track.behind = std::mem::replace(&mut track.now, now);
            track.ahead = None;
            track.last_controls = controls;
            if let Some(message) = body.message(entity, report, &level) {
                messages.write(message);
            }
        }
    }
}

/// Every body is carried once in each step, however many ticks its own clock has given it.
pub(super) fn carry<B: BodyComponent>(
    level: Res<B::Level>,
    mut bodies: Query<(Entity, &mut B)>,
    mut messages: MessageWriter<B::Message>,
    mut has_had_solids: Local<bool>,
) {
    // After the last solid has gone, a body that jumped off it still has its speed.
    *has_had_solids |= level.has_solids();
    if !*has_had_solids {
        return;
    }
    for (entity, body) in &mut bodies {
        let body = body.into_inner();
        let before = body.anchor(&level);
        let (report, standing_on) = body.carry(&level);
        let carried = body.anchor(&level) - before;
        let track = body.track();
        track.carried = carried;
        track.behind += carried;
        track.now += carried;
        track.ahead = track.ahead.map(|ahead| ahead + carried);
        track.standing_on = standing_on.and_then(|solid| level.entities().entity(solid));
        if let Some(message) = body.message(entity, report, &level) {
            messages.write(message);
        }
    }
}

pub(super) fn interpolate<B: BodyComponent>(
    fixed: Res<Time<Fixed>>,
    virt: Res<Time<Virtual>>,
    time: LocalTime,
    level: Res<B::Level>,
    mut bodies: Query<(Entity, &mut B, Option<&B::Input>, &mut Transform)>,
) {
    for (entity, mut body, input, mut transform) in &mut bodies {
        let body = body.bypass_change_detection();
        // A press in a pause menu is not meant for the body.
        if !virt.is_paused() {
            body.track().watch(input.map(B::held).unwrap_or_default());
        }
        let overstep = time.overstep(entity).unwrap_or(fixed.overstep());
        let own = drawn_at(body, &level, overstep, fixed.timestep());
        // Solids are drawn by the world's clock, and so is the part of its motion that it has from them.
        let to_come = 1.0 - fixed.overstep_fraction_f64();
        let at = own - body.track().carried * to_come;
        placing::show(body, &mut transform, at.as_vec3());
    }
}

/// Where its own motion has it, when `overstep` of its own time has passed since the last fixed step.
fn drawn_at<B: BodyComponent>(body: &mut B, level: &B::Level, overstep: Duration, step: Duration) -> DVec3 {
    let Track { owed, behind, now, ahead, last_controls, .. } = *body.track();
    let ticks = (owed + overstep).div_duration_f64(step);
    if ticks <= 1.0 {
        return behind + (now - behind) * ticks;
    }
    // A stop leaves its ticks out of phase with the fixed loop, so the next is due before it is run. A trial
    // tick keeps the motion even, and unlike a straight line keeps it out of the floor.
    let ahead = ahead.unwrap_or_else(|| {
        let mut trial = body.clone();
        trial.tick(level, last_controls, step);
        trial.anchor(level)
    });
    body.track().ahead = Some(ahead);
    now + (ahead - now) * (ticks - 1.0).clamp(0.0, 1.0)
}
