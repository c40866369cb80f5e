//! How far a load has come.

use std::fmt;
use std::sync::Arc;

/// How far a load has come. [`Loader::with_progress`](crate::Loader::with_progress) reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The share of `total` that is loaded. It never falls.
    pub done: u64,
    /// The size in bytes, as stored, of the file or of all the regions to be read.
    pub total: u64,
}

/// The user's callback, if there is one.
#[derive(Clone, Default)]
pub(crate) struct Listener(pub(crate) Option<Arc<dyn Fn(Progress) + Send + Sync>>);

impl Listener {
    pub(crate) fn tell(&self, done: u64, total: u64) {
        if let Some(callback) = &self.0 {
            callback(Progress { done, total });
        }
    }
}

impl fmt::Debug for Listener {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0.is_some() { "Some(..)" } else { "None" })
    }
}
