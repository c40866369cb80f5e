//! What is the same in 2D and in 3D. It is compiled twice, as a part of `two` and of `three`.
//!
//! In C, the `N` at the end of a name is 2 or 3, and "ball" is "circle" or "sphere".

#![allow(non_snake_case, reason = "the `N` in names")]

pub(crate) mod pairs;

pub(crate) mod search;
mod strided;

pub(crate) mod hit_set;

pub(crate) mod attacks;

pub(crate) mod combat_setup;

pub(crate) mod combat_actors;

pub(crate) mod combat_ticks;

pub(crate) mod combat_events;

pub(crate) mod shots;

pub(crate) mod projectiles;

pub(crate) mod projectile_ticks;

pub(crate) mod definitions;

mod prelude {
    pub(crate) use super::super::*;
    pub(crate) use crate::prelude::*;
}
