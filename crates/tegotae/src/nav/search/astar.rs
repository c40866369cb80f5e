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
use super::marks::Marks;
use crate::nav::graph::Graph;
use crate::nav::prepared::{PreparedGraph, whole_tiles};
use crate::nav::terrain::Terrain;
use crate::nav::{Path, Planner, Status};
use crate::prefetch::prefetch_at;
use crate::voxel::edits;

/// All that a search needs of the blocks before it can run on the graph alone.
#[derive(Clone, Debug, Default)]
pub(super) struct Ends {
    /// The nodes that it starts from.
    pub sources: Vec<u32>,
    pub goal: PreparedGoal,
    partial: bool,
    /// It uses the planner's landmarks and shortcuts.
    is_prepared: bool,
    /// It can't leave their area, and the landmarks bound its start at least as well as the distance does. Then it goes
    /// by them alone, and need not wait for the cell of each node that it opens.
    lanes_suffice: bool,
}

impl Ends {
    /// Makes these stand for `request`, in the memory that they have.
    pub(super) fn locate(
        &mut self,
        request: &Request,
        planner: &mut Planner,
        terrain: &Terrain,
        plain: bool,
    ) {
        let prepared = planner.landmarks.as_ref().filter(|_| !plain);
        let graph = &mut planner.graph;
        self.goal.prepare(&request.goal, terrain, graph, prepared.map(|prepared| &prepared.landmarks));
        self.sources.clear();
        request.start.0.spots(terrain, |spot| self.sources.push(graph.node(&spot)));
        self.partial = request.partial;
        self.is_prepared = prepared.is_some();
        self.lanes_suffice = self.goal.lanes.as_ref().zip(prepared).is_some_and(|(lanes, prepared)| {
            self.sources.iter().all(|&node| {
                let cell = graph.nodes[node as usize].cell;
                prepared.landmarks.encloses(cell)
                    && lanes.estimate(prepared.landmarks.lanes_inside(node)) >= self.goal.estimate(cell)
            })
        });
    }

    /// A lower bound on the cost from a node to the goal.
    #[inline(always)]
    fn estimate(&self, graph: &Graph, prepared: Option<&PreparedGraph>, node: u32) -> u32 {
        let Some((lanes, prepared)) = self.goal.lanes.as_ref().zip(prepared) else {
            return self.goal.estimate(graph.nodes[node as usize].cell);
        };
        if self.lanes_suffice {
            return lanes.estimate(prepared.landmarks.lanes_inside(node));
        }
        let plain = self.goal.estimate(graph.nodes[node as usize].cell);
        plain.max(lanes.estimate(prepared.landmarks.lanes(graph, node)))
    }

    /// Whether it is known that a node has no way to the goal.
    fn is_hopeless(&self, graph: &Graph, prepared: Option<&PreparedGraph>, node: u32) -> bool {
        let lanes = self.goal.lanes.as_ref().zip(prepared);
        self.goal.is_bad
            || lanes.is_some_and(|(lanes, prepared)| lanes.rules_out(prepared.landmarks.lanes(graph, node)))
    }
}

/// The state of one search.
#[derive(Clone, Debug, Default)]
pub(super) struct AStar {
    pub ends: Ends,
    marks: Marks,
    open: Buckets,
    /// The best end so far for a partial path.
    best: Option<PartialEnd>,
    /// How many nodes it has expanded.
    pub nodes: u64,
    /// If it is asked to list them, the nodes that it has expanded since its caller last took them.
    pub expanded: Option<Vec<u32>>,
    takes_shortcuts: bool,
    /// The nodes at which it took shortcuts, if it may have to give a partial path.
    skipped_from: Vec<u32>,
    /// Scratch space for the nodes of its path, last first.
    backward: Vec<u32>,
}

/// A node at which a partial path may end. The nearest to the goal is best, and of those the cheapest.
#[derive(Clone, Copy, Debug)]
struct PartialEnd {
    remoteness: u128,
    cost: u32,
    node: u32,
}

/// How a search ended, and the node that its path ends at, if it has a path.
#[derive(Clone, Copy)]
pub(super) struct Outcome(Status, Option<u32>);

impl AStar {
    /// Forgets what it has done, and puts its sources in the open list.
    pub(super) fn begin(&mut self, planner: &Planner) {
        let graph = &planner.graph;
        let prepared = planner.landmarks.as_ref();
        let ends = &self.ends;
        self.best = None;
        self.nodes = 0;
        self.takes_shortcuts = false;
        self.skipped_from.clear();
        self.marks.clear();
        self.marks.cover(graph.nodes.len());
        let estimate = |node| ends.estimate(graph, prepared, node);
        self.open.clear(ends.sources.iter().map(|&node| estimate(node)).min().unwrap_or(0));
        for &node in &ends.sources {
            // A search that can't succeed ends at once, unless it is to give a partial path.
            let is_hopeless = ends.is_hopeless(graph, prepared, node);
            self.takes_shortcuts |= ends.is_prepared && !is_hopeless;
            if ends.partial || !is_hopeless {
                self.marks.improve(node, 0, node);
                self.open.push(estimate(node), node);
            }
        }
    }

    /// Expands nodes until it has an answer, or has expanded `until` nodes in all. It builds the graph as it goes.
    pub(super) fn run(&mut self, planner: &mut Planner, terrain: &Terrain, until: u64) -> Outcome {
        loop {
            match self.try_run(planner, until) {
                Ok(outcome) => return outcome,
                Err(node) => planner.graph.expand(terrain, node),
            }
        }
    }

