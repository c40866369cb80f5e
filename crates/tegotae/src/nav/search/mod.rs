//! The search for a cheapest path.

mod astar;
mod batch;
pub(super) mod buckets;
pub(super) mod goal;
mod request;

pub use astar::PathSearch;
pub use request::{Goal, Location, Request};
