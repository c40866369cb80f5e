//! From a path or bytes to a level.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::builder::Builder;
use crate::error::{self, Error, Fault};
use crate::format::{self, Format};
use crate::level::Level;
use crate::limits::Limits;
use crate::{anvil, vox};

/// Loads a world file, within the default limits of [`Loader`].
pub fn load(path: impl AsRef<Path>) -> Result<Level, Error> {
    Loader::new().load(path)
}

/// Loads a world file that is already in memory. `name` stands for it in errors and warnings.
pub fn load_bytes(name: &str, bytes: &[u8]) -> Result<Level, Error> {
    Loader::new().load_bytes(name, bytes)
}

/// Loads world files within limits, so that a small file cannot take unbounded time or memory.
///
/// | what | limit |
/// |---|---|
/// | a file's size, as stored and as expanded | 1 GiB, or [`with_max_bytes`](Self::with_max_bytes) |
/// | cells | 2²⁹, or [`with_max_cells`](Self::with_max_cells) |
/// | one chunk of a region, expanded | 64 MiB |
/// | nesting of NBT tags or scene nodes | 512 levels |
/// | nodes of a scene, counted at each use | 2²⁰ |
/// | a block state's text | 1,024 bytes |
/// | different block states | as many as a `World` has kinds |
/// | coordinates | ±30,000,000 |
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
    limits: Limits,
}

impl Loader {
    /// A loader with the default limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the most bytes that a file may hold, both as stored and once expanded.
    #[must_use]
    pub fn with_max_bytes(mut self, bytes: u64) -> Self {
        self.limits.bytes = bytes;
        self
    }

    /// Sets the most cells that a level may take up. Each 16 × 16 × 16 chunk that holds a block counts in full,
    /// because that is what takes memory. It also limits the voxels that a scene places, overlaps included.
    #[must_use]
    pub fn with_max_cells(mut self, cells: u64) -> Self {
        self.limits.cells = cells;
        self
    }

    /// Loads a world file.
    pub fn load(&self, path: impl AsRef<Path>) -> Result<Level, Error> {
        let name = path.as_ref().display().to_string();
        let bytes = self.read_file(path.as_ref()).map_err(|fault| fault.in_file(&name))?;
        self.load_bytes(&name, &bytes)
    }

    /// Loads a world file that is already in memory. `name` stands for it in errors and warnings.
    pub fn load_bytes(&self, name: &str, bytes: &[u8]) -> Result<Level, Error> {
        self.read_level(name, bytes).map_err(|fault| fault.in_file(name))
    }

    fn read_file(&self, path: &Path) -> error::Result<Vec<u8>> {
        let metadata = path.metadata()?;
        if metadata.is_dir() {
            return Err(Fault::unsupported("a folder; name one file, such as a save's region/r.0.0.mca"));
        }
        self.limits.check_bytes(metadata.len())?;
        let mut bytes = Vec::with_capacity(usize::try_from(metadata.len()).unwrap_or(0));
        // A pipe has no length to check beforehand.
        File::open(path)?.take(self.limits.bytes.saturating_add(1)).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn read_level(&self, name: &str, bytes: &[u8]) -> error::Result<Level> {
        self.limits.check_bytes(bytes.len() as u64)?;
        let format = format::detect(name, bytes)?;
        let mut builder = Builder::new(format, self.limits);
        match format {
            Format::Anvil => anvil::read(name, bytes, &mut builder)?,
            Format::Vox => vox::read(bytes, &mut builder)?,
        }
        builder.finish(name)
    }
}
