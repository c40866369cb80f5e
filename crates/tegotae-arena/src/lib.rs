//! The arena: scene files, the fights that they describe and replays of those, on any block world, with no window.
//!
//! It uses only the public API of [`tegotae`].

mod builtin;
mod error;
mod fight;
mod input;
mod replay;
mod scene;

pub use builtin::builtin_arena;
pub use error::Error;
pub use fight::{Fight, FightSnapshot, HERO_TEAM, Options, Totals};
pub use input::{Buttons, Input};
pub use replay::{Recorder, Replay, ReplayError};
pub use scene::{Scene, SceneError};
