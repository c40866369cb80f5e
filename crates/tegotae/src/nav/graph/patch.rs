//! Bringing the graph up to date around changed blocks, in one of two ways.
//!
//! A patch removes the nodes whose spots are gone, and adds the new spots of columns that are built. Then it finds the
//! edges anew for each expanded node within reach of an edit. Other new spots get a node when an edge leads to them.
//!
//! Discarding looks at no block. It removes every node whose spot is in doubt, and takes the edges from those within
//! reach, so that they are found again when something asks. Either way, all that the graph still holds is true.

use super::damage::{self, Damage};
use super::lists::Lists;
use super::{Graph, REMOVED, STANDING, index};
use crate::nav::terrain::{Neighborhood, Terrain};
use crate::voxel::LIMIT;
use crate::voxel::edits::Cells;

/// The lists of one patch, which are kept for their memory and for [`Graph::patched`].
#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    damage: Damage,
    redone: Vec<u32>,
    added: Vec<u32>,
}

impl Graph {
    /// Looks again at all that the blocks in the boxes bear on. Afterwards [`patched`](Self::patched) tells what.
    /// It also finds the edges anew in `link_starts`, the cells whose links may have changed.
    pub(in crate::nav) fn patch(&mut self, terrain: &Terrain, edits: &[Cells], link_starts: &[[i32; 3]]) {
        self.assess(edits, link_starts);
        self.repair(terrain);
    }

    /// Patches the graph if that takes at most `most` nodes and columns, and otherwise discards what the blocks in the
    /// boxes bear on. Returns whether it has patched.
    pub(in crate::nav) fn patch_or_discard(
        &mut self,
        terrain: &Terrain,
        edits: &[Cells],
        link_starts: &[[i32; 3]],
        most: usize,
    ) -> bool {
        if edits.iter().any(is_everything) {
            self.discard_all();
            return false;
        }
        self.assess(edits, link_starts);
        let damage = &self.scratch.damage;
        let is_small = damage.nodes.len() + damage.columns <= most;
        if is_small {
            self.repair(terrain);
        } else {
            self.discard(self.reach.moves);
        }
        is_small
    }

    /// Removes the nodes in a box, and the edges of those that may lead there. Their memory serves for new ones.
    pub(in crate::nav) fn forget(&mut self, cells: Cells, link_starts: &[[i32; 3]]) {
        let sources = self.reach.targets.reversed();
        self.scratch
            .damage
            .assess(&mut self.index, &[cells], link_starts, |cells| [cells, sources.around(cells)]);
        self.discard(sources);
    }

    /// The nodes that the last patch gave new edges, and those that it added to built columns.
    pub(in crate::nav) fn patched(&self) -> [&[u32]; 2] {
        [&self.scratch.redone, &self.scratch.added]
    }

    fn assess(&mut self, edits: &[Cells], link_starts: &[[i32; 3]]) {
        self.memory.blocks_changed();
        let reach = self.reach;
        self.scratch.damage.assess(&mut self.index, edits, link_starts, |edit| {
            [reach.spots.around(edit), reach.moves.around(edit)]
        });
    }

    fn repair(&mut self, terrain: &Terrain) {
        let mut scratch = std::mem::take(&mut self.scratch);
        let Scratch { damage, redone, added } = &mut scratch;
        damage.in_doubt.retain(|&node| {
            let spot = self.spot(node);
            !self.memory.has_spot(terrain, &spot)
        });
        let gone = &damage.in_doubt;
        gone.iter().for_each(|&node| self.remove(node));

        // A built column has a node for each of its spots, so it needs the new ones now.
        added.clear();
        for damaged in &damage.tiles {
            let columns = self.index.built(damaged.tile) & damage::marked_columns(&damaged.spots);
            for column in damage::each_column(columns) {
                let [x, bottom, z] = index::bottom_of(damaged.tile, column);
                let low = bottom + damaged.spots[column].trailing_zeros() as i32;
                let high = bottom + damaged.spots[column].ilog2() as i32;
                self.for_each_spot(terrain, [[x, low, z], [x, high, z]], |graph, spot| {
                    if graph.find(&spot).is_none() {
                        added.push(graph.node(&spot));
                    }
                });
            }
        }

        redone.clear();
        redone.extend(damage.nodes.iter().filter(|&&node| self.nodes[node as usize].is_expanded()));
        redone.iter().for_each(|&node| self.expand(terrain, node));
        added.iter().for_each(|&node| self.expand_and_link(terrain, node));
        redone.extend_from_slice(added);
        redone.sort_unstable();
        // No edge leads to these any more, so their ids can serve again.
        self.free.extend_from_slice(gone);
        self.scratch = scratch;
    }

    /// Discards the damage that was just assessed, whose moves lie in the neighbourhood `moves` of its boxes.
    fn discard(&mut self, moves: Neighborhood) {
        let mut scratch = std::mem::take(&mut self.scratch);
        let Scratch { damage, redone, added } = &mut scratch;
        redone.clear();
        added.clear();
        for &node in &damage.nodes {
            self.set_edges(node, &[], &[]);
            self.nodes[node as usize].flags &= STANDING;
        }
        damage.in_doubt.iter().for_each(|&node| self.remove(node));
        self.free.extend_from_slice(&damage.in_doubt);
        for damaged in &damage.tiles {
            self.index.tile_mut(damaged.tile).built &= !damage::marked_columns(&damaged.moves);
            self.index.prune(damaged.tile);
        }
        // The nodes that those edges led to may lack some of their incoming ones now.
        if !self.incoming.is_empty() {
            for &edit in &damage.boxes {
                self.index.tiles_in(self.reach.targets.around(moves.around(edit)), &mut damage.in_box);
                damage.in_box.iter().for_each(|&tile| self.mark_incomplete(tile));
            }
        }
        self.scratch = scratch;
    }

    fn discard_all(&mut self) {
        self.memory.blocks_changed();
        self.nodes.clear();
        self.incoming.clear();
        self.lists.iter_mut().for_each(Lists::clear);
        self.kinds.clear();
        self.index.clear();
        self.free.clear();
        self.scratch.redone.clear();
        self.scratch.added.clear();
    }

    fn mark_incomplete(&mut self, tile: [i32; 3]) {
        let tile = self.index.tile_mut(tile);
        if std::mem::take(&mut tile.has_complete) {
            let tile = *tile;
            for (node, _) in (0..index::COLUMNS).flat_map(|column| self.index.nodes_of_column(&tile, column))
            {
                if let Some(incoming) = self.incoming.get_mut(node as usize) {
                    incoming.is_complete = false;
                }
            }
        }
    }

    /// Takes a node out. The edges that lead to it must go before its id is used again.
    fn remove(&mut self, node: u32) {
        self.set_edges(node, &[], &[]);
        self.index.remove(self.nodes[node as usize].cell, node);
        self.nodes[node as usize].flags = REMOVED;
        if let Some(incoming) = self.incoming.get_mut(node as usize) {
            incoming.is_complete = false;
        }
    }
}

fn is_everything([min, max]: &Cells) -> bool {
    min.iter().all(|&c| c <= -LIMIT) && max.iter().all(|&c| c >= LIMIT)
}
