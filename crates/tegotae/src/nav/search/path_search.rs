//! A search that is spread over ticks, and what edits between them do to it.

use super::Request;
use super::aloft::SearchAloft;
use super::astar::{AStar, Ends};
use super::history::{History, Verdict};
use crate::nav::prepared::PreparedGraph;
use crate::nav::terrain::{Spot, Terrain};
use crate::nav::{Path, Planner, Status};
use crate::voxel::BlockStorage;

/// A search relies on all of the landmarks, so it has to begin again when they change. After this many changes it does
/// without them, or edits far away could keep it from ever ending.
const MOST_SETBACKS: u8 = 2;

/// A search that is spread over ticks: each [`resume`](PathSearch::resume) spends the budget of its request.
///
/// It belongs with one [`Planner`]. It starts again by itself if an edit changes its start, its goal, or a move from a
/// cell that it has expanded.
///
/// ```
/// use tegotae::nav::{Path, Planner, Profile, Request, PathSearch, Status};
/// use tegotae::voxel::{Block, World};
///
/// let mut world = World::new();
/// world.fill([0, -1, 0], [99, -1, 0], Block::SOLID)?;
/// let (mut planner, mut path) = (Planner::new(Profile::default()), Path::new());
/// let mut search = PathSearch::new(Request::new([0, 0, 0], [99, 0, 0]).with_budget(40));
/// let ticks = (1..).find(|_| search.resume(&mut planner, &world, &mut path) != Status::OutOfBudget);
/// assert_eq!((ticks, path.cost()), (Some(3), 990));
/// # Ok::<(), tegotae::voxel::VoxelError>(())
/// ```
#[derive(Clone, Debug)]
pub struct PathSearch {
    request: Request,
    pub(super) astar: AStar,
    /// Scratch space for its ends as they are after an edit.
    fresh_ends: Ends,
    /// The spots of its sources.
    starts: Vec<Spot>,
    history: History,
    /// How often the landmarks or shortcuts have changed under it.
    setbacks: u8,
    /// The planner when it last ran, unless it has yet to begin.
    synced: Option<Synced>,
    /// What it has in place of all that, for a flier.
    aloft: Option<Box<SearchAloft>>,
}

/// The state of a planner.
#[derive(Clone, Copy, Debug)]
struct Synced {
    edit_count: u64,
    nodes: usize,
    /// The version of its prepared graph.
    version: Option<u64>,
}

impl Synced {
    fn of(planner: &Planner) -> Synced {
        Synced {
            edit_count: planner.edit_count(),
            nodes: planner.graph.nodes.len(),
            version: planner.landmarks.as_ref().map(PreparedGraph::version),
        }
    }
}

impl PathSearch {
    /// A search that has not begun.
    pub fn new(request: Request) -> PathSearch {
        PathSearch {
            request,
            astar: AStar::default(),
            fresh_ends: Ends::default(),
            starts: Vec::new(),
            history: History::default(),
            setbacks: 0,
            synced: None,
            aloft: None,
        }
    }

    /// Begins another search, in the memory of this one.
    pub fn restart(&mut self, request: Request) {
        self.request = request;
        self.setbacks = 0;
        self.synced = None;
        self.aloft.iter_mut().for_each(|aloft| aloft.forget());
    }

    /// How many nodes it has expanded since it last began.
    pub fn nodes(&self) -> u64 {
        self.aloft.as_ref().map_or(self.astar.nodes, |aloft| aloft.nodes())
    }

    /// Searches on, and puts what it has in `path`. Once it has ended, it gives the same answer until an edit.
    pub fn resume(&mut self, planner: &mut Planner, blocks: &impl BlockStorage, path: &mut Path) -> Status {
        let agent = planner.agent.clone();
        self.run_slice(planner, &Terrain::new(blocks, &agent), path)
    }

    /// Searches from the start as far as the budget goes, and keeps nothing that it would need to go on.
    pub(in crate::nav) fn run_once(
        &mut self,
        planner: &mut Planner,
        terrain: &Terrain,
        path: &mut Path,
    ) -> Status {
        if terrain.is_aloft() {
            return self.aloft.get_or_insert_default().resume(&self.request, planner, terrain, path);
        }
        planner.sync(terrain);
        self.astar.ends.locate(&self.request, planner, terrain, false);
        self.astar.begin(planner);
        let outcome = self.astar.run(planner, terrain, self.request.budget);
        self.astar.report(planner, outcome, path)
    }

    fn run_slice(&mut self, planner: &mut Planner, terrain: &Terrain, path: &mut Path) -> Status {
        if terrain.is_aloft() {
            return self.aloft.get_or_insert_default().resume(&self.request, planner, terrain, path);
        }
        planner.sync(terrain);
        let verdict = self.review(planner, terrain);
        // Ids are a matter of the cache, and must not show in when a search ends. So what was lost to them alone is
        // done again outside the budget.
        let done = if verdict == Verdict::Changed { 0 } else { self.astar.nodes };
        if verdict != Verdict::Intact {
            self.begin(planner, terrain);
        }
        let outcome = self.astar.run(planner, terrain, done.saturating_add(self.request.budget));
        for node in self.astar.expanded.iter_mut().flat_map(|expanded| expanded.drain(..)) {
            self.history.add(&planner.graph, node);
        }
        self.synced = Some(Synced::of(planner));
        self.astar.report(planner, outcome, path)
    }

    fn is_plain(&self) -> bool {
        self.setbacks >= MOST_SETBACKS
    }

    fn begin(&mut self, planner: &mut Planner, terrain: &Terrain) {
        let is_plain = self.is_plain();
        self.astar.ends.locate(&self.request, planner, terrain, is_plain);
        self.astar.begin(planner);
        self.starts.clear();
        self.starts.extend(self.astar.ends.sources.iter().map(|&node| planner.graph.spot(node)));
        self.history.clear();
        // A search with no budget loses nothing by beginning again, so it keeps no history.
        if self.request.budget == u64::MAX {
            self.astar.expanded = None;
        } else {
            self.astar.expanded.get_or_insert_default();
        }
    }

    /// What has become of its work since it last ran.
    fn review(&mut self, planner: &mut Planner, terrain: &Terrain) -> Verdict {
        let Some(then) = self.synced else { return Verdict::Changed };
        let now = Synced::of(planner);
        if now.version != then.version && !self.is_plain() {
            self.setbacks += 1;
            return Verdict::Changed;
        }
        let has_shrunk = now.nodes < then.nodes;
        if now.edit_count == then.edit_count {
            // Only another planner can have fewer nodes after no edit.
            return if has_shrunk { Verdict::Changed } else { Verdict::Intact };
        }
        if self.astar.expanded.is_none() {
            return Verdict::Changed;
        }
        // The start is located anew after any edit: for a body in mid-air, all of its fall bears on it.
        let is_plain = self.is_plain();
        let fresh = &mut self.fresh_ends;
        fresh.locate(&self.request, planner, terrain, is_plain);
        let starts = fresh.sources.iter().map(|&node| planner.graph.spot(node));
        if fresh.goal != self.astar.ends.goal || !starts.eq(self.starts.iter().copied()) {
            return Verdict::Changed;
        }
        let is_renumbered = has_shrunk || fresh.sources != self.astar.ends.sources;
        let at_least = if is_renumbered { Verdict::Renumbered } else { Verdict::Intact };
        self.history.check(planner, terrain, then.edit_count).max(at_least)
    }
}
