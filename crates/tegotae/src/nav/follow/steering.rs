//! The stick and the jump button for one tick of a leg.
//!
//! The body's velocity is split into a part along the leg and a part across it. Each is steered toward the speed from
//! which the body can just stop at its target, as in the "arrive" steering behaviour. The stick asks only for a
//! velocity that the body can reach within the tick, so the body does exactly what was worked out here.

use super::course::{LegPosition, Line};
use crate::body::movement::MotionLimits;
use crate::body::{Body, Controls};
use crate::nav::terrain::{BRAKING, LegKind, Terrain};
use crate::voxel::fixed::{self, Fixed};
use crate::voxel::surroundings::Surroundings;

/// A body jumps for a ledge overhead from at most this many blocks before its face.
const NEAR_FACE: f64 = 1.0 / 16.0;
/// A leap takes off within this many blocks of the start of its leg.
pub(super) const TAKE_OFF_ZONE: f64 = 1.0 / 32.0;
/// The least travel that a tick does not round to nothing, in blocks: a hair more than half a unit of position.
pub(super) const LEAST_TRAVEL: f64 = 0.5001 * fixed::to_blocks(1);
/// With the stick pulled all the way down, a body is not nudged around corners, and does not stay on top of a ladder.
pub(super) const PULLED_DOWN: f64 = -1.0;

/// The highest speed for this tick from which the body can still stop within `distance`, however long the next ticks are.
///
/// The worst case is that they are very short. Then braking at b from a speed v takes v² / (2·b), and this tick takes
/// v·t. Setting their sum equal to the distance d gives v = 2·d / (t + √(t² + 2·d / b)). Near the end, each tick
/// squares the share that is left, so the body is on the exact place after a few.
pub(super) fn arrival_speed(distance: f64, braking: f64, seconds: f64) -> f64 {
    if distance == 0.0 {
        return 0.0;
    }
    2.0 * distance / (seconds + (seconds * seconds + 2.0 * distance.abs() / braking).sqrt())
}

/// Whether [`arrival_speed`] is sure to be above a body's `top_speed`, which also has to move it. It takes no root to
/// tell: that is so beyond the distance v·t + v² / (2·b), and a hundredth more covers all rounding.
#[inline(always)]
pub(super) fn may_run_flat_out(distance: f64, top_speed: f64, braking: f64, seconds: f64) -> bool {
    const SPARE: f64 = 1.01;
    let stride = top_speed * seconds;
    (stride >= 2.0 * LEAST_TRAVEL)
        & (2.0 * braking * (distance - SPARE * stride) > SPARE * top_speed * top_speed)
}

/// `value`, or the nearest to it that is at most `most` from `middle`.
fn within(value: f64, middle: f64, most: f64) -> f64 {
    if (value - middle).abs() > most { middle + most.copysign(value - middle) } else { value }
}

/// The controls that take a body along its leg, which begins at `from`.
#[inline(always)]
pub(super) fn controls(
    position: &LegPosition,
    from: [Fixed; 3],
    terrain: &Terrain,
    body: &Body,
    around: &Surroundings,
    seconds: f64,
) -> Controls {
    let LegPosition { leg, line, ahead, aside, run_out } = *position;
    let on_ground = around.supported() && !body.is_rising();
    // On a ladder or in a liquid the button would mean full speed up, so there the stick does the climbing.
    let jump = !around.held() && holds_jump(position, from, body, on_ground);

    // Until its head is past the ledge, nothing but the stick keeps it from going underneath.
    let holds_back = leg.kind == LegKind::Vault && body.feet[1] + body.walker.height < leg.to[1];
    let ahead = if holds_back { -position.gone() } else { ahead };

    // A body that takes off in this tick already steers as it does in the air.
    let speed = if body.is_crouching() { body.movement.crouch_speed } else { body.movement.speed };
    let limits = body.movement.limits(speed, around, on_ground && !jump);
    let braking = BRAKING * leg.grip;
    let is_flat_out = may_run_flat_out(ahead + run_out, limits.speed, braking, seconds);
    let along = if is_flat_out { f64::INFINITY } else { arrival_speed(ahead + run_out, braking, seconds) };
    let mut wanted = [along, arrival_speed(aside, braking, seconds)];
    if (wanted[0].abs() + wanted[1].abs()) * seconds < 2.0 * LEAST_TRAVEL && !holds_back {
        wanted = creep(line, leg.to, body, wanted, seconds);
    }
    let [x, z] = horizontal_stick(&line, wanted, body.velocity, limits, seconds);

    if leg.kind == LegKind::Vertical
        && on_ground
        && let Some(down) = drop_through(leg.to[1], ahead.abs() + aside.abs(), terrain, body, seconds)
    {
        return Controls { direction: [x as f32, down.direction[1], z as f32], ..down };
    }
    let y = if around.held() {
        let level = level_in_hold(position, from, terrain, body, around);
        let level = if holds_back { level.min(leg.to[1] - body.walker.height) } else { level };
        vertical_stick(body, around, level, seconds)
    } else if leg.is_plain_walk() {
        0.0
    } else {
        PULLED_DOWN
    };
    Controls::toward([x as f32, y as f32, z as f32]).with_jump(jump)
}

