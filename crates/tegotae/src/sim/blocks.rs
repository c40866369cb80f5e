//! A simulation's world, with its edits kept apart so that a snapshot need not copy the rest.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::stored::layout::sim as layout;
use crate::stored::{Reader, StoredError, Writer};
use crate::voxel::{Block, VoxelError, World};

/// For each cell that differs from the first world, the ids of its blocks then and now. Snapshots share it until the
/// next edit.
#[derive(Clone, Debug, Default)]
pub(super) struct ChangedCells(Arc<BTreeMap<[i32; 3], [u16; 2]>>);

#[derive(Clone, Debug)]
pub(super) struct Blocks {
    /// Shared with clones until one of them edits it.
    world: Arc<World>,
    /// A hash of the blocks that it began with.
    first_hash: u64,
    changed: ChangedCells,
}

impl Blocks {
    pub(super) fn new(world: World) -> Blocks {
        Blocks { first_hash: world.content_hash(), world: Arc::new(world), changed: ChangedCells::default() }
    }

    pub(super) fn world(&self) -> &World {
        &self.world
    }

    pub(super) fn first_hash(&self) -> u64 {
        self.first_hash
    }

    pub(super) fn changed(&self) -> &ChangedCells {
        &self.changed
    }

    pub(super) fn set(&mut self, cell: [i32; 3], block: Block) -> Result<(), VoxelError> {
        let old = self.world.get(cell);
        Arc::make_mut(&mut self.world).set(cell, block)?;
        self.changed.note(cell, old, block);
        Ok(())
    }

    pub(super) fn set_door(&mut self, cell: [i32; 3], open: bool) -> bool {
        Arc::make_mut(&mut self.world)
            .swing_door(cell, open, |cell, old, new| self.changed.note(cell, old, new))
    }

    /// Undoes the edits that `wanted` lacks, and makes those that it has.
    pub(super) fn restore(&mut self, wanted: &ChangedCells) {
        if Arc::ptr_eq(&wanted.0, &self.changed.0) {
            return;
        }
        let undone = self.changed.0.iter().filter(|(cell, _)| !wanted.0.contains_key(*cell));
        let first_blocks = undone.map(|(cell, &[first, _])| (cell, first));
        for (&cell, id) in first_blocks.chain(wanted.0.iter().map(|(cell, &[_, now])| (cell, now))) {
            if self.world.get(cell).id() != id {
                let edit = Arc::make_mut(&mut self.world).set(cell, Block::from_id(id));
                debug_assert!(edit.is_ok(), "cells and ids are checked when they are read");
            }
        }
        self.changed.clone_from(wanted);
    }
}

impl ChangedCells {
    fn note(&mut self, cell: [i32; 3], old: Block, new: Block) {
        let cells = Arc::make_mut(&mut self.0);
        let first = cells.get(&cell).map_or(old.id(), |&[first, _]| first);
        if first == new.id() {
            cells.remove(&cell);
        } else {
            cells.insert(cell, [first, new.id()]);
        }
    }

    pub(super) fn write(&self, out: &mut Writer) {
        out.rows(layout::EDITS, self.0.iter().map(|(&cell, &ids)| (cell, ids)));
    }

    pub(super) fn read(sections: &mut Reader, block_kinds: u64) -> Result<ChangedCells, StoredError> {
        let cells = sections.rows(layout::EDITS)?;
        for (cell, ids) in &cells {
            let has_kinds = ids.iter().all(|&id| u64::from(id) < block_kinds);
            layout::EDITS.check(has_kinds && VoxelError::check_cell(cell.map(i64::from)).is_ok())?;
        }
        Ok(ChangedCells(Arc::new(cells.into_iter().collect())))
    }
}
