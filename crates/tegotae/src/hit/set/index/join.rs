//! Many queries at once: the pairs of slots whose filters pair and whose shapes overlap.
//!
//! Where the boxes leave a doubt, the caller's `test` says whether two slots are such neighbours.

use fearless_simd::{Level, Simd, dispatch};

use super::Index;
use super::node::{BALL, Cover, Entry, LANES, Node, lanes};
use crate::hit::set::Filter;

/// How many boxes go down the trees together. They go a level at a time, so that the processor fetches
/// the nodes of many while it waits for one.
const BATCH: usize = 64;
/// How many nodes are being fetched while one is tested.
const AHEAD: usize = 16;

/// The buffers of a join, kept between calls.
#[derive(Default)]
pub(in crate::hit::set) struct JoinSpace {
    /// The nodes still to test on this level and the next, each with the number of its box in the batch.
    fronts: [Found; 2],
    found: Found,
    neighbors: Found,
    /// For each node, a bit for each lane that holds a source.
    source_lanes: Vec<u16>,
    leaves: Vec<u32>,
}

/// A list of pairs that is written past its end, which spares a branch that can't be predicted.
#[derive(Default)]
struct Found {
    pairs: Vec<[u32; 2]>,
    len: usize,
}

impl Found {
    /// Adds `first` with the id of each lane in `hits`. It writes `burst` pairs at a time, which should mostly be enough.
    #[inline(always)]
    fn add<const N: usize>(&mut self, first: u32, node: &Node<N>, mut hits: u32, burst: usize) {
        if self.pairs.len() < self.len + LANES {
            self.pairs.resize(2 * self.len + BATCH * LANES, [0; 2]);
        }
        let room = &mut self.pairs[self.len..self.len + LANES];
        self.len += hits.count_ones() as usize;
        for group in room.chunks_exact_mut(burst) {
            for pair in group {
                *pair = [first, node.ids[hits.trailing_zeros() as usize % LANES] & !BALL];
                hits &= hits.wrapping_sub(1);
            }
            if hits == 0 {
                break;
            }
        }
    }

    /// Adds those of the `near` lanes of a leaf that overlap `probe`.
    #[inline(always)]
    fn add_neighbors<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        probe: &Entry<N>,
        leaf: &Node<N>,
        near: u32,
        test: &impl Fn([u32; 2]) -> bool,
    ) {
        let ([mut hits, misses], slot) = (leaf.verdicts(simd, probe), probe.id & !BALL);
        for lane in lanes(near & !(hits | misses)) {
            hits |= u32::from(test([slot, leaf.ids[lane] & !BALL])) << lane;
        }
        self.add(slot, leaf, hits & near, 4);
    }

    fn as_mut_slice(&mut self) -> &mut [[u32; 2]] {
        &mut self.pairs[..self.len]
    }
}

