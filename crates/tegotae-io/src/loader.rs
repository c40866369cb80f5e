//! From a path or bytes to a level.

use std::path::Path;
use std::sync::Arc;

use tegotae::tiles::View;

use crate::anvil::{self, Columns, Region, Wanted};
use crate::area::Area;
use crate::builder::Builder;
use crate::error::{self, Error, Fault};
use crate::folder::{Files, Folder, read_file};
use crate::format::{self, Format};
use crate::level::Level;
use crate::limits::{Limits, SAVE_CELLS};
use crate::map::{self, Selection, clean_path};
use crate::progress::{Listener, Progress};
use crate::schematic::{self, litematic, mcedit, sponge, structure};
use crate::{save, vox};

/// Loads a world file or a save's folder, within the default limits of [`Loader`].
pub fn load(path: impl AsRef<Path>) -> Result<Level, Error> {
    Loader::new().load(path)
}

/// Loads a world file that is already in memory. `name` stands for it in errors and warnings.
pub fn load_bytes(name: &str, bytes: &[u8]) -> Result<Level, Error> {
    Loader::new().load_bytes(name, bytes)
}

/// Loads world files within limits, so that a small file cannot take unbounded time or memory.
///
/// [`with_max_bytes`](Self::with_max_bytes) and [`with_max_cells`](Self::with_max_cells) set two of them, and the
/// manual's page on world files lists all.
///
/// Each is checked before the memory beyond it is taken. A chunk of a region that passes a limit by itself is
/// left out with a warning.
///
/// ```
/// use tegotae_io::{ErrorKind, Loader};
///
/// let upload = vec![0; 8192]; // a region with no chunks
/// assert_eq!(Loader::new().load_bytes("upload", &upload)?.world().block_count(), 0);
///
/// let refused = Loader::new().with_max_bytes(1000).load_bytes("upload", &upload).unwrap_err();
/// assert_eq!(refused.kind(), ErrorKind::TooLarge);
/// # Ok::<(), tegotae_io::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Loader {
    max_bytes: Option<u64>,
    max_cells: Option<u64>,
    dimension: Option<String>,
    area: Area,
    wanted: Wanted,
    selection: Selection,
    listener: Listener,
}

impl Loader {
    /// A loader with the default limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the most bytes that a file may hold, both as stored and once expanded. In a save, each
    /// region is a file.
    #[must_use]
    pub fn with_max_bytes(mut self, bytes: u64) -> Self {
        self.max_bytes = Some(bytes);
        self
    }

    /// Sets the most cells that a level may take up. Each 16 × 16 × 16 chunk that holds a block counts in full,
    /// because that is what takes memory. It also limits the voxels that a scene places, overlaps included,
    /// and the volume of a schematic, air included.
    #[must_use]
    pub fn with_max_cells(mut self, cells: u64) -> Self {
        self.max_cells = Some(cells);
        self
    }

    /// Chooses a save's dimension: `overworld` (the default), `nether`, `end`, a folder such as `DIM7`, or an id
    /// such as `minecraft:the_nether` or `my_pack:moon`. Loading fails if there is no such dimension.
    ///
    /// ```no_run
    /// let level = tegotae_io::Loader::new()
    ///     .with_dimension("nether")
    ///     .with_area([-100, -100], [100, 100])
    ///     .with_progress(|progress| eprintln!("{} of {}", progress.done, progress.total))
    ///     .load("saves/New World")?;
    /// # Ok::<(), tegotae_io::Error>(())
    /// ```
    #[must_use]
    pub fn with_dimension(mut self, name: impl Into<String>) -> Self {
        self.dimension = Some(name.into());
        self
    }

    /// Keeps only the cells between two `[x, z]` corners, both included, at every height. They keep their
    /// coordinates. A save's regions outside the area are not opened.
    #[must_use]
    pub fn with_area(mut self, corner: [i32; 2], opposite: [i32; 2]) -> Self {
        self.area = Area::between(corner, opposite);
        self
    }

