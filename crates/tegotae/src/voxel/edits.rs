//! The last edits of a world, so that what was worked out from it can be patched instead of thrown away.

use std::collections::VecDeque;
use std::hash::{Hash, Hasher};

use super::fixed::each;
use crate::mix::Mixer;

/// A reader that falls farther behind than this starts again.
const KEPT: usize = 4096;

/// The cells from one corner to another, both included.
pub(crate) type Cells = [[i32; 3]; 2];

/// The most recent edits of a world. A reader keeps the stamp that it last saw, and asks what has changed since.
#[derive(Clone, Debug, Default)]
pub(crate) struct EditLog {
    /// A hash of every edit so far. So it also tells another world, or another branch of this one, from this.
    stamp: u64,
    /// The stamp before each edit, and the cells that it changed, if any.
    recent: VecDeque<(u64, Option<Cells>)>,
}

impl EditLog {
    pub(crate) fn stamp(&self) -> u64 {
        self.stamp
    }

    pub(crate) fn record(&mut self, cells: Option<Cells>, what: impl Hash) {
        if self.recent.len() == KEPT {
            self.recent.pop_front();
        }
        self.recent.push_back((self.stamp, cells));
        let mut hasher = Mixer::default();
        (self.stamp, cells, what).hash(&mut hasher);
        self.stamp = hasher.finish();
    }

    /// The cells changed since the stamp was `stamp`, unless that is unknown.
    pub(crate) fn since(&self, stamp: u64) -> Option<impl Iterator<Item = Cells>> {
        let first = if stamp == self.stamp {
            self.recent.len()
        } else {
            self.recent.iter().rposition(|edit| edit.0 == stamp)?
        };
        Some(self.recent.range(first..).filter_map(|edit| edit.1))
    }

    /// Whether `cells` are sure to be as they were at `stamp`. It looks at no more than the `most` latest edits.
    pub(crate) fn has_spared(&self, cells: &Cells, stamp: u64, most: usize) -> bool {
        let latest = self.recent.iter().rev().take(most);
        let mut elsewhere = latest.take_while(|edit| edit.1.is_none_or(|edited| !meet(&edited, cells)));
        stamp == self.stamp || elsewhere.any(|edit| edit.0 == stamp)
    }
}

/// Whether two boxes of cells share one.
#[inline]
pub(crate) fn meet(a: &Cells, b: &Cells) -> bool {
    (0..3).all(|i| a[0][i] <= b[1][i] && b[0][i] <= a[1][i])
}

/// The box around a box and a cell.
#[inline]
pub(crate) fn including([min, max]: Cells, cell: [i32; 3]) -> Cells {
    [each(|i| min[i].min(cell[i])), each(|i| max[i].max(cell[i]))]
}

/// The box that holds the cells of two boxes and no others, if there is one.
pub(crate) fn joined(a: &Cells, b: &Cells) -> Option<Cells> {
    let both = including(including(*a, b[0]), b[1]);
    let same_on = |i: usize| a[0][i] == b[0][i] && a[1][i] == b[1][i];
    let touch_on = |i: usize| a[0][i] <= b[1][i].saturating_add(1) && b[0][i] <= a[1][i].saturating_add(1);
    let in_line = (0..3).any(|i| touch_on(i) && same_on((i + 1) % 3) && same_on((i + 2) % 3));
    (in_line || both == *a || both == *b).then_some(both)
}

/// A box that meets nothing, and that [`including`] grows from.
pub(crate) const NO_CELLS: Cells = [[i32::MAX; 3], [i32::MIN; 3]];
