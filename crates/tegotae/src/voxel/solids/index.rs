//! A bounding volume hierarchy over the solids, so that a body looks only at those near it.
//!
//! Each node halves its boxes along the axis on which they are spread widest. Solids move in every tick, so the tree is
//! built anew and never mended. Its nodes lie in the order of a walk from the root, and each knows where its subtree
//! ends. A search therefore needs no stack: it steps to the next node, or skips to that end.

use crate::voxel::fixed::{Aabb, each};

#[derive(Clone, Copy, Debug)]
struct Node {
    bounds: Aabb,
    /// The index of the first node after its subtree. For a leaf, that is the next one.
    end: u32,
    /// The slot of a leaf's solid.
    slot: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Index {
    nodes: Vec<Node>,
    /// Scratch space for the slots and their boxes.
    leaves: Vec<(u32, Aabb)>,
}

impl Index {
    /// One over these slots and boxes, in the memory of this one.
    pub(super) fn rebuilt(mut self, boxes: impl Iterator<Item = (u32, Aabb)>) -> Index {
        self.leaves.clear();
        self.leaves.extend(boxes);
        self.nodes.clear();
        add_subtree(&mut self.nodes, &mut self.leaves);
        self
    }

    /// Visits the slot of each box that passes `test`.
    #[inline]
    pub(super) fn visit(&self, test: impl Fn(&Aabb) -> bool, mut visit: impl FnMut(u32)) {
        let mut next = 0;
        while let Some(node) = self.nodes.get(next) {
            next += 1;
            if !test(&node.bounds) {
                next = node.end as usize;
            } else if node.end as usize == next {
                visit(node.slot);
            }
        }
    }
}

fn add_subtree(nodes: &mut Vec<Node>, leaves: &mut [(u32, Aabb)]) {
    let Some(&(slot, first)) = leaves.first() else { return };
    let root = nodes.len();
    let bounds = leaves.iter().fold(first, |bounds, (_, aabb)| bounds.union(aabb));
    nodes.push(Node { bounds, end: 0, slot });
    if leaves.len() > 1 {
        // Twice the middles, which sort alike.
        let middle = |aabb: &Aabb| each(|i| aabb.min[i] + aabb.max[i]);
        let point = |aabb: &Aabb| Aabb { min: middle(aabb), max: middle(aabb) };
        let spread = leaves.iter().fold(point(&first), |spread, (_, aabb)| spread.union(&point(aabb)));
        let axis = (0..3).max_by_key(|&i| spread.max[i] - spread.min[i]).unwrap_or(0);
        let half = leaves.len() / 2;
        leaves.select_nth_unstable_by_key(half, |(_, aabb)| middle(aabb)[axis]);
        let (low, high) = leaves.split_at_mut(half);
        add_subtree(nodes, low);
        add_subtree(nodes, high);
    }
    nodes[root].end = nodes.len() as u32;
}