    /// Sets whether the chunks count that the game has upgraded from before 1.13 and not loaded since. By default they
    /// do. The first release left them out, so switch this off to restore a snapshot that it took in such a world.
    #[must_use]
    pub fn with_upgraded_chunks(mut self, count: bool) -> Self {
        self.wanted = if count { Wanted::FinishedOrUpgraded } else { Wanted::Finished };
        self
    }

    /// Chooses one level of an LDtk project, whose top left tile is then `[0, 0]`; or one of its worlds. Without this,
    /// the levels of its first world lie as in the editor. Loading fails if there is none of that name.
    ///
    /// ```no_run
    /// use tegotae::tiles::View;
    ///
    /// let loader = tegotae_io::Loader::new().with_level("Crypt").with_view(View::Top);
    /// let map = loader.with_layer("Walls").with_layer("Water").load("game.ldtk")?.to_tile_map();
    /// # Ok::<(), tegotae_io::Error>(())
    /// ```
    #[must_use]
    pub fn with_level(mut self, name: impl Into<String>) -> Self {
        self.selection.level = Some(name.into());
        self
    }

    /// Adds a layer of a tile map, or a group of layers, to those whose tiles become blocks. With none, the layers that
    /// look like collision are taken. Loading fails if there is none of that name.
    #[must_use]
    pub fn with_layer(mut self, name: impl Into<String>) -> Self {
        self.selection.layers.push(name.into());
        self
    }

    /// Sets from where a tile map is seen. By default that is from the side.
    #[must_use]
    pub fn with_view(mut self, view: View) -> Self {
        self.selection.view = Some(view);
        self
    }

    /// Calls `callback` on the loading thread: at the start, as regions are read, and last with all done.
    #[must_use]
    pub fn with_progress(mut self, callback: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        self.listener = Listener(Some(Arc::new(callback)));
        self
    }

    /// Loads a world file, a save's folder, or a folder of regions.
    pub fn load(&self, path: impl AsRef<Path>) -> Result<Level, Error> {
        let path = path.as_ref();
        let name = path.display().to_string();
        if path.is_dir() {
            return self.read_folder(&name, &Folder::Disk(path.into()));
        }
        let folder = path.parent().map(|parent| Folder::Disk(parent.into()));
        read_file(path, self.limits(Limits::default()).bytes)
            .and_then(|bytes| self.read_level(&name, &bytes, folder.as_ref()))
            .map_err(|fault| fault.in_file(&name))
    }

    /// Opens a save's folder, a folder of regions or one region, to read its columns one at a time. It reads only the
    /// headers of the regions. An area keeps whole columns, and the limits on bytes and cells do not apply.
    pub fn open_columns(&self, path: impl AsRef<Path>) -> Result<Columns, Error> {
        let path = path.as_ref();
        self.selection.check_unused().map_err(|fault| fault.in_file(&path.display().to_string()))?;
        Columns::open(path, self.dimension.as_deref(), self.area, self.wanted)
    }

    /// Loads a world file that is already in memory. `name` stands for it in errors and warnings.
    pub fn load_bytes(&self, name: &str, bytes: &[u8]) -> Result<Level, Error> {
        self.read_level(name, bytes, None).map_err(|fault| fault.in_file(name))
    }

