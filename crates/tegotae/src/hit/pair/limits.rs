//! The shortest move that keeps within some limits, by Seidel's incremental method (1991).

use crate::hit::vector::Vector;

const MOST_LIMITS: usize = 24;
/// Two directions that differ by less than this are the same.
const PARALLEL: f64 = 1e-9;

/// A move must go at least so far along a unit vector.
#[derive(Clone, Copy)]
pub(super) struct Limit<const N: usize> {
    pub(super) normal: Vector<N>,
    pub(super) least: f64,
}

impl<const N: usize> Limit<N> {
    pub(super) const NONE: Self = Self { normal: Vector::ZERO, least: 0.0 };

    /// How much farther a move has to go.
    pub(super) fn shortfall(&self, moved: Vector<N>) -> f64 {
        self.least - self.normal.dot(moved)
    }
}

pub(super) struct Limits<const N: usize> {
    limits: [Limit<N>; MOST_LIMITS],
    len: usize,
}

impl<const N: usize> Limits<N> {
    pub(super) fn new() -> Self {
        Self { limits: [Limit::NONE; MOST_LIMITS], len: 0 }
    }

    /// Returns whether there was room.
    pub(super) fn push(&mut self, limit: Limit<N>) -> bool {
        let Some(place) = self.limits.get_mut(self.len) else { return false };
        *place = limit;
        self.len += 1;
        true
    }

    pub(super) fn pop(&mut self) {
        self.len -= 1;
    }

    /// `None` if the limits contradict each other.
    pub(super) fn shortest_move(&self) -> Option<Vector<N>> {
        shortest_from(Vector::ZERO, [Vector::ZERO; N], 0, &self.limits[..self.len])
    }
}

/// The shortest move of those that differ from `base` only square to the `held` directions, of which `count` are set.
///
/// If the shortest move within the earlier limits breaks the next one, then the answer just meets that one. So its
/// direction is held as well, and the earlier limits are gone through again with one dimension fewer.
fn shortest_from<const N: usize>(
    base: Vector<N>,
    mut held: [Vector<N>; N],
    count: usize,
    limits: &[Limit<N>],
) -> Option<Vector<N>> {
    let mut moved = base;
    for (nth, limit) in limits.iter().enumerate() {
        if limit.shortfall(moved) <= 16.0 * f64::EPSILON * moved.length() {
            continue;
        }
        let free = held[..count].iter().fold(limit.normal, |free, &held| free - held * free.dot(held));
        let along = free.normalized().filter(|_| count < N && free.length() > PARALLEL)?;
        held[count] = along;
        let base = base + along * (limit.shortfall(base) / free.length());
        moved = shortest_from(base, held, count + 1, &limits[..nth])?;
    }
    Some(moved)
}