    /// The same on the graph as it is. It stops with a node whose edges have to be found first.
    pub(super) fn try_run(&mut self, planner: &Planner, until: u64) -> Result<Outcome, u32> {
        let graph = &planner.graph;
        self.marks.cover(graph.nodes.len());
        loop {
            // Each arm gets a copy of the loop, so that the plain one has no test for landmarks or shortcuts.
            let outcome = match planner.landmarks.as_ref().filter(|_| self.ends.is_prepared) {
                Some(prepared) => self.expand_nodes(graph, Some(prepared), until)?,
                None => self.expand_nodes(graph, None, until)?,
            };
            match outcome {
                Some(outcome) => return Ok(outcome),
                None if self.skipped_from.is_empty() => break,
                None => self.reopen_skipped(planner),
            }
        }
        let status = match (self.ends.sources.is_empty(), self.ends.goal.is_bad) {
            (true, _) => Status::BadStart,
            (_, true) => Status::BadGoal,
            _ => Status::Unreachable,
        };
        Ok(Outcome(status, self.best.map(|best| best.node)))
    }

    /// The inner loop. It gives `None` if the open list runs empty.
    #[inline(always)]
    fn expand_nodes(
        &mut self,
        graph: &Graph,
        prepared: Option<&PreparedGraph>,
        until: u64,
    ) -> Result<Option<Outcome>, u32> {
        // A shortcut from here might pass over the goal.
        let around_goal = whole_tiles(self.ends.goal.bounds);
        while let Some((key, id)) = self.open.peek() {
            let Some(cost) = self.marks.open_cost(id) else {
                self.open.take();
                continue;
            };
            let node = &graph.nodes[id as usize];
            // The key is the cost plus the estimate, and only a node with an estimate of 0 can be a goal.
            if key == cost && self.ends.goal.is_reached(node) {
                return Ok(Some(Outcome(Status::Found, Some(id))));
            } else if self.nodes == until {
                return Ok(Some(Outcome(Status::OutOfBudget, self.best.map(|best| best.node))));
            } else if !node.is_expanded() {
                return Err(id);
            }
            self.open.take();
            self.marks.close(id);
            self.nodes += 1;
            if let Some(expanded) = &mut self.expanded {
                expanded.push(id);
            }
            if self.ends.partial && node.is_standing() {
                let remoteness = self.ends.goal.remoteness(node.cell);
                if self.best.is_none_or(|best| (remoteness, cost) < (best.remoteness, best.cost)) {
                    self.best = Some(PartialEnd { remoteness, cost, node: id });
                }
            }
            let shortcuts = prepared
                .filter(|_| self.takes_shortcuts && !edits::meet(&around_goal, &[node.cell; 2]))
                .and_then(|prepared| prepared.shortcuts.of(id, node.cell));
            if let Some(shortcuts) = shortcuts {
                if self.ends.partial {
                    self.skipped_from.push(id);
                }
                self.relax(graph, prepared, id, cost, shortcuts.iter().map(|way| (way.node, way.cost)));
            } else {
                self.relax(
                    graph,
                    prepared,
                    id,
                    cost,
                    graph.outgoing(node).iter().map(|edge| (edge.node, edge.cost)),
                );
            }
        }
        Ok(None)
    }

    /// Opens each node that one of the ways out of `from`, which costs `cost`, is the cheapest so far to.
    #[inline(always)]
    fn relax(
        &mut self,
        graph: &Graph,
        prepared: Option<&PreparedGraph>,
        from: u32,
        cost: u32,
        ways: impl Iterator<Item = (u32, u16)> + Clone,
    ) {
        if let Some(prepared) = prepared {
            // Ask for all their lanes now. Behind the branches below, each read would wait for the last.
            ways.clone().for_each(|(node, _)| prepared.landmarks.prefetch(node));
        }
        for (node, more) in ways {
            let cost = cost.saturating_add(more.into());
            if self.marks.improve(node, cost, from) {
                if let Some(prepared) = prepared {
                    prepared.shortcuts.prefetch(node);
                    prefetch_at(&graph.nodes, node as usize);
                } else {
                    graph.prefetch::<false>(node);
                }
                self.open.push(cost.saturating_add(self.ends.estimate(graph, prepared, node)), node);
            }
        }
    }

    /// The goal can't be reached, and the cell nearest to it may be one that a shortcut passed over. So the nodes that
    /// took shortcuts are expanded once more, by their plain edges.
    #[cold]
    fn reopen_skipped(&mut self, planner: &Planner) {
        self.takes_shortcuts = false;
        self.open.clear(0);
        for node in self.skipped_from.drain(..) {
            let estimate = self.ends.estimate(&planner.graph, planner.landmarks.as_ref(), node);
            self.open.push(self.marks.reopen(node).saturating_add(estimate), node);
        }
    }

    /// Puts the way that it has found in `path`, one node a move.
    pub(super) fn report(
        &mut self,
        planner: &Planner,
        Outcome(status, end): Outcome,
        path: &mut Path,
    ) -> Status {
        let prepared = planner.landmarks.as_ref().filter(|_| self.ends.is_prepared);
        let cost_of = |node| self.marks.get(node).map_or(0, |mark| mark.cost);
        self.backward.clear();
        let mut next = end;
        while let Some(node) = next {
            self.backward.push(node);
            planner.graph.prefetch_step(node);
            next = self.marks.get(node).map(|mark| mark.via).filter(|&via| via != node);
            if let (Some(via), Some(prepared)) = (next, prepared) {
                let cost = cost_of(node) - cost_of(via);
                prepared.shortcuts.unpack(&planner.graph, [via, node], cost, &mut self.backward);
            }
        }
        path.fill(planner, status, end.map_or(0, cost_of), self.backward.iter().copied());
        status
    }
}
