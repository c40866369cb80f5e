//! Costs from and to a few far-flung nodes, which give a search a tight bound on the way that is left.
//!
//! This is the ALT heuristic (A*, landmarks and the triangle inequality) of Goldberg and Harrelson. For a landmark L,
//! the way from a node to the goal costs at least d(L, goal) − d(L, node), and at least d(node, L) − d(goal, L). The
//! estimate is the greatest of these over all landmarks.
//!
//! Each landmark has two lanes: the cost from it and the cost to it. A lane need not be exact. It only must never
//! differ across an edge by more than that edge's cost. So a removed edge needs no repair, and an added one spreads
//! until that holds again. All that lies outside the area counts as one node, so ways that leave it are covered.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::graph::{Edge, Graph};
use crate::prefetch::prefetch_at;
use crate::voxel::edits::{Cells, meet};

const LANDMARKS: usize = 16;
const LANES: usize = 2 * LANDMARKS;
/// The cost where there is no way at all.
const NO_WAY: u16 = u16::MAX;
/// The cost of a way that is too long to count.
const FAR: u16 = NO_WAY - 1;
/// Lanes are worked out anew, one after another, once edits have redone this many times as many nodes as there are.
/// Removed edges leave the bounds right, but ever less tight.
const WEAR: usize = 2;
/// How many nodes are tried as seeds in the search for the largest region.
const SEED_TRIES: usize = 16;
/// Resetting the lane of this many nodes counts as one node of a budget.
const RESETS_PER_NODE: u64 = 16;

/// The costs from each landmark, and then the complements of the costs to each. So in every lane, the value of the
/// goal less that of a node is a lower bound.
pub(super) type Lanes = [u16; LANES];

/// The lanes of a node, in one cache line.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Row(Lanes);

/// XOR with this turns a cost into what its lane stores, and back.
const fn flip(lane: usize) -> u16 {
    if lane < LANDMARKS { 0 } else { u16::MAX }
}

/// The lanes of a node that has no way from or to any landmark.
const UNKNOWN: Lanes = {
    let mut lanes = [0; LANES];
    lanes.split_at_mut(LANDMARKS).0.copy_from_slice(&[NO_WAY; LANDMARKS]);
    lanes
};

/// The lanes of a goal. A lane that waits to be mended holds 0, which bounds nothing.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct GoalLanes {
    goal: Lanes,
    /// The version of the landmarks, so that a search notices when they have changed.
    version: u64,
}

impl GoalLanes {
    /// Adds a node to the goal. Each lane keeps its least value, so that the bound holds for whichever is reached.
    pub(super) fn include(&mut self, goal: &Lanes) {
        self.goal.iter_mut().zip(goal).for_each(|(least, &lane)| *least = lane.min(*least));
    }

    /// A lower bound on the cost to the goal from a node with these lanes.
    #[inline]
    pub(super) fn estimate(&self, from: &Lanes) -> u32 {
        // It keeps eight maxima side by side and joins them last, which compiles to a few vector instructions.
        let mut most = [0; 8];
        for (goal, from) in self.goal.as_chunks::<8>().0.iter().zip(from.as_chunks::<8>().0) {
            for i in 0..8 {
                most[i] = goal[i].saturating_sub(from[i]).max(most[i]);
            }
        }
        most.into_iter().fold(0, u16::max).into()
    }

    /// Whether a landmark reaches the start and not the goal, or is reached from the goal and not from the start.
    pub(super) fn rules_out(&self, from: &Lanes) -> bool {
        (0..LANDMARKS).any(|i| {
            (self.goal[i] == NO_WAY && from[i] != NO_WAY)
                || (self.goal[LANDMARKS + i] != 0 && from[LANDMARKS + i] == 0)
        })
    }
}

/// The lanes of every node in an area, and the work that is left to mend them.
#[derive(Clone, Debug)]
pub(super) struct Landmarks {
    pub area: Cells,
    /// The lanes of each node, by its id. Nodes outside the area share `outside`.
    table: Vec<Row>,
    outside: Lanes,
    /// Nodes outside the area with an edge from or to it.
    gates: Vec<u32>,
    /// For each lane, the nodes whose edges may be out of order. A lane that has any is left out.
    pending: [BinaryHeap<Reverse<(u16, u32)>>; LANES],
    /// How many nodes edits have redone since the lanes were last renewed.
    worn: usize,
    /// The lane to renew next; `LANES` if none is due.
    renewing: usize,
    /// Goes up whenever a lane may have changed.
    version: u64,
}

