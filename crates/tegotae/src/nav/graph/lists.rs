//! Many short lists of edges in one array.
//!
//! Each list is a run of whole groups of edges. A list that outgrows its run, or shrinks by a group, moves to a run of
//! the right size. Its old run goes on a free list for that size.

use std::ops::Range;

use crate::prefetch::prefetch_at;

/// An edge to `node`; or, in a list of incoming edges, from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, packed(2))]
pub(in crate::nav) struct Edge {
    pub node: u32,
    pub cost: u16,
}

/// Where one list lies in its [`Lists`].
#[derive(Clone, Copy, Debug)]
#[repr(C, packed(2))]
pub(super) struct List {
    first: u32,
    len: u16,
}

impl List {
    pub(super) const EMPTY: List = List { first: 0, len: 0 };

    /// Where its edges lie among all, for an array that runs beside them.
    #[inline]
    pub(super) fn range(self) -> Range<usize> {
        self.first as usize..self.first as usize + usize::from(self.len)
    }
}

/// Lists take room in multiples of this, so that most can grow in place and freed room fits another.
pub(in crate::nav) const GROUP_SIZE: usize = 4;

/// Part of a list, of a fixed size so that a search can go through it without a branch.
#[derive(Clone, Copy)]
pub(in crate::nav) struct EdgeGroup<'a> {
    pub edges: &'a [Edge; GROUP_SIZE],
    /// Edges from this one on are filler, though they name nodes that have existed.
    pub len: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Lists {
    edges: Vec<Edge>,
    /// The starts of the runs that are free, by their size in groups.
    free: Vec<Vec<u32>>,
}

impl Lists {
    #[inline]
    pub(super) fn get(&self, list: List) -> &[Edge] {
        &self.edges[list.first as usize..][..list.len.into()]
    }

    #[inline]
    pub(super) fn groups(&self, list: List) -> impl Iterator<Item = EdgeGroup<'_>> {
        debug_assert!((list.first as usize).is_multiple_of(GROUP_SIZE));
        let groups = self.edges.as_chunks().0;
        let len = usize::from(list.len);
        (0..len.div_ceil(GROUP_SIZE)).map(move |i| EdgeGroup {
            edges: &groups[list.first as usize / GROUP_SIZE + i],
            len: len - i * GROUP_SIZE,
        })
    }

    #[inline]
    pub(super) fn prefetch(&self, list: List) {
        // A group may lie across two cache lines.
        prefetch_at(&self.edges, list.first as usize);
        prefetch_at(&self.edges, list.first as usize + GROUP_SIZE - 1);
    }

    pub(super) fn set(&mut self, list: &mut List, edges: &[Edge]) {
        self.resize(list, edges.len());
        self.edges[list.first as usize..][..edges.len()].copy_from_slice(edges);
    }

    pub(super) fn insert(&mut self, list: &mut List, at: usize, edge: Edge) {
        self.resize(list, usize::from(list.len) + 1);
        let tail = &mut self.edges[list.first as usize..][at..list.len.into()];
        tail.rotate_right(1);
        tail[0] = edge;
    }

    pub(super) fn remove(&mut self, list: &mut List, node: u32) {
        if let Some(at) = self.get(*list).iter().position(|edge| { edge.node } == node) {
            self.edges[list.first as usize..][at..list.len.into()].rotate_left(1);
            self.resize(list, usize::from(list.len) - 1);
        }
    }

    /// Sets the length of a list, and moves it if it needs another number of groups.
    fn resize(&mut self, list: &mut List, len: usize) {
        debug_assert!(len <= usize::from(u16::MAX));
        let old = usize::from(list.len);
        let start = list.first as usize;
        let [had, needs] = [old, len].map(|len| len.div_ceil(GROUP_SIZE));
        if had != needs {
            if self.free.len() <= had.max(needs) {
                self.free.resize_with(had.max(needs) + 1, Vec::new);
            }
            let first = self.free[needs].pop().unwrap_or_else(|| {
                (0..needs).for_each(|_| self.edges.extend([Edge::default(); GROUP_SIZE]));
                (self.edges.len() - needs * GROUP_SIZE) as u32
            });
            if had > 0 {
                self.edges.copy_within(start..start + old.min(len), first as usize);
                self.free[had].push(list.first);
            }
            list.first = first;
        }
        list.len = len as u16;
    }

    /// Empties it, and keeps its memory.
    pub(super) fn clear(&mut self) {
        self.edges.clear();
        self.free.clear();
    }

    pub(super) fn shrink(&mut self) {
        self.edges.shrink_to_fit();
    }
}
