//! Why a shape can't be built.

/// Why a polygon or a compound was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// There were no points, or no parts.
    #[error("a polygon needs at least one point, and a compound at least one part")]
    Empty,
    /// A point of a polygon is not finite.
    #[error("point {index} of the polygon has a NaN or an infinity")]
    InvalidPoint {
        /// Its place in the list.
        index: usize,
    },
    /// A part of a compound is a shape that hits nothing.
    #[error("part {index} of the compound is empty, or has a NaN, an infinity or a negative size")]
    InvalidPart {
        /// Its place in the list.
        index: usize,
    },
    /// Compounds would lie more than 8 deep within each other.
    #[error("part {index} of the compound nests compounds more than 8 deep")]
    TooDeep {
        /// Its place in the list.
        index: usize,
    },
}
