//! The entries of a [tree](super::tree) that lie in one box of 8 × 16 × 8 cells.

use std::sync::OnceLock;

use super::tree::Id;
use crate::nav::metered::COLUMN_HEIGHT;
use crate::nav::terrain::MoveKind;
use crate::voxel::edits::Cells;
use crate::voxel::fixed::{self, each};

/// The size of a page in cells, as powers of two.
pub(super) const PAGE_SHIFT: [u32; 3] = [3, COLUMN_HEIGHT.ilog2(), 3];
/// The lists of a page. The levels of a column take turns among its four, which keeps them short in deep water.
const LISTS: usize = 4 * 64;
/// Ends a list.
const NO_ENTRY: u16 = u16::MAX;

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    /// From the low corner of its page.
    pub feet: [u32; 3],
    pub cost: u32,
    pub parent: Id,
    /// Of the move between it and its parent. It is a cache, and unknown after a load.
    pub kind: MoveKind,
    /// The next entry in its list.
    next: u16,
    pub standing: bool,
    pub is_closed: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Page {
    /// Its lowest cell.
    pub corner: [i32; 3],
    /// A bit for each column whose edges have been paid for, in a tree that grows backward.
    pub built: u64,
    heads: [u16; LISTS],
    pub entries: Vec<Entry>,
    /// Of its stored form.
    pub digest: OnceLock<u64>,
}

impl Page {
    pub(super) fn new(corner: [i32; 3]) -> Page {
        Page {
            corner,
            built: 0,
            heads: [NO_ENTRY; LISTS],
            entries: Vec::with_capacity(64),
            digest: OnceLock::new(),
        }
    }

    /// Empties it for another place.
    pub(super) fn reset(&mut self, corner: [i32; 3]) {
        self.corner = corner;
        self.built = 0;
        self.heads.fill(NO_ENTRY);
        self.entries.clear();
        self.digest.take();
    }

    pub(super) fn cells(&self) -> Cells {
        [0, 1].map(|end| each(|i| self.corner[i] + (end << PAGE_SHIFT[i]) - end))
    }

    pub(super) fn cell_of(&self, entry: &Entry) -> [i32; 3] {
        each(|i| self.corner[i] + fixed::to_cell(entry.feet[i].into()))
    }

    fn list_of(feet: [u32; 3]) -> usize {
        let [x, y, z] = each(|i| fixed::to_cell(feet[i].into()) as usize);
        (y * 64 + z * 8 + x) % LISTS
    }

    #[inline]
    pub(super) fn find(&self, feet: [u32; 3], standing: bool) -> Option<usize> {
        let mut index = self.heads[Page::list_of(feet)];
        while let Some(entry) = self.entries.get(usize::from(index)) {
            if entry.feet == feet && entry.standing == standing {
                return Some(index.into());
            }
            index = entry.next;
        }
        None
    }

    pub(super) fn push(&mut self, feet: [u32; 3], standing: bool, cost: u32, parent: Id) -> &mut Entry {
        let head = &mut self.heads[Page::list_of(feet)];
        let next = std::mem::replace(head, self.entries.len() as u16);
        let index = self.entries.len();
        self.entries.push(Entry {
            feet,
            cost,
            parent,
            kind: MoveKind::UNKNOWN,
            next,
            standing,
            is_closed: false,
        });
        &mut self.entries[index]
    }

    /// The bits of the columns in `cells`.
    pub(super) fn columns_in(corner: [i32; 3], [min, max]: &Cells) -> u64 {
        // A bit for each of the page's eight rows along an axis, or `width` bits for each.
        let span = |i: usize, width: u32| {
            let rows_before = |c: i32| c.saturating_sub(corner[i]).clamp(0, 8) as u32;
            let bits_before = |c: i32| !u64::MAX.unbounded_shl(width * rows_before(c));
            bits_before(max[i].saturating_add(1)) & !bits_before(min[i])
        };
        u64::from_le_bytes([span(0, 1) as u8; 8]) & span(2, 8)
    }
}
