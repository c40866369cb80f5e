//! Searches that take a slice of work at a time, and whose progress is state.
//!
//! The planner's own searches index arrays by node, and node ids depend on what was asked before. These keep all that
//! they have found in a [`Tree`](tree::Tree) of their own, keyed by spots. So they can be cloned and stored at any
//! moment, many can be under way at once, an edit need not throw them away, and nothing that the planner has cached or
//! forgotten changes what they do. They read the graph only through [`metered`](super::metered).

mod both_ends;
mod edited;
mod field;
mod hopeless;
mod page;
mod search;
mod stored;
mod threat;
mod tree;

pub(super) use edited::{EVERYWHERE, Edited};
pub(super) use field::{Field, Lead};
pub(super) use search::{Limits, SlicedSearch, listed_cells};
pub(super) use threat::Threat;

use super::metered::Work;
use super::terrain::Terrain;
use super::{Path, Planner};

/// The work of finding the spot that a body is on.
pub(super) const LOCATING: Work = 100;

/// Memory that searches have done with, so that a steady game allocates none.
#[derive(Debug, Default)]
pub(super) struct Spares {
    pages: Vec<std::sync::Arc<page::Page>>,
    #[expect(clippy::vec_box, reason = "it is the boxes that are used again")]
    searches: Vec<Box<SlicedSearch>>,
    fields: Vec<Field>,
    pub path: Path,
}

/// A clone starts without any.
impl Clone for Spares {
    fn clone(&self) -> Spares {
        Spares::default()
    }
}

/// What a slice works with, and how much work it may still do.
pub(super) struct Slice<'a> {
    pub planner: &'a mut Planner,
    pub terrain: &'a Terrain<'a>,
    pub spares: &'a mut Spares,
    /// It ends below zero, as the last step is always finished.
    pub work_left: i64,
}

impl Slice<'_> {
    pub(super) fn spend(&mut self, work: Work) {
        self.work_left -= i64::from(work);
    }

    pub(super) fn is_over(&self) -> bool {
        self.work_left <= 0
    }
}
