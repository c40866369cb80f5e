//! The general method for convex cores: GJK for their distance, separating axes for their depth.

use super::nearest::Nearest;
use super::overlap::Relation;
use super::simplex::{Simplex, Vertex};
use crate::hit::form::{Core, TurnedBox};
use crate::hit::vector::Vector;

/// GJK ends within a few rounds on flat sides, and a few dozen on an arc. The limit stops rounding from
/// making it cycle.
const MOST_ROUNDS: usize = 96;

/// An offset this many slacks long has a direction that is precise beyond `f32`.
const TRUSTED_OFFSET: f64 = 1e6;

/// Every point of the first core less every point of the second. It holds the origin just when they meet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Difference<'a, const N: usize> {
    pub(super) first: Core<'a, N>,
    pub(super) second: Core<'a, N>,
    /// The first core stands for all the space that it covers on this move.
    pub(super) travel: Vector<N>,
    /// The cores are held relative to this point, so that their place in the world costs no precision.
    origin: Vector<N>,
}

/// The shortest move of the first core that takes it out of the second.
#[derive(Clone, Copy, Debug)]
pub(super) struct WayOut<const N: usize> {
    pub(super) normal: Vector<N>,
    pub(super) depth: f64,
}

impl<'a, const N: usize> Difference<'a, N> {
    #[inline(always)]
    pub(super) fn new(first: &Core<'a, N>, second: &Core<'a, N>) -> Self {
        let Some(origin) = second.anchor().or(first.anchor()) else {
            return Self { first: *first, second: *second, travel: Vector::ZERO, origin: Vector::ZERO };
        };
        Self { first: first.moved(-origin), second: second.moved(-origin), travel: Vector::ZERO, origin }
    }

    #[inline]
    pub(super) fn swept(self, travel: Vector<N>) -> Self {
        Self { travel, ..self }
    }

    #[inline(always)]
    pub(super) fn support(&self, direction: Vector<N>) -> Vertex<N> {
        let on_second = self.second.support(-direction);
        let offset = self.first.support(direction) - on_second;
        Vertex {
            on_second,
            offset: if self.travel.dot(direction) > 0.0 { offset + self.travel } else { offset },
        }
    }

    pub(super) fn nearest(&self) -> Nearest<N> {
        let simplex = self.search(|_, _| false);
        Nearest { on_second: simplex.on_second() + self.origin, offset: simplex.offset() }
    }

    /// How the cores lie when grown by `reach` in all, unless they are too near contact to tell quickly.
    pub(super) fn clear_relation(&self, reach: f64, slack: f64) -> Option<Relation> {
        let mut found = None;
        let simplex = self.search(|at_least, at_most| {
            if at_least > reach + 2.0 * slack {
                found = Some(Relation::Apart);
            } else if at_most < reach - 2.0 * slack {
                found = Some(Relation::Overlapping);
            }
            found.is_some()
        });
        let encloses = || simplex.clearance() > 2.0 * slack;
        found.or_else(|| encloses().then_some(Relation::Overlapping))
    }

    /// GJK. It ends early if a lower and an upper bound on the distance are `enough`.
    fn search(&self, mut enough: impl FnMut(f64, f64) -> bool) -> Simplex<N> {
        let (first, second) = (self.first.bounds(), self.second.bounds());
        let cores = Self {
            first: self.first.cut_to(&second.joined(&second.moved(-self.travel))),
            second: self.second.cut_to(&first.joined(&first.moved(self.travel))),
            ..*self
        };
        let curved = matches!(self.first, Core::Wedge(_)) || matches!(self.second, Core::Wedge(_));
        let mut simplex = Simplex::new(cores.support((second.min - first.min) + (second.max - first.max)));
        for _ in 0..MOST_ROUNDS {
            let offset = simplex.offset();
            let (vertex, distance) = (cores.support(-offset), offset.length());
            let gain = offset.dot(offset - vertex.offset);
            // An arc never runs out of new points, so there the gain need only fall to their rounding.
            let scale = if curved { vertex.offset.length() } else { distance };
            if gain <= 8.0 * f64::EPSILON * distance * scale
                || enough(distance - gain / distance, distance)
                || !simplex.advance(vertex)
            {
                break;
            }
        }
        simplex
    }

