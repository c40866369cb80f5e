//! Tests of `tegotae::time`.

mod clock;
mod model;
mod scale;
