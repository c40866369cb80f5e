//! The lines that lasers lay along in the last tick. The rest of a laser is its row.

use std::ops::Range;

use crate::projectile::walls::Face;

#[derive(Clone, Debug)]
pub(in crate::projectile) struct Laser<const N: usize> {
    pub number: u64,
    /// A trail's run from its tail to its head, and a beam's from its start to its tip. A laser that has been
    /// forgotten has none.
    pub points: Range<usize>,
    /// The wall that a trail is running into.
    pub stopped_by: Option<Face<N>>,
}

/// Each tick writes these anew, so the points need no room to grow. A laser that has yet to fly is not here.
#[derive(Clone, Debug, Default)]
pub(in crate::projectile) struct Lasers<T, const N: usize> {
    /// In the order of their numbers.
    all: Vec<Laser<N>>,
    pub points: Vec<[T; N]>,
}

impl<T: Copy, const N: usize> Lasers<T, N> {
    pub(super) fn copy(&mut self, from: &Self) {
        self.all.clone_from(&from.all);
        self.points.clone_from(&from.points);
    }

    pub(in crate::projectile) fn clear(&mut self) {
        self.all.clear();
        self.points.clear();
    }

    /// Empties it, with room for all that another holds.
    pub(in crate::projectile) fn clear_for(&mut self, other: &Self) {
        self.clear();
        self.all.reserve(other.all.len());
        self.points.reserve(other.points.len());
    }

    /// Adds one whose number is the highest, and whose points have been added.
    pub(in crate::projectile) fn push(&mut self, laser: Laser<N>) {
        self.all.push(laser);
    }

    pub(in crate::projectile) fn iter(&self) -> impl Iterator<Item = &Laser<N>> + Clone {
        self.all.iter().filter(|laser| !laser.points.is_empty())
    }

    #[inline]
    fn index_of(&self, number: u64) -> Option<usize> {
        self.all.binary_search_by_key(&number, |laser| laser.number).ok()
    }

    pub(in crate::projectile) fn find(&self, number: u64) -> Option<&Laser<N>> {
        Some(&self.all[self.index_of(number)?]).filter(|laser| !laser.points.is_empty())
    }

    /// Those of a laser, or none.
    pub(in crate::projectile) fn points_of(&self, number: u64) -> &[[T; N]] {
        self.find(number).map_or(&[], |laser| &self.points[laser.points.clone()])
    }

    /// Its entry stays until the next tick, so that no other has to move.
    #[inline]
    pub(in crate::projectile) fn forget(&mut self, number: u64) {
        if let Some(index) = self.index_of(number) {
            self.all[index].points = 0..0;
        }
    }
}
