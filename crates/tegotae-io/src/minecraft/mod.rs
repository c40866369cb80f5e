//! Minecraft's block states, which all of its formats share: their text, collision and colour.

pub(crate) mod catalog;
mod color;
mod doors;
mod guess;
mod join;
mod nature;
mod numeric;
mod state;
mod states;
mod table;

pub(crate) use color::{GREY, nearest_dye};
pub(crate) use doors::pair_doors;
pub(crate) use join::{SIDES, join};
pub(crate) use state::State;
pub(crate) use states::States;
pub(crate) use table::data_version;
