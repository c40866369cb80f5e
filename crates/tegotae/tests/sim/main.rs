//! The simulation: its projectiles and stops, and rolling it back.

mod bytes;
mod memory;
mod projectiles;
mod rollback;
mod scene;
mod stops;
