//! Flying, and swimming freely: moving along all three axes, with no gravity.
//!
//! The velocity turns toward the stick as one vector, so a body that is steered one way goes in a straight line, and
//! is as fast on a slant as on the level. Each substep goes one axis at a time. An axis that is blocked is tried again
//! after the others, so that the body is not stopped by a corner that its slanted line only goes by.

use serde::{Deserialize, Serialize};

use super::acrobatics::Acrobatics;
use super::clearance::Clearance;
use super::movement::MotionLimits;
use super::shove::{SPARE_GRIP, Way};
use super::slide::{Substep, share};
use super::state::{Jump, Medium};
use super::{Body, Controls, Movement, Report};
use crate::float;
use crate::voxel::fixed::{self, Aabb, Fixed, ONE, each};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;

/// A push, and the way to a stop after it, are judged for at most this far.
const FARTHEST_LOOK: Fixed = 16 * ONE;

/// Where a body moves along all three axes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Flight {
    pub flying: bool,
    pub free_swimming: bool,
}

impl Flight {
    #[inline(always)]
    pub(crate) fn is_any(self) -> bool {
        self.flying | self.free_swimming
    }
}

impl Movement {
    /// Sets whether it flies. It is then steered along all three axes, and hovers with hands off. In the air it has its
    /// [speed](Self::with_speed) and its [air acceleration](Self::with_air_acceleration), and in a liquid it
    /// [swims freely](Self::with_free_swimming). It falls while [`Controls::let_go`] is set.
    ///
    /// It is off by default.
    ///
    /// ```
    /// use std::time::Duration;
    /// use tegotae::body::{Body, Controls, Movement};
    /// use tegotae::voxel::{Walker, World};
    ///
    /// let mut bat = Body::new(Walker::default(), [0.0; 3])?.with_movement(Movement::default().with_flying(true));
    /// bat.tick(&World::new(), Controls::toward([0.0, 1.0, 0.0]), Duration::from_secs(1));
    /// assert_eq!(bat.feet(), [0.0, 5.0, 0.0]);
    /// # Ok::<(), tegotae::voxel::VoxelError>(())
    /// ```
    #[must_use]
    pub fn with_flying(self, flying: bool) -> Movement {
        Movement { flight: Flight { flying, ..self.flight }, ..self }
    }

    /// See [`with_flying`](Self::with_flying).
    pub fn flying(&self) -> bool {
        self.flight.flying
    }

    /// Sets whether it swims as a fish does. It then does not sink, is as fast in any direction, and speeds up, stops
    /// and is knocked back along all three axes alike. It sinks while [`Controls::let_go`] is set.
    ///
    /// It is off by default.
    #[must_use]
    pub fn with_free_swimming(self, free_swimming: bool) -> Movement {
        Movement { flight: Flight { free_swimming, ..self.flight }, ..self }
    }

    /// See [`with_free_swimming`](Self::with_free_swimming).
    pub fn free_swimming(&self) -> bool {
        self.flight.free_swimming
    }

    /// Whether a body moves along all three axes among these surroundings.
    #[inline]
    pub(crate) fn is_aloft_in(&self, around: &Surroundings) -> bool {
        self.flight.flying || (self.flight.free_swimming && around.liquid)
    }

    /// The limits of such a body, which would go at `speed` in the air.
    #[inline]
    pub(crate) fn limits_aloft(&self, speed: f64, around: &Surroundings) -> MotionLimits {
        if around.liquid {
            MotionLimits { speed: self.swim_speed, acceleration: self.acceleration }
        } else {
            MotionLimits { speed, acceleration: self.air_acceleration }
        }
    }
}

pub(crate) fn length(vector: [f64; 3]) -> f64 {
    (vector[0] * vector[0] + vector[1] * vector[1] + vector[2] * vector[2]).sqrt()
}

/// The vector, or as much of it as is at most `most` long.
pub(crate) fn at_most(vector: [f64; 3], most: f64) -> [f64; 3] {
    let whole = length(vector);
    if whole > most { vector.map(|part| part * (most / whole)) } else { vector }
}

impl Body {
    /// Whether it flew in its last tick, and was not in a liquid. One that is on the ground may be flying too.
    pub fn is_flying(&self) -> bool {
        self.medium == Medium::Flight
    }

    /// Whether it stays where it is with hands off, as one that flies or swims freely does.
    #[inline]
    pub(crate) fn hovers(&self) -> bool {
        self.movement.flight.flying || (self.movement.flight.free_swimming && self.is_swimming())
    }

    /// Whether it moved along all three axes in its last tick.
    #[inline]
    pub(crate) fn is_aloft(&self) -> bool {
        self.is_flying() || (self.is_swimming() && self.movement.flight.is_any())
    }

