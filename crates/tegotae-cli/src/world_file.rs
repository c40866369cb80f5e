//! The `WORLD` that commands take.

use std::path::Path;

use tegotae_io::Level;

use crate::exit::Failure;
use crate::output;

/// Loads a world, and tells the user what was left out of it.
pub(crate) fn load(path: &Path) -> Result<Level, Failure> {
    let level = tegotae_io::load(path)?;
    for warning in level.warnings() {
        output::remark("warning", warning);
    }
    Ok(level)
}
