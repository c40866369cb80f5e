//! A* that can stop after any node and go on later.

use super::Request;
use super::aim::Aim;
use super::buckets::Buckets;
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
    aim: Aim,
    spare_aim: Aim,
    sources: Vec<u32>,
    marks: Marks,
    open: Buckets,
    /// The nearness, cost and node of the best end for a partial path.
    best: Option<(u128, u32, u32)>,
    nodes: u64,
    /// A box around its start and the nodes that it has expanded.
    seen: Cells,
    /// The planner's count of edits and of nodes when it last ran, unless it has yet to begin.
    synced: Option<(u64, usize)>,
}

/// Why a search stopped.
#[derive(Clone, Copy)]
pub(super) enum Halt {
    Ended(Status, Option<u32>),
    /// This node's edges have to be found first.
    Needs(u32),
}

impl PathSearch {
    /// A search that has not begun.
    pub fn new(request: Request) -> PathSearch {
        let (aim, spare_aim, sources, marks, open) = Default::default();
        PathSearch {
            request,
            aim,
            spare_aim,
            sources,
            marks,
            open,
            best: None,
            nodes: 0,
            seen: edits::NO_CELLS,
            synced: None,
        }
    }

    /// Begins another search, in the memory of this one.
    pub fn restart(&mut self, request: Request) {
        (self.request, self.synced) = (request, None);
    }

    /// How many nodes it has expanded since it last began.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Searches on, and puts what it has in `path`. Once it has ended, it gives the same answer until an edit.
    pub fn resume(&mut self, planner: &mut Planner, blocks: &impl BlockStorage, path: &mut Path) -> Status {
        let mover = planner.mover;
        self.resume_on(planner, &Terrain::new(blocks, &mover), path)
    }

    /// Resumes with another budget.
    pub(crate) fn resume_for(
        &mut self,
        nodes: u64,
        planner: &mut Planner,
        blocks: &impl BlockStorage,
        path: &mut Path,
    ) -> Status {
        self.request.budget = nodes;
        self.resume(planner, blocks, path)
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
        self.spare_aim.take(&self.request.goal, terrain, &mut planner.graph, planner.landmarks.as_ref());
        let holds = self.synced.is_some_and(|(edits, nodes)| {
            nodes <= planner.graph.nodes.len()
                && self.nodes > 0
                && self.spare_aim == self.aim
                && !planner.touched_since(edits, &self.seen)
        });
        if holds {
            return;
        }
        std::mem::swap(&mut self.aim, &mut self.spare_aim);
        self.sources.clear();
        let graph = &mut planner.graph;
        self.request.start.0.spots(terrain, |spot| self.sources.push(graph.node(&spot)));
        self.begin(graph, planner.landmarks.as_ref());
        self.seen = [self.request.start.0.cell(terrain); 2];
    }

    /// Takes over a search that has just been prepared.
    pub(super) fn adopt(&mut self, prepared: &Prepared, graph: &Graph, landmarks: Option<&Landmarks>) {
        self.request.clone_from(&prepared.request);
        self.aim.clone_from(&prepared.aim);
        self.sources.clone_from(&prepared.sources);
        self.begin(graph, landmarks);
    }

    pub(super) fn prepared(&self) -> Prepared {
        Prepared { request: self.request.clone(), aim: self.aim.clone(), sources: self.sources.clone() }
    }

    fn begin(&mut self, graph: &Graph, landmarks: Option<&Landmarks>) {
        (self.best, self.nodes, self.seen) = (None, 0, edits::NO_CELLS);
        self.marks.clear();
        self.marks.cover(graph.nodes.len());
        let guide = self.aim.bearing.as_ref().zip(landmarks);
        let estimate = |node| estimate(&self.aim, graph, landmarks, node);
        self.open.clear(self.sources.iter().map(|&node| estimate(node)).min().unwrap_or(0));
        for &node in &self.sources {
            let hopeless = self.aim.is_bad
                || guide.is_some_and(|(bearing, landmarks)| bearing.rules_out(landmarks.lanes(graph, node)));
            if self.request.partial || !hopeless {
                self.marks.improve(node, 0, node);
                self.open.push(estimate(node), node);
            }
        }
    }

    pub(super) fn run(&mut self, graph: &Graph, landmarks: Option<&Landmarks>, until: u64) -> Halt {
        self.marks.cover(graph.nodes.len());
        let may_resume = self.request.budget != u64::MAX;
        while let Some((key, id)) = self.open.peek() {
            let Some(cost) = self.marks.open_cost(id) else {
                self.open.take();
                continue;
            };
            let node = &graph.nodes[id as usize];
            if key == cost && self.aim.is_reached(node) {
                return Halt::Ended(Status::Found, Some(id));
            } else if self.nodes == until {
                return Halt::Ended(Status::OutOfBudget, self.best.map(|best| best.2));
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
                let rank = (self.aim.nearness(node.cell), cost);
                self.best = self.best.filter(|best| (best.0, best.1) <= rank).or(Some((rank.0, cost, id)));
            }
            let edges = graph.outgoing(node);
            if let Some(landmarks) = landmarks {
                // Left to the branches below, these reads would wait for each other.
                edges.iter().for_each(|edge| landmarks.prefetch(edge.node));
            }
            for edge in edges {
                let cost = cost.saturating_add(edge.cost.into());
                if self.marks.improve(edge.node, cost, id) {
                    graph.prefetch::<false>(edge.node);
                    self.open.push(
                        cost.saturating_add(estimate(&self.aim, graph, landmarks, edge.node)),
                        edge.node,
                    );
                }
            }
        }
        let status = match (self.sources.is_empty(), self.aim.is_bad) {
            (true, _) => Status::BadStart,
            (_, true) => Status::BadGoal,
            _ => Status::Unreachable,
        };
        Halt::Ended(status, self.best.map(|best| best.2))
    }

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
pub(super) struct Prepared {
    pub request: Request,
    aim: Aim,
    sources: Vec<u32>,
}

#[inline(always)]
fn estimate(aim: &Aim, graph: &Graph, landmarks: Option<&Landmarks>, node: u32) -> u32 {
    let plain = aim.estimate(graph.nodes[node as usize].cell);
    match (&aim.bearing, landmarks) {
        (Some(bearing), Some(landmarks)) => plain.max(bearing.estimate(landmarks.lanes(graph, node))),
        _ => plain,
    }
}
