//! Block worlds, bodies in them, and ways through them.

mod agility;
mod body;
mod casts;
mod contacts;
mod crowd;
mod effects;
mod flying;

mod jumping;
mod levels;
mod nav;
mod one_way;
mod own_storage;
mod plane;
mod saving;
mod sleep;
mod solids;
mod streaming;
mod walker;
mod ways_of_moving;
mod world;
