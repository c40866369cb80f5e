//! Checks, before any work, that a command's files can be written and destroy nothing that it needs.

use std::path::{self, Path, PathBuf};

use crate::exit::Failure;

/// Refuses an output that can't be written, or that is also an input or another output.
pub(crate) fn check(inputs: &[Option<&Path>], outputs: &[Option<&Path>]) -> Result<(), Failure> {
    let mut taken: Vec<_> = inputs.iter().flatten().filter_map(|input| place_of(input)).collect();
    for &output in outputs.iter().flatten() {
        tegotae_io::check_writable(output)?;
        if let Some(place) = place_of(output) {
            if taken.contains(&place) {
                return Err(Failure::in_file(output, "it is named twice, and writing would destroy it"));
            }
            taken.push(place);
        }
    }
    Ok(())
}

/// `None` for a folder, a device or a pipe.
fn place_of(file: &Path) -> Option<PathBuf> {
    match file.canonicalize() {
        Ok(place) => place.is_file().then_some(place),
        Err(_) => {
            let file = path::absolute(file).ok()?;
            Some(file.parent()?.canonicalize().ok()?.join(file.file_name()?))
        }
    }
}
