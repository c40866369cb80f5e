//! The edges into a node, laid out so that a flow field reads one cache line for most nodes.

use super::lists::{Edge, EdgeGroup, GROUP_SIZE, List, Lists};

/// The first edges are here, and any others in a [`Lists`].
#[derive(Clone, Copy, Debug)]
#[repr(C, align(32))]
pub(super) struct Incoming {
    first: [Edge; GROUP_SIZE],
    /// Empty unless `first` is full.
    rest: List,
    /// How many edges of `first` are in use.
    in_first: u8,
    /// Every node that may have an edge to this one has been expanded and linked, so no edge is missing.
    pub is_complete: bool,
}

impl Incoming {
    pub(super) const NONE: Incoming = Incoming {
        first: [Edge { node: 0, cost: 0 }; GROUP_SIZE],
        rest: List::EMPTY,
        in_first: 0,
        is_complete: false,
    };

    #[inline]
    pub(super) fn edges<'a>(&'a self, lists: &'a Lists) -> impl Iterator<Item = &'a Edge> {
        self.first[..self.in_first.into()].iter().chain(lists.get(self.rest))
    }

    #[inline(always)]
    pub(super) fn for_each_group(&self, lists: &Lists, mut visit: impl FnMut(EdgeGroup)) {
        visit(EdgeGroup { edges: &self.first, len: self.in_first.into() });
        for group in lists.groups(self.rest) {
            visit(group);
        }
    }

    pub(super) fn insert(&mut self, lists: &mut Lists, at: usize, edge: Edge) {
        debug_assert!(usize::from(self.in_first) == GROUP_SIZE || lists.get(self.rest).is_empty());
        if at >= GROUP_SIZE {
            return lists.insert(&mut self.rest, at - GROUP_SIZE, edge);
        }
        if usize::from(self.in_first) == GROUP_SIZE {
            lists.insert(&mut self.rest, 0, self.first[GROUP_SIZE - 1]);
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
            self.first[GROUP_SIZE - 1] = next;
            lists.remove(&mut self.rest, next.node);
        } else {
            self.in_first -= 1;
        }
    }
}
