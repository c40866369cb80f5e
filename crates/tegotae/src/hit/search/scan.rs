//! Takes runs through the kernel, and hands on the hits.
//!
//! Hits leave in small batches, so a search needs no room for all its pairs. A batch that the kernel
//! has doubts about goes through the exact test first.

use std::ops::Range;

use super::Ball;
use super::columns::Columns;
use super::kernel::{Kernel, LANES};
use super::tiers::Group;

/// Takes some pairs, as the indices of their first shapes and of their second shapes.
pub(super) type Sink<'a> = dyn FnMut(&[u32], &[u32]) + 'a;

/// The calls of the kernel in one batch.
const TESTS: usize = 256;

/// How many hits are unpacked at a time, whether there are that many or not.
const BURST: usize = 8;

/// A shape that is tested against many, and its index.
#[derive(Clone, Copy)]
pub(super) struct Probe<B> {
    pub(super) ball: B,
    pub(super) id: u32,
}

impl<B: Ball> Probe<B> {
    #[inline(always)]
    pub(super) fn nth(group: Group<'_, B>, nth: usize) -> Self {
        let id = group.id(nth);
        Self { ball: group.balls[id as usize], id }
    }
}

/// What the kernel answered, call by call.
///
/// The answers are turned into pairs a batch at a time. Doing it after each call would make the place
/// of each write wait for the arithmetic before it, which stalls the processor.
pub(super) struct Batch<'a, 's, B> {
    hits: [u8; TESTS],
    starts: [u32; TESTS],
    probe_ids: [u32; TESTS],
    pairs: [[u32; TESTS * LANES + BURST]; 2],
    /// The slice that the probes' indices refer to.
    probes: &'a [B],
    columns: Columns<'a, B>,
    sink: &'a mut Sink<'s>,
}

impl<'a, 's, B: Ball> Batch<'a, 's, B> {
    #[inline(always)]
    pub(super) fn new(probes: &'a [B], columns: Columns<'a, B>, sink: &'a mut Sink<'s>) -> Self {
        Self { hits: [0; _], starts: [0; _], probe_ids: [0; _], pairs: [[0; _]; 2], probes, columns, sink }
    }

    #[inline(always)]
    fn deliver(&mut self, tests: usize, doubtful: bool) {
        self.hits[tests..].fill(0);
        let [firsts, seconds] = &mut self.pairs;
        let mut len = list_set_bits(&self.hits, seconds);
        let locate = |bit: u32| {
            let test = bit as usize / LANES % TESTS;
            (self.probe_ids[test], self.starts[test] as usize + bit as usize % LANES)
        };
        if doubtful {
            for nth in 0..std::mem::take(&mut len) {
                let (id, slot) = locate(seconds[nth]);
                seconds[len] = seconds[nth];
                len += usize::from(self.probes[id as usize].overlaps_exactly(self.columns.ball(slot)));
            }
        }
        let (firsts, seconds, ids) = (&mut firsts[..len], &mut seconds[..len], self.columns.ids);
        for (first, second) in firsts.iter_mut().zip(&mut *seconds) {
            let (id, slot) = locate(*second);
            (*first, *second) = (id, ids[slot]);
        }
        (self.sink)(firsts, seconds);
    }
}

/// Writes the places of the set bits in order, and returns how many there are.
#[inline(always)]
fn list_set_bits(bytes: &[u8; TESTS], places: &mut [u32]) -> usize {
    let mut len = 0;
    for (base, &word) in (0..).step_by(64).zip(bytes.as_chunks().0) {
        let mut word = u64::from_le_bytes(word);
        let mut next = len;
        len += word.count_ones() as usize;
        loop {
            for place in &mut places[next..next + BURST] {
                *place = base + word.trailing_zeros();
                word &= word.wrapping_sub(1);
            }
            next += BURST;
            if next >= len {
                break;
            }
        }
    }
    len
}

/// The state of the innermost loop. It is apart from its batch so that it can live in registers.
pub(super) struct Scanner<'b, 'a, 's, B, K> {
    kernel: K,
    columns: Columns<'a, B>,
    batch: &'b mut Batch<'a, 's, B>,
    tests: usize,
}

impl<'b, 'a, 's, B: Ball, K: Kernel> Scanner<'b, 'a, 's, B, K> {
    /// For pairs whose radii add up to at most `reach`.
    #[inline(always)]
    pub(super) fn new(kernel: K, reach: f32, batch: &'b mut Batch<'a, 's, B>) -> Self {
        Self { kernel: kernel.with_reach(reach), columns: batch.columns, batch, tests: 0 }
    }

    /// Reports each shape in `run` that `probe` overlaps, in the order of the slots. A run that passes
    /// the last slot goes on at slot 0.
    #[inline(always)]
    pub(super) fn scan(&mut self, probe: Probe<B>, run: Range<usize>) {
        let Range { mut start, mut end } = run;
        // Most runs fit in one vector. An empty one is tested too: that costs less than a branch
        // that can't be predicted.
        while end - start > LANES {
            self.scan_lanes(probe, start, LANES);
            start += LANES;
            if start > self.columns.len() {
                (start, end) = (start - self.columns.len(), end - self.columns.len());
            }
        }
        self.scan_lanes(probe, start, end - start);
    }

    #[inline(always)]
    fn scan_lanes(&mut self, probe: Probe<B>, start: usize, count: usize) {
        let hits = self.kernel.hits(probe.ball, &self.columns, start, count);
        let test = self.tests % TESTS;
        self.batch.hits[test] = hits;
        self.batch.starts[test] = start as u32;
        self.batch.probe_ids[test] = probe.id;
        self.tests += 1;
        if self.tests == TESTS {
            self.flush();
        }
    }

    /// Hands on the hits so far. Must be called after the last scan.
    #[inline(always)]
    pub(super) fn flush(&mut self) {
        let (tests, doubtful) = (std::mem::take(&mut self.tests), self.kernel.take_doubt());
        let batch = &mut *self.batch;
        self.kernel.out_of_line(
            #[inline(always)]
            move || batch.deliver(tests, doubtful),
        );
    }
}
