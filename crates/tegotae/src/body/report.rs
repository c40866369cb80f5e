//! What happened to a body in a tick.

/// What happened to a body in one tick or move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// It jumped.
    pub jumped: bool,
    /// A wall stopped it. The wall's normal, as `[x, z]`; both are set in a corner.
    pub wall: Option<[i8; 2]>,
    /// It is below the lowest level that can hold a block.
    pub out_of_world: bool,
}
