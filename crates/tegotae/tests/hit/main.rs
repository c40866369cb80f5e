//! Shapes and the questions about them.

mod contact;
mod every_pair;
mod faults;
mod model;
mod placed;
mod rational;
mod seams;
mod solid;
mod sweeps;
mod way_out;
mod win32;
