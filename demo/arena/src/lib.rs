//! The arena: scene files, the fights that they describe and replays of those, on any block world, with no window.
//!
//! It uses only the public API of [`tegotae`]. It has none of its own: what it exports is for the `tegotae` command,
//! and may change in any release.

mod builtin;
mod error;
mod feel;
mod fight;
mod input;
mod level;
mod replay;
mod scene;
mod vantage;

#[doc(hidden)]
pub use builtin::builtin_arena;
#[doc(hidden)]
pub use error::Error;
#[doc(hidden)]
pub use feel::Feel;
#[doc(hidden)]
pub use fight::{Fight, FightSnapshot, HERO_TEAM, Options, Phase, Totals};
#[doc(hidden)]
pub use input::{Buttons, Command, Input};
#[doc(hidden)]
pub use level::{arena_of, start_marker};
#[doc(hidden)]
pub use replay::{Recorder, Replay, ReplayError};
#[doc(hidden)]
pub use scene::{Figure, Look, Scene, SceneError};
