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
}

impl Planner {
    /// The present moment, for a planner that is in sync.
    pub(super) fn edit_mark(&self) -> EditMark {
        self.stamp.map_or(EditMark::EditCount(self.edit_count()), EditMark::WorldStamp)
    }

    /// Adds the cells whose moves may have changed since `mark` to `edited`.
    pub(super) fn edits_since(&self, terrain: &Terrain, mark: EditMark, edited: &mut Edited) {
        let is_known = match (mark, terrain.view.world) {
            (EditMark::WorldStamp(stamp), Some(world)) => {
                let edits = world.edits.since(stamp);
                edits
                    .map(|edits| edits.for_each(|cells| edited.add(self.agent.reach.moves.around(cells))))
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
