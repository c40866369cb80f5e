//! A folder of files, on disk or in memory.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::limits::{check_file_size, reserve};

/// Files by their paths, with `/` between folders.
pub(crate) type Files<'a> = BTreeMap<String, &'a [u8]>;

#[derive(Clone)]
pub(crate) enum Folder<'a> {
    Disk(PathBuf),
    /// The files whose paths start with `prefix`, which is empty or ends in `/`.
    Memory {
        files: &'a Files<'a>,
        prefix: String,
    },
}

impl<'a> Folder<'a> {
    /// A folder inside this one, which need not exist.
    pub(crate) fn join(&self, name: &str) -> Self {
        match self {
            Self::Disk(path) => Self::Disk(path.join(name)),
            Self::Memory { files, prefix } => Self::Memory { files, prefix: format!("{prefix}{name}/") },
        }
    }

    /// A file's name in errors and warnings.
    pub(crate) fn path_of(&self, name: &str) -> String {
        match self {
            Self::Disk(path) => path.join(name).display().to_string(),
            Self::Memory { prefix, .. } => format!("{prefix}{name}"),
        }
    }

    /// A file's path, unless the folder is in memory.
    pub(crate) fn on_disk(&self, name: &str) -> Option<PathBuf> {
        let Self::Disk(path) = self else { return None };
        Some(path.join(name))
    }

    /// The names of the files and folders directly inside. There are none if this is not a folder.
    pub(crate) fn names(&self) -> Result<BTreeSet<String>> {
        match self {
            Self::Disk(path) if !path.is_dir() => Ok(BTreeSet::new()),
            Self::Disk(path) => {
                path.read_dir()?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
            }
            Self::Memory { files, prefix } => Ok(files
                .keys()
                .filter_map(|path| path.strip_prefix(prefix)?.split('/').next())
                .map(str::to_owned)
                .collect()),
        }
    }

    pub(crate) fn size_of(&self, name: &str) -> Result<u64> {
        match self {
            Self::Disk(path) => Ok(path.join(name).metadata()?.len()),
            Self::Memory { .. } => Ok(self.read(name, u64::MAX)?.len() as u64),
        }
    }

    pub(crate) fn read(&self, name: &str, limit: u64) -> Result<Cow<'a, [u8]>> {
        match self {
            Self::Disk(path) => read_file(&path.join(name), limit).map(Cow::Owned),
            Self::Memory { files, .. } => {
                let bytes =
                    *files.get(&self.path_of(name)).ok_or(io::Error::from(io::ErrorKind::NotFound))?;
                check_file_size(bytes.len() as u64, limit)?;
                Ok(bytes.into())
            }
        }
    }
}

pub(crate) fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let size = path.metadata()?.len();
    check_file_size(size, limit)?;
    let mut bytes = reserve(size)?;
    // A pipe has no length to check beforehand.
    File::open(path)?.take(limit.saturating_add(1)).read_to_end(&mut bytes)?;
    check_file_size(bytes.len() as u64, limit)?;
    Ok(bytes)
}
