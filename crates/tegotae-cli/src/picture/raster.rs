//! Finds the samples that a shape covers.

use std::ops::Range;

use super::Point;
use super::view::View;

/// One side of an upright box.
#[derive(Clone, Copy)]
pub(super) struct Face {
    /// The box's low and high corner.
    pub(super) corners: [Point; 2],
    /// The axis of the face's normal.
    pub(super) axis: usize,
    /// Whether the normal points along the axis or against it.
    pub(super) positive: bool,
}

impl Face {
    /// The three sides of a box that a view sees.
    pub(super) fn seen(corners: [Point; 2], view: &View) -> [Self; 3] {
        [0, 1, 2].map(|axis| Self { corners, axis, positive: view.axes.toward()[axis] > 0.0 })
    }

    /// The two axes that run along the face.
    pub(super) fn tangents(&self) -> [usize; 2] {
        [(self.axis + 1) % 3, (self.axis + 2) % 3]
    }

    /// The point at `shares` of the way along each tangent.
    pub(super) fn point(&self, shares: [f64; 2]) -> Point {
        let [low, high] = self.corners;
        let mut point = self.corners[usize::from(self.positive)];
        for (axis, share) in self.tangents().into_iter().zip(shares) {
            point[axis] = low[axis] + share * (high[axis] - low[axis]);
        }
        point
    }

    /// Calls `visit` with the index, the nearness and the place on the face of each sample that it covers.
    pub(super) fn cover(&self, view: &View, mut visit: impl FnMut(usize, f32, [f64; 2])) {
        // Neighbours overlap by this much, so that rounding opens no crack between them.
        const SEAM: f64 = 1e-6;
        let [start, u_end, v_end] =
            [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]].map(|at| view.project(self.point(at)));
        let [u, v] = [u_end, v_end].map(|end| [0, 1, 2].map(|axis| end[axis] - start[axis]));
        let per_area = 1.0 / (u[0] * v[1] - u[1] * v[0]);
        let [columns, rows] = [0, 1].map(|axis| {
            let middle = start[axis] + (u[axis] + v[axis]) / 2.0;
            samples_near(middle, (u[axis].abs() + v[axis].abs()) / 2.0, view.size[axis])
        });
        for row in rows {
            for column in columns.clone() {
                let (x, y) = (column as f64 + 0.5 - start[0], row as f64 + 0.5 - start[1]);
                let shares = [(x * v[1] - y * v[0]) * per_area, (y * u[0] - x * u[1]) * per_area];
                if shares.iter().all(|share| (-SEAM..=1.0 + SEAM).contains(share)) {
                    let nearness = start[2] + shares[0] * u[2] + shares[1] * v[2];
                    visit(row * view.size[0] + column, nearness as f32, shares);
                }
            }
        }
    }
}

/// Calls `visit` for each sample within `radius` samples of a projected segment, with its index, its nearness
/// and the normal of the round surface there (right, down, to the eye).
pub(super) fn cover_capsule(
    view: &View,
    [from, to]: [Point; 2],
    radius: f64,
    mut visit: impl FnMut(usize, f32, Point),
) {
    let run = [0, 1, 2].map(|axis| to[axis] - from[axis]);
    // The tiny term lets a ball, whose segment has no length, take the same path.
    let length_squared = run[0] * run[0] + run[1] * run[1] + 1e-12;
    for row in samples_near(from[1] + run[1] / 2.0, run[1].abs() / 2.0 + radius, view.size[1]) {
        let y = row as f64 + 0.5 - from[1];
        // Only the part of the segment that is within a radius of this row can reach it.
        let shares =
            if run[1].abs() < 1.0 { [0.0, 1.0] } else { [y - radius, y + radius].map(|y| y / run[1]) };
        let [a, b] = shares.map(|share| from[0] + share.clamp(0.0, 1.0) * run[0]);
        for column in samples_near((a + b) / 2.0, (a - b).abs() / 2.0 + radius, view.size[0]) {
            let x = column as f64 + 0.5 - from[0];
            let share = ((x * run[0] + y * run[1]) / length_squared).clamp(0.0, 1.0);
            let (right, down) = ((x - share * run[0]) / radius, (y - share * run[1]) / radius);
            let out_squared = 1.0 - right * right - down * down;
            if out_squared >= 0.0 {
                let out = out_squared.sqrt();
                let nearness = from[2] + share * run[2] + out * radius / view.zoom;
                visit(row * view.size[0] + column, nearness as f32, [right, down, out]);
            }
        }
    }
}

/// The samples of `0..count` whose centres may be within `reach` of `middle`. There are none for a NaN.
fn samples_near(middle: f64, reach: f64, count: usize) -> Range<usize> {
    ((middle - reach + 0.499) as usize)..((middle + reach + 0.501) as usize).min(count)
}
