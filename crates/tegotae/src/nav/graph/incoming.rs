//! The edges into a node, laid out so that a flow field reads one cache line for most nodes.

use super::lists::{Edge, GRAIN, Grain, List, Lists};

/// The first edges are here, and any others in a [`Lists`].
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(32))]
pub(super) struct Incoming {
    first: [Edge; GRAIN],
    /// Empty unless `first` is full.
    rest: List,
    in_first: u8,
    /// No edge is missing.
    pub is_whole: bool,
}

impl Incoming {
    #[inline]
    pub(super) fn edges<'a>(&'a self, lists: &'a Lists) -> impl Iterator<Item = &'a Edge> {
        self.first[..self.in_first.into()].iter().chain(lists.get(self.rest))
    }

    #[inline(always)]
    pub(super) fn for_each_grain(&self, lists: &Lists, mut visit: impl FnMut(Grain)) {
        visit(Grain { edges: &self.first, len: self.in_first.into() });
        for grain in lists.grains(self.rest) {
            visit(grain);
        }
    }

    pub(super) fn insert(&mut self, lists: &mut Lists, at: usize, edge: Edge) {
        if at >= GRAIN {
            return lists.insert(&mut self.rest, at - GRAIN, edge);
        }
        if usize::from(self.in_first) == GRAIN {
            lists.insert(&mut self.rest, 0, self.first[GRAIN - 1]);
        } else {
            self.in_first += 1;
        }
        self.first[at..].rotate_right(1);
        self.first[at] = edge;
    }

    pub(super) fn remove(&mut self, lists: &mut Lists, node: u32) {
        let Some(at) = self.first[..self.in_first.into()].iter().position(|edge| { edge.node } == node)
        else {
            return lists.remove(&mut self.rest, node);
        };
        self.first[at..].rotate_left(1);
        if let Some(&next) = lists.get(self.rest).first() {
            self.first[GRAIN - 1] = next;
            lists.remove(&mut self.rest, next.node);
        } else {
            self.in_first -= 1;
        }
    }
}
