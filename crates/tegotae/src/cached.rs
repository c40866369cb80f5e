//! A cache inside a value that is compared and printed.

use std::fmt;

/// Something that was worked out earlier, and is kept only to save time. It is no part of its owner's state, so any two
/// are equal.
#[derive(Clone, Copy, Default)]
pub(crate) struct Cached<T>(pub T);

impl<T> PartialEq for Cached<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> fmt::Debug for Cached<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
