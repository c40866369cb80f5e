//! Tests of `tegotae::time`. The faults that need attacks are among the tests of `combat`.

mod clock;
mod clocks;
mod faults;
mod model;
mod motion;
mod parts;
mod saving;
mod scale;
