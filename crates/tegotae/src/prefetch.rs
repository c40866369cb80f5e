//! For searches that wait for memory more than they compute.

/// Starts to bring `value` into the cache. A plain read does so too, but holds up the work behind it.
#[inline(always)]
pub(crate) fn prefetch<T: Copy>(value: &T) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    #[allow(unsafe_code, reason = "the intrinsic has no safe form")]
    // SAFETY: SSE is enabled, and a prefetch changes no memory and never faults.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(all(target_arch = "x86_64", target_feature = "sse")))]
    std::hint::black_box(*value);
}

/// [`prefetch`] for an item that may be out of bounds.
#[inline(always)]
pub(crate) fn prefetch_at<T: Copy>(items: &[T], at: usize) {
    items.get(at).into_iter().for_each(prefetch);
}
