//! A save that is read one column at a time.

use std::collections::BTreeMap;
use std::path::Path;

use tegotae::voxel::{Block, BlockKinds, Column};

use super::column::{self, Wanted};
use super::region::position_in_name;
use super::region_file::RegionFile;
use super::single;
use crate::area::Area;
use crate::error::{self, Error, Fault, Warning};
use crate::folder::Folder;
use crate::minecraft::{State, catalog};
use crate::save;

/// The columns of a Minecraft save, to be read one at a time. [`Loader::open_columns`](crate::Loader::open_columns)
/// makes it.
///
/// A column is 16 × 16 cells at every height. Its position is the `[x, z]` of its lowest corner, divided by 16.
///
/// All columns of all saves use one table of kinds, [`kinds`](Self::kinds), so a block's id does
/// not depend on what was read before. States that play alike share a block: stone and dirt are both [`Block::SOLID`],
/// and a torch is air. It keeps no blocks and no open files, and many threads may read from it at once.
///
/// ```no_run
/// let save = tegotae_io::Loader::new().open_columns("saves/New World")?;
/// let mut world = tegotae::voxel::World::streamed(-64..=319)?;
/// world.extend_kinds(save.kinds())?;
/// for position in save.positions().take(100) {
///     let Some(saved) = save.read(position)? else { continue };
///     world.load(position, &saved.column)?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Columns {
    /// By their position, in regions.
    regions: BTreeMap<[i32; 2], RegionFile>,
    area: Area,
    wanted: Wanted,
}

/// One of [`Columns`], as it has been read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SavedColumn {
    /// What a [streamed world](tegotae::voxel::World::streamed) loads.
    pub column: Column,
    /// One for each block that is not known.
    pub warnings: Vec<Warning>,
}

impl Columns {
    pub(crate) fn open(
        path: &Path,
        dimension: Option<&str>,
        area: Area,
        wanted: Wanted,
    ) -> Result<Self, Error> {
        let in_path = |fault: Fault| fault.in_file(&path.display().to_string());
        let mut regions = BTreeMap::new();
        if path.is_dir() {
            let folder = save::regions_of(&Folder::Disk(path.into()), dimension).map_err(in_path)?;
            let names = save::region_names(&folder).map_err(in_path)?;
            for (position, name) in names.iter().filter_map(|name| Some((position_in_name(name)?, name))) {
                if let Some(path) = folder.on_disk(name).filter(|_| area.meets(position, save::REGION_SIDE)) {
                    let file =
                        RegionFile::open(&path).map_err(|fault| fault.in_file(&folder.path_of(name)))?;
                    regions.insert(position, file);
                }
            }
        } else {
            save::check_no_dimension(dimension).map_err(in_path)?;
            let file = RegionFile::open(path).map_err(in_path)?;
            regions.insert(file.position().map_err(in_path)?, file);
        }
        Ok(Self { regions, area, wanted })
    }

    /// The kinds that the blocks of every column belong to.
    pub fn kinds(&self) -> &BlockKinds {
        catalog::kinds()
    }

    /// The block that stands for a Minecraft state, such as `oak_slab[type=top]`. It is `None` if the text is no
    /// state, or names a block that is neither known nor shaped like a known one.
    pub fn block(&self, state: &str) -> Option<Block> {
        State::parse(state).ok().filter(|state| state.variant().is_some()).map(|state| catalog::block(&state))
    }

    /// The columns that the save holds, region by region. Some may turn out to be unfinished when they are read.
    pub fn positions(&self) -> impl Iterator<Item = [i32; 2]> {
        let all =
            self.regions.iter().flat_map(|(&region, file)| file.slots().map(move |it| it.chunk_in(region)));
        all.filter(|&position| self.area.meets(position, 16))
    }

    /// Whether `position` is among the [`positions`](Self::positions).
    pub fn contains(&self, position: [i32; 2]) -> bool {
        self.area.meets(position, 16)
            && self.regions.get(&position.map(|c| c >> 5)).is_some_and(|file| file.slot(position).is_some())
    }

    /// Reads a column from its file. It is `None` if the save has none there, or the game has not finished it.
    ///
    /// # Errors
    /// The column is damaged, passes a limit or can't be read. That says nothing of the other columns.
    pub fn read(&self, position: [i32; 2]) -> Result<Option<SavedColumn>, Error> {
        let region = position.map(|c| c >> 5);
        let Some(file) = self.regions.get(&region).filter(|_| self.area.meets(position, 16)) else {
            return Ok(None);
        };
        let Some(slot) = file.slot(position) else { return Ok(None) };
        let name = file.name();
        let read = |document: Vec<u8>| {
            let Some(column) = column::parse(&document, self.wanted)? else { return Ok(None) };
            if column.position != position {
                let [x, z] = column.position;
                return Err(Fault::damaged(format!("it says that it is at xPos {x}, zPos {z}")));
            }
            single::convert(&name, column, self.wanted, |neighbor| self.document(neighbor)?.ok()).map(Some)
        };
        file.document(slot)
            .and_then(read)
            .map_err(|fault| fault.within(slot.describe(Some(region))).in_file(&name))
    }

    /// The NBT of a column, if the save has it.
    fn document(&self, position: [i32; 2]) -> Option<error::Result<Vec<u8>>> {
        let file = self.regions.get(&position.map(|c| c >> 5))?;
        Some(file.document(file.slot(position)?))
    }
}
