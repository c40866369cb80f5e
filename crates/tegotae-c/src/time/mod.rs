//! Hit stop, clocks and input.

pub(crate) mod stops;

pub(crate) mod scope;

pub(crate) mod clock;

pub(crate) mod clocks;

pub(crate) mod steps;

pub(crate) mod input;
