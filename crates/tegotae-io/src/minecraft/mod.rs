//! Minecraft's block states, which all of its formats share: their text, collision and colour.

mod color;
mod join;
mod numeric;
mod state;
mod table;

pub(crate) use join::join;
pub(crate) use state::States;
