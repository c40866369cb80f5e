//! Block worlds, bodies in them, and ways through them.

mod body;
mod flow_field;
mod levels;
mod walker;
mod world;
