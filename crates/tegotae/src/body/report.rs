//! What happened to a body in a tick.

use crate::voxel::SolidId;

/// What happened to a body in one tick or move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// It jumped.
    pub jumped: bool,
    /// It came down on the ground: how many blocks below the top of its fall.
    pub landed: Option<f64>,
    /// It came down on a block that bounces, and was thrown back up. That is no landing.
    pub bounced: bool,
    /// A ceiling stopped it.
    pub ceiling: bool,
    /// A wall stopped it. The wall's normal; both X and Z are set in a corner.
    pub wall: Option<[i8; 3]>,
    /// It was in or against a harmful block.
    pub harmed: bool,
    /// It was inside a block, and has been moved to the nearest free place.
    pub pushed_out: bool,
    /// It is waiting for cells that are not loaded, and has kept its speed.
    pub waiting: bool,
    /// It is wholly below the lowest level that can hold a block, and is not flying.
    pub out_of_world: bool,
    /// The moving solid that it stands on.
    pub standing_on: Option<SolidId>,
    /// The moving solid that it walks against or keeps close behind, such as a crate for the game to shift.
    pub pushing: Option<SolidId>,
    /// The moving solid that has squeezed it against a block or another solid. Only
    /// [`Solids::carry`](crate::voxel::Solids::carry) reports this.
    pub crushed_by: Option<SolidId>,
}
