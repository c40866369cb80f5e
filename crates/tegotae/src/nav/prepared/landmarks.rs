//! The lanes of every node in an area, and their mending after edits.
//!
//! A lane need not be exact. It only must never differ across an edge by more than that edge's cost. So a removed edge
//! needs no repair, and an added one lowers costs, which spread until that holds again. All lanes of one direction
//! spread together, nearest to the edit first. A lane that is still spreading is left out of searches.
//!
//! All that lies outside the area counts as one node, so ways that leave it are covered.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::ops::Bound;

use super::area::Area;
use super::grow;
use super::lanes::{Costs, Direction, GoalLanes, LANDMARKS, Lanes, NO_WAY};
use crate::nav::graph::Graph;
use crate::nav::terrain::Spot;
use crate::prefetch::prefetch_at;

/// A node whose costs have fallen, and have yet to be passed on. The first two fields give the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Pending {
    /// The cost of the way by which the change came here, on top of the `clock` when it began.
    key: u64,
    /// How many were queued before it.
    serial: u64,
    node: u32,
    direction: Direction,
    /// A bit for each landmark whose cost fell.
    fell: u16,
}

/// The lanes of every node in an area, and the work that is left to mend them.
#[derive(Clone, Debug)]
pub(in crate::nav) struct Landmarks {
    area: Area,
    /// The lanes of each node, by its id. Nodes outside the area share `outside`.
    table: Vec<Lanes>,
    outside: Lanes,
    queue: BinaryHeap<Reverse<Pending>>,
    /// The key that was last taken from the queue.
    clock: u64,
    /// How many nodes have ever been queued.
    serial: u64,
    /// For each id, the `serial` when its node was added. An older entry of the queue is for a node that is gone.
    added_at: Vec<u64>,
    /// For each direction and landmark, how many entries of the queue have a cost to pass on.
    waiting: [[u32; LANDMARKS]; 2],
    /// The spots in the area that have had an edge from or to the outside.
    gates: BTreeSet<Spot>,
    /// For each direction, a bit for each landmark whose cost outside has fallen and has not reached every gate.
    fell_outside: [u16; 2],
    /// Where the gates begin that those costs have yet to reach.
    next_gate: Bound<Spot>,
    /// A landmark whose lanes are being wiped. They neither spread nor serve.
    lifted: Option<usize>,
}

impl Landmarks {
    /// Takes over lanes that are right for the edges between the nodes `inside` the area, and mends them for the rest.
    pub(super) fn new(graph: &Graph, area: Area, table: Vec<Lanes>, inside: &[u32]) -> Landmarks {
        let mut this = Landmarks {
            area,
            table,
            outside: Lanes::UNKNOWN,
            queue: BinaryHeap::new(),
            clock: 0,
            serial: 0,
            added_at: vec![0; graph.nodes.len()],
            waiting: [[0; LANDMARKS]; 2],
            gates: BTreeSet::new(),
            fell_outside: [0; 2],
            next_gate: Bound::Unbounded,
            lifted: None,
        };
        for &node in inside {
            let mut edges = graph.outgoing(&graph.nodes[node as usize]).iter().chain(graph.incoming(node));
            if edges.any(|edge| !area.covers(graph, edge.node)) {
                this.gates.insert(graph.spot(node));
                Direction::BOTH.into_iter().for_each(|direction| this.pass_on(graph, node, direction));
            }
        }
        this.mend(graph, u64::MAX);
        this.queue.shrink_to_fit();
        this
    }

    #[inline]
    pub(in crate::nav) fn lanes(&self, graph: &Graph, node: u32) -> &Lanes {
        if self.area.holds(graph.nodes[node as usize].cell) {
            &self.table[node as usize]
        } else {
            &self.outside
        }
    }

    /// The lanes of a node that is known to be in the area.
    #[inline]
    pub(in crate::nav) fn lanes_inside(&self, node: u32) -> &Lanes {
        &self.table[node as usize]
    }

    /// Whether a cell is in the area, and no edge leads out of that.
    pub(in crate::nav) fn encloses(&self, cell: [i32; 3]) -> bool {
        self.gates.is_empty() && self.area.holds(cell)
    }

    /// Says that the lanes of a node will be read soon.
    #[inline]
    pub(in crate::nav) fn prefetch(&self, node: u32) {
        prefetch_at(&self.table, node as usize);
    }

    /// Goal lanes that include no node yet, unless every lane waits to be mended.
    pub(in crate::nav) fn blank_goal(&self) -> Option<GoalLanes> {
        GoalLanes::blank(|direction, landmark| {
            let spreads =
                self.waiting[direction][landmark] > 0 || self.fell_outside[direction] >> landmark & 1 == 1;
            !spreads && self.lifted != Some(landmark)
        })
    }

    /// Gives new nodes blank lanes.
    pub(super) fn add_nodes(&mut self, graph: &Graph, added: &[u32]) {
        grow(&mut self.table, graph, Lanes::UNKNOWN);
        grow(&mut self.added_at, graph, 0);
        for &node in added {
            self.table[node as usize] = Lanes::UNKNOWN;
            self.added_at[node as usize] = self.serial;
        }
    }

