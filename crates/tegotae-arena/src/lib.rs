//! The arena: scene files, the fights that they describe and replays of those, on any block world, with no window.
//!
//! It uses only the public API of [`tegotae`].

mod builtin;
mod error;
mod feel;
mod fight;
mod input;
mod replay;
mod scene;

pub use builtin::builtin_arena;
pub use error::Error;
pub use feel::Feel;
pub use fight::{Fight, FightSnapshot, HERO_TEAM, Options, Phase, Totals};
pub use input::{Buttons, Command, Input};
pub use replay::{Recorder, Replay, ReplayError};
pub use scene::{Figure, Look, Scene, SceneError};
