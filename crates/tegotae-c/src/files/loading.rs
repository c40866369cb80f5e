//! Worlds from files.

use std::ffi::c_void;

use tegotae::tiles::View;
use tegotae::voxel::World;
use tegotae_io::{Columns, Level, Loader};

use crate::prelude::*;
use crate::tiles::map::TgView;
use crate::world::Blocks;
use crate::world::streaming::Piece;

/// What to load of a world file.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgLoadOptions {
    pub size: StructSize,
    /// Keeps only the cells between `corner` and `opposite`, at every height.
    pub has_area: TgBool,
    pub corner: TgCell,
    pub opposite: TgCell,
    /// The most bytes of a file, as stored and as expanded; 0 for the default limit.
    pub max_bytes: u64,
    /// The most cells of the world; 0 for the default limit.
    pub max_cells: u64,
    /// From where a tile map is seen.
    pub view: TgView,
    /// Leaves out the chunks that the game has upgraded from before 1.13 and not loaded since, as the first release did.
    pub skip_upgraded_chunks: TgBool,
}
settings!(TgLoadOptions);

handle! {
    /// Loads worlds with more choices than `tg_world_load` has, or from several files that are in memory.
    TgLoader => Loading
}

handle! {
    /// A Minecraft save that is read a column at a time. It keeps no blocks and no open files, and many threads may read
    /// from it at once.
    TgSave => Columns
}

/// Is told how far a load has come, on the calling thread. It must return normally.
pub type TgLoadProgress = Option<LoadProgress>;
pub type LoadProgress = unsafe extern "C" fn(user: *mut c_void, done: u64, total: u64);

pub struct Loading {
    loader: Loader,
    files: Vec<(String, Vec<u8>)>,
}

impl FromC<TgLoadOptions> for Loader {
    fn from_c(options: TgLoadOptions, _: &str) -> Outcome<Self> {
        let mut loader = Loader::new()
            .with_upgraded_chunks(!options.skip_upgraded_chunks.checked::<bool>("skip_upgraded_chunks")?);
        if let view @ View::Top = options.view.checked("view")? {
            loader = loader.with_view(view);
        }
        if options.has_area.checked("has_area")? {
            loader = loader
                .with_area([options.corner.x, options.corner.z], [options.opposite.x, options.opposite.z]);
        }
        if options.max_bytes != 0 {
            loader = loader.with_max_bytes(options.max_bytes);
        }
        if options.max_cells != 0 {
            loader = loader.with_max_cells(options.max_cells);
        }
        Ok(loader)
    }
}

fn world_of(level: Level) -> Blocks {
    let mut world = Blocks::of(level.world().clone());
    world.labels.level = Some(level.into());
    world
}

impl Loading {
    fn change(&mut self, how: impl FnOnce(Loader) -> Loader) -> Outcome {
        self.loader = how(std::mem::take(&mut self.loader));
        Ok(())
    }

    fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
    }
}

/// Creates a world from a file or a save's folder, whose path is in UTF-8.
pub fn tg_world_load(path: &str, options: OrDefault<Loader>) -> Outcome<Blocks> {
    Ok(world_of(options.load(path)?))
}

/// Creates a world from one dimension of a save, such as "nether".
pub fn tg_world_load_dimension(path: &str, dimension: &str, options: OrDefault<Loader>) -> Outcome<Blocks> {
    Ok(world_of(options.clone().with_dimension(dimension).load(path)?))
}

/// Creates a world from the bytes of a file. `name` stands for it in messages.
pub fn tg_world_load_bytes(name: &str, bytes: &[u8], options: OrDefault<Loader>) -> Outcome<Blocks> {
    Ok(world_of(options.load_bytes(name, bytes)?))
}

/// Creates a loader.
pub fn tg_loader_create(options: OrDefault<Loader>) -> Outcome<Loading> {
    Ok(Loading { loader: options.clone(), files: Vec::new() })
}

/// Chooses a save's dimension, such as "nether".
pub fn tg_loader_set_dimension(loader: &mut Loading, name: &str) -> Outcome {
    loader.change(|it| it.with_dimension(name))
}

/// Chooses one level of an LDtk project, or one of its worlds.
pub fn tg_loader_set_level(loader: &mut Loading, name: &str) -> Outcome {
    loader.change(|it| it.with_level(name))
}

/// Adds a layer of a tile map to those whose tiles become blocks. With none, those that look like collision are taken.
pub fn tg_loader_add_layer(loader: &mut Loading, name: &str) -> Outcome {
    loader.change(|it| it.with_layer(name))
}

/// Keeps a copy of a file that is in memory, for `load_among` and `load_files`, in place of any with that path.
pub fn tg_loader_add_file(loader: &mut Loading, path: &str, bytes: &[u8]) -> Outcome {
    loader.files.retain(|(old, _)| old != path);
    loader.files.push((path.into(), bytes.into()));
    Ok(())
}

/// Creates a world from a file or a save's folder.
pub fn tg_loader_load(
    loader: &Loading,
    path: &str,
    progress: Option<Callback<LoadProgress>>,
) -> Outcome<Blocks> {
    let Some(callback) = progress else { return tg_world_load(path, &loader.loader) };
    #[allow(unsafe_code)]
    // SAFETY: the caller vouches for the function during this call, at whose end the closure is dropped.
    let tell =
        move |now: tegotae_io::Progress| unsafe { (callback.function)(callback.user(), now.done, now.total) };
    tg_world_load(path, &loader.loader.clone().with_progress(tell))
}

/// Creates a world from the added file at `path`. The others are there for it to refer to: tilesets, templates and levels.
pub fn tg_loader_load_among(loader: &Loading, path: &str) -> Outcome<Blocks> {
    Ok(world_of(loader.loader.load_among(path, loader.files())?))
}

/// Creates a world from the added files, as the folder of a save. `name` stands for that in messages.
pub fn tg_loader_load_files(loader: &Loading, name: &str) -> Outcome<Blocks> {
    Ok(world_of(loader.loader.load_files(name, loader.files())?))
}

/// Opens a save's folder, a folder of regions or one region. It reads only their headers.
pub fn tg_loader_open_save(loader: &Loading, path: &str) -> Outcome<Columns> {
    Ok(loader.loader.open_columns(path)?)
}

/// Creates a streamed world that has the kinds of its blocks, and nothing loaded.
pub fn tg_save_create_world(save: &Columns, lowest_y: i32, highest_y: i32) -> Outcome<Blocks> {
    let mut world = World::streamed(lowest_y..=highest_y)?;
    world.extend_kinds(save.kinds())?;
    Ok(Blocks::of(world))
}

/// Gives the block that stands for a Minecraft state, such as "oak_slab[type=top]".
pub fn tg_save_block(save: &Columns, state: &str) -> Outcome<Block> {
    save.block(state).ok_or_else(|| bad_value(format!("{state:?} is no known state of a block")))
}

/// Lists the positions of the columns that it holds.
pub fn tg_save_columns(save: &Columns, out: List<TgPoint>) -> Outcome {
    out.put(save.positions())
}

/// Gives whether it holds the column at a position.
pub fn tg_save_contains(save: &Columns, position: [i32; 2]) -> Outcome<bool> {
    Ok(save.contains(position))
}

/// Creates the column at a position from its file. It gives zero if the save has none there, or an unfinished one.
pub fn tg_save_read(save: &Columns, position: [i32; 2]) -> Outcome<Option<Piece>> {
    Ok(save
        .read(position)?
        .map(|saved| Piece { warnings: super::lines(&saved.warnings), ..Piece::of(saved.column) }))
}
