//! Sliced searches and fields to and from their stored layout.
//!
//! `for_hash` puts a digest of its pages in the place of each tree. A page keeps its own digest until it changes.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::edited::MOST_BOXES;
use super::hopeless::Prospect;
use super::page::{PAGE_SHIFT, Page};
use super::tree::{ENTRY_BITS, MOST_PAGES, NO_PARENT, Tree};
use super::{EVERYWHERE, Edited, Field, Limits, SlicedSearch, Threat};
use crate::nav::Goal;
use crate::nav::terrain::Spot;
use crate::stored::digest::Digest;
use crate::stored::layout::nav as layout;
use crate::voxel::edits::{Cells, meet};
use crate::voxel::fixed::{self, ONE, each};

/// Places in a page are stored as a cell and a difference from the middle of its floor, which is nearly always 0.
const MIDDLE: [i64; 3] = [ONE / 2, 0, ONE / 2];

fn is_sound(cells: &Cells) -> bool {
    cells.iter().all(|&corner| meet(&EVERYWHERE, &[corner; 2]))
}

impl Edited {
    pub(in crate::nav) fn to_record(&self) -> Vec<Cells> {
        self.0.clone()
    }

    pub(in crate::nav) fn from_record(boxes: Vec<Cells>) -> Option<Edited> {
        let is_box = |cells: &Cells| is_sound(cells) && meet(cells, cells);
        (boxes.len() <= MOST_BOXES && boxes.iter().all(is_box)).then_some(Edited(boxes))
    }
}

impl Page {
    fn to_record(&self) -> layout::Page {
        let entries = self.entries.iter().map(|entry| {
            let [x, y, z] = entry.feet.map(|along| fixed::to_cell(along.into()) as u16);
            let offset = each(|i| i64::from(entry.feet[i]) % ONE - MIDDLE[i]);
            layout::Entry {
                place: ((y << 3 | z) << 3 | x) << 2
                    | u16::from(entry.standing) << 1
                    | u16::from(entry.is_closed),
                offset: (offset != [0; 3]).then_some(offset),
                cost: entry.cost,
                parent: entry.parent.wrapping_add(1),
            }
        });
        layout::Page { corner: self.corner, built: self.built, entries: entries.collect() }
    }

    fn from_record(record: layout::Page) -> Option<Page> {
        let is_in_world = (0..3).all(|i| record.corner[i].unsigned_abs() <= crate::voxel::LIMIT as u32 - 128);
        if !is_in_world || record.entries.len() > 1 << ENTRY_BITS {
            return None;
        }
        let mut page = Page::new(record.corner);
        page.built = record.built;
        for layout::Entry { place, offset, cost, parent } in record.entries {
            let cell = [place >> 2 & 7, place >> 8, place >> 5 & 7];
            let within = each(|i| offset.unwrap_or_default()[i].saturating_add(MIDDLE[i]));
            if cell[1] >> PAGE_SHIFT[1] != 0 || !within.iter().all(|along| (0..ONE).contains(along)) {
                return None;
            }
            let feet = each(|i| (fixed::from_cell(cell[i].into()) + within[i]) as u32);
            page.push(feet, place & 2 != 0, cost, parent.wrapping_sub(1)).is_closed = place & 1 != 0;
        }
        Some(page)
    }
}

impl Tree {
    fn to_record(&self, for_hash: bool) -> layout::Tree {
        let [inset, inset_z] = self.inset;
        if for_hash {
            let mut all = Digest::of(&inset);
            for page in &self.pages {
                all.add(page.digest.get_or_init(|| Digest::of(&page.to_record()).finish()));
            }
            layout::Tree::Digest(all.finish())
        } else {
            let pages = self.pages.iter().map(|page| page.to_record()).collect();
            if inset_z == inset {
                layout::Tree::Whole { inset, pages }
            } else {
                layout::Tree::InPlane { inset, pages }
            }
        }
    }

    fn from_record(record: layout::Tree) -> Option<Tree> {
        let (inset, inset_z, pages) = match record {
            layout::Tree::Whole { inset, pages } => (inset, inset, pages),
            layout::Tree::InPlane { inset, pages } => (inset, 0, pages),
            layout::Tree::Digest(_) => return None,
        };
        // A tree stops growing at `MOST_PAGES`, but finishes the step that it is in.
        if !(0..=32 * ONE).contains(&inset) || pages.len() > MOST_PAGES + MOST_PAGES / 2 {
            return None;
        }
        let pages =
            pages.into_iter().map(|page| Page::from_record(page).map(Arc::new)).collect::<Option<_>>()?;
        let tree = Tree::of_pages([inset, inset_z], pages)?;
        // If costs fall toward the roots, no chain of parents can be a loop.
        let leads_to_a_root = tree.pages.iter().flat_map(|page| &page.entries).all(|entry| {
            entry.parent == NO_PARENT || tree.get(entry.parent).is_some_and(|parent| parent.cost < entry.cost)
        });
        leads_to_a_root.then_some(tree)
    }
}

