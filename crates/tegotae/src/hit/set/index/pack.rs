//! Shares entries out among nodes: all of them when the set has grown, or those of one full node.

use super::Index;
use super::node::{Cover, Entry, LANES};

/// How many lanes of a packed node are used, at most. The rest are room for shapes that move in.
const PACKED_FILL: usize = 13;
/// The fewest entries on either side of a split.
const MIN_SPLIT: usize = 6;
/// The relocations per shape after which packing costs little beside them.
const WORN: usize = 2;

impl<const N: usize> Index<N> {
    /// Packs the trees if moves have worn them. For callers whose own work follows the number of shapes.
    pub(in crate::hit::set) fn freshen(&mut self) {
        if self.relocations / WORN > self.places.len() {
            self.pack();
        }
    }

    /// Builds all trees anew.
    pub(super) fn pack(&mut self) {
        let mut entries = std::mem::take(&mut self.unpacked);
        self.for_each_leaf(|leaf| {
            let leaf = &self.nodes[leaf];
            entries.extend((0..leaf.len.into()).map(|lane| leaf.entry(lane)));
        });
        self.nodes.clear();
        self.free_nodes.clear();
        self.roots.clear();
        // The leaves came a tree at a time.
        for entries in entries.chunk_by_mut(|a, b| a.cover.tier() == b.cover.tier()) {
            let height = (entries.len().div_ceil(LANES) * PACKED_FILL - 1).ilog(PACKED_FILL) as u8;
            let root = self.pack_node(entries, entries[0].cover.tier(), height).id;
            self.roots.push(root);
        }
        entries.clear();
        (self.unpacked, self.relocations) = (entries, 0);
    }

    fn pack_node(&mut self, shapes: &mut [Entry<N>], tier: u8, height: u8) -> Entry<N> {
        if height == 0 {
            return self.filled_node(tier, 0, shapes);
        }
        let (mut children, mut count) = ([shapes[0]; LANES], 0);
        divide(shapes, shapes.len().div_ceil(PACKED_FILL.pow(height.into())), &mut |group| {
            children[count] = self.pack_node(group, tier, height - 1);
            count += 1;
        });
        self.filled_node(tier, height, &children[..count])
    }
}

/// Cuts `entries` into equal groups, each time across the axis on which they are spread widest.
fn divide<const N: usize>(entries: &mut [Entry<N>], groups: usize, each: &mut dyn FnMut(&mut [Entry<N>])) {
    if groups == 1 {
        return each(entries);
    }
    let sides = union(entries).sides();
    let axis = (1..N).fold(0, |widest, axis| if sides[axis] > sides[widest] { axis } else { widest });
    let cut = (entries.len() as u64 * (groups / 2) as u64 / groups as u64) as usize;
    entries.select_nth_unstable_by(cut, |a, b| a.cover.center(axis).total_cmp(&b.cover.center(axis)));
    let (low, high) = entries.split_at_mut(cut);
    divide(low, groups / 2, each);
    divide(high, groups - groups / 2, each);
}

/// Orders the entries of an overfull node, and says where to cut them for the two smallest boxes.
pub(super) fn best_cut<const N: usize>(entries: &mut [Entry<N>; LANES + 1]) -> usize {
    let girth = |entries: &[Entry<N>]| union(entries).sides().into_iter().map(f64::from).sum::<f64>();
    let (mut sorted, mut best) = (*entries, (f64::INFINITY, LANES / 2));
    for axis in 0..N {
        sorted.sort_unstable_by(|a, b| a.cover.center(axis).total_cmp(&b.cover.center(axis)));
        for cut in MIN_SPLIT..=sorted.len() - MIN_SPLIT {
            let cost = girth(&sorted[..cut]) + girth(&sorted[cut..]);
            if cost < best.0 {
                (*entries, best) = (sorted, (cost, cut));
            }
        }
    }
    best.1
}

fn union<const N: usize>(entries: &[Entry<N>]) -> Cover<N> {
    entries.iter().fold(Cover::EMPTY, |all, entry| all.union(&entry.cover))
}
