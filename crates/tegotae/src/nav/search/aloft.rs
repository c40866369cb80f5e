//! The planner's own searches for a flier.
//!
//! The sky has too many cells for a graph to be worth keeping, so these run a [sliced](crate::nav::sliced) search, as a
//! follower does.

use super::Request;
use crate::nav::edit_mark::EditMark;
use crate::nav::sliced::{Edited, Limits, Slice, SlicedSearch, Spares, listed_cells};
use crate::nav::terrain::Terrain;
use crate::nav::{Goal, Path, Planner, Status};

/// The sky has no end, so a search gives up after this many nodes, whatever its budget.
const MOST_NODES: u64 = 1 << 20;
/// After this much work it looks whether the goal has turned out to be hopeless.
const ROUND: i64 = 1000;

/// A flier's search for one request.
#[derive(Clone, Debug, Default)]
pub(super) struct SearchAloft {
    /// There is none before it has begun, or if its start is bad.
    search: Option<Box<SlicedSearch>>,
    spares: Spares,
    /// When it last ran.
    edit_mark: EditMark,
    /// Its last answer, if that stands until an edit.
    answer: Option<Path>,
}

impl SearchAloft {
    pub(super) fn forget(&mut self) {
        self.search.take().into_iter().for_each(|search| search.recycle(&mut self.spares));
        self.answer = None;
    }

    pub(super) fn nodes(&self) -> u64 {
        self.search.as_ref().map_or(0, |search| search.nodes().into())
    }

    /// Searches on for the budget of the request, and puts what it has in `path`.
    pub(super) fn resume(
        &mut self,
        request: &Request,
        planner: &mut Planner,
        terrain: &Terrain,
        path: &mut Path,
    ) -> Status {
        planner.sync(terrain);
        let mut start = None;
        request.start.0.spots(terrain, |spot| start = Some(spot));
        if self.search.as_ref().map(|search| search.start()) != start {
            self.forget();
        } else if self.edit_mark != planner.edit_mark() {
            self.take_edits(planner, terrain);
        }
        self.edit_mark = planner.edit_mark();
        if let Some(answer) = &self.answer {
            path.copy(answer);
            return path.status;
        }
        let Some(start) = start else {
            path.set(Status::BadStart, 0, std::iter::empty());
            return Status::BadStart;
        };

        let until = self.nodes().saturating_add(request.budget).min(MOST_NODES);
        let slice = &mut Slice { planner, terrain, spares: &mut self.spares, work_left: 0 };
        let search = self
            .search
            .get_or_insert_with(|| SlicedSearch::new(start, request.goal.clone(), Limits::NONE, slice));
        search.allow(until as u32);
        let lists_cells = matches!(request.goal, Goal::Cell(_) | Goal::Any(_));
        let is_bad =
            lists_cells && listed_cells(&request.goal).iter().all(|&cell| terrain.spot_aloft(cell).is_none());
        let mut status = loop {
            slice.work_left = ROUND;
            if (is_bad || search.is_hopeless()) && !request.partial {
                break Status::Unreachable;
            } else if search.resume(slice, path) {
                break path.status;
            }
        };
        if status == Status::Unreachable && is_bad {
            status = Status::BadGoal;
        }
        if status != Status::Found && !request.partial {
            path.clear();
        }
        path.status = status;
        path.checked = self.edit_mark;
        if status != Status::OutOfBudget {
            self.answer = Some(path.clone());
        }
        status
    }

    fn take_edits(&mut self, planner: &Planner, terrain: &Terrain) {
        let mut edited = Edited::default();
        planner.edits_since(terrain, self.edit_mark, &mut edited);
        match &mut self.search {
            Some(search) if self.answer.is_none() && !search.is_hopeless() => {
                let reach = &planner.agent.reach;
                edited.boxes().iter().for_each(|&cells| search.note_edit(cells, reach, &mut self.spares));
            }
            Some(search) if self.answer.is_none() && !edited.meets(&search.seen(&planner.agent.reach)) => {}
            _ => self.forget(),
        }
    }
}
