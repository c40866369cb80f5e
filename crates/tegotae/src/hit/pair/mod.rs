//! Questions about two shapes.
//!
//! Each question has one inlined `match` on the two cores, which picks a closed form for the common pairs
//! and leaves the rest to the general convex method.
//! A debug build does not force that inline: a copy for each pair of types would take minutes to compile.

mod advance;
mod capsules;
mod contact;
mod convex;
mod curved;
mod entry;
mod exact;
mod limits;
mod nearest;
mod overlap;
mod plane;
mod ray;
mod seam;
mod simplex;
mod sweep;
mod swing;
mod way_out;

pub(super) use capsules::segments_are_apart;
pub use contact::{Contact, closest_point, contact, distance};
pub use overlap::{overlaps, touches};
pub(super) use ray::cast_ray_among;
pub use ray::{RayHit, cast_ray};
pub(super) use sweep::sweep_among;
pub use sweep::{Impact, sweep};
pub use swing::swing;
pub use way_out::way_out;
pub(super) use way_out::way_out_of;
