//! Finds out before a long run that its result could not be saved.

use std::io;
use std::path::Path;

use crate::exit::Failure;

/// Fails as `write_whole` would, and leaves nothing behind.
pub(crate) fn check(path: &Path) -> Result<(), Failure> {
    probe(path).map_err(|cause| Failure::in_file(path, format!("cannot write: {cause}")))
}

fn probe(path: &Path) -> io::Result<()> {
    match path.metadata() {
        Ok(found) if found.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        // A pipe or a device is opened only once.
        Ok(found) if !found.is_file() => return Ok(()),
        Ok(found) if found.permissions().readonly() => return Err(io::ErrorKind::PermissionDenied.into()),
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => return Err(cause),
        Err(_) if path.to_string_lossy().ends_with(std::path::is_separator) => {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        _ => {}
    }
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    // Opened by hand for errors without the temporary name.
    let create = |name: &Path| std::fs::File::create_new(name);
    tempfile::Builder::new().make_in(target.parent().unwrap_or(&target), create).map(drop)
}
