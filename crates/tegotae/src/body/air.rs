//! Moving off the ground: in the air, on a ladder or in a liquid.

use super::clearance::Clearance;
use super::slide::{Substep, Waits, put_off};
use super::{Body, Report};
use crate::voxel::fixed::{self, Fixed};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;

impl Body {
    /// Makes a substep off the ground: up or down first, and then along each horizontal axis.
    ///
    /// A blocked vertical move is judged last, because the horizontal move may take the body out from under the
    /// ceiling or off the floor that it met.
    #[inline(always)]
    pub(super) fn move_off_ground(
        &mut self,
        view: &View,
        substep: &Substep,
        report: &mut Report,
        waits: &mut Waits,
    ) {
        self.on_ground = false;
        let start = self.feet[1];
        let wanted = self.within_limit(1, substep.vertical[0]);
        // The vertical travel that is blocked: above 0 by a ceiling, and below 0 by a floor.
        let mut blocked = wanted - self.move_vertically(view, substep.clearance, wanted);
        let top = start.max(self.feet[1]);
        if substep.vertical[1] != 0 {
            let wanted = self.within_limit(1, substep.vertical[1]);
            let blocked_fall = wanted - self.move_vertically(view, substep.clearance, wanted);
            blocked = if blocked_fall != 0 { blocked_fall } else { blocked };
        }
        self.peak = self.peak.max(top);
        let heights_passed = [start.min(self.feet[1]), top];

        let mut met_wall = false;
        let mut moves = substep.horizontal_moves();
        for turn in 0..moves.len() {
            let (axis, by) = moves[turn];
            let by = if by == 0 && turn < 2 { self.lean(view, axis, substep.stick[axis], start) } else { by };
            if by == 0 {
                continue;
            }
            let wanted = self.within_limit(axis, by);
            // With no step height, a stride still goes up a slope.
            let mut left = self.stride(view, substep.clearance, axis, wanted, 0);
            if left != 0 {
                met_wall = true;
                left = self.catch_ledge(view, substep.clearance, axis, left, heights_passed);
            }
            if left != 0 && !put_off(&mut moves, turn, left) {
                self.stop(view, axis, left, report, waits);
            }
        }

        if blocked != 0 && view.awaits_loading(&self.aabb().ahead(1, blocked.signum())) {
            waits[1] = true;
            return;
        }
        let may_dodge = substep.may_nudge && self.jump.rising && !met_wall;
        let dodged = blocked > 0 && may_dodge && self.dodge_ceiling(view, blocked, substep);
        if blocked > 0 && !dodged {
            self.velocity[1] = self.velocity[1].clamp(f64::MIN, 0.0);
            report.ceiling = true;
        } else if blocked < 0 || (met_wall && self.velocity[1] <= 0.0) {
            // The horizontal move may have taken it off what it came down on, or onto a ledge.
            let under = self.aabb().ahead(1, -1);
            let stands =
                !substep.clearance.is_empty(&under) && !view.is_free(&under) && !view.awaits_loading(&under);
            if stands || blocked < 0 {
                // Shallow water breaks a fall even if the body goes through it in one move.
                let breaks_fall =
                    |around: Surroundings| around.liquid || (around.climbable && !substep.lets_go);
                if self.peak > top && breaks_fall(view.surroundings(&self.aabb())) {
                    self.peak = top;
                }
                self.land(report);
                self.on_ground = stands;
            }
        }
    }

    /// One unit toward a wall that the stick pushes it against, now or at the height `start`; or 0 if there is none.
    /// A body that pushes so gently that its travel rounds to nothing still gets onto the ledges that it passes.
    #[inline]
    fn lean(&self, view: &View, axis: usize, stick: f64, start: Fixed) -> Fixed {
        if stick == 0.0 {
            return 0;
        }
        let toward = if stick > 0.0 { 1 } else { -1 };
        let now = self.aabb().ahead(axis, toward);
        if view.is_free(&now.union(&now.moved(1, start - self.feet[1]))) { 0 } else { toward }
    }

    /// Goes up or down as far as it can, and returns how far.
    #[inline]
    fn move_vertically(&mut self, view: &View, clearance: &Clearance, by: Fixed) -> Fixed {
        let here = self.aabb();
        let moved = if clearance.is_empty(&here.ahead(1, by)) { by } else { view.slide(&here, 1, by) };
        self.feet[1] += moved;
        moved
    }

    /// Takes it into an opening in the wall that it is up against, if its feet passed that opening's floor in this
    /// move. So whether it makes a ledge does not depend on where the ticks happen to fall. Returns the part of the
    /// move that is still blocked.
    fn catch_ledge(
        &mut self,
        view: &View,
        clearance: &Clearance,
        axis: usize,
        left: Fixed,
        [low, high]: [Fixed; 2],
    ) -> Fixed {
        let here = self.aabb();
        let wall = here.moved(1, low - self.feet[1]).ahead(axis, left.signum());
        // A wall of cubes is the same all the way, unless the feet or the head pass into another cell.
        let head = |feet: Fixed| fixed::to_cell(feet + self.height - 1);
        if self.feet[1] <= high && head(low) == head(high) && clearance.has_no_ledge(&wall, high - low) {
            return left;
        }
        let Some(lift) = view.escape(&wall, 1, high - low) else { return left };
        let to_ledge = low + lift - self.feet[1];
        if view.slide(&here, 1, to_ledge) != to_ledge {
            return left;
        }
        let from = self.feet[axis];
        let at_ledge = here.moved(1, to_ledge);
        self.put(&view.stride(&at_ledge, axis, left, 0));
        // On the way up it goes on to where it was; on the way down it stays on the ledge.
        if self.feet[1] < here.min[1] {
            self.move_vertically(view, clearance, here.min[1] - self.feet[1]);
        }
        left - (self.feet[axis] - from)
    }

    /// If the head only clips the corner of a ceiling, nudges the body around it and lets it rise by the `blocked`
    /// travel. Returns whether it did.
    fn dodge_ceiling(&mut self, view: &View, blocked: Fixed, substep: &Substep) -> bool {
        let here = self.aabb();
        let most = fixed::from_blocks(self.movement.corner_correction);
        let ways = self.walker.level_axes().iter().flat_map(|&axis| [(axis, most), (axis, -most)]);
        let open_ways =
            ways.filter(|&(axis, way)| way != 0 && self.jump.held && substep.stick[axis] * way as f64 >= 0.0);
        let nudges = open_ways
            .filter_map(|(axis, way)| Some((axis, view.escape(&here.ahead(1, blocked), axis, way)?)));
        let nudge =
            nudges.filter(|&(axis, by)| view.slide(&here, axis, by) == by).min_by_key(|(_, by)| by.abs());
        if let Some((axis, by)) = nudge {
            self.feet[axis] += by;
            self.move_vertically(view, substep.clearance, blocked);
        }
        nudge.is_some()
    }
}
