//! All projectiles, in the order in which they were fired.
//!
//! ```text
//! page 0: | 3 | . | 8 | 9 | . |    page 1: | 14 | . | 17 |  <- new shots
//! ```
//!
//! Numbers only rise, so two binary searches find a projectile, and there is no table of handles to keep. Where the
//! pages begin and where the holes lie depends on history, and has no effect on any result.

use super::page::{Page, ROWS, Row, Traits};
use crate::projectile::coordinate::Coordinate;
use crate::projectile::rules::Rules;
use crate::projectile::vector::{along, minus, to_f32};

/// Where a projectile is kept, until the pages are next tidied. Places sort as numbers do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::projectile) struct Place(u32);

impl Place {
    #[inline(always)]
    pub(in crate::projectile) fn new(page: usize, row: usize) -> Place {
        Place((page * ROWS + row) as u32)
    }

    #[inline(always)]
    pub(in crate::projectile) fn page(self) -> usize {
        self.0 as usize / ROWS
    }

    #[inline(always)]
    pub(in crate::projectile) fn row(self) -> usize {
        self.0 as usize % ROWS
    }
}

#[derive(Debug, Default)]
pub(in crate::projectile) struct Pages<T, const N: usize> {
    /// None is without rows.
    pub all: Vec<Page<T, N>>,
    /// Counts the ticks that projectiles have flown, from anywhere, and wraps.
    pub flown: u32,
    live: usize,
    /// Empty pages, for the sake of their memory.
    spare: Vec<Page<T, N>>,
}

impl<T: Clone, const N: usize> Clone for Pages<T, N> {
    fn clone(&self) -> Self {
        Pages { all: self.all.clone(), flown: self.flown, live: self.live, spare: Vec::new() }
    }
}

impl<T: Copy, const N: usize> Pages<T, N> {
    /// Copies into the memory that it has.
    pub(super) fn copy(&mut self, from: &Self) {
        while !self.all.is_empty() {
            self.retire(self.all.len() - 1);
        }
        for page in &from.all {
            self.add_page().append(page);
        }
        (self.flown, self.live) = (from.flown, from.live);
    }

    pub(in crate::projectile) fn len(&self) -> usize {
        self.live
    }

    /// What any of them may need.
    pub(in crate::projectile) fn traits(&self) -> Traits {
        let mut traits = Traits::default();
        self.all.iter().for_each(|page| traits.add(page.traits));
        traits
    }

    pub(in crate::projectile) fn places(&self) -> impl Iterator<Item = Place> + Clone {
        self.all.iter().enumerate().flat_map(|(nth, page)| {
            (0..page.len()).filter(|&row| page.is_live(row)).map(move |row| Place::new(nth, row))
        })
    }

    pub(in crate::projectile) fn rows(&self) -> impl Iterator<Item = Row<T, N>> + Clone {
        self.all.iter().flat_map(|page| {
            (0..page.len()).filter(|&row| page.is_live(row)).map(|row| page.get(row, self.flown))
        })
    }

    /// Up to `most` plain balls from all over the pool, each as its page and row.
    pub(in crate::projectile) fn sample(&self, most: usize) -> impl Iterator<Item = (&Page<T, N>, usize)> {
        let picks = (0..most.min(self.live)).map(move |nth| {
            let page = &self.all[nth * self.all.len() / most.min(self.live)];
            // Multiples of the golden ratio spread evenly, and keep in step with no pattern of shots.
            let share = u64::from((nth as u32).wrapping_mul(0x9E37_79B9));
            (page, ((share * page.len() as u64) >> 32) as usize)
        });
        picks.filter(|&(page, row)| page.radius[row] >= 0.0)
    }

    pub(in crate::projectile) fn find(&self, number: u64) -> Option<Place> {
        let nth = self.all.partition_point(|page| page.details[0].number <= number).checked_sub(1)?;
        let page = &self.all[nth];
        let row = page.details.binary_search_by_key(&number, |details| details.number).ok()?;
        page.is_live(row).then(|| Place::new(nth, row))
    }

    #[inline]
    pub(in crate::projectile) fn is_live(&self, place: Place) -> bool {
        self.all[place.page()].is_live(place.row())
    }

    #[inline]
    pub(in crate::projectile) fn number(&self, place: Place) -> u64 {
        self.all[place.page()].details[place.row()].number
    }

