//! Finds the nodes of a cell.
//!
//! Cells are grouped into tiles of 8 × 16 × 8, which a hash table finds. Each half of a tile that has nodes is a brick
//! of 8 × 8 columns, and each of those is the head of a linked list. On dry ground a list seldom has a second node.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};

use crate::mix::Mixer;
use crate::prefetch::prefetch_at;
use crate::voxel::edits::{Cells, meet};
use crate::voxel::fixed::each;
use crate::voxel::world::cells_between;

/// A tile is 8 × 16 × 8 cells.
const SHIFT: [u32; 3] = [3, 4, 3];
/// How many columns a tile has.
pub(super) const COLUMNS: usize = 64;
const NONE: u32 = u32::MAX;
/// How many bricks are kept at hand, so that most look-ups need no hashing.
const RECENT: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Key([i32; 3]);

impl Hash for Key {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let [x, y, z] = self.0;
        hasher.write_u64((x as u64) << 42 ^ (z as u32 as u64) << 18 ^ y as u32 as u64);
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Tile {
    /// A bit for each column in which every spot has a node, whose edges are known and are in the incoming lists.
    pub built: u64,
    /// The lower and the upper brick, or [`NONE`].
    bricks: [u32; 2],
    /// Its place in the list of damaged tiles, while edits are being taken in.
    pub damage: Option<u32>,
    /// Some of its nodes may be marked as having all their incoming edges.
    pub has_complete: bool,
}

const BLANK: Tile = Tile { built: 0, bricks: [NONE; 2], damage: None, has_complete: false };

/// What a look-up reads of a node.
#[derive(Clone, Copy, Debug)]
struct Entry {
    /// The next node in the same column of the same brick, or [`NONE`].
    next: u32,
    /// Its level in the brick in the low three bits, and above those its tag.
    place: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Index {
    tiles: HashMap<Key, Tile, BuildHasherDefault<Mixer>>,
    /// For each brick, the first node of each column.
    bricks: Vec<[u32; COLUMNS]>,
    free_bricks: Vec<u32>,
    /// By node.
    entries: Vec<Entry>,
    /// The places and numbers of the bricks that were used last. It is empty or [`RECENT`] long.
    recent: Vec<([i32; 3], u32)>,
}

#[inline]
pub(in crate::nav) fn tile_of(cell: [i32; 3]) -> [i32; 3] {
    each(|i| cell[i] >> SHIFT[i])
}

pub(super) fn cells_of(tile: [i32; 3]) -> Cells {
    [each(|i| tile[i] << SHIFT[i]), each(|i| (tile[i] << SHIFT[i]) | ((1 << SHIFT[i]) - 1))]
}

/// The number of a cell's column within its tile.
#[inline]
pub(super) fn column_of([x, _, z]: [i32; 3]) -> usize {
    ((z & 7) << 3 | x & 7) as usize
}

/// The lowest cell of a column of a tile.
pub(super) fn bottom_of(tile: [i32; 3], column: usize) -> [i32; 3] {
    let [x, y, z] = cells_of(tile)[0];
    [x + (column & 7) as i32, y, z + (column >> 3) as i32]
}

/// The place of a cell's brick, and the slot that it has among the recent ones.
#[inline]
fn brick_of(cell: [i32; 3]) -> ([i32; 3], usize) {
    let [x, y, z] = each(|i| cell[i] >> 3);
    ([x, y, z], ((y & 3) << 6 | (z & 7) << 3 | x & 7) as usize)
}

#[inline]
fn place_of(cell: [i32; 3], tag: u32) -> u32 {
    tag << 3 | cell[1] as u32 & 7
}

impl Index {
    /// The brick of a cell, or [`NONE`].
    #[inline]
    fn brick(&self, cell: [i32; 3]) -> u32 {
        let (place, slot) = brick_of(cell);
        match self.recent.get(slot) {
            Some(recent) if recent.0 == place => recent.1,
            _ => self.tile(tile_of(cell)).map_or(NONE, |tile| tile.bricks[place[1] as usize & 1]),
        }
    }

    /// The brick of a cell, which is added if it is new.
    #[inline(always)]
    fn brick_or_new(&mut self, cell: [i32; 3]) -> usize {
        let (place, slot) = brick_of(cell);
        match self.recent.get(slot) {
            Some(recent) if recent.0 == place => recent.1 as usize,
            _ => self.fetch_brick(cell),
        }
    }

    #[inline(never)]
    fn fetch_brick(&mut self, cell: [i32; 3]) -> usize {
        let (place, slot) = brick_of(cell);
        let brick = &mut self.tiles.entry(Key(tile_of(cell))).or_insert(BLANK).bricks[place[1] as usize & 1];
        if *brick == NONE {
            *brick = self.free_bricks.pop().unwrap_or_else(|| {
                self.bricks.push([NONE; COLUMNS]);
                self.bricks.len() as u32 - 1
            });
        }
        self.recent.resize(RECENT, ([i32::MIN; 3], NONE));
        self.recent[slot] = (place, *brick);
        *brick as usize
    }

