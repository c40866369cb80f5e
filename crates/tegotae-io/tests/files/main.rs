//! Loads files that the tests write themselves, and real ones.

mod anvil;
mod any_file;
mod columns;
mod first_release;
mod old_anvil;
mod real_worlds;
mod saves;
mod schematics;
mod vox;
mod wandering;
mod whole_games;

use tegotae_fixtures::write;
use tegotae_io::{ErrorKind, Level, load_bytes};

/// Loads a file that has nothing wrong with it, though it may hold a mod's blocks.
#[track_caller]
fn sound(file: &[u8]) -> Level {
    let level = load_bytes("sample", file).unwrap();
    for warning in level.warnings() {
        assert!(warning.to_string().contains("is not a known block"), "{warning}");
    }
    level
}

#[track_caller]
fn assert_refused(file: &[u8], kind: ErrorKind, cause: &str) {
    let error = load_bytes("sample", file).unwrap_err();
    let text = error.to_string();
    assert!(error.kind() == kind && text.starts_with("sample: ") && text.contains(cause), "{error:?}");
}

fn state_at(level: &Level, cell: [i32; 3]) -> Option<&str> {
    level.state(level.world().get(cell))
}
