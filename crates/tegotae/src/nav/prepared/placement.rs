//! Where landmarks go, and their first lanes.
//!
//! A landmark bounds a way well if it lies behind the start or beyond the goal. They all go in the largest region
//! in which every node reaches every other. Half are spread evenly around its rim. Each of the others is the node
//! farthest from those before it, which finds the ends of caves and of long detours.

use super::area::Area;
use super::landmarks::Landmarks;
use super::lanes::{Direction, LANDMARKS, Lanes, NO_WAY, onward};
use crate::nav::graph::{Edge, Graph};
use crate::nav::search::buckets::Buckets;
use crate::voxel::edits::{self, Cells};

/// How many landmarks go on the rim: one at each corner, and one in the middle of each side.
const ON_RIM: usize = 8;
/// How many nodes are tried as seeds in the search for the largest region.
const SEED_TRIES: usize = 16;

/// Chooses the landmarks among the nodes `inside` the area, which are sorted by spot, and works out their lanes.
pub(super) fn build(graph: &Graph, area: Area, inside: &[u32]) -> Landmarks {
    let mut search = Dijkstra::new(graph, inside);
    let region = largest_region(&mut search, inside);
    let cell_of = |node: u32| graph.nodes[node as usize].cell;
    let bounds = region.iter().map(|&node| cell_of(node)).fold(edits::NO_CELLS, edits::including);
    let mut table = vec![Lanes::UNKNOWN; graph.nodes.len()];
    for landmark in 0..if region.is_empty() { 0 } else { LANDMARKS } {
        let aim = Aim::new(bounds, landmark);
        let miss = |&&node: &&u32| aim.miss(cell_of(node), &table[node as usize]);
        let Some(&root) = region.iter().min_by_key(miss) else { break };
        for direction in Direction::BOTH {
            search.run(root, direction, |node, cost| table[node as usize].set(direction, landmark, cost));
        }
    }
    Landmarks::new(graph, area, table, inside)
}

/// The most nodes that all reach each other, as far as a few tries show.
fn largest_region(search: &mut Dijkstra, inside: &[u32]) -> Vec<u32> {
    let mut largest = Vec::new();
    let mut untried = inside.to_vec();
    for _ in 0..SEED_TRIES {
        if untried.len() <= largest.len() {
            break;
        }
        let mut directions = vec![0_u8; search.costs.len()];
        for direction in Direction::BOTH {
            search.run(untried[untried.len() / 2], direction, |node, _| directions[node as usize] += 1);
        }
        let region: Vec<u32> = untried.extract_if(.., |node| directions[*node as usize] == 2).collect();
        if region.len() > largest.len() {
            largest = region;
        }
    }
    largest
}

/// Where a landmark should be.
#[derive(Clone, Copy, Debug)]
pub(super) enum Aim {
    /// Near a point in the plane of the region's two longest axes: X and Z for most worlds, but X and Y for one that is
    /// seen from the side.
    Rim { axes: [usize; 2], at: [i64; 2] },
    /// Far from the first so many landmarks.
    FarFrom(usize),
}

impl Aim {
    /// The box around the region must not be empty.
    pub(super) fn new([min, max]: Cells, landmark: usize) -> Aim {
        const HALVES: [[i64; 2]; ON_RIM] = [[0, 0], [2, 2], [2, 0], [0, 2], [1, 0], [1, 2], [2, 1], [0, 1]];
        let Some(halves) = HALVES.get(landmark) else { return Aim::FarFrom(landmark) };
        let size = |axis: usize| i64::from(max[axis] - min[axis]);
        let mut axes = [1, 0, 2];
        axes.sort_by_key(|&axis| size(axis));
        let axes = [axes[1], axes[2]];
        Aim::Rim { axes, at: [0, 1].map(|i| i64::from(min[axes[i]]) + size(axes[i]) * halves[i] / 2) }
    }

    /// A rank that is lower the better a node would do.
    pub(super) fn miss(&self, cell: [i32; 3], lanes: &Lanes) -> u64 {
        match *self {
            Aim::Rim { axes, at } => (0..2).map(|i| at[i].abs_diff(cell[axes[i]].into()).pow(2)).sum(),
            Aim::FarFrom(count) => u64::from(u32::MAX - lanes.least_round_trip(count)),
        }
    }
}

/// Dijkstra's algorithm within the area, for one lane at a time. Its costs lie side by side and its queue is of
/// buckets, which makes it several times as fast as mending a lane from nothing.
struct Dijkstra<'a> {
    graph: &'a Graph,
    /// The costs before a search. That of a node outside the area is 0, so no way ever improves on it.
    blank: Vec<u16>,
    costs: Vec<u16>,
    open: Buckets,
}

impl<'a> Dijkstra<'a> {
    fn new(graph: &'a Graph, inside: &[u32]) -> Dijkstra<'a> {
        let mut blank = vec![0; graph.nodes.len()];
        inside.iter().for_each(|&node| blank[node as usize] = NO_WAY);
        Dijkstra { graph, costs: blank.clone(), blank, open: Buckets::default() }
    }

    /// Visits each node that has a way from or to `root`, with its cost.
    fn run(&mut self, root: u32, direction: Direction, mut visit: impl FnMut(u32, u16)) {
        let Dijkstra { graph, blank, costs, open } = self;
        costs.copy_from_slice(blank);
        costs[root as usize] = 0;
        open.clear(0);
        open.push(0, root);
        while let Some((key, node)) = open.peek() {
            open.take();
            let cost = costs[node as usize];
            if u32::from(cost) < key {
                continue;
            }
            visit(node, cost);
            let relax = |edge: &Edge| {
                let cost = onward(cost, edge.cost);
                if cost < costs[edge.node as usize] {
                    costs[edge.node as usize] = cost;
                    open.push(cost.into(), edge.node);
                }
            };
            match direction {
                Direction::Forward => graph.outgoing(&graph.nodes[node as usize]).iter().for_each(relax),
                Direction::Backward => graph.incoming(node).for_each(relax),
            }
        }
    }
}
