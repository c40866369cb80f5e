//! A shortest-path tree with its open list, keyed by spots.
//!
//! Entries live in [pages](super::page), each of which holds a box of cells. Pages are shared between
//! clones until one of them writes. A slice touches only those along its frontier, so a snapshot of a large search
//! copies little, and a hash needs to look at no other.
//!
//! The first entry lies in the middle of the first page, and the others line up with that. Ids break ties and work is
//! paid by a page's columns, so this makes a search the same wherever in the world it is.
//!
//! The open list is a heap in a total order, so it follows from the entries and is not stored.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::sync::Arc;

use super::page::{Entry, PAGE_SHIFT, Page};
use super::{Edited, Slice, Spares};
use crate::mix::Mixer;
use crate::nav::terrain::{MoveKind, Spot};
use crate::voxel::edits::{self, Cells};
use crate::voxel::fixed::{self, Fixed, each};
use crate::voxel::{Walker, cells_between};

/// An id is a page's index above this many bits for the entry's. A cell has at most nine spots.
pub(super) const ENTRY_BITS: u32 = 14;
pub(super) const MOST_PAGES: usize = 1 << (32 - ENTRY_BITS - 1);
/// The parent of a root.
pub(super) const NO_PARENT: Id = Id::MAX;
/// So many pages are kept for later searches.
const SPARE_PAGES: usize = 2048;

pub(super) type Id = u32;

/// The cost plus the estimate, the estimate, and the entry. Of equal sums the one nearest the goal comes first, which
/// takes a search straight down one of several equal ways.
type Open = Reverse<(u32, u32, Id)>;

/// The lowest cell of a page, as a key that takes one step to hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Corner([i32; 3]);

impl Hash for Corner {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let Corner([x, y, z]) = *self;
        hasher.write_u64((i64::from(x) + i64::from(z) * 4099 + i64::from(y) * 16_801_801) as u64);
    }
}

#[derive(Clone, Debug)]
pub(super) struct Tree {
    /// From the low corner of a cell to that of a body's footprint, in X and Z. Taken off its feet, it puts a spot in its cell.
    pub inset: [Fixed; 2],
    pub pages: Vec<Arc<Page>>,
    /// The corner of the first page.
    anchor: [i32; 3],
    page_at: HashMap<Corner, u32, BuildHasherDefault<Mixer>>,
    /// It may hold entries that have since been closed or improved. `None` after a load.
    open: Option<BinaryHeap<Open>>,
    /// Around the cells of all its entries.
    pub bounds: Cells,
    pub len: u32,
}

/// A cheaper way to a spot, if it is one.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    pub spot: Spot,
    pub cost: u32,
    pub parent: Id,
    pub kind: MoveKind,
}

impl Offer {
    pub(super) fn root(spot: Spot, cost: u32) -> Offer {
        Offer { spot, cost, parent: NO_PARENT, kind: MoveKind::UNKNOWN }
    }
}

impl Default for Tree {
    fn default() -> Tree {
        let open = Some(BinaryHeap::new());
        Tree {
            inset: [0; 2],
            pages: Vec::new(),
            anchor: [0; 3],
            page_at: HashMap::default(),
            open,
            bounds: edits::NO_CELLS,
            len: 0,
        }
    }
}

impl Tree {
    /// One of these pages, whose open list is yet to be made. `None` unless they line up, each in a place of its own.
    pub(super) fn of_pages(inset: [Fixed; 2], pages: Vec<Arc<Page>>) -> Option<Tree> {
        let anchor = pages.first().map_or([0; 3], |page| page.corner);
        let mut tree = Tree { inset, anchor, open: None, ..Tree::default() };
        for (index, page) in (0..).zip(&pages) {
            if tree.corner_of(page.corner) != page.corner
                || tree.page_at.insert(Corner(page.corner), index).is_some()
            {
                return None;
            }
            tree.bounds =
                page.entries.iter().map(|entry| page.cell_of(entry)).fold(tree.bounds, edits::including);
            tree.len += page.entries.len() as u32;
        }
        tree.pages = pages;
        Some(tree)
    }

