//! Moving a body as far as the blocks let it.

use super::{Body, Report};
use crate::voxel::LIMIT;
use crate::voxel::fixed::{self, Fixed, ONE};
use crate::voxel::view::View;

/// A move goes one axis at a time, so a long one is cut up to stay near its straight line.
const LONGEST_PART: Fixed = ONE / 2;

impl Body {
    pub(crate) fn slide(&mut self, view: &View, travel: [Fixed; 3], report: &mut Report) {
        let mut left = travel;
        let longest = travel.iter().fold(0, |most, by| by.abs().max(most));
        for parts in (1..=1 + longest / LONGEST_PART).rev() {
            let part = if parts == 1 { left } else { left.map(|by| by / parts) };
            let level_axes = if part[0].abs() >= part[2].abs() { [0, 2] } else { [2, 0] };
            for axis in [1, level_axes[0], level_axes[1]] {
                let wanted = part[axis];
                let edge = fixed::from_cell(LIMIT);
                let within = wanted.clamp(-edge - self.feet[axis], edge - self.feet[axis]);
                let moved = view.slide(&self.aabb(), axis, within);
                self.feet[axis] += moved;
                left[axis] -= wanted;
                if axis == 1 && wanted != 0 {
                    self.on_ground = wanted < 0 && moved != within;
                }
                if moved != wanted {
                    (left[axis], self.velocity[axis]) = (0, 0.0);
                    if axis != 1 {
                        report.wall.get_or_insert([0; 2])[axis / 2] = -wanted.signum() as i8;
                    }
                }
            }
        }
        report.out_of_world = fixed::to_cell(self.feet[1] + self.walker.height) < view.levels[0];
    }
}
