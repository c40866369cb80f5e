//! What a search notes of each node: its cost so far, where it was reached from, and whether it is closed.
//!
//! Each mark carries the stamp of the search that wrote it, and a mark with an older stamp counts as blank. So a new
//! search only takes a new stamp, and does not have to wipe the array.

/// The low bit of a stamp, which is set once the node has been expanded.
const CLOSED: u32 = 1;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mark {
    /// The search that wrote it, which is even, plus [`CLOSED`].
    stamp: u32,
    pub cost: u32,
    /// The node that it was reached from; a source's is itself.
    pub via: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Marks {
    marks: Vec<Mark>,
    stamp: u32,
}

impl Marks {
    /// Begins a new search. The marks are really wiped only when the stamps run out.
    pub(super) fn clear(&mut self) {
        self.stamp = self.stamp.checked_add(2).unwrap_or_else(|| {
            self.marks.fill(Mark::default());
            2
        });
    }

    /// Makes room for the nodes of a graph that may have grown.
    #[inline]
    pub(super) fn cover(&mut self, nodes: usize) {
        if self.marks.len() < nodes {
            self.marks.resize(nodes, Mark::default());
        }
    }

    #[inline]
    pub(super) fn get(&self, node: u32) -> Option<&Mark> {
        self.marks.get(node as usize).filter(|mark| mark.stamp & !CLOSED == self.stamp && self.stamp > 0)
    }

    /// Notes a way to a node, and says whether it is the cheapest so far.
    #[inline]
    pub(super) fn improve(&mut self, node: u32, cost: u32, via: u32) -> bool {
        let mark = &mut self.marks[node as usize];
        let better = mark.stamp < self.stamp || cost < mark.cost;
        if better {
            *mark = Mark { stamp: self.stamp, cost, via };
        }
        better
    }

    /// The cost of a node that has been reached, unless it is closed.
    #[inline]
    pub(super) fn open_cost(&self, node: u32) -> Option<u32> {
        debug_assert!(self.get(node).is_some(), "only a node that has been reached is in the open list");
        Some(self.marks[node as usize]).filter(|mark| mark.stamp & CLOSED == 0).map(|mark| mark.cost)
    }

    #[inline]
    pub(super) fn close(&mut self, node: u32) {
        self.marks[node as usize].stamp |= CLOSED;
    }

    /// Opens a closed node again, and returns its cost.
    pub(super) fn reopen(&mut self, node: u32) -> u32 {
        let mark = &mut self.marks[node as usize];
        mark.stamp &= !CLOSED;
        mark.cost
    }
}
