//! The shortcuts through one piece: the nodes of a tile that edges within it join, such as its surface or one cave.
//!
//! The costs from many border nodes are found at once, by the Bellman-Ford algorithm on rows that have a lane for
//! each. A row is a few vectors, and sweeps that go to and fro settle a piece in a few rounds.
//!
//! A way needs no shortcut if one that is as cheap passes another border node, since the search will find that in two
//! steps. So a lane holds twice the cost, plus [`DIRECT`] if the way has passed no border node. Of equal costs, the
//! least value is then one that has.

use std::array::from_fn;
use std::ops::Range;

use super::area::Area;
use super::grow;
use super::shortcuts::{Route, Shortcut};
use super::tiles::{Tile, is_border};
use crate::nav::graph::Graph;

/// A piece with more nodes, such as deep water, would have more shortcuts than edges. It gets none.
const MOST_NODES: usize = 256;
const LANES: usize = 32;
const DIRECT: i16 = 1;
/// It is even, so it is never taken for a direct way. Lanes are signed because SSE2 has no unsigned minimum.
const NO_WAY: i16 = i16::MAX - 1;
/// The index of a node that is not in the piece.
const ABSENT: u32 = u32::MAX;

type Row = [i16; LANES];

/// A node of the piece, or an exit: a node outside it that an edge from its interior leads to.
#[derive(Clone, Debug, Default)]
struct Member {
    id: u32,
    is_border: bool,
    /// Where its links lie.
    links: Range<usize>,
    /// The last link that leads to it.
    last_in: Option<u32>,
    /// Where its shortcuts lie.
    shortcuts: Range<usize>,
    /// Its row has changed since it was last passed on.
    is_dirty: bool,
}

/// An edge between members, by their indices.
#[derive(Clone, Copy, Debug)]
struct Link {
    from: u32,
    to: u32,
    /// Twice its cost.
    weight: i16,
    /// Which of its node's edges it is.
    edge: u16,
    /// The link before it that leads to the same member.
    previous_in: Option<u32>,
}

/// One piece at a time, in memory that is kept.
#[derive(Clone, Debug, Default)]
pub(super) struct Piece {
    parity: u8,
    /// Its nodes in the order of their spots, and then its exits.
    members: Vec<Member>,
    /// How many of them are its nodes.
    len: usize,
    /// For each id of the graph, its index in `members`.
    index_of: Vec<u32>,
    links: Vec<Link>,
    /// The indices of the border nodes.
    sources: Vec<usize>,
    rows: Vec<Row>,
    shortcuts: Vec<Shortcut>,
    /// Scratch space for the links of a way, last first.
    way: Vec<Link>,
}

impl Piece {
    /// Becomes the piece of `tile` that holds `seed`. Which of its nodes that is makes no difference.
    pub(super) fn gather(&mut self, graph: &Graph, area: Area, tile: Tile, seed: u32) {
        grow(&mut self.index_of, graph, ABSENT);
        self.members.drain(..).for_each(|member| self.index_of[member.id as usize] = ABSENT);
        self.parity = tile.parity();
        self.admit(seed);
        self.len = 0;
        while let Some(member) = self.members.get_mut(self.len) {
            let id = member.id;
            let node = &graph.nodes[id as usize];
            member.is_border = is_border(node.cell);
            self.len += 1;
            for edge in graph.outgoing(node).iter().chain(graph.incoming(id)) {
                if self.index_of[edge.node as usize] == ABSENT {
                    let cell = graph.nodes[edge.node as usize].cell;
                    if tile.holds(cell) && area.holds(cell) {
                        self.admit(edge.node);
                    }
                }
            }
        }
        self.links.clear();
        if self.len <= MOST_NODES {
            self.members.sort_unstable_by(|a, b| {
                let [cell_a, cell_b] = [a, b].map(|member| graph.nodes[member.id as usize].cell);
                let by_cell = (cell_a[0], cell_a[2], cell_a[1]).cmp(&(cell_b[0], cell_b[2], cell_b[1]));
                by_cell.then_with(|| graph.spot(a.id).cmp(&graph.spot(b.id)))
            });
            (0..).zip(&self.members).for_each(|(index, member)| self.index_of[member.id as usize] = index);
            (0..self.len).for_each(|index| self.link(graph, index));
        }
    }

    fn admit(&mut self, id: u32) {
        self.index_of[id as usize] = self.members.len() as u32;
        self.members.push(Member { id, ..Member::default() });
    }

    /// Adds the links out of a node.
    fn link(&mut self, graph: &Graph, from: usize) {
        let Member { id, is_border, .. } = self.members[from];
        let first = self.links.len();
        for (edge, out) in (0..).zip(graph.outgoing(&graph.nodes[id as usize])) {
            if !self.has(out.node) {
                // An edge that leaves from a border is in that node's list as it is.
                if is_border {
                    continue;
                }
                if self.index_of[out.node as usize] == ABSENT {
                    self.admit(out.node);
                }
            }
            let to = self.index_of[out.node as usize];
            let weight = i16::try_from(2 * u32::from(out.cost)).unwrap_or(NO_WAY);
            let previous_in = self.members[to as usize].last_in.replace(self.links.len() as u32);
            self.links.push(Link { from: from as u32, to, weight, edge, previous_in });
        }
        self.members[from].links = first..self.links.len();
    }

