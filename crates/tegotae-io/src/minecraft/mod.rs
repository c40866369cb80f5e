//! Minecraft's block states, which all of its formats share: their text, collision and colour.

mod color;
mod kind;
mod numeric;
mod state;

pub(crate) use state::States;