    #[inline]
    fn list(&self, brick: u32, column: usize) -> impl Iterator<Item = (u32, u32)> {
        let mut next = self.bricks.get(brick as usize).map_or(NONE, |heads| heads[column]);
        std::iter::from_fn(move || {
            let entry = self.entries.get(next as usize)?;
            Some((std::mem::replace(&mut next, entry.next), entry.place))
        })
    }

    #[inline]
    pub(super) fn nodes_in(&self, cell: [i32; 3]) -> impl Iterator<Item = u32> {
        let column = self.list(self.brick(cell), column_of(cell));
        column.filter(move |&(_, place)| place & 7 == cell[1] as u32 & 7).map(|(node, _)| node)
    }

    /// The nodes in a column of a tile, each with its level there.
    pub(super) fn nodes_of_column(&self, tile: &Tile, column: usize) -> impl Iterator<Item = (u32, u32)> {
        let half =
            |brick, bottom| self.list(brick, column).map(move |(node, place)| (node, bottom + (place & 7)));
        half(tile.bricks[0], 0).chain(half(tile.bricks[1], 8))
    }

    /// The number that tells a node from the others in its cell.
    #[inline]
    pub(super) fn tag(&self, node: u32) -> u32 {
        self.entries[node as usize].place >> 3
    }

    #[inline]
    pub(super) fn prefetch_tag(&self, node: u32) {
        prefetch_at(&self.entries, node as usize);
    }

    #[inline]
    pub(super) fn find(&self, cell: [i32; 3], tag: u32) -> Option<u32> {
        let mut column = self.list(self.brick(cell), column_of(cell));
        column.find(|&(_, place)| place == place_of(cell, tag)).map(|(node, _)| node)
    }

    /// The node with a tag in a cell. If there is none, it lists `new` as that node, which must be an id that is not
    /// listed, and at most one more than the highest so far.
    #[inline(always)]
    pub(super) fn find_or_insert(&mut self, cell: [i32; 3], tag: u32, new: u32) -> u32 {
        let place = place_of(cell, tag);
        let brick = self.brick_or_new(cell);
        let head = &mut self.bricks[brick][column_of(cell)];
        let mut node = *head;
        while let Some(entry) = self.entries.get(node as usize) {
            if entry.place == place {
                return node;
            }
            node = entry.next;
        }
        let entry = Entry { next: std::mem::replace(head, new), place };
        match self.entries.get_mut(new as usize) {
            Some(old) => *old = entry,
            None => self.entries.push(entry),
        }
        new
    }

    pub(super) fn remove(&mut self, cell: [i32; 3], node: u32) {
        let brick = self.brick(cell);
        let next = self.entries[node as usize].next;
        let before =
            self.list(brick, column_of(cell)).find(|&(other, _)| self.entries[other as usize].next == node);
        match before {
            Some((before, _)) => self.entries[before as usize].next = next,
            None => self.bricks[brick as usize][column_of(cell)] = next,
        }
    }

    #[inline]
    pub(super) fn tile(&self, tile: [i32; 3]) -> Option<&Tile> {
        self.tiles.get(&Key(tile))
    }

    /// A tile, which is added if it is new.
    pub(super) fn tile_mut(&mut self, tile: [i32; 3]) -> &mut Tile {
        self.tiles.entry(Key(tile)).or_insert(BLANK)
    }

    /// The columns of a tile that are built.
    #[inline]
    pub(super) fn built(&self, tile: [i32; 3]) -> u64 {
        self.tile(tile).map_or(0, |tile| tile.built)
    }

    /// Frees the bricks of a tile that have no nodes, and the tile itself if nothing is known of it then.
    pub(super) fn prune(&mut self, key: [i32; 3]) {
        let Some(tile) = self.tiles.get_mut(&Key(key)) else { return };
        let [x, y, z] = cells_of(key)[0];
        for (brick, bottom) in tile.bricks.iter_mut().zip([y, y + 8]) {
            if self.bricks.get(*brick as usize) == Some(&[NONE; COLUMNS]) {
                self.free_bricks.push(std::mem::replace(brick, NONE));
                self.recent[brick_of([x, bottom, z]).1].0 = [i32::MIN; 3];
            }
        }
        if tile.built == 0 && tile.bricks == [NONE; 2] {
            self.tiles.remove(&Key(key));
        }
    }

    /// Lists the tiles that are known and meet `cells`, in order. A vast box costs no more than there are tiles.
    pub(super) fn tiles_in(&self, cells: Cells, out: &mut Vec<[i32; 3]>) {
        let [min, max] = cells.map(tile_of);
        out.clear();
        let in_box: u128 = (0..3).map(|i| (max[i] - min[i] + 1).max(0) as u128).product();
        if in_box <= self.tiles.len() as u128 {
            out.extend(cells_between(min, max).filter(|&tile| self.tile(tile).is_some()));
        } else {
            out.extend(self.tiles.keys().map(|key| key.0).filter(|&tile| meet(&[min, max], &[tile; 2])));
        }
        out.sort_unstable();
    }

    /// Empties it, and keeps its memory.
    pub(super) fn clear(&mut self) {
        self.tiles.clear();
        self.bricks.clear();
        self.free_bricks.clear();
        self.entries.clear();
        self.recent.clear();
    }

    pub(super) fn shrink(&mut self) {
        self.bricks.shrink_to_fit();
        self.entries.shrink_to_fit();
    }
}
