//! The overlapping pairs of all shapes, or of those that changed.

use super::index::JoinSpace;
use super::slots::{Reader, Slots};
use super::{Handle, HitSet, Member, member_cover};

/// With more than one source among this many shapes, it is quicker to go leaf by leaf.
const SPARSE: usize = 5;

/// Scratch space. It has no effect on results.
#[derive(Default)]
pub(super) struct PairSpace {
    join: JoinSpace,
    /// The slots whose pairs are wanted.
    sources: Vec<u32>,
    unsorted: Vec<[u32; 2]>,
    /// For each slot, where its next pair goes in the sorted list.
    starts: Vec<usize>,
}

impl<S: Member<N>, const N: usize> HitSet<S, N> {
    /// Fills `out` with every two shapes that [overlap](crate::hit::overlaps) and whose filters
    /// [pair](super::Filter::pairs_with). Each pair has the lower handle first, and the list is sorted.
    pub fn pairs(&mut self, out: &mut Vec<[Handle<N>; 2]>) {
        self.list_pairs(None, out);
    }

    /// Visits the same pairs as [`pairs`](Self::pairs) in the same order, without storing them: its memory
    /// follows the number of shapes, even if they all lie on one point.
    pub fn for_each_pair(&mut self, visit: impl FnMut([Handle<N>; 2])) {
        self.choose_sources(None);
        self.visit_pairs(None, visit);
    }

    /// Fills `out` with those of the [`pairs`](Self::pairs) in which a shape was inserted, moved or given
    /// another filter since the last call. Its cost follows the number of such shapes.
    ///
    /// Each pair has the shape that moved first, or the lower handle if both did. The list is sorted.
    pub fn take_moved_pairs(&mut self, out: &mut Vec<[Handle<N>; 2]>) {
        self.list_pairs(Some(Reader::MovedPairs), out);
        self.slots.forget_changes(Reader::MovedPairs);
    }

    /// The sorted pairs of what has changed for `reader`, or with none, of everything.
    pub(super) fn list_pairs(&mut self, reader: Option<Reader>, out: &mut Vec<[Handle<N>; 2]>) {
        out.clear();
        self.choose_sources(reader);
        if self.space.sources.len() * SPARSE <= self.slots.span() as usize {
            return self.visit_pairs(reader, |pair| out.push(pair));
        }

        let Self { slots, index, space: PairSpace { join, sources, unsorted, starts }, .. } = self;
        unsorted.clear();
        index.freshen();
        index.join(
            sources,
            join,
            |pair| overlap(slots, pair),
            |pairs| {
                for pair in &mut *pairs {
                    let [a, b] = *pair;
                    *pair = if leads(slots, reader, [a, b]) { [a, b] } else { [b, a] };
                }
                unsorted.extend_from_slice(pairs);
            },
        );

        // A counting sort by the first handle leaves only short runs to sort by the second.
        starts.clear();
        starts.resize(slots.span() as usize, 0);
        unsorted.iter().for_each(|&[first, _]| starts[first as usize] += 1);
        starts.iter_mut().fold(0, |total, start| total + std::mem::replace(start, total));
        out.resize(unsorted.len(), [Handle { slot: 0, generation: 0 }; 2]);
        for pair in unsorted {
            let start = &mut starts[pair[0] as usize];
            out[*start] = pair.map(|slot| slots.handle(slot));
            *start += 1;
        }
        for run in out.chunk_by_mut(|a, b| a[0].slot == b[0].slot) {
            run.sort_unstable_by_key(|pair| pair[1].slot);
        }
    }

    fn choose_sources(&mut self, reader: Option<Reader>) {
        let Self { slots, index, space: PairSpace { sources, .. }, .. } = self;
        index.settle();
        sources.clear();
        match reader {
            Some(reader) => sources.extend(slots.changes(reader)),
            None => sources.extend(0..slots.span()),
        }
        sources.retain(|&slot| slots.shape(slot).is_some());
    }

    /// Goes source by source, so that only a batch of pairs need be sorted at a time.
    fn visit_pairs(&mut self, reader: Option<Reader>, mut visit: impl FnMut([Handle<N>; 2])) {
        let Self { slots, index, space: PairSpace { join, sources, .. }, .. } = self;
        sources.sort_unstable();
        let test = |pair| leads(slots, reader, pair) && overlap(slots, pair);
        let cover_of = |slot| {
            let (shape, filter) = slots.get(slots.handle(slot))?;
            Some((member_cover(shape, filter)?, shape.as_ball().is_some()))
        };
        index.neighbors(sources, join, cover_of, test, |pairs| {
            // The first of each pair is a source, so it leads unless the second is a lower one.
            let rests = |slot| reader.is_some_and(|reader| !slots.has_changed(slot, reader));
            let pairs = keep(pairs, |[source, other]| (source < other) | rests(other));
            pairs.iter().for_each(|pair| slots.prefetch_handle(pair[1]));
            sort_batch(pairs);
            pairs.iter().for_each(|pair| visit(pair.map(|slot| slots.handle(slot))));
        });
    }
}

/// Whether the first of the two is the one to stand first in their pair.
#[inline(always)]
fn leads<S: Clone, const N: usize>(slots: &Slots<S, N>, reader: Option<Reader>, [a, b]: [u32; 2]) -> bool {
    let rank = |slot| {
        let rests = reader.is_some_and(|reader| !slots.has_changed(slot, reader));
        u64::from(rests) << 32 | u64::from(slot)
    };
    rank(a) < rank(b)
}

#[inline(always)]
fn overlap<S: Member<N>, const N: usize>(slots: &Slots<S, N>, [a, b]: [u32; 2]) -> bool {
    slots.shape(a).zip(slots.shape(b)).is_some_and(|(a, b)| a.overlaps(b))
}

/// Moves the wanted pairs to the front, without a branch on each, and returns them.
#[inline(always)]
fn keep(pairs: &mut [[u32; 2]], wanted: impl Fn([u32; 2]) -> bool) -> &mut [[u32; 2]] {
    let mut kept = 0;
    for nth in 0..pairs.len() {
        let pair = pairs[nth];
        pairs[kept] = pair;
        kept += usize::from(wanted(pair));
    }
    &mut pairs[..kept]
}

/// With one tier of sizes the sources are in order already, and each has a few pairs. Sorting those by comparisons
/// would be a string of coin tosses, so the pairs first pass through a short window that always lets its least one out.
fn sort_batch(pairs: &mut [[u32; 2]]) {
    const WINDOW: usize = 7;
    let key = |[a, b]: [u32; 2]| u64::from(a) << 32 | u64::from(b);
    let mut window = [0; WINDOW];
    for nth in 0..pairs.len() + WINDOW {
        let next = pairs.get(nth).map_or(u64::MAX, |&pair| key(pair));
        // The window is sorted, so each entry of the new one lies between two neighbours of the old.
        let least = window[0].min(next);
        for at in 0..WINDOW {
            window[at] = window[at].max(next).min(window.get(at + 1).copied().unwrap_or(u64::MAX));
        }
        if let Some(place) = nth.checked_sub(WINDOW) {
            pairs[place] = [(least >> 32) as u32, least as u32];
        }
    }
    if !pairs.is_sorted_by_key(|&pair| key(pair)) {
        pairs.sort_unstable_by_key(|pair| pair[0]);
        for run in pairs.chunk_by_mut(|a, b| a[0] == b[0]) {
            run.sort_unstable_by_key(|pair| pair[1]);
        }
    }
}
