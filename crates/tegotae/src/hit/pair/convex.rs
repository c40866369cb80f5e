//! The general method for convex cores: GJK for their distance, separating axes for their depth.

use super::nearest::Nearest;
use super::simplex::{Simplex, Vertex};
use crate::hit::form::Core;
use crate::hit::vector::Vector;

/// GJK ends within a few rounds on cores with flat sides. The limit stops rounding from making it cycle.
const MOST_ROUNDS: usize = 32;

/// An offset this many slacks long has a direction that is precise beyond `f32`.
const TRUSTED_OFFSET: f64 = 1e6;

/// Every point of the first core less every point of the second. It holds the origin just when they meet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Difference<'a, const N: usize> {
    first: &'a Core<N>,
    second: &'a Core<N>,
    /// The first core stands for all the space that it covers on this move.
    travel: Vector<N>,
}

/// The shortest move of the first core that takes it out of the second.
#[derive(Clone, Copy, Debug)]
pub(super) struct WayOut<const N: usize> {
    pub(super) normal: Vector<N>,
    pub(super) depth: f64,
}

impl<'a, const N: usize> Difference<'a, N> {
    #[inline]
    pub(super) fn new(first: &'a Core<N>, second: &'a Core<N>) -> Self {
        Self { first, second, travel: Vector::ZERO }
    }

    #[inline]
    pub(super) fn swept(self, travel: Vector<N>) -> Self {
        Self { travel, ..self }
    }

    #[inline]
    fn support(&self, direction: Vector<N>) -> Vertex<N> {
        let on_second = self.second.support(-direction);
        let offset = self.first.support(direction) - on_second;
        Vertex {
            on_second,
            offset: if self.travel.dot(direction) > 0.0 { offset + self.travel } else { offset },
        }
    }

    pub(super) fn nearest(&self) -> Nearest<N> {
        let (first, second) = (self.first.bounds(), self.second.bounds());
        let mut simplex = Simplex::new(self.support((second.min - first.min) + (second.max - first.max)));
        for _ in 0..MOST_ROUNDS {
            let offset = simplex.offset();
            let vertex = self.support(-offset);
            let gain = offset.dot(offset - vertex.offset);
            if gain <= 8.0 * f64::EPSILON * offset.length_squared() || !simplex.advance(vertex) {
                break;
            }
        }
        Nearest { on_second: simplex.on_second(), offset: simplex.offset() }
    }

    /// How far the first core must move along a unit vector to be clear of the second; negative for a gap.
    pub(super) fn depth_along(&self, normal: Vector<N>) -> f64 {
        -self.support(-normal).offset.dot(normal)
    }

    /// For cores that meet. Of equally short ways it prefers those along the axes, and of those, up.
    pub(super) fn way_out(&self) -> WayOut<N> {
        let mut best = WayOut { normal: Vector::axis(1), depth: f64::INFINITY };
        self.for_each_side(|normal| self.try_way(normal, &mut best));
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
        let mut edges = self.first.slanted_edges().chain(self.second.slanted_edges()).chain([self.travel]);
        while let Some(edge) = edges.next() {
            if N == 2 {
                both_ways(Vector::from_fn(|i| if i == 0 { -edge[1] } else { edge[0] }));
                continue;
            }
            for other in axes.clone().chain(edges.clone()) {
                both_ways(Vector::from_fn(|i| {
                    let (j, k) = ((i + 1) % N, (i + 2) % N);
                    edge[j] * other[k] - edge[k] * other[j]
                }));
            }
        }
    }
}
