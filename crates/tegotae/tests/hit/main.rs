//! Shapes and the questions about them.

mod contact;
mod faults;
mod model;
mod rational;
mod sweeps;
mod win32;
