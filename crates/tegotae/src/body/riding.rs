//! A body's own tick among moving solids: what it stands on, and the speed that it takes along when it leaves.
//!
//! A rider's velocity is measured from its solid, which moves it in [its own turn](super::carry). When the body leaves
//! the solid, it inherits the solid's level velocity, until it next stands or is held. That part moves it in the
//! solids' turn too. So steering in the air does not brake it, and a jump on a train comes down where it began.

use std::cmp::Reverse;

use super::clearance::Clearance;
use super::movement::MAX_SPEED;
use super::state::Medium;
use super::{Body, Controls, Report};
use crate::float;
use crate::voxel::fixed::{self, Aabb, Fixed, ONE};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;
use crate::voxel::{SolidId, Solids};

/// A body still pushes a solid that has moved off by less than this. So it has time to get up to a crate's speed.
const ARMS_REACH: Fixed = ONE / 8;

/// How firmly a box stands on a solid. The greatest carries it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Footing {
    pub is_under_middle: bool,
    area: Fixed,
    /// Of equals, the lowest handle wins.
    id: Reverse<SolidId>,
}

impl Footing {
    /// `None` unless `place` stands on `solid`.
    pub(super) fn of(place: &Aabb, id: SolidId, solid: &Aabb) -> Option<Footing> {
        let shared = |i: usize| place.max[i].min(solid.max[i]) - place.min[i].max(solid.min[i]);
        let holds_middle =
            |i: usize| (solid.min[i]..=solid.max[i]).contains(&place.min[i].midpoint(place.max[i]));
        (solid.max[1] == place.min[1] && shared(0) > 0 && shared(2) > 0).then(|| Footing {
            is_under_middle: holds_middle(0) && holds_middle(2),
            area: shared(0) * shared(2),
            id: Reverse(id),
        })
    }

    /// Whether the solid takes the box along sideways. One that only reaches under its edge leaves it to the blocks.
    pub(super) fn prevails(&self, place: &Aabb, view: &View) -> bool {
        self.is_under_middle || view.without_solids().is_free(&place.ahead(1, -1))
    }
}

impl Solids {
    /// The solid that a body stands on. Of several, it is the one under its middle, or else under most of it.
    pub fn under(&self, body: &Body) -> Option<SolidId> {
        self.footing_of(body).map(|footing| footing.id.0)
    }

    fn footing_of(&self, body: &Body) -> Option<Footing> {
        let place = body.aabb();
        let mut best = None;
        if body.on_ground {
            self.near(&place.ahead(1, -1), |id, solid| best = best.max(Footing::of(&place, id, &solid.aabb)));
        }
        best
    }

    /// The solid that a box is up against along an axis.
    fn ahead_of(&self, place: &Aabb, axis: usize, sign: Fixed) -> Option<SolidId> {
        let face = place.ahead(axis, sign);
        let mut first = None;
        self.near(&face, |id, solid| {
            if !solid.is_one_way && solid.aabb.overlaps(&face) && first.is_none_or(|first| id < first) {
                first = Some(id);
            }
        });
        first
    }

    fn velocity_of(&self, solid: SolidId) -> [f64; 3] {
        self.get(solid).map_or([0.0; 3], |solid| solid.velocity)
    }
}

impl Body {
    /// As [`advance_from`](Self::advance_from), where there are no solids. It may have jumped off one that is gone.
    #[inline(always)]
    pub(super) fn advance_alone(
        &mut self,
        view: &View,
        survey: &(Surroundings, Clearance),
        controls: Controls,
        seconds: f64,
        report: &mut Report,
    ) {
        self.advance_from(view, survey, controls, seconds, report);
        if self.inherited != [0.0; 2] && (self.on_ground || self.medium != Medium::Air) {
            self.drop_inherited(false);
        }
    }

