//! The arena game: in a window, in a browser, and as pictures that need no display.

#![expect(clippy::disallowed_methods, reason = "drawing is no part of a fight's state")]

mod app;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod film;
mod frame;
mod host;
mod session;
mod stage;
mod terrain;
mod tool;
#[cfg(target_arch = "wasm32")]
mod web;
mod window;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{Game, NoWindow, Screen};

pub use film::Film;
