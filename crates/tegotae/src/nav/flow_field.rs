//! One search that leads any number of chasers to a goal.
//!
//! It is Dijkstra's algorithm from all the goals at once, backward along the edges, over a bucket queue. No move costs
//! less than a straight step, so nodes whose costs differ by less than that can't improve each other. Each round
//! takes all such nodes as one batch, which lets the processor wait for their memory at the same time.

use std::hint::select_unpredictable;

use super::graph::{Edge, EdgeGroup, GROUP_SIZE, Graph, Node};
use super::search::buckets::Buckets;
use super::terrain::{Spot, Terrain};
use super::{Location, Planner};
use crate::voxel::BlockStorage;
use crate::voxel::edits::{self, Cells};

const UNREACHED: u32 = u32::MAX;
/// A field is dense if it covers more than one in this many of the graph's nodes.
const DENSE_SHARE: usize = 16;

/// For each cell within a range of some goals, the cost and the next cell of a cheapest way to one.
///
/// It belongs with the [`Planner`] that built it. [`Follower::steer_along`](super::Follower::steer_along) takes
/// a body down it. For a target that moves, build it again every few ticks.
///
/// ```
/// use tegotae::nav::{FlowField, Planner, Profile};
/// use tegotae::voxel::{Block, World};
///
/// let mut world = World::new();
/// world.fill([0, -1, 0], [9, -1, 0], Block::SOLID)?;
/// let (mut planner, mut field) = (Planner::new(Profile::default()), FlowField::new());
/// field.build(&mut planner, &world, [[9, 0, 0]], 1000);
/// assert_eq!(field.next(&planner, [0, 0, 0]), Some([1, 0, 0]));
/// assert_eq!(field.cost(&planner, [0, 0, 0]), Some(90));
/// # Ok::<(), tegotae::voxel::VoxelError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct FlowField {
    /// The cost of each node, by its id. The way on is not kept: it is the edge that agrees with these costs.
    costs: Vec<u32>,
    /// Its ways lead to its sources, not away from them.
    inward: bool,
    open: Buckets,
    /// The nodes that it has reached, cheapest first.
    covered: Vec<u32>,
    /// Scratch space for costs and nodes on their way to `open`.
    better: Vec<[u32; 2]>,
    /// A box around the cells whose moves could change it.
    bounds: Cells,
    /// The planner's count of edits when it was built.
    built_at: u64,
}

impl FlowField {
    /// A field that covers nothing.
    pub fn new() -> FlowField {
        FlowField::default()
    }

    /// Covers every cell from which one of `goals` costs at most `range`. A goal is a cell or a body; one where the
    /// walker can't be is left out.
    pub fn build(
        &mut self,
        planner: &mut Planner,
        blocks: &impl BlockStorage,
        goals: impl IntoIterator<Item = impl Into<Location>>,
        range: u32,
    ) {
        let agent = planner.agent;
        self.spread::<true>(
            planner,
            &Terrain::new(blocks, &agent),
            &mut goals.into_iter().map(Into::into),
            range,
        );
    }

    /// The other way round: covers every cell that costs at most `range` from one of `starts`. Then
    /// [`next`](Self::next) gives the cell before, and the field is not one to follow.
    pub fn build_outward(
        &mut self,
        planner: &mut Planner,
        blocks: &impl BlockStorage,
        starts: impl IntoIterator<Item = impl Into<Location>>,
        range: u32,
    ) {
        let agent = planner.agent;
        self.spread::<false>(
            planner,
            &Terrain::new(blocks, &agent),
            &mut starts.into_iter().map(Into::into),
            range,
        );
    }

    /// Runs the search: along incoming edges if `INWARD`, and otherwise along outgoing ones.
    fn spread<const INWARD: bool>(
        &mut self,
        planner: &mut Planner,
        terrain: &Terrain,
        sources: &mut dyn Iterator<Item = Location>,
        range: u32,
    ) {
        planner.sync(terrain);
        self.built_at = planner.edit_count();
        self.inward = INWARD;
        let graph = &mut planner.graph;
        let mut bounds = edits::NO_CELLS;
        self.forget();
        for Location(origin) in sources {
            bounds = edits::including(bounds, origin.cell(terrain));
            origin.spots(terrain, |spot| {
                let node = graph.node(&spot);
                self.make_room(graph);
                if self.costs[node as usize] != 0 {
                    self.costs[node as usize] = 0;
                    self.open.push(0, node);
                }
            });
        }
        while self.open.peek().is_some() {
            let first = self.covered.len();
            self.open.take_range(terrain.floor.straight, |cost, id| {
                // An entry is stale if a cheaper way to its node was found after it was pushed.
                if self.costs[id as usize] == cost {
                    self.covered.push(id);
                }
            });
            for &id in &self.covered[first..] {
                if INWARD {
                    graph.complete_incoming(terrain, id);
                } else {
                    graph.expand_and_link(terrain, id);
                }
            }
            self.make_room(graph);
            let count = self.relax_from::<INWARD>(graph, first, range);
            for &[cost, node] in &self.better[..count] {
                graph.prefetch::<INWARD>(node);
                self.open.push(cost, node);
            }
        }
        self.bounds = graph.reach.targets.reversed().around(self.including_covered(graph, bounds));
    }

    /// Whether it covers so much of the graph that going through all nodes in order beats hopping about in memory.
    fn is_dense(&self) -> bool {
        self.covered.len() > self.costs.len() / DENSE_SHARE
    }

