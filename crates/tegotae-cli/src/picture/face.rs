//! The sides of boxes, and where a view shows them.

use tegotae_play::raster::{cover_polygon, vec2, weight_gradients};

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
        let corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|at| view.project(self.point(at)));
        let flat @ [start, u_end, _, v_end] = corners.map(|[x, y, _]| vec2(x as f32, y as f32));
        let Some(gradients) = weight_gradients(u_end - start, v_end - start) else { return };
        let [near, near_u, _, near_v] = corners.map(|corner| corner[2]);
        cover_polygon(flat, view.size, |row, columns| {
            for column in columns {
                let offset = vec2(column as f32 + 0.5, row as f32 + 0.5) - start;
                let shares @ [u, v] = gradients.map(|gradient| f64::from(gradient.dot(offset)));
                let nearness = near + u * (near_u - near) + v * (near_v - near);
                visit(row * view.size[0] + column, nearness as f32, shares);
            }
        });
    }
}
