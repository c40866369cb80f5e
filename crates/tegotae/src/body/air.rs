//! Moving off the ground: in the air, on a ladder or in a liquid.

use super::room::Room;
use super::slide::{Part, Waits};
use super::{Body, Report};
use crate::voxel::fixed::{self, Fixed};
use crate::voxel::view::View;

impl Body {
    pub(super) fn glide(&mut self, view: &View, part: &Part, report: &mut Report, waits: &mut Waits) {
        self.on_ground = false;
        let start = self.feet[1];
        let wanted = self.within_limit(1, part.rise[0]);
        let mut short = wanted - self.shift(view, part.room, wanted);
        let top = start.max(self.feet[1]);
        if part.rise[1] != 0 {
            let wanted = self.within_limit(1, part.rise[1]);
            let short_of_fall = wanted - self.shift(view, part.room, wanted);
            short = if short_of_fall != 0 { short_of_fall } else { short };
        }
        self.peak = self.peak.max(top);
        let passed = [start.min(self.feet[1]), top];

        let mut met_wall = false;
        for (axis, by) in part.level_moves().into_iter().filter(|&(_, by)| by != 0) {
            let wanted = self.within_limit(axis, by);
            // With no step height, a stride still goes up a slope.
            let mut left = self.stride(view, part.room, axis, wanted, 0);
            if left != 0 {
                met_wall = true;
                left = self.catch_ledge(view, part.room, axis, left, passed);
            }
            if left != 0 {
                self.stop(view, axis, left, report, waits);
            }
        }

        if short != 0 && view.awaits_loading(&self.aabb().ahead(1, short.signum())) {
            waits[1] = true;
        } else if short > 0 && !(self.jump.rising && !met_wall && self.dodge_ceiling(view, short, part)) {
            (self.velocity[1], report.ceiling) = (self.velocity[1].clamp(f64::MIN, 0.0), true);
        } else if short < 0 || (met_wall && self.velocity[1] <= 0.0) {
            // The level move may have taken it off what it came down on, or onto a ledge.
            let under = self.aabb().ahead(1, -1);
            let stands = !part.room.is_empty(&under) && !view.is_free(&under) && !view.awaits_loading(&under);
            if stands || short < 0 {
                // Shallow water breaks a fall even if the body goes through it in one move.
                if self.peak > top && view.surroundings(&self.aabb()).held() {
                    self.peak = top;
                }
                self.land(report);
                self.on_ground = stands;
            }
        }
    }

    /// Goes up or down as far as it can, and returns how far.
    #[inline]
    fn shift(&mut self, view: &View, room: &Room, by: Fixed) -> Fixed {
        let here = self.aabb();
        let moved = if room.is_empty(&here.ahead(1, by)) { by } else { view.slide(&here, 1, by) };
        self.feet[1] += moved;
        moved
    }

    /// Takes it into an opening in the wall that it is up against, if its feet passed that opening's floor in this
    /// move. So whether it makes a ledge does not depend on where the ticks happen to fall. Returns the part of the
    /// move that is still blocked.
    fn catch_ledge(
        &mut self,
        view: &View,
        room: &Room,
        axis: usize,
        left: Fixed,
        [low, high]: [Fixed; 2],
    ) -> Fixed {
        let here = self.aabb();
        let wall = here.moved(1, low - self.feet[1]).ahead(axis, left.signum());
        // A wall of cubes is the same all the way, unless the feet or the head pass into another cell.
        let head = |feet: Fixed| fixed::to_cell(feet + self.height - 1);
        if self.feet[1] <= high && head(low) == head(high) && room.has_no_ledge(&wall, high - low) {
            return left;
        }
        let Some(lift) = view.escape(&wall, 1, high - low) else { return left };
        let to_ledge = low + lift - self.feet[1];
        if view.slide(&here, 1, to_ledge) != to_ledge {
            return left;
        }
        let (from, at_ledge) = (self.feet[axis], here.moved(1, to_ledge));
        self.put(&view.stride(&at_ledge, axis, left, 0));
        // On the way up it goes on to where it was; on the way down it stays on the ledge.
        if self.feet[1] < here.min[1] {
            self.shift(view, room, here.min[1] - self.feet[1]);
        }
        left - (self.feet[axis] - from)
    }

    /// Nudges a jump that only clips a corner with its head around it.
    fn dodge_ceiling(&mut self, view: &View, short: Fixed, part: &Part) -> bool {
        let (here, most) = (self.aabb(), fixed::from_blocks(self.movement.corner_correction));
        let ways = [(0, most), (0, -most), (2, most), (2, -most)].into_iter();
        let open_ways =
            ways.filter(|&(axis, way)| way != 0 && self.jump.held && part.stick[axis] * way as f64 >= 0.0);
        let nudges =
            open_ways.filter_map(|(axis, way)| Some((axis, view.escape(&here.ahead(1, short), axis, way)?)));
        let nudge =
            nudges.filter(|&(axis, by)| view.slide(&here, axis, by) == by).min_by_key(|(_, by)| by.abs());
        if let Some((axis, by)) = nudge {
            self.feet[axis] += by;
            self.shift(view, part.room, short);
        }
        nudge.is_some()
    }
}
