//! Actors, blades, projectiles and hit stop, joined in one deterministic tick.

mod actor;
mod crowd;
mod event;
mod melee;
mod projectile;
mod simulation;

pub use actor::{Actor, ActorId};
pub use event::Event;
pub use melee::Swing;
pub use projectile::Projectile;
pub use simulation::{Simulation, TICKS_PER_SECOND};