/// The controls that take a body down through the one-way platform that it stands on, if its leg ends at a `level`
/// below that. It is `off_line` blocks from the line of that leg.
#[cold]
fn drop_through(
    level: Fixed,
    off_line: f64,
    terrain: &Terrain,
    body: &Body,
    seconds: f64,
) -> Option<Controls> {
    let is_on_its_line = off_line < TAKE_OFF_ZONE;
    let dropped = terrain.view.dropped_through(&body.aabb()).filter(|_| level < body.feet[1])?;
    if !is_on_its_line {
        return Some(Controls::default());
    }
    // The stick is already meant for what holds it below the platform, where it starts one unit lower.
    let below = terrain.view.surroundings(&dropped);
    let y = if below.held() { vertical_stick(body, &below, level + 1, seconds) } else { PULLED_DOWN };
    Some(Controls::toward([0.0, y as f32, 0.0]).with_drop_through(true))
}

/// The controls of a body that waits. In a liquid it treads water at `level`, so that it does not sink away.
pub(super) fn standing_still(body: &Body, around: &Surroundings, level: Fixed, seconds: f64) -> Controls {
    let is_on_the_bottom = around.supported() && body.velocity[0] == 0.0 && body.velocity[2] == 0.0;
    let y =
        if around.held() && !is_on_the_bottom { vertical_stick(body, around, level, seconds) } else { 0.0 };
    Controls::toward([0.0, y as f32, 0.0])
}

/// The `wanted` speeds, raised to what moves the body at all. With little grip and short ticks, the last few units of
/// a leg would otherwise be rounded away in every tick.
#[cold]
fn creep(line: Line, to: [Fixed; 3], body: &Body, wanted: [f64; 2], seconds: f64) -> [f64; 2] {
    let [dx, dz] = line.heading;
    let velocity = [wanted[0] * dx - wanted[1] * dz, wanted[0] * dz + wanted[1] * dx];
    if velocity.iter().any(|part| part.abs() * seconds >= LEAST_TRAVEL) {
        return wanted;
    }
    let [x, z] = [0, 2].map(|i| (to[i] - body.feet[i]).signum() as f64 * LEAST_TRAVEL / seconds);
    line.split(x, z)
}

/// The level that a body on a ladder or in a liquid makes for in this tick.
#[inline(always)]
fn level_in_hold(
    position: &LegPosition,
    from: [Fixed; 3],
    terrain: &Terrain,
    body: &Body,
    around: &Surroundings,
) -> Fixed {
    let leg = &position.leg;
    let feet = body.feet[1];
    // Before a drop it keeps its level until it is over the edge.
    let before_edge = leg.kind == LegKind::Drop && position.ahead > 0.0 && feet >= from[1];
    let level = if before_edge { from[1] } else { leg.to[1] };
    // On the ground it takes steps as they come, unless they have led it below its whole leg.
    let lowest = if matches!(leg.kind, LegKind::Walk | LegKind::Drop) { level.min(from[1]) } else { level };
    if around.supported() && lowest <= feet {
        feet
    } else if level > feet {
        // It stops at the very top of the hold, so that a jump from there is no higher than was planned.
        level.min(terrain.top_of_hold(&body.aabb()))
    } else {
        level
    }
}

/// Whether the jump button is held in this tick. It stays held on the way up, since letting go may cut a jump short.
#[inline(always)]
fn holds_jump(position: &LegPosition, from: [Fixed; 3], body: &Body, on_ground: bool) -> bool {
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
        LegKind::Vault if on_ground => below_end && (-NEAR_FACE..=0.0).contains(&gone),
        LegKind::Vault => below_end || gone <= 0.0,
        LegKind::Gap if on_ground => gone < TAKE_OFF_ZONE && body.feet[1] == from[1],
        LegKind::Gap => body.velocity[1] > 0.0,
        LegKind::Vertical => below_end,
        LegKind::Walk | LegKind::Drop | LegKind::Ashore | LegKind::Link | LegKind::Fly => false,
        // These are steered in `leaping.rs`.
        LegKind::RunUp { .. }
        | LegKind::Jump { .. }
        | LegKind::StandingJump { .. }
        | LegKind::RunOff { .. }
        | LegKind::InAir { .. } => false,
    }
}

/// The stick in X and Z that brings `velocity` nearest to the wanted speeds along and across `line`.
///
/// The speed and its change in one tick are each limited to a circle. Getting back onto the line comes first, so
/// the part across takes what it needs, and the part along gets the rest: √(limit² − across²).
#[inline(always)]
pub(super) fn horizontal_stick(
    line: &Line,
    [along, across]: [f64; 2],
    velocity: [f64; 3],
    limits: MotionLimits,
    seconds: f64,
) -> [f64; 2] {
    let top_speed = limits.speed;
    // On the very place it lets go. Any push, however slight, could take it onto a ledge beside it.
    if top_speed == 0.0 || [along, across] == [0.0; 2] {
        return [0.0; 2];
    }
    let across = within(across, 0.0, BRAKING * top_speed);
    let along = within(along, 0.0, (top_speed * top_speed - across * across).sqrt());

    let [along_now, across_now] = line.split(velocity[0], velocity[2]);
    let most_change = limits.acceleration * seconds;
    // The turn must leave some of the acceleration for slowing down or getting under way.
    let across = within(across, across_now, BRAKING * most_change);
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
    if speed == 0.0 {
        return 0.0;
    }
    let wanted = fixed::to_blocks(level - body.feet[1]) / seconds / speed + sinking;
    (wanted / if wanted > 0.0 { 1.0 + sinking } else { 1.0 - sinking }).clamp(-1.0, 1.0)
}
