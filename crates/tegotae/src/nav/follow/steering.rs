//! The stick and the jump button for one tick of a leg.
//!
//! The body's velocity is split into a part along the leg and a part across it. Each is steered toward the speed from
//! which the body can just stop at its target, as in the "arrive" steering behaviour. The stick asks only for a
//! velocity that the body can reach within the tick, so the body does exactly what was worked out here.

use super::course::{LegPosition, Line};
use crate::body::movement::MotionLimits;
use crate::body::{Body, Controls};
use crate::nav::terrain::{BRAKING, LegKind};
use crate::voxel::fixed::{self, Fixed};
use crate::voxel::surroundings::Surroundings;

/// A body jumps for a ledge overhead from at most this many blocks before its face.
const NEAR_FACE: f64 = 1.0 / 16.0;

/// While it rises in front of such a ledge, it aims this many blocks short of the face.
const CLEAR_OF_FACE: f64 = NEAR_FACE / 16.0;
/// A leap takes off within this many blocks of the start of its leg.
const TAKE_OFF_ZONE: f64 = 1.0 / 32.0;

/// The speed from which a body that brakes tick by tick comes to rest after exactly `distance`.
///
/// Each tick takes s = braking · t off the speed. From a speed of n·s it covers (n + (n − 1) + … + 1)·s·t, which is
/// n·(n + 1) / 2 · s·t. Setting that equal to the distance d gives n = √(1/4 + 2·d / (s·t)) − 1/2.
pub(super) fn arrival_speed(distance: f64, braking: f64, seconds: f64) -> f64 {
    let loss_per_tick = braking * seconds;
    let in_one_tick = distance.abs() / seconds;
    let speed = if in_one_tick <= loss_per_tick {
        in_one_tick
    } else {
        loss_per_tick * ((0.25 + 2.0 * in_one_tick / loss_per_tick).sqrt() - 0.5)
    };
    speed.copysign(distance)
}

/// `value`, or the nearest to it that is at most `most` from `middle`.
fn within(value: f64, middle: f64, most: f64) -> f64 {
    if (value - middle).abs() > most { middle + most.copysign(value - middle) } else { value }
}

/// The controls that take a body along its leg, which begins at `from`.
pub(super) fn controls(
    position: &LegPosition,
    from: [Fixed; 3],
    body: &Body,
    around: &Surroundings,
    seconds: f64,
) -> Controls {
    let LegPosition { leg, line, ahead, aside, run_out } = *position;
    let on_ground = around.supported() && body.velocity[1] <= 0.0;
    let jump = holds_jump(position, from, body, around, on_ground);

    // Until its head is past the ledge, nothing but the stick keeps it from going underneath.
    let holds_back = leg.kind == LegKind::Vault && body.feet[1] + body.walker.height < leg.to[1];
    let ahead = if holds_back { -position.gone() - CLEAR_OF_FACE } else { ahead };

    // A body that takes off in this tick already steers as it does in the air.
    let stays_on_ground = on_ground && (around.held() || !jump);
    let speed = if body.is_crouching() { body.movement.crouch_speed } else { body.movement.speed };
    let limits = body.movement.limits(speed, around, stays_on_ground);
    let braking = BRAKING * leg.grip;
    let wanted = [arrival_speed(ahead + run_out, braking, seconds), arrival_speed(aside, braking, seconds)];
    let [x, z] = horizontal_stick(&line, wanted, body.velocity, limits, seconds);

    // Before a drop it keeps its level until it is over the edge.
    let before_edge = leg.kind == LegKind::Drop && ahead > 0.0 && body.feet[1] >= from[1];
    let level = if before_edge { from[1] } else { leg.to[1] };
    // On the ground it takes steps as they come, unless they have led it below its whole leg.
    let lowest = if matches!(leg.kind, LegKind::Walk | LegKind::Drop) { level.min(from[1]) } else { level };
    let keeps_footing = around.supported() && lowest <= body.feet[1];
    let y = if around.held() && !keeps_footing { vertical_stick(body, around, level, seconds) } else { 0.0 };
    Controls::toward([x as f32, y as f32, z as f32]).with_jump(jump)
}

/// Whether the jump button is held in this tick. It stays held on the way up, since letting go may cut a jump short.
#[inline(always)]
fn holds_jump(
    position: &LegPosition,
    from: [Fixed; 3],
    body: &Body,
    around: &Surroundings,
    on_ground: bool,
) -> bool {
    let leg = &position.leg;
    let gone = position.gone();
    let below_end = body.feet[1] < leg.to[1];
    match leg.kind {
        LegKind::Mount => {
            // A loose leg starts in the middle of the body's cells, and any other starts at the wall.
            let spare_width = f64::from(body.walker.footprint()) - body.walker.width();
            let to_wall = if leg.loose { spare_width / 2.0 } else { 0.0 };
            below_end || (gone <= to_wall && !on_ground)
        }
        LegKind::Vault => below_end && (!on_ground || (-NEAR_FACE..=0.0).contains(&gone)),
        LegKind::Leap if on_ground => gone < TAKE_OFF_ZONE && body.feet[1] == from[1],
        LegKind::Leap => body.velocity[1] > 0.0,
        LegKind::Vertical => below_end && !around.held(),
        LegKind::Walk | LegKind::Drop => false,
    }
}

/// The stick in X and Z that brings `velocity` nearest to the wanted speeds along and across `line`.
///
/// The speed and its change in one tick are each limited to a circle. Getting back onto the line comes first, so
/// the part across takes what it needs, and the part along gets the rest: √(limit² − across²).
#[inline(always)]
fn horizontal_stick(
    line: &Line,
    [along, across]: [f64; 2],
    velocity: [f64; 3],
    limits: MotionLimits,
    seconds: f64,
) -> [f64; 2] {
    let top_speed = limits.speed;
    let across = within(across, 0.0, BRAKING * top_speed);
    let along = within(along, 0.0, (top_speed * top_speed - across * across).sqrt());

    let [along_now, across_now] = line.split(velocity[0], velocity[2]);
    let most_change = limits.acceleration * seconds;
    // While the body slows down, the turn must leave some of the acceleration for that.
    let slowing = (along - along_now) * along_now < 0.0;
    let across = within(across, across_now, if slowing { BRAKING * most_change } else { most_change });
    let turn = across - across_now;
    let along = within(along, along_now, (most_change * most_change - turn * turn).abs().sqrt());

    let [dx, dz] = line.heading;
    [(along * dx - across * dz) / top_speed, (along * dz + across * dx) / top_speed]
}

/// The stick up or down that takes a body on a ladder or in a liquid to `level`, against its sinking.
///
/// A stick of y moves the body at speed · (y − sinking · (1 − |y|)). This solves that for y, with the velocity that
/// gets there in one tick.
pub(super) fn vertical_stick(body: &Body, around: &Surroundings, level: Fixed, seconds: f64) -> f64 {
    let (speed, sinking) = body.movement.held_speed_and_sinking(around);
    let wanted = fixed::to_blocks(level - body.feet[1]) / seconds / speed + sinking;
    (wanted / if wanted > 0.0 { 1.0 + sinking } else { 1.0 - sinking }).clamp(-1.0, 1.0)
}
