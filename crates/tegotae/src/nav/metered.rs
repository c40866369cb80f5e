//! The graph as budgeted searches read it: by spots, and with the work that each read would take on cold ground.
//!
//! Whatever the planner has cached, each call here gives the same edges in the same order, and the same work. So a
//! budget runs out at the same node in every run. The planner must be in sync with the blocks.

use super::Planner;
use super::terrain::{MoveKind, Spot, Terrain};

/// An edge, with the spot at its other end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub spot: Spot,
    pub cost: u16,
    pub kind: MoveKind,
}

/// Work, in units of about a tenth of a microsecond on cold ground. Only the blocks and the profile decide it.
pub(super) type Work = u32;

/// A column of the graph is this many cells high, and begins at a multiple of that.
pub(super) const COLUMN_HEIGHT: i32 = 16;

impl Planner {
    /// Visits the edges out of a spot, and returns the work of finding them. A place that is no longer a spot has none.
    pub(super) fn steps_from(&mut self, terrain: &Terrain, spot: &Spot, mut visit: impl FnMut(Step)) -> Work {
        let node = match self.graph.find(spot) {
            Some(node) => node,
            None if terrain.is_spot(spot.feet) => self.graph.node(spot),
            None => return 50,
        };
        if !self.graph.nodes[node as usize].is_expanded() {
            self.graph.expand(terrain, node);
        }
        for edge in self.graph.outgoing(&self.graph.nodes[node as usize]) {
            visit(Step { spot: self.graph.spot(edge.node), cost: edge.cost, kind: MoveKind::UNKNOWN });
        }
        50
    }

    /// Finds the edges out of every spot in the column whose lowest cell is `bottom`, and returns the work of that.
    pub(super) fn build_column(&mut self, terrain: &Terrain, bottom: [i32; 3]) -> Work {
        let top = [bottom[0], bottom[1] + COLUMN_HEIGHT - 1, bottom[2]];
        self.graph.build_area(terrain, [bottom, top]);
        let mut work = 2;
        terrain.spots_between(bottom, top, |_| work += 50);
        work
    }

    /// Visits the edges into a spot. That is quick once the columns that they may come from have been built: those
    /// that meet `reach.targets.reversed()` around its cell. It builds no others.
    pub(super) fn steps_into(&mut self, terrain: &Terrain, spot: &Spot, mut visit: impl FnMut(Step)) {
        let Some(node) = self.graph.find(spot) else { return };
        self.graph.complete_incoming(terrain, node);
        for edge in self.graph.incoming(node) {
            visit(Step { spot: self.graph.spot(edge.node), cost: edge.cost, kind: MoveKind::UNKNOWN });
        }
    }
}
