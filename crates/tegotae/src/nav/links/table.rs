//! A set of links, sorted by each of their ends.

use std::sync::Arc;

use super::{Link, LinkId};
use crate::stored::inventory::fingerprint;
use crate::stored::layout::nav as layout;
use crate::stored::{Reader, StoredError, Writer};
use crate::voxel::VoxelError;
use crate::voxel::edits::{Cells, meet};

/// Each search looks at all links when it begins, so their number is bounded.
const MOST_LINKS: usize = 4096;

pub(in crate::nav) type Entry = (LinkId, Link);

/// A clone shares its memory until one of the two changes.
#[derive(Clone, Debug, Default)]
pub(in crate::nav) struct Links {
    /// `None` while there is no link.
    table: Option<Arc<Table>>,
    /// How many have ever been added, which is the last id.
    added: u64,
}

#[derive(Clone, Debug, Default)]
struct Table {
    by_start: Vec<Entry>,
    by_end: Vec<Entry>,
    /// The sum of the entries' fingerprints, so it does not depend on how they came to be here.
    stamp: u64,
    least_cost: u16,
}

fn start_key(&(id, link): &Entry) -> ([i32; 3], [i32; 3], u16, LinkId) {
    (link.start, link.end, link.cost, id)
}

fn end_key(&(id, link): &Entry) -> ([i32; 3], LinkId) {
    (link.end, id)
}

/// The entries of a sorted list whose `cell` lies in a box. Cells sort by X first, so only a slab of them is looked at.
fn within(sorted: &[Entry], cells: Cells, cell: impl Fn(&Link) -> [i32; 3]) -> impl Iterator<Item = &Entry> {
    let first = sorted.partition_point(|(_, link)| cell(link) < cells[0]);
    let count = sorted[first..].partition_point(|(_, link)| cell(link) <= cells[1]);
    sorted[first..][..count].iter().filter(move |(_, link)| meet(&cells, &[cell(link); 2]))
}

impl Links {
    #[inline]
    pub(in crate::nav) fn is_empty(&self) -> bool {
        self.table.is_none()
    }

    /// Whether none has ever been added. A mover may still be on one that has been removed.
    #[inline]
    pub(in crate::nav) fn is_unused(&self) -> bool {
        self.added == 0
    }

    /// All of them, in the order of their starts.
    pub(in crate::nav) fn all(&self) -> &[Entry] {
        self.table.as_ref().map_or(&[], |table| &table.by_start)
    }

    /// A hash of all of them; 0 if there are none.
    pub(in crate::nav) fn stamp(&self) -> u64 {
        self.table.as_ref().map_or(0, |table| table.stamp)
    }

    /// No link costs less than this.
    pub(in crate::nav) fn least_cost(&self) -> u32 {
        self.table.as_ref().map_or(u32::MAX, |table| table.least_cost.into())
    }

    pub(in crate::nav) fn get(&self, id: LinkId) -> Option<Link> {
        self.all().iter().find(|entry| entry.0 == id).map(|entry| entry.1)
    }

    pub(in crate::nav) fn starting_in(&self, cells: Cells) -> impl Iterator<Item = &Entry> {
        within(self.all(), cells, |link| link.start)
    }

    pub(in crate::nav) fn ending_in(&self, cells: Cells) -> impl Iterator<Item = &Entry> {
        within(self.table.as_ref().map_or(&[], |table| &table.by_end), cells, |link| link.end)
    }

    /// The other end of each link that has an end in a box.
    pub(in crate::nav) fn far_ends(&self, cells: Cells) -> impl Iterator<Item = [i32; 3]> {
        let ends = self.starting_in(cells).map(|(_, link)| link.end);
        ends.chain(self.ending_in(cells).map(|(_, link)| link.start))
    }

    /// The cheapest link from one cell to another, and of equal ones the oldest.
    pub(in crate::nav) fn between(&self, start: [i32; 3], end: [i32; 3]) -> Option<Entry> {
        self.starting_in([start; 2]).find(|(_, link)| link.end == end).copied()
    }

    /// The links that `other` lacks.
    pub(super) fn missing_from<'a>(&'a self, other: &'a Links) -> impl Iterator<Item = Link> {
        let is_missing =
            |entry: &&Entry| other.all().binary_search_by_key(&start_key(entry), start_key).is_err();
        self.all().iter().filter(is_missing).map(|entry| entry.1)
    }

    pub(in crate::nav) fn add(&mut self, link: Link) -> Result<LinkId, VoxelError> {
        if self.all().len() == MOST_LINKS {
            return Err(VoxelError::TooMany { what: "links", limit: MOST_LINKS });
        }
        self.added += 1;
        let id = LinkId(self.added);
        self.insert((id, link));
        Ok(id)
    }

    fn insert(&mut self, entry: Entry) {
        let least_cost = self.least_cost().min(entry.1.cost()) as u16;
        let table = Arc::make_mut(self.table.get_or_insert_default());
        let place = table.by_start.partition_point(|other| start_key(other) < start_key(&entry));
        table.by_start.insert(place, entry);
        let place = table.by_end.partition_point(|other| end_key(other) < end_key(&entry));
        table.by_end.insert(place, entry);
        table.stamp = table.stamp.wrapping_add(fingerprint(start_key(&entry)));
        table.least_cost = least_cost;
    }

    pub(in crate::nav) fn remove(&mut self, id: LinkId) -> Option<Link> {
        let link = self.get(id)?;
        let table = Arc::make_mut(self.table.as_mut()?);
        table.by_start.retain(|entry| entry.0 != id);
        table.by_end.retain(|entry| entry.0 != id);
        table.stamp = table.stamp.wrapping_sub(fingerprint(start_key(&(id, link))));
        match table.by_start.iter().map(|(_, link)| link.cost).min() {
            Some(least_cost) => table.least_cost = least_cost,
            None => self.table = None,
        }
        Some(link)
    }

    pub(in crate::nav) fn write(&self, out: &mut Writer) {
        let record = |&(LinkId(id), Link { start, end, cost }): &Entry| layout::Link { id, start, end, cost };
        out.value(layout::LINKS_ADDED, self.added);
        out.rows(layout::LINKS, self.all().iter().map(record));
    }

    pub(in crate::nav) fn read(sections: &mut Reader) -> Result<Links, StoredError> {
        let mut links = Links { table: None, added: sections.value(layout::LINKS_ADDED)? };
        layout::LINKS_ADDED.check(links.added < u64::MAX / 2)?;
        let records = sections.first_rows(layout::LINKS, MOST_LINKS + 1)?;
        layout::LINKS.check(records.len() <= MOST_LINKS)?;
        for layout::Link { id, start, end, cost } in records {
            let link = Link::new(start, end, cost.into()).map_err(|_| layout::LINKS.damaged())?;
            layout::LINKS.check((1..=links.added).contains(&id) && links.get(LinkId(id)).is_none())?;
            links.insert((LinkId(id), link));
        }
        Ok(links)
    }
}
