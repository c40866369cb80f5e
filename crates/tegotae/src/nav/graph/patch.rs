//! Bringing the graph up to date around changed blocks.
//!
//! A patch removes the nodes whose spots are gone, and adds the new spots of tiles that are built whole. Then it finds
//! the edges anew for each expanded node within reach of an edit. Other new spots get a node when an edge
//! leads to them.

use super::{Graph, REMOVED, index};
use crate::nav::terrain::Terrain;
use crate::voxel::edits::{Cells, meet};

/// The lists of one patch, which are kept for their memory and for [`Graph::patched`].
#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    tiles: Vec<[i32; 3]>,
    redone: Vec<u32>,
    added: Vec<u32>,
    removed: Vec<u32>,
}

impl Graph {
    /// Looks again at all that the blocks in the boxes bear on. Afterwards [`patched`](Self::patched) tells what.
    pub(in crate::nav) fn patch(&mut self, terrain: &Terrain, edits: &[Cells]) {
        let mut scratch = std::mem::take(&mut self.scratch);
        let Scratch { tiles, redone, added, removed } = &mut scratch;
        [&mut *redone, added, removed].into_iter().for_each(Vec::clear);
        for &edit in edits {
            let spots = self.reach.spots.around(edit);
            let moves = self.reach.moves.around(edit);
            self.index.tiles_in(moves, tiles);
            let first = redone.len();
            let in_tiles = tiles.iter().flat_map(|&tile| self.index.nodes_of_tile(tile));
            redone.extend(in_tiles.filter(|&node| meet(&moves, &[self.nodes[node as usize].cell; 2])));
            // Remove the nodes whose spots are gone.
            for &node in &redone[first..] {
                let cell = self.nodes[node as usize].cell;
                let spot = self.spot(node);
                let mut remains = false;
                if meet(&spots, &[cell; 2]) {
                    terrain.spots_in(cell, |found| remains |= found == spot);
                    if !remains {
                        self.set_edges(node, &[]);
                        self.index.remove(cell, node);
                        self.nodes[node as usize].flags = REMOVED;
                        removed.push(node);
                    }
                }
            }
            // A built tile has a node for each of its spots, so it needs the new ones now.
            tiles.retain(|&tile| self.index.is_built(tile) && meet(&spots, &index::cells_of(tile)));
            for [min, max] in tiles.iter().map(|&tile| index::cells_of(tile)) {
                let min = [0, 1, 2].map(|i| min[i].max(spots[0][i]));
                let max = [0, 1, 2].map(|i| max[i].min(spots[1][i]));
                terrain.spots_between(min, max, |spot| {
                    if self.find(&spot).is_none() {
                        added.push(self.add(&spot));
                    }
                });
            }
        }
        redone.retain(|&node| self.nodes[node as usize].is_expanded());
        redone.extend_from_slice(added);
        redone.sort_unstable();
        redone.dedup();
        redone.iter().for_each(|&node| self.expand(terrain, node));
        // No edge leads to these any more, so their ids can serve again.
        self.free.extend_from_slice(removed);
        self.scratch = scratch;
    }

    /// The nodes that the last patch gave new edges, and those that it added to built tiles.
    pub(in crate::nav) fn patched(&self) -> [&[u32]; 2] {
        [&self.scratch.redone, &self.scratch.added]
    }
}
