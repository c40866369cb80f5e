//! Reads world files into [`tegotae::voxel::World`]s, and 2D levels into [`tegotae::tiles::TileMap`]s.
//!
//! | format | coordinates |
//! |---|---|
//! | Minecraft Java saves and regions (`.mca`, `.mcc`), 1.8 and later | the world's own |
//! | Sponge `.schem`, MCEdit `.schematic`, `.litematic`, structure `.nbt` | the low corner is 0, 0, 0 |
//! | MagicaVoxel and Teardown (`.vox`), with scene graph and colours | its (x, y, z) is our (x, z, −1−y) |
//! | Tiled (`.tmx` or JSON) and LDtk (`.ldtk`) | a tile is `[column, -1 - row, 0]`, or seen from above `[column, 0, row]` |
//! | text levels, which [`Writer`] writes, as it does `.schem` | as typed |
//!
//! The format is told by content, not by extension. A damaged chunk of a region costs only that chunk and
//! leaves a [`Warning`]; any other damage is an [`Error`]. [`Loader`] states the limits, and chooses a
//! dimension and an area. With the `rayon` feature, regions are read on all threads, with the same result.
//! [`Columns`] reads a save one column at a time.
//!
//! ```no_run
//! let level = tegotae_io::load("region/r.0.0.mca")?;
//! for warning in level.warnings() {
//!     eprintln!("{warning}");
//! }
//! println!("{:?}", level.state(level.world().get([8, 64, 8])));
//! let world = level.into_world();
//! # Ok::<(), tegotae_io::Error>(())
//! ```

mod anvil;
mod area;
mod bedrock;
mod builder;
mod bytes;
mod compression;
mod error;
mod folder;
mod format;
mod level;
mod limits;
mod loader;
mod map;
mod minecraft;
mod nbt;
mod packed;
mod progress;
mod queries;
mod save;
mod schematic;
mod text;
mod vox;
mod write;

pub use anvil::{Columns, SavedColumn};
pub use error::{Error, ErrorKind, Warning};
pub use format::Format;
pub use level::Level;
pub use loader::{Loader, load, load_bytes};
pub use map::{MapInfo, Marker};
pub use progress::Progress;
pub use write::Writer;
// For the command and the game, which ask for this very version.
#[doc(hidden)]
pub use {
    queries::read_queries,
    text::{decode_text, half_width},
    write::{check_writable, write_whole},
};
