//! A* (Hart, Nilsson and Raphael) that can stop after any node and go on later.
//!
//! It expands nodes in the order of their cost so far plus an estimate of the rest. The estimate is the greater of
//! the octile distance and the landmarks' bound. Both are consistent: they never fall by more than the cost of a move.
//! So keys never go down, which suits a bucket queue, and no node is expanded twice. A node whose cost improves is
//! pushed again, and its older entry is skipped when it comes up.
//!
//! The inner loop only reads the graph, so that searches can share it between threads. When it comes to a node whose
//! edges are not known yet, it returns, and its caller finds them.

use super::Request;
use super::buckets::Buckets;
use super::goal::PreparedGoal;
use crate::nav::graph::Graph;
use crate::nav::landmarks::Landmarks;
use crate::nav::marks::Marks;
use crate::nav::terrain::Terrain;
use crate::nav::{Path, Planner, Status};
use crate::voxel::BlockStorage;
use crate::voxel::edits::{self, Cells};

/// A search that is spread over ticks: each [`resume`](PathSearch::resume) spends the budget of its request.
///
/// It belongs with one [`Planner`]. It starts again by itself if an edit touches what it has seen.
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
    pub(super) request: Request,
    goal: PreparedGoal,
    /// The goal as prepared anew at each resume. If it differs from `goal`, the search has to begin again.
    fresh_goal: PreparedGoal,
    /// The nodes that it starts from.
    sources: Vec<u32>,
    marks: Marks,
    open: Buckets,
    /// The best end so far for a partial path.
    best: Option<PartialEnd>,
    /// How many nodes it has expanded.
    nodes: u64,
    /// A box around its start and the nodes that it has expanded.
    seen: Cells,
    /// The planner's count of edits and of nodes when it last ran, unless it has yet to begin.
    synced: Option<(u64, usize)>,
}

/// A node at which a partial path may end. The nearest to the goal is best, and of those the cheapest.
#[derive(Clone, Copy, Debug)]
struct PartialEnd {
    remoteness: u128,
    cost: u32,
    node: u32,
}

/// Why a search stopped.
#[derive(Clone, Copy)]
pub(super) enum Halt {
    /// It has an answer, and the node that its path ends at, if it has a path.
    Ended(Status, Option<u32>),
    /// This node's edges have to be found first.
    Needs(u32),
}

impl PathSearch {
    /// A search that has not begun.
    pub fn new(request: Request) -> PathSearch {
        PathSearch {
            request,
            goal: PreparedGoal::default(),
            fresh_goal: PreparedGoal::default(),
            sources: Vec::new(),
            marks: Marks::default(),
            open: Buckets::default(),
            best: None,
            nodes: 0,
            seen: edits::NO_CELLS,
            synced: None,
        }
    }

    /// Begins another search, in the memory of this one.
    pub fn restart(&mut self, request: Request) {
        self.request = request;
        self.synced = None;
    }

    /// How many nodes it has expanded since it last began.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Searches on, and puts what it has in `path`. Once it has ended, it gives the same answer until an edit.
    pub fn resume(&mut self, planner: &mut Planner, blocks: &impl BlockStorage, path: &mut Path) -> Status {
        let agent = planner.agent;
        self.resume_on(planner, &Terrain::new(blocks, &agent), path)
    }

    pub(in crate::nav) fn resume_on(
        &mut self,
        planner: &mut Planner,
        terrain: &Terrain,
        path: &mut Path,
    ) -> Status {
        planner.sync(terrain);
        self.prepare(planner, terrain);
        let until = self.nodes.saturating_add(self.request.budget);
        loop {
            match self.run(&planner.graph, planner.landmarks.as_ref(), until) {
                Halt::Needs(node) => planner.graph.expand(terrain, node),
                Halt::Ended(status, end) => return self.report(planner, status, end, path),
            }
        }
    }

    /// Begins, or begins again if what it has done no longer holds.
    pub(super) fn prepare(&mut self, planner: &mut Planner, terrain: &Terrain) {
        self.fresh_goal.prepare(&self.request.goal, terrain, &mut planner.graph, planner.landmarks.as_ref());
        let holds = self.synced.is_some_and(|(edits, nodes)| {
            nodes <= planner.graph.nodes.len()
                && self.nodes > 0
                && self.fresh_goal == self.goal
                && !planner.touched_since(edits, &self.seen)
        });
        if holds {
            return;
        }
        std::mem::swap(&mut self.goal, &mut self.fresh_goal);
        self.sources.clear();
        let graph = &mut planner.graph;
        self.request.start.0.spots(terrain, |spot| self.sources.push(graph.node(&spot)));
        self.begin(graph, planner.landmarks.as_ref());
        self.seen = [self.request.start.0.cell(terrain); 2];
    }

    /// Takes over a search that has just been prepared.
    pub(super) fn adopt(&mut self, prepared: &PreparedSearch, graph: &Graph, landmarks: Option<&Landmarks>) {
        self.request.clone_from(&prepared.request);
        self.goal.clone_from(&prepared.goal);
        self.sources.clone_from(&prepared.sources);
        self.begin(graph, landmarks);
    }

