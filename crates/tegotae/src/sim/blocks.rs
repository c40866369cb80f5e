//! A simulation's world, with its edits and its list of columns kept apart so that a snapshot need not copy the rest.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Unloaded;
use super::columns::{Columns, Loaded};
use crate::stored::layout::sim as layout;
use crate::stored::{Reader, StoredError, Writer};
use crate::voxel::streaming::column_of;
use crate::voxel::{Block, BlockKinds, BlockStorage, Column, VoxelError, World};

/// For each cell that differs from the first world, or from its column as that was loaded, the ids of its blocks then and
/// now. Snapshots share it until the next edit.
#[derive(Clone, Debug, Default)]
struct ChangedCells(Arc<BTreeMap<[i32; 3], [u16; 2]>>);

/// What a snapshot holds of the blocks.
#[derive(Clone, Debug, Default)]
pub(super) struct State {
    changed: ChangedCells,
    columns: Columns,
}

#[derive(Clone, Debug)]
pub(super) struct Blocks {
    /// Shared with clones until one of them edits it.
    world: Arc<World>,
    /// A hash of the blocks that it began with, or of a streamed world's levels.
    first_hash: u64,
    state: State,
}

impl Blocks {
    pub(super) fn new(world: World) -> Blocks {
        let levels = [*world.levels().start(), *world.levels().end()].map(i32::to_le_bytes);
        Blocks {
            first_hash: if world.is_streamed() {
                crate::mix::checksum(levels.as_flattened())
            } else {
                world.content_hash()
            },
            state: State { changed: ChangedCells::default(), columns: Columns::of(&world) },
            world: Arc::new(world),
        }
    }

    pub(super) fn world(&self) -> &World {
        &self.world
    }

    pub(super) fn first_hash(&self) -> u64 {
        self.first_hash
    }

    pub(super) fn state(&self) -> &State {
        &self.state
    }

    pub(super) fn set(&mut self, cell: [i32; 3], block: Block) -> Result<(), VoxelError> {
        let old = self.world.get(cell);
        Arc::make_mut(&mut self.world).set(cell, block)?;
        self.state.changed.note(cell, old, block);
        Ok(())
    }

    /// Returns how many cells changed.
    pub(super) fn edit(
        &mut self,
        corners: [[i32; 3]; 2],
        block_of: impl FnMut([i32; 3], Block) -> Block,
    ) -> Result<usize, VoxelError> {
        let changes = self.world.changes_by(corners, block_of)?;
        changes.iter().for_each(|&(cell, new)| self.state.changed.note(cell, self.world.get(cell), new));
        Arc::make_mut(&mut self.world).apply(&changes);
        Ok(changes.len())
    }

    pub(super) fn set_door(&mut self, cell: [i32; 3], open: bool) -> bool {
        Arc::make_mut(&mut self.world)
            .swing_door(cell, open, |cell, old, new| self.state.changed.note(cell, old, new))
    }

    pub(super) fn extend_kinds(&mut self, kinds: &BlockKinds) -> Result<(), VoxelError> {
        Arc::make_mut(&mut self.world).extend_kinds(kinds)
    }

    pub(super) fn load(&mut self, position: [i32; 2], column: Column) -> Result<(), VoxelError> {
        if self.state.columns.0.contains_key(&position) {
            return Err(VoxelError::AlreadyLoaded { column: position });
        }
        Arc::make_mut(&mut self.world).load(position, &column)?;
        Arc::make_mut(&mut self.state.columns.0).insert(position, Loaded::of(column));
        Ok(())
    }

    pub(super) fn unload(&mut self, position: [i32; 2]) -> Option<Unloaded> {
        let column = self.state.columns.0.get(&position)?.blocks.clone()?;
        Arc::make_mut(&mut self.state.columns.0).remove(&position);
        Arc::make_mut(&mut self.world).unload(position);
        let edits: Vec<_> = self.state.changed.within(position).map(|(cell, [_, now])| (cell, now)).collect();
        for (cell, _) in &edits {
            Arc::make_mut(&mut self.state.changed.0).remove(cell);
        }
        Some(Unloaded { column: column.edited(edits.iter().copied()), edits })
    }

    /// The blocks that a column of another state came with. One that is loaded here serves if it is that very one, or that
    /// one with some of the state's edits already made.
    fn blocks_of(&self, wanted: &State, position: [i32; 2], loaded: &Loaded) -> Option<Column> {
        if let Some(column) = &loaded.blocks {
            return self.world.check_column(position, column).is_ok().then(|| column.clone());
        }
        let own = self.state.columns.0.get(&position)?.blocks.as_ref()?;
        let unedited = || own.edited(wanted.changed.within(position).map(|(cell, [first, _])| (cell, first)));
        let column = if own.content_hash() == loaded.hash { own.clone() } else { unedited() };
        (column.content_hash() == loaded.hash && self.world.check_column(position, &column).is_ok())
            .then_some(column)
    }

