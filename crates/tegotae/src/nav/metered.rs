//! The graph as budgeted searches read it: by spots, and with the work that each read would take on cold ground.
//!
//! Whatever the planner has cached, each call here gives the same edges in the same order, and the same work. So a
//! budget runs out at the same node in every run. The planner must be in sync with the blocks.

use super::Planner;
use super::graph::Graph;
use super::terrain::{Effort, MoveKind, Spot, Terrain};

/// An edge, with the spot at its other end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub spot: Spot,
    pub cost: u16,
    pub kind: MoveKind,
}

/// An edge into a spot, with the spot that it comes from.
pub(super) struct StepInto<'a> {
    pub spot: Spot,
    pub cost: u16,
    graph: &'a Graph,
    ends: [u32; 2],
}

impl StepInto<'_> {
    /// Only outgoing edges have their kinds beside them, so this has to search the list at the edge's start.
    #[inline]
    pub(super) fn kind(&self) -> MoveKind {
        self.graph.kind_of(self.ends[0], self.ends[1])
    }
}

/// Work, in units of about a tenth of a microsecond on cold ground. Only the blocks and the profile decide it.
pub(super) type Work = u32;

/// The graph is built in columns of this many cells.
pub(super) const COLUMN_HEIGHT: i32 = 16;

/// The work of finding that a place is no longer a spot, for a body of the default size.
const NO_SPOT: Effort = Effort(1);

impl Planner {
    /// Visits the edges out of a spot, and returns the work of finding them. A place that is no longer a spot has none.
    pub(super) fn steps_from(&mut self, terrain: &Terrain, spot: &Spot, mut visit: impl FnMut(Step)) -> Work {
        let graph = &mut self.graph;
        if terrain.is_aloft() {
            let near = graph.airspace().around(terrain, spot);
            let mut visit = |spot, cost| visit(Step { spot, cost, kind: MoveKind::UNKNOWN });
            let effort = near.for_each_move(|found| visit(found.to, found.cost));
            terrain.links_aloft(spot, false, visit);
            return terrain.work_of(effort);
        }
        let Some(id) = graph.node_if_spot(terrain, spot) else { return terrain.work_of(NO_SPOT) };
        if !graph.nodes[id as usize].is_expanded() {
            graph.expand(terrain, id);
        }
        let node = &graph.nodes[id as usize];
        for (edge, &kind) in graph.outgoing(node).iter().zip(graph.outgoing_kinds(node)) {
            visit(Step { spot: graph.spot(edge.node), cost: edge.cost, kind });
        }
        terrain.work_of(node.effort())
    }

    /// Finds the edges out of every spot in the column whose lowest cell is `bottom`, and returns the work of that.
    pub(super) fn build_column(&mut self, terrain: &Terrain, bottom: [i32; 3]) -> Work {
        self.graph.build_column(terrain, bottom)
    }

    /// Visits the edges into a spot. That is quick once the columns that they may come from have been built: those
    /// that meet `reach.targets.reversed()` around its cell. It builds no others.
    pub(super) fn steps_into(&mut self, terrain: &Terrain, spot: &Spot, mut visit: impl FnMut(StepInto)) {
        let Some(node) = self.graph.node_with_incoming(terrain, spot) else { return };
        let graph = &self.graph;
        for edge in graph.incoming(node) {
            visit(StepInto { spot: graph.spot(edge.node), cost: edge.cost, graph, ends: [edge.node, node] });
        }
    }
}