    #[inline]
    pub(in crate::projectile) fn kind(&self, place: Place) -> usize {
        self.all[place.page()].kind[place.row()] as usize
    }

    /// Brings what an event needs of each of these rows into the cache.
    ///
    /// In a large pool each row is several waits for memory, which overlap only if little else comes between them. They
    /// are true reads, since a processor drops most of such a burst of prefetches.
    #[inline]
    pub(in crate::projectile) fn fetch(&self, places: impl Iterator<Item = Place>) {
        let mut read = 0;
        for place in places {
            let (page, row) = (&self.all[place.page()], place.row());
            let details = &page.details[row];
            read ^=
                page.radius[row].to_bits() ^ page.expiry[row] ^ page.kind[row] ^ u32::from(page.team[row]);
            read ^= u32::from(details.bounces) ^ u32::from(details.target.is_some());
        }
        std::hint::black_box(read);
    }

    #[inline(always)]
    pub(in crate::projectile) fn get(&self, place: Place) -> Row<T, N> {
        self.all[place.page()].get(place.row(), self.flown)
    }

    /// Adds one whose number is the highest. With no `rules`, they must be [taken up](Self::take_up) before a tick.
    #[inline]
    pub(in crate::projectile) fn push(&mut self, row: &Row<T, N>, rules: Option<&[Rules<T>]>) {
        let flown = self.flown;
        self.live += 1;
        let page = match self.all.last_mut() {
            Some(page) if page.len() < ROWS => page,
            _ => self.add_page(),
        };
        page.push(row, flown);
        if let Some(rules) = rules {
            page.take_up(page.len() - 1, rules);
        }
    }

    pub(in crate::projectile) fn set(&mut self, place: Place, row: &Row<T, N>, rules: &[Rules<T>])
    where
        T: Coordinate<N>,
    {
        let page = &mut self.all[place.page()];
        let turn = to_f32(minus(page.stride(place.row()), row.stride));
        // A new velocity does not change the way by which it came.
        if turn != [0.0; N] && page.position(place.row()) == row.position {
            page.fill_bends();
            page.bends[place.row()] = along(page.bends[place.row()], turn, 1.0);
        }
        page.set(place.row(), row, self.flown);
        page.take_up(place.row(), rules);
    }

    #[inline]
    pub(in crate::projectile) fn remove(&mut self, place: Place) {
        self.all[place.page()].remove(place.row());
        self.live -= 1;
    }

    /// Fills in what follows from their kinds, after those have changed.
    pub(in crate::projectile) fn take_up(&mut self, rules: &[Rules<T>]) {
        for page in &mut self.all {
            for row in 0..page.len() {
                if page.is_live(row) {
                    page.take_up(row, rules);
                }
            }
        }
    }

    /// Squeezes the pages that are over a fifth holes, and joins neighbours that fit in one.
    ///
    /// A bomb leaves holes in all pages at once. So that the tick after it is no hitch, only an eighth get their turn.
    pub(in crate::projectile) fn tidy(&mut self, rules: &[Rules<T>]) {
        let mut turns = self.all.len() / 8 + 2;
        let mut nth = 0;
        while let Some(page) = self.all.get_mut(nth) {
            if page.live == 0 {
                self.retire(nth);
                continue;
            }
            if turns > 0 && (page.len() - page.live) * 4 > page.live {
                turns -= 1;
                page.squeeze(rules);
            }
            if let [.., before, page] = &mut self.all[..=nth]
                && turns > 0
                && before.len() + page.len() <= ROWS
            {
                turns -= 1;
                before.append(page);
                self.retire(nth);
                continue;
            }
            nth += 1;
        }
    }

    #[cold]
    fn add_page(&mut self) -> &mut Page<T, N> {
        // A game with a few dozen bullets should not pay for thousands, so a lone page grows as it needs. Of several
        // pages any may come to be full, so each gets all its room at once.
        let rows = if self.all.is_empty() { 0 } else { ROWS };
        if let [only] = &mut self.all[..] {
            only.make_room(ROWS);
        }
        self.all.push(self.spare.pop().unwrap_or_else(|| Page::with_capacity(rows)));
        self.spare.reserve(self.all.len());
        let last = self.all.len() - 1;
        &mut self.all[last]
    }

    fn retire(&mut self, nth: usize) {
        let mut page = self.all.remove(nth);
        page.clear();
        self.spare.push(page);
    }
}
