//! The addon as a zip file, which unpacks in a project's folder.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::addon::{FOLDER, Files};

/// Writes it whole or not at all.
pub(crate) fn write(path: &Path, files: &Files) -> Result<()> {
    let write = || -> Result<()> {
        let folder = std::path::absolute(path)?.with_file_name("");
        // A file that `File::create` makes has the usual permissions, where a temporary one is private.
        let draft = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
        let mut zip = ZipWriter::new(draft);
        for (name, contents) in files {
            zip.start_file(format!("{FOLDER}/{name}"), SimpleFileOptions::default())?;
            zip.write_all(contents)?;
        }
        zip.finish()?.persist(path)?;
        Ok(())
    };
    write().with_context(|| format!("can't write {}", path.display()))
}