impl Threat {
    fn to_record(self) -> layout::Threat {
        let Threat { feet, touching, watched_at } = self;
        layout::Threat { feet, touching, watched_at }
    }

    fn from_record(layout::Threat { feet, touching, watched_at }: layout::Threat) -> Option<Threat> {
        let is_sound = fixed::in_range(feet) && fixed::in_range([touching, watched_at.unwrap_or(0), 0]);
        is_sound.then_some(Threat { feet, touching, watched_at })
    }
}

impl SlicedSearch {
    pub(in crate::nav) fn to_record(&self, for_hash: bool) -> layout::Search {
        layout::Search {
            goal: self.goal.to_record(),
            stand_in: self.stand_in,
            start: self.start.to_record(),
            most_nodes: self.limits.nodes,
            most_cost: self.limits.cost,
            may_float: self.limits.may_float,
            threat: self.limits.threat.map(Threat::to_record),
            tree: self.tree.to_record(for_hash),
            nodes: self.nodes,
            spent: self.spent,
            nearest: self.nearest,
            nearest_since: self.nearest_since,
            prospect: match self.prospect {
                Prospect::Unknown => layout::Prospect::Unknown,
                Prospect::Flooding => layout::Prospect::Flooding,
                Prospect::Open => layout::Prospect::Open,
                Prospect::Sealed => layout::Prospect::Sealed,
                Prospect::FromBothEnds => layout::Prospect::FromBothEnds,
            },
            flood: self.flood.to_record(for_hash),
            flood_credit: self.flood_credit,
            edited: self.edited.to_record(),
            unmended: self.unmended.to_record(),
            mendings: self.mendings,
            mended_at: self.mended_at,
        }
    }

    pub(in crate::nav) fn from_record(record: layout::Search) -> Option<SlicedSearch> {
        let threat = match record.threat {
            Some(threat) => Some(Threat::from_record(threat)?),
            None => None,
        };
        let search = SlicedSearch {
            goal: Goal::from_record(record.goal),
            stand_in: record.stand_in,
            start: Spot::from_record(record.start)?,
            limits: Limits {
                nodes: record.most_nodes,
                cost: record.most_cost,
                may_float: record.may_float,
                threat,
            },
            tree: Tree::from_record(record.tree)?,
            nodes: record.nodes,
            spent: record.spent,
            nearest: record.nearest,
            nearest_since: record.nearest_since,
            prospect: match record.prospect {
                layout::Prospect::Unknown => Prospect::Unknown,
                layout::Prospect::Flooding => Prospect::Flooding,
                layout::Prospect::Open => Prospect::Open,
                layout::Prospect::Sealed => Prospect::Sealed,
                layout::Prospect::FromBothEnds => Prospect::FromBothEnds,
            },
            flood: Tree::from_record(record.flood)?,
            flood_credit: record.flood_credit,
            edited: Edited::from_record(record.edited)?,
            unmended: Edited::from_record(record.unmended)?,
            mendings: record.mendings,
            mended_at: record.mended_at,
            ..SlicedSearch::blank()
        };
        let has_nearest = search.nearest.is_none_or(|id| search.tree.get(id).is_some());
        (has_nearest && search.nearest_since <= search.nodes).then_some(search)
    }
}

// A `Follower` holds one, and has these.
impl Serialize for SlicedSearch {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_record(false).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SlicedSearch {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<SlicedSearch, D::Error> {
        let search = SlicedSearch::from_record(layout::Search::deserialize(deserializer)?);
        search.ok_or_else(|| serde::de::Error::custom("a search holds what can't be"))
    }
}

impl PartialEq for SlicedSearch {
    fn eq(&self, other: &SlicedSearch) -> bool {
        self.to_record(true) == other.to_record(true)
    }
}

impl Field {
    pub(in crate::nav) fn to_record(&self, for_hash: bool) -> layout::Field {
        layout::Field {
            target: self.target,
            source: self.source.map(Spot::to_record),
            focus: self.focus,
            range: self.range,
            tree: self.tree.to_record(for_hash),
            columns: self.columns,
            is_exhausted: self.is_exhausted,
            spent: self.spent,
            edited: self.edited.to_record(),
        }
    }

    pub(in crate::nav) fn from_record(record: layout::Field) -> Option<Field> {
        if !fixed::in_range(record.target) || !is_sound(&record.focus) {
            return None;
        }
        Some(Field {
            target: record.target,
            source: match record.source {
                Some(source) => Some(Spot::from_record(source)?),
                None => None,
            },
            focus: record.focus,
            range: record.range,
            tree: Tree::from_record(record.tree)?,
            columns: record.columns,
            is_exhausted: record.is_exhausted,
            spent: record.spent,
            edited: Edited::from_record(record.edited)?,
            by_links: Default::default(),
        })
    }
}
