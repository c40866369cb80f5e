//! The arena game: in a window, in a browser, and as pictures that need no display.

#![expect(clippy::disallowed_methods, reason = "drawing is no part of a fight's state")]

mod frame;
mod stage;
mod terrain;
