//! Why a set refused a change.

/// A change that a [`HitSet`](super::HitSet) refused. The set is left as it was.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SetError {
    /// The shape could never hit anything.
    #[error("a set can't hold {shape}: {cause}")]
    #[non_exhaustive]
    InvalidShape {
        /// The shape with its numbers, as `Debug` prints it.
        shape: String,
        /// What is wrong with it, in words.
        cause: &'static str,
    },
    /// The handle names no shape in the set.
    #[error("the handle with index {index} is stale: its shape is not in the set")]
    #[non_exhaustive]
    StaleHandle {
        /// The handle's [`index`](super::Handle::index).
        index: usize,
    },
    /// The set has no index left for another shape.
    #[error("a set holds at most {} shapes", super::MAX_SHAPES)]
    Full,
}