    /// As [`advance_from`](Self::advance_from), where there are solids.
    #[inline(never)]
    pub(super) fn advance_among(
        &mut self,
        (view, solids): (&View, &Solids),
        survey: &(Surroundings, Clearance),
        controls: Controls,
        seconds: f64,
        report: &mut Report,
    ) {
        let footing = if survey.0.on_solid { solids.footing_of(self) } else { None };
        let carrier =
            footing.filter(|footing| footing.prevails(&self.aabb(), view)).map(|footing| footing.id.0);
        // The velocity from which its own is measured.
        let frame = carrier.map_or(self.inherited_velocity(), |carrier| solids.velocity_of(carrier));
        let before = self.velocity;
        let height = self.feet[1];
        self.advance_from(view, survey, controls, seconds, report);
        if report.wall.is_some() || report.ceiling {
            self.keep_up(solids, report, before, frame);
        }
        if self.on_ground || self.medium != Medium::Air {
            self.drop_inherited(report.standing_on.is_some());
        } else if carrier.is_some() {
            self.leave_solid(view, self.walker.along_plane(frame), self.feet[1] - height, seconds);
        }
    }

    /// Adds to a report which solids the body is on and against.
    #[inline(never)]
    pub(super) fn report_solids(&self, solids: &Solids, report: &mut Report) {
        let place = self.aabb();
        let normal = report.wall.unwrap_or_default();
        let mut footing = None;
        let mut pushed: Option<SolidId> = None;
        solids.near(&place.grown(ARMS_REACH), |id, solid| {
            footing = footing.max(Footing::of(&place, id, &solid.aabb));
            let is_pushed_along = |axis: usize| {
                let is_stopped =
                    normal[axis] != 0 && solid.aabb.overlaps(&place.ahead(axis, (-normal[axis]).into()));
                let reach = if self.velocity[axis] > 0.0 { ARMS_REACH } else { -ARMS_REACH };
                let is_followed = self.velocity[axis] * solid.velocity[axis] > 0.0;
                is_stopped || (is_followed && solid.aabb.overlaps(&place.ahead(axis, reach)))
            };
            if !solid.is_one_way && (is_pushed_along(0) || is_pushed_along(2)) {
                pushed = Some(pushed.map_or(id, |other| other.min(id)));
            }
        });
        report.standing_on = footing.filter(|_| self.on_ground).map(|footing| footing.id.0);
        report.pushing = pushed;
    }

    /// A solid that moves away slows a body only to its own speed. From a full stop, the body would stutter after it.
    fn keep_up(&mut self, solids: &Solids, report: &Report, before: [f64; 3], frame: [f64; 3]) {
        let mut normal = report.wall.unwrap_or_default();
        normal[1] = -i8::from(report.ceiling);
        for axis in (0..3).filter(|&axis| normal[axis] != 0) {
            let Some(solid) = solids.ahead_of(&self.aabb(), axis, (-normal[axis]).into()) else { continue };
            let onward = f64::from(-normal[axis]);
            let receding =
                onward * (solids.velocity_of(solid)[axis] - if axis == 1 { 0.0 } else { frame[axis] });
            let speed = float::min(receding, onward * before[axis]);
            if speed > 0.0 {
                self.velocity[axis] = onward * speed;
            }
        }
    }

    /// Takes along the `velocity` of the solid that it has just left, with a move that took it up by `rise`. It takes
    /// no vertical part against that move: a sinking lift would spoil its jump, and a rising one its drop through.
    fn leave_solid(&mut self, view: &View, velocity: [f64; 3], rise: Fixed, seconds: f64) {
        self.inherited = [velocity[0] as f32, velocity[2] as f32];
        if velocity[1] != 0.0 && velocity[1] * rise as f64 >= 0.0 {
            self.velocity[1] = (self.velocity[1] + velocity[1]).clamp(-MAX_SPEED, MAX_SPEED);
            // This tick's move was made without it.
            let more = self.within_limit(1, fixed::from_blocks(velocity[1] * seconds));
            self.feet[1] += view.slide(&self.aabb(), 1, more);
            self.peak = self.peak.max(self.feet[1]);
        }
    }

    /// On blocks the inherited velocity becomes its own, which it then brakes. On a solid it goes with that instead.
    pub(super) fn drop_inherited(&mut self, is_on_solid: bool) {
        if self.inherited != [0.0; 2] && !is_on_solid {
            self.velocity = self.velocity().map(|part| part.clamp(-MAX_SPEED, MAX_SPEED));
        }
        self.inherited = [0.0; 2];
    }

    pub(super) fn inherited_velocity(&self) -> [f64; 3] {
        [self.inherited[0].into(), 0.0, self.inherited[1].into()]
    }
}
