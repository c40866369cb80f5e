//! The files that a map refers to: tilesets, templates and levels.

use std::borrow::Cow;

use crate::error::{Fault, Result};
use crate::folder::Folder;

pub(super) struct Sources<'a> {
    /// The folder of the map.
    folder: Option<&'a Folder<'a>>,
    /// On the bytes of the map and all these files together.
    limit: u64,
    spent: u64,
}

impl<'a> Sources<'a> {
    pub(super) fn new(folder: Option<&'a Folder<'a>>, limit: u64, spent: u64) -> Self {
        Self { folder, limit, spent }
    }

    /// The bytes at a path from the map's folder.
    pub(super) fn read(&mut self, path: &str) -> Result<Cow<'a, [u8]>> {
        let bytes = match self.folder {
            None => {
                return Err(Fault::not_found("the map came as bytes, without the files that it refers to"));
            }
            Some(Folder::Memory { files, prefix }) => {
                let path = clean_path(&format!("{prefix}{path}"));
                // A browser gives the files that a user picks without their folders.
                let bytes = files.get(&path).or_else(|| files.get(path.rsplit('/').next()?));
                Cow::Borrowed(*bytes.ok_or_else(Fault::not_among_files)?)
            }
            // A pipe or a device might never end.
            Some(Folder::Disk(folder)) if !folder.join(clean_path(path)).is_file() => {
                return Err(Fault::not_found("there is no such file"));
            }
            Some(folder) => folder.read(&clean_path(path), self.limit)?,
        };
        self.spend(bytes.len())?;
        Ok(bytes)
    }

    fn spend(&mut self, bytes: usize) -> Result<()> {
        self.spent = self.spent.saturating_add(bytes as u64);
        if self.spent > self.limit {
            let cause = format!("the map and its files hold more than the limit of {} bytes", self.limit);
            return Err(Fault::too_large(cause));
        }
        Ok(())
    }
}

/// A path with `/` between folders, and without the steps that cancel out, as both editors read it.
pub(crate) fn clean_path(path: &str) -> String {
    let mut steps = Vec::new();
    for step in path.split(['/', '\\']).filter(|step| !matches!(*step, "" | ".")) {
        if step == ".." && steps.last().is_some_and(|last| *last != "..") {
            steps.pop();
        } else {
            steps.push(step);
        }
    }
    let root = if path.starts_with(['/', '\\']) { "/" } else { "" };
    root.to_owned() + &steps.join("/")
}
