//! Worlds from and to files.

use std::ffi::c_char;

use tegotae_io::{Level, Loader, Writer};

use crate::handles::Handle;
use crate::pointers::{List, Out, slice, text};
use crate::sized::Settings;
use crate::status::{Outcome, TgStatus, guard};
use crate::values::{TgBool, TgCell, truth};
use crate::world::{Blocks, TgBlock, TgWorld, block_of};

/// What to load of a world file.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TgLoadOptions {
    /// Set by `tg_default_load_options` or `tg_load_options_init`.
    pub size: u32,
    /// Keeps only the cells between `corner` and `opposite`, at every height.
    pub has_area: TgBool,
    pub corner: TgCell,
    pub opposite: TgCell,
    /// The most bytes of a file, as stored and as expanded; 0 for the default limit.
    pub max_bytes: u64,
    /// The most cells of the world; 0 for the default limit.
    pub max_cells: u64,
}

impl Settings for TgLoadOptions {
    fn defaults() -> Self {
        Self {
            size: 0,
            has_area: 0,
            corner: TgCell::default(),
            opposite: TgCell::default(),
            max_bytes: 0,
            max_cells: 0,
        }
    }
}

/// Fills in the defaults, and the size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_load_options_init(out: *mut TgLoadOptions, out_size: usize) -> TgStatus {
    guard("tg_load_options_init", || TgLoadOptions::init(out, out_size))
}

unsafe fn loader(options: *const TgLoadOptions) -> Outcome<Loader> {
    let options = TgLoadOptions::read_or_defaults(options, "options")?;
    let mut loader = Loader::new();
    if truth(options.has_area, "has_area")? {
        loader =
            loader.with_area([options.corner.x, options.corner.z], [options.opposite.x, options.opposite.z]);
    }
    if options.max_bytes != 0 {
        loader = loader.with_max_bytes(options.max_bytes);
    }
    if options.max_cells != 0 {
        loader = loader.with_max_cells(options.max_cells);
    }
    Ok(loader)
}

fn create(level: Level) -> TgWorld {
    TgWorld::create(Blocks::Stored(Box::new(level.world().clone()), Some(Box::new(level))))
}

impl Blocks {
    fn level(&self) -> Option<&Level> {
        match self {
            Blocks::Stored(_, level) => level.as_deref(),
            Blocks::Custom(_) => None,
        }
    }

    fn writer(&self) -> Outcome<Writer<'_>> {
        let world = self.stored()?;
        Ok(self
            .level()
            .map_or_else(|| Writer::new(world), |level| Writer::from_level(level).with_world(world)))
    }
}

fn put_text(out: List<c_char>, text: &str) -> Outcome {
    out.put(text.bytes().chain([0]).map(|byte| byte as c_char))
}

/// Creates a world from a file or a save's folder, whose path is in UTF-8. `options` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_world_load(
    path: *const c_char,
    options: *const TgLoadOptions,
    out: *mut TgWorld,
) -> TgStatus {
    guard("tg_world_load", || Out::new(out)?.put(create(loader(options)?.load(text(path, "path")?)?)))
}

/// Creates a world from one dimension of a save, such as "nether". `options` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_world_load_dimension(
    path: *const c_char,
    dimension: *const c_char,
    options: *const TgLoadOptions,
    out: *mut TgWorld,
) -> TgStatus {
    guard("tg_world_load_dimension", || {
        Out::new(out)?.put(create(
            loader(options)?.with_dimension(text(dimension, "dimension")?).load(text(path, "path")?)?,
        ))
    })
}

/// Creates a world from the bytes of a file. `name` stands for it in messages. `options` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_world_load_bytes(
    name: *const c_char,
    bytes: *const u8,
    bytes_count: usize,
    options: *const TgLoadOptions,
    out: *mut TgWorld,
) -> TgStatus {
    guard("tg_world_load_bytes", || {
        Out::new(out)?.put(create(
            loader(options)?.load_bytes(text(name, "name")?, slice(bytes, bytes_count, "bytes")?)?,
        ))
    })
}

/// Saves it as a text level, whole or not at all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_world_save_text(world: TgWorld, path: *const c_char) -> TgStatus {
    guard("tg_world_save_text", || Ok(world.read()?.writer()?.save_text(text(path, "path")?)?))
}

/// Saves it as a Sponge schematic, whole or not at all.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_world_save_schem(world: TgWorld, path: *const c_char) -> TgStatus {
    guard("tg_world_save_schem", || Ok(world.read()?.writer()?.save_schem(text(path, "path")?)?))
}

/// Gives what was left out of its file, a line for each warning. The count includes the final zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_world_warnings(
    world: TgWorld,
    out: *mut c_char,
    capacity: usize,
    out_count: *mut usize,
) -> TgStatus {
    guard("tg_world_warnings", || {
        let world = world.read()?;
        let lines: String = world
            .level()
            .into_iter()
            .flat_map(Level::warnings)
            .map(|warning| warning.to_string() + "\n")
            .collect();
        put_text(List::new(out, capacity, out_count)?, &lines)
    })
}

/// Gives a block's name in its file, which is empty if it has none. The count includes the final zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_world_block_name(
    world: TgWorld,
    block: TgBlock,
    out: *mut c_char,
    capacity: usize,
    out_count: *mut usize,
) -> TgStatus {
    guard("tg_world_block_name", || {
        let (world, block) = (world.read()?, block_of(block)?);
        put_text(
            List::new(out, capacity, out_count)?,
            world.level().and_then(|level| level.state(block)).unwrap_or_default(),
        )
    })
}

/// Lists the cells that a text level marks with a name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_world_markers(
    world: TgWorld,
    name: *const c_char,
    out: *mut TgCell,
    capacity: usize,
    out_count: *mut usize,
) -> TgStatus {
    guard("tg_world_markers", || {
        let (world, name) = (world.read()?, text(name, "name")?);
        let markers = world.level().into_iter().flat_map(Level::markers);
        List::new(out, capacity, out_count)?
            .put(markers.filter(|marker| marker.0 == name).map(|marker| marker.1))
    })
}
