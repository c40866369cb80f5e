//! Minecraft's blocks, text levels, tile maps and the writers.

mod blocks;
mod ldtk;
mod modded;
mod playing;
mod text;
mod tiled;
mod writing;

use tegotae::voxel::BlockKind;
use tegotae_io::{Error, ErrorKind, Level};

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

/// Some rows of a map that is seen from the side, with a letter for each tile and a space between rows.
fn drawn(level: &Level, [left, top]: [i32; 2], [columns, rows]: [i32; 2]) -> String {
    let letter = |cell| match kind_at(level, cell) {
        _ if level.world().is_air(cell) => '.',
        kind if kind.is_one_way() => {
            if kind.is_climbable() {
                'T'
            } else {
                '-'
            }
        }
        kind if kind.is_harmful() => {
            if kind.is_liquid() {
                '*'
            } else {
                '!'
            }
        }
        kind if kind.is_climbable() => 'H',
        kind if kind.is_liquid() => '~',
        kind if kind.as_slope().is_some() => '/',
        kind if kind.boxes().next().is_none() => 'o',
        _ => '#',
    };
    let row = |row: i32| (left..left + columns).map(|column| letter([column, -1 - row, 0])).collect();
    (top..top + rows).map(row).collect::<Vec<String>>().join(" ")
}

#[track_caller]
fn assert_refused(outcome: Result<Level, Error>, kind: ErrorKind, cause: &str) {
    let error = outcome.map(drop).expect_err(cause);
    assert!(error.kind() == kind && error.to_string().contains(cause), "{error:?} is not {kind:?}: {cause}");
}
