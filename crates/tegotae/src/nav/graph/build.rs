//! Building whole columns, which is the only way to know all the edges into a node.

use super::damage::each_column;
use super::{Graph, index};
use crate::nav::metered::{COLUMN_HEIGHT, Work};
use crate::nav::terrain::{Spot, Terrain};
use crate::voxel::edits::Cells;
use crate::voxel::fixed::each;
use crate::voxel::world::cells_between;

/// The work of looking for the spots of a column, for each column of the body's footprint.
const COLUMN_WORK: Work = 2;

impl Graph {
    /// Makes sure that all the edges into a node are known, by building every tile that might have one.
    #[inline]
    pub(in crate::nav) fn complete_incoming(&mut self, terrain: &Terrain, node: u32) {
        if !self.has_all_incoming(node) {
            self.build_tiles_around(terrain, node);
        }
        if !terrain.links.is_empty() {
            self.build_link_starts(terrain, [self.nodes[node as usize].cell; 2]);
        }
    }

    /// Builds the starts of the links that end in `cells`. No flag says that this is done, since an edit anywhere may undo it.
    #[inline(never)]
    pub(in crate::nav) fn build_link_starts(&mut self, terrain: &Terrain, cells: Cells) {
        terrain.links.ending_in(cells).for_each(|(_, link)| self.build_cell(terrain, link.start()));
    }

    /// Builds the column that holds a cell.
    pub(in crate::nav) fn build_cell(&mut self, terrain: &Terrain, cell: [i32; 3]) {
        self.build_columns(terrain, index::tile_of(cell), 1 << index::column_of(cell));
    }

    #[cold]
    fn build_tiles_around(&mut self, terrain: &Terrain, node: u32) {
        if terrain.is_aloft() {
            // A flier can take each move back, so all edges into a node come from where its own lead.
            self.expand_and_link(terrain, node);
            for at in 0..self.outgoing(&self.nodes[node as usize]).len() {
                self.expand_and_link(terrain, self.outgoing(&self.nodes[node as usize])[at].node);
            }
            return;
        }
        self.build_tiles(terrain, self.reach.targets.reversed().around([self.nodes[node as usize].cell; 2]));
        self.mark_complete(node);
    }

    /// The node of a spot with all its incoming edges, unless it is no spot. It builds only the columns that an edge to
    /// the spot may come from.
    #[inline]
    pub(in crate::nav) fn node_with_incoming(&mut self, terrain: &Terrain, spot: &Spot) -> Option<u32> {
        if !terrain.links.is_empty() {
            self.build_link_starts(terrain, [terrain.cell_of(spot); 2]);
        }
        if let Some(node) = self.find(spot).filter(|&node| self.has_all_incoming(node)) {
            return Some(node);
        }
        let sources = self.reach.targets.reversed().around([terrain.cell_of(spot); 2]);
        for tile in cells_between(index::tile_of(sources[0]), index::tile_of(sources[1])) {
            self.build_columns(terrain, tile, columns_in(tile, &sources));
        }
        let node = self.find(spot)?;
        self.mark_complete(node);
        Some(node)
    }

    #[inline]
    fn has_all_incoming(&self, node: u32) -> bool {
        self.incoming.get(node as usize).is_some_and(|incoming| incoming.is_complete)
    }

    fn mark_complete(&mut self, node: u32) {
        self.cover_incoming();
        self.incoming[node as usize].is_complete = true;
        self.index.tile_mut(index::tile_of(self.nodes[node as usize].cell)).has_complete = true;
    }

    /// Builds the area that landmarks rest on, as [`build_tiles`](Self::build_tiles) does, and takes note of it.
    pub(in crate::nav) fn build_area(&mut self, terrain: &Terrain, cells: Cells) {
        self.build_tiles(terrain, cells);
        self.last_area = cells;
    }

    /// Gives every spot in the tiles that meet `cells` a node with its edges, and puts those in the incoming lists.
    #[inline(never)]
    pub(in crate::nav) fn build_tiles(&mut self, terrain: &Terrain, cells: Cells) {
        for tile in cells_between(index::tile_of(cells[0]), index::tile_of(cells[1])) {
            self.build_columns(terrain, tile, u64::MAX);
        }
    }

    /// Builds the [`COLUMN_HEIGHT`] cells from `bottom` up, and returns the work that those take on cold ground.
    pub(in crate::nav) fn build_column(&mut self, terrain: &Terrain, bottom: [i32; 3]) -> Work {
        let column = index::column_of(bottom);
        let levels = bottom[1]..bottom[1] + COLUMN_HEIGHT;
        let mut work = COLUMN_WORK * self.walker.footprint().pow(2) as Work;
        for tile in
            cells_between(index::tile_of(bottom), index::tile_of([bottom[0], levels.end - 1, bottom[2]]))
        {
            self.build_columns(terrain, tile, 1 << column);
            let listed =
                self.index.tile(tile).into_iter().flat_map(|tile| self.index.nodes_of_column(tile, column));
            for node in
                listed.map(|(id, _)| &self.nodes[id as usize]).filter(|node| levels.contains(&node.cell[1]))
            {
                // Finding a spot and entering its edges in the incoming lists takes about as long as finding those edges.
                work = work.saturating_add(2 * terrain.work_of(node.effort()));
            }
        }
        work
    }

    /// Builds the columns of a tile that lie in `cells` and are not built yet, until `budget` is spent. Returns whether
    /// it got through them.
    pub(in crate::nav) fn build_within(
        &mut self,
        terrain: &Terrain,
        tile: [i32; 3],
        cells: &Cells,
        budget: &mut u64,
    ) -> bool {
        for column in each_column(columns_in(tile, cells) & !self.index.built(tile)) {
            if *budget == 0 {
                return false;
            }
            *budget =
                budget.saturating_sub(self.build_column(terrain, index::bottom_of(tile, column)).into());
        }
        true
    }

    /// Builds those columns of a tile whose bits are set.
    fn build_columns(&mut self, terrain: &Terrain, tile: [i32; 3], columns: u64) {
        let missing = columns & !self.index.built(tile);
        if missing == 0 {
            return;
        }
        for column in each_column(missing) {
            let [x, y, z] = index::bottom_of(tile, column);
            self.for_each_spot(terrain, [[x, y, z], [x, y + COLUMN_HEIGHT - 1, z]], |graph, spot| {
                let node = graph.node(&spot);
                graph.expand_and_link(terrain, node);
            });
        }
        self.index.tile_mut(tile).built |= missing;
    }

    /// Visits every spot in a box, as [`Terrain::spots_between`] does.
    pub(super) fn for_each_spot(
        &mut self,
        terrain: &Terrain,
        [min, max]: Cells,
        mut visit: impl FnMut(&mut Graph, Spot),
    ) {
        terrain.cells_worth_a_look(min, max, |cell| {
            for spot in self.memory.spots_in(terrain, cell).into_iter().map_while(|spot| spot) {
                visit(self, spot);
            }
        });
    }
}

/// A bit for each column of a tile that meets a box. The box must meet the tile.
fn columns_in(tile: [i32; 3], cells: &Cells) -> u64 {
    let [low, high] = index::cells_of(tile);
    let min = each(|i| cells[0][i].max(low[i]) - low[i]);
    let max = each(|i| cells[1][i].min(high[i]) - low[i]);
    let row = (u8::MAX << min[0]) & (u8::MAX >> (7 - max[0]));
    let rows = (u64::MAX << (8 * min[2])) & (u64::MAX >> (8 * (7 - max[2])));
    u64::from_le_bytes([row; 8]) & rows
}