impl Landmarks {
    /// Chooses the landmarks and works out their lanes. The graph must be built in and around `area`.
    pub(super) fn new(graph: &Graph, area: Cells, version: u64) -> Landmarks {
        let mut this = Landmarks {
            area,
            table: vec![Row(UNKNOWN); graph.nodes.len()],
            outside: UNKNOWN,
            gates: Vec::new(),
            pending: Default::default(),
            worn: 0,
            renewing: LANES,
            version,
        };
        let mut inside: Vec<u32> =
            (0..graph.nodes.len() as u32).filter(|&node| this.covers(graph, node)).collect();
        // Ids depend on what was asked before, and the choice of landmarks must not.
        inside.sort_unstable_by_key(|&node| graph.spot(node));
        (0..graph.nodes.len() as u32).for_each(|node| this.note_gates(graph, node));

        // The landmarks go in the largest region in which every node reaches every other, as far as a few tries show.
        let round_trip = |this: &Landmarks, landmark: usize, node: u32| {
            let costs =
                [landmark, LANDMARKS + landmark].map(|lane| this.table[node as usize].0[lane] ^ flip(lane));
            (!costs.contains(&NO_WAY)).then(|| u32::from(costs[0]) + u32::from(costs[1]))
        };
        let mut region = Vec::new();
        let mut untried = inside;
        for _ in 0..SEED_TRIES {
            if untried.len() > region.len() {
                this.place_landmark(graph, 0, untried[untried.len() / 2]);
                let found: Vec<_> =
                    untried.iter().filter_map(|&node| Some((round_trip(&this, 0, node)?, node))).collect();
                untried.retain(|&node| round_trip(&this, 0, node).is_none());
                region = if found.len() > region.len() { found } else { region };
            }
        }
        // Farthest-point selection: each landmark is the node with the longest round trip to those chosen before.
        for landmark in 0..LANDMARKS {
            let Some(&(_, farthest)) = region.iter().max_by_key(|entry| entry.0) else { break };
            this.place_landmark(graph, landmark, farthest);
            for (nearest, node) in &mut region {
                let cost = round_trip(&this, landmark, *node).unwrap_or(0);
                *nearest = if landmark == 0 { cost } else { cost.min(*nearest) };
            }
        }
        this.pending.iter_mut().for_each(BinaryHeap::shrink_to_fit);
        this
    }

    /// Puts a landmark at `node`, and works out both of its lanes.
    fn place_landmark(&mut self, graph: &Graph, landmark: usize, node: u32) {
        for lane in [landmark, LANDMARKS + landmark] {
            self.reset(lane, node);
            self.spread(graph, lane, &mut { u64::MAX });
        }
    }

    /// Wipes a lane, and queues its `root` at a cost of 0.
    fn reset(&mut self, lane: usize, root: u32) {
        self.table
            .iter_mut()
            .map(|row| &mut row.0)
            .chain([&mut self.outside])
            .for_each(|lanes| lanes[lane] = UNKNOWN[lane]);
        self.table[root as usize].0[lane] = flip(lane);
        self.pending[lane].clear();
        self.pending[lane].push(Reverse((0, root)));
    }

    pub(super) fn version(&self) -> u64 {
        self.version
    }

    fn covers(&self, graph: &Graph, node: u32) -> bool {
        let node = &graph.nodes[node as usize];
        meet(&self.area, &[node.cell; 2]) && !node.is_removed()
    }

    #[inline]
    pub(super) fn lanes(&self, graph: &Graph, node: u32) -> &Lanes {
        let [x, y, z] = graph.nodes[node as usize].cell;
        let [min, max] = self.area;
        // One test of the sign bit stands for six comparisons.
        let inside =
            ((x - min[0]) | (max[0] - x) | (y - min[1]) | (max[1] - y) | (z - min[2]) | (max[2] - z)) >= 0;
        if inside { &self.table[node as usize].0 } else { &self.outside }
    }

    /// Says that the lanes of a node will be read soon.
    #[inline]
    pub(super) fn prefetch(&self, node: u32) {
        prefetch_at(&self.table, node as usize);
    }

    /// Goal lanes that include no node yet, unless every lane waits to be mended.
    pub(super) fn blank_goal(&self) -> Option<GoalLanes> {
        let goal = std::array::from_fn(|lane| if self.pending[lane].is_empty() { u16::MAX } else { 0 });
        (goal != [0; LANES]).then_some(GoalLanes { goal, version: self.version })
    }

