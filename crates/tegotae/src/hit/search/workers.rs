//! Shares work among threads, in ways that leave no trace in the results.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use super::scan::Sink;

/// With fewer shapes than this, waking a thread costs more than it saves.
const MIN_SHARED: usize = 1 << 13;

/// How many ranges the probes are cut into. Enough that a slow thread holds up no other for long.
const PIECES: usize = 64;

#[derive(Clone, Copy, Default)]
pub(super) struct Workers {
    /// Whether the user has asked for threads.
    pub(super) enabled: bool,
}

/// The pairs of each range of probes, kept until those before them have been handed on.
#[derive(Clone, Default)]
pub(super) struct Pieces(Vec<Piece>);

/// Aligned so that two threads never write to one line of cache.
#[derive(Clone, Default)]
#[repr(align(128))]
struct Piece([Vec<u32>; 2]);

impl Workers {
    /// How many threads take part in work on so many shapes.
    pub(super) fn count(self, shapes: usize) -> usize {
        if self.enabled && shapes >= MIN_SHARED { pool::size() } else { 1 }
    }

    /// Does each of `tasks`, in any order. Together they cover so many `shapes`.
    pub(super) fn each<T>(
        self,
        shapes: usize,
        tasks: impl Iterator<Item = T> + Send,
        work: impl Fn(T) + Sync,
    ) {
        let tasks = Mutex::new(tasks);
        let next = || tasks.lock().unwrap_or_else(PoisonError::into_inner).next();
        pool::run(self.count(shapes), &|| std::iter::from_fn(next).for_each(&work));
    }

    /// Gives `sink` what `find(0..probes, sink)` would. Without `pieces` no pair may be stored, so one
    /// thread does it all.
    pub(super) fn in_order(
        self,
        probes: usize,
        pieces: Option<&mut Pieces>,
        sink: &mut Sink<'_>,
        find: &(dyn Fn(Range<usize>, &mut Sink<'_>) + Sync),
    ) {
        let Some(Pieces(pieces)) = pieces.filter(|_| self.count(probes) > 1) else {
            return find(0..probes, sink);
        };
        pieces.resize_with(PIECES, Piece::default);
        let size = probes.div_ceil(PIECES);
        self.each(probes, pieces.iter_mut().enumerate(), |(nth, Piece([firsts, seconds]))| {
            firsts.clear();
            seconds.clear();
            find(probes.min(nth * size)..probes.min((nth + 1) * size), &mut |a, b| {
                firsts.extend_from_slice(a);
                seconds.extend_from_slice(b);
            });
        });
        for Piece([firsts, seconds]) in pieces {
            sink(firsts, seconds);
        }
    }
}

#[cfg(feature = "rayon")]
mod pool {
    pub(super) use rayon::current_num_threads as size;

    /// Runs `work` on up to so many threads. Unlike a scope, `join` doesn't allocate.
    pub(super) fn run(threads: usize, work: &(dyn Fn() + Sync)) {
        if threads > 1 {
            rayon::join(|| run(threads / 2, work), || run(threads - threads / 2, work));
        } else {
            work();
        }
    }
}

#[cfg(not(feature = "rayon"))]
mod pool {
    pub(super) fn size() -> usize {
        1
    }

    pub(super) fn run(_: usize, work: &(dyn Fn() + Sync)) {
        work();
    }
}
