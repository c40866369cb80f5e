//! Block worlds, bodies in them, and ways through them.

mod body;
mod casts;
mod crowd;

mod jumping;
mod levels;
mod nav;
mod own_storage;
mod saving;
mod walker;
mod ways_of_moving;
mod world;
