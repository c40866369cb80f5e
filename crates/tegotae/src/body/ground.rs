//! Moving along the ground.

use super::slide::{Substep, Waits, put_off};
use super::{Body, Report};
use crate::voxel::fixed::{self, Fixed, ONE};
use crate::voxel::geometry::SLOPE_STRIDE;
use crate::voxel::view::View;

/// The most steps and strides along one axis of a substep.
const MOST_STEPS: usize = 24;

impl Body {
    /// Makes a substep on the ground: along each horizontal axis, and then down onto whatever is within a step.
    #[inline(always)]
    pub(super) fn walk(&mut self, view: &View, substep: &Substep, report: &mut Report, waits: &mut Waits) {
        if substep.horizontal == [0; 2] {
            return self.land(report);
        }
        if !substep.stops_at_edges && self.cross_bare_floor(view, substep, report) {
            return;
        }
        // A crouch holds at an edge, but must not take a slope for one.
        let travel = substep.horizontal[0].abs() + substep.horizontal[1].abs();
        let step_down = self.walker.step_down().max(if substep.stops_at_edges { travel + 1 } else { 0 });
        let follows_ground = self.may_meet_steps(view, substep);
        let mut has_passed_edge = false;
        let start = self.feet[1];
        let mut moves = substep.horizontal_moves();
        for turn in 0..moves.len() {
            let (axis, by) = moves[turn];
            if by == 0 {
                continue;
            }
            let mut wanted = self.within_limit(axis, by);
            if substep.stops_at_edges {
                let supported = view.stays_on(&self.aabb().ahead(1, -step_down - 1), axis, wanted);
                if supported != wanted {
                    wanted = supported;
                    self.velocity[axis] = 0.0;
                }
            }
            if follows_ground {
                has_passed_edge |= self.follow_ground(view, axis, &mut wanted);
            }
            if wanted == 0 {
                continue;
            }
            let before = self.feet;
            let mut left = self.stride(view, substep.clearance, axis, wanted, self.walker.step_height);
            // What it has stepped onto may be a corner that its slanted line only goes by, so that is put off too.
            if self.feet[1] > start && turn == 0 && !follows_ground && moves[1].1 != 0 {
                self.feet = before;
                let free = view.slide(&self.aabb(), axis, wanted);
                self.feet[axis] += free;
                moves[2].1 = wanted - free;
                left = 0;
            }
            if left != 0 && !put_off(&mut moves, turn, left) {
                let may_round_corner = substep.may_nudge && !substep.jump_held && !substep.stops_at_edges;
                let rounded = may_round_corner && self.round_corner(view, axis, left, substep);
                if !rounded {
                    self.stop(view, axis, left, report, waits);
                }
            }
        }
        if substep.clearance.supports(&self.aabb()) {
            return self.land(report);
        }
        // Past an edge, a body that a ladder or a liquid holds keeps its level, whatever ground comes next.
        let is_carried_on = has_passed_edge && !substep.lets_go && view.surroundings(&self.aabb()).held();
        let step_down = if is_carried_on { 0 } else { step_down };
        // Snap to the ground. The probe is one unit longer than allowed, so if all of it is free, the body is off
        // a ledge. What it has stepped up on the way does not count against the step down.
        let reach = -(step_down + (self.feet[1] - start).max(0)) - 1;
        let down = view.slide(&self.aabb(), 1, reach);
        self.on_ground = down != reach && !view.awaits_loading(&self.aabb().ahead(1, down - 1));
        if self.on_ground {
            self.feet[1] += down;
        } else if substep.stays_on_ladder_tops
            && let Some(height) = self.height_over_ladder(view, -down - 1)
        {
            self.feet[1] -= height;
            self.on_ground = true;
        }
        self.peak = self.feet[1];
        self.velocity[1] = 0.0;
    }

    /// Makes the whole substep at once if it is over level cubes with nothing in the way, as most are, and returns
    /// whether it did. None of the rules in [`walk`](Self::walk) has anything to act on there.
    #[inline(always)]
    fn cross_bare_floor(&mut self, view: &View, substep: &Substep, report: &mut Report) -> bool {
        let [x, z] = substep.horizontal;
        let feet = [self.feet[0] + x, self.feet[1], self.feet[2] + z];
        let here = self.aabb();
        let end = here.moved(0, x).moved(2, z);
        let keeps_its_cubes = substep.clearance.supports(&end);
        let is_bare = (keeps_its_cubes & substep.clearance.is_empty(&end))
            || self.is_plainly_safe(view, &here.union(&end));
        if !(is_bare && fixed::in_range(feet)) {
            return false;
        }
        self.feet = feet;
        if keeps_its_cubes {
            self.land(report);
        } else {
            self.peak = feet[1];
            self.velocity[1] = 0.0;
        }
        true
    }

    /// Whether the ground may go up or down within a substep. One that goes slantwise to ground at the same level
    /// does not count what lies beside that corner.
    #[inline(always)]
    fn may_meet_steps(&self, view: &View, substep: &Substep) -> bool {
        if !view.kinds.has_shapes && self.walker.step_height < ONE {
            return false;
        }
        let [x, z] = substep.horizontal;
        let end = self.aabb().moved(0, x).moved(2, z);
        let is_slantwise = x != 0 && z != 0;
        !(substep.clearance.supports(&end) || (is_slantwise && !view.is_free(&end.ahead(1, -1))))
    }

    /// Goes along an axis, up and down each step and slope at the place where it begins. So the body takes the same way
    /// at any speed, and the way that the planner expects. It ends at a wall or past the edge of a ledge, with
    /// the rest of the travel in `left`, and returns whether it was an edge.
    #[inline(never)]
    fn follow_ground(&mut self, view: &View, axis: usize, left: &mut Fixed) -> bool {
        let mut is_on_slope = false;
        for _ in 0..MOST_STEPS {
            let here = self.aabb();
            let free = view.slide(&here, axis, *left);
            let carried = view.stays_on(&here.ahead(1, -1), axis, free);
            let next = if carried == *left {
                self.feet[axis] += std::mem::take(left);
                return false;
            } else if free == 0 {
                view.stride(&here, axis, (*left).clamp(-SLOPE_STRIDE, SLOPE_STRIDE), self.walker.step_height)
            } else {
                here.moved(axis, view.way_to_next_step(&here, axis, free, carried, is_on_slope))
            };
            let gone = next.min[axis] - here.min[axis];
            self.put(&next);
            *left -= gone;
            let step = self.walker.step_down();
            let down = -view.slide(&next, 1, -step - 1);
            if gone == 0 || down > step || view.awaits_loading(&next.ahead(1, -down - 1)) {
                return gone != 0;
            }
            self.feet[1] -= down;
            is_on_slope = (1..=(gone - carried).abs() + 1).contains(&down);
        }
        false
    }

    /// Turns the blocked part of a move into one sideways, if the body only clips a corner.
    fn round_corner(&mut self, view: &View, axis: usize, left: Fixed, substep: &Substep) -> bool {
        if self.walker.keeps_to_plane {
            return false;
        }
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
