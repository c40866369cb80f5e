//! Many short lists of edges in one array.

use crate::prefetch::prefetch_at;

/// To another node, or in a list of incoming edges from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, packed(2))]
pub(in crate::nav) struct Edge {
    pub node: u32,
    pub cost: u16,
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(C, packed(2))]
pub(super) struct List {
    first: u32,
    len: u16,
}

/// Lists take room in multiples of this, so that most can grow in place and freed room fits another.
pub(in crate::nav) const GRAIN: usize = 4;

/// Part of a list, of a fixed size so that a search can go through it without a branch.
#[derive(Clone, Copy)]
pub(in crate::nav) struct Grain<'a> {
    pub edges: &'a [Edge; GRAIN],
    /// Edges from this one on are filler, though they name nodes that have existed.
    pub len: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Lists {
    edges: Vec<Edge>,
    /// By size in grains, the starts of runs that are free.
    free: Vec<Vec<u32>>,
}

impl Lists {
    #[inline]
    pub(super) fn get(&self, list: List) -> &[Edge] {
        &self.edges[list.first as usize..][..list.len.into()]
    }

    #[inline]
    pub(super) fn grains(&self, list: List) -> impl Iterator<Item = Grain<'_>> {
        let (grains, len) = (self.edges.as_chunks().0, usize::from(list.len));
        (0..len.div_ceil(GRAIN))
            .map(move |i| Grain { edges: &grains[list.first as usize / GRAIN + i], len: len - i * GRAIN })
    }

    #[inline]
    pub(super) fn prefetch(&self, list: List) {
        // A grain may lie across two cache lines.
        prefetch_at(&self.edges, list.first as usize);
        prefetch_at(&self.edges, list.first as usize + GRAIN - 1);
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

    fn resize(&mut self, list: &mut List, len: usize) {
        let (old, start) = (usize::from(list.len), list.first as usize);
        let [had, needs] = [old, len].map(|len| len.div_ceil(GRAIN));
        if had != needs {
            self.free.resize_with(self.free.len().max(had.max(needs) + 1), Vec::new);
            let first = self.free[needs].pop().unwrap_or_else(|| {
                self.edges.resize(self.edges.len() + needs * GRAIN, Edge::default());
                (self.edges.len() - needs * GRAIN) as u32
            });
            self.edges.copy_within(start..start + old.min(len), first as usize);
            self.free[had].extend((had > 0).then_some(list.first));
            list.first = first;
        }
        list.len = len as u16;
    }

    pub(super) fn shrink(&mut self) {
        self.edges.shrink_to_fit();
    }
}
