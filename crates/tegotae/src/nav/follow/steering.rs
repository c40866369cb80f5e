//! The stick and the jump button for one tick of a leg.

use super::course::Fix;
use crate::body::movement::Pace;
use crate::body::{Body, Controls};
use crate::nav::terrain::{BRAKING, LegKind};
use crate::voxel::fixed::{self, Fixed};
use crate::voxel::surroundings::Surroundings;

/// A body jumps for a ledge overhead from at most this many blocks before its face.
const NEAR_FACE: f64 = 1.0 / 16.0;

/// The speed from which a body that brakes tick by tick comes to rest after exactly `distance`.
fn approach(distance: f64, braking: f64, seconds: f64) -> f64 {
    let (step, at_once) = (braking * seconds, distance.abs() / seconds);
    let speed = if at_once <= step { at_once } else { step * ((0.25 + 2.0 * at_once / step).sqrt() - 0.5) };
    speed.copysign(distance)
}

/// `value`, or the nearest to it that is at most `most` from `middle`.
fn within(value: f64, middle: f64, most: f64) -> f64 {
    if (value - middle).abs() > most { middle + most.copysign(value - middle) } else { value }
}

/// The controls that take a body along its leg, which begins at `from`.
pub(super) fn controls(
    fix: &Fix,
    from: [Fixed; 3],
    body: &Body,
    around: &Surroundings,
    seconds: f64,
) -> Controls {
    let Fix { leg, line, offsets: [ahead, aside], run_out } = *fix;
    let on_ground = around.supported() && body.velocity[1] <= 0.0;
    let (gone, below) = (line.length - ahead, body.feet[1] < leg.to[1]);
    let jump = match leg.kind {
        LegKind::Mount => {
            let to_wall =
                if leg.loose { f64::from(body.walker.footprint()) - body.walker.width() } else { 0.0 } / 2.0;
            below || (gone <= to_wall && !on_ground)
        }
        LegKind::Vault => below && (!on_ground || (-NEAR_FACE..=0.0).contains(&gone)),
        LegKind::Leap if on_ground => gone < 1.0 / 32.0 && body.feet[1] == from[1],
        LegKind::Leap => body.velocity[1] > 0.0,
        LegKind::Vertical => below && !around.held(),
        LegKind::Walk | LegKind::Drop => false,
    };
    // Until its head is past the ledge, nothing but the stick keeps it from going underneath.
    let holds_back = leg.kind == LegKind::Vault && body.feet[1] + body.walker.height < leg.to[1];
    let ahead = if holds_back { -gone - NEAR_FACE / 16.0 } else { ahead };

    let speed = if body.is_crouching() { body.movement.crouch_speed } else { body.movement.speed };
    let Pace { speed: top, acceleration } =
        body.movement.pace(speed, around, on_ground && (around.held() || !jump));
    let braking = BRAKING * leg.grip;
    // Getting back onto the line comes first, both in speed and in acceleration.
    let ([dx, dz], [vx, _, vz]) = (line.heading, body.velocity);
    let (along_now, across_now, change) = (vx * dx + vz * dz, vz * dx - vx * dz, acceleration * seconds);
    let across = within(approach(aside, braking, seconds), 0.0, BRAKING * top);
    let along =
        within(approach(ahead + run_out, braking, seconds), 0.0, (top * top - across * across).sqrt());
    let slowing = (along - along_now) * along_now < 0.0;
    let across = within(across, across_now, if slowing { BRAKING * change } else { change });
    let turn = across - across_now;
    let along = within(along, along_now, (change * change - turn * turn).abs().sqrt());
    let [x, z] = [(along * dx - across * dz) / top, (along * dz + across * dx) / top];

    // Before a drop it keeps its level until it is over the edge.
    let level =
        if leg.kind == LegKind::Drop && ahead > 0.0 && body.feet[1] >= from[1] { from[1] } else { leg.to[1] };
    // On the ground it takes steps as they come, unless they have led it below its whole leg.
    let lowest = if matches!(leg.kind, LegKind::Walk | LegKind::Drop) { level.min(from[1]) } else { level };
    let keeps_footing = around.supported() && lowest <= body.feet[1];
    let y = if around.held() && !keeps_footing { lift(body, around, level, seconds) } else { 0.0 };
    Controls::toward([x as f32, y as f32, z as f32]).with_jump(jump)
}

/// The stick up or down that takes a body on a ladder or in a liquid to `level`, against its sinking.
pub(super) fn lift(body: &Body, around: &Surroundings, level: Fixed, seconds: f64) -> f64 {
    let (speed, sinking) = body.movement.held_pace(around);
    let wanted = fixed::to_blocks(level - body.feet[1]) / seconds / speed + sinking;
    (wanted / if wanted > 0.0 { 1.0 + sinking } else { 1.0 - sinking }).clamp(-1.0, 1.0)
}
