//! Writes a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::error::{Error, Fault};

/// Puts `contents` at `path`, whole or not at all: after a failure, whatever was there is still there.
///
/// A file that is replaced keeps its permissions, and a link keeps pointing at it.
pub fn write_whole(path: impl AsRef<Path>, contents: &[u8]) -> Result<(), Error> {
    let path = path.as_ref();
    replace(path, contents)
        .map_err(|cause| Fault::from(cause).within("cannot write").in_file(&path.display().to_string()))
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let existing = path.metadata().ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        // A pipe or device is to be written to, not replaced. A folder gives its own error.
        return fs::write(path, contents);
    }
    // A link keeps pointing at the file.
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    // A rename is atomic only within one file system.
    let folder = target.parent().unwrap_or(&target);
    // Opened by hand for a new file's usual permissions, and for errors without the temporary name.
    let mut draft = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    if let Some(metadata) = existing {
        if metadata.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    draft.as_file_mut().write_all(contents)?;
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replaces_a_file_and_leaves_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out");
        write_whole(&path, b"the first, longer text").unwrap();
        write_whole(&path, b"second").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"second");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn a_refused_write_names_the_file_and_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kept");
        fs::write(&path, "old").unwrap();
        let mut permissions = path.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();

        for refused in [&path, &folder.path().join("no/such/folder"), folder.path()] {
            let message = write_whole(refused, b"new").unwrap_err().to_string();
            assert!(message.contains(refused.to_str().unwrap()), "{message}");
        }
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn writes_through_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        fs::write(&file, "old").unwrap();
        std::os::unix::fs::symlink(&file, &link).unwrap();
        write_whole(&link, b"new").unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"new");
    }
}
