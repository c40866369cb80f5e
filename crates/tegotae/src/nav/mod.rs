//! Finding the way through a block world.

mod flow_field;
mod moves;

pub use flow_field::FlowField;