    /// How many nodes it has.
    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn has(&self, id: u32) -> bool {
        (self.index_of[id as usize] as usize) < self.len
    }

    /// The id and the shortcuts of its node at `index`, if that is on a border.
    pub(super) fn border_node(&self, index: usize) -> Option<(u32, &[Shortcut])> {
        let member = &self.members[index];
        member.is_border.then(|| (member.id, &self.shortcuts[member.shortcuts.clone()]))
    }

    /// Finds the shortcuts, unless the piece is too large or its costs are too great for a lane.
    pub(super) fn solve(&mut self) -> bool {
        self.shortcuts.clear();
        if self.len > MOST_NODES {
            return false;
        }
        self.sources.clear();
        self.sources.extend((0..self.len).filter(|&index| self.members[index].is_border));
        let heaviest = self.links.iter().map(|link| link.weight).max().unwrap_or(0);
        for first in (0..self.sources.len()).step_by(LANES) {
            let batch = first..self.sources.len().min(first + LANES);
            self.settle(batch.clone());
            // No sum has been cut off if even the greatest value has room for one more link.
            let values = self.rows.as_flattened().iter();
            let greatest =
                values.map(|&value| if value == NO_WAY { 0 } else { value }).fold(DIRECT, i16::max);
            if greatest.saturating_add(heaviest) >= NO_WAY {
                return false;
            }
            for source in batch {
                self.collect(self.sources[source], source - first);
            }
        }
        true
    }

    /// Works out the rows for some of the sources.
    fn settle(&mut self, batch: Range<usize>) {
        let Piece { members, links, rows, sources, len, .. } = self;
        rows.clear();
        rows.resize(members.len(), [NO_WAY; LANES]);
        // A source's own lane stays blank, or its ways would count as having passed a border node: itself.
        for (lane, &source) in sources[batch].iter().enumerate() {
            for link in &links[members[source].links.clone()] {
                rows[link.to as usize][lane] = (link.weight + DIRECT).min(NO_WAY);
                members[link.to as usize].is_dirty = true;
            }
        }
        for sweep in 0.. {
            let mut is_settled = true;
            for step in 0..*len {
                let index = if sweep % 2 == 0 { step } else { *len - 1 - step };
                if !std::mem::take(&mut members[index].is_dirty) {
                    continue;
                }
                is_settled = false;
                let kept = if members[index].is_border { !DIRECT } else { !0 };
                let near: Row = from_fn(|lane| rows[index][lane] & kept);
                for link in &links[members[index].links.clone()] {
                    members[link.to as usize].is_dirty |=
                        lower(&mut rows[link.to as usize], &near, link.weight);
                }
            }
            if is_settled {
                break;
            }
        }
    }

    /// Adds the shortcuts of a source.
    fn collect(&mut self, source: usize, lane: usize) {
        let first = self.shortcuts.len();
        for end in 0..self.sources.len() + self.members.len() - self.len {
            // The border nodes, and then the exits.
            let end = self.sources.get(end).copied().unwrap_or_else(|| end - self.sources.len() + self.len);
            if self.rows[end][lane] & DIRECT != 0 && end != source {
                self.trace(source, lane, end);
                // A single edge between border nodes is in the list anyway.
                if self.way.len() > 1 {
                    self.shortcuts.push(self.shortcut());
                }
            }
        }
        self.members[source].shortcuts = first..self.shortcuts.len();
    }

    /// Puts the direct way from a source to `end` in `way`, by going back along links that agree with the rows.
    fn trace(&mut self, source: usize, lane: usize, end: usize) {
        self.way.clear();
        let mut next = self.members[end].last_in;
        while let Some(link) = next.map(|link| self.links[link as usize]) {
            let from = link.from as usize;
            let before = if from == source { DIRECT } else { self.rows[from][lane] };
            let may_pass = from == source || !self.members[from].is_border;
            if may_pass && before == self.rows[link.to as usize][lane] - link.weight {
                self.way.push(link);
                next = self.members[from].last_in.filter(|_| from != source);
            } else {
                next = link.previous_in;
            }
        }
        debug_assert_eq!(self.way.last().map(|link| link.from as usize), Some(source));
    }

    /// The shortcut along `way`. Where a route can't hold all of it, it stops short, and plain edges go on from there.
    fn shortcut(&self) -> Shortcut {
        let passes = self.way[1..].iter().rev().take(Route::LONGEST);
        let passed = passes.take_while(|link| usize::from(link.edge) < Route::EDGES).count();
        let way = &self.way[self.way.len() - 1 - passed..];
        Shortcut {
            node: self.members[way[0].to as usize].id,
            cost: way.iter().map(|link| link.weight as u16 / 2).sum(),
            tile: self.parity,
            route: way[1..].iter().fold(Route::EMPTY, |route, link| route.after(link.edge.into())),
        }
    }
}

/// Lowers each lane of `far` to that of `near` plus `weight`, and says whether any fell.
#[inline]
fn lower(far: &mut Row, near: &Row, weight: i16) -> bool {
    let mut fell = 0;
    for lane in 0..LANES {
        let least = near[lane].saturating_add(weight).min(far[lane]);
        fell |= least ^ far[lane];
        far[lane] = least;
    }
    fell != 0
}
