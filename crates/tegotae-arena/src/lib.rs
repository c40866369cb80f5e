//! The arena: a fight between a bot hero and its chasers, on any block world, with no window.
//!
//! It uses only the public API of [`tegotae`].

mod builtin;
mod fight;
mod ground;
mod minds;
mod random;
mod turrets;

pub use builtin::builtin_arena;
pub use fight::{Error, Fight, HERO_TEAM, Options, Totals};
