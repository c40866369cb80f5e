//! The blocks of a world as meshes, made a chunk at a time as the hero comes near.

mod blocks;
mod fittings;
mod light;
mod looks;
mod mesher;
#[cfg(test)]
mod tests;
mod visibility;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use macroquad::math::IVec3;
use tegotae::voxel::{Block, World, cells_between};

use crate::frame::Piece;
use looks::Looks;
use visibility::Visibility;

/// Cells along a side of a chunk.
pub(crate) const CHUNK: i32 = 16;
/// Blocks beyond the range within which a mesh is kept, so that pacing to and fro makes none twice.
const SLACK: f32 = 32.0;

static NEXT_ID: AtomicU64 = AtomicU64::new(1);

#[derive(Debug)]
pub(crate) struct Terrain {
    looks: Looks,
    visibility: Visibility,
    made: HashMap<IVec3, Arc<Piece>>,
    /// Chunks in `made` that an edit has outdated.
    stale: HashSet<IVec3>,
    /// Each cell that was ever touched, and the block that the meshes show there.
    edited: HashMap<IVec3, Option<Block>>,
}

impl Terrain {
    /// `colors` are those of the blocks, by id.
    pub(crate) fn new(world: &World, colors: &[[u8; 3]]) -> Terrain {
        Terrain {
            looks: Looks::new(world, colors),
            visibility: Visibility::new(world),
            made: HashMap::new(),
            stale: HashSet::new(),
            edited: HashMap::new(),
        }
    }

    pub(crate) fn with_side_view(mut self, is_side_view: bool) -> Terrain {
        if is_side_view {
            self.looks.face_the_side();
        }
        self
    }

    /// Takes in that a block has changed. The cell is watched from now on, so a rewind needs no call.
    pub(crate) fn touch(&mut self, cell: [i32; 3]) {
        self.edited.entry(cell.into()).or_default();
    }

    /// The meshes within `range` blocks of the cell `near`, nearest first.
    ///
    /// It makes at most `budget` new ones; the others follow in later calls.
    /// An edit always shows at once.
    pub(crate) fn pieces(
        &mut self,
        world: &World,
        near: [i32; 3],
        range: f32,
        mut budget: usize,
    ) -> Vec<Arc<Piece>> {
        self.follow_edits(world);
        let near = IVec3::from(near);
        self.made.retain(|&chunk, _| distance(chunk, near) <= range + SLACK);
        let mut pieces = Vec::new();
        for &chunk in self.visibility.chunks(world, &self.looks, near, range) {
            let due = self.stale.remove(&chunk);
            if due || budget > 0 && !self.made.contains_key(&chunk) {
                budget = budget.saturating_sub(1);
                let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
                self.made.insert(chunk, Arc::new(Piece { id, ..mesher::piece(world, &self.looks, chunk) }));
            }
            let shows =
                |piece: &&Arc<Piece>| !piece.solid.vertices.is_empty() || !piece.clear.vertices.is_empty();
            pieces.extend(self.made.get(&chunk).filter(shows).cloned());
        }
        for unseen in self.stale.drain() {
            self.made.remove(&unseen);
        }
        pieces
    }

    fn follow_edits(&mut self, world: &World) {
        for (&cell, shown) in &mut self.edited {
            let block = Some(world.get(cell.into()));
            if std::mem::replace(shown, block) == block {
                continue;
            }
            self.visibility.touch(chunk_of(cell));
            // Each cell's light reaches the faces of its neighbours.
            for lit in light::shadow_of(cell).chain([cell]) {
                let reached = cells_in(chunk_of(lit - 1), chunk_of(lit + 1));
                self.stale.extend(reached.filter(|chunk| self.made.contains_key(chunk)));
            }
        }
    }
}

fn chunk_of(cell: IVec3) -> IVec3 {
    cell >> 4
}

/// From a cell to the nearest one of a chunk.
fn distance(chunk: IVec3, cell: IVec3) -> f32 {
    (cell.clamp(chunk * CHUNK, chunk * CHUNK + CHUNK - 1) - cell).as_vec3().length()
}

/// [`cells_between`], in the vectors that the meshes are worked out in.
fn cells_in(min: IVec3, max: IVec3) -> impl Iterator<Item = IVec3> {
    cells_between(min.into(), max.into()).map(IVec3::from)
}

/// The six ways out of a cell. The opposite of side `i` is `i ^ 1`.
const SIDES: [IVec3; 6] = [IVec3::NEG_X, IVec3::X, IVec3::NEG_Y, IVec3::Y, IVec3::NEG_Z, IVec3::Z];
