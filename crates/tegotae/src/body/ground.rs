//! Moving along the ground.

use super::slide::{Substep, Waits};
use super::{Body, Report};
use crate::voxel::fixed::{self, Fixed};
use crate::voxel::view::View;

impl Body {
    /// Makes a substep on the ground: along each horizontal axis, and then down onto whatever is within a step.
    #[inline]
    pub(super) fn walk(&mut self, view: &View, substep: &Substep, report: &mut Report, waits: &mut Waits) {
        if substep.horizontal == [0; 2] {
            return self.land(report);
        }
        // It stays on the ground down a step, and down a slope at any speed.
        let step_down =
            self.walker.step_height.max(substep.horizontal[0].abs() + substep.horizontal[1].abs() + 1);
        let start = self.feet[1];
        for (axis, by) in substep.horizontal_moves().into_iter().filter(|&(_, by)| by != 0) {
            let mut wanted = self.within_limit(axis, by);
            if substep.stops_at_edges {
                let supported = view.stays_on(&self.aabb().ahead(1, -step_down - 1), axis, wanted);
                if supported != wanted {
                    wanted = supported;
                    self.velocity[axis] = 0.0;
                }
            }
            let left = self.stride(view, substep.clearance, axis, wanted, self.walker.step_height);
            if left != 0 {
                let may_round_corner = !substep.jump_held && !substep.stops_at_edges;
                let rounded = may_round_corner && self.round_corner(view, axis, left, substep);
                if !rounded {
                    self.stop(view, axis, left, report, waits);
                }
            }
        }
        if substep.clearance.supports(&self.aabb()) {
            return self.land(report);
        }
        // Snap to the ground. The probe is one unit longer than allowed, so if all of it is free, the body is off
        // a ledge. What it has stepped up on the way does not count against the step down.
        let reach = -(step_down + self.feet[1] - start) - 1;
        let down = view.slide(&self.aabb(), 1, reach);
        self.on_ground = down != reach && !view.awaits_loading(&self.aabb().ahead(1, down - 1));
        if self.on_ground {
            self.feet[1] += down;
        }
        self.peak = self.feet[1];
        self.velocity[1] = 0.0;
    }

    /// Turns the blocked part of a move into one sideways, if the body only clips a corner.
    fn round_corner(&mut self, view: &View, axis: usize, left: Fixed, substep: &Substep) -> bool {
        let side = 2 - axis;
        let most = fixed::from_blocks(self.movement.corner_correction);
        let wall = self.aabb().ahead(axis, left.signum());
        // It is never nudged against the stick.
        let open_ways =
            [most, -most].into_iter().filter(|&way| way != 0 && substep.stick[side] * way as f64 >= 0.0);
        let nudges = open_ways.filter_map(|way| view.escape(&wall, side, way));
        let Some(nudge) = nudges
            .filter(|&nudge| view.slide(&self.aabb(), side, nudge) == nudge)
            .min_by_key(|nudge| nudge.abs())
        else {
            return false;
        };
        self.feet[side] += nudge.clamp(-left.abs(), left.abs());
        true
    }
}
