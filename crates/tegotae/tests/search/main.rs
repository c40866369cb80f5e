//! The many-body search, held to brute force and to its scalar twin.

mod check;
mod crowds;
mod extremes;
mod memory;
mod one;
mod sweeps;
mod thin;
#[cfg(feature = "rayon")]
mod threads;
