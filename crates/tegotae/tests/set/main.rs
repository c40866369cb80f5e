//! The kept set of shapes.

mod cases;
mod extremes;
mod memory;
mod model;
mod refusals;
mod seams;
