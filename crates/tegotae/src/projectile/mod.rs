//! Bullets, arrows, missiles and lasers, by the million, in 2D and 3D.
//!
//! Add the kinds to a pool, [`fire`](Projectiles::fire) shots, and once a tick call [`tick`](Projectiles::tick) with
//! the targets and the walls, or [`tick_in`](Projectiles::tick_in) with a [`Combat`](crate::combat::Combat). Then read
//! the [`events`](Projectiles::events). A [`Simulation`](crate::sim::Simulation) has such a pool inside. It shares its
//! [`ProjectileKind`] with this module, and so calls that are refused give a [`SimError`](crate::sim::SimError).
//!
//! ```
//! use tegotae::combat::Blow;
//! use tegotae::hit::Circle;
//! use tegotae::projectile::{EventKind, ProjectileKind, Projectiles2, Shot, Target, Volley, Walls};
//!
//! let mut bullets = Projectiles2::new();
//! let pellet = bullets.add_kind(ProjectileKind::new(Blow::new(1)).with_radius(3.0)?);
//! bullets.fire_volley(Shot::new(pellet, 1, [0.0, 0.0]).with_velocity([120.0, 0.0]), Volley::ring(36))?;
//!
//! let ship = [Target::new(7, 0, Circle::new([0.0, 100.0], 2.0))];
//! let mut hits = 0;
//! for _ in 0..60 {
//!     bullets.tick(1, &ship, Walls::NONE);
//!     hits += bullets.events().iter().filter(|event| matches!(event.kind, EventKind::Hit { target: 7, .. })).count();
//! }
//! assert_eq!((hits, bullets.len()), (1, 35));
//! # Ok::<(), tegotae::sim::SimError>(())
//! ```

mod changes;
pub(crate) mod coordinate;
mod draw_list;
mod event;
mod fight;
mod firing;
mod haste;
mod kind;
mod pool;
mod rules;
mod shot;
mod store;
mod stored;
mod target;
mod tick;
mod vector;
mod view;
mod walls;

pub use changes::Change;
pub use draw_list::DrawList;
pub use event::{End, Event, EventKind};
pub use kind::{ProjectileKind, ProjectileKindId};
pub use pool::{Projectiles, Projectiles2, Projectiles3};
pub use shot::{Shot, Volley};
pub(crate) use store::State;
pub use target::{Target, Target2, Target3};
pub use view::Projectile;
pub use walls::Walls;
