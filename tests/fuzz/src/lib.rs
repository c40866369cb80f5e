//! Fuzz targets: each takes any bytes, and panics if Tegotae does, or breaks a promise.
//!
//! The tests here run them briefly, and `libfuzzer/` runs them under libFuzzer.

mod calls;
mod change;
mod data;
mod level;
mod maps;
mod parts;
mod queries;
mod replay;
mod scene;
mod snapshot;
mod worlds;

use tegotae_fixtures::{scene as yard, write};

pub use change::change;

/// One thing to fuzz.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// What it is asked for by.
    pub name: &'static str,
    /// Tries one input, and says whether that was accepted and then used.
    pub run: fn(&[u8]) -> bool,
    /// Inputs that are accepted, to start from.
    pub seeds: fn() -> Vec<Vec<u8>>,
}

/// Every target.
pub const TARGETS: [Target; 11] = [
    Target { name: "worlds", run: worlds::run, seeds: worlds::seeds },
    Target { name: "level", run: level::run, seeds: level::seeds },
    Target { name: "tiled", run: maps::run, seeds: maps::tiled_seeds },
    Target { name: "ldtk", run: maps::run, seeds: maps::ldtk_seeds },
    Target { name: "scene", run: scene::run, seeds: scene::seeds },
    Target { name: "data", run: data::run, seeds: data::seeds },
    Target { name: "queries", run: queries::run, seeds: queries::seeds },
    Target { name: "snapshot", run: snapshot::run, seeds: snapshot::seeds },
    Target { name: "parts", run: parts::run, seeds: parts::seeds },
    Target { name: "replay", run: replay::run, seeds: replay::seeds },
    Target { name: "calls", run: calls::run, seeds: calls::seeds },
];

/// A text as editors save it: plain, and as UTF-16 with a byte-order mark and CRLF.
fn saved(text: &str) -> [Vec<u8>; 2] {
    let wide = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [text.into(), wide.encode_utf16().flat_map(u16::to_le_bytes).collect()]
}
