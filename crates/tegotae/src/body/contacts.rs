//! The surfaces that a body touches.

use std::cmp::Reverse;

use super::Body;
use crate::voxel::fixed::{Aabb, Fixed};
use crate::voxel::view::{Content, View, Wanted};
use crate::voxel::{Block, BlockStorage, Direction, SolidId};

/// Something that a body touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Surface {
    /// A block.
    #[non_exhaustive]
    Block {
        /// Where it is.
        cell: [i32; 3],
        /// What it is.
        block: Block,
    },
    /// A moving solid.
    Solid(SolidId),
}

/// What a body touches on each of its sides. Of several things on one side, it is the one that covers most of that side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contacts {
    /// What is under its feet. That is a ladder, if it stands on the top of one.
    pub floor: Option<Surface>,
    /// What is on its head.
    pub ceiling: Option<Surface>,
    /// In the order of [`Direction::ALL`].
    walls: [Option<Surface>; 4],
}

impl Contacts {
    /// The wall on one side. A slope that it stands on is no wall, but the riser of a step is.
    pub fn wall(&self, side: Direction) -> Option<Surface> {
        Direction::ALL.into_iter().zip(self.walls).find(|&(direction, _)| direction == side)?.1
    }
}

impl Body {
    /// The blocks and moving solids that it touches now, whether it pushes against them or not. Cells that are not loaded don't count.
    ///
    /// ```
    /// use tegotae::body::{Body, Surface};
    /// use tegotae::voxel::{Block, Direction, Walker, World};
    ///
    /// let mut world = World::new();
    /// world.set([1, 0, 0], Block::SOLID)?;
    /// let body = Body::new(Walker::default().with_size(0.5, 1.0)?, [0.75, 0.5, 0.5])?;
    /// let contacts = body.contacts(&world);
    /// assert!(matches!(contacts.wall(Direction::Right), Some(Surface::Block { cell: [1, 0, 0], .. })));
    /// assert_eq!(contacts.floor, None);
    /// # Ok::<(), tegotae::voxel::VoxelError>(())
    /// ```
    pub fn contacts(&self, blocks: &impl BlockStorage) -> Contacts {
        self.contacts_in(&View::new(blocks))
    }

    fn contacts_in(&self, view: &View) -> Contacts {
        let here = self.aabb();
        let walls = Direction::ALL.map(|direction| {
            let (axis, is_positive) = direction.along();
            let side = if is_positive { 1 } else { -1 };
            let is_blocked = view.stride(&here, axis, side, 0) == here;
            surface(view, &here, axis, side, false)
                .filter(|_| is_blocked && self.walker.level_axes().contains(&axis))
        });
        let on_ladder = || surface(view, &here, 1, -1, true).filter(|_| self.on_ground);
        let floor = surface(view, &here, 1, -1, false).or_else(on_ladder);
        Contacts { floor, ceiling: surface(view, &here, 1, 1, false), walls }
    }
}

/// What covers most of one side of a box. For `ladders`, the whole of a climbable cell counts.
fn surface(view: &View, place: &Aabb, axis: usize, side: Fixed, ladders: bool) -> Option<Surface> {
    let skin = place.ahead(axis, side);
    let mut best = None;
    view.scan(&skin, Wanted::Both, |cell, content| {
        let whole_cell = Aabb::UNIT.in_cell(cell);
        let mut area = 0;
        match content {
            Content::Cube => area = overlap(&whole_cell, &skin),
            Content::Other(kind, _) if ladders && kind.is_climbable() => area = overlap(&whole_cell, &skin),
            Content::Other(kind, _) if kind.is_one_way() && side > 0 => {}
            Content::Other(kind, _) => kind.shape.solids(cell, &skin, |solid| area += overlap(&solid, &skin)),
            Content::NotLoaded => {}
        }
        // Storages are scanned in different orders, so the cell settles a tie.
        if area > 0 {
            best = best.max(Some((area, Reverse(cell))));
        }
    });
    // A moving solid has to cover more than the best block.
    let area_of_block = best.map_or(0, |(area, _)| area);
    let mut best_solid = None;
    if let Some(solids) = view.moving {
        let is_underside = axis == 1 && side < 0;
        solids.near(&skin, |id, solid| {
            let area = overlap(&solid.aabb, &skin);
            let is_passed = solid.is_one_way && !(is_underside && solid.aabb.max[1] == place.min[1]);
            if area > area_of_block && !is_passed {
                best_solid = best_solid.max(Some((area, Reverse(id))));
            }
        });
    }
    if let Some((_, Reverse(id))) = best_solid {
        return Some(Surface::Solid(id));
    }
    let (_, Reverse(cell)) = best?;
    Some(Surface::Block { cell, block: view.block(cell)? })
}

/// The volume that two boxes share. One of them is a single unit thick, so this is an area and does not overflow.
fn overlap(a: &Aabb, b: &Aabb) -> Fixed {
    (0..3).map(|i| (a.max[i].min(b.max[i]) - a.min[i].max(b.min[i])).max(0)).product()
}
