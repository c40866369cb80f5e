//! A navigation mesh of Recast and Detour, through `shim.cpp`.

use std::ffi::c_void;
use std::ptr::NonNull;

use tegotae::voxel::World;

/// The blocks from `low` up to below `high` in one column, counted from the low corner of the world.
#[repr(C)]
struct Run {
    x: i32,
    z: i32,
    low: i32,
    high: i32,
}

unsafe extern "C" {
    fn detour_build(runs: *const Run, count: usize, size: &[i32; 3], tile_blocks: i32) -> *mut c_void;
    fn detour_free(mesh: NonNull<c_void>);
    fn detour_polygons(mesh: NonNull<c_void>) -> i32;
    fn detour_find(mesh: NonNull<c_void>, start: &[f32; 3], goal: &[f32; 3]) -> bool;
}

/// A world in the form that Recast takes in fastest.
pub struct Columns {
    runs: Vec<Run>,
    origin: [i32; 3],
    size: [i32; 3],
}

impl Columns {
    /// The top level of the box must be air.
    pub fn new(world: &World, [origin, max]: [[i32; 3]; 2]) -> Self {
        let size = [0, 1, 2].map(|i| max[i] - origin[i] + 1);
        let mut runs = Vec::new();
        for (x, z) in (0..size[2]).flat_map(|z| (0..size[0]).map(move |x| (x, z))) {
            let mut low = 0;
            for y in (0..size[1]).filter(|y| world.is_air([origin[0] + x, origin[1] + y, origin[2] + z])) {
                if low < y {
                    runs.push(Run { x, z, low, high: y });
                }
                low = y + 1;
            }
        }
        Self { runs, origin, size }
    }
}

pub struct Mesh {
    mesh: NonNull<c_void>,
    origin: [i32; 3],
}

impl Mesh {
    pub fn build(columns: &Columns, tile_blocks: i32) -> Result<Self, &'static str> {
        let Columns { runs, origin, size } = columns;
        // SAFETY: the shim reads so many runs, all of which lie within `size`, and keeps no pointer.
        let mesh = unsafe { detour_build(runs.as_ptr(), runs.len(), size, tile_blocks) };
        Ok(Self { mesh: NonNull::new(mesh).ok_or("Recast could not build its mesh")?, origin: *origin })
    }

    pub fn polygons(&self) -> i32 {
        // SAFETY: the mesh lives until `drop`.
        unsafe { detour_polygons(self.mesh) }
    }

    /// Searches between the floors of two cells, and says whether the way that it found is whole.
    pub fn find(&mut self, ends: [[i32; 3]; 2]) -> bool {
        let floor =
            |cell: [i32; 3]| [0, 1, 2].map(|i| (cell[i] - self.origin[i]) as f32 + [0.5, 0.0, 0.5][i]);
        // SAFETY: the mesh lives until `drop`, and nothing else is using it.
        unsafe { detour_find(self.mesh, &floor(ends[0]), &floor(ends[1])) }
    }
}

impl Drop for Mesh {
    fn drop(&mut self) {
        // SAFETY: it came from `detour_build`, and is not used again.
        unsafe { detour_free(self.mesh) }
    }
}
