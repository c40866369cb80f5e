//! The native library of Tegotae's addon for Godot 4.
//!
//! Its classes hold the state and do the work. The nodes in `addons/tegotae` own them, and are all that a game uses.

use godot::prelude::*;

mod hits;
mod movement;
mod refusal;

struct Tegotae;

#[gdextension]
// SAFETY: the library only registers classes, and follows the `godot` crate's rules for threads by starting none.
unsafe impl ExtensionLibrary for Tegotae {}
