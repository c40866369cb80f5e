//! Bodies, paths, attacks, projectiles and hit stop, joined in one deterministic tick that can be rolled back.
//!
//! A [`Simulation`] owns a [`World`](crate::voxel::World). A game with its own block storage joins the other modules
//! itself.

mod activation;
mod actors;
mod blocks;
mod columns;
mod commands;
mod editing;
mod error;
mod event;
mod fighting;
mod ground;
mod kinds;
mod links;
mod projectiles;
mod setup;
mod shown_fields;
mod simulation;
mod snapshot;
mod solids;
mod tick;
mod work;

pub use actors::Actor;
pub use editing::Unloaded;
pub use error::SimError;
pub use event::{Event, EventKind};
pub use kinds::{ActorKind, ActorKindId};
pub use projectiles::Shooter;
pub use simulation::Simulation;
pub use snapshot::Snapshot;
pub use work::TickWork;

pub use crate::projectile::{Projectile, ProjectileKind, ProjectileKindId};
pub use crate::stored::file::RULES_VERSION;
#[doc(no_inline)]
pub use crate::time::ActorId;
