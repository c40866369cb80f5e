//! The edits of a simulation's world, kept apart so that a snapshot need not copy the rest.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{SimError, Simulation};
use crate::voxel::{Block, World};

/// For each cell that differs from the world that the simulation began with, the ids of its blocks then and now.
pub(super) type Edits = Arc<BTreeMap<[i32; 3], [u16; 2]>>;

fn note(edits: &mut Edits, cell: [i32; 3], old: Block, new: Block) {
    let edits = Arc::make_mut(edits);
    let first = edits.get(&cell).map_or(old.id(), |ids| ids[0]);
    if first == new.id() {
        edits.remove(&cell);
    } else {
        edits.insert(cell, [first, new.id()]);
    }
}

impl Simulation {
    /// The blocks.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Puts `block` in `cell`. Paths and chasers take it into account in the next tick.
    ///
    /// # Errors
    /// The cell is out of range, or the block has no kind in this world.
    pub fn set_block(&mut self, cell: [i32; 3], block: Block) -> Result<(), SimError> {
        self.edit(|world, edits| {
            let old = world.get(cell);
            world.set(cell, block).map(|()| note(edits, cell, old, block))
        })
        .map_err(SimError::Value)
    }

    /// Opens or closes a door, as [`World::set_door`] does.
    pub fn set_door(&mut self, cell: [i32; 3], open: bool) -> bool {
        self.edit(|world, edits| world.swing_door(cell, open, |cell, old, new| note(edits, cell, old, new)))
    }

    /// Whether an edit starts the search again must be settled at once, or a restored run would not know of it.
    fn edit<T>(&mut self, change: impl FnOnce(&mut World, &mut Edits) -> T) -> T {
        self.search_on(0);
        self.state.blocks_settled = false;
        let outcome = change(Arc::make_mut(&mut self.world), &mut self.state.edits);
        self.search_on(0);
        outcome
    }

    /// Makes the world as it is with `edits`, which must be sound.
    pub(super) fn restore_blocks(&mut self, edits: &Edits) {
        if !Arc::ptr_eq(edits, &self.state.edits) {
            let undone = self
                .state
                .edits
                .iter()
                .filter(|edit| !edits.contains_key(edit.0))
                .map(|(cell, ids)| (cell, ids[0]));
            for (&cell, id) in undone.chain(edits.iter().map(|(cell, ids)| (cell, ids[1]))) {
                if self.world.get(cell).id() != id {
                    _ = Arc::make_mut(&mut self.world).set(cell, Block::from_id(id));
                }
            }
        }
    }
}
