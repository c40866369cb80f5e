//! The space that one convex piece of a block hides, and cutting it out of a polygon.
//!
//! Places here are measured from the eye.

use super::dot;
use super::piece::Piece;
use crate::voxel::fixed::each;

/// Shadows are this much wider than they truly are, in blocks. That closes the cracks that rounding would leave
/// between two of them, and hides what is exactly flush with an edge.
pub(super) const MARGIN: f64 = 1.0 / 65_536.0;

/// Of a slope's 7 faces, at most 4 are turned to the eye. Each gives a plane, and one with each of the other 3.
const MOST_PLANES: usize = 16;
const MOST_CORNERS: usize = 16;

/// Where lines of sight start.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lines {
    FromEye,
    /// Above or below the eye, each at the height of the point that it goes to.
    Level,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Plane {
    /// A unit vector that points out of the shadow.
    normal: [f64; 3],
    /// How far the eye is on that side.
    eye_height: f64,
}

impl Plane {
    fn height_of(&self, point: [f64; 3]) -> f64 {
        dot(self.normal, point) + self.eye_height
    }
}

/// All that lies below each of some planes.
pub(super) struct Shadow {
    planes: [Plane; MOST_PLANES],
    len: usize,
}

impl Shadow {
    /// `eye` is measured as the piece is. To level lines, a slope casts the shadow of the box around it.
    ///
    /// A line to `p` meets the piece if it has passed every face that is turned to the eye before it leaves by any
    /// that is turned away. It passes a face `(n, h)` at the share `-h / n·p` of its length. So `p` must be behind
    /// each front face, and for each back face `(m, k)` as well, `(h m - k n)·p ≤ 0`: a plane through the eye.
    pub(super) fn of(piece: &Piece, eye: [f64; 3], lines: Lines) -> Shadow {
        let mut shadow = Shadow { planes: [Plane::default(); MOST_PLANES], len: 0 };
        let faces = piece.box_faces().chain(piece.ramp().filter(|_| lines == Lines::FromEye));
        let faces = faces.map(|(normal, offset)| Plane { normal, eye_height: dot(normal, eye) - offset });
        // A level line never crosses a top or a bottom. It lies between the two all the way, or it misses.
        let is_crossed = |face: &Plane| lines == Lines::FromEye || face.normal[1] == 0.0;
        faces.clone().filter(|face| !is_crossed(face)).for_each(|face| shadow.add(face));
        let faces = faces.filter(is_crossed);
        for front in faces.clone().filter(|face| face.eye_height >= 0.0) {
            shadow.add(front);
            let is_opposite = |back: &Plane| back.normal == front.normal.map(|c| -c);
            for back in faces.clone().filter(|face| face.eye_height < 0.0 && !is_opposite(face)) {
                let normal = each(|i| front.eye_height * back.normal[i] - back.eye_height * front.normal[i]);
                let length = dot(normal, normal).sqrt();
                shadow.add(Plane { normal: normal.map(|c| c / length), eye_height: 0.0 });
            }
        }
        shadow
    }

    fn add(&mut self, plane: Plane) {
        self.planes[self.len] = plane;
        self.len += 1;
    }

    pub(super) fn planes(&self) -> &[Plane] {
        &self.planes[..self.len]
    }

    pub(super) fn holds(&self, point: [f64; 3]) -> bool {
        self.planes().iter().all(|plane| plane.height_of(point) <= MARGIN)
    }
}

/// A flat convex polygon, which may be as thin as a line or a point.
pub(super) struct Polygon {
    corners: [[f64; 3]; MOST_CORNERS],
    len: usize,
}

impl Polygon {
    const EMPTY: Polygon = Polygon { corners: [[0.0; 3]; MOST_CORNERS], len: 0 };

    /// The face of a box across `axis` that is turned to the eye, if either is.
    pub(super) fn front_face([min, max]: [[f64; 3]; 2], axis: usize) -> Option<Polygon> {
        if min[axis] <= 0.0 && 0.0 <= max[axis] {
            return None;
        }
        let (u, v) = ((axis + 1) % 3, (axis + 2) % 3);
        let mut face = Polygon::EMPTY;
        for (along_u, along_v) in [(min[u], min[v]), (max[u], min[v]), (max[u], max[v]), (min[u], max[v])] {
            let mut corner = if min[axis] > 0.0 { min } else { max };
            (corner[u], corner[v]) = (along_u, along_v);
            face.add(corner);
        }
        Some(face)
    }

    /// One with too many corners loses some, which leaves it convex and a little smaller.
    fn add(&mut self, corner: [f64; 3]) {
        if self.len < MOST_CORNERS {
            self.corners[self.len] = corner;
            self.len += 1;
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub(super) fn middle(&self) -> [f64; 3] {
        each(|i| self.corners[..self.len].iter().map(|corner| corner[i]).sum::<f64>() / self.len as f64)
    }

    /// Keeps what is below a shadow's plane, and returns the rest (Sutherland and Hodgman, 1974).
    pub(super) fn cut(&mut self, plane: &Plane) -> Polygon {
        let (mut above, mut below) = (Polygon::EMPTY, Polygon::EMPTY);
        for nth in 0..self.len {
            let (from, to) = (self.corners[nth], self.corners[(nth + 1) % self.len]);
            let [start, end] = [from, to].map(|corner| plane.height_of(corner) - MARGIN);
            if start > 0.0 { &mut above } else { &mut below }.add(from);
            if (start > 0.0) != (end > 0.0) {
                let crossing = each(|i| from[i] + (to[i] - from[i]) * (start / (start - end)));
                above.add(crossing);
                below.add(crossing);
            }
        }
        *self = below;
        above
    }
}