    /// Empties it, and hands on the pages that no snapshot shares.
    pub(super) fn clear(&mut self, spares: &mut Spares) {
        let room = SPARE_PAGES.saturating_sub(spares.pages.len());
        spares.pages.extend(self.pages.drain(..).filter(|page| Arc::strong_count(page) == 1).take(room));
        self.page_at.clear();
        self.open.get_or_insert_default().clear();
        self.bounds = edits::NO_CELLS;
        self.len = 0;
        self.inset = [0; 2];
    }

    pub(super) fn begin(&mut self, walker: &Walker, spares: &mut Spares) {
        self.clear(spares);
        self.inset = walker.inset();
    }

    /// Whether ids would run out if it grew much more.
    pub(super) fn is_full(&self) -> bool {
        self.pages.len() >= MOST_PAGES
    }

    /// The corner of a cell's page.
    #[inline]
    fn corner_of(&self, cell: [i32; 3]) -> [i32; 3] {
        each(|i| cell[i] - ((cell[i] - self.anchor[i]) & ((1 << PAGE_SHIFT[i]) - 1)))
    }

    /// The corner of a spot's page, and its feet within that.
    #[inline]
    fn split(&self, spot: &Spot) -> ([i32; 3], [u32; 3]) {
        let feet = [spot.feet[0] - self.inset[0], spot.feet[1], spot.feet[2] - self.inset[1]];
        let corner = self.corner_of(each(|i| fixed::to_cell(feet[i])));
        (corner, each(|i| (feet[i] - fixed::from_cell(corner[i])) as u32))
    }

    #[inline]
    pub(super) fn find(&self, spot: &Spot) -> Option<Id> {
        let (corner, feet) = self.split(spot);
        let page = *self.page_at.get(&Corner(corner))?;
        Some(page << ENTRY_BITS | self.pages[page as usize].find(feet, spot.standing)? as u32)
    }

    #[inline]
    pub(super) fn get(&self, id: Id) -> Option<&Entry> {
        self.pages.get((id >> ENTRY_BITS) as usize)?.entries.get(id as usize % (1 << ENTRY_BITS))
    }

    #[inline]
    pub(super) fn entry(&self, id: Id) -> &Entry {
        &self.pages[(id >> ENTRY_BITS) as usize].entries[id as usize % (1 << ENTRY_BITS)]
    }

    #[inline]
    pub(super) fn cell(&self, id: Id) -> [i32; 3] {
        self.pages[(id >> ENTRY_BITS) as usize].cell_of(self.entry(id))
    }

    #[inline]
    pub(super) fn spot(&self, id: Id) -> Spot {
        let (corner, entry) = (self.pages[(id >> ENTRY_BITS) as usize].corner, self.entry(id));
        let [x, y, z] = each(|i| fixed::from_cell(corner[i]) + Fixed::from(entry.feet[i]));
        Spot { feet: [x + self.inset[0], y, z + self.inset[1]], standing: entry.standing }
    }

    /// An entry and its ancestors. Costs fall along the way, so it ends.
    pub(super) fn lineage(&self, id: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(Some(id), |&id| {
            Some(self.entry(id).parent).filter(|&parent| parent != NO_PARENT)
        })
    }

    fn page_mut(&mut self, page: u32) -> &mut Page {
        let page = Arc::make_mut(&mut self.pages[page as usize]);
        page.digest.take();
        page
    }

    /// The index of the page with this corner, which is added if it is new.
    #[inline(always)]
    fn page_index(&mut self, corner: [i32; 3], spares: &mut Spares) -> u32 {
        self.page_at.get(&Corner(corner)).copied().unwrap_or_else(|| self.add_page(corner, spares))
    }

