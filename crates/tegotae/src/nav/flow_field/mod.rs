//! One search that leads any number of chasers to a goal.

mod flood;
mod slices;

use flood::{Flood, UNREACHED};
use slices::SlicedFlood;

use super::graph::{Edge, Graph};
use super::terrain::{Spot, Terrain};
use super::{Location, Planner};
use crate::voxel::BlockStorage;

/// For each cell within a range of some goals, the cost and the next cell of a cheapest way to one.
///
/// It belongs with the [`Planner`] that built it. [`Follower::steer_along`](super::Follower::steer_along) takes
/// a body down it. For a target that moves, build it again every few ticks, at once or
/// [a slice at a time](FlowField::begin).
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
#[doc(alias = "Dijkstra map")]
pub struct FlowField {
    /// The last complete field, which gives all answers.
    whole: Flood,
    /// The one that is being built a slice at a time, or the memory for it.
    next: Option<Box<SlicedFlood>>,
    is_building: bool,
}

impl FlowField {
    /// A field that covers nothing.
    pub fn new() -> FlowField {
        FlowField::default()
    }

    /// Covers every cell from which one of `goals` costs at most `range`. A goal is a cell or a body. A cell in which
    /// the walker can't be is left out. For a body where the walker doesn't fit, it takes the nearest place close by.
    pub fn build(
        &mut self,
        planner: &mut Planner,
        blocks: &impl BlockStorage,
        goals: impl IntoIterator<Item = impl Into<Location>>,
        range: u32,
    ) {
        let agent = planner.agent.clone();
        let goals = &mut goals.into_iter().map(Into::into);
        self.build_whole::<true>(planner, &Terrain::new(blocks, &agent), goals, range);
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
        let agent = planner.agent.clone();
        let starts = &mut starts.into_iter().map(Into::into);
        self.build_whole::<false>(planner, &Terrain::new(blocks, &agent), starts, range);
    }

    fn build_whole<const INWARD: bool>(
        &mut self,
        planner: &mut Planner,
        terrain: &Terrain,
        sources: &mut dyn Iterator<Item = Location>,
        range: u32,
    ) {
        self.is_building = false;
        self.whole.begin::<INWARD>(planner, terrain, sources, range);
        self.whole.run::<INWARD>(&mut planner.graph, terrain, u64::MAX, |_, _| {});
    }

    /// Begins a [`build`](Self::build) that [`resume`](Self::resume) carries out a slice at a time. Until that ends,
    /// the field gives the answers that it gave before. Another `begin`, or a whole build, calls it off.
    ///
    /// ```
    /// use tegotae::nav::{FlowField, Planner, Profile};
    /// use tegotae::voxel::{Block, World};
    ///
    /// let mut world = World::new();
    /// world.fill([0, -1, 0], [9, -1, 0], Block::SOLID)?;
    /// let (mut planner, mut field) = (Planner::new(Profile::default()), FlowField::new());
    /// field.build(&mut planner, &world, [[9, 0, 0]], 1000);
    ///
    /// field.begin(&mut planner, &world, [[2, 0, 0]], 1000);
    /// while !field.resume(&mut planner, &world, 4) {
    ///     assert_eq!(field.cost(&planner, [0, 0, 0]), Some(90));
    /// }
    /// assert_eq!(field.cost(&planner, [0, 0, 0]), Some(20));
    /// # Ok::<(), tegotae::voxel::VoxelError>(())
    /// ```
    pub fn begin(
        &mut self,
        planner: &mut Planner,
        blocks: &impl BlockStorage,
        goals: impl IntoIterator<Item = impl Into<Location>>,
        range: u32,
    ) {
        let agent = planner.agent.clone();
        let goals = &mut goals.into_iter().map(Into::into);
        self.next.get_or_insert_default().begin(planner, &Terrain::new(blocks, &agent), goals, range);
        self.is_building = true;
    }

    /// Goes on from [`begin`](Self::begin) for at most `nodes` nodes. Returns whether nothing is left to do: the new
    /// field has taken over, or none was begun.
    ///
    /// Edits never make it start again. If one touches what it has done, the new field [is stale](Self::is_stale).
    pub fn resume(&mut self, planner: &mut Planner, blocks: &impl BlockStorage, nodes: u64) -> bool {
        let agent = planner.agent.clone();
        if let Some(next) = self.next.as_mut().filter(|_| self.is_building)
            && next.resume(planner, &Terrain::new(blocks, &agent), nodes)
        {
            std::mem::swap(&mut self.whole, &mut next.flood);
            self.is_building = false;
        }
        !self.is_building
    }

    /// Whether an edit since its build began may have changed it. Until it is built again, its answers may be wrong.
    pub fn is_stale(&self, planner: &mut Planner, blocks: &impl BlockStorage) -> bool {
        let agent = planner.agent.clone();
        let terrain = Terrain::new(blocks, &agent);
        planner.sync(&terrain);
        self.whole.was_disturbed || self.whole.is_touched(planner, &terrain)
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
        self.whole.covered.iter().filter_map(|&id| {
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
        self.whole.costs.get(node as usize).copied().filter(|&cost| cost != UNREACHED)
    }

    /// The next node on a cheapest way; of equal ones, that which gets farthest, and then the first.
    fn onward(&self, graph: &Graph, node: u32) -> Option<u32> {
        let here = self.cost_of(node)?;
        let rank = |edge: &Edge| {
            // Even in a stale field, costs only fall along the way.
            let there = self.cost_of(edge.node).filter(|&there| there < here)?;
            Some(((there.saturating_add(edge.cost.into()), there), edge.node))
        };
        let best = if !self.whole.is_outward {
            graph.outgoing(&graph.nodes[node as usize]).iter().filter_map(rank).min_by_key(|way| way.0)
        } else {
            graph.incoming(node).filter_map(rank).min_by_key(|way| way.0)
        };
        best.map(|way| way.1).or((here == 0).then_some(node))
    }
}
