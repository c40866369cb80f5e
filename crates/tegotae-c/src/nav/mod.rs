//! Paths in block worlds.

pub(crate) mod planner;

pub(crate) mod paths;

pub(crate) mod fields;

pub(crate) mod following;

pub(crate) mod navigator;

pub(crate) mod links;

pub(crate) mod crowd;
