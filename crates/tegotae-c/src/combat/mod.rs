//! What fights in 2D, in 3D and in a simulation share. The fights themselves are in `either`.

pub(crate) mod blow;

pub(crate) mod rules;

pub(crate) mod events;

pub(crate) mod projectile_kinds;

pub(crate) mod data;
