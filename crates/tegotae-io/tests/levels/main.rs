//! Minecraft's blocks, text levels and the writers.

mod blocks;
mod text;
mod writing;

use tegotae::voxel::BlockKind;
use tegotae_io::{Error, Level};

const YARD: &str = include_str!("yard-v1.txt");

/// Loads the lines that follow the heading.
fn try_level(body: &str) -> Result<Level, Error> {
    tegotae_io::load_bytes("sample", format!("tegotae level 1\n{body}").as_bytes())
}

#[track_caller]
fn level(body: &str) -> Level {
    try_level(body).unwrap()
}

#[track_caller]
fn load(bytes: impl AsRef<[u8]>) -> Level {
    tegotae_io::load_bytes("sample", bytes.as_ref()).unwrap()
}

fn kind_at(level: &Level, cell: [i32; 3]) -> &BlockKind {
    level.world().kinds().get(level.world().get(cell))
}

fn state_at(level: &Level, cell: [i32; 3]) -> &str {
    level.state(level.world().get(cell)).map_or("air", |state| state.trim_start_matches("minecraft:"))
}
