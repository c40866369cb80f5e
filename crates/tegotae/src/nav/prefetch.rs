//! A search waits for memory more than it computes.

/// Asks the processor to fetch `items[at]` into its cache, if there is a way to ask. `at` may be out of bounds.
#[inline(always)]
#[allow(unsafe_code)]
pub(super) fn prefetch<T>(items: &[T], at: usize) {
    let address = items.as_ptr().wrapping_add(at);
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    // SAFETY: SSE is enabled, and a prefetch neither faults nor changes anything, whatever the address.
    unsafe {
        std::arch::x86_64::_mm_prefetch(address.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
    let _ = address;
}
