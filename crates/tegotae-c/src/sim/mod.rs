//! The simulation: a whole fight in a block world.

pub(crate) mod setup;

pub(crate) mod ticks;

pub(crate) mod actors;

pub(crate) mod fighting;

pub(crate) mod projectiles;

pub(crate) mod blocks;

pub(crate) mod events;

pub(crate) mod snapshots;
