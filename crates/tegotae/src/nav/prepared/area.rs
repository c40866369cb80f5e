//! Which nodes are prepared.

use crate::nav::graph::Graph;
use crate::voxel::edits::Cells;

/// The prepared cells. Every spot in them has a node, with all its edges in and out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Area(pub Cells);

impl Area {
    #[inline]
    pub(super) fn holds(&self, [x, y, z]: [i32; 3]) -> bool {
        let [min, max] = self.0;
        // One test of the sign bit stands for six comparisons.
        ((x - min[0]) | (max[0] - x) | (y - min[1]) | (max[1] - y) | (z - min[2]) | (max[2] - z)) >= 0
    }

    /// Whether an id stands for a node in the area.
    #[inline]
    pub(super) fn covers(&self, graph: &Graph, node: u32) -> bool {
        let node = &graph.nodes[node as usize];
        self.holds(node.cell) && !node.is_removed()
    }
}
