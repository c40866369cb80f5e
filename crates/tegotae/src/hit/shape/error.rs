//! Why a shape can't be built.

/// Why a polygon or a compound was refused.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// There were no points, or no parts.
    #[error("a polygon needs at least one point, and a compound at least one part")]
    Empty,
    /// A point of a polygon is not finite.
    #[error("point {index} of the polygon has a NaN or an infinity")]
    #[non_exhaustive]
    InvalidPoint {
        /// Its place in the list.
        index: usize,
    },
    /// A part of a compound is a shape that hits nothing.
    #[error("part {index} of the compound is empty, or has a NaN, an infinity or a negative size")]
    #[non_exhaustive]
    InvalidPart {
        /// Its place in the list.
        index: usize,
    },
    /// Compounds would lie more than 8 deep within each other.
    #[error("part {index} of the compound nests compounds more than 8 deep")]
    #[non_exhaustive]
    TooDeep {
        /// Its place in the list.
        index: usize,
    },
}
