//! The lines that lasers lay along in the last tick. The rest of a laser is its row.

use std::ops::Range;

use super::drop_numbered;
use crate::projectile::walls::Face;

#[derive(Clone, Debug)]
pub(in crate::projectile) struct Laser<const N: usize> {
    pub number: u64,
    /// A trail's run from its tail to its head, and a beam's from its start to its tip. There is at least one.
    pub points: Range<usize>,
    /// The wall that a trail is running into.
    pub stopped_by: Option<Face<N>>,
}

/// Each tick writes these anew, so the points need no room to grow. A laser that has yet to fly is not here.
#[derive(Clone, Debug, Default)]
pub(in crate::projectile) struct Lasers<T, const N: usize> {
    /// In the order of their numbers.
    pub all: Vec<Laser<N>>,
    pub points: Vec<[T; N]>,
}

impl<T: Copy, const N: usize> Lasers<T, N> {
    pub(super) fn copy(&mut self, from: &Self) {
        self.all.clone_from(&from.all);
        self.points.clone_from(&from.points);
    }

    pub(in crate::projectile) fn find(&self, number: u64) -> Option<&Laser<N>> {
        Some(&self.all[self.all.binary_search_by_key(&number, |laser| laser.number).ok()?])
    }

    /// Those of a laser, or none.
    pub(in crate::projectile) fn points_of(&self, number: u64) -> &[[T; N]] {
        self.find(number).map_or(&[], |laser| &self.points[laser.points.clone()])
    }

    /// Drops those with these numbers, which rise.
    pub(in crate::projectile) fn forget(&mut self, numbers: impl Iterator<Item = u64> + Clone) {
        drop_numbered(&mut self.all, |laser| laser.number, numbers);
    }
}
