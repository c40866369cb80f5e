//! Games in 2D on tile maps. Lengths are in pixels, and Y grows down unless the grid says otherwise.

pub(crate) mod tile;

pub(crate) mod map;

pub(crate) mod platforms;

pub(crate) mod profile;

pub(crate) mod body;

pub(crate) mod paths;

pub(crate) mod navigator;
