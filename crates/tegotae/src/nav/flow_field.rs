//! One search that leads any number of chasers to a goal.

use super::graph::{GRAIN, Graph};
use super::marks::Marks;
use super::search::buckets::Buckets;
use super::terrain::{Spot, Terrain};
use super::{Planner, Start};
use crate::voxel::BlockStorage;
use crate::voxel::edits::{self, Cells};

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
/// # Ok::<(), tegotae::voxel::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct FlowField {
    marks: Marks,
    open: Buckets,
    /// Cheapest first.
    covered: Vec<u32>,
    /// Scratch space for costs and nodes on their way to `open`.
    better: Vec<[u32; 2]>,
    bounds: Cells,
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
        goals: impl IntoIterator<Item = impl Into<Start>>,
        range: u32,
    ) {
        let profile = planner.profile;
        self.spread::<true>(
            planner,
            &Terrain::new(blocks, &profile),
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
        starts: impl IntoIterator<Item = impl Into<Start>>,
        range: u32,
    ) {
        let profile = planner.profile;
        self.spread::<false>(
            planner,
            &Terrain::new(blocks, &profile),
            &mut starts.into_iter().map(Into::into),
            range,
        );
    }

    fn spread<const INWARD: bool>(
        &mut self,
        planner: &mut Planner,
        terrain: &Terrain,
        sources: &mut dyn Iterator<Item = Start>,
        range: u32,
    ) {
        planner.sync(terrain);
        (self.built_at, self.bounds) = (planner.edit_count(), edits::NO_CELLS);
        let graph = &mut planner.graph;
        self.marks.clear();
        self.open.clear(0);
        self.covered.clear();
        for Start(origin) in sources {
            self.bounds = edits::including(self.bounds, origin.cell(terrain));
            origin.spots(terrain, |spot| {
                let node = graph.node(&spot);
                self.marks.cover(graph.nodes.len());
                if self.marks.improve(node, 0, node) {
                    self.open.push(0, node);
                }
            });
        }
        // No move is free, so nodes of one cost don't bear on each other. Taking each step for all of them lets the
        // processor wait for their memory at the same time.
        while let Some((cost, _)) = self.open.peek() {
            let first = self.covered.len();
            self.open.take_all(|id| {
                if self.marks.open_cost(id).is_some() {
                    self.marks.close(id);
                    self.covered.push(id);
                }
            });
            let [mut min, mut max] = self.bounds;
            for &id in &self.covered[first..] {
                let node = graph.nodes[id as usize];
                for (i, c) in node.cell.into_iter().enumerate() {
                    (min[i], max[i]) = (min[i].min(c), max[i].max(c));
                }
                if INWARD {
                    graph.surround(terrain, id);
                } else if !node.is_expanded() {
                    graph.expand(terrain, id);
                }
                graph.grains::<INWARD>(id).take(1).for_each(|grain| self.marks.prefetch(grain));
            }
            self.bounds = [min, max];
            self.marks.cover(graph.nodes.len());
            let mut count = 0;
            for &id in &self.covered[first..] {
                for grain in graph.grains::<INWARD>(id) {
                    if self.better.len() < count + GRAIN {
                        self.better.resize(count + GRAIN, [0; 2]);
                    }
                    let out = &mut self.better[count..].as_chunks_mut().0[0];
                    count += self.marks.relax(grain, id, cost, range, out);
                }
            }
            for &[cost, node] in &self.better[..count] {
                graph.prefetch::<INWARD>(node);
                self.open.push(cost, node);
            }
        }
        self.bounds = graph.reach.targets.reversed().around(self.bounds);
    }

    /// Whether an edit since it was built may have changed it. Until it is built again, its answers may be wrong.
    pub fn is_stale(&self, planner: &mut Planner, blocks: &impl BlockStorage) -> bool {
        let profile = planner.profile;
        planner.sync(&Terrain::new(blocks, &profile));
        planner.touched_since(self.built_at, &self.bounds)
    }

    /// What the way from `cell` costs.
    pub fn cost(&self, planner: &Planner, cell: [i32; 3]) -> Option<u32> {
        Some(self.marks.get(self.best_in(&planner.graph, cell)?)?.cost)
    }

    /// The next cell on the way from `cell`; a goal's is itself.
    pub fn next(&self, planner: &Planner, cell: [i32; 3]) -> Option<[i32; 3]> {
        let via = self.marks.get(self.best_in(&planner.graph, cell)?)?.via;
        Some(planner.graph.nodes.get(via as usize)?.cell)
    }

    /// The cells that it covers in which the walker stands, with their costs, cheapest first.
    pub fn cells<'a>(&'a self, planner: &'a Planner) -> impl Iterator<Item = ([i32; 3], u32)> {
        self.covered.iter().filter_map(|&id| {
            let node = planner.graph.nodes.get(id as usize).filter(|node| node.is_standing())?;
            (self.best_in(&planner.graph, node.cell) == Some(id))
                .then_some((node.cell, self.marks.get(id)?.cost))
        })
    }

    fn best_in(&self, graph: &Graph, cell: [i32; 3]) -> Option<u32> {
        let ranked = graph.nodes_in(cell).filter_map(|node| {
            let spot = graph.spot(node);
            Some(((!spot.standing, self.marks.get(node)?.cost, spot), node))
        });
        ranked.min().map(|(_, node)| node)
    }

    /// The next spot from one that it covers; a goal's is itself.
    pub(super) fn after(&self, planner: &Planner, spot: &Spot) -> Option<Spot> {
        let via = self.marks.get(planner.graph.find(spot)?)?.via;
        ((via as usize) < planner.graph.nodes.len()).then(|| planner.graph.spot(via))
    }
}
