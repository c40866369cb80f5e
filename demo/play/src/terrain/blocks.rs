//! The blocks of one chunk and of the cells around it, at hand for meshing.

use std::cell::Cell;

use macroquad::math::IVec3;
use tegotae::voxel::World;

use super::looks::{Look, Looks};
use super::{CHUNK, cells_in, light};

const SIDE: i32 = CHUNK + 2;

/// Cells are measured from the chunk's low corner, and run from −1 to 16.
pub(super) struct Blocks<'a> {
    world: &'a World,
    looks: &'a Looks,
    pub corner: IVec3,
    cells: Vec<&'a Look>,
    /// Worked out when first asked for, as few cells lie beside a face.
    sunlit: Vec<Cell<Option<bool>>>,
}

impl<'a> Blocks<'a> {
    pub(super) fn new(world: &'a World, looks: &'a Looks, chunk: IVec3) -> Blocks<'a> {
        let corner = chunk * CHUNK;
        let mut cells = Vec::with_capacity((SIDE * SIDE * SIDE) as usize);
        cells_in(corner - 1, corner + CHUNK).for_each(|cell| cells.push(looks.at(world, cell)));
        Blocks { world, looks, corner, sunlit: vec![Cell::new(None); cells.len()], cells }
    }

    pub(super) fn at(&self, cell: IVec3) -> &'a Look {
        self.cells[index(cell)]
    }

    pub(super) fn is_sunlit(&self, cell: IVec3) -> bool {
        let known = &self.sunlit[index(cell)];
        let lit = known.get().unwrap_or_else(|| {
            !light::way_to_sun(self.corner + cell).any(|cell| self.looks.at(self.world, cell).opaque)
        });
        known.set(Some(lit));
        lit
    }

    /// A number from −1 to 1 that belongs to a place in the world. Each `salt` gives another.
    pub(super) fn noise(&self, cell: IVec3, salt: u32) -> f32 {
        let mix = |hash: u32, word: i32| {
            let hash = (hash ^ word as u32).wrapping_mul(0x9e37_79b1);
            hash ^ hash >> 15
        };
        let hash = mix((self.corner + cell).to_array().into_iter().fold(mix(1, salt as i32), mix), 0);
        (hash >> 16) as f32 / 32767.5 - 1.0
    }
}

fn index(cell: IVec3) -> usize {
    (((cell.y + 1) * SIDE + cell.z + 1) * SIDE + cell.x + 1) as usize
}
