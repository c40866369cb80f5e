//! The search for a cheapest path.

mod aim;
mod astar;
mod batch;
pub(super) mod buckets;
mod request;

pub use astar::PathSearch;
pub use request::{Goal, Location, Request};