    /// How far a push in X and Z takes the box of a body that is aloft, and what it meets. Neither the push nor the way
    /// that the body then needs to stop may lead into harm, into a liquid, or out of one even in part.
    #[inline(never)]
    pub(super) fn try_way_aloft(&self, view: &View, place: Aabb, [x, z]: [Fixed; 2]) -> (Aabb, Way) {
        let [x, z] = [x, z].map(|by| by.clamp(-FARTHEST_LOOK, FARTHEST_LOOK));
        let to = place.moved(0, view.glide(&place, 0, x));
        let to = to.moved(2, view.glide(&to, 2, z));
        let here = view.surroundings(&place);
        // Braking at a from a velocity v takes v · |v| / (2·a). With no grip that is infinite or NaN.
        let grip = SPARE_GRIP * self.movement.limits_aloft(0.0, &here).acceleration;
        let speed = length(self.velocity);
        let seconds = float::min(speed / (2.0 * grip), fixed::to_blocks(FARTHEST_LOOK) / (speed + 1.0));
        let braking = self.velocity.map(|part| fixed::from_blocks(part * seconds));
        let stopped = (0..3).fold(to, |at, axis| at.moved(axis, view.glide(&at, axis, braking[axis])));
        // Where walls would turn it aside can't be told, so all the space that it would pass without them counts.
        let unhindered = (0..3).fold(to, |at, axis| at.moved(axis, braking[axis]));
        let on_the_way = view.surroundings(&place.union(&to).union(&unhindered));
        let is_out = |at: &Aabb| {
            !view.surroundings(at).liquid || (!view.is_all_liquid(at) && view.is_all_liquid(&place))
        };
        let changes_medium = if here.liquid { is_out(&to) || is_out(&stopped) } else { on_the_way.liquid };
        if changes_medium || (on_the_way.harmful && !here.harmful) {
            (place, Way::Unsafe)
        } else {
            (to, if to == place.moved(0, x).moved(2, z) { Way::Clear } else { Way::Wall })
        }
    }

    /// Whether this tick is one for [`fly`](Self::fly).
    #[inline(always)]
    pub(crate) fn takes_wing(&self, around: &Surroundings, controls: &Controls) -> bool {
        self.movement.is_aloft_in(around) && !controls.let_go && !controls.on_foot
    }

    /// Does a tick along all three axes.
    #[inline(never)]
    pub(super) fn fly(
        &mut self,
        view: &View,
        around: Surroundings,
        controls: Controls,
        seconds: f64,
    ) -> Report {
        let mut report = Report::default();
        let Some(around) = self.begin_move(view, around, self.velocity[1] > 0.0, &mut report) else {
            return report;
        };
        self.crouch(view, false);
        self.jump = Jump { held: controls.jump, ..Jump::default() };
        self.acrobatics = Acrobatics::default();
        self.medium = if around.liquid { Medium::Liquid } else { Medium::Flight };

        let speed = if controls.sprint { self.movement.sprint_speed } else { self.movement.speed };
        let limits = self.movement.limits_aloft(speed, &around);
        let wanted = at_most(controls.stick(), 1.0).map(|part| part * limits.speed);
        let drift = if around.drifts { self.drift(view, &self.aabb(), false) } else { None };
        let wanted = drift.map_or(wanted, |drift| each(|i| drift.velocity(i, wanted[i])));
        let gap = each(|i| wanted[i] - self.velocity[i]);
        let change = at_most(gap, limits.acceleration * seconds);
        self.velocity = if change == gap { wanted } else { each(|i| self.velocity[i] + change[i]) };

        let travel = self.velocity.map(|part| fixed::from_blocks(part * seconds));
        let substeps = Substep::count(travel);
        self.at_wall = false;
        for index in 0..substeps {
            if index > 0 {
                report.harmed |= view.surroundings(&self.aabb()).harmful;
            }
            self.glide(view, each(|i| share(travel[i], index, substeps)), &mut report);
        }
        let under = self.aabb().ahead(1, -1);
        self.on_ground = !view.is_free(&under) && !view.awaits_loading(&under);
        self.peak = self.feet[1];
        self.end_move(view, &mut report);
        // It has not fallen out: the way to its goal may lead beneath an island.
        report.out_of_world = false;
        report
    }

    /// Makes one substep.
    fn glide(&mut self, view: &View, travel: [Fixed; 3], report: &mut Report) {
        let mut left = each(|i| self.within_limit(i, travel[i]));
        // Each round but the last frees at least one more axis, or none ever will be.
        for _ in 0..3 {
            for axis in [1, 0, 2] {
                let moved = view.glide(&self.aabb(), axis, left[axis]);
                self.feet[axis] += moved;
                left[axis] -= moved;
            }
            if left == [0; 3] {
                return;
            }
        }
        let mut waits = [false; 3];
        for axis in [0, 2].into_iter().filter(|&axis| left[axis] != 0) {
            // One that skims the ground goes up slopes and steps, as it would on foot.
            let step_height = if self.on_ground { self.walker.step_height } else { 0 };
            let blocked = self.stride(view, &Clearance::UNKNOWN, axis, left[axis], step_height);
            if blocked != 0 {
                self.stop(view, axis, blocked, report, &mut waits);
            }
        }
        if left[1] != 0 {
            waits[1] = view.awaits_loading(&self.aabb().ahead(1, left[1].signum()));
            if !waits[1] {
                self.velocity[1] = 0.0;
                report.ceiling |= left[1] > 0;
            }
        }
        report.waiting |= waits.contains(&true);
    }
}
