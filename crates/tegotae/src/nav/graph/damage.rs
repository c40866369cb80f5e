//! Which of the known nodes and columns some edits bear on.
//!
//! The edits of one sync overlap: a blast is hundreds of single cells, each with much the same nodes in reach. So they
//! are first marked as bits in the tiles, and then each marked node is listed once.

use super::index::{self, COLUMNS, Index};
use crate::voxel::edits::{self, Cells};
use crate::voxel::fixed::each;

/// The marked cells of one tile: for each column, a bit for each level.
#[derive(Clone, Debug)]
pub(super) struct DamagedTile {
    pub tile: [i32; 3],
    /// The cells whose spots may have changed.
    pub spots: [u16; COLUMNS],
    /// The cells whose moves may have changed, which include those.
    pub moves: [u16; COLUMNS],
}

#[derive(Clone, Debug, Default)]
pub(super) struct Damage {
    /// The edits, with those merged that make up a box together.
    pub boxes: Vec<Cells>,
    pub tiles: Vec<DamagedTile>,
    /// The nodes whose moves may have changed.
    pub nodes: Vec<u32>,
    /// Those of them that may be spots no more.
    pub in_doubt: Vec<u32>,
    /// How many built columns may have new spots.
    pub columns: usize,
    /// Scratch space for the tiles in one box.
    pub in_box: Vec<[i32; 3]>,
}

/// A large blast leaves room for this many tiles behind, and no more.
const TILES_KEPT: usize = 256;

impl Damage {
    /// Finds what `edits` bear on. For a box of them, `around` gives the cells whose spots may change and those whose
    /// moves may. In `link_starts` only the moves may change.
    pub(super) fn assess(
        &mut self,
        index: &mut Index,
        edits: &[Cells],
        link_starts: &[[i32; 3]],
        around: impl Fn(Cells) -> [Cells; 2],
    ) {
        self.merge(edits);
        self.tiles.clear();
        self.tiles.shrink_to(TILES_KEPT);
        let of_links = link_starts.iter().map(|&cell| [edits::NO_CELLS, [cell; 2]]);
        for [spots, moves] in self.boxes.iter().map(|&edit| around(edit)).chain(of_links) {
            index.tiles_in(moves, &mut self.in_box);
            for &tile in &self.in_box {
                let at = *index.tile_mut(tile).damage.get_or_insert_with(|| {
                    self.tiles.push(DamagedTile { tile, spots: [0; COLUMNS], moves: [0; COLUMNS] });
                    self.tiles.len() as u32 - 1
                });
                let damaged = &mut self.tiles[at as usize];
                mark(&mut damaged.spots, tile, &spots);
                mark(&mut damaged.moves, tile, &moves);
            }
        }
        self.boxes.extend(link_starts.iter().map(|&cell| [cell; 2]));
        self.list_nodes(index);
    }

    /// Only exact unions are merged. A box around edits that lie apart would take in nodes that no search or field
    /// has been told to doubt.
    fn merge(&mut self, edits: &[Cells]) {
        self.boxes.clear();
        for &edit in edits {
            let mut merged = edit;
            while let Some(both) = self.boxes.last().and_then(|last| edits::joined(last, &merged)) {
                self.boxes.pop();
                merged = both;
            }
            self.boxes.push(merged);
        }
    }

    fn list_nodes(&mut self, index: &mut Index) {
        self.nodes.clear();
        self.in_doubt.clear();
        self.columns = 0;
        for damaged in &self.tiles {
            let tile = index.tile_mut(damaged.tile);
            tile.damage = None;
            let tile = *tile;
            self.columns += (tile.built & marked_columns(&damaged.spots)).count_ones() as usize;
            for column in each_column(marked_columns(&damaged.moves)) {
                for (node, level) in index.nodes_of_column(&tile, column) {
                    if damaged.moves[column] >> level & 1 != 0 {
                        self.nodes.push(node);
                    }
                    if damaged.spots[column] >> level & 1 != 0 {
                        self.in_doubt.push(node);
                    }
                }
            }
        }
    }
}

/// Sets the bits of the cells of a tile that lie in a box.
fn mark(marks: &mut [u16; COLUMNS], tile: [i32; 3], cells: &Cells) {
    let [low, high] = index::cells_of(tile);
    if !edits::meet(&[low, high], cells) {
        return;
    }
    let min = each(|i| (cells[0][i].max(low[i]) - low[i]) as usize);
    let max = each(|i| (cells[1][i].min(high[i]) - low[i]) as usize);
    let levels = (u16::MAX << min[1]) & (u16::MAX >> (15 - max[1]));
    for row in &mut marks.as_chunks_mut::<8>().0[min[2]..=max[2]] {
        row[min[0]..=max[0]].iter_mut().for_each(|column| *column |= levels);
    }
}

/// A bit for each column that has a marked cell.
pub(super) fn marked_columns(marks: &[u16; COLUMNS]) -> u64 {
    marks.iter().rev().fold(0, |columns, &levels| columns << 1 | u64::from(levels != 0))
}

/// The columns whose bits are set, in rising order.
pub(super) fn each_column(mut columns: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (columns != 0).then_some(columns.trailing_zeros() as usize);
        columns &= columns.wrapping_sub(1);
        first
    })
}