    /// Those of another state that it does not have as they came.
    fn other_columns<'a>(&'a self, wanted: &'a State) -> impl Iterator<Item = ([i32; 2], &'a Loaded)> {
        let own = &self.state.columns.0;
        let all =
            (!Arc::ptr_eq(own, &wanted.columns.0)).then(|| wanted.columns.0.iter()).into_iter().flatten();
        all.filter(|(position, loaded)| own.get(*position).is_none_or(|own| own.hash != loaded.hash))
            .map(|(&position, loaded)| (position, loaded))
    }

    pub(super) fn needed_for(&self, wanted: &State) -> Vec<[i32; 2]> {
        let lacking = self
            .other_columns(wanted)
            .filter(|&(position, it)| self.blocks_of(wanted, position, it).is_none());
        lacking.map(|(position, _)| position).collect()
    }

    /// Takes up the columns of `wanted`, of which none is [needed](Self::needed_for). Then it undoes the edits that `wanted`
    /// lacks, and makes those that it has. `left` is told of each column that goes.
    pub(super) fn restore(&mut self, wanted: &State, mut left: impl FnMut(&World, [i32; 2])) {
        if !Arc::ptr_eq(&wanted.columns.0, &self.state.columns.0) {
            let new = self
                .other_columns(wanted)
                .filter_map(|(at, loaded)| Some((at, self.blocks_of(wanted, at, loaded)?)));
            let new: Vec<_> = new.collect();
            let surplus =
                self.state.columns.0.keys().filter(|position| !wanted.columns.0.contains_key(*position));
            for position in
                surplus.copied().chain(new.iter().map(|&(position, _)| position)).collect::<Vec<_>>()
            {
                self.unload(position).into_iter().for_each(|_| left(&self.world, position));
            }
            for (position, column) in new {
                let load = self.load(position, column);
                debug_assert!(load.is_ok(), "the columns have been checked");
            }
            if wanted.columns.0.values().all(|loaded| loaded.blocks.is_some()) {
                self.state.columns.clone_from(&wanted.columns);
            }
        }
        self.restore_edits(&wanted.changed);
    }

    fn restore_edits(&mut self, wanted: &ChangedCells) {
        if Arc::ptr_eq(&wanted.0, &self.state.changed.0) {
            return;
        }
        let undone = self.state.changed.0.iter().filter(|(cell, _)| !wanted.0.contains_key(*cell));
        let first_blocks = undone.map(|(cell, &[first, _])| (cell, first));
        for (&cell, id) in first_blocks.chain(wanted.0.iter().map(|(cell, &[_, now])| (cell, now))) {
            if self.world.get(cell).id() != id {
                let edit = Arc::make_mut(&mut self.world).set(cell, Block::from_id(id));
                debug_assert!(edit.is_ok(), "cells and ids have been checked");
            }
        }
        self.state.changed.clone_from(wanted);
    }

    /// Whether a state's columns and edits can be in a world of this sort.
    pub(super) fn fits(&self, wanted: &State) -> bool {
        if !self.world.is_streamed() {
            return wanted.columns.0.is_empty();
        }
        let is_there = |cell: &[i32; 3]| {
            self.world.levels().contains(&cell[1]) && wanted.columns.0.contains_key(&column_of(*cell))
        };
        Arc::ptr_eq(&wanted.changed.0, &self.state.changed.0) || wanted.changed.0.keys().all(is_there)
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

    /// Those of a column within the limit.
    fn within(&self, position: [i32; 2]) -> impl Iterator<Item = ([i32; 3], [Block; 2])> {
        let slice = self
            .0
            .range([position[0] * 16, i32::MIN, i32::MIN]..=[position[0] * 16 + 15, i32::MAX, i32::MAX]);
        slice
            .filter(move |(cell, _)| column_of(**cell) == position)
            .map(|(&cell, ids)| (cell, ids.map(Block::from_id)))
    }
}

impl State {
    pub(super) fn write(&self, out: &mut Writer) {
        out.rows(layout::EDITS, self.changed.0.iter().map(|(&cell, &ids)| (cell, ids)));
        self.columns.write(out);
    }

    pub(super) fn read(sections: &mut Reader, block_kinds: u64) -> Result<State, StoredError> {
        let cells = sections.rows(layout::EDITS)?;
        for (cell, ids) in &cells {
            let has_kinds = ids.iter().all(|&id| u64::from(id) < block_kinds);
            layout::EDITS.check(has_kinds && VoxelError::check_cell(cell.map(i64::from)).is_ok())?;
        }
        Ok(State {
            changed: ChangedCells(Arc::new(cells.into_iter().collect())),
            columns: Columns::read(sections)?,
        })
    }
}