    pub(super) fn prepared(&self) -> PreparedSearch {
        PreparedSearch {
            request: self.request.clone(),
            goal: self.goal.clone(),
            sources: self.sources.clone(),
        }
    }

    /// Forgets what it has done, and puts its sources in the open list.
    fn begin(&mut self, graph: &Graph, landmarks: Option<&Landmarks>) {
        self.best = None;
        self.nodes = 0;
        self.seen = edits::NO_CELLS;
        self.marks.clear();
        self.marks.cover(graph.nodes.len());
        let goal_and_landmarks = self.goal.lanes.as_ref().zip(landmarks);
        let estimate = |node| estimate(&self.goal, graph, landmarks, node);
        self.open.clear(self.sources.iter().map(|&node| estimate(node)).min().unwrap_or(0));
        for &node in &self.sources {
            // A search that can't succeed ends at once, unless it is to give a partial path.
            let hopeless = self.goal.is_bad
                || goal_and_landmarks
                    .is_some_and(|(lanes, landmarks)| lanes.rules_out(landmarks.lanes(graph, node)));
            if self.request.partial || !hopeless {
                self.marks.improve(node, 0, node);
                self.open.push(estimate(node), node);
            }
        }
    }

    /// Expands nodes until it has an answer, needs more of the graph, or has expanded `until` nodes in all.
    pub(super) fn run(&mut self, graph: &Graph, landmarks: Option<&Landmarks>, until: u64) -> Halt {
        self.marks.cover(graph.nodes.len());
        let may_resume = self.request.budget != u64::MAX;
        while let Some((key, id)) = self.open.peek() {
            let Some(cost) = self.marks.open_cost(id) else {
                self.open.take();
                continue;
            };
            let node = &graph.nodes[id as usize];
            // The key is the cost plus the estimate, and only a node with an estimate of 0 can be a goal.
            if key == cost && self.goal.is_reached(node) {
                return Halt::Ended(Status::Found, Some(id));
            } else if self.nodes == until {
                return Halt::Ended(Status::OutOfBudget, self.best.map(|best| best.node));
            } else if !node.is_expanded() {
                return Halt::Needs(id);
            }
            self.open.take();
            self.marks.close(id);
            self.nodes += 1;
            if may_resume {
                self.seen = edits::including(self.seen, node.cell);
            }
            if self.request.partial && node.is_standing() {
                let remoteness = self.goal.remoteness(node.cell);
                if self.best.is_none_or(|best| (remoteness, cost) < (best.remoteness, best.cost)) {
                    self.best = Some(PartialEnd { remoteness, cost, node: id });
                }
            }
            let edges = graph.outgoing(node);
            if let Some(landmarks) = landmarks {
                // Ask for all their landmark rows now. Behind the branches below, each read would wait for the last.
                edges.iter().for_each(|edge| landmarks.prefetch(edge.node));
            }
            for edge in edges {
                let cost = cost.saturating_add(edge.cost.into());
                if self.marks.improve(edge.node, cost, id) {
                    graph.prefetch::<false>(edge.node);
                    self.open.push(
                        cost.saturating_add(estimate(&self.goal, graph, landmarks, edge.node)),
                        edge.node,
                    );
                }
            }
        }
        let status = match (self.sources.is_empty(), self.goal.is_bad) {
            (true, _) => Status::BadStart,
            (_, true) => Status::BadGoal,
            _ => Status::Unreachable,
        };
        Halt::Ended(status, self.best.map(|best| best.node))
    }

    /// Puts the way to `end` in `path`, and notes which state of the planner the search has seen.
    pub(super) fn report(
        &mut self,
        planner: &Planner,
        status: Status,
        end: Option<u32>,
        path: &mut Path,
    ) -> Status {
        // With no budget it did not note what it saw, so any edit may touch it.
        if self.request.budget == u64::MAX {
            self.seen = [[i32::MIN; 3], [i32::MAX; 3]];
        }
        self.synced = Some((planner.edit_count(), planner.graph.nodes.len()));
        let back = std::iter::successors(end, |&node| {
            self.marks.get(node).map(|mark| mark.via).filter(|&via| via != node)
        });
        path.fill(planner, status, end.and_then(|end| self.marks.get(end)).map_or(0, |mark| mark.cost), back);
        status
    }
}

/// All that a search needs of the blocks before it can run on the graph alone.
pub(super) struct PreparedSearch {
    pub request: Request,
    goal: PreparedGoal,
    sources: Vec<u32>,
}

/// A lower bound on the cost from a node to the goal.
#[inline(always)]
fn estimate(goal: &PreparedGoal, graph: &Graph, landmarks: Option<&Landmarks>, node: u32) -> u32 {
    let plain = goal.estimate(graph.nodes[node as usize].cell);
    match (&goal.lanes, landmarks) {
        (Some(lanes), Some(landmarks)) => plain.max(lanes.estimate(landmarks.lanes(graph, node))),
        _ => plain,
    }
}