    /// Notes the outer end of each edge of `node` that crosses the border of the area.
    fn note_gates(&mut self, graph: &Graph, node: u32) {
        for edge in graph.outgoing(&graph.nodes[node as usize]) {
            if self.covers(graph, node) != self.covers(graph, edge.node) {
                let gate = if self.covers(graph, node) { edge.node } else { node };
                if let Err(at) = self.gates.binary_search(&gate) {
                    self.gates.insert(at, gate);
                }
            }
        }
    }

    /// Takes in the graph's last patch, and queues each edge that now is a shortcut in some lane.
    pub(super) fn note_patch(&mut self, graph: &Graph) {
        let [redone, added] = graph.patched();
        if self.table.capacity() < graph.nodes.len() {
            // Doubling would waste too much of the largest array.
            self.table.reserve_exact(graph.nodes.len() - self.table.len() + self.table.len() / 8);
        }
        self.table.resize(graph.nodes.len(), Row(UNKNOWN));
        added.iter().for_each(|&node| self.table[node as usize] = Row(UNKNOWN));
        for &node in redone {
            self.note_gates(graph, node);
            let from = *self.lanes(graph, node);
            for edge in graph.outgoing(&graph.nodes[node as usize]) {
                let to = *self.lanes(graph, edge.node);
                for lane in 0..LANES {
                    let (source, near, far) = if lane < LANDMARKS {
                        (node, from[lane], to[lane])
                    } else {
                        (edge.node, !to[lane], !from[lane])
                    };
                    if onward(near, edge.cost) < far {
                        self.pending[lane].push(Reverse((near, source)));
                    }
                }
            }
        }
        self.version += 1;
        self.worn += redone.len();
    }

    /// Mends, and then renews, for about `budget` nodes. Returns whether there is nothing left to do.
    pub(super) fn maintain(&mut self, graph: &Graph, mut budget: u64) -> bool {
        while budget > 0 {
            if let Some(lane) = self.pending.iter().position(|pending| !pending.is_empty()) {
                self.spread(graph, lane, &mut budget);
            } else if self.renewing < LANES {
                // The landmark itself, or if that is gone the nearest node that is left.
                let lane = self.renewing;
                let inside = (0..self.table.len() as u32).filter(|&node| self.covers(graph, node));
                if let Some(root) = inside.min_by_key(|&node| self.table[node as usize].0[lane] ^ flip(lane))
                {
                    self.reset(lane, root);
                }
                self.renewing = lane + 1;
                budget = budget.saturating_sub(self.table.len() as u64 / RESETS_PER_NODE);
            } else if self.worn > self.table.len() * WEAR {
                self.worn = 0;
                self.renewing = 0;
            } else {
                break;
            }
            self.version += 1;
        }
        self.renewing == LANES && self.pending.iter().all(BinaryHeap::is_empty)
    }

    /// Lowers the costs of a lane from its pending nodes on, by Dijkstra's algorithm, while the budget lasts.
    fn spread(&mut self, graph: &Graph, lane: usize, budget: &mut u64) {
        while *budget > 0
            && let Some(Reverse((queued_at, node))) = self.pending[lane].pop()
        {
            let cost = self.lanes(graph, node)[lane] ^ flip(lane);
            // A cheaper way has been queued since, so this entry is stale.
            if cost < queued_at {
                continue;
            }
            *budget -= 1;
            let mut relax = |edge: &Edge| {
                let cost = onward(cost, edge.cost);
                if cost >= self.lanes(graph, edge.node)[lane] ^ flip(lane) {
                    return;
                }
                if self.covers(graph, edge.node) {
                    self.table[edge.node as usize].0[lane] = cost ^ flip(lane);
                    self.pending[lane].push(Reverse((cost, edge.node)));
                } else {
                    self.outside[lane] = cost ^ flip(lane);
                    self.pending[lane].extend(self.gates.iter().map(|&gate| Reverse((cost, gate))));
                }
            };
            if lane < LANDMARKS {
                graph.outgoing(&graph.nodes[node as usize]).iter().for_each(&mut relax);
            } else {
                graph.incoming(node).for_each(&mut relax);
            }
        }
    }
}

/// The cost one edge farther on.
#[inline]
fn onward(cost: u16, edge: u16) -> u16 {
    if cost == NO_WAY { NO_WAY } else { cost.saturating_add(edge).min(FAR) }
}
