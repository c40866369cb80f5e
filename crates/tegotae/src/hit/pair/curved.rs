//! The ways out of a sector that lead through its arc.

use super::convex::Difference;
use crate::hit::form::{Core, Wedge};
use crate::hit::vector::Vector;

/// The circle of directions around an edge is searched in this many stretches.
const STRETCHES: usize = 32;

/// Halvings that bring a stretch down to 10⁻¹¹ radians.
const HALVINGS: usize = 34;

impl<const N: usize> Difference<'_, N> {
    /// Visits directions, of any length and either sign, among which is the best way out through an arc.
    pub(super) fn for_each_curved_side(&self, visit: &mut impl FnMut(Vector<N>)) {
        let mut curved = false;
        for (core, other, travel) in
            [(&self.first, &self.second, -self.travel), (&self.second, &self.first, self.travel)]
        {
            if let Core::Wedge(wedge) = core {
                spokes(wedge, other, travel, visit);
                curved = true;
            }
        }
        if curved && N == 3 {
            // Against a level or upright edge, a rim acts as a flat side does.
            let tilted = self.edges().filter(|edge| edge[1] != 0.0 && edge.level() != Vector::ZERO);
            tilted.for_each(|edge| self.search_around(edge, visit));
        }
    }

    /// Where a rim crosses a tilted edge, the way out is square to the edge, but has no closed form. This
    /// finds the directions around the edge at which the depth stops falling.
    fn search_around(&self, edge: Vector<N>, visit: &mut dyn FnMut(Vector<N>)) {
        let (Some(edge), Some(start)) = (edge.normalized(), edge.level().turned(1.0, 0.0).normalized())
        else {
            return;
        };
        let falls = |normal: Vector<N>| self.support(-normal).offset.dot(edge.cross(normal)) > 0.0;
        let (sin, cos) = crate::hit::trig::sin_cos(360.0 / STRETCHES as f64);
        let (mut from, mut fell) = (start, falls(start));
        for _ in 0..STRETCHES {
            let to = from * cos + edge.cross(from) * sin;
            let falling = falls(to);
            if fell && !falling {
                let (mut low, mut high) = (from, to);
                for _ in 0..HALVINGS {
                    let middle = (low + high) * 0.5;
                    *if falls(middle) { &mut low } else { &mut high } = middle;
                }
                visit(low);
            }
            (from, fell) = (to, falling);
        }
    }
}

/// A corner leaves an arc along the spoke that it lies on.
fn spokes<const N: usize>(
    wedge: &Wedge<N>,
    other: &Core<'_, N>,
    travel: Vector<N>,
    visit: &mut dyn FnMut(Vector<N>),
) {
    visit(wedge.edge(0));
    visit(wedge.edge(1));
    other.for_each_corner(|corner| {
        visit((corner - wedge.apex).level());
        if travel != Vector::ZERO {
            visit((corner - wedge.apex + travel).level());
        }
    });
}
