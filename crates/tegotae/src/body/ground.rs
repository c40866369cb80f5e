//! Moving along the ground.

use super::slide::{Part, Waits};
use super::{Body, Report};
use crate::voxel::fixed::{self, Fixed};
use crate::voxel::view::View;

impl Body {
    #[inline]
    pub(super) fn walk(&mut self, view: &View, part: &Part, report: &mut Report, waits: &mut Waits) {
        if part.level == [0; 2] {
            return self.land(report);
        }
        // It stays on the ground down a step, and down a slope at any speed.
        let step_down = self.walker.step_height.max(part.level[0].abs() + part.level[1].abs() + 1);
        let start = self.feet[1];
        for (axis, by) in part.level_moves().into_iter().filter(|&(_, by)| by != 0) {
            let mut wanted = self.within_limit(axis, by);
            if part.hold_edge {
                let held = view.stays_on(&self.aabb().ahead(1, -step_down - 1), axis, wanted);
                if held != wanted {
                    (wanted, self.velocity[axis]) = (held, 0.0);
                }
            }
            let left = self.stride(view, part.room, axis, wanted, self.walker.step_height);
            if left != 0 && (part.pushing_on || part.hold_edge || !self.round_corner(view, axis, left, part))
            {
                self.stop(view, axis, left, report, waits);
            }
        }
        if part.room.supports(&self.aabb()) {
            return self.land(report);
        }
        let reach = -(step_down + self.feet[1] - start) - 1;
        let down = view.slide(&self.aabb(), 1, reach);
        self.on_ground = down != reach && !view.awaits_loading(&self.aabb().ahead(1, down - 1));
        if self.on_ground {
            self.feet[1] += down;
        }
        (self.peak, self.velocity[1]) = (self.feet[1], 0.0);
    }

    /// Turns the blocked part of a move into one sideways, if the body only clips a corner.
    fn round_corner(&mut self, view: &View, axis: usize, left: Fixed, part: &Part) -> bool {
        let (side, most) = (2 - axis, fixed::from_blocks(self.movement.corner_correction));
        let wall = self.aabb().ahead(axis, left.signum());
        let open_ways =
            [most, -most].into_iter().filter(|&way| way != 0 && part.stick[side] * way as f64 >= 0.0);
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
