//! Tests of `tegotae::projectile`.

mod changes;
mod drawn;
mod fight;
mod flight;
mod hits;
mod lasers;
mod model;
mod range;
mod saving;
mod walls;