    /// Grows a box of cells to hold every node that it covers.
    #[inline(never)]
    fn including_covered(&self, graph: &Graph, [mut min, mut max]: Cells) -> Cells {
        let include = |node: &Node| {
            for (i, c) in node.cell.into_iter().enumerate() {
                min[i] = min[i].min(c);
                max[i] = max[i].max(c);
            }
        };
        if self.is_dense() {
            let nodes = graph.nodes.iter().zip(&self.costs);
            nodes.filter_map(|(node, &cost)| (cost != UNREACHED).then_some(node)).for_each(include);
        } else {
            self.covered.iter().map(|&id| &graph.nodes[id as usize]).for_each(include);
        }
        [min, max]
    }

    /// Empties it, in a time that follows from what it covers and not from the size of the graph.
    fn forget(&mut self) {
        if self.is_dense() {
            self.costs.fill(UNREACHED);
        } else {
            self.covered.iter().for_each(|&id| self.costs[id as usize] = UNREACHED);
        }
        self.covered.clear();
        self.open.clear(0);
    }

    fn make_room(&mut self, graph: &Graph) {
        self.costs.resize(self.costs.len().max(graph.nodes.len()), UNREACHED);
    }

    /// Relaxes the edges of the covered nodes from the `first` on, and returns how many ways it put in `better`.
    #[inline(never)]
    fn relax_from<const INWARD: bool>(&mut self, graph: &Graph, first: usize, range: u32) -> usize {
        let costs = &mut self.costs[..];
        let better = &mut self.better;
        let mut count = 0;
        for &id in &self.covered[first..] {
            let cost = costs[id as usize];
            graph.for_each_group::<INWARD>(
                id,
                #[inline(always)]
                |group| {
                    if better.len() < count + GROUP_SIZE {
                        better.resize(count + GROUP_SIZE, [0; 2]);
                    }
                    count += relax(costs, group, cost, range, &mut better[count..].as_chunks_mut().0[0]);
                },
            );
        }
        count
    }

    /// Whether an edit since it was built may have changed it. Until it is built again, its answers may be wrong.
    pub fn is_stale(&self, planner: &mut Planner, blocks: &impl BlockStorage) -> bool {
        let agent = planner.agent;
        planner.sync(&Terrain::new(blocks, &agent));
        planner.touched_since(self.built_at, &self.bounds)
    }

    /// What the way from `cell` costs.
    pub fn cost(&self, planner: &Planner, cell: [i32; 3]) -> Option<u32> {
        self.cost_of(self.best_in(&planner.graph, cell)?)
    }

    /// The next cell on the way from `cell`; a goal's is itself.
    pub fn next(&self, planner: &Planner, cell: [i32; 3]) -> Option<[i32; 3]> {
        let graph = &planner.graph;
        Some(graph.nodes[self.onward(graph, self.best_in(graph, cell)?)? as usize].cell)
    }

    /// The cells that it covers in which the walker stands, with their costs, cheapest first.
    pub fn cells<'a>(&'a self, planner: &'a Planner) -> impl Iterator<Item = ([i32; 3], u32)> {
        self.covered.iter().filter_map(|&id| {
            let node = planner.graph.nodes.get(id as usize).filter(|node| node.is_standing())?;
            (self.best_in(&planner.graph, node.cell) == Some(id)).then_some((node.cell, self.cost_of(id)?))
        })
    }

    /// The node that stands for a cell: one that stands if there is any, and of those the cheapest.
    fn best_in(&self, graph: &Graph, cell: [i32; 3]) -> Option<u32> {
        let ranked = graph.nodes_in(cell).filter_map(|node| {
            let spot = graph.spot(node);
            Some(((!spot.standing, self.cost_of(node)?, spot), node))
        });
        ranked.min().map(|(_, node)| node)
    }

    /// The next spot from one that it covers; a goal's is itself.
    pub(super) fn after(&self, planner: &Planner, spot: &Spot) -> Option<Spot> {
        let graph = &planner.graph;
        Some(graph.spot(self.onward(graph, graph.find(spot)?)?))
    }

    fn cost_of(&self, node: u32) -> Option<u32> {
        self.costs.get(node as usize).copied().filter(|&cost| cost != UNREACHED)
    }

    /// The next node on a cheapest way; of equal ones, that which gets farthest, and then the first.
    fn onward(&self, graph: &Graph, node: u32) -> Option<u32> {
        let here = self.cost_of(node)?;
        let rank = |edge: &Edge| {
            // Even in a stale field, costs only fall along the way.
            let there = self.cost_of(edge.node).filter(|&there| there < here)?;
            Some(((there.saturating_add(edge.cost.into()), there), edge.node))
        };
        let best = if self.inward {
            graph.outgoing(&graph.nodes[node as usize]).iter().filter_map(rank).min_by_key(|way| way.0)
        } else {
            graph.incoming(node).filter_map(rank).min_by_key(|way| way.0)
        };
        best.map(|way| way.1).or((here == 0).then_some(node))
    }
}

/// Lowers `costs` across the edges of a node that costs `cost`, as far as `range`. Puts the cost and node of each
/// better way in `out`, and returns their number. Which are better is too hard to predict, so nothing branches on it.
#[inline(always)]
fn relax(
    costs: &mut [u32],
    group: EdgeGroup,
    cost: u32,
    range: u32,
    out: &mut [[u32; 2]; GROUP_SIZE],
) -> usize {
    let edges = *group.edges;
    let mut count = 0;
    let known = edges.map(|edge| costs[edge.node as usize]);
    // Backwards, because filler may name the same node as a true edge before it.
    for i in (0..GROUP_SIZE).rev() {
        let node = edges[i].node;
        let cost = cost.saturating_add(edges[i].cost.into());
        let better = (i < group.len) & (cost <= range) & (cost < known[i]);
        costs[node as usize] = select_unpredictable(better, cost, known[i]);
        out[count] = [cost, node];
        count += usize::from(better);
    }
    count
}
