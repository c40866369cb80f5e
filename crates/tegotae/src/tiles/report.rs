//! What happened to a body on a tile map, and what it touches.

use super::TileGrid;
use crate::body::{Contacts, Report, Surface};
use crate::voxel::{Direction, SolidId};

/// What happened to a body in one tick or move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report2 {
    /// It jumped.
    pub jumped: bool,
    /// It came down on the ground: how many pixels below the top of its fall.
    pub landed: Option<f32>,
    /// It came down on a tile that bounces, and was thrown back up. That is no landing.
    pub bounced: bool,
    /// A ceiling stopped it.
    pub ceiling: bool,
    /// A wall stopped it. The wall's normal; seen from above, both parts are set in a corner.
    pub wall: Option<[i8; 2]>,
    /// It was in or against a hazard.
    pub harmed: bool,
    /// It was inside something solid, and has been moved to the nearest free place.
    pub pushed_out: bool,
    /// It has fallen below the lowest tile.
    pub out_of_map: bool,
    /// The moving platform that it stands on.
    pub standing_on: Option<SolidId>,
    /// The moving platform that it walks against, such as a crate for the game to shift.
    pub pushing: Option<SolidId>,
    /// The moving platform that has squeezed it. Only [`TileMap::carry`](super::TileMap::carry) reports this.
    pub crushed_by: Option<SolidId>,
}

/// Something solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Surface2 {
    /// The tile at this column and row.
    Tile([i32; 2]),
    /// A moving platform.
    Platform(SolidId),
}

/// What a body touches on each side, as seen on the screen. Of several things, it is the one that covers most of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contacts2 {
    /// The floor, or seen from above the wall below it.
    pub floor: Option<Surface2>,
    /// The ceiling, or seen from above the wall above it.
    pub ceiling: Option<Surface2>,
    /// The wall on its left. A slope that it stands on is no wall.
    pub left: Option<Surface2>,
    /// The wall on its right.
    pub right: Option<Surface2>,
}

impl Report2 {
    #[inline]
    pub(super) fn of(report: &Report, grid: &TileGrid) -> Report2 {
        let (axis, sign) = grid.y_axis();
        Report2 {
            jumped: report.jumped,
            landed: report.landed.filter(|_| grid.is_side()).map(|tiles| (tiles * grid.height()) as f32),
            bounced: report.bounced,
            ceiling: report.ceiling,
            wall: report.wall.map(|normal| [normal[0], normal[axis] * sign as i8]),
            harmed: report.harmed,
            pushed_out: report.pushed_out,
            out_of_map: report.out_of_world,
            standing_on: report.standing_on,
            pushing: report.pushing,
            crushed_by: report.crushed_by,
        }
    }
}

impl Contacts2 {
    pub(super) fn of(contacts: &Contacts, grid: &TileGrid) -> Contacts2 {
        let flat = |surface: Surface| match surface {
            Surface::Block { cell, .. } => Surface2::Tile(grid.tile_of(cell)),
            Surface::Solid(solid) => Surface2::Platform(solid),
        };
        let wall = |side: Direction| contacts.wall(side).map(flat);
        let [floor, ceiling] = if grid.is_side() {
            [contacts.floor.map(flat), contacts.ceiling.map(flat)]
        } else {
            [wall(Direction::Backward), wall(Direction::Forward)]
        };
        Contacts2 { floor, ceiling, left: wall(Direction::Left), right: wall(Direction::Right) }
    }
}
