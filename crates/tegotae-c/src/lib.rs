//! Tegotae's C interface, from which the C header, the C++ header and the C# binding are generated.
//!
//! Each `pub fn tg_…` here is a plain, safe Rust function. The types of its parameters and of its result say what
//! they are in C: see `boundary::roles`. From that, `scripts/generate` writes the `extern "C"` function in `exports`,
//! which checks the pointers, locks the objects and converts the values.
//!
//! # Safety
//!
//! Every exported function has the same contract. A pointer is null, or points to as many values as its type and its
//! count or size say; text ends with a zero byte; no other thread writes to that memory during the call.
//! Everything else is checked.
//!
//! # Rules for changes
//!
//! Nothing that is exported changes or goes. A struct that is named in `settings!` or `grows!` may gain fields at its
//! end; all others are final. No struct has padding.

#![allow(unreachable_pub, missing_debug_implementations, reason = "`pub` marks what goes into the header")]
#![allow(clippy::too_many_arguments, reason = "C has no builders")]

#[macro_use]
#[allow(
    unsafe_code,
    unsafe_op_in_unsafe_fn,
    reason = "each function that follows a pointer is unsafe as a whole"
)]
mod boundary;

mod ids;

mod values;

mod hit;

mod time;

#[macro_use]
mod world;

mod nav;

mod tiles;

mod combat;

mod two;

mod three;

mod sim;

#[cfg(feature = "world-files")]
mod files;

#[rustfmt::skip]
mod exports;

/// What the modules share.
mod prelude {
    pub(crate) use std::time::Duration;

    pub(crate) use tegotae::body::Body;
    pub(crate) use tegotae::combat::{AttackId, Blow, HurtboxId, PartId};
    pub(crate) use tegotae::nav::{LinkId, MoverId, Profile};
    pub(crate) use tegotae::projectile::ProjectileKindId;
    pub(crate) use tegotae::sim::{ActorKindId, Simulation};
    pub(crate) use tegotae::time::{ActorId, HitStop, HitStopId, Scope};
    pub(crate) use tegotae::voxel::{Block, SolidId};

    pub(crate) use crate::boundary::{convert::*, handles::*, pointers::*, roles::*, sized::*, status::*};
    pub(crate) use crate::{ids::*, values::*};
}
