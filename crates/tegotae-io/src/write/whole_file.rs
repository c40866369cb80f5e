//! Writes a file whole or not at all.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use tempfile::{Builder, NamedTempFile, TempPath};

use crate::error::{Error, Fault};

/// Puts `contents` at `path`, whole or not at all: after a failure, whatever was there is still there.
///
/// A file that is replaced keeps its permissions, and a link keeps pointing at it.
pub fn write_whole(path: impl AsRef<Path>, contents: &[u8]) -> Result<(), Error> {
    with_target(path.as_ref(), |target| match target {
        Some(target) => {
            let draft = target.hidden_draft(contents).unwrap_or_else(|| target.named_draft(contents))?;
            Ok(draft.persist(&target.path)?)
        }
        None => fs::write(&path, contents),
    })
}

/// Fails where [`write_whole`] would be refused, and changes nothing. Call it before long work.
pub fn check_writable(path: impl AsRef<Path>) -> Result<(), Error> {
    with_target(path.as_ref(), |target| target.map_or(Ok(()), |target| target.create().map(drop)))
}

fn with_target(path: &Path, work: impl FnOnce(Option<Target>) -> io::Result<()>) -> Result<(), Error> {
    let outcome = Target::of(path).and_then(work);
    outcome.map_err(|cause| Fault::from(cause).within("cannot write").in_file(&path.display().to_string()))
}

/// A file that a draft will be renamed to.
struct Target {
    path: PathBuf,
    /// Of the file that is there now.
    permissions: Option<Permissions>,
}

impl Target {
    /// `None` for a pipe or a device, which is to be written to and not replaced.
    fn of(path: &Path) -> io::Result<Option<Target>> {
        let permissions = match path.metadata() {
            Ok(found) if found.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Ok(found) if !found.is_file() => return Ok(None),
            Ok(found) if found.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
            Ok(found) => Some(found.permissions()),
            Err(cause) if cause.kind() != ErrorKind::NotFound => return Err(cause),
            Err(_) if path.is_symlink() => {
                return Target::of(&path.with_file_name("").join(path.read_link()?));
            }
            Err(_) if path.to_string_lossy().ends_with(path::is_separator) => {
                return Err(ErrorKind::IsADirectory.into());
            }
            Err(_) => None,
        };
        // A link keeps pointing at the file.
        Ok(Some(Target { path: path.canonicalize().or_else(|_| path::absolute(path))?, permissions }))
    }

    /// Where drafts go: a rename is atomic only within one file system.
    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// Opened by hand for a new file's usual permissions, and for errors without the temporary name.
    fn create(&self) -> io::Result<NamedTempFile> {
        Builder::new().make_in(self.folder(), |name| File::create_new(name))
    }

    fn fill(&self, mut file: &File, contents: &[u8]) -> io::Result<()> {
        self.permissions.clone().map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
        file.write_all(contents)?;
        file.sync_all()
    }

    fn named_draft(&self, contents: &[u8]) -> io::Result<TempPath> {
        let draft = self.create()?;
        self.fill(draft.as_file(), contents)?;
        Ok(draft.into_temp_path())
    }

    /// A draft that has no name until it is whole, so that a process that is killed leaves no part of it. `None`
    /// where the system can't make one.
    #[cfg(target_os = "linux")]
    fn hidden_draft(&self, contents: &[u8]) -> Option<io::Result<TempPath>> {
        use std::os::fd::AsRawFd;

        use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let file = File::from(open(self.folder(), flags, Mode::from(0o666)).ok()?);
        if let Err(cause) = self.fill(&file, contents) {
            return Some(Err(cause));
        }
        let handle = format!("/proc/self/fd/{}", file.as_raw_fd());
        let link = |name: &Path| Ok(linkat(CWD, &handle, CWD, name, AtFlags::SYMLINK_FOLLOW)?);
        Some(Ok(Builder::new().make_in(self.folder(), link).ok()?.into_temp_path()))
    }

    #[cfg(not(target_os = "linux"))]
    fn hidden_draft(&self, _: &[u8]) -> Option<io::Result<TempPath>> {
        None
    }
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
            assert_eq!(check_writable(refused).unwrap_err().to_string(), message);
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
        fs::remove_file(&file).unwrap();
        write_whole(&link, b"anew").unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"anew");
    }
}
