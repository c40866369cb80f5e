//! Work that is shared between threads where the `rayon` feature allows.

/// Fewer items than this are not worth handing to another thread.
const STRETCH: usize = 256;
const AHEAD: usize = 4;

/// Calls `work` with each item and its index. Each call may change only its own item, so the result does not depend
/// on the threads. `prefetch` sees most items a little earlier.
#[inline]
pub(crate) fn for_each<T: Send>(
    threads: bool,
    items: &mut [T],
    prefetch: impl Fn(&T) + Sync,
    work: impl Fn(usize, &mut T) + Sync,
) {
    let stretch = |(nth, items): (usize, &mut [T])| {
        for i in 0..items.len() {
            items.get(i + AHEAD).into_iter().for_each(&prefetch);
            work(nth * STRETCH + i, &mut items[i]);
        }
    };
    #[cfg(feature = "rayon")]
    if threads && items.len() > STRETCH {
        use rayon::prelude::*;
        return items.par_chunks_mut(STRETCH).enumerate().for_each(stretch);
    }
    _ = threads;
    items.chunks_mut(STRETCH).enumerate().for_each(stretch);
}

/// Calls `work` with stretches of three lists that run in step, and the index at which each begins. Each call may change
/// only its own items.
#[inline]
pub(crate) fn for_each_stretch<A: Send, B: Send, C: Send>(
    threads: bool,
    (a, b, c): (&mut [A], &mut [B], &mut [C]),
    work: impl Fn(usize, &mut [A], &mut [B], &mut [C]) + Sync,
) {
    debug_assert!(a.len() == b.len() && a.len() == c.len());
    #[cfg(feature = "rayon")]
    if threads && a.len() > STRETCH {
        use rayon::prelude::*;
        let stretches =
            a.par_chunks_mut(STRETCH).zip(b.par_chunks_mut(STRETCH)).zip(c.par_chunks_mut(STRETCH));
        return stretches.enumerate().for_each(|(nth, ((a, b), c))| work(nth * STRETCH, a, b, c));
    }
    _ = threads;
    work(0, a, b, c);
}

/// Does two pieces of work that share nothing that changes.
pub(crate) fn join(threads: bool, first: impl FnOnce() + Send, second: impl FnOnce() + Send) {
    #[cfg(feature = "rayon")]
    if threads {
        rayon::join(first, second);
        return;
    }
    _ = threads;
    first();
    second();
}

/// Cuts `items` into as many shares as there are `outs`, and calls `work` with the index of each share's first item, the
/// share and its own out.
pub(crate) fn for_each_share<T: Send, O: Send>(
    threads: bool,
    items: &mut [T],
    outs: &mut [O],
    work: impl Fn(usize, &mut [T], &mut O) + Sync,
) {
    let size = items.len().div_ceil(outs.len()).max(1);
    let share = |(nth, (items, out)): (usize, (&mut [T], &mut O))| work(nth * size, items, out);
    #[cfg(feature = "rayon")]
    if threads && items.len() > 1 {
        use rayon::prelude::*;
        return items.par_chunks_mut(size).zip(outs).enumerate().for_each(share);
    }
    _ = threads;
    items.chunks_mut(size).zip(outs).enumerate().for_each(share);
}
