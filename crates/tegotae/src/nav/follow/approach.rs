//! Going straight for a place close by, with no course.

use super::Follower;
use super::steering::{arrival_speed, vertical_stick};
use crate::body::{Body, Controls};
use crate::float;
use crate::nav::terrain::BRAKING;
use crate::voxel::fixed::{self, Fixed};
use crate::voxel::surroundings::Surroundings;

impl Follower {
    /// Whether it is in a run-up or in the air after one, and so must be left to finish.
    #[inline]
    pub(in crate::nav) fn is_leaping(&self) -> bool {
        self.course.is_leaping()
    }

    /// Drops its legs. Only a body that is on the ground or held may do so.
    pub(in crate::nav) fn leave_course(&mut self) {
        self.course.clear();
        self.detour = None;
    }
}

/// How far a body goes on if it brakes now.
pub(in crate::nav) fn braking_distance(body: &Body, around: &Surroundings) -> f64 {
    let limits = body.movement.limits(body.movement.speed, around, around.supported());
    let [x, _, z] = body.velocity;
    (x * x + z * z) / (2.0 * limits.acceleration)
}

/// The controls that take a body to `to` in a straight line and stop it there. The height counts only for a body that
/// swims or climbs.
pub(in crate::nav) fn straight_to(
    to: [Fixed; 3],
    body: &Body,
    around: &Surroundings,
    seconds: f64,
) -> Controls {
    if seconds == 0.0 {
        return Controls::default();
    }
    let limits = body.movement.limits(body.movement.speed, around, around.supported());
    let [x, z] = [0, 2].map(|i| fixed::to_blocks(to[i] - body.feet[i]));
    let distance = (x * x + z * z).sqrt();
    let speed = arrival_speed(distance, BRAKING * limits.acceleration, seconds);
    let tilt = if distance > 0.0 && limits.speed > 0.0 {
        float::min(speed / limits.speed, 1.0) / distance
    } else {
        0.0
    };
    let is_afloat = around.held() && !(around.supported() && to[1] <= body.feet[1]);
    let y = if is_afloat { vertical_stick(body, around, to[1], seconds) } else { 0.0 };
    Controls::toward([(x * tilt) as f32, y as f32, (z * tilt) as f32])
}
