//! Attacks, hits and their stops, in 2D and 3D, for a game that moves its actors itself.
//!
//! Each tick, call [`Combat::begin_tick`], move each actor for as many ticks as its clock got, [`place`](Combat::place)
//! it, call [`Combat::resolve`], and read the [`events`](Combat::events).
//! Actors are named by [`time::ActorId`](crate::time::ActorId), as their clocks are.
//!
//! ```
//! use tegotae::combat::{Attack, Blow, Combat2, EventKind};
//! use tegotae::hit::{Pose, Rect};
//!
//! let mut combat = Combat2::new();
//! let body = combat.add_hurtbox(Rect::new([-1.0, 0.0], [1.0, 4.0]))?;
//! let blow = Blow::new(10).with_hit_stop(8).with_knock_back(6.0, 2.0)?;
//! let jab = combat.add_attack(Attack::new(Rect::new([1.0, 2.0], [4.0, 3.0]), blow).with_ticks(3, 2, 7))?;
//! let ryo = combat.spawn(body, 0, 100, Pose::at([0.0, 0.0]))?;
//! let ken = combat.spawn(body, 1, 100, Pose::at([4.0, 0.0]).with_mirrored(true))?;
//!
//! combat.attack(ryo, jab)?;
//! for _ in 0..4 {
//!     combat.begin_tick();
//!     combat.resolve(|hit| Some(hit.blow));
//! }
//! assert!(matches!(combat.events()[0].kind, EventKind::Hit { victim, damage: 10, .. } if victim == ken));
//! # Ok::<(), tegotae::combat::CombatError>(())
//! ```

mod advantage;
pub(crate) mod anchor;
mod apply;
mod attack;
mod attributes;
mod blow;
mod cancel;
mod clash;
mod combos;
mod contact;
pub(crate) mod cover;
mod defense;
mod error;
pub(crate) mod event;
mod extras;
mod fight;
mod fighter;
mod gather;
mod history;
mod hitbox;
pub(crate) mod hurtbox;
mod pending_hit;
mod pushing;
mod ranged;
pub(crate) mod ruling;
mod setup;
mod stance;
pub(crate) mod state;
mod stops;
pub(crate) mod stored;
mod stored_extras;
mod stroke;
mod swings;
mod throws;
mod tick;
mod transform;
pub(crate) mod vector;

pub use advantage::Advantage;
pub use attack::{Attack, Attack2, Attack3, AttackId};
pub use attributes::Attributes;
pub use blow::{Away, Blow};
pub use cancel::Cancel;
pub use combos::Combos;
pub use defense::{Defense, DefenseKind};
pub use error::CombatError;
pub use event::{Cause, Event, EventKey, EventKind};
pub use fight::{Combat, Combat2, Combat3};
pub use fighter::{Fighter, Reel};
pub use hitbox::Hitbox;
pub use hurtbox::{HurtboxId, Part, PartId};
pub use pending_hit::PendingHit;
pub use ranged::Blast;
pub use ruling::{Hit, Outcome};

#[doc(no_inline)]
pub use crate::time::ActorId;
