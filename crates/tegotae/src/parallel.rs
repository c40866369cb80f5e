//! Work that is shared between threads where the `rayon` feature allows.

/// Fewer items than this are not worth handing to another thread.
const STRETCH: usize = 256;

/// Calls `work` with each item and its index. Each call may change only its own item, so the result does not depend
/// on the threads.
#[inline]
pub(crate) fn for_each<T: Send>(threads: bool, items: &mut [T], work: impl Fn(usize, &mut T) + Sync) {
    let stretch = |(nth, items): (usize, &mut [T])| {
        items.iter_mut().enumerate().for_each(|(i, item)| work(nth * STRETCH + i, item))
    };
    #[cfg(feature = "rayon")]
    if threads && items.len() > STRETCH {
        use rayon::prelude::*;
        return items.par_chunks_mut(STRETCH).enumerate().for_each(stretch);
    }
    _ = threads;
    items.chunks_mut(STRETCH).enumerate().for_each(stretch);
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

/// Like [`for_each`], for two lists that run in step.
#[inline]
pub(crate) fn for_each_two<A: Send, B: Send>(
    threads: bool,
    a: &mut [A],
    b: &mut [B],
    work: impl Fn(usize, &mut A, &mut B) + Sync,
) {
    let stretch = |(nth, (a, b)): (usize, (&mut [A], &mut [B]))| {
        a.iter_mut().zip(b).enumerate().for_each(|(i, (a, b))| work(nth * STRETCH + i, a, b))
    };
    #[cfg(feature = "rayon")]
    if threads && a.len() > STRETCH {
        use rayon::prelude::*;
        return a.par_chunks_mut(STRETCH).zip(b.par_chunks_mut(STRETCH)).enumerate().for_each(stretch);
    }
    _ = threads;
    a.chunks_mut(STRETCH).zip(b.chunks_mut(STRETCH)).enumerate().for_each(stretch);
}
