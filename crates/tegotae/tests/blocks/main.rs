//! Block worlds, bodies in them, and ways through them.

mod body;
mod casts;
mod flow_field;
mod jumping;
mod levels;
mod own_storage;
mod walker;
mod ways_of_moving;
mod world;
