//! Questions about two shapes.
//!
//! Each question has one inlined `match` on the two cores, which picks a closed form for the common pairs
//! and leaves the rest to the general convex method.
//! A debug build does not force that inline: a copy for each pair of types would take minutes to compile.

mod advance;
mod contact;
mod convex;
mod curved;
mod entry;
mod exact;
mod nearest;
mod overlap;
mod ray;
mod simplex;
mod sweep;
mod swing;

pub use contact::{Contact, closest_point, contact, distance};
pub use overlap::{overlaps, touches};
pub use ray::{RayHit, cast_ray};
pub use sweep::{Impact, sweep};
pub use swing::swing;
