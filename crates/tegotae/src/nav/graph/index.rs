//! Finds the nodes of a cell.
//!
//! Cells are grouped into tiles, which a hash table finds. A tile lists its nodes sorted by cell, for a binary search.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use crate::mix::Mixer;
use crate::voxel::edits::{Cells, meet};
use crate::voxel::world::cells_between;

/// A tile is 8 × 16 × 8 cells.
const SHIFT: [u32; 3] = [3, 4, 3];

#[derive(Clone, Copy, Debug)]
#[repr(C, packed(2))]
struct Entry {
    node: u32,
    /// Its cell within the tile.
    slot: u16,
}

#[derive(Clone, Debug, Default)]
struct Tile {
    /// Sorted by slot.
    entries: Vec<Entry>,
    /// Each of its spots has a node, with its edges.
    built: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Index {
    tiles: HashMap<[i32; 3], Tile, BuildHasherDefault<Mixer>>,
}

pub(super) fn tile_of([x, y, z]: [i32; 3]) -> [i32; 3] {
    [x >> SHIFT[0], y >> SHIFT[1], z >> SHIFT[2]]
}

pub(super) fn cells_of(tile: [i32; 3]) -> Cells {
    [[0, 1, 2].map(|i| tile[i] << SHIFT[i]), [0, 1, 2].map(|i| (tile[i] << SHIFT[i]) | ((1 << SHIFT[i]) - 1))]
}

/// The number of a cell within its tile: 3 bits of Z, 3 of X and 4 of Y.
fn slot_of([x, y, z]: [i32; 3]) -> u16 {
    ((z & 7) << 7 | (x & 7) << 4 | y & 15) as u16
}

impl Tile {
    /// The index of the first entry at or after `slot`.
    fn first_at(&self, slot: u16) -> usize {
        self.entries.partition_point(|entry| { entry.slot } < slot)
    }
}

impl Index {
    pub(super) fn nodes_in(&self, cell: [i32; 3]) -> impl Iterator<Item = u32> {
        let slot = slot_of(cell);
        let from_first =
            self.tiles.get(&tile_of(cell)).map_or(&[][..], |tile| &tile.entries[tile.first_at(slot)..]);
        from_first.iter().take_while(move |entry| { entry.slot } == slot).map(|entry| entry.node)
    }

    pub(super) fn nodes_of_tile(&self, tile: [i32; 3]) -> impl Iterator<Item = u32> {
        self.tiles.get(&tile).into_iter().flat_map(|tile| tile.entries.iter().map(|entry| entry.node))
    }

    pub(super) fn insert(&mut self, cell: [i32; 3], node: u32) {
        let tile = self.tiles.entry(tile_of(cell)).or_default();
        let slot = slot_of(cell);
        tile.entries.insert(tile.first_at(slot), Entry { node, slot });
    }

    pub(super) fn remove(&mut self, cell: [i32; 3], node: u32) {
        if let Some(tile) = self.tiles.get_mut(&tile_of(cell)) {
            tile.entries.retain(|entry| { entry.node } != node);
        }
    }

    pub(super) fn is_built(&self, tile: [i32; 3]) -> bool {
        self.tiles.get(&tile).is_some_and(|tile| tile.built)
    }

    pub(super) fn set_built(&mut self, tile: [i32; 3]) {
        self.tiles.entry(tile).or_default().built = true;
    }

    /// Lists the tiles that are known and meet `cells`, in order. A vast box costs no more than there are tiles.
    pub(super) fn tiles_in(&self, cells: Cells, out: &mut Vec<[i32; 3]>) {
        let [min, max] = cells.map(tile_of);
        out.clear();
        let in_box: u128 = (0..3).map(|i| (max[i] - min[i] + 1).max(0) as u128).product();
        if in_box <= self.tiles.len() as u128 {
            out.extend(cells_between(min, max).filter(|tile| self.tiles.contains_key(tile)));
        } else {
            out.extend(self.tiles.keys().filter(|&&tile| meet(&[min, max], &[tile; 2])));
        }
        out.sort_unstable();
    }

    pub(super) fn shrink(&mut self) {
        self.tiles.values_mut().for_each(|tile| tile.entries.shrink_to_fit());
    }
}
