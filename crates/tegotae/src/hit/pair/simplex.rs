//! GJK's working set: the point, segment, triangle or tetrahedron that lies nearest to the origin so far.

use crate::float::min;
use crate::hit::vector::Vector;

/// An edge adds no dimension if its part across the others has less than this share of its squared length.
const FLAT: f64 = 1e-30;

/// A point of the difference of two cores, and the point of the second core that it came from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Vertex<const N: usize> {
    pub(super) offset: Vector<N>,
    pub(super) on_second: Vector<N>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Simplex<const N: usize> {
    vertices: [Vertex<N>; 4],
    len: usize,
    /// The nearest point is the first vertex, plus these shares of the edges from it to the others.
    shares: [f64; 3],
    nearest: Vector<N>,
}

impl<const N: usize> Simplex<N> {
    pub(super) fn new(vertex: Vertex<N>) -> Self {
        Self { vertices: [vertex; 4], len: 1, shares: [0.0; 3], nearest: vertex.offset }
    }

    /// Its point nearest to the origin.
    pub(super) fn offset(&self) -> Vector<N> {
        self.nearest
    }

    /// The point of the second core that [`Self::offset`] comes from.
    pub(super) fn on_second(&self) -> Vector<N> {
        let first = self.vertices[0].on_second;
        (1..self.len).fold(first, |sum, i| sum + (self.vertices[i].on_second - first) * self.shares[i - 1])
    }

    /// How far the origin lies inside it; 0 unless it has all `N` dimensions.
    pub(super) fn clearance(&self) -> f64 {
        if self.len <= N {
            return 0.0;
        }
        let to_side = |side: usize| {
            let corner = |i: usize| self.vertices[(side + i) % self.len].offset;
            let edge = corner(1) - corner(0);
            let normal = if N == 2 { edge.turned(1.0, 0.0) } else { edge.cross(corner(2) - corner(0)) };
            // The normal of a sliver is mostly rounding.
            let sliver = normal.length_squared()
                <= 1e-4 * edge.length_squared() * (corner(2) - corner(0)).length_squared();
            if N == 3 && sliver { 0.0 } else { corner(0).dot(normal).abs() / normal.length() }
        };
        (0..self.len).map(to_side).fold(f64::INFINITY, min)
    }

    /// Takes in a vertex and keeps only the face nearest to the origin. Says whether that was a step on.
    pub(super) fn advance(&mut self, vertex: Vertex<N>) -> bool {
        let old = &self.vertices[..self.len];
        if old.len() > N || old.iter().any(|known| known.offset == vertex.offset) {
            return false;
        }
        let mut best = Self::new(vertex);
        // A face comes after its own edges and wins a tie with them: its direction is the more precise.
        for subset in 1..1_u32 << old.len() {
            let mut face = Self::new(vertex);
            for (_, &kept) in old.iter().enumerate().filter(|(i, _)| subset >> i & 1 == 1) {
                face.vertices[face.len] = kept;
                face.len += 1;
            }
            if face.project() && face.is_as_near_as(&best) {
                best = face;
            }
        }
        let advanced = best.is_as_near_as(self);
        if advanced {
            *self = best;
        }
        advanced
    }

    /// Allows for rounding, which grows with the distance to the vertices.
    fn is_as_near_as(&self, other: &Self) -> bool {
        let rounding = 4.0 * f64::EPSILON * self.vertices[0].offset.length();
        self.nearest.length() <= other.nearest.length() + rounding
    }

    /// Drops the origin onto the face's line, plane or space, and says whether it lands within the face.
    fn project(&mut self) -> bool {
        let (first, edges) = (self.vertices[0].offset, self.len - 1);
        let mut basis = [Vector::ZERO; 3];
        let mut edge_in_basis = [[0.0; 3]; 3];
        for i in 0..edges {
            let edge = self.vertices[i + 1].offset - first;
            (basis[i], edge_in_basis[i]) = split(edge, &basis[..i]);
            if basis[i].length_squared() <= FLAT * edge.length_squared() {
                return false;
            }
        }
        let (across, along) = split(first, &basis[..edges]);
        self.nearest = if edges == N { Vector::ZERO } else { across };
        for i in (0..edges).rev() {
            self.shares[i] =
                (i + 1..edges).fold(-along[i], |rest, j| rest - edge_in_basis[j][i] * self.shares[j]);
        }
        let shares = &self.shares[..edges];
        shares.iter().all(|&share| share >= 0.0) && shares.iter().sum::<f64>() <= 1.0
    }
}

/// The part of `vector` across an orthogonal basis, and its coordinates along it.
fn split<const N: usize>(mut vector: Vector<N>, basis: &[Vector<N>]) -> (Vector<N>, [f64; 3]) {
    let mut coordinates = [0.0; 3];
    // A second pass takes out what rounding left, which would tilt a short remainder.
    for _ in 0..2 {
        for (coordinate, &direction) in coordinates.iter_mut().zip(basis) {
            let along = vector.dot(direction) / direction.length_squared();
            vector = vector - direction * along;
            *coordinate += along;
        }
    }
    (vector, coordinates)
}
