//! All of a pool that changes from tick to tick.

mod lasers;
mod page;
mod pages;
mod passed;

pub(super) use lasers::{Laser, Lasers};
pub(super) use page::{Details, ENDLESS, LASER, Page, Row, Traits};
pub(super) use pages::{Pages, Place};
pub(super) use passed::{Pass, Passed};

use super::coordinate::Coordinate;

/// A projectile's number is its tick, above this many bits for its turn in that tick.
pub(super) const TURN_BITS: u32 = 24;

#[derive(Clone, Debug, Default)]
pub(crate) struct State<T, const N: usize> {
    pub(super) pages: Pages<T, N>,
    /// How many ticks there have been, stopped ones too, and how many shots since the last.
    pub(super) ticks: u64,
    pub(super) fired: u32,
    pub(super) passed: Passed,
    pub(super) lasers: Lasers<T, N>,
    /// Those that the game has removed, which the next tick reports.
    pub(super) cleared: Vec<Row<T, N>>,
    pub(super) bounds: Option<[[T; N]; 2]>,
}

impl<T: Copy, const N: usize> State<T, N> {
    /// Copies into the memory that it has.
    pub(crate) fn copy(&mut self, from: &Self) {
        let State { pages, ticks, fired, passed, lasers, cleared, bounds } = from;
        self.pages.copy(pages);
        (self.ticks, self.fired, self.bounds) = (*ticks, *fired, *bounds);
        self.passed.copy(passed);
        self.lasers.copy(lasers);
        self.cleared.clone_from(cleared);
    }

    pub(super) fn bounds_or_limits(&self) -> [[T; N]; 2]
    where
        T: Coordinate<N>,
    {
        self.bounds.unwrap_or([-T::FARTHEST, T::FARTHEST].map(|limit| [T::factor(limit); N]))
    }

    /// Drops what is remembered of one that has ended.
    #[inline]
    pub(super) fn forget(&mut self, number: u64) {
        self.passed.forget(number);
        self.lasers.forget(number);
    }

    pub(super) fn next_number(&self) -> u64 {
        self.ticks << TURN_BITS | u64::from(self.fired)
    }
}
