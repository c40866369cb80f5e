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