    #[inline(never)]
    fn add_page(&mut self, corner: [i32; 3], spares: &mut Spares) -> u32 {
        let mut spare = spares.pages.pop().unwrap_or_else(|| Arc::new(Page::new(corner)));
        Arc::make_mut(&mut spare).reset(corner);
        let index = self.pages.len() as u32;
        self.pages.push(spare);
        self.page_at.insert(Corner(corner), index);
        index
    }

    fn push_open(&mut self, id: Id, estimate: u32) {
        let key = self.entry(id).cost.saturating_add(estimate);
        self.open.get_or_insert_default().push(Reverse((key, estimate, id)));
    }

    /// Takes an offer for a spot that is new, or that costs more so far. A closed one is opened again only if
    /// `reopens`.
    #[inline]
    pub(super) fn relax(
        &mut self,
        offer: Offer,
        reopens: bool,
        estimate: impl Fn([i32; 3]) -> u32,
        spares: &mut Spares,
    ) {
        self.relax_with(offer, || offer.kind, reopens, estimate, spares);
    }

    /// The same, if the offer's kind takes time to find. Most offers are refused, and then it is not asked for.
    #[inline]
    fn relax_with(
        &mut self,
        offer: Offer,
        kind: impl FnOnce() -> MoveKind,
        reopens: bool,
        estimate: impl Fn([i32; 3]) -> u32,
        spares: &mut Spares,
    ) {
        if self.pages.is_empty() {
            let inset = [self.inset[0], 0, self.inset[1]];
            self.anchor = each(|i| fixed::to_cell(offer.spot.feet[i] - inset[i]) - (1 << PAGE_SHIFT[i]) / 2);
        }
        let (corner, feet) = self.split(&offer.spot);
        let page = self.page_index(corner, spares);
        let entries = &self.pages[page as usize].entries;
        let (index, entry) = match self.pages[page as usize].find(feet, offer.spot.standing) {
            Some(index) if offer.cost >= entries[index].cost || (entries[index].is_closed && !reopens) => {
                return;
            }
            Some(index) => (index, &mut self.page_mut(page).entries[index]),
            // Only a stored page that was tampered with can be full.
            None if entries.len() == 1 << ENTRY_BITS => return,
            None => {
                self.len += 1;
                (entries.len(), self.page_mut(page).push(feet, offer.spot.standing, offer.cost, offer.parent))
            }
        };
        entry.cost = offer.cost;
        entry.parent = offer.parent;
        entry.kind = kind();
        entry.is_closed = false;
        let id = page << ENTRY_BITS | index as u32;
        let cell = self.cell(id);
        self.bounds = edits::including(self.bounds, cell);
        self.push_open(id, estimate(cell));
    }

    /// Drops the open list, since the estimates have changed. [`prepare`](Self::prepare) makes it anew.
    pub(super) fn forget_estimates(&mut self) {
        self.open = None;
    }

    /// Makes the open list, if it has none.
    pub(super) fn prepare(&mut self, estimate: impl Fn([i32; 3]) -> u32) {
        if self.open.is_none() {
            self.open = Some(BinaryHeap::new());
            for page in 0..self.pages.len() as u32 {
                for index in 0..self.pages[page as usize].entries.len() as u32 {
                    let id = page << ENTRY_BITS | index;
                    if !self.entry(id).is_closed {
                        self.push_open(id, estimate(self.cell(id)));
                    }
                }
            }
        }
    }

    /// The open entry whose cost plus estimate is least, and that sum.
    pub(super) fn peek(&mut self) -> Option<(Id, u32)> {
        loop {
            let &Reverse((key, estimate, id)) = self.open.as_ref()?.peek()?;
            let entry = self.entry(id);
            if !entry.is_closed && entry.cost.saturating_add(estimate) == key {
                return Some((id, key));
            }
            self.open.as_mut()?.pop();
        }
    }