    /// The directions of the edges that may not follow the axes.
    pub(super) fn edges(&self) -> impl Iterator<Item = Vector<N>> + Clone {
        self.first.slanted_edges().chain(self.second.slanted_edges()).chain([self.travel])
    }

    /// How far the first core must move along a unit vector to be clear of the second; negative for a gap.
    pub(super) fn depth_along(&self, normal: Vector<N>) -> f64 {
        -self.support(-normal).offset.dot(normal)
    }

    /// Whether it is a box along the axes.
    fn is_aligned(&self) -> bool {
        let aligned = |core: &Core<'_, N>| matches!(core, Core::Point(_) | Core::Box(_));
        aligned(&self.first) && aligned(&self.second) && self.travel == Vector::ZERO
    }

    /// The turned box, if the other core is a point at rest. Then it has no sides but those of the box.
    fn box_and_point(&self) -> Option<&TurnedBox<N>> {
        match (&self.first, &self.second) {
            (Core::Point(_), Core::Turned(turned)) | (Core::Turned(turned), Core::Point(_)) => {
                (self.travel == Vector::ZERO).then_some(turned)
            }
            _ => None,
        }
    }

    /// For cores that meet. Of equally short ways it prefers those along the axes, and of those, up.
    pub(super) fn way_out(&self) -> WayOut<N> {
        let mut best = WayOut { normal: Vector::axis(1), depth: f64::INFINITY };
        if self.is_aligned() {
            let onto = self.first.bounds().moves_onto(&self.second.bounds());
            for axis in (0..N).map(|axis| (axis + 1) % N) {
                for (sign, depth) in [(1.0, onto.max[axis]), (-1.0, -onto.min[axis])] {
                    if depth < best.depth {
                        best = WayOut { normal: Vector::axis(axis) * sign, depth };
                    }
                }
            }
        } else if let Some(turned) = self.box_and_point() {
            let axes = (0..N).map(|axis| Vector::axis((axis + 1) % N)).chain(turned.axes);
            axes.for_each(|axis| {
                [axis, -axis].into_iter().for_each(|normal| self.try_way(normal, &mut best))
            });
        } else {
            self.for_each_side(|normal| self.try_way(normal, &mut best));
        }
        best
    }

    /// The direction that parts the cores soonest, given the `offset` between their nearest points.
    #[inline]
    pub(super) fn normal(&self, offset: Vector<N>, slack: f64) -> Vector<N> {
        match offset.normalized() {
            Some(normal) if offset.length() > TRUSTED_OFFSET * slack => normal,
            _ => self.normal_near_contact(offset),
        }
    }

    /// Rounding tilts a very short offset along the edges that it should be square to. So this squares it
    /// to each in turn, and lets the results compete with the normals of the sides.
    #[cold]
    fn normal_near_contact(&self, offset: Vector<N>) -> Vector<N> {
        let mut best = self.way_out();
        if offset == Vector::ZERO {
            return best.normal;
        }
        let edges = self.first.slanted_edges().chain(self.second.slanted_edges());
        let squared = edges.filter_map(Vector::normalized).map(|edge| offset - edge * offset.dot(edge));
        for normal in squared.chain([offset]).filter_map(Vector::normalized) {
            self.try_way(normal, &mut best);
        }
        best.normal
    }

    fn try_way(&self, normal: Vector<N>, best: &mut WayOut<N>) {
        let depth = self.depth_along(normal);
        if depth < best.depth {
            *best = WayOut { normal, depth };
        }
    }

    /// Visits unit vectors among which is the normal of every side. A side is spanned by edges of the
    /// cores; the axes stand in for the edges that a flat difference lacks.
    pub(super) fn for_each_side(&self, mut visit: impl FnMut(Vector<N>)) {
        let mut both_ways = |direction: Vector<N>| {
            if let Some(normal) = direction.normalized() {
                visit(normal);
                visit(-normal);
            }
        };
        let axes = (0..N).map(|axis| Vector::axis((axis + 1) % N));
        axes.clone().for_each(&mut both_ways);
        self.for_each_curved_side(&mut both_ways);
        let mut edges = self.edges();
        while let Some(edge) = edges.next() {
            if N == 2 {
                both_ways(Vector::from_fn(|i| if i == 0 { -edge[1] } else { edge[0] }));
                continue;
            }
            for other in axes.clone().chain(edges.clone()) {
                both_ways(edge.cross(other));
            }
        }
    }
}
