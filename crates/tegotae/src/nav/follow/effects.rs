//! Following among blocks that slow, carry or bounce.
//!
//! A follower steers as if the ground were still. Its controls are then turned into those that give the same velocity
//! where the body is: they lean against a belt or a current, and where that velocity is out of reach they give the
//! fastest one in the same direction. So the body keeps to its line, and stands still when it has arrived.

use super::steering::PULLED_DOWN;
use super::{Advice, Progress};
use crate::body::flight::length;
use crate::body::{Body, Controls};
use crate::float;
use crate::nav::terrain::Terrain;
use crate::voxel::drift::Drift;
use crate::voxel::fixed::{self, ONE, each};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;

/// A body that is swept away looks this many blocks along each axis for a way out.
const FARTHEST_WAY_OUT: i64 = 16;

/// A little less than halfway down, which a body does not yet take for a wish to go down.
const NOT_YET_DOWN: f32 = -0.49;

impl Advice {
    /// Makes the controls allow for what the blocks around the body do to it.
    #[inline(always)]
    pub(super) fn allow_for_blocks(&mut self, view: &View, body: &Body, around: &Surroundings) {
        if (around.drifts || view.kinds.has_bounce) && self.progress != Progress::Idle {
            self.controls = allow_for_blocks(self.controls, view, body, around);
        }
        // A stick that is halfway down would take it through a platform that has a ladder under it.
        let Controls { direction: [_, y, _], drop_through, .. } = self.controls;
        if view.may_have_platforms()
            && y < NOT_YET_DOWN
            && !drop_through
            && stands_over_hatch(view, body, around)
        {
            self.controls.direction[1] = NOT_YET_DOWN;
        }
    }
}

#[cold]
fn stands_over_hatch(view: &View, body: &Body, around: &Surroundings) -> bool {
    around.supported()
        && !body.is_rising()
        && !body.movement.is_aloft_in(around)
        && view.is_over_hatch(&body.aabb())
}

#[cold]
fn allow_for_blocks(mut controls: Controls, view: &View, body: &Body, around: &Surroundings) -> Controls {
    if body.takes_wing(around, &controls) {
        let Some(drift) = body.drift(view, &body.aabb(), false) else { return controls };
        let speed = body.movement.limits_aloft(body.movement.speed, around).speed;
        let stick = stick_against(controls.direction.map(f64::from), &drift, speed);
        return Controls { direction: stick.map(|part| part as f32), ..controls };
    }
    let is_standing = around.supported() && !body.is_rising();
    // With the stick down, it lands on a block that bounces as on any other.
    if view.kinds.has_bounce && !is_standing && !body.on_ground && !around.held() {
        controls.direction[1] = PULLED_DOWN as f32;
    }
    if !around.drifts {
        return controls;
    }
    // A body that jumps or drops through in this tick has left its ground before it steers.
    let view = &view.with_doors_as_they_are();
    let dropped = controls.drop_through.then(|| view.dropped_through(&body.aabb())).flatten();
    let around = &dropped.map_or(*around, |place| view.surroundings(&place));
    let takes_off = controls.jump && !around.held();
    let on_ground = is_standing && dropped.is_none() && !takes_off;
    let Some(drift) = body.drift(view, &dropped.unwrap_or(body.aabb()), on_ground) else { return controls };

    let gait = if body.is_crouching() { body.movement.crouch_speed } else { body.movement.speed };
    let [x, y, z] = controls.direction.map(f64::from);
    let speed = body.movement.limits(gait, around, on_ground).speed;
    let [x, _, z] = stick_against([x, 0.0, z], &drift.on_the_level(), speed);
    let y = if around.held() {
        vertical_stick(y, &drift, body.movement.held_speed_and_sinking(around))
    } else {
        y
    };
    Controls { direction: [x, y, z].map(|part| part as f32), ..controls }
}

/// What a body does where it is carried too fast to keep to a line. It runs or swims straight for the way out that it
/// gets to soonest, which may be downstream. With none in sight it lets itself be carried.
#[cold]
pub(super) fn out_of_drift(terrain: &Terrain, body: &Body, around: &Surroundings) -> Advice {
    let view = &terrain.view.with_doors_as_they_are();
    let here = body.aabb();
    let speed = body.movement.limits(body.movement.speed, around, around.supported()).speed;
    let seconds_to_get_out = |axis: usize, sign: i64| {
        let drift = body.drift(view, &here, true)?;
        let pace = speed * drift.speed_factor + drift.carry()[axis] * sign as f64;
        let room = view.slide(&here, axis, sign * FARTHEST_WAY_OUT * ONE).abs();
        let distances = (1..=2 * FARTHEST_WAY_OUT).map(|half_blocks| (half_blocks * ONE / 2).min(room));
        let places = distances.map(|far| (far, view.surroundings(&here.moved(axis, sign * far))));
        let is_safe =
            |there: &Surroundings| (there.supported() || there.held()) && (around.harmful || !there.harmful);
        let (far, _) =
            places.take_while(|(_, there)| is_safe(there)).find(|(_, there)| !terrain.sweeps_away(there))?;
        (pace > 0.0).then(|| fixed::to_blocks(far) / pace)
    };
    let ways = body.walker.level_axes().iter().flat_map(|&axis| [(axis, 1), (axis, -1)]);
    let ways_out = ways.filter_map(|(axis, sign)| Some((seconds_to_get_out(axis, sign)?, axis, sign)));
    let mut direction = [0.0; 3];
    if let Some((_, axis, sign)) = ways_out.min_by(|a, b| a.0.total_cmp(&b.0)) {
        direction[axis] = sign as f32;
    }
    let is_pinned = direction == [0.0; 3] && body.velocity == [0.0; 3];
    let progress = if is_pinned { Progress::Stuck } else { Progress::Moving };
    Advice { controls: Controls::toward(direction), progress, ..Advice::default() }
}

/// The stick that does in a drift what `stick` does in still air, as nearly as it can.
fn stick_against(stick: [f64; 3], drift: &Drift, speed: f64) -> [f64; 3] {
    let carry = drift.carry();
    let own_speed = speed * drift.speed_factor;
    // A body that can't hold its ground makes what way it can.
    if length(carry) >= own_speed {
        return stick;
    }
    let tilt = length(stick);
    let heading = if tilt > 0.0 { stick.map(|part| part / tilt) } else { stick };
    let wanted = float::min(tilt * speed, drift.speed_along(heading, speed));
    each(|i| (heading[i] * wanted - carry[i]) / own_speed)
}

/// The same for the stick up or down. A stick of y moves a body at speed · (y − sinking · (1 − |y|)).
fn vertical_stick(y: f64, drift: &Drift, (speed, sinking): (f64, f64)) -> f64 {
    if speed == 0.0 {
        return y;
    }
    let velocity = speed * (y - sinking * (1.0 - y.abs()));
    let wanted = (velocity - drift.carry()[1]) / (speed * drift.speed_factor) + sinking;
    (wanted / if wanted > 0.0 { 1.0 + sinking } else { 1.0 - sinking }).clamp(-1.0, 1.0)
}