    /// Closes what [`peek`](Self::peek) has just given.
    pub(super) fn close(&mut self, id: Id) {
        let top = self.open.as_mut().and_then(BinaryHeap::pop);
        debug_assert_eq!(top.map(|Reverse((.., id))| id), Some(id));
        self.page_mut(id >> ENTRY_BITS).entries[id as usize % (1 << ENTRY_BITS)].is_closed = true;
    }

    /// Opens the closed entries in some boxes again, and returns how many entries it looked at.
    pub(super) fn reopen(&mut self, boxes: &Edited, estimate: impl Fn([i32; 3]) -> u32) -> u32 {
        let mut looked_at = 0;
        for page in 0..self.pages.len() as u32 {
            if !boxes.meets(&self.pages[page as usize].cells()) {
                continue;
            }
            for index in 0..self.pages[page as usize].entries.len() {
                let id = page << ENTRY_BITS | index as u32;
                looked_at += 1;
                if self.entry(id).is_closed && boxes.holds(self.cell(id)) {
                    self.page_mut(page).entries[index].is_closed = false;
                    self.push_open(id, estimate(self.cell(id)));
                }
            }
        }
        looked_at
    }

    /// Pays for the columns from which a move may lead into `cell`, as far as the slice goes. Returns whether all are
    /// paid for.
    pub(super) fn build_around(&mut self, cell: [i32; 3], slice: &mut Slice) -> bool {
        let sources = slice.planner.agent.reach.targets.reversed().around([cell; 2]);
        let first = self.corner_of(sources[0]);
        for steps in cells_between([0; 3], each(|i| (sources[1][i] - first[i]) >> PAGE_SHIFT[i])) {
            let corner = each(|i| first[i] + (steps[i] << PAGE_SHIFT[i]));
            let page = self.page_index(corner, slice.spares);
            let mut missing = Page::columns_in(corner, &sources) & !self.pages[page as usize].built;
            while missing != 0 {
                if slice.is_over() {
                    return false;
                }
                let column = missing.trailing_zeros() as i32;
                let [x, y, z] = corner;
                let work = slice.planner.build_column(slice.terrain, [x + column % 8, y, z + column / 8]);
                slice.spend(work);
                self.page_mut(page).built |= 1 << column;
                missing &= missing - 1;
            }
        }
        true
    }

    /// Makes the columns in `cells` unpaid again, as an edit has made their edges stale.
    pub(super) fn unbuild(&mut self, cells: &Cells) {
        for index in 0..self.pages.len() as u32 {
            let page = &self.pages[index as usize];
            if edits::meet(&page.cells(), cells) {
                let stale = page.built & Page::columns_in(page.corner, cells);
                if stale != 0 {
                    self.page_mut(index).built &= !stale;
                }
            }
        }
    }

    /// Closes the entry that [`peek`](Self::peek) has just given, and relaxes the edges into it up to a cost of
    /// `range`. Returns `false`, and leaves it open, if the slice is over before those edges are paid for.
    pub(super) fn expand_backward(
        &mut self,
        id: Id,
        range: u32,
        estimate: impl Fn([i32; 3]) -> u32,
        slice: &mut Slice,
    ) -> bool {
        /// The work of relaxing the edges of one node, which have been found already.
        const RELAXING: u32 = 4;
        if !self.build_around(self.cell(id), slice) {
            return false;
        }
        for (_, link) in slice.terrain.links.ending_in([self.cell(id); 2]) {
            let work = slice.planner.build_column(slice.terrain, link.start());
            slice.spend(work);
        }
        self.close(id);
        let (spot, here) = (self.spot(id), self.entry(id).cost);
        slice.planner.steps_into(slice.terrain, &spot, |step| {
            let cost = here.saturating_add(step.cost.into());
            if cost <= range && cost < u32::MAX {
                let offer = Offer { spot: step.spot, cost, parent: id, kind: MoveKind::UNKNOWN };
                self.relax_with(offer, || step.kind(), false, &estimate, slice.spares);
            }
        });
        slice.spend(RELAXING);
        true
    }
}