    /// Takes in the edges out of a node, which have changed.
    pub(super) fn note_edges(&mut self, graph: &Graph, node: u32) {
        let is_inside = self.area.covers(graph, node);
        for edge in graph.outgoing(&graph.nodes[node as usize]) {
            if is_inside != self.area.covers(graph, edge.node) {
                self.gates.insert(graph.spot(if is_inside { node } else { edge.node }));
            }
            self.relax_between(graph, node, edge.node, Direction::Forward, edge.cost);
            self.relax_between(graph, edge.node, node, Direction::Backward, edge.cost);
        }
    }

    pub(super) fn is_mended(&self) -> bool {
        self.queue.is_empty() && self.fell_outside == [0; 2]
    }

    /// Passes on fallen costs from at most `budget` nodes, and returns from how many.
    pub(super) fn mend(&mut self, graph: &Graph, budget: u64) -> u64 {
        let mut spent = 0;
        while spent < budget && !self.is_mended() {
            spent += 1;
            let Some(Reverse(next)) = self.queue.pop() else {
                self.visit_gate(graph);
                continue;
            };
            self.clock = next.key;
            for (i, waiting) in self.waiting[next.direction as usize].iter_mut().enumerate() {
                *waiting -= u32::from(next.fell >> i & 1);
            }
            if self.area.covers(graph, next.node) && next.serial >= self.added_at[next.node as usize] {
                self.pass_on(graph, next.node, next.direction);
            }
        }
        spent
    }

    /// Relaxes the edges of a node in the area.
    fn pass_on(&mut self, graph: &Graph, node: u32, direction: Direction) {
        let near = self.spreading_costs(graph, node, direction);
        if direction == Direction::Forward {
            for edge in graph.outgoing(&graph.nodes[node as usize]) {
                self.relax(graph, &near, edge.node, direction, edge.cost);
            }
        } else {
            for edge in graph.incoming(node) {
                self.relax(graph, &near, edge.node, direction, edge.cost);
            }
        }
    }

    /// Brings the costs of the outside in through the next gate.
    fn visit_gate(&mut self, graph: &Graph) {
        let Some(&spot) = self.gates.range((self.next_gate, Bound::Unbounded)).next() else {
            self.fell_outside = [0; 2];
            return;
        };
        self.next_gate = Bound::Excluded(spot);
        let Some(gate) = graph.find(&spot) else {
            self.gates.remove(&spot);
            return;
        };
        for edge in graph.incoming(gate) {
            self.relax_between(graph, edge.node, gate, Direction::Forward, edge.cost);
        }
        for edge in graph.outgoing(&graph.nodes[gate as usize]) {
            self.relax_between(graph, edge.node, gate, Direction::Backward, edge.cost);
        }
    }

    /// The costs of a node, without that of a lifted landmark.
    #[inline]
    fn spreading_costs(&self, graph: &Graph, node: u32, direction: Direction) -> Costs {
        let mut costs = self.lanes(graph, node).costs(direction);
        if let Some(lifted) = self.lifted {
            costs[lifted] = NO_WAY;
        }
        costs
    }

    fn relax_between(&mut self, graph: &Graph, near: u32, far: u32, direction: Direction, edge: u16) {
        self.relax(graph, &self.spreading_costs(graph, near, direction), far, direction, edge);
    }

    /// Lowers the costs of the node `far` to those one edge on from `near`, and sees to it that they spread.
    #[inline]
    fn relax(&mut self, graph: &Graph, near: &Costs, far: u32, direction: Direction, edge: u16) {
        if self.area.covers(graph, far) {
            let fell = self.table[far as usize].lower(direction, near, edge);
            if fell != 0 {
                self.enqueue(far, direction, fell, edge);
            }
        } else {
            let fell = self.outside.lower(direction, near, edge);
            if fell != 0 {
                self.fell_outside[direction as usize] |= fell;
                self.next_gate = Bound::Unbounded;
            }
        }
    }

    fn enqueue(&mut self, node: u32, direction: Direction, fell: u16, edge: u16) {
        let key = self.clock + u64::from(edge);
        self.queue.push(Reverse(Pending { key, serial: self.serial, node, direction, fell }));
        self.serial += 1;
        for (i, waiting) in self.waiting[direction as usize].iter_mut().enumerate() {
            *waiting += u32::from(fell >> i & 1);
        }
    }

    /// Takes a landmark out of use until it is [placed](Self::place), and wipes its lanes at some nodes.
    pub(super) fn wipe(&mut self, landmark: usize, nodes: &[u32]) {
        self.lifted = Some(landmark);
        for direction in Direction::BOTH {
            nodes.iter().for_each(|&node| self.table[node as usize].set(direction, landmark, NO_WAY));
        }
    }

    /// Puts a landmark whose lanes are wiped in the whole area at `node`, or nowhere.
    pub(super) fn place(&mut self, landmark: usize, node: Option<u32>) {
        self.lifted = None;
        for direction in Direction::BOTH {
            self.outside.set(direction, landmark, NO_WAY);
            if let Some(node) = node {
                self.table[node as usize].set(direction, landmark, 0);
                self.enqueue(node, direction, 1 << landmark, 0);
            }
        }
    }
}
