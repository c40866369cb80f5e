//! Bodies, paths, attacks, projectiles and hit stop, joined in one deterministic tick that can be rolled back.
//!
//! A [`Simulation`] owns a [`World`](crate::voxel::World). A game with its own block storage joins the other modules
//! itself.

mod actor;
mod blocks;
mod commands;
mod error;
mod event;
mod firing;
mod flight;
mod kinds;
mod orders;
mod projectile;
mod setup;
mod simulation;
mod snapshot;
mod tick;
mod volley;

pub use actor::Actor;
pub use error::SimError;
pub use event::{Event, EventKind};
pub use kinds::{ActorKind, ActorKindId, ProjectileKind, ProjectileKindId};
pub use projectile::{Projectile, Shooter};
pub use simulation::Simulation;
pub use snapshot::{RULES_VERSION, Snapshot};
