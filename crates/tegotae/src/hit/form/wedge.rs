//! The core of a sector.

use super::Frame;
use crate::float::{max, min};
use crate::hit::vector::Vector;

/// A slice of a disc, which in 3D lies level and has a height.
///
/// As a core it is convex: half a disc at most, or a whole one. The methods hold for any width.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Wedge<const N: usize> {
    pub(in crate::hit) apex: Vector<N>,
    /// The level unit vector through the middle of the arc.
    pub(in crate::hit) facing: Vector<N>,
    /// The sine and cosine of the angle from there to either edge.
    pub(in crate::hit) sin: f64,
    pub(in crate::hit) cos: f64,
    pub(in crate::hit) radius: f64,
    /// 0 in 2D.
    pub(in crate::hit) half_height: f64,
}

impl<const N: usize> Wedge<N> {
    pub(super) fn is_convex(&self) -> bool {
        self.cos >= 0.0 || self.sin == 0.0
    }

    /// The unit vector along edge 0 or 1.
    pub(in crate::hit) fn edge(&self, index: usize) -> Vector<N> {
        self.facing.turned(if index == 0 { self.sin } else { -self.sin }, self.cos)
    }

    /// The unit vector within the wedge that is nearest to a level direction, and whether that is within.
    fn nearest_spoke(&self, direction: Vector<N>) -> (Vector<N>, bool) {
        let (along, across) = (direction.dot(self.facing), direction.dot(self.facing.turned(1.0, 0.0)));
        if across.abs() * self.cos <= along * self.sin && (self.cos < 0.0 || along >= 0.0) {
            (direction.normalized().unwrap_or(self.facing), true)
        } else {
            (self.edge(usize::from(across < 0.0)), false)
        }
    }

    pub(super) fn support(&self, direction: Vector<N>) -> Vector<N> {
        let (spoke, _) = self.nearest_spoke(direction.level());
        let length = if spoke.dot(direction) > 0.0 { self.radius } else { 0.0 };
        self.apex + (spoke * length + Vector::axis(1) * self.half_height.copysign(direction[1]))
    }

    /// The point of the wedge nearest to another, both relative to the apex.
    pub(in crate::hit) fn clamp(&self, point: Vector<N>) -> Vector<N> {
        let level = point.level();
        let (spoke, within) = self.nearest_spoke(level);
        let length = spoke.dot(level);
        let inside = within && length <= self.radius;
        let nearest = if inside { level } else { spoke * min(max(length, 0.0), self.radius) };
        nearest + Vector::axis(1) * min(max(point[1], -self.half_height), self.half_height)
    }

    /// Visits the corners of a hull that holds it. The arc is held by its tangents at both ends and in the middle,
    /// so the hull fits closely at each true corner. More than half a disc gets the square around the whole one.
    pub(super) fn for_each_outer_corner(&self, mut visit: impl FnMut(Vector<N>)) {
        let (ahead, aside) = (self.facing, self.facing.turned(1.0, 0.0));
        let spokes = if self.cos < 0.0 {
            [ahead + aside, ahead - aside, aside - ahead, -aside - ahead]
        } else {
            // Two tangents meet halfway between their points, and this is the tangent of that half angle.
            let aside = aside * (self.sin / (1.0 + self.cos));
            [ahead + aside, ahead - aside, self.edge(0), self.edge(1)]
        };
        for spoke in spokes.into_iter().chain([Vector::ZERO]) {
            let (corner, up) = (self.apex + spoke * self.radius, Vector::axis(1) * self.half_height);
            visit(corner + up);
            if self.half_height > 0.0 {
                visit(corner - up);
            }
        }
    }

    pub(super) fn placed(&self, frame: &Frame<N>) -> Self {
        Self { apex: frame.point(self.apex), facing: frame.direction(self.facing), ..*self }
    }

    /// Half discs that make up a wedge too wide to be convex. The two at its edges cover it, and overlap, so
    /// there is no seam. The third is the one that `point` lies deepest in, which makes its depth true.
    pub(super) fn halves(&self, point: Vector<N>) -> impl Iterator<Item = Self> {
        let middles = Self { sin: -self.cos, cos: self.sin, ..*self };
        let (toward, within) = middles.nearest_spoke((point - self.apex).level());
        let facings = [middles.edge(0), middles.edge(1)].into_iter().chain(within.then_some(toward));
        facings.map(|facing| Self { facing, sin: 1.0, cos: 0.0, ..*self })
    }
}
