//! The arena game: in a window, in a browser, and as pictures that need no display.
//!
//! It has no public API: what it exports is for the `tegotae` command, and may change in any release.

#![expect(clippy::disallowed_methods, reason = "drawing is no part of a fight's state")]

mod app;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod devices;
mod film;
mod frame;
mod host;
#[doc(hidden)]
pub mod raster;
mod session;
mod sound;
mod stage;
mod terrain;
mod tool;
// Clippy sees it on every target.
#[cfg(any(target_arch = "wasm32", clippy))]
mod web;
mod window;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use desktop::{Game, NoWindow, Screen};

#[doc(hidden)]
pub use film::Film;
