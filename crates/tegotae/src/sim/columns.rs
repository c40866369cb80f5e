//! Which columns a streamed simulation has, as they were when they came.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::stored::layout::sim as layout;
use crate::stored::{Reader, StoredError, Writer};
use crate::voxel::{Column, LIMIT, World};

/// A column before any edit of the simulation's. Bytes hold only its hash.
#[derive(Clone, Debug)]
pub(super) struct Loaded {
    pub hash: u64,
    pub blocks: Option<Column>,
}

/// By position. Snapshots share the list until the next load or unload, and the blocks for good.
#[derive(Clone, Debug, Default)]
pub(super) struct Columns(pub Arc<BTreeMap<[i32; 2], Loaded>>);

impl Loaded {
    pub(super) fn of(column: Column) -> Loaded {
        Loaded { hash: column.content_hash(), blocks: Some(column) }
    }
}

impl Columns {
    pub(super) fn of(world: &World) -> Columns {
        let loaded = |position| Some((position, Loaded::of(world.column(position)?)));
        Columns(Arc::new(world.loaded_columns().filter_map(loaded).collect()))
    }

    pub(super) fn write(&self, out: &mut Writer) {
        out.rows(layout::COLUMNS, self.0.iter().map(|(&position, loaded)| (position, loaded.hash)));
    }

    pub(super) fn read(sections: &mut Reader) -> Result<Columns, StoredError> {
        let rows = sections.rows(layout::COLUMNS)?;
        let is_in_range = |c: &i32| (-LIMIT / 16..LIMIT / 16).contains(c);
        layout::COLUMNS.check(rows.iter().all(|(position, _)| position.iter().all(is_in_range)))?;
        let loaded = rows.into_iter().map(|(position, hash)| (position, Loaded { hash, blocks: None }));
        Ok(Columns(Arc::new(loaded.collect())))
    }
}