    /// Loads a save, or a folder of regions, that is already in memory. Each file comes with its path inside
    /// the folder. `name` stands for the folder in errors and warnings.
    ///
    /// ```
    /// let region = vec![0; 8192]; // one with no chunks
    /// let files = [("DIM-1/region/r.0.0.mca", region.as_slice())];
    /// let level = tegotae_io::Loader::new().with_dimension("nether").load_files("upload", files)?;
    /// assert_eq!(level.world().block_count(), 0);
    /// # Ok::<(), tegotae_io::Error>(())
    /// ```
    pub fn load_files<'a>(
        &self,
        name: &str,
        files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
    ) -> Result<Level, Error> {
        let prefix = format!("{name}/");
        let files: Files = files
            .into_iter()
            .map(|(path, bytes)| (prefix.clone() + &path.replace('\\', "/"), bytes))
            .collect();
        self.read_folder(name, &Folder::Memory { files: &files, prefix })
    }

    /// Loads the file at `path` among files that are already in memory, each with its path. The others are there for
    /// a map to refer to: tilesets, templates and levels. One whose path is only a name, as a browser gives it, is found
    /// in any folder.
    ///
    /// ```
    /// let map = r#"<map width="1" height="1" tilewidth="8" tileheight="8">
    ///     <tileset firstgid="1" source="../tiles.tsx"/>
    ///     <layer width="1" height="1"><data encoding="csv">1</data></layer>
    /// </map>"#;
    /// let tileset = r#"<tileset tilewidth="8" tileheight="8"><tile id="0" type="ladder"/></tileset>"#;
    /// let files = [("maps/well.tmx", map.as_bytes()), ("tiles.tsx", tileset.as_bytes())];
    /// let level = tegotae_io::Loader::new().load_among("maps/well.tmx", files)?;
    /// assert!(level.to_tile_map().unwrap().get([0, 0]).is_ladder());
    /// # Ok::<(), tegotae_io::Error>(())
    /// ```
    pub fn load_among<'a>(
        &self,
        path: &str,
        files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
    ) -> Result<Level, Error> {
        let files: Files = files.into_iter().map(|(path, bytes)| (clean_path(path), bytes)).collect();
        let name = clean_path(path);
        let prefix = name[..name.rfind('/').map_or(0, |slash| slash + 1)].to_owned();
        let bytes = files.get(&name).ok_or_else(Fault::not_among_files);
        let folder = Folder::Memory { files: &files, prefix };
        bytes
            .and_then(|bytes| self.read_level(path, bytes, Some(&folder)))
            .map_err(|fault| fault.in_file(path))
    }

    fn limits(&self, default: Limits) -> Limits {
        Limits {
            bytes: self.max_bytes.unwrap_or(default.bytes),
            cells: self.max_cells.unwrap_or(default.cells),
        }
    }

    fn read_folder(&self, name: &str, folder: &Folder) -> Result<Level, Error> {
        let limits = self.limits(Limits { cells: SAVE_CELLS, ..Limits::default() });
        self.selection.check_unused().map_err(|fault| fault.in_file(name))?;
        let mut builder = Builder::new(Format::Anvil, limits, self.area);
        save::read(name, folder, self.dimension.as_deref(), self.wanted, &self.listener, &mut builder)?;
        builder.finish(name).map_err(|fault| fault.in_file(name))
    }

    /// `folder` is where the file lies, if that is known.
    fn read_level(&self, name: &str, bytes: &[u8], folder: Option<&Folder>) -> error::Result<Level> {
        let (limits, size) = (self.limits(Limits::default()), bytes.len() as u64);
        limits.check_bytes(size)?;
        save::check_no_dimension(self.dimension.as_deref())?;
        self.listener.tell(0, size);
        let document = schematic::document(name, bytes, limits)?;
        let (format, root) = match &document {
            Some(document) => schematic::detect(document)?,
            None => (format::detect(name, bytes)?, Default::default()),
        };
        if !matches!(format, Format::Tiled | Format::Ldtk) {
            self.selection.check_unused()?;
        }
        let mut builder = Builder::new(format, limits, self.area);
        match format {
            Format::Anvil => {
                let mut reader = anvil::Reader::new(&mut builder, self.wanted);
                let progress = |chunks, of| self.listener.tell(size * chunks / of, size);
                reader.read(&Region { name, bytes, folder, in_save: false }, progress)?;
                reader.finish(name)?;
            }
            Format::Sponge => sponge::read(root, &mut builder)?,
            Format::McEdit => mcedit::read(root, &mut builder)?,
            Format::Litematic => litematic::read(root, &mut builder)?,
            Format::Structure => structure::read(root, &mut builder)?,
            Format::Text => crate::text::read(bytes, &mut builder)?,
            Format::Tiled | Format::Ldtk => map::read(name, bytes, folder, &self.selection, &mut builder)?,
            Format::Vox => vox::read(bytes, &mut builder)?,
        }
        if format != Format::McEdit {
            schematic::warn_of_old_names(name, root, &mut builder);
        }
        let level = builder.finish(name)?;
        self.listener.tell(size, size);
        Ok(level)
    }
}