impl<const N: usize> Index<N> {
    /// Hands over `[source, other]` for each neighbour of each source, perhaps itself too, taking the sources
    /// a batch at a time in the order given. `cover_of` gives a source's cover and whether it is a ball,
    /// which spares a wait for its leaf.
    pub(in crate::hit::set) fn neighbors(
        &self,
        sources: &[u32],
        space: &mut JoinSpace,
        cover_of: impl Fn(u32) -> Option<(Cover<N>, bool)>,
        test: impl Fn([u32; 2]) -> bool,
        mut take: impl FnMut(&mut [[u32; 2]]),
    ) {
        let (mut probes, mut ids) = ([Cover::EMPTY; BATCH], [0; BATCH]);
        for batch in sources.chunks(BATCH) {
            for (nth, &slot) in batch.iter().enumerate() {
                let (cover, ball) = cover_of(slot).unwrap_or((Cover::EMPTY, false));
                (probes[nth], ids[nth]) = (cover, slot | (BALL * u32::from(ball)));
            }
            let probes = &probes[..batch.len()];
            dispatch!(Level::new(), simd => {
                let filtered = self.find_leaves(simd, probes, space);
                space.neighbors.len = 0;
                self.fetching(space.found.as_mut_slice(), filtered, #[inline(always)] |nth, leaf| {
                    let probe = Entry { cover: probes[nth as usize], id: ids[nth as usize] };
                    let near = leaf.paired_with(simd, &probe.cover, filtered);
                    space.neighbors.add_neighbors(simd, &probe, leaf, near, &test);
                });
            });
            take(space.neighbors.as_mut_slice());
        }
    }

    /// Hands over each pair of neighbours with a source in it once, in no order. It goes leaf by leaf,
    /// which beats [`Index::neighbors`] when most leaves hold several sources.
    pub(in crate::hit::set) fn join(
        &self,
        sources: &[u32],
        space: &mut JoinSpace,
        test: impl Fn([u32; 2]) -> bool,
        mut take: impl FnMut(&mut [[u32; 2]]),
    ) {
        space.source_lanes.clear();
        space.source_lanes.reserve(self.nodes.capacity());
        space.source_lanes.resize(self.nodes.len(), 0);
        for &slot in sources {
            let place = self.places[slot as usize];
            space.source_lanes[place.node()] |= 1 << place.lane();
        }
        let mut leaves = std::mem::take(&mut space.leaves);
        leaves.clear();
        leaves.reserve(self.nodes.capacity());
        self.for_each_leaf(|leaf| leaves.extend((space.source_lanes[leaf] != 0).then_some(leaf as u32)));

        let mut probes = [Cover::EMPTY; BATCH / 8];
        for batch in leaves.chunks(probes.len()) {
            for (probe, &leaf) in probes.iter_mut().zip(batch) {
                *probe = self.nodes[leaf as usize].tight_cover();
            }
            dispatch!(Level::new(), simd => {
                self.find_leaves(simd, &probes[..batch.len()], space);
                space.neighbors.len = 0;
                for nth in 0..space.found.len {
                    let [probe, other] = space.found.pairs[nth];
                    self.join_leaves(simd, [batch[probe as usize] as usize, other as usize], space, &test);
                }
            });
            take(space.neighbors.as_mut_slice());
        }
        space.leaves = leaves;
    }

    /// Adds the neighbors between a leaf that has a source and a leaf near it, which may be itself.
    #[inline(always)]
    fn join_leaves<S: Simd>(
        &self,
        simd: S,
        [a, b]: [usize; 2],
        space: &mut JoinSpace,
        test: &impl Fn([u32; 2]) -> bool,
    ) {
        let [sources_a, sources_b] = [a, b].map(|leaf| u32::from(space.source_lanes[leaf]));
        if b < a && sources_b != 0 {
            // These two also meet the other way round.
            return;
        }
        let (leaf_a, leaf_b) = (&self.nodes[a], &self.nodes[b]);
        let near = leaf_a.paired_with(simd, &leaf_b.cover, true);
        for lane in lanes(if sources_b == 0 { near & sources_a } else { near }) {
            let entry = leaf_a.entry(lane);
            let wanted = if sources_a >> lane & 1 != 0 { !0 } else { sources_b };
            let unmet = if a == b { !1 << lane } else { !0 };
            let near = leaf_b.paired_with(simd, &entry.cover, true) & wanted & unmet;
            space.neighbors.add_neighbors(simd, &entry, leaf_b, near, test);
        }
    }

    /// Visits each `[number of the probe, node]` of a list whose nodes are likely out of the cache.
    #[inline(always)]
    fn fetching(&self, list: &[[u32; 2]], filtered: bool, mut visit: impl FnMut(u32, &Node<N>)) {
        let fetch = |pair: &[u32; 2]| self.nodes[pair[1] as usize].prefetch(filtered);
        list.iter().take(AHEAD).for_each(fetch);
        for (at, &[nth, id]) in list.iter().enumerate() {
            if let Some(later) = list.get(at + AHEAD) {
                fetch(later);
            }
            visit(nth, &self.nodes[id as usize]);
        }
    }

    /// Fills `space.found` with `[number of the probe, leaf]` for the leaves that may hold a neighbour.
    /// Returns whether filters must be read: not if every probe pairs with every shape.
    #[inline(always)]
    fn find_leaves<S: Simd>(&self, simd: S, probes: &[Cover<N>], space: &mut JoinSpace) -> bool {
        let shared = Filter::new(!self.absent[0], !self.absent[1]);
        let filtered =
            probes.iter().any(|probe| !probe.filter.pairs_with(shared) || probe.min[0].is_infinite());
        let JoinSpace { fronts: [front, next], found, .. } = space;
        found.len = 0;
        for &id in &self.roots {
            let root = &self.nodes[id as usize];
            let first = if root.height == 0 { &mut *found } else { &mut *front };
            first.pairs.resize(first.pairs.len().max(first.len + probes.len()), [0; 2]);
            for nth in 0..probes.len() as u32 {
                first.pairs[first.len] = [nth, id];
                first.len += 1;
            }
            for height in (1..=root.height).rev() {
                let below = if height == 1 { &mut *found } else { &mut *next };
                if height == 1 {
                    self.fetching(
                        front.as_mut_slice(),
                        filtered,
                        #[inline(always)]
                        |nth, node| {
                            below.add(nth, node, node.paired_with(simd, &probes[nth as usize], filtered), 4);
                        },
                    );
                } else {
                    for &mut [nth, id] in front.as_mut_slice() {
                        let node = &self.nodes[id as usize];
                        below.add(nth, node, node.paired_with(simd, &probes[nth as usize], filtered), 2);
                    }
                }
                front.len = 0;
                std::mem::swap(front, next);
            }
        }
        filtered
    }
}
