//! Shapes, and whether they hit.

mod ball;

pub use ball::{Circle, Sphere};
