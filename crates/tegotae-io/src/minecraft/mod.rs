//! Minecraft's block states, which all of its formats share: their text, collision and colour.

mod color;
mod join;
mod numeric;
mod state;
mod table;

pub(crate) use color::{GREY, nearest_dye};
pub(crate) use join::{SIDES, join};
pub(crate) use state::{State, States};
pub(crate) use table::data_version;
