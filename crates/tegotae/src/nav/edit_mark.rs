//! A moment in the edits of some blocks, and what has changed since.

use serde::{Deserialize, Serialize};

use super::Planner;
use super::sliced::{EVERYWHERE, Edited};
use super::terrain::Terrain;

/// A world keeps its own log, so a mark in it holds for any planner. Only the planner hears of other storage's edits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum EditMark {
    #[default]
    Never,
    WorldStamp(u64),
    EditCount(u64),
    /// The stamps of a world and of the links.
    WithLinks(u64, u64),
}

impl Planner {
    /// The present moment, for a planner that is in sync.
    pub(super) fn edit_mark(&self) -> EditMark {
        match (self.stamp, self.agent.links.stamp()) {
            (None, _) => EditMark::EditCount(self.edit_count()),
            (Some(world), 0) => EditMark::WorldStamp(world),
            (Some(world), links) => EditMark::WithLinks(world, links),
        }
    }

    /// Adds the cells whose moves may have changed since `mark` to `edited`.
    pub(super) fn edits_since(&self, terrain: &Terrain, mark: EditMark, edited: &mut Edited) {
        let links_then = if let EditMark::WithLinks(_, links) = mark { links } else { 0 };
        let is_known = match (mark, terrain.view.world) {
            (EditMark::WorldStamp(stamp) | EditMark::WithLinks(stamp, _), Some(world)) => {
                let edits = world.edits.since(stamp).filter(|_| links_then == self.agent.links.stamp());
                edits
                    .map(|edits| edits.for_each(|cells| edited.add_moves_around(cells, &self.agent)))
                    .is_some()
            }
            (EditMark::EditCount(count), None) => {
                let missed = self.edit_count().wrapping_sub(count);
                let first = (self.recent.len() as u64).checked_sub(missed);
                first
                    .map(|first| self.recent.range(first as usize..).for_each(|&cells| edited.add(cells)))
                    .is_some()
            }
            _ => false,
        };
        if !is_known {
            edited.add(EVERYWHERE);
        }
    }
}
